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
    nouns:
      rule: approval rule
      merge_request_rule: approval rule of one merge request
    summaries:
      state: Get which approval rules a merge request has met.
      configuration: Get a project's approval configuration.
      update_configuration: Change a project's approval configuration.
      rule_settings: Get a project's approval rules as its settings page shows them.
      set_required: Set how many approvals a merge request needs (deprecated by GitLab).
      rules: List the approval rules of a project or group.
      create_rule: Create an approval rule for a project or group.
      settings: Get the approval settings of a project or group.
      create_setting_rule: Create an approval rule through a project's settings page route.
      update_setting_rule: Update an approval rule through a project's settings page route.
      delete_setting_rule: Delete an approval rule through a project's settings page route.
      update_settings: Change the approval settings of a project or group.
