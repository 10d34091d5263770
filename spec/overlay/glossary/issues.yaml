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
