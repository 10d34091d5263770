domains:
  dependency:
    summary: >-
      A project's software dependencies (SBOM), their vulnerabilities and exports.
    tier: ultimate
    mounts:
      P/dependencies: ""
      PG/dependency_list_exports: exports
      /dependency_list_exports: exports
    names:
      POST /pipelines/{}/dependency_list_exports: create_pipeline_export
      GET /occurrences/vulnerabilities: vulnerabilities
    summaries:
      vulnerabilities: List the vulnerabilities of one dependency.
      create_pipeline_export: Start an SBOM export for a pipeline.
      create_export: Start an export of the dependencies of a project or group.
      get_export: Check whether a dependency export is ready.
      download_export: Download a finished dependency export.
