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
