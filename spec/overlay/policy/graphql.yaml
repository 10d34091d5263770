# What the mutations under graphql/ destroy, which other actions they amount to, and which projects they name.
annotate:
  - actions: [issue.delete_iteration, issue.delete_cadence, issue.delete_timelog, group.delete_compliance_framework,
      merge_train.remove, compliance.link_policy_project, compliance.unlink_policy_project, package.update_cleanup_policy]
    effect: destructive
  - {actions: [work_item.update_custom_field], implies: [{param: select_options, effect: destructive}]}
  - {actions: [work_item.update_lifecycle], implies: [{param: statuses, effect: destructive}]}
  - {actions: [member_role.update], implies: [{param: permissions, risk: access}]}
  - {actions: [ci.set_token_permissions], implies: [{risk: access}]}
  - {actions: [project.set_compliance_frameworks, compliance.commit_security_policy], implies: [{risk: protection}]}
  - {actions: [work_item.bulk_update], implies: [{param: confidential, equals: "false", risk: exposure}]}
  - {actions: [work_item.create, work_item.update, work_item.bulk_update], implies: [{param: iteration, action: issue.set_iteration}]}

  - {actions: [issue.set_iteration, issue.set_escalation_status], implies: [{action: issue.update}]}
  - actions: [issue.move_on_board]
    implies: [{action: issue.update}, {action: issue.add_label}, {action: issue.remove_label}, {action: issue.close},
      {action: issue.reopen}, {action: issue.reorder}]
  - actions: [work_item.set_custom_field]
    implies: [{action: work_item.update}, {action: issue.update}, {action: epic.update}]
  - actions: [work_item.bulk_update]
    implies:
      - {action: work_item.update}
      - {action: issue.update}
      - {param: state_event, equals: close, action: issue.close}
      - {param: state_event, equals: reopen, action: issue.reopen}
      - {param: add_labels, action: issue.add_label}
      - {param: remove_labels, action: issue.remove_label}
      - {param: assignee_ids, action: issue.set_assignees}
  - actions: [work_item.track_time]
    implies: [{param: time_estimate, action: issue.set_time_estimate}, {param: time_spent, action: issue.add_time_spent}]
  - {actions: [issue.create_timelog], implies: [{action: issue.add_time_spent}]}
  - {actions: [merge_request.create_timelog], implies: [{action: merge_request.add_time_spent}]}
  - {actions: [issue.add_time_spent], implies: [{action: issue.create_timelog}]}
  - {actions: [merge_request.add_time_spent], implies: [{action: merge_request.create_timelog}]}
  - {actions: [work_item.track_time], implies: [{param: time_spent, action: issue.create_timelog}]}
  - {actions: [issue.delete_timelog], implies: [{action: issue.reset_time_spent}, {action: merge_request.reset_time_spent}]}
  - {actions: [project.create_alert_incident, vulnerability.create_issue], implies: [{action: issue.create}]}
  - {actions: [vulnerability.create_issue], implies: [{action: vulnerability.create_issue_link}]}
  - {actions: [vulnerability.dismiss_many, vulnerability.dismiss_finding], implies: [{action: vulnerability.dismiss}]}
  - {actions: [merge_train.remove], implies: [{action: merge_request.cancel_auto_merge}]}
  - {actions: [project.sync_fork, compliance.commit_security_policy], implies: [{action: commit.create}]}
  - {actions: [project.set_compliance_frameworks], implies: [{action: project.update}]}
  - {actions: [ci.set_token_permissions], implies: [{action: ci.update_token_scope}]}

  - actions: [compliance.link_policy_project]
    params: {policy_project_id: {role: project}}
  - actions: [ci.set_token_permissions]
    params: {target_path: {role: namespace}}
  # It commits to the policy project, which no parameter names.
  - {actions: [compliance.commit_security_policy], reach: outside}
