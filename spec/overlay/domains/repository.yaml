domains:
  repository:
    summary: >-
      Files and folders in a Git repository: browse, read, create, edit, delete, blame, compare branches or tags,
      contributors, changelog, archive, submodules, and templates (issue, .gitignore, license, CI).
    mounts:
      P/repository: ""
      /templates: ""
    names:
      GET /templates/licenses/{}: get_license_template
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
      compare: Compare two branches, tags or commits, or one with a release or environment.
      tree: List the files and folders of a repository.
      get_file: Get a file with its metadata, in Base64.
      raw_file: Get the content of a file.
      get_blobs: Read up to 20 files at once.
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
      get_license_template: Get a license template, with its full text.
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

actions:
  - id: repository.code_owners
    summary: Show who owns files, by the project's CODEOWNERS rules.
    usage: Name files, not folders. A path that does not exist is left out.
    example: {project_id: my-group/my-project, paths: [app/models/user.rb]}
    aliases: [who owns this file, code owners of a path, who must approve changes to a file]
    tier: premium
    field: project.repository.blobs
    scopes: [project]
    select: path codeOwners { username }
    params:
      paths: {help: "The files, from the repository's root."}
      ref: {help: "The branch, tag or commit; the default branch unless given."}

workflows:
  repository.edit_files:
    summary: Replace exact text in one or more files, as one commit.
    usage: >-
      Send only the text that changes. Nothing is committed unless every edit applies and no file changed meanwhile. To
      add, move or delete files, use commit.create.
    example: {project_id: my-group/my-project, branch: fix/typo, start_branch: main, commit_message: Fix a typo,
      edits: [{file_path: README.md, old_text: shoping, new_text: shopping}]}
    aliases: [find and replace in a file, fix a typo, patch a few lines, make a small change without cloning,
      change the title or text of a site, add a section to a file, append a line to a file]
    everyday: true
    related: [repository.read_file, commit.create, merge_request.create]
    uses: [repository.get_file, commit.create]
  repository.read_file:
    summary: Read a file of a repository, whole or a range of lines.
    usage: Text comes byte for byte and a picture as an image. Gives the last_commit_id that guards an edit.
    example: {project_id: my-group/my-project, file_path: cart/cart.go, start_line: 19, end_line: 26}
    aliases: [show the contents of a file, view source code, open the readme, cat a file]
    everyday: true
    related: [repository.tree, repository.edit_files, repository.raw_file, search.code]
    reply: file
    uses: [repository.get_file]

