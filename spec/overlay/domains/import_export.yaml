domains:
  import_export:
    summary: >-
      Moving projects and groups: file export and import, direct transfer between instances, and import from GitHub or
      Bitbucket.
    mounts:
      PG/export: export
      /bulk_imports: migrations
      /offline_exports: offline_exports
      /offline_imports: offline_imports
      G/placeholder_reassignments: reassignments
    names:
      POST PG/export: start_export
      GET P/export: export_status
      POST PG/export_relations: start_relations_export
      GET PG/export_relations/status: relations_status
      GET PG/export_relations/download: download_relation
      POST /projects/import: import_project
      POST /groups/import: import_group
      POST /projects/import-relation: import_relation
      POST /projects/remote-import: import_from_url
      POST /projects/remote-import-s3: import_from_bucket
      GET P/import: import_status
      POST P/import/git: import_git
      GET P/relation-imports: relation_imports
      POST /import/github: import_github
      POST /import/github/cancel: cancel_github
      POST /import/github/gists: import_gists
      POST /import/bitbucket: import_bitbucket
      POST /import/bitbucket_server: import_bitbucket_server
      GET /bulk_imports/entities: migration_entities
      GET /bulk_imports/{}/entities: migration_entities
      GET /bulk_imports/{}/entities/{}/failures: migration_failures
      POST G/placeholder_reassignments: upload_reassignments
    nouns:
      migration: direct transfer
    summaries:
      import_project: Import a project from an export file.
      import_group: Import a group from an export file.
      import_relation: Import one kind of item from an export file into a project.
      import_from_url: Import a project from an export file at a URL.
      import_from_bucket: Import a project from an export file in Amazon S3.
      import_git: Import a Git repository into a project that has no repository yet.
      import_github: Import a repository from GitHub.
      cancel_github: Cancel an import from GitHub.
      import_gists: Import GitHub gists as snippets.
      import_bitbucket: Import a repository from Bitbucket Cloud.
      import_bitbucket_server: Import a repository from Bitbucket Server.
      create_migration: Start a direct transfer of groups or projects from another instance.
      migrations: List direct transfers.
      start_export: Start exporting a project or group to a file.
      relations_status: List the status of each exported relation.
      reassignments: Download the CSV of a group's placeholder users.
      upload_reassignments: Reassign a group's placeholder users from a CSV.
      get_migration_entity: Get the status of one group or project in a direct transfer.
      migration_entities: List the groups and projects of a direct transfer.
      migration_failures: List what failed to import for one group or project of a direct transfer.
      create_offline_export: Start exporting groups or projects to object storage, for an offline transfer.
      create_offline_import: Start importing an offline transfer from object storage.
      download_export: Download the finished export file of a project or group.
      download_relation: Download one exported relation, such as issues, of a project or group.
      relation_imports: List the status of a project's single-relation imports.
      start_relations_export: Start exporting a project or group as one file per relation.
      get_offline_export: Get the status of an offline export.

