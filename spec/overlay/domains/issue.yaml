domains:
  issue:
    summary: >-
      Issues: find, create, edit, close, assign, label, comment (notes, discussions), link and track time. Also issue
      boards and iterations.
    mounts:
      PG/issues: ""
      PG/boards: boards
      PG/iterations: iterations
    names:
      GET PG/issues: list
      GET /issues: list
      GET /issues/{}: get_by_id
      GET PG/issues_statistics: statistics
      GET /issues_statistics: statistics
      POST P/issues/{}/time_estimate: set_time_estimate
      PUT P/issues/{}/discussions/{}: resolve_discussion

actions:
  - {id: issue.close, preset: issue.update, summary: Close an issue., fixed: {state_event: close}, keep: []}
  - {id: issue.reopen, preset: issue.update, summary: Reopen a closed issue., fixed: {state_event: reopen}, keep: []}
  - id: issue.add_label
    preset: issue.update
    summary: Add labels to an issue, keeping its others.
    usage: A label that does not exist yet is created.
    keep: []
    require: [add_labels]
    rename: {add_labels: labels}
  - id: issue.remove_label
    preset: issue.update
    summary: Remove labels from an issue, keeping its others.
    keep: []
    require: [remove_labels]
    rename: {remove_labels: labels}
  - id: issue.set_assignees
    preset: issue.update
    summary: Replace the assignees of an issue.
    usage: An empty list unassigns everyone. Free keeps only one assignee.
    keep: []
    require: [assignee_ids]

annotate:
  # Without it GitLab lists only what the caller created.
  - routes: [GET /issues, GET /issues_statistics]
    defaults: {scope: all}
