domains:
  search:
    summary: >-
      Full-text search of a project, a group or everywhere: code, issues, merge requests, commits, comments, wikis,
      projects, users.
    mounts:
      PG/search: ""
    names:
      GET PG/search: query
      GET /search: query
      POST /glql: glql
    summaries:
      semantic: Search a project's code by meaning.

actions:
  - id: search.code
    preset: search.query
    summary: Search the content of repository files.
    fixed: {scope: blobs}
    keep: [ref, regex, num_context_lines, exclude_forks, include_archived, page, per_page]
  - id: search.issues
    preset: search.query
    summary: Search issues by title and description.
    fixed: {scope: issues}
    keep: [state, confidential, fields, include_archived, order_by, sort, page, per_page]
  - id: search.merge_requests
    preset: search.query
    summary: Search merge requests by title and description.
    fixed: {scope: merge_requests}
    keep: [state, fields, include_archived, order_by, sort, page, per_page]
  - id: search.work_items
    preset: search.query
    summary: Search work items by title and description.
    fixed: {scope: work_items}
    keep: [state, confidential, type, fields, include_archived, order_by, sort, page, per_page]
  - id: search.commits
    preset: search.query
    summary: Search commit messages.
    fixed: {scope: commits}
    keep: [ref, include_archived, page, per_page]
  - id: search.milestones
    preset: search.query
    summary: Search milestones by title and description.
    fixed: {scope: milestones}
    keep: [include_archived, order_by, sort, page, per_page]
  - id: search.notes
    preset: search.query
    summary: Search comments.
    fixed: {scope: notes}
    keep: [include_archived, order_by, sort, page, per_page]
  - id: search.wiki
    preset: search.query
    summary: Search the content of wiki pages.
    fixed: {scope: wiki_blobs}
    keep: [ref, include_archived, page, per_page]
  - id: search.projects
    preset: search.query
    summary: Search projects by name, path and description.
    fixed: {scope: projects}
    keep: [include_archived, order_by, sort, page, per_page]
    scopes: [group, instance]
  - id: search.snippets
    preset: search.query
    summary: Search snippets by title.
    fixed: {scope: snippet_titles}
    keep: [page, per_page]
    scopes: [instance]
  - id: search.users
    preset: search.query
    summary: Search users by name and username.
    fixed: {scope: users}
    keep: [page, per_page]

annotate:
  - actions: [search.code, search.commits, search.notes, search.wiki]
    usage: Beyond one project this needs advanced or exact code search (Premium).
  - {actions: [search.code, search.wiki], view: search_blob}
  - actions: [search.code]
    usage: >-
      Beyond one project this needs advanced or exact code search (Premium). Narrow with filename:, path: or extension:
      inside search. Only the default branch is searched, unless ref is given.
    example: {project_id: my-group/my-project, search: "ResetPassword extension:go"}
    aliases: [search code, find a string in files, find where a function or class is defined, where is a symbol used,
      find usages or references, which files contain a word, git grep, search the repository for text,
      find a file by name, which projects use or import something, search inside files, where something is defined,
      was a key or password committed, which file defines a class or function]
    everyday: true
    related: [repository.read_file, repository.tree, search.semantic]
    params:
      search: {help: 'Text to find; narrow it with filename:, path: or extension:.'}
  - actions: [search.commits]
    example: {project_id: my-group/my-project, search: password reset}
    aliases: [search commit messages, find a commit by its message]
    everyday: true
    related: [commit.list, commit.get]
    view: commit
  - actions: [search.glql]
    summary: Run a GitLab Query Language (GLQL) query.
    usage: glql_yaml is a YAML document with a query key, not the bare query.
    example: {glql_yaml: "fields: title, state\nquery: group = \"my-group\" AND state = opened"}
    aliases: [gitlab query language]
    view: glql
    related: [issue.list, search.issues]
  - actions: [search.issues]
    usage: It matches words only. To filter by label, assignee or milestone, use issue.list, which takes search too.
    example: {project_id: my-group/my-project, search: login, state: opened}
    aliases: [search issues by keyword, find issues about a topic, find similar or duplicate issues,
      issues that mention a word]
    everyday: true
    related: [issue.list, issue.overview]
    view: issue
  - actions: [search.merge_requests]
    usage: It matches words only. To filter by label, author or branch, use merge_request.list, which takes search too.
    example: {project_id: my-group/my-project, search: login, state: merged}
    aliases: [search merge requests by keyword, find merge requests about a topic]
    everyday: true
    related: [merge_request.list, merge_request.overview]
    view: merge_request
  - actions: [search.milestones]
    aliases: [find a milestone by keyword]
    related: [milestone.list]
    view: milestone
  - actions: [search.notes]
    example: {project_id: my-group/my-project, search: flaky test}
    aliases: [search comments, comments that mention a word, comments, read the comments, what people said,
      who commented, latest comment]
    related: [search.issues, issue.notes]
    view: search_note
  - actions: [search.projects]
    aliases: [find a project by name, search for repositories]
    everyday: true
    related: [project.list, project.get, group.projects]
    view: project
  - actions: [search.query]
    summary: Search any one scope of a project, a group or the instance.
    usage: >-
      Each scope has its own action, with a better table: prefer search.code, search.issues and the like.
    example: {project_id: my-group/my-project, scope: issues, search: login}
    aliases: [global search, search all of gitlab, search by keyword]
    everyday: true
    related: [search.code, search.issues, search.merge_requests]
  - actions: [search.semantic]
    aliases: [search code by meaning, natural language code search]
    related: [search.code, repository.read_file]
  - actions: [search.snippets]
    aliases: [find a gist by keyword]
    related: [snippet.list, snippet.get_personal]
    view: snippet
  - actions: [search.users]
    aliases: [find a user by name]
    everyday: true
    related: [user.list, user.get]
    view: user
  - actions: [search.wiki]
    example: {project_id: my-group/my-project, search: onboarding}
    aliases: [find in the wiki, wiki pages that mention a word]
    related: [wiki.get, wiki.list]
  - actions: [search.work_items]
    aliases: [find tasks or objectives by keyword]
    view: work_item_hit
  - actions: [search.notes, search.commits, search.wiki]
    usage: >-
      Beyond one project this needs advanced search (Premium).
  - actions: [search.query]
    params:
      scope: {help: "Kind of thing to find. Beyond one project, blobs, commits, notes and wiki_blobs need advanced search. projects is not for a project, and snippet_titles only for the instance."}
      order_by: {help: "Field to sort on; sort gives the direction."}
      search_type: {help: "Which engine answers; zoekt is exact code search."}

domain_glossary:
  search:
    search: Words to find. Quote a phrase to match it exactly.
    scope: Kind of thing to find. Beyond one project, blobs, commits, notes and wiki_blobs need advanced search.
    ref: Branch or tag to search, with project_id. Omit for the default branch.
    state: For issues and merge requests; open ones are "opened".
    confidential: true for confidential issues only, false for the rest.
    fields: '["title"] searches titles only. Needs advanced search.'
    type: Only work items of these kinds, e.g. task or epic.
    include_archived: Archived projects are otherwise skipped.
    exclude_forks: Skips forks. Needs exact code search.
    regex: Reads search as a regular expression. Needs exact code search.
    num_context_lines: Lines shown around a code match. Not for basic search.
    q: Describe what the code does, in plain words.
    directory_path: Only under this folder, e.g. app/models/; no leading slash.
    knn: Candidates to consider; more is slower but misses less.
    limit: Most results to return.
    glql_yaml: A GLQL block's YAML, with its query and fields.
    after: The endCursor of the last reply.