annotate:
  - {actions: [import_export.reassignments, import_export.upload_reassignments], aliases: [map imported users]}
  - actions: [import_export.cancel_github]
    aliases: [abort a running github migration]
    params:
      project_id: {help: Numeric ID of the project being imported.}
  - {actions: [import_export.cancel_migration], aliases: [abort a bulk import]}
  - actions: [import_export.create_migration]
    usage: Call it on the destination. configuration names the source instance and a token for it with the api scope.
    example: {configuration: {url: "https://source.example.com", access_token: SOURCE_TOKEN},
      entities: [{source_type: group_entity, source_full_path: old-group, destination_namespace: my-group,
      destination_slug: imported}]}
    aliases: [direct transfer, migrate groups or projects from another instance, bulk import]
    related: [import_export.get_migration, import_export.migration_entities]
  - actions: [import_export.create_offline_export]
    usage: Give exactly one of the storage configurations. It runs in the background.
    example: {bucket: transfers, entities: [{full_path: my-group}], aws_s3_configuration: {aws_access_key_id: KEY_ID,
      aws_secret_access_key: SECRET, region: eu-west-1}}
    aliases: [export to a bucket for an air gapped migration]
    related: [import_export.get_offline_export, import_export.create_offline_import]
  - actions: [import_export.create_offline_import]
    usage: >-
      Give exactly one of the storage configurations. export_prefix is the folder that the export wrote in the bucket.
    example: {bucket: transfers, export_prefix: 2030-01-31_export, entities: [{source_type: group_entity,
      source_full_path: old-group, destination_namespace: my-group}], aws_s3_configuration: {aws_access_key_id: KEY_ID,
      aws_secret_access_key: SECRET, region: eu-west-1}}
    aliases: [import from a bucket for an air gapped migration]
    related: [import_export.create_offline_export]
  - actions: [import_export.download_export]
    usage: >-
      Give save_to at once, as GitLab allows one download a minute. A group has no export status and may still hold its previous export, so wait before you ask.
    example: {project_id: my-group/my-project, save_to: export.tar.gz}
    aliases: [download the exported archive, download a project export, download a backup]
    related: [import_export.export_status, import_export.start_export]
  - {actions: [import_export.download_relation], aliases: [download exported ndjson]}
  - actions: [import_export.export_status]
    aliases: [has an export finished, is an export done or ready, export progress]
    everyday: true
  - {actions: [import_export.get_migration], aliases: [progress of a bulk import]}
  - {actions: [import_export.get_migration_entity], aliases: [progress of one item of a bulk import]}
  - {actions: [import_export.get_offline_export], aliases: [progress of an air gapped export]}
  - {actions: [import_export.import_bitbucket], aliases: [migrate a repository from bitbucket]}
  - {actions: [import_export.import_bitbucket_server], aliases: [migrate from bitbucket data center]}
  - {actions: [import_export.import_from_bucket], aliases: [restore an export kept in s3]}
  - {actions: [import_export.import_from_url], aliases: [restore an export from a remote link]}
  - {actions: [import_export.import_gists], aliases: [migrate my gists from github]}
  - {actions: [import_export.import_git], aliases: [fill an empty project from a remote git url]}
  - actions: [import_export.import_github]
    usage: repo_id is GitHub's numeric id of the repository, and the token is GitHub's too. It runs in the background.
    example: {personal_access_token: GITHUB_TOKEN, repo_id: 123456, target_namespace: my-group}
    aliases: [migrate a repository from github]
    related: [import_export.import_status, import_export.cancel_github]
  - actions: [import_export.import_group]
    aliases: [restore a group from an export]
    related: [import_export.start_export, import_export.create_migration]
  - actions: [import_export.import_project]
    aliases: [upload an export archive, create a project from a tarball, import a project from a file,
      restore a project from an export]
    everyday: true
  - actions: [import_export.import_relation]
    aliases: [reimport only one part of an export]
    params:
      path: {help: Full path of the existing project to import into.}
  - {actions: [import_export.import_status], aliases: [is an import done, import progress]}
  - {actions: [import_export.migration_entities], aliases: [items of a bulk import]}
  - {actions: [import_export.migration_failures], aliases: [errors of a bulk import]}
  - {actions: [import_export.migrations], aliases: [direct transfers, bulk imports]}
  - {actions: [import_export.offline_exports], aliases: [air gapped exports]}
  - {actions: [import_export.relation_imports], aliases: [progress of partial reimports]}
  - {actions: [import_export.relations_status], aliases: [progress of an ndjson export]}
  - actions: [import_export.start_export]
    usage: >-
      It runs in the background. For a project, wait until import_export.export_status says finished, then download it.
    example: {project_id: my-group/my-project}
    aliases: [export a project, export a group, export a project to a file, take a backup]
    everyday: true
    related: [import_export.export_status, import_export.download_export]
  - {actions: [import_export.start_relations_export], aliases: [export as ndjson]}
  - actions: [import_export.upload_reassignments]
    params:
      file: {help: 'The placeholder CSV, with the real usernames filled in.'}
  - actions: [import_export.import_git]
    usage: >-
      A new empty project already has one. For a new project, use project.create with import_url.
  - actions: [import_export.import_relation]
    params:
      relation: {enum: [issues, merge_requests, milestones, ci_pipelines], help: "The kind of data to take from the file."}
  - actions: [import_export.download_relation]
    params:
      batched: {help: "True for a relation that was exported in parts.", never_empty: true}
  - actions: [import_export.import_project]
    params:
      override_params: {help: "Settings that replace the file's. GitLab ignores some, such as wiki_access_level: use project.update afterwards."}

