domains:
  repository:
    summary: >-
      Files and folders in a Git repository: browse, read, create, edit, delete, blame, compare refs, changelog,
      archive, and file templates.
    mounts:
      P/repository: ""
      /templates: ""
    names:
      GET P/repository/files/{}/raw: raw_file
      GET P/repository/files/{}/blame: blame
      POST P/repository/files/{}: create_file
      GET P/repository/blobs/{}/raw: raw_blob
      POST P/repository/blobs/batch: get_blobs
      GET P/repository/archive: download_archive
      GET P/snapshot: download_snapshot
      GET P/templates/{}: templates
      GET P/templates/{}/{}: get_template
      GET /templates/gitlab_ci_ymls: ci_templates
      GET /templates/gitlab_ci_ymls/{}: get_ci_template

annotate:
  - actions: [repository.get_file, repository.raw_file, repository.blame]
    defaults: {ref: HEAD}
    params:
      ref: {required: false}
