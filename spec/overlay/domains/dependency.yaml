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

annotate:
  - actions: [dependency.create_export]
    usage: >-
      It runs in the background: ask dependency.get_export until it has finished, then download it.
    example: {project_id: my-group/my-project}
    aliases: [create an sbom, export the dependency list]
    related: [dependency.get_export, dependency.download_export]
  - {actions: [dependency.create_pipeline_export], aliases: [generate a cyclonedx file from a pipeline]}
  - {actions: [dependency.download_export], aliases: [download the sbom]}
  - {actions: [dependency.get_export], aliases: [is the sbom ready]}
  - actions: [dependency.list]
    usage: It is empty until dependency scanning has run on the default branch.
    example: {project_id: my-group/my-project}
    aliases: [dependencies, which libraries a project uses, packages a project depends on, is a library in use]
    everyday: true
    related: [dependency.create_export, vulnerability.findings]
  - actions: [dependency.vulnerabilities]
    aliases: [vulnerable dependencies]
    related: [dependency.list, vulnerability.get]
  - actions: [dependency.create_export]
    params:
      export_type: {help: "Format of the file. A project takes dependency_list, csv or cyclonedx_1_6_json; a group json_array or csv."}

domain_glossary:
  dependency:
    id: The dependency's occurrence id, not a vulnerability's.
    export_id: From the reply that started the export.
    export_type: Format of the file.