domain_glossary:
  import_export:
    path: Last part of the new URL, without the group.
    name: Display name; the URL comes from path.
    file: The .tar.gz that a GitLab export made.
    url: Where GitLab downloads the export archive.
    namespace: 'Deprecated: use namespace_path or namespace_id.'
    namespace_id: Group to import into. Omit for your personal namespace.
    namespace_path: Group to import into. Omit for your personal namespace.
    parent_id: Group to import under. Omit for the top level.
    target_namespace: Full path of the GitLab group to import into.
    new_namespace: Full path of the GitLab group to import into.
    new_name: Omit to keep the source's name.
    overwrite: Deletes and replaces a project at the same path.
    override_params: Settings of project.create that win over the archive's.
    relation: One kind of data, e.g. issues or milestones.
    excluded_relations: Kinds of data to leave out, e.g. issues.
    batched: Splits large data into numbered parts.
    batch_number: Which part, from 1. Needs batched.
    upload: Sends the finished archive to a URL.
    upload.url: Receives the whole project, e.g. a presigned URL.
    import_id: From import_export.migrations.
    entity_id: From import_export.migration_entities.
    offline_export_id: From import_export.offline_exports.
    configuration: The GitLab instance to copy from.
    configuration.url: Its root address, without /api/v4.
    configuration.access_token: A token with api scope on that instance.
    entities: The groups and projects to transfer.
    entities.source_type: Whether source_full_path is a group or a project.
    entities.source_full_path: E.g. parent/child, not a URL.
    entities.full_path: E.g. parent/child, not a URL.
    entities.destination_namespace: Full path of the group to put it in.
    entities.destination_slug: Last part of its new URL.
    entities.destination_name: 'Deprecated: use destination_slug.'
    bucket: The bare name, without s3:// or gs://.
    bucket_name: The bare name, without s3:// or gs://.
    file_key: Path of the archive in the bucket.
    export_prefix: Folder in the bucket that the export wrote.
    region: The bucket's, e.g. us-east-1.
    endpoint: URL of the storage server.
    path_style: Puts the bucket in the URL's path instead of its host.
    access_key_id: Public half of a key with access to the bucket.
    aws_access_key_id: Public half of a key with access to the bucket.
    google_storage_access_key_id: Public half of a key with access to the bucket.
    secret_access_key: Secret half of that key.
    aws_secret_access_key: Secret half of that key.
    google_storage_secret_access_key: Secret half of that key.
    google_project: Google Cloud's textual project ID, not a GitLab ID.
    google_json_key_string: Text of the service account's key file.
    "*_configuration": Access to the bucket. Give exactly one such configuration.
    personal_access_token: Issued by the service you import from, not by GitLab.
    repo_id: GitHub's numeric id of the repository, not its name.
    github_hostname: For GitHub Enterprise only, with https://.
    optional_stages: 'Slow extras to include, e.g. {"attachments_import": true}.'
    pagination_limit: Items per request to GitHub; lower it on timeouts.
    timeout_strategy: optimistic goes on after a stage times out; pessimistic fails.
    repo_path: As workspace/repository.
    bitbucket_email: Of the Atlassian account that owns the token.
    bitbucket_api_token: An Atlassian API token that can read the repository.
    bitbucket_server_url: Its root address, with https://.
    bitbucket_server_username: Owner of personal_access_token.
    bitbucket_server_project: The project's key, not its name.
    bitbucket_server_repo: The repository's slug.
    import_url: Git URL to copy from.
    override_params.description: Replaces the project description in the export.
    override_params.container_expiration_policy_attributes.cadence: How often image cleanup runs, e.g. 7d or 1month.
    override_params.container_expiration_policy_attributes.keep_n: How many of each image's newest tags survive cleanup.
    override_params.container_expiration_policy_attributes.enabled: Turns on scheduled cleanup of image tags.
    status: Only transfers at this stage.
    description: Written to the export in place of the project's own.
