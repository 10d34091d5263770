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
    keep: [state, confidential, fields, include_archived, page, per_page]
  - id: search.merge_requests
    preset: search.query
    summary: Search merge requests by title and description.
    fixed: {scope: merge_requests}
    keep: [state, fields, include_archived, page, per_page]
  - id: search.work_items
    preset: search.query
    summary: Search work items by title and description.
    fixed: {scope: work_items}
    keep: [state, confidential, type, fields, include_archived, page, per_page]
  - id: search.commits
    preset: search.query
    summary: Search commit messages.
    fixed: {scope: commits}
    keep: [ref, include_archived, page, per_page]
  - id: search.milestones
    preset: search.query
    summary: Search milestones by title and description.
    fixed: {scope: milestones}
    keep: [include_archived, page, per_page]
  - id: search.notes
    preset: search.query
    summary: Search comments.
    fixed: {scope: notes}
    keep: [include_archived, page, per_page]
  - id: search.wiki
    preset: search.query
    summary: Search the content of wiki pages.
    fixed: {scope: wiki_blobs}
    keep: [ref, include_archived, page, per_page]
  - id: search.projects
    preset: search.query
    summary: Search projects by name, path and description.
    fixed: {scope: projects}
    keep: [include_archived, page, per_page]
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
  - actions: [search.query]
    summary: Search any one scope of a project, a group or the instance.
  - actions: [search.glql]
    summary: Run a GitLab Query Language (GLQL) query.
  - actions: [search.code, search.commits, search.notes, search.wiki]
    usage: Beyond one project this needs advanced or exact code search (Premium).
    hints:
      - {status: 400, text: "Without advanced search, this works only inside one project: give project_id."}
