# The policy of the actions that are written in Go. Unless an entry gives its effect, a workflow has the greatest effect
# of the actions that it uses. The roles of its parameters are tags of the handler's input.
annotate:
  # What each write amounts to, so that a deny-list refuses it before its first step.
  - actions: [merge_request.comment]
    implies:
      - {action: merge_request.create_note}
      - {param: path, action: merge_request.create_discussion}
  - actions: [merge_request.reply]
    implies:
      - {param: body, action: merge_request.create_discussion_note}
      - {param: resolve, equals: "true", action: merge_request.resolve_discussion}
  - actions: [merge_request.submit_review]
    implies:
      - {action: merge_request.create_note}
      - {param: comments.path, action: merge_request.create_discussion}
      - {param: comments.path, action: merge_request.create_draft_note}
      - {param: comments.path, action: merge_request.publish_draft_note}
      - {param: approve, equals: "true", action: merge_request.approve}
      - {param: verdict, equals: approve, action: merge_request.approve}
      - {param: verdict, equals: request_changes, action: merge_request.request_changes}
  - {actions: [merge_request.request_changes], implies: [{action: merge_request.unapprove}]}
  - actions: [merge_request.publish_draft_notes]
    implies: [{param: reviewer_state, equals: requested_changes, action: merge_request.request_changes}]
  # Both ask for the merge ref only where writes are allowed.
  - {actions: [merge_request.overview, merge_request.readiness], effect: read}
  # A wrapper may make only the further writes that its action implies.
  - {actions: [issue.close], implies: [{param: comment, action: issue.create_note}]}
  - {actions: [commit.cherry_pick, commit.revert], implies: [{param: start_branch, action: branch.create}]}

  - {actions: [graphql.query], reach: raw}
  - {actions: [project.workspace, journal.list], reach: none}
  # Each inverse is judged when it is planned, and needs consent if it deletes.
  - {actions: [journal.undo], effect: write}

  - actions: [server.status, server.list_servers, server.toggle_server, server.restart_servers, server.notify,
      server.check_update]
    on_server: true
  - {actions: [server.toggle_server, server.restart_servers], effect: write}
