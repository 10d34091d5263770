domains:
  user:
    summary: >-
      Users: who am I, what waits for me, find by name, profiles, status, activity, SSH and GPG keys, emails,
      notification settings, following; for administrators, create, block and delete accounts.
    mounts:
      /users: ""
      /user: ""
    names:
      GET /user: current
      GET /user_counts: counts
      GET /user/status: status
      GET /users/{}/status: status
      PUT /user/status: set_status
      PATCH /user/status: update_status
      GET /events: events
      GET /users/{}/events: events
      GET /avatar: avatar
      GET /user/keys: ssh_keys
      GET /users/{}/keys: ssh_keys
      GET /user/keys/{}: get_ssh_key
      GET /users/{}/keys/{}: get_ssh_key
      POST /user/keys: add_ssh_key
      DELETE /user/keys/{}: delete_ssh_key
      POST /users/{}/keys: add_user_ssh_key
      DELETE /users/{}/keys/{}: delete_user_ssh_key
      GET /user/gpg_keys: gpg_keys
      GET /users/{}/gpg_keys: gpg_keys
      GET /user/gpg_keys/{}: get_gpg_key
      GET /users/{}/gpg_keys/{}: get_gpg_key
      POST /user/gpg_keys: add_gpg_key
      DELETE /user/gpg_keys/{}: delete_gpg_key
      POST /user/gpg_keys/{}/revoke: revoke_gpg_key
      POST /users/{}/gpg_keys: add_user_gpg_key
      DELETE /users/{}/gpg_keys/{}: delete_user_gpg_key
      POST /users/{}/gpg_keys/{}/revoke: revoke_user_gpg_key
      GET /user/emails: emails
      GET /users/{}/emails: emails
      POST /user/emails: add_email
      DELETE /user/emails/{}: delete_email
      POST /users/{}/emails: add_user_email
      DELETE /users/{}/emails/{}: delete_user_email
      GET /user/support_pin: support_pin
      GET /users/{}/support_pin: support_pin
      GET /keys: find_ssh_key
      GET /keys/{}: ssh_key_owner
      PUT /users/{}/custom_attributes/{}: set_custom_attribute
      GET PG/notification_settings: notifications
      GET /notification_settings: notifications
      PUT PG/notification_settings: update_notifications
      PUT /notification_settings: update_global_notifications
      DELETE /user/push_subscriptions: delete_push_subscription
    nouns:
      email: email address of your account
    summaries:
      current: Get the signed-in user.
      counts: Count your assigned issues, merge requests, reviews and to-do items.
      status: Get your status or another user's.
      set_status: Replace your status.
      update_status: Change part of your status.
      activities: List when each user was last active, as an administrator.
      events: List your recent activity or another user's.
      avatar: Get the avatar URL for an email address.
      update_avatar: Upload your avatar.
      ssh_keys: List your SSH keys or another user's.
      gpg_keys: List your GPG keys or another user's.
      emails: List your email addresses or another user's.
      add_ssh_key: Add an SSH key to your account.
      add_gpg_key: Add a GPG key to your account.
      add_email: Add an email address to your account.
      add_user_ssh_key: Add an SSH key to another user.
      add_user_gpg_key: Add a GPG key to another user.
      add_user_email: Add an email address to another user.
      delete_user_ssh_key: Delete another user's SSH key.
      delete_user_gpg_key: Delete another user's GPG key.
      revoke_user_gpg_key: Revoke another user's GPG key.
      delete_user_email: Delete another user's email address.
      find_ssh_key: Find an SSH key and its owner by fingerprint.
      ssh_key_owner: Get an SSH key and its owner by id.
      following: List the users that a user follows.
      disable_two_factor: Turn off a user's two-factor authentication.
      notifications: Get your notification settings for a project, a group or everywhere.
      update_notifications: Change your notification settings for a project or group.
      update_global_notifications: Change your global notification settings.
      preferences: Get your preferences.
      update_preferences: Change your preferences.
      list: List users, or find one by username, name or email.
      get: Get a user's profile by id.
      update: Change a user's account, as an administrator.
      create: Create a user account, as an administrator.
      approve: Approve a user's pending sign-up.
      reject: Reject a user's pending sign-up, deleting the account.
      activate: Reactivate a deactivated user.
      deactivate: Deactivate a dormant user, who can return by signing in.
      block: Block a user from signing in.
      ban: Ban a user, blocking them and hiding what they wrote.
      associations_count: Count a user's groups, projects, issues and merge requests.
      contributed_projects: List the projects that a user has contributed to.
      starred_projects: List the projects that a user has starred.
      projects: List the projects in a user's personal namespace.
      memberships: List the projects and groups that a user belongs to, as an administrator.
      delete_gpg_key: Delete one of your GPG keys.
      delete_ssh_key: Delete one of your SSH keys.
      revoke_gpg_key: Revoke one of your GPG keys, so that its commits become unverified.
      get_gpg_key: Get one GPG key, yours or another user's.
      get_ssh_key: Get one SSH key, yours or another user's.
      delete_identity: Unlink a user from an external sign-in provider.
      create_push_subscription: Register one of your devices for push notifications.
      delete_push_subscription: Stop push notifications to one of your devices.
      create_support_pin: Create a PIN that proves your identity to GitLab Support.
      delete: Delete a user's account, as an administrator.
      follow: Follow a user's activity.
      unfollow: Stop following a user.
      unban: Lift the ban on a user.
      unblock: Let a blocked user sign in again.
      get_custom_attribute: Get a user's custom attribute by its key, as an administrator.
      revoke_support_pin: Revoke a user's support PIN before it expires.
      set_custom_attribute: Store a custom attribute on a user, as an administrator.
