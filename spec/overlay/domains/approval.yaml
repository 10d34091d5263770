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
      configuration: Get a project's approval flags, such as reset on push, under their older names.
      update_configuration: Change a project's approval flags under their older names.
      rule_settings: Get a project's approval rules as its settings page shows them.
      set_required: Set how many approvals a merge request needs (deprecated by GitLab).
      rules: List the approval rules of a project or group.
      create_rule: Create an approval rule for a project or group.
      settings: Get the approval settings of a project or group, and whether each is inherited or locked.
      create_setting_rule: Create an approval rule through a project's settings page route.
      update_setting_rule: Update an approval rule through a project's settings page route.
      delete_setting_rule: Delete an approval rule through a project's settings page route.
      update_settings: Change the approval settings of a project or group.

annotate:
  - {actions: [approval.rules, approval.merge_request_rules], view: approval_rule}
  - {actions: [approval.configuration], aliases: [can authors approve their own work]}
  - actions: [approval.create_merge_request_rule]
    usage: With approval_project_rule_id, the name and approvers are copied from that rule.
    example: {project_id: my-group/my-project, merge_request_iid: 7, name: Database, approvals_required: 1,
      usernames: [reviewer]}
    aliases: [require an extra approver on a merge request]
    related: [approval.merge_request_rules, approval.state]
  - actions: [approval.create_rule]
    usage: >-
      Without users or groups, anyone who may approve counts. It applies to every branch unless protected_branch_ids
      narrows it.
    example: {project_id: my-group/my-project, name: Security, approvals_required: 1, usernames: [reviewer]}
    aliases: [make a user or group a required approver, require approvals, add required approvers,
      require a review before merging]
    related: [approval.rules, branch.protections]
  - {actions: [approval.create_setting_rule], aliases: [add approvers through the legacy settings route]}
  - {actions: [approval.delete_merge_request_rule], aliases: [waive a required approver on one merge request]}
  - {actions: [approval.delete_rule], aliases: [stop requiring approvals]}
  - {actions: [approval.delete_setting_rule], aliases: [remove approvers through the legacy settings route]}
  - {actions: [approval.get_merge_request_rule], aliases: [eligible approvers of one merge request rule]}
  - {actions: [approval.get_rule], aliases: [eligible approvers of a rule]}
  - {actions: [approval.merge_request_rules], aliases: [who must approve a merge request]}
  - {actions: [approval.rule_settings], aliases: [approvers as the legacy settings route lists them]}
  - actions: [approval.rules]
    aliases: [approval rules, who must approve, required approvers]
    everyday: true
  - {actions: [approval.set_required], aliases: [change the approval count of one merge request]}
  - {actions: [approval.settings], aliases: [which approval options are locked or inherited]}
  - actions: [approval.state]
    usage: >-
      With no rules it is empty even if someone approved: merge_request.approvals says who did.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [which approval rules are satisfied, who still needs to approve, missing approvals]
    related: [merge_request.approvals, approval.merge_request_rules]
  - {actions: [approval.update_merge_request_rule], aliases: [override the approvers of one merge request rule]}
  - actions: [approval.update_rule]
    usage: The lists of users and groups replace the current approvers, so include those who stay.
    example: {project_id: my-group/my-project, approval_rule_id: 2, approvals_required: 2, user_ids: [5, 8]}
    aliases: [edit who must approve, change the number of required approvals, change the approvers]
  - {actions: [approval.update_setting_rule], aliases: [change approvers through the legacy settings route]}
  - {actions: [approval.update_settings], aliases: [forbid authors to approve their own work]}
  - actions: [approval.update_settings, approval.update_configuration]
    aliases: [prevent self approval by the author, reset approvals on push, allow committers to approve]
  - actions: [approval.rule_settings, approval.*_setting_rule]
    usage: >-
      It repeats approval.rules and its writes: prefer those.

domain_glossary:
  approval:
    approval_rule_id: The id in the matching list of rules; a merge request's differ from its project's.
    approval_project_rule_id: Project rule to copy the name and approvers from.
    approvals_required: '0 makes approval optional.'
    name: Shown in the merge request's approvals.
    user_ids: Approvers, by username or numeric ID. Replaces the set.
    usernames: Approvers, without @.
    group_ids: Groups whose members may approve, by numeric ID. Replaces the set.
    users: 'Deprecated: use user_ids.'
    groups: 'Deprecated: use group_ids.'
    applies_to_all_protected_branches: Overrides protected_branch_ids.
    rule_type: regular names approvers; any_approver accepts anyone eligible.
    report_type: For rule_type report_approver, e.g. code_coverage.
    remove_hidden_groups: Drops approver groups that you cannot see.
    scanners: Narrows which findings make the rule apply.
    severity_levels: Narrows which findings make the rule apply.
    vulnerability_states: Narrows which findings make the rule apply.
    vulnerabilities_allowed: Findings tolerated before the rule applies.
    coverage_minimum_threshold: Percentage below which the rule applies.
    merge_requests_author_approval: true lets authors approve their own.
    merge_requests_disable_committers_approval: true bars those who added commits from approving.
    selective_code_owner_removals: A push drops only the approvals of owners whose files it changed.
    target_branch: Only rules that apply to this branch.
