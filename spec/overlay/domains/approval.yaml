domains:
  approval:
    summary: >-
      Merge request approval rules and settings of a project or group, and the rules of one merge request. To approve
      one, use merge_request.
    tier: premium
    mounts:
      PG/approval_rules: rules
      P/merge_requests/{}/approval_rules: merge_request_rules
      PG/merge_request_approval_setting: settings
      P/approval_settings/rules: setting_rules
    names:
      GET P/merge_requests/{}/approval_state: state
      GET P/approvals: configuration
      POST P/approvals: update_configuration
      GET P/approval_settings: rule_settings
      POST P/merge_requests/{}/approvals: set_required
