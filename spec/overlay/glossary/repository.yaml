# Help for files, commits, branches, tags, releases and wikis.
glossary:
  author_email: Recorded as the commit's author instead of your address.
  author_name: Recorded as the commit's author instead of your name.
  start_branch: Creates branch from this one. Omit if branch exists.
  last_commit_id: The file's last_commit_id when you read it. Fails with 400 if it changed since.
  execute_filemode: Sets or clears the executable bit.
  encoding: Use base64 for binary content.
  file_path: From the repository root, unescaped, e.g. src/main.go.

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
  commit:
    sha: Full or short SHA. A branch or tag stands for its head.
    branch: Existing branch that receives the new commit.
    commit_message: The first line is the subject.
    message: Replaces the original commit's message.
    dry_run: Only checks that it applies cleanly.
    actions: File changes, committed together or not at all.
    actions.action: create fails if the file exists; the others fail if it does not.
    actions.file_path: From the repository root, unescaped. For move, the new path.
    actions.previous_path: For move, the old path.
    actions.content: The whole file, not a patch. Omit on move to keep it.
    actions.execute_filemode: 'For chmod: sets or clears the executable bit.'
    allow_empty: Permits a commit that changes nothing.
    start_sha: Creates branch from this full SHA, instead of start_branch.
    start_project: Path or ID of the project that holds the start, such as a fork's upstream.
    force: Resets branch to the start first, discarding its own commits.
    stats: Adds counts of added and deleted lines.
    with_stats: Adds counts of added and deleted lines.
    ref_name: Branch, tag or range (main..topic). Omit for the default branch.
    path: Only commits that touch this file or folder; unescaped.
    follow: Keeps tracing path across renames; for a single file.
    author: Only commits whose author's name or email matches; not a username.
    since: Only commits from this time on (2026-01-31T09:00:00Z).
    until: Only commits up to this time (2026-01-31T09:00:00Z).
    all: Covers every branch and tag, ignoring ref_name.
    first_parent: Skips the commits that merges brought in.
    order: default is newest first; topo is git's --topo-order.
    trailers: Adds trailers such as Signed-off-by as fields.
    type: Whether to look for branches, tags or both that contain the commit.
    state: Only merge requests in this state; open ones are "opened".
    context: Another spelling of name.
    coverage: Percentage, e.g. 87.5.
    target_url: Where the status links to, such as the outside build.
    description: Short text shown beside the status.
    stage: Only jobs of this stage, e.g. test.
  branch:
    branch: Name as in git, unescaped, e.g. feature/login.
    ref: Branch, tag or SHA to start from.
    name: Branch name, or a wildcard such as release/*; unescaped.
    search: Part of the name; ^text anchors the start and text$ the end.
    regex: RE2 pattern for the name, instead of search.
    sort: By name, or by the time of the last commit.
    allow_force_push: Lets those who may push rewrite history.
    code_owner_approval_required: Changes to files in CODEOWNERS need their owners' approval.
    developers_can_merge: false leaves merging to maintainers.
    developers_can_push: false leaves pushing to maintainers.
    push_access_level: 'Who may push: 0 no one, 30 developers, 40 maintainers, 60 administrators.'
    merge_access_level: 'Who may merge: 0 no one, 30 developers, 40 maintainers, 60 administrators.'
    unprotect_access_level: 'Who may unprotect: 30 developers, 40 maintainers, 60 administrators.'
    allowed_to_push: Each {user_id}, {group_id}, {deploy_key_id} or {access_level}.
    allowed_to_merge: Each {user_id}, {group_id} or {access_level}.
    allowed_to_unprotect: Each {user_id}, {group_id} or {access_level}.
  tag:
    tag_name: Name as in git, unescaped, e.g. v1.4.0.
    ref: Branch, tag or SHA to tag.
    message: Makes it an annotated tag; omit for a lightweight one.
    name: Tag name, or a wildcard such as v*.
    search: Part of the name; ^text anchors the start and text$ the end.
    create_access_level: 'Who may create matching tags: 0 no one, 30 developers, 40 maintainers.'
    allowed_to_create: Each {user_id}, {group_id}, {deploy_key_id} or {access_level}.
  release:
    tag_name: The release's Git tag, unescaped, e.g. v1.4.0. Releases have no other id.
    name: Title shown instead of the tag's name.
    description: Release notes in Markdown; replaces the whole text.
    ref: Branch or SHA to tag. Needed only if tag_name does not exist yet.
    tag_message: Annotates the tag, if this call creates it.
    released_at: ISO 8601 time. A future one marks the release as upcoming.
    milestones: Titles, not ids. Replaces the set; [] clears.
    milestone_ids: Global ids, comma-separated, instead of milestones.
    assets: Downloads to list with the release, under links.
    assets.links: Each points at a file stored elsewhere; nothing is uploaded.
    assets.links.name: Text of the link; unique in the release.
    url: Where the file is stored; unique in the release.
    direct_asset_path: Path for a permanent URL under the release's /downloads, e.g. /bin/app.
    filepath: 'Deprecated: use direct_asset_path.'
    link_type: 'Heading to list it under: other, runbook, image or package.'
    link_id: From release.links.
    include_html_description: Adds the notes rendered as description_html.
    simple: Returns only a few fields of each.
    legacy_catalog_publish: 'Internal to GitLab: use ci.publish_component.'
  wiki:
    slug: The page's slug from wiki.list, unescaped, e.g. guides/setup; not its title.
    title: Also decides the slug, so changing it moves the page. Slashes make folders.
    content: The whole page, not a patch.
    format: Markup that content is written in.
    front_matter: Metadata kept at the top of the page.
    front_matter.title: Title to display, which leaves the slug alone.
    version: Commit SHA of an earlier revision.
    render_html: Returns HTML instead of the source.
    with_content: Adds every page's text; can be large.
    wiki_page_meta_id: The wiki_page_meta_id in wiki.get, not the slug.
    file: Committed under uploads/; the reply has the Markdown that links to it.
    branch: Branch of the wiki's repository; omit for its default.

annotate:
  - actions: [branch.update_protection]
    params:
      allowed_to_*: {help: 'Adds {user_id}, {group_id} or {access_level}; {id, _destroy: true} removes an entry.'}
  - actions: [commit.create]
    params:
      branch: {help: 'Branch to commit to. For a new one, give start_branch or start_sha too.'}
  - actions: [commit.set_status]
    params:
      sha: {help: Full SHA of the commit.}
      state: {help: Result to report. Repeating pending or running for one name fails with 400.}
      name: {help: Identifies the check; the same name updates it.}
      ref: {help: 'Branch or tag, when the commit is on several.'}
      pipeline_id: {help: Picks the pipeline when the commit has several.}
  - actions: [commit.statuses]
    params:
      all: {help: Includes attempts that were retried.}
      name: {help: Only the job or check with this name.}
      ref: {help: Only those on this branch or tag.}
      pipeline_id: {help: 'Only those of this pipeline, by global id.'}
  - actions: [release.create_link, release.update_link]
    params:
      name: {help: Text of the link; unique in the release.}
  - actions: [repository.changelog, repository.create_changelog]
    params:
      from: {help: SHA that the range starts after. Omit to use the previous version's tag.}
      to: {help: Last SHA of the range. Omit for the branch's head.}
      branch: {help: Existing branch to commit to; omit for the default one.}
      file: {help: 'Path to write to, if not CHANGELOG.md.'}
      message: {help: Overrides the generated commit message.}
  - actions: [repository.update_submodule]
    params:
      branch: {help: Existing branch to commit to.}
  - actions: [repository.download_archive]
    params:
      sha: {help: 'Branch, tag or SHA. Omit for the default branch.'}
  - actions: [repository.tree]
    params:
      pagination: {help: keyset pages with page_token; none returns everything and needs recursive.}