annotate:
  - actions: [repository.get_file, repository.raw_file, repository.blame]
    defaults: {ref: HEAD}
    params:
      ref: {required: false}
  - actions: [repository.changelog, repository.create_changelog]
    params:
      from: {help: SHA that the range starts after. Omit to use the previous version's tag.}
      to: {help: Last SHA of the range. Omit for the branch's head.}
      branch: {help: Existing branch to commit to; omit for the default one.}
      file: {help: 'Path to write to, if not CHANGELOG.md.'}
      message: {help: Overrides the generated commit message.}
  - {routes: ["GET /projects/{}/repository/files/{}"], view: file}
  - actions: [repository.blame]
    usage: Give start_line and end_line, since a whole file's blame is long.
    example: {project_id: my-group/my-project, file_path: app/login.go, start_line: 40, end_line: 60}
    reply: object # GitLab does not page it, and lines are numbered from its start
    local:
      start_line: {type: integer, help: "First line to show, counted from 1."}
      end_line: {type: integer, help: Last line to show.}
    aliases: [git blame, who wrote a line, who changed a line of code, who last modified a file, annotate a file]
    everyday: true
    related: [commit.get, commit.merge_requests, repository.read_file]
  - actions: [repository.changelog]
    usage: Only commits with a Changelog trailer are included. Without from, it starts at the previous version's tag.
    example: {project_id: my-group/my-project, version: 1.4.0}
    aliases: [generate a changelog, preview release notes, release notes from commits]
    related: [repository.create_changelog, repository.compare, release.create]
  - {actions: [repository.ci_templates], aliases: [starter pipeline templates]}
  - actions: [repository.compare]
    usage: >-
      Put the base in from and the newer ref in to; swapped, the result is often empty. It compares from their common
      ancestor unless straight is set. Either end can be release:latest or environment:NAME. It lists the range's commits,
      merge requests and numbered diff.
    local:
      paths: {type: array, items: {type: string}, help: "Only these files, folders or globs, such as src/**/*.go."}
      exclude: {type: array, items: {type: string}, help: "Files, folders or globs to leave out."}
      include_generated: {type: boolean, help: Show generated and lock files too.}
      skip_files: {type: integer, help: Continue a big diff after this many files.}
    example: {project_id: my-group/my-project, from: main, to: fix-login}
    aliases: [merged since the last release, not yet in production,
      compare branches, compare tags, git diff, diff between two commits,
      what changed between two versions or releases, commits between two refs, commits in a branch but not in another,
      what one branch has that another lacks, what is new since a tag, unreleased changes,
      what is not yet deployed]
    everyday: true
    related: [repository.diverging_commits, commit.list, repository.merge_base]
  - actions: [repository.contributors]
    aliases: [contributors, top committers, who contributed most, commit counts per author, git shortlog,
      people who committed, who worked on a repository, contributor with the most commits, email of a contributor,
      who commits most]
    everyday: true
  - actions: [repository.create_changelog]
    usage: >-
      It commits straight to the default branch unless branch is given. repository.changelog shows the text without
      committing.
    example: {project_id: my-group/my-project, version: 1.4.0, branch: release-notes}
    aliases: [commit the changelog, update the changelog file]
    related: [repository.changelog]
  - actions: [repository.create_file]
    usage: It fails if the file exists. start_branch creates branch; binary content needs encoding base64.
    example: {project_id: my-group/my-project, file_path: docs/guide.md, branch: add-docs, start_branch: main,
      commit_message: Add a guide, content: "# Guide\n"}
    aliases: [new file, commit a new file, upload a file to the repository, add a file on a branch, create a folder,
      add a license file, configure a pipeline file, commit a ci configuration, "add an mit, apache or gpl license"]
    everyday: true
    related: [repository.edit_files, repository.update_file, commit.create]
  - actions: [repository.delete_file]
    usage: It deletes one file. For several in one commit, use commit.create.
    example: {project_id: my-group/my-project, file_path: GUIDE.txt, branch: add-docs,
      commit_message: Remove the old guide}
    aliases: [delete a file, remove a file from the repository]
    everyday: true
    related: [commit.create, repository.tree]
  - actions: [repository.diverging_commits]
    aliases: [commits ahead and behind, how far a branch has diverged, is a branch behind or ahead]
  - {actions: [repository.dockerfiles], aliases: [starter dockerfiles]}
  - actions: [repository.download_archive]
    usage: >-
      The reply is binary: give save_to. To read files, use repository.read_file.
    example: {project_id: my-group/my-project, sha: main, save_to: source.tar.gz}
    aliases: [download the repository, download the source code as a zip, git archive, zip of a repository,
      snapshot of the code at a ref]
    everyday: true
    related: [repository.read_file, repository.tree]
    params:
      sha: {help: 'Branch, tag or SHA. Omit for the default branch.'}
  - {actions: [repository.download_snapshot], aliases: [rescue a corrupt repository as a tar]}
  - {actions: [repository.get_blob], aliases: [size and encoded content of a git object]}
  - actions: [repository.get_blobs]
    usage: Each file names its own ref. Where GitLab has this batch turned off, the files are read one by one.
    example: {project_id: my-group/my-project, files: [{path: go.mod, ref: main}, {path: README.md, ref: main}]}
    aliases: [read many files at once]
    related: [repository.read_file, repository.tree]
  - {actions: [repository.get_ci_template], aliases: [starter pipeline for a language]}
  - {actions: [repository.get_dockerfile], aliases: [starter dockerfile for a language]}
  - actions: [repository.get_file]
    usage: >-
      Use it for last_commit_id and other metadata; repository.read_file is better for reading. Write file_path plainly,
      not URL-encoded.
    example: {project_id: my-group/my-project, file_path: app/login.go, ref: main}
    aliases: [file metadata, file size and last commit, does a file exist]
    everyday: true
    related: [repository.read_file, repository.raw_file, repository.update_file]
  - {actions: [repository.get_gitignore], aliases: [starter ignore patterns for a language]}
  - {actions: [repository.get_license_template], aliases: [text of an open source license such as mit or apache]}
  - actions: [repository.get_template]
    usage: name is the key from repository.templates, without a folder or .md.
    example: {project_id: my-group/my-project, type: issues, name: Bug}
    aliases: [read an issue or merge request template]
    related: [repository.templates, issue.create]
  - {actions: [repository.gitignores], aliases: [gitignore templates]}
  - {actions: [repository.health], aliases: [git storage health and size]}
  - {actions: [repository.licenses], aliases: [open source license templates]}
  - actions: [repository.merge_base]
    usage: refs needs at least two.
    example: {project_id: my-group/my-project, refs: [main, fix-login]}
    aliases: [common ancestor, where branches diverged, fork point]
    related: [repository.compare, repository.diverging_commits]
  - {actions: [repository.raw_blob], aliases: [content of a git object by sha]}
  - actions: [repository.raw_file]
    usage: A file kept in Git LFS gives its pointer unless lfs is set.
    example: {project_id: my-group/my-project, file_path: app/login.go, ref: main}
    aliases: [read a file, file contents, cat a file, open a file, view the source code of a file, download a file,
      file on a branch]
    everyday: true
    related: [repository.read_file, repository.tree, repository.blame]
  - {actions: [repository.templates], aliases: [issue templates, merge request templates, description templates]}
  - actions: [repository.tree]
    usage: It lists one folder unless depth or recursive is set. To find a file by its content, use search.code.
    local:
      depth: {type: integer, help: "Levels of folders to list, instead of recursive; 1 is the folder itself."}
    example: {project_id: my-group/my-project, path: app, recursive: true}
    aliases: [list files, files in a directory, directory contents, browse the repository, project structure,
      repository layout, what files there are, ls, top level or root files, files under a path]
    everyday: true
    related: [repository.read_file, search.code]
    params:
      pagination: {help: keyset pages with page_token; none returns everything and needs recursive.}
  - actions: [repository.update_file]
    usage: >-
      content replaces the whole file; to change part of it, use repository.edit_files. last_commit_id stops you from
      overwriting someone's newer change.
    example: {project_id: my-group/my-project, file_path: VERSION, branch: bump, commit_message: Bump the version,
      content: "1.4.0\n"}
    aliases: [edit a file, change the contents of a file, commit a change to a file,
      save new content to an existing file, change the license of a project, change the license file]
    everyday: true
    related: [repository.edit_files, repository.get_file, commit.create]
  - actions: [repository.update_submodule]
    usage: submodule is its path in this repository; commit_sha is a full SHA of the other one.
    example: {project_id: my-group/my-project, submodule: vendor/lib,
      commit_sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, branch: main}
    aliases: [point a submodule at a commit, bump a submodule]
    related: [repository.tree]
    params:
      branch: {help: Existing branch to commit to.}
  - actions: [repository.health]
    usage: >-
      Without a stored report it is not found: give generate.
  - actions: [repository.get_blob, repository.raw_blob]
    usage: sha is a blob's id, as repository.tree shows it. To read a file by its path, use repository.read_file.
  - {actions: [repository.code_owners], related: [repository.blame]}

domain_glossary:
  repository:
    ref: Branch, tag or SHA; HEAD is the default branch.
    branch: Branch to commit to. For a new one, give start_branch too.
    commit_message: The first line is the subject.
    content: The whole file, not a patch.
    path: Folder from the repository root, unescaped. Omit for the root.
    recursive: Includes everything in subfolders.
    with_last_commit: Adds each entry's latest commit. Not with recursive.
    lfs: Returns the stored LFS object instead of its pointer.
    sha: The blob's id from repository.tree, not a commit's.
    files: Up to 20 files to read at once.
    files.path: From the repository root, unescaped.
    files.ref: Omit to read from the default branch.
    range: Limits the blame to these lines; give both ends.
    range.start: First line, from 1.
    range.end: Last line, inclusive.
    from: 'Base: the older branch, tag or SHA.'
    to: 'Head: the branch, tag or SHA with the changes.'
    from_project_id: Project that holds from, to compare across forks.
    straight: true is git's from..to; false is from...to, from the merge base.
    max_count: Stops counting here; 0 never stops.
    refs: Two or more branches, tags or SHAs.
    format: E.g. zip or tar; omit for tar.gz.
    exclude_paths: Files or folders to leave out, from the repository root.
    include_lfs_blobs: false keeps LFS pointers instead of their content.
    ref_type: Settles whether sha is a branch (heads) or a tag (tags) when both exist.
    wiki: Takes the wiki's repository instead of the code's.
    generate: Builds a fresh report instead of reading the last one.
    submodule: Its folder from the repository root, unescaped.
    commit_sha: Full SHA in the submodule's own repository.
    version: Semantic version that heads the section, e.g. 1.4.0.
    date: Release time for the heading (ISO 8601); omit for now.
    trailer: Only commits with this Git trailer count; usually Changelog.
    config_file: Path of the changelog settings, if not .gitlab/changelog_config.yml.
    config_file_ref: Branch or tag to read config_file from.
    name: The template's key in the matching list, e.g. mit or Go.
    type: Family of templates; issues and merge_requests are description templates.
    fullname: Fills in the copyright holder of a license.
    project: Fills in the project's name in a license.
    source_template_project_id: Picks between templates of one name by the numeric ID of their project.
    popular: Only the most used licenses.
