# Views for replies that several domains share, where the document names no schema or the wrong one.
annotate:
  - {routes: ["GET /**/discussions/{}/notes"], view: note}
  - {actions: ["*.label_events", "*.get_label_event"], view: label_event}
  - {actions: ["*.milestone_events", "*.get_milestone_event"], view: milestone_event}
  - {actions: ["*.state_events", "*.get_state_event"], view: state_event}
  - {actions: ["*.boards"], view: board}
  - {actions: ["*.board_lists"], view: board_list}
  - actions: [access.tokens, "*.personal_tokens", access.impersonation_tokens, access.service_account_tokens,
      group.resource_tokens]
    view: access_token
  - {actions: ["access.*deploy_keys", "*.ssh_keys"], view: key}
  - {actions: ["*.hook_events"], view: hook_event}
  - {actions: [group.transfer, group.restore], view: group}
  - {actions: ["*.get_board", "*.create_board", "*.update_board"], view: board}
  - {actions: [repository.licenses], view: license}
  - {actions: [pipeline.test_report], view: test_report}
