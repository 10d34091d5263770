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
    summaries:
      get_by_id: Get an issue by its global id, as an administrator.
      closed_by: List the merge requests that will close an issue.
      add_time_spent: Log time spent on an issue.
      set_time_estimate: Set the time estimate of an issue.
      move: Move an issue to another project.
      clone: Copy an issue into a project.
      subscribe: Subscribe to an issue's notifications.
      unsubscribe: Unsubscribe from an issue's notifications.
      statistics: Count open and closed issues.
      create_note: Comment on an issue.
      notes: List the comments (notes) on an issue.
      create_discussion: Start a thread on an issue.
      create_discussion_note: Reply in a thread of an issue.
      create_link: Link an issue to another.
      links: List the issues linked to an issue.
      resolve_discussion: Resolve or reopen a thread of an issue.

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
