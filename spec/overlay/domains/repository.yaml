domains:
  repository:
    summary: >-
      Files and folders in a Git repository: browse, read, create, edit, delete, blame, compare branches or tags,
      contributors, changelog, archive, submodules, and templates (issue, .gitignore, license, CI).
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
    summaries:
      blame: Show who last changed each line of a file.
      compare: Compare two branches, tags or commits.
      tree: List the files and folders of a repository.
      get_file: Get a file with its metadata, in Base64.
      raw_file: Get the content of a file.
      get_blobs: Get several files in one request.
      create_file: Create a file with a commit.
      update_file: Replace a file's content with a commit.
      delete_file: Delete a file with a commit.
      changelog: Generate changelog text from commits.
      create_changelog: Commit generated changelog text to a file.
      diverging_commits: Count the commits by which two refs differ.
      merge_base: Get the common ancestor of refs.
      health: Get the health report of a repository.
      dockerfiles: List the Dockerfile templates.
      get_dockerfile: Get a Dockerfile template.
      gitignores: List the .gitignore templates.
      get_gitignore: Get a .gitignore template.
      licenses: List the license templates.
      get_license: Get a license template.
      templates: List a project's templates of one type, such as issues.
      update_submodule: Point a submodule at another commit.
      get_blob: Get a blob by its SHA, in Base64.
      raw_blob: Get the content of a blob by its SHA.
      get_template: Get one template that a project can use, such as an issue template.
      ci_templates: List GitLab's .gitlab-ci.yml templates.
      get_ci_template: Get one of GitLab's .gitlab-ci.yml templates.
      contributors: List a repository's commit authors, with their commit counts.
      download_snapshot: Download a raw copy of a repository's Git data, as an administrator.
      download_archive: Download a repository as a zip or tar archive.

annotate:
  - actions: [repository.get_file, repository.raw_file, repository.blame]
    defaults: {ref: HEAD}
    params:
      ref: {required: false}
