domains:
  issue:
    summary: >-
      Issues (tickets, incidents): find, create, edit, close, move, assign, label, comment (notes, discussions), react,
      link, track time and see their history. Also issue boards and iterations (sprints).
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
    nouns:
      board: issue board
      board_list: list of an issue board
    summaries:
      get_by_id: Get an issue by its global id, as an administrator.
      closed_by: List the merge requests that will close an issue.
      move: Move an issue to another project.
      clone: Copy an issue into a project.
      statistics: Count open and closed issues.
      create_link: Link an issue to another.
      links: List the issues linked to an issue.
      board_lists: List the columns (lists) of an issue board.
      list: List or filter the issues of a project, a group or the instance.
      update: Edit an issue's title, description, milestone, due date or other fields.
      delete: Delete an issue for good.
      create_board_list: Add a list (column) to an issue board.
      update_board_list: Move a list to another position on its issue board.
      get_link: Get one link between two issues.
      delete_link: Remove the link between two issues.
      create_metric_image: Upload a metric image to an incident.
      related_merge_requests: List the merge requests that mention an issue.
      reorder: Move an issue in the manual order of lists and boards.
      iterations: List the iterations (sprints) of a project or group.
      iteration_events: List when an issue's iteration changed, and who changed it.
      weight_events: List when an issue's weight changed, and who changed it.
      get: Get an issue's description, state, labels and assignees.
      get_board_list: Get one column (list) of an issue board.
      get_iteration_event: Get one change to the iteration of an issue.
      get_weight_event: Get one change to the weight of an issue.
      update_metric_image: Change the link on an incident's metric image.

actions:
  - {id: issue.close, preset: issue.update, summary: Close an issue that is done or no longer wanted., fixed: {state_event: close}, keep: []}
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
    keep: []
    require: [assignee_ids]

annotate:
  # Without it GitLab lists only what the caller created.
  - routes: [GET /issues, GET /issues_statistics]
    defaults: {scope: all}
