domains:
  group:
    summary: >-
      Groups, subgroups and namespaces: settings, projects, members, labels, milestones, webhooks, sharing,
      organizations; on paid tiers SSH certificates, credentials and analytics.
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

actions:
  - {id: group.members, preset: member.list, summary: List the direct members of a group., scopes: [group]}
  - {id: group.labels, preset: label.list, summary: List the labels of a group., scopes: [group]}
  - {id: group.milestones, preset: milestone.list, summary: List the milestones of a group., scopes: [group]}
