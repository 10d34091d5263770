# Guidance for issues, labels, milestones, epics, to-do items and wikis.
annotate:
  - actions: [issue.list]
    usage: >-
      Give state opened, or closed issues are listed too. labels must all match; None and Any work for labels, milestone
      and assignee_id. project_id "*" looks everywhere.
    example: {project_id: my-group/my-project, state: opened, labels: [bug], not: {labels: [wontfix]}}
    related: [issue.overview, search.issues, issue.statistics, issue.create]
  - actions: [issue.get]
    usage: >-
      issue_iid is the number after # in the project, not the id field. Comments are not included.
    example: {project_id: my-group/my-project, issue_iid: 12}
    related: [issue.overview, issue.notes, issue.update, issue.related_merge_requests]
  - actions: [issue.create]
    usage: A label that does not exist yet is created, so check its spelling. Search first to avoid a duplicate.
    example: {project_id: my-group/my-project, title: Login fails after a password reset,
      description: Steps to reproduce..., labels: [bug]}
    related: [search.issues, label.list, repository.templates, issue.update]
  - actions: [issue.update]
    usage: >-
      labels, assignee_ids and description replace what is there; add_labels and remove_labels keep the rest. An empty
      value clears a field.
    example: {project_id: my-group/my-project, issue_iid: 12, add_labels: [bug], due_date: "2030-01-31"}
    related: [issue.get, issue.add_label, issue.set_assignees, issue.close]
  - actions: [issue.delete]
    usage: This cannot be undone and takes the comments with it. To finish an issue, close it.
    example: {project_id: my-group/my-project, issue_iid: 12}
    related: [issue.close, issue.get]
    hints:
      - status: 403
        text: Deleting an issue takes a higher role than editing it. issue.close may be what you want.
  - actions: [issue.close]
    related: [issue.reopen, issue.create_note, issue.get]
  - actions: [issue.add_label]
    example: {project_id: my-group/my-project, issue_iid: 12, labels: [bug, "priority::high"]}
    related: [label.list, issue.remove_label]
  - actions: [issue.set_assignees]
    usage: >-
      The list replaces the current assignees, so include those who stay; an empty one unassigns everyone. Free keeps
      only one.
    example: {project_id: my-group/my-project, issue_iid: 12, assignee_ids: [developer]}
    related: [project.users, issue.get]
  - actions: [issue.move]
    usage: >-
      The original is closed, and the issue gets a new iid in the target project: use the one in the reply.
    example: {project_id: my-group/my-project, issue_iid: 12, to_project_id: 57}
    related: [issue.clone, project.list]
  - actions: [issue.clone]
    usage: The original stays open. Comments are copied only with with_notes.
    example: {project_id: my-group/my-project, issue_iid: 12, to_project_id: 57, with_notes: true}
    related: [issue.move, project.list]
  - actions: [issue.add_time_spent]
    usage: The duration adds to the total; a negative one (-30m) subtracts. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, issue_iid: 12, duration: 1h30m}
    related: [issue.time_stats, issue.reset_time_spent, issue.set_time_estimate]
  - actions: [issue.set_time_estimate]
    usage: This replaces the estimate. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, issue_iid: 12, duration: 2d4h}
    related: [issue.time_stats, issue.reset_time_estimate, issue.add_time_spent]
  - actions: [issue.notes]
    usage: The newest come first, mixed with GitLab's own system notes. activity_filter only_comments leaves those out.
    example: {project_id: my-group/my-project, issue_iid: 12, activity_filter: only_comments, sort: asc}
    related: [issue.overview, issue.discussions, issue.create_note]
  - actions: [issue.create_note]
    usage: >-
      This starts a new comment; to answer one, use issue.create_discussion_note. A line such as /close runs as a
      command and needs allow_quick_actions.
    example: {project_id: my-group/my-project, issue_iid: 12, body: "Fixed in !7."}
    related: [issue.notes, issue.create_discussion_note, issue.update_note]
  - actions: [issue.create_discussion_note]
    usage: discussion_id is the thread's 40-character id from issue.discussions, not a comment's number.
    example: {project_id: my-group/my-project, issue_iid: 12, discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d,
      body: Confirmed on staging.}
    related: [issue.discussions, issue.resolve_discussion]
  - actions: [issue.update_note]
    usage: body replaces the whole comment.
    example: {project_id: my-group/my-project, issue_iid: 12, note_id: 301, body: "Fixed in !8."}
    hints:
      - status: 403
        text: You may not edit this comment. System notes can never be edited.
  - actions: [issue.create_link]
    usage: >-
      Give target_project_id even within one project. link_type reads from this issue to the target; blocks and
      is_blocked_by need Premium.
    example: {project_id: my-group/my-project, issue_iid: 12, target_project_id: my-group/my-project,
      target_issue_iid: 15, link_type: relates_to}
    related: [issue.links, issue.delete_link]
    hints:
      - status: 409
        text: The two issues are linked already. To change the type, delete the link first.
  - actions: [issue.delete_link]
    usage: issue_link_id is that column of issue.links, not the other issue's id or iid.
    example: {project_id: my-group/my-project, issue_iid: 12, issue_link_id: 88}
  - actions: [issue.reorder]
    usage: move_after_id and move_before_id take another issue's global id, not its iid.
    example: {project_id: my-group/my-project, issue_iid: 12, move_after_id: 1042}
    related: [issue.list]
  - actions: [issue.create_reaction]
    usage: name is the emoji's short name, without colons.
    example: {project_id: my-group/my-project, issue_iid: 12, name: thumbsup}
    hints:
      - status: 404
        text: GitLab also answers 404 when the emoji is unknown or you have already reacted with it.
  - actions: [issue.create_board_list]
    usage: >-
      Give exactly one of label_id, milestone_id, iteration_id and assignee_id; only labels work on Free. To move an
      issue between lists, change its labels.
    example: {project_id: my-group/my-project, board_id: 3, label_id: 21}
    related: [issue.boards, label.list, issue.board_lists]
  - actions: [issue.boards]
    usage: >-
      A board holds no issues of its own: list them with issue.list and a column's label.
    example: {project_id: my-group/my-project}
    related: [issue.board_lists, issue.list]
  - actions: [issue.iterations]
    usage: To list an iteration's issues, give its id (not its iid) to issue.list as iteration_id.
    example: {group_id: my-group, state: current}
    related: [issue.list, milestone.list]
  - actions: [issue.statistics]
    usage: It takes the filters of issue.list, and is the cheap way to answer "how many".
    example: {project_id: my-group/my-project, labels: [bug]}
    related: [issue.list]
  - actions: [issue.closed_by]
    related: [issue.related_merge_requests, merge_request.closes_issues]
  - actions: [issue.related_merge_requests]
    related: [issue.closed_by, merge_request.overview]
  - actions: [label.list]
    usage: Labels inherited from parent groups are included; change those with their group_id.
    example: {project_id: my-group/my-project, search: priority}
    related: [label.create, issue.add_label, merge_request.add_label]
  - actions: [label.create]
    usage: >-
      color is #RRGGBB or a CSS color name. A name such as priority::high makes a scoped label on Premium.
    example: {project_id: my-group/my-project, name: bug, color: "#d9534f"}
    related: [label.list, issue.add_label]
    hints:
      - status: 409
        text: >-
          A label of this name exists here or in a parent group: see label.list.
  - actions: [label.update]
    usage: name picks the label and new_name renames it. An inherited label is changed through its group_id.
    example: {project_id: my-group/my-project, name: bug, new_name: "type::bug"}
  - actions: [label.delete]
    usage: The label comes off every issue and merge request. To take it off one, use its remove_label.
    example: {project_id: my-group/my-project, name: obsolete}
    related: [issue.remove_label, merge_request.remove_label]
  - actions: [label.promote]
    usage: Labels of the same name in the group's other projects are merged into it. There is no way back.
    example: {project_id: my-group/my-project, name: bug}
  - actions: [milestone.list]
    usage: A project's list leaves out its groups' milestones unless include_ancestors is set.
    example: {project_id: my-group/my-project, state: active, include_ancestors: true}
    related: [milestone.issues, milestone.merge_requests, milestone.create]
  - actions: [milestone.get, milestone.issues, milestone.merge_requests]
    usage: milestone_id is the id from milestone.list, not the iid in the page's URL.
    example: {project_id: my-group/my-project, milestone_id: 412}
  - actions: [milestone.update]
    usage: milestone_id is the id from milestone.list, not the iid in the page's URL. state_event is close or activate.
    example: {project_id: my-group/my-project, milestone_id: 412, state_event: close}
  - actions: [milestone.delete]
    usage: >-
      milestone_id is the id, not the iid. Its issues and merge requests lose their milestone; closing it keeps that
      history.
    example: {project_id: my-group/my-project, milestone_id: 412}
    related: [milestone.update]
  - actions: [milestone.promote]
    usage: Milestones of the same title in the group's other projects are merged into it. There is no way back.
    example: {project_id: my-group/my-project, milestone_id: 412}
  - actions: [epic.create]
    usage: >-
      parent_id is the parent epic's id, not its iid. A fixed date counts only with its is_fixed flag; otherwise dates
      come from the issues.
    example: {group_id: my-group, title: Self-service billing, due_date_is_fixed: true, due_date_fixed: "2030-06-30"}
    related: [epic.list, epic.add_issue]
  - actions: [epic.update]
    usage: labels replaces the set; add_labels and remove_labels keep the rest. state_event closes or reopens.
    example: {group_id: my-group, epic_iid: 4, state_event: close}
  - actions: [epic.add_issue]
    usage: issue_id is the issue's global id, not its iid. The issue leaves any epic that it was in.
    example: {group_id: my-group, epic_iid: 4, issue_id: 1042}
    related: [issue.get, epic.issues, epic.remove_issue]
  - actions: [epic.remove_issue]
    usage: epic_issue_id is that column of epic.issues, not the issue's id or iid.
    example: {group_id: my-group, epic_iid: 4, epic_issue_id: 77}
  - actions: [epic.add_child]
    usage: The parent is named by its iid, but the child by its id.
    example: {group_id: my-group, epic_iid: 4, child_epic_id: 903}
    related: [epic.list, epic.children]
  - actions: [epic.notes]
    usage: Comments and threads take the epic's id, unlike the other epic actions, which take its iid.
    example: {group_id: my-group, epic_id: 903}
  - actions: [epic.create_note]
    usage: Comments and threads take the epic's id, unlike the other epic actions, which take its iid.
    example: {group_id: my-group, epic_id: 903, body: Scope agreed.}
  - actions: [todo.list]
    usage: Only pending items are listed unless state is done.
    example: {type: MergeRequest}
    related: [user.inbox, todo.mark_done, todo.mark_all_done]
  - actions: [todo.mark_done]
    usage: todo_id is the id from todo.list, not the issue's or merge request's.
    example: {todo_id: 130}
    related: [todo.list, todo.mark_all_done]
  - actions: [todo.mark_all_done]
    related: [todo.list, todo.mark_done]
  - actions: [wiki.get]
    usage: slug is the page's path as wiki.list shows it, not its title.
    example: {project_id: my-group/my-project, slug: guides/Getting-started}
    related: [wiki.list, wiki.update, search.wiki]
  - actions: [wiki.create]
    usage: Slashes in the title make folders.
    example: {project_id: my-group/my-project, title: guides/Getting started, content: "# Getting started"}
  - actions: [wiki.update]
    usage: >-
      content replaces the whole page, so read it first. A new title changes the slug: repeat the folder in it, or the
      page may leave its folder.
    example: {project_id: my-group/my-project, slug: guides/Getting-started, content: "# Getting started"}
    related: [wiki.get, wiki.list]
  - actions: [wiki.upload_attachment]
    usage: >-
      This only stores the file: put the Markdown link from the reply into a page.
    related: [wiki.update]
  - actions: [epic.list]
    usage: >-
      Subgroups' epics are included unless include_descendant_groups is false. Give author_id or author_username, not
      both.
    example: {group_id: my-group, state: opened}
    related: [epic.get, epic.issues]
