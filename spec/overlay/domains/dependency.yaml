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
