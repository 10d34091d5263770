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
      import_git: Import a Git repository into an existing project.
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
