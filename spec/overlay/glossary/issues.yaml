# Help for issues, boards, labels, milestones and to-do items, and the filters that merge requests and epics share.
glossary:
  issue_iid: 'The number in #123, not the global id.'
  epic_iid: The number in &123, not the global id.
  iids: Only these numbers, as in their URLs; not global ids.
  labels: Only those with all of these labels. None or Any tests for having any.
  add_labels: Names to add, keeping the others. An unknown name creates a label.
  remove_labels: Names to take off, keeping the others.
  milestone: Only in the milestone with this title, or None or Any.
  milestone_id: The milestone's global id from milestone.list, not its iid.
  assignee_id: Username, ID or "me"; None for unassigned, Any for assigned.
  assignee_ids: Usernames, IDs or "me". Replaces all assignees; [] clears. Free keeps only one.
  assignee_username: Only those assigned to this user; no @.
  author_id: 'Only by this author: username, ID or "me".'
  author_username: Only by this author; no @.
  my_reaction_emoji: Only those you reacted to with this emoji (thumbsup), or None or Any.
  in: 'Where search looks: title, description or title,description.'
  non_archived: true leaves out archived projects.
  with_labels_details: Gives labels as objects with color and description instead of names.
  not: 'Filters that exclude, e.g. {"labels": ["bug"]}.'
  not.labels: Leave out those with these labels.
  not.label_name: Leave out those with these labels.
  not.assignee_id: Leave out those assigned to this user, by numeric ID.
  not.assignee_username: Leave out those assigned to this user; no @.
  not.author_id: Leave out those opened by this user, by numeric ID.
  not.author_username: Leave out those opened by this user; no @.
  not.reviewer_id: Leave out those that have this reviewer, by numeric ID.
  not.reviewer_username: Leave out those that have this reviewer; no @.
  not.iids: Leave out these numbers (#123).
  not.iteration_id: Leave out the iteration with this global id.
  not.iteration_title: Leave out the iteration with this title.
  not.milestone: Leave out the milestone with this title.
  not.milestone_title: Leave out the milestone with this title.
  not.milestone_id: Leave out a class of milestones; for a single one use not.milestone.
  not.my_reaction_emoji: Leave out those you reacted to with this emoji.
  not.weight: Leave out those of this weight.
  state_event: Changes the state; there is no state parameter.
  discussion_locked: true lets only project members comment.
  duration: E.g. 1h30m. Units are mo, w, d, h and m; a day is 8h and a week 5d.
  board_id: From the domain's boards action.
  list_id: A column of the board, from board_lists.
  color: '''#RRGGBB'' or a CSS color name.'
  metric_image_id: The id in the list of metric images.
  url_text: Caption for the image or its link.
  include_ancestor_groups: Also look in the groups above.
  include_descendant_groups: Also look in subgroups.
  include_ancestors: Also those of the groups above.
  include_descendants: Also those of subgroups and their projects.
  include_parent_milestones: 'Deprecated: use include_ancestors.'
  only_group_labels: false adds the labels of the group's projects.
  with_counts: Adds how many issues and merge requests use each label; slower.

domain_glossary:
  issue:
    title: One line, up to 255 characters.
    description: Markdown; replaces the whole text. A /command line is a quick action.
    search: Words to find in the title or description.
    state: Open ones are "opened". Omit for every state.
    scope: 'Whose issues: all, or only those you opened or are assigned.'
    confidential: true hides it from guests and non-members, its author and assignees aside.
    issue_type: Kind of work item; a plain one is issue.
    severity: Ignored unless the issue is an incident.
    weight: Effort as a whole number, 0 or more.
    epic_id: Parent epic's global id, not its &number.
    epic_iid: 'Deprecated: use epic_id.'
    iid: 'Forces the issue''s #number. Owners and administrators only.'
    issue_id: 'The global id, not the #number. Administrators only; others use issue.get.'
    closed_by_id: Only those closed by the user with this numeric ID.
    health_status: Only those with this status; none and any test for having one.
    iteration_id: Global id from issue.iterations, or None, Any or Current.
    iteration_title: Only in the iteration with this title.
    merge_request_to_resolve_discussions_of: The !number of a merge request whose open threads this issue takes over and resolves.
    discussion_to_resolve: Narrows merge_request_to_resolve_discussions_of to this one thread.
    to_project_id: Path or ID of the project that receives the issue.
    with_notes: Copies the comments too.
    issue_link_id: The issue_link_id in issue.links, not the other issue's id.
    target_project_id: Path or ID of the other issue's project, even if it is the same.
    target_issue_iid: 'The other issue''s #number.'
    link_type: Read as "this issue blocks the target". Blocking needs Premium.
    move_after_id: 'Global id, not #number, of the issue that will be its neighbor.'
    move_before_id: 'Global id, not #number, of the issue that will be its neighbor.'
    name: Shown in the board switcher.
    label_id: Makes a column for this label; numeric id from label.list.
    position: The column's new place, from 0.
    hide_backlog_list: true removes the Open column from view.
    hide_closed_list: true removes the Closed column from view.
    file: Picture of a chart, for an incident's Metrics tab.
    url: Link shown with the image, such as its dashboard.
  label:
    name: The label's current name, unescaped, or its numeric id.
    new_name: Renames it on every issue and merge request that has it.
    description: Shown on hovering over the label.
    priority: Lower numbers sort first; null removes it. Project labels only.
    archived: true keeps it where it is used but hides it from pickers.
    search: Text to find in the name or description.
  milestone:
    title: Must be unique across the project and its groups.
    description: Markdown; replaces the whole text.
    search: Text to find in the title or description.
    state: Open ones are "active".
  todo:
    todo_id: The id in todo.list, not that of its issue or merge request.
    action: Only items raised for this reason.
    state: Omit for pending ones.
    type: Only items about this kind of object.
    author_id: 'Only items caused by this user: username, ID or "me".'
    project_id: Only this project's items, by numeric ID. Omit for all.
    group_id: Only this group's items, by numeric ID.

annotate:
  - actions: [issue.create, merge_request.create, epic.create]
    params:
      labels: {help: Label names. An unknown name creates a label.}
      description: {help: Markdown. A line that starts with /command is a quick action.}
      assignee_ids: {help: 'Usernames, IDs or "me". Free keeps only one.'}
      assignee_id: {help: 'One username, ID or "me". Prefer assignee_ids.'}
      milestone: {help: 'The milestone''s exact title, instead of milestone_id.'}
      add_labels: {help: Added to labels. An unknown name creates a label.}
      remove_labels: {help: Names to drop from labels; of little use on creation.}
  - actions: [issue.update, merge_request.update, epic.update]
    params:
      labels: {help: 'Replaces all labels and creates unknown ones; [] clears. To keep the others use add_labels.'}
      assignee_id: {help: 'One username, ID or "me", replacing all assignees. Prefer assignee_ids.'}
      milestone: {help: 'The milestone''s exact title, instead of milestone_id.'}
      milestone_id: {help: 'Global id from milestone.list, not the iid; 0 clears.'}
  - actions: [issue.add_label, merge_request.add_label]
    params:
      labels: {help: 'Names to add, keeping the others. An unknown name creates a label.'}
  - actions: [issue.remove_label, merge_request.remove_label]
    params:
      labels: {help: 'Names to take off, keeping the others.'}
  - actions: ["*.add_time_spent"]
    params:
      duration: {help: 'E.g. 1h30m, or -30m to subtract. A day (d) is 8h and a week (w) 5d.'}
  - actions: [issue.list, issue.statistics]
    params:
      confidential: {help: 'true lists only those hidden from guests, false leaves them out.'}
      due_date: {help: 'A period, not a date; 0 means no due date.'}
      milestone_id: {help: 'A class of milestones, not an id; for a single one use milestone.'}
      epic_id: {help: 'Only under the epic with this global id, or None or Any.'}
      weight: {help: 'Only this weight, or None or Any.'}
      issue_type: {help: Only this kind of work item.}
  - actions: [issue.iterations]
    params:
      search: {help: Text to find in the title.}
      in: {help: 'Where search looks: the iteration''s title, its cadence''s, or both.'}
      state: {help: current is running now; opened is current and upcoming.}
  - actions: [issue.create_board_list]
    params:
      assignee_id: {help: 'Makes a column for this user: username, ID or "me".'}
      milestone_id: {help: 'Makes a column for this milestone, by global id.'}
      iteration_id: {help: 'Makes a column for this iteration, by global id.'}
  - actions: [issue.update_board]
    params:
      assignee_id: {help: 'Limits the board to this user''s issues: username, ID or "me".'}
      milestone_id: {help: 'Limits the board to this milestone, by global id.'}
      labels: {help: 'Limits the board to issues with these labels, comma-separated.'}
      weight: {help: Limits the board to issues of this weight.}
  - actions: [label.create]
    params:
      name: {help: 'No commas. key::value makes a scoped label on Premium.'}
  - actions: [label.list, group.labels]
    params:
      archived: {help: 'true lists only retired labels, false only those in use.'}
      search: {help: Text to find in the name or description.}
  - actions: [milestone.list, group.milestones]
    params:
      title: {help: Only the milestone with exactly this title.}
      search: {help: Text to find in the title or description.}
      state: {help: Open ones are "active".}
