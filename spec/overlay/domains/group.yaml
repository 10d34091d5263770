domains:
  group:
    summary: >-
      Groups, subgroups and namespaces: settings, projects, members, labels, milestones, webhooks, sharing, transfer,
      organizations; on paid tiers SSH certificates, credentials, security settings and analytics. A group's variables
      are under ci, its badges and push rules under project.
    mounts:
      /groups: ""
      /namespaces: namespaces
      /organizations: organizations
      G/manage: managed
      /analytics/group_activity: recent
    apart:
      - G
      - G/hooks/**
      - G/archive|unarchive|restore|transfer|transfer_locations|share|avatar|security_settings|invited_groups/**
    names:
      GET G/projects: projects
      GET G/projects/shared: shared_projects
      GET G/groups/shared: shared_groups
      POST G/projects/{}: transfer_project
      DELETE G/share/{}: unshare
      DELETE G/shared_projects/{}: unshare_project
      POST G/hooks/{}/test/{}: test_hook
      POST G/hooks/{}/events/{}/resend: resend_hook_event
      GET /namespaces/{}/gitlab_subscription: subscription
      GET G/manage/personal_access_tokens: personal_tokens
      DELETE G/manage/personal_access_tokens/{}: revoke_personal_token
      POST G/manage/personal_access_tokens/{}/rotate: rotate_personal_token
      GET G/manage/resource_access_tokens: resource_tokens
      DELETE G/manage/resource_access_tokens/{}: revoke_resource_token
      POST G/manage/resource_access_tokens/{}/rotate: rotate_resource_token
      GET G/manage/ssh_keys: ssh_keys
      DELETE G/manage/ssh_keys/{}: delete_ssh_key
      GET /namespaces/storage/limit_exclusions: storage_exclusions
      POST /namespaces/{}/storage/limit_exclusion: create_storage_exclusion
      DELETE /namespaces/{}/storage/limit_exclusion: delete_storage_exclusion
    nouns:
      hook_header: custom header of a group's webhook
      hook_variable: URL variable of a group's webhook
    summaries:
      namespace_exists: Check whether a namespace path is taken.
      get_namespace: Get a user's or group's namespace, with its plan.
      subscription: Get the subscription of a namespace.
      share: Give another group access to a group.
      unshare: Take away another group's access to a group.
      unshare_project: Take away a group's access to a project that was shared with it.
      transfer: Move a group under another, or to the top level.
      transfer_project: Move a project into a group, as an administrator.
      transfer_to_organization: Move a group to another organization.
      restore: Restore a group that is marked for deletion.
      personal_tokens: List the personal access tokens of a group's enterprise users.
      resource_tokens: List the project and group access tokens under a group.
      ssh_keys: List the SSH keys of a group's enterprise users.
      recent_issues_count: Count the issues that a group created recently.
      recent_merge_requests_count: Count the merge requests that a group created recently.
      recent_new_members_count: Count the members that a group gained recently.
      test_hook: Send a test event to a group's webhook.
      create: Create a group or subgroup.
      update: Change a group's name, path or settings.
      delete: Delete a group with its subgroups and projects.
      list: List your groups, or all that you can see.
      subgroups: List the direct subgroups of a group.
      descendant_groups: List a group's subgroups at every depth.
      invited_groups: List the groups that were given access to a group.
      shared_groups: List the groups that a group was given access to.
      shared_projects: List the projects that a group was given access to.
      transfer_locations: List the groups that a group can be moved under.
      hook_events: List the recent deliveries of a group's webhook.
      resend_hook_event: Send a delivery of a group's webhook again.
      create_ssh_certificate: Add an SSH certificate authority to a group.
      delete_ssh_key: Delete the SSH key of a group's enterprise user.
      revoke_personal_token: Revoke the personal access token of a group's enterprise user.
      rotate_personal_token: Rotate the personal access token of a group's enterprise user.
      revoke_resource_token: Revoke a project or group access token under a group.
      rotate_resource_token: Rotate a project or group access token under a group.
      create_storage_exclusion: Exempt a namespace from its storage limit.
      delete_storage_exclusion: End a namespace's exemption from its storage limit.
      storage_exclusions: List the namespaces that are exempt from storage limits.
      namespaces: List your personal and group namespaces.
      update_namespace: Change a namespace's quotas or subscription, as an administrator.
      get: Get a group's path, visibility and settings.
      archive: Archive a group, making it read-only.
      unarchive: Make an archived group writable again.
      update_security_settings: Turn secret push protection on or off for a group's projects.
      create_organization: Create an organization, which holds top-level groups.
      delete_organization: Delete an organization, the level above top-level groups.

actions:
  - {id: group.members, preset: member.list, summary: List the direct members of a group., scopes: [group]}

  - {id: group.labels, preset: label.list, summary: List the labels of a group., scopes: [group]}

  - {id: group.milestones, preset: milestone.list, summary: List the milestones of a group., scopes: [group]}

  - id: group.custom_emoji
    summary: List a group's custom emoji.
    aliases: [our own emoji, custom reactions of a group]
    field: group.customEmoji
    scopes: [group]
    select: name url createdAt
    params:
      include_ancestor_groups: {help: Add the emoji of the groups above it.}

  - id: group.create_custom_emoji
    summary: Add a custom emoji to a group from an image's address.
    aliases: [new custom emoji, upload an emoji]
    mutation: createCustomEmoji
    scopes: [group]
    select: customEmoji { name url }
    params:
      name: {help: "What people type between colons, in lower case."}
      url: {help: Where the image is served; GitLab keeps no copy.}

  - id: group.delete_custom_emoji
    summary: Delete a group's custom emoji by name.
    aliases: [remove a custom emoji]
    mutation: destroyCustomEmoji
    scopes: [group]
    ids: {name: custom_emoji}
    select: customEmoji { name }
    without_errors: true # asking for them fails, after the emoji is deleted
    lift: [customEmoji]
    params:
      name: {wire: id, help: "The emoji's name, without colons."}

  - id: group.compliance_frameworks
    summary: List the compliance frameworks that a top-level group defines.
    aliases: [compliance labels of a group, is there a sox framework]
    tier: premium
    field: group.complianceFrameworks
    scopes: [group]
    select: id name description color default
    params:
      search: {help: Words to find in the framework's name.}

  - id: group.create_compliance_framework
    summary: Define a compliance framework in a top-level group.
    aliases: [new compliance label]
    tier: premium
    mutation: createComplianceFramework
    scopes: [group]
    select: framework { id name description color default }
    params:
      name: {wire: params.name, required: true, help: "What it is called, such as SOX."}
      description: {wire: params.description, required: true, help: &demands What it demands of a project.}
      color: {wire: params.color, required: true, help: &color "The badge's hex code, such as #1aaa55."}
      default: &default {wire: params.default, help: Give it to every new project.}

  - id: group.update_compliance_framework
    summary: Change a compliance framework's name, description, color or default.
    aliases: [rename a compliance framework, make a framework the default]
    tier: premium
    mutation: updateComplianceFramework
    scopes: [group]
    ids: {framework: own_framework}
    defaults: {params: {}}
    select: complianceFramework { id name description color default }
    params:
      framework: &framework {wire: id, help: "Its name or id, from group.compliance_frameworks."}
      name: {wire: params.name, help: What to call the framework from now on.}
      description: {wire: params.description, help: *demands}
      color: {wire: params.color, help: *color}
      default: *default

  - id: group.delete_compliance_framework
    summary: Delete a compliance framework, even one that labels projects.
    aliases: [remove a compliance label from a group]
    tier: premium
    mutation: destroyComplianceFramework
    scopes: [group]
    ids: {framework: own_framework}
    params: {framework: *framework}

annotate:
  - actions: [group.create, group.create_organization]
    params:
      path: {help: 'Last part of the URL, without the parent.'}
  - actions: ["group.*custom_emoji"]
    related: [group.custom_emoji, group.create_custom_emoji, group.delete_custom_emoji]
    view: custom_emoji
    read_back: group.custom_emoji
  - {actions: [group.resource_tokens, group.personal_tokens, group.ssh_keys], aliases: [credentials inventory]}
  - {actions: [group.resource_tokens], aliases: [tokens that expire soon across a group]}
  - actions: [group.archive]
    usage: Everything in the group becomes read-only, subgroups and projects included, until group.unarchive. That does not bring back the fork links and Pages deployments that this removes.
    aliases: [make a group read only]
  - actions: [group.avatar]
    aliases: [download a group's logo]
    related: [group.get, group.update]
  - actions: [group.create]
    usage: >-
      parent_id makes a subgroup, which cannot be more visible than its parent. path is one segment, not the full path.
    example: {name: Platform, path: platform, parent_id: 9}
    aliases: [new group, create a subgroup, create a group with members]
    everyday: true
    related: [group.list, project.create, member.add]
  - actions: [group.create_hook]
    usage: It fires for every project in the group and its subgroups. Push events are on unless push_events is false.
    example: {group_id: my-group, url: "https://example.com/hook", merge_requests_events: true}
    aliases: [add a group webhook]
    related: [group.test_hook, project.create_hook]
  - {actions: [group.create_organization], aliases: [set up an organization above top level groups]}
  - {actions: [group.create_ssh_certificate], aliases: [trust an ssh ca]}
  - {actions: [group.create_storage_exclusion], aliases: [waive a storage quota]}
  - actions: [group.delete]
    usage: Every subgroup and project goes with it.
    example: {group_id: my-group}
    aliases: [delete a group or subgroup]
    everyday: true
    related: [group.archive, group.restore, group.projects]
  - {actions: [group.delete_hook], aliases: [remove an org webhook]}
  - {actions: [group.delete_hook_header], aliases: [stop sending an http header with a group webhook]}
  - {actions: [group.delete_hook_variable], aliases: [remove a masked part of a group webhook url]}
  - {actions: [group.delete_organization], aliases: [remove an organization above top level groups]}
  - {actions: [group.delete_ssh_certificate], aliases: [stop trusting an ssh ca]}
  - {actions: [group.delete_ssh_key], aliases: [remove a managed account's ssh key]}
  - {actions: [group.delete_storage_exclusion], aliases: [enforce a storage quota again]}
  - actions: [group.descendant_groups]
    aliases: [nested groups at any depth, all subgroups recursively, group hierarchy]
  - actions: [group.get]
    aliases: [group details, group settings]
    everyday: true
    related: [group.projects, group.subgroups, member.list_inherited, group.update]
  - {actions: [group.get_hook], aliases: [url and triggers of a group webhook]}
  - {actions: [group.get_namespace], aliases: [plan and kind of a namespace]}
  - {actions: [group.hook_events], aliases: [webhook deliveries, webhook log, failed webhook calls]}
  - {actions: [group.hooks], aliases: [webhooks for every project of a group, group webhooks]}
  - {actions: [group.invited_groups], aliases: [groups a group is shared with]}
  - {actions: [group.labels], aliases: [labels defined at group level]}
  - actions: [group.list]
    usage: It lists only the groups that you belong to unless all_available is set, as it is by default for administrators and auditors.
    example: {search: platform, all_available: true}
    aliases: [groups, my groups, groups I belong to, find a group by name]
    everyday: true
    related: [group.get, group.projects, group.subgroups]
  - actions: [group.members]
    aliases: [people on a team, who is in a group]
    related: [member.list_inherited, member.add]
  - {actions: [group.milestones], aliases: [milestones defined at group level]}
  - actions: [group.namespace_exists]
    aliases: [is a name or path taken, check whether a namespace is free]
    params:
      namespace_id: {help: 'The path to test, without its parent; not an ID.'}
  - {actions: [group.namespaces], aliases: [where I can create a project]}
  - actions: [group.projects]
    usage: >-
      Projects of subgroups are left out unless include_subgroups is set; shared ones are included unless with_shared is
      false.
    example: {group_id: my-group, include_subgroups: true}
    aliases: [projects in a group, projects that belong to a group]
    everyday: true
    related: [group.subgroups, project.get, search.projects]
    params:
      include_ancestor_groups: {help: Adds the projects of the groups above.}
  - {actions: [group.recent_issues_count], aliases: [group analytics for new issues]}
  - {actions: [group.recent_merge_requests_count], aliases: [group analytics for new merge requests]}
  - {actions: [group.recent_new_members_count], aliases: [group analytics for people who joined]}
  - {actions: [group.resend_hook_event], aliases: [retry a webhook delivery]}
  - {actions: [group.restore], aliases: [cancel a pending group deletion, undo a group deletion]}
  - {actions: [group.revoke_personal_token], aliases: [invalidate a managed account's pat]}
  - actions: [group.revoke_resource_token]
    aliases: [invalidate a bot token in the credentials inventory]
    params:
      expires_at: {help: 'Not needed: revoking takes effect at once.'}
  - {actions: [group.rotate_personal_token], aliases: [renew a managed account's pat]}
  - {actions: [group.rotate_resource_token], aliases: [renew a bot token in the credentials inventory]}
  - actions: [group.share]
    usage: target_group_id is the group whose members gain access to group_id, with at most the role group_access.
    example: {group_id: my-group, target_group_id: 9, group_access: 30}
    aliases: [share a group with another group, invite a group to a group]
    related: [group.invited_groups, group.unshare]
    params:
      expires_at: {help: 'Day the invited group loses access, YYYY-MM-DD.'}
  - {actions: [group.shared_groups], aliases: [groups that invited this group]}
  - {actions: [group.shared_projects], aliases: [projects shared with a group, projects that invited this group]}
  - {actions: [group.ssh_certificates], aliases: [trusted ssh certificate authorities]}
  - {actions: [group.storage_exclusions], aliases: [waived storage quotas]}
  - actions: [group.subgroups]
    aliases: [subgroups, groups under a group]
    everyday: true
    related: [group.descendant_groups, group.projects, group.create]
  - {actions: [group.subscription], aliases: [billing plan, subscription seats]}
  - {actions: [group.test_hook], aliases: [trigger a group webhook with sample data]}
  - actions: [group.transfer]
    usage: Without target_group_id it becomes a top-level group. The URL of every project in it changes.
    example: {group_id: my-group, target_group_id: 9}
    aliases: [move a group under another group, move a subgroup, change the parent group]
    related: [group.transfer_locations]
    params:
      target_group_id: {help: The new parent. Omit to make it a top-level group.}
  - {actions: [group.transfer_locations], related: [group.transfer]}
  - actions: [group.transfer_project]
    usage: The project's URL changes. A project's Owner can do the same with project.transfer.
    aliases: [adopt a project as an admin]
    related: [project.transfer]
  - actions: [group.transfer_to_organization]
    usage: Only a top-level group can move, and everything in it goes along.
    aliases: [rehome a top level group in an organization]
  - {actions: [group.unarchive], aliases: [undo archiving, take out of the archive]}
  - actions: [group.unshare]
    usage: The invited group's members lose what access they had through it, in subgroups and projects too.
    aliases: [stop sharing a group]
    related: [group.invited_groups]
  - actions: [group.unshare_project]
    usage: The group's members lose what access they had to the project through it. The project is not deleted.
    aliases: [drop a shared project from a group's list]
    related: [group.shared_projects]
  - actions: [group.update]
    aliases: [change group settings, rename a group, change group visibility, require two factor for a group]
    everyday: true
  - {actions: [group.update_hook], aliases: [change the url or triggers of a group webhook]}
  - {actions: [group.update_hook_header], aliases: [set an http header on a group webhook]}
  - {actions: [group.update_hook_variable], aliases: [mask part of a group webhook url]}
  - {actions: [group.update_namespace], aliases: [set the compute minutes or storage quota of a namespace]}
  - actions: [group.delete]
    params:
      permanently_remove: {help: "Deletes at once a subgroup that is already marked for deletion. Give full_path too."}
      full_path: {help: "The path that it has had since it was marked, as a confirmation."}
  - {actions: [group.compliance_frameworks], related: [project.set_compliance_frameworks, group.create_compliance_framework]}
  - {actions: ["group.*_compliance_framework"], related: [group.compliance_frameworks], read_back: group.compliance_frameworks}

views:
  custom_emoji:
    columns: [name, url, created_at]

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
