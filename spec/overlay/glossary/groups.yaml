# Help for groups, namespaces and members.
glossary:
  access_level: '10 guest, 15 planner, 20 reporter, 25 security manager, 30 developer, 40 maintainer, 50 owner.'
  lock_*: Stops groups and projects below from overriding "{}".
  duo_*_availability: Whether Duo {} may be used here and below.
  duo_availability: The default_ values can be overridden below; the others cannot.
  duo_features_enabled: false turns Duo off here and, by default, below.
  duo_template_project_id: Project whose Duo review instructions apply to all.
  duo_namespace_access_rules: Reserves Duo features for members of certain groups.
  duo_namespace_access_rules.features: What those members may use, e.g. duo_agent_platform.
  duo_namespace_access_rules.through_namespace: The group whose members get access.
  duo_namespace_access_rules.through_namespace.id: Numeric ID from group.get.
  duo_namespace_access_rules.through_namespace.name: Optional; id picks the group.
  duo_namespace_access_rules.through_namespace.full_path: Optional; id picks the group.
  foundational_agents_statuses: Turns GitLab's built-in agents on or off one by one.
  foundational_agents_statuses.reference: Identifier of a built-in agent.
  foundational_agents_statuses.enabled: Overrides the default for this agent.
  foundational_agents_default_enabled: Applies to built-in agents that have no status of their own.
  tool_approval_for_session_availability: Whether users may approve an agent's tool once for a whole session.
  model_prompt_cache_enabled: Lets AI providers cache prompts for speed.
  auto_ban_user_on_excessive_projects_download: Bans, not just reports, those who pass the download limit.
  built_in_project_templates_enabled: false leaves only custom templates for new projects.
  default_branch_protection: 'Deprecated: use default_branch_protection_defaults.'
  default_branch_protection_defaults: Protection that new projects give their default branch.
  default_branch_protection_defaults.allow_force_push: Lets those who may push rewrite history.
  default_branch_protection_defaults.allowed_to_merge: 'E.g. [{"access_level": 40}]; 30 is developers, 40 maintainers.'
  default_branch_protection_defaults.allowed_to_push: 'E.g. [{"access_level": 40}]; 30 is developers, 40 maintainers.'
  default_branch_protection_defaults.code_owner_approval_required: Changes to files in CODEOWNERS need their owners' approval.
  default_branch_protection_defaults.developer_can_initial_push: Developers may make the first push to an empty repository.
  enabled_git_access_protocol: Restricts cloning and pushing to SSH or HTTP.
  file_template_project_id: Project that supplies custom license, CI and other file templates.
  math_rendering_limits_enabled: Caps how much math a Markdown page renders.
  require_two_factor_authentication: Locks out those without 2FA once the grace period ends.
  two_factor_grace_period: Hours that users have to set up 2FA.
  resource_access_token_notify_inherited: Inherited members are warned of expiring tokens too.
  service_access_tokens_expiration_enforced: Service account tokens must have an expiry date.
  shared_runners_minutes_limit: Monthly compute minutes; 0 is unlimited. Administrators only.
  extra_shared_runners_minutes_limit: Compute minutes beyond the monthly quota. Administrators only.
  show_seat_info: Adds whether each member takes a paid seat.
  with_saml_identity: Only members who have linked SAML sign-in.
  revoked: true for revoked tokens only, false for the rest.
