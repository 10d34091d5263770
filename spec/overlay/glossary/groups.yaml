# Help for groups, namespaces and members.
glossary:
  access_level: '10 guest, 15 planner, 20 reporter, 30 developer, 40 maintainer, 50 owner.'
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

domain_glossary:
  group:
    name: Display name; the URL comes from path.
    path: Last part of the URL, without the parent. Changing it changes every URL below.
    description: Shown under the name.
    parent_id: Parent group, by ID or path. Omit for the top level.
    default_branch: Name of the first branch in new projects.
    active: true leaves out groups that are archived or awaiting deletion.
    all_available: true lists every group you can see, false only yours.
    top_level_only: Leaves out subgroups.
    include_subgroups: Without it only the group's direct projects are listed.
    with_shared: false leaves out projects that are only shared with the group.
    with_security_reports: Only projects where a security scan left a report.
    with_projects: false leaves out the project lists; much faster.
    query: Part of a name, username or email.
    namespace_id: Full path or ID of a group or personal namespace.
    full_path_search: Makes search match parent/child paths.
    owned_only: Only those that you own.
    requested_hosted_plan: Plan name, for GitLab.com's billing.
    group_path: Full path (parent/child), not an ID.
    target_group_id: The invited group, whose members get access.
    expires_at: Day it stops working, YYYY-MM-DD.
    pat_id: The id in group.personal_tokens.
    prat_id: The id in group.resource_tokens.
    key_id: The id in group.ssh_keys.
    ssh_certificates_id: From group.ssh_certificates.
    key: Public key of the SSH certificate authority.
    title: Label for the certificate authority.
    state: inactive tokens are expired or revoked.
    reason: Recorded with the exclusion, for other administrators.
    projects_to_exclude: Numeric IDs of projects to leave unchanged.
    secret_push_protection_enabled: Rejects pushes that contain credentials, in all its projects.
    allow_personal_snippets: false keeps enterprise users' snippets inside projects.
    allowed_email_domains_list: Comma-separated; only people with such an address can be added.
    ip_restriction_ranges: Comma-separated CIDR ranges. All other addresses are locked out, yours too.
    crm_enabled: Turns on customer contacts and organizations.
    ldap_cn: LDAP group whose people become members.
    ldap_access: 'Their role: 10 guest, 20 reporter, 30 developer, 40 maintainer, 50 owner.'
    membership_lock: Its projects cannot take members of their own.
    mentions_disabled: Mentioning the group notifies nobody.
    prevent_forking_outside_group: Forks must stay under the top-level group.
    prevent_sharing_groups_outside_hierarchy: No outside group can be invited. Top-level groups only.
    share_with_group_lock: Its projects cannot invite other groups.
    project_creation_level: Lowest role that may create projects.
    subgroup_creation_level: Lowest role that may create subgroups.
    shared_runners_setting: Whether instance runners are on, and whether those below may override that.
    step_up_auth_required_oauth_provider: Provider that members must sign in to again; "" turns it off.
    wiki_access_level: 'Who may use the wiki: private is members only, enabled is all who see the group.'
    unique_project_download_limit: Repositories one user may download per interval; 0 is no limit.
    unique_project_download_limit_interval_in_seconds: Window for the download limit, up to 864000.
    unique_project_download_limit_alertlist: Numeric IDs of users to alert on a breach.
    unique_project_download_limit_allowlist: Usernames that the limit spares.
    experiment_features_enabled: Opts in to experimental and beta Duo features.
    duo_core_features_enabled: Gives members the Duo features that their plan includes.
    enabled_foundational_flows: Built-in flows to allow, e.g. code_review/v1.
    create_code_review_flow_consent: Records consent to run code reviews on the Duo Agent Platform.
    amazon_q_auto_review_enabled: Amazon Q reviews merge requests unasked.
    ai_audit_events_storage_enabled: Keeps an audit trail of what AI agents do.
    minimum_access_level_execute: 'Lowest role that may run agents: 10 guest, 20 reporter, 30 developer, 40 maintainer, 50 owner.'
    minimum_access_level_execute_async: 'Lowest role that may run flows in CI: 30 developer, 40 maintainer, 50 owner.'
    minimum_access_level_manage: 'Lowest role that may manage agents and flows: 30 developer, 40 maintainer, 50 owner.'
    minimum_access_level_enable_on_projects: 'Lowest role that may turn agents on in a project: 30 developer, 40 maintainer, 50 owner.'
    ai_settings_attributes: What Duo agents may do in this group.
    ai_settings_attributes.ai_catalog_restricted_to_group_hierarchy: Hides agents and flows published outside the group.
    ai_settings_attributes.ai_usage_data_collection_enabled: Lets GitLab collect data on how Duo is used.
    ai_settings_attributes.allow_all_unix_sockets: Opens every Unix socket to the agents' sandbox.
    ai_settings_attributes.allow_project_extension: Projects may add domains that agents can reach.
    ai_settings_attributes.include_recommended_allowed: Agents may also reach GitLab's suggested domains.
    ai_settings_attributes.duo_agent_platform_enabled: false turns off agents and flows.
    ai_settings_attributes.duo_workflow_mcp_enabled: Agents may call outside MCP servers.
    ai_settings_attributes.prompt_injection_protection_level: Whether a suspected injection is ignored, logged or stopped.
    additional_purchased_storage_size: Bought storage, in MiB.
    additional_purchased_storage_ends_on: Day the bought storage lapses, YYYY-MM-DD.
    gitlab_subscription_attributes: The billing record, as GitLab.com's customer portal keeps it.
    gitlab_subscription_attributes.plan_code: E.g. premium or ultimate.
    gitlab_subscription_attributes.seats: Seats paid for.
    gitlab_subscription_attributes.max_seats_used: Peak use, on which overage is billed.
    gitlab_subscription_attributes.auto_renew: false lets it lapse on end_date.
    gitlab_subscription_attributes.trial: true needs trial_starts_on and trial_ends_on.
    gitlab_subscription_attributes.trial_starts_on: YYYY-MM-DD.
    gitlab_subscription_attributes.trial_ends_on: YYYY-MM-DD.
    gitlab_subscription_attributes.trial_extension_type: '1 extended, 2 reactivated.'
  member:
    user_id: 'Username, numeric ID or "me".'
    member_id: The membership's id among pending members, not the user's.
    email: The address that was invited.
    expires_at: Day the membership ends, YYYY-MM-DD.
    query: Part of a name, username or email.
    search: Part of a name, username or email.
    invite_source: Label for GitLab's analytics; omit it.
    skip_subresources: Keeps their own memberships of subgroups and projects.
    unassign_issuables: Also takes them off issues and merge requests.
    state: awaiting members have no access until approved.
    target_project_id: Project to copy members from, despite the name.
    sort: Field and direction in one, e.g. name_asc.

