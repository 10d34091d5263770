domains:
  commit:
    summary: >-
      Git commits: history, diffs, comments, CI statuses, cherry-pick, revert, and committing several files at once.
    mounts:
      P/repository/commits: ""
    names:
      GET P/repository/commits/{}/sequence: count_ancestors
      POST P/statuses/{}: set_status
      GET /web_commits/public_key: signing_key
    summaries:
      cherry_pick: Cherry-pick a commit onto a branch.
      revert: Revert a commit on a branch.
      create: Commit changes to several files at once.
      diff: Get the diff of a commit, file by file.
      refs: List the branches and tags that contain a commit.
      count_ancestors: Count the commits that lead to a commit.
      set_status: Set an external CI status on a commit.
      signing_key: Get the public key that signs commits made on the web.
      list: List the commit history of a branch, tag or file.
      get: Get a commit's message, author and line counts.
      comments: List the comments on a commit.
      create_comment: Comment on a commit or one of its lines.
      merge_requests: List the merge requests that contain a commit.
      statuses: List the CI statuses of a commit.
      signature: Get a commit's signature and whether it is verified.

annotate:
  - actions: [commit.cherry_pick, commit.revert]
    local:
      start_branch: {help: Creates branch from this one first. Omit if branch exists.}
  - actions: [commit.cherry_pick]
    usage: It commits straight to branch, which must exist unless start_branch is given. dry_run finds conflicts without committing.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, branch: release/1.4,
      dry_run: true}
    aliases: [cherry pick, apply a commit to another branch, copy a commit onto a branch, port a fix,
      bring a commit into another branch]
    everyday: true
    related: [branch.create, commit.revert, merge_request.create]
  - actions: [commit.comments]
    aliases: [comments on a commit, what people said about a commit]
    everyday: true
  - actions: [commit.create]
    usage: >-
      An update replaces the whole file; to change part of one, use repository.edit_files. start_branch creates branch.
      If one action fails, nothing is committed.
    example: {project_id: my-group/my-project, branch: add-docs, start_branch: main, commit_message: Add a guide,
      actions: [{action: create, file_path: docs/guide.md, content: "# Guide\n"}, {action: delete,
      file_path: GUIDE.txt}]}
    aliases: [commit, commit changes, push changes to a branch, commit multiple files, push files,
      change several files in one commit, move or rename a file, git push]
    everyday: true
    related: [repository.edit_files, merge_request.create, commit.get]
    params:
      branch: {help: 'Branch to commit to. For a new one, give start_branch or start_sha too.'}
  - actions: [commit.create_comment]
    usage: The text goes in note, not body. For a line, give path, line and line_type together.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      note: This broke the login test.}
    aliases: [comment on a commit, annotate a line of a commit]
    everyday: true
    related: [commit.comments, commit.create_discussion]
    params:
      note: {help: Markdown.}
      path: {help: 'File to comment on, from the repository root. Needs line and line_type.'}
      line: {help: Counted in the version of the file that line_type names.}
      line_type: {help: 'new counts lines after the commit, old before it.'}
  - actions: [commit.diff]
    aliases: [commit diff, what a commit changed, files changed by a commit]
    everyday: true
    related: [commit.get, repository.compare, repository.read_file]
  - actions: [commit.get]
    aliases: [commit details, git show, commit message and author, look up a commit by sha]
    everyday: true
    related: [commit.diff, commit.merge_requests, commit.refs, commit.statuses]
  - actions: [commit.list]
    usage: >-
      The branch goes in ref_name; without it the default branch is read. path gives one file's history, and ref_name
      takes a range such as v1.0..main.
    example: {project_id: my-group/my-project, ref_name: main, path: app/login.go, since: "2030-01-01T00:00:00Z"}
    aliases: [commits, commit history, commit log, git log of a branch, recent commits, file history,
      commits by an author, commits that touched a file, what was pushed, branch history, latest changes on a branch,
      who changed a file and when, latest commit of a branch, commits since a date, how many commits a user made,
      commits by an author in a period, first or latest commit, "commits per day, week or month",
      count the commits of each repository or member]
    everyday: true
    related: [commit.get, commit.diff, repository.compare, search.commits]
  - actions: [commit.merge_requests]
    aliases: [merge request that introduced a commit, merge request a commit came from,
      merge requests containing a commit]
  - actions: [commit.refs]
    aliases: [branches or tags containing a commit, which release includes a commit, where a commit landed,
      is a commit on a branch]
  - actions: [commit.revert]
    usage: >-
      It commits straight to branch. For a protected one, revert on a new branch and open a merge request. dry_run finds
      conflicts.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, branch: revert-login}
    aliases: [revert, git revert a bad commit, undo a change that was merged, revert a merge request]
    everyday: true
    related: [branch.create, commit.cherry_pick, merge_request.create]
  - {actions: [commit.count_ancestors], aliases: [count the commits, commit depth]}
  - actions: [commit.set_status]
    usage: This reports an outside system's result and starts nothing. Use the same name to update a status.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, state: success,
      name: external-lint}
    aliases: [report a build status, mark a commit as passed or failed, post an external ci result]
    related: [commit.statuses]
    params:
      sha: {help: Full SHA of the commit.}
      state: {help: Result to report. Repeating pending or running for one name fails with 400.}
      name: {help: Identifies the check; the same name updates it.}
      ref: {help: 'Branch or tag, when the commit is on several.'}
      pipeline_id: {help: Picks the pipeline when the commit has several.}
  - {actions: [commit.signature], aliases: [verify a commit signature, is a commit gpg verified, who signed a commit]}
  - actions: [commit.signing_key]
    aliases: [key behind web ui signatures]
    related: [commit.signature]
  - actions: [commit.statuses]
    aliases: [build status of a commit, checks on a commit, did a commit pass, ci results for a sha]
    params:
      all: {help: Includes attempts that were retried.}
      name: {help: Only the job or check with this name.}
      ref: {help: Only those on this branch or tag.}
      pipeline_id: {help: 'Only those of this pipeline, by global id.'}

domain_glossary:
  commit:
    position: Pins the thread to a line of the commit's diff. Omit for a general thread.
    position.base_sha: SHA of the commit's parent.
    position.start_sha: SHA of the commit's parent.
    position.head_sha: Full SHA of the commit itself.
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
