# Where GitLab runs quick actions, and what each one amounts to. A command that is missing here is refused under a
# restriction. Of actions with the same name, only the one in the domain of the commented object counts. The GraphQL
# actions under `own` count only in the text of their own domain, and only where the deny-list names them.
annotate:
  - routes: ["POST|PUT /**/notes", "PUT /**/notes/{}", "POST /**/discussions"]
    params:
      body: {role: quick_actions}
  - routes: ["POST|PUT /**/draft_notes/**", "POST P/repository/commits/{}/comments"]
    params:
      note: {role: quick_actions}
  - routes: ["POST PG/issues|merge_requests|epics", "PUT PG/issues|merge_requests|epics/{}"]
    params:
      description: {role: quick_actions}
  - actions: [work_item.create]
    params:
      description: {role: quick_actions}
  - actions: [work_item.update]
    params:
      description: {role: quick_actions}
  - actions: [work_item.create_note]
    params:
      body: {role: quick_actions}
  # A note that is edited to nothing but quick actions is deleted.
  - actions: [issue.update_note, issue.update_discussion_note]
    implies: [{param: body, only_commands: true, action: issue.delete_note, effect: destructive}]
  - actions: [merge_request.update_note, merge_request.update_discussion_note]
    implies: [{param: body, only_commands: true, action: merge_request.delete_note, effect: destructive}]
  - actions: [epic.update_note, epic.update_discussion_note]
    implies: [{param: body, only_commands: true, action: epic.delete_note, effect: destructive}]
  - actions: [commit.update_discussion_note]
    implies: [{param: body, only_commands: true, action: commit.delete_discussion_note, effect: destructive}]

quick_actions:
  - commands: [close]
    actions: [issue.close, merge_request.close, issue.update, merge_request.update, epic.update]
    own: &update [work_item.update]
  - commands: [reopen, open]
    actions: [issue.reopen, merge_request.reopen, issue.update, merge_request.update, epic.update]
    own: *update
  - commands: [label, labels]
    own: *update
    actions: [issue.add_label, merge_request.add_label, issue.update, merge_request.update, epic.update]
  - commands: [unlabel, remove_label]
    own: *update
    actions: [issue.remove_label, merge_request.remove_label, issue.update, merge_request.update, epic.update]
  - commands: [relabel]
    actions: &relabel [issue.add_label, issue.remove_label, merge_request.add_label, merge_request.remove_label,
      issue.update, merge_request.update, epic.update]
    own: *update
  - {commands: [board_move], actions: *relabel, own: [issue.move_on_board, work_item.update]}
  - {commands: [copy_metadata], actions: [issue.add_label, merge_request.add_label], own: *update, leaves: true}
  - {commands: [assign, unassign, reassign], actions: [issue.set_assignees, merge_request.set_assignees], own: *update}
  - commands: [title, milestone, remove_milestone, lock, unlock, confidential, due, remove_due_date, weight, clear_weight,
      health_status, clear_health_status, severity, checkin_reminder]
    actions: [issue.update, merge_request.update, epic.update]
    own: *update
  - commands: [iteration, remove_iteration]
    actions: [issue.set_iteration, issue.update, merge_request.update, epic.update]
    own: *update
  # No action of an issue sets its status. This one falls with issue.update and epic.update.
  - {commands: [status], actions: [work_item.update]}
  # A change of type drops what the new type cannot hold.
  - {commands: [type], actions: [issue.update, epic.update, work_item.convert], effect: destructive}
  - {commands: [convert_to_ticket, add_email, invite_email, publish], actions: [issue.update, epic.update], risk: outflow}
  - {commands: [promote_to_incident], actions: [issue.update, epic.update], risk: loss}
  - commands: [add_contacts, remove_contacts, remove_email,
      zoom, remove_zoom, link, page, timeline, remove_parent, remove_epic, remove_parent_epic]
    actions: [issue.update, epic.update]
    own: *update
  - commands: [estimate, estimate_time]
    actions: [issue.set_time_estimate, merge_request.set_time_estimate]
    own: &time [work_item.track_time]
  - commands: [remove_estimate, remove_time_estimate]
    actions: [issue.reset_time_estimate, merge_request.reset_time_estimate]
    own: *time
  - commands: [spend, spent, spend_time]
    actions: [issue.add_time_spent, merge_request.add_time_spent, issue.create_timelog, merge_request.create_timelog]
    own: *time
  - {commands: [remove_time_spent], actions: [issue.reset_time_spent, merge_request.reset_time_spent], own: *time}
  - {commands: [subscribe], actions: [issue.subscribe, merge_request.subscribe]}
  - {commands: [unsubscribe], actions: [issue.unsubscribe, merge_request.unsubscribe]}
  - {commands: [todo], actions: [issue.create_todo, merge_request.create_todo]}
  - {commands: [done], actions: [todo.mark_done]}
  - {commands: [react, award], actions: [issue.create_reaction, merge_request.create_reaction]}
  - {commands: [shrug, tableflip, cc, internal_note]}

  - {commands: [move], actions: [issue.move], leaves: true}
  - {commands: [clone], actions: [issue.clone], leaves: true}
  - {commands: [duplicate], actions: [issue.close, issue.create_link], leaves: true}
  - {commands: [relate], actions: [issue.create_link, epic.create_link], leaves: true}
  - {commands: [blocks, blocked_by], actions: [issue.create_link, epic.create_link, merge_request.create_block], leaves: true}
  - {commands: [unlink], actions: [issue.delete_link], leaves: true}
  - {commands: [promote, promote_to], actions: [epic.create, issue.close], leaves: true, effect: destructive}
  - commands: [epic, set_parent, parent_epic, child_epic, add_child, remove_child, remove_child_epic]
    actions: [issue.update, epic.update, epic.add_issue]
    own: *update
    leaves: true
  - {commands: [create_merge_request], actions: [merge_request.create, branch.create]}

  - {commands: [merge, ship], actions: [merge_request.merge], effect: destructive}
  - {commands: [approve], actions: [merge_request.approve]}
  - {commands: [unapprove], actions: [merge_request.unapprove]}
  - {commands: [submit_review], actions: [merge_request.approve, merge_request.publish_draft_notes]}
  - {commands: [request_changes], actions: [merge_request.request_changes, merge_request.unapprove]}
  - {commands: [rebase], actions: [merge_request.rebase]}
  - {commands: [run_pipeline], actions: [merge_request.create_pipeline]}
  - commands: [assign_reviewer, reviewer, reassign_reviewer, unassign_reviewer, remove_reviewer]
    actions: [merge_request.set_reviewers]
  - {commands: [request_review], actions: [merge_request.set_reviewers, merge_request.rerequest_review]}
  - {commands: [draft, wip, ready, target_branch], actions: [merge_request.update]}
  # This hands the request to an agent, which may do anything.
  - {commands: [q], actions: [commit.create, merge_request.create], leaves: true}
  - {commands: [tag], actions: [tag.create]}