annotate:
  - routes: ["GET /users/{}"]
    params:
      user_id: {help: 'Username, numeric ID or "me".'}
  - actions: [member.add, member.invite]
    params:
      user_id: {help: 'Username, numeric ID or "me". Separate several with commas.'}
      username: {help: Instead of user_id. Separate several with commas.}
      email: {help: Address to invite; needs no account. Separate several with commas.}
  - actions: [member.update_invitation]
    params:
      expires_at: {help: 'When the membership ends (2026-01-31T09:00:00Z).'}
  - actions: [group.revoke_resource_token]
    params:
      expires_at: {help: 'Not needed: revoking takes effect at once.'}
  - actions: [group.transfer]
    params:
      target_group_id: {help: The new parent. Omit to make it a top-level group.}
  - actions: [group.share]
    params:
      expires_at: {help: 'Day the invited group loses access, YYYY-MM-DD.'}
  - actions: [group.create, group.create_organization]
    params:
      path: {help: 'Last part of the URL, without the parent.'}
  - actions: [group.namespace_exists]
    params:
      namespace_id: {help: 'The path to test, without its parent; not an ID.'}
  - actions: [group.projects]
    params:
      include_ancestor_groups: {help: Adds the projects of the groups above.}
  - actions: [group.*_tokens, access.*tokens]
    params:
      sort: {help: 'Field and direction in one, e.g. expires_asc.'}
