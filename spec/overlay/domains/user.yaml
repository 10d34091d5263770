domains:
  user:
    summary: >-
      Users: who am I, what waits for me, find by name, profiles, status, activity, SSH and GPG keys, emails,
      notification settings, following; for administrators, create, block and delete accounts.
    mounts:
      /users: ""
      /user: ""
    names:
      GET /user/activities: last_activity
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
      POST /users/{}/keys: add_ssh_key_for_user
      DELETE /users/{}/keys/{}: delete_ssh_key_for_user
      GET /user/gpg_keys: gpg_keys
      GET /users/{}/gpg_keys: gpg_keys
      GET /user/gpg_keys/{}: get_gpg_key
      GET /users/{}/gpg_keys/{}: get_gpg_key
      POST /user/gpg_keys: add_gpg_key
      DELETE /user/gpg_keys/{}: delete_gpg_key
      POST /user/gpg_keys/{}/revoke: revoke_gpg_key
      POST /users/{}/gpg_keys: add_gpg_key_for_user
      DELETE /users/{}/gpg_keys/{}: delete_gpg_key_for_user
      POST /users/{}/gpg_keys/{}/revoke: revoke_gpg_key_for_user
      GET /user/emails: emails
      GET /users/{}/emails: emails
      POST /user/emails: add_email
      DELETE /user/emails/{}: delete_email
      POST /users/{}/emails: add_email_for_user
      DELETE /users/{}/emails/{}: delete_email_for_user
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
      last_activity: List when each user was last active.
      events: List your recent activity or another user's.
      avatar: Get the avatar URL for an email address.
      update_avatar: Upload your avatar.
      ssh_keys: List your SSH keys or another user's.
      gpg_keys: List your GPG keys or another user's.
      emails: List your email addresses or another user's.
      add_ssh_key: Add an SSH key to your account.
      add_gpg_key: Add a GPG key to your account.
      add_email: Add an email address to your account.
      add_ssh_key_for_user: Add an SSH key to another user.
      add_gpg_key_for_user: Add a GPG key to another user.
      add_email_for_user: Add an email address to another user.
      delete_ssh_key_for_user: Delete another user's SSH key.
      delete_gpg_key_for_user: Delete another user's GPG key.
      revoke_gpg_key_for_user: Revoke another user's GPG key.
      delete_email_for_user: Delete another user's email address.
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

actions:
  - id: user.timelogs
    summary: List the time that you logged, across all projects.
    usage: time_spent is in seconds. Only an administrator can ask for someone else; others use issue.timelogs.
    aliases: [my timesheet, hours I logged this week]
    field: timelogs
    select: >-
      id spentAt timeSpent user { username } summary
      issue { reference(full: true) } mergeRequest { reference(full: true) }
    params:
      username: {role: username, required: true, help: "Whose time: me, or for an administrator anyone."}
      start_date: {format: date, help: "The first day to include, as YYYY-MM-DD."}
      end_date: {format: date, help: "The last day to include, as YYYY-MM-DD."}

workflows:
  user.inbox:
    summary: "See what needs you: reviews, assignments, your open merge requests and to-dos."
    usage: Covers every project, whatever the workspace.
    example: {limit: 10}
    aliases: [what should I work on, what is waiting for me, my work, my dashboard, what is on my plate]
    everyday: true
    related: [todo.list, todo.mark_done, merge_request.list, issue.list]
    uses: [user.current, merge_request.list, issue.list, todo.list, project.get]

annotate:
  - actions: [user.status, user.events, user.projects, user.starred_projects, user.ssh_keys]
    params:
      user_id: {role: username}
  - routes: ["GET /users/{}"]
    params:
      user_id: {role: user, help: "Username, numeric ID or \"me\"."}
  - actions: [user.add_gpg_key, user.add_gpg_key_for_user]
    params:
      key: {help: The ASCII-armored public key block.}
  - actions: [user.revoke_gpg_key, user.revoke_gpg_key_for_user]
    usage: Commits already signed with the key become unverified. Deleting the key leaves them verified.
    related: [user.gpg_keys]
  - {actions: [user.activate], aliases: [reactivate a dormant account, reactivate a user]}
  - actions: [user.last_activity]
    usage: This is a report on all accounts. For what one person did, use user.events.
    example: {from: "2030-01-01"}
    aliases: [last active dates, inactive users]
    related: [user.events, user.list]
  - {actions: [user.add_email], aliases: [add an email address to my account]}
  - actions: [user.add_gpg_key]
    aliases: [add my signing key]
    everyday: true
  - actions: [user.add_ssh_key]
    usage: key is the one-line public key, never the private one.
    example: {title: Laptop, key: ssh-ed25519 AAAA...}
    aliases: [add my ssh key, upload a public key]
    everyday: true
    related: [user.ssh_keys, access.create_deploy_key]
  - {actions: [user.add_email_for_user], aliases: [add a secondary email on behalf of an account]}
  - {actions: [user.add_gpg_key_for_user], aliases: [upload a signing key on behalf of an account]}
  - {actions: [user.add_ssh_key_for_user], aliases: [upload a public key on behalf of an account]}
  - {actions: [user.approve], aliases: [approve a pending sign up, accept a new account]}
  - {actions: [user.associations_count], aliases: [what a user owns]}
  - actions: [user.avatar]
    aliases: [gravatar]
    params:
      email: {help: The address shown on their profile.}
  - actions: [user.ban]
    usage: Unlike user.block, this also hides their issues, merge requests and comments. user.unban undoes it.
    example: {user_id: 8}
    aliases: [ban a spammer or abusive user]
  - actions: [user.block]
    usage: Their tokens and keys stop working too; what they wrote stays. user.unblock undoes it.
    example: {user_id: 8}
    aliases: [block a user, disable an account, prevent a user from signing in]
    everyday: true
  - {actions: [user.contributed_projects], aliases: [projects I contributed to, projects that a user has committed to]}
  - actions: [user.counts]
    aliases: ["how many merge requests, issues and todos I have"]
    related: [user.inbox, todo.list]
  - actions: [user.create]
    usage: Give password, reset_password or force_random_password.
    example: {email: developer@example.com, name: Developer, username: developer, reset_password: true}
    aliases: [create an account, onboard a user, sign up a user]
    everyday: true
    related: [member.add, user.list]
  - {actions: [user.create_push_subscription], aliases: [enable mobile push notifications]}
  - {actions: [user.create_support_pin], aliases: [verify my identity to support]}
  - actions: [user.current]
    aliases: [who am I, my profile, my account, my username and id, current user, logged in or authenticated user]
    everyday: true
    related: [user.inbox, access.current_token, user.status, user.events]
  - {actions: [user.custom_attributes], aliases: [key value metadata of an account]}
  - actions: [user.deactivate]
    usage: >-
      It works only on an account that has been idle for a while (90 days by default). To keep someone out, use
      user.block.
    example: {user_id: 8}
    aliases: [make an inactive account dormant, deactivate a dormant user]
  - actions: [user.delete]
    usage: >-
      hard_delete also removes what they wrote and the groups that only they own. Blocking can be undone; this cannot.
    example: {user_id: 8}
    aliases: [delete an account]
    related: [user.block, user.associations_count]
  - {actions: [user.delete_custom_attribute], aliases: [remove key value metadata from an account]}
  - {actions: [user.delete_email], aliases: [remove my email address]}
  - {actions: [user.delete_gpg_key], aliases: [remove my signing key]}
  - {actions: [user.delete_identity], aliases: ["disconnect the ldap, saml or oauth login of an account"]}
  - {actions: [user.delete_push_subscription], aliases: [disable mobile push notifications]}
  - actions: [user.delete_ssh_key]
    aliases: [remove my ssh key]
    everyday: true
  - {actions: [user.delete_email_for_user], aliases: [remove a secondary email on behalf of an account]}
  - {actions: [user.delete_gpg_key_for_user], aliases: [remove a signing key on behalf of an account]}
  - {actions: [user.delete_ssh_key_for_user], aliases: [remove a public key on behalf of an account]}
  - {actions: [user.disable_two_factor], aliases: [reset two factor for a user]}
  - {actions: [user.emails], aliases: [my email addresses]}
  - actions: [user.events]
    usage: after and before are dates, and leave out the day itself.
    example: {after: "2030-01-01"}
    aliases: [my activity, user activity, what I did recently, what a user has been doing, my contributions,
      "what I worked on today, yesterday or this week", what a user did last week]
    everyday: true
    related: [project.events, user.inbox]
  - {actions: [user.find_ssh_key], aliases: [who owns an ssh key fingerprint]}
  - {actions: [user.follow], aliases: [follow someone]}
  - {actions: [user.followers], aliases: [my followers, who follows a user]}
  - {actions: [user.following], aliases: [people I follow]}
  - actions: [user.get]
    usage: user_id is a username or a number. To find someone by their real name, use user.list with search.
    example: {user_id: 8}
    aliases: [user profile, user details, who is a user]
    everyday: true
    related: [user.list, user.events, user.status]
  - {actions: [user.get_custom_attribute], aliases: [one metadata value of an account]}
  - {actions: [user.get_email], aliases: [is my secondary email confirmed]}
  - {actions: [user.get_gpg_key], aliases: [armored text of a signing key]}
  - {actions: [user.get_ssh_key], aliases: [when an ssh key expires]}
  - {actions: [user.gpg_keys], aliases: [my signing keys]}
  - actions: [user.list]
    usage: username is an exact match and search a partial one. Private email addresses match only for administrators.
    example: {username: developer}
    aliases: [users, find a user by username or email, all accounts, user id for a username]
    everyday: true
    related: [user.get, search.users, project.users]
    params:
      external: {help: true for external users only; false does not filter.}
      public_email: {help: Exact match on the address shown on the profile.}
  - {actions: [user.memberships], aliases: [where a user has access, groups and projects a user belongs to]}
  - {actions: [user.notifications], aliases: [my notification settings, notification level]}
  - {actions: [user.preferences], aliases: [my diff view settings]}
  - actions: [user.projects]
    usage: Projects in groups are left out. For all of your own, use project.list with membership.
    example: {user_id: 8}
    aliases: [projects owned by a user, someone's personal projects, personal projects of a user,
      stars that a user received, total stars of a user's projects]
    related: [project.list, user.contributed_projects]
  - actions: [user.reject]
    usage: It works only on an account that awaits approval, and cannot be undone.
    example: {user_id: 8}
    aliases: [refuse a pending sign up, reject a pending sign up]
    related: [user.approve]
  - {actions: [user.revoke_gpg_key], aliases: [invalidate my compromised signing key]}
  - actions: [user.revoke_support_pin]
    usage: GitLab Support stops accepting the PIN at once; the user must make a new one.
    aliases: [expire a support verification code]
  - {actions: [user.revoke_gpg_key_for_user], aliases: [invalidate a signing key on behalf of an account]}
  - actions: [user.set_status]
    usage: Whatever you leave out is cleared; user.update_status keeps it.
    example: {emoji: palm_tree, message: Away until Monday, clear_status_after: 3_days}
    aliases: [set my status, mark myself busy or away, out of office, set a vacation message, clear my status,
      tell people I am on holiday or leave, set my availability]
    everyday: true
    related: [user.update_status, user.status]
  - {actions: [user.ssh_key_owner], aliases: [whose ssh key has this id]}
  - actions: [user.ssh_keys]
    aliases: [ssh keys, my public keys]
    everyday: true
  - {actions: [user.starred_projects], aliases: [my starred projects, projects I have starred]}
  - {actions: [user.status], aliases: [my status message, is a user busy]}
  - {actions: [user.support_pin], aliases: [support verification code]}
  - {actions: [user.unban], aliases: [remove a ban, undo a ban]}
  - actions: [user.unblock]
    aliases: [reinstate a blocked account, lift a suspension, unblock a user, unlock an account,
      reinstate a blocked user, remove the block on a user, let a user sign in again]
  - {actions: [user.unfollow], aliases: [stop following someone]}
  - {actions: [user.update], aliases: [edit a user's profile, reset a user's password, make a user an admin,
      set the website or homepage url of my profile]}
  - {actions: [user.update_avatar], aliases: [change my avatar, upload my avatar]}
  - actions: [user.update_global_notifications]
    aliases: [change my default notification level, get fewer or more emails, turn email notifications on or off]
  - actions: [user.update_notifications]
    aliases: [get fewer or more emails about a project, change my notification level, mute a project or group,
      watch a project, reduce notification emails]
  - {actions: [user.update_preferences], aliases: [change my diff view preferences]}
  - {actions: [user.update_status], aliases: [change only my status emoji or message]}
  - actions: [user.list]
    params:
      "order_by|sort": {help: "Orders the list, for administrators only."}
      "created_after|created_before": {help: "A time. It filters for administrators only."}
      two_factor: {help: "enabled or disabled. It filters for administrators only."}
  - {actions: [user.timelogs], view: timelog}
  - {actions: [user.timelogs], related: [issue.timelog_total]}

domain_glossary:
  user:
    name: Full name, as displayed.
    username: Without @; also the path of their personal namespace.
    email: Must not belong to another account.
    password: At least 8 characters, unless the instance asks for more.
    reset_password: Emails a link to choose one, instead of password.
    force_random_password: Sets one that nobody knows, instead of password.
    skip_confirmation: Trusts the address without a verification email.
    skip_reconfirmation: Trusts the address without a verification email.
    admin: Grants control of the whole instance.
    auditor: Grants read access to everything.
    external: Sees internal projects only as a member, and creates none.
    provider: Sign-in provider, e.g. saml or ldapmain; goes with extern_uid.
    group_id_for_saml: Numeric ID of the group whose SAML issued extern_uid.
    note: Only administrators see it.
    bio: On the profile; up to 255 characters.
    location: Free text on the profile.
    organization: Free text on the profile.
    pronouns: Free text on the profile.
    website_url: Linked from the profile.
    discord: Numeric account ID there, not the name.
    github: Account name there, linked from the profile.
    linkedin: Account name there, linked from the profile.
    twitter: Account name there, linked from the profile.
    commit_email: A verified address for web commits, or _private for a no-reply one.
    public_email: A verified address to show on the profile.
    private_profile: Hides their activity and details from others.
    color_scheme_id: Number of the syntax highlighting theme.
    theme_id: Number of the navigation theme.
    view_diffs_file_by_file: Web diffs show one file at a time.
    show_whitespace_in_diffs: false hides whitespace-only changes in web diffs.
    pass_user_identities_to_ci_jwt: Puts linked sign-in identities in CI ID tokens.
    policy_advanced_editor: Uses the advanced editor for security policies.
    active: true for active users only; false does not filter.
    admins: true for only those with this role. Administrators only.
    auditors: true for only those with this role. Administrators only.
    humans: true leaves out bots and internal users.
    exclude_humans: true leaves only bots and internal users.
    exclude_active: true leaves only blocked, deactivated and other inactive users.
    exclude_external: true drops accounts marked external.
    exclude_internal: true drops GitLab's own bots, but not token bots.
    without_project_bots: true drops the bots behind access tokens.
    without_projects: true for only those who have no project. Administrators only.
    skip_ldap: true drops accounts that come from LDAP.
    email_id: The id in the list of emails, not the address.
    key_id: The id in the list of keys, not the fingerprint.
    key: The public key as one line, e.g. ssh-ed25519 AAAA.
    title: Label for the key, such as its machine.
    usage_type: Whether it signs in, signs commits or both.
    expires_at: When the key stops working (2026-01-31T09:00:00Z).
    fingerprint: SHA256:... or the MD5 form with colons.
    size: Width and height in pixels.
    from: Only users active since this day (YYYY-MM-DD); omit for six months.
    type: Project, or Namespace for groups.
    scope: all adds other people's events in the user's projects.
    emoji: Name such as coffee, without colons.
    message: Up to 100 characters.
    availability: busy or not_set.
    clear_status_after: Omit to keep the status until it is changed.
    level: disabled, participating, watch, global, mention or custom.
    notification_email: One of your verified addresses.
    new_*: 'At level custom: email on each new {}.'
    close_*: 'At level custom: email on each closed {}.'
    reopen_*: 'At level custom: email on each reopened {}.'
    reassign_*: 'At level custom: email on each reassigned {}.'
    "*_pipeline": 'At level custom: email on each {} pipeline.'
    new_note: 'At level custom: email on each comment.'
    success_pipeline: 'At level custom: email when a pipeline passes.'
    service_account_failed_pipeline: 'At level custom: email when a service account''s pipeline fails.'
    service_account_fixed_pipeline: 'At level custom: email when a service account''s pipeline recovers.'
    service_account_success_pipeline: 'At level custom: email when a service account''s pipeline passes.'
    approver: 'At level custom: email on merge requests that you may approve.'
    change_reviewer_merge_request: 'At level custom: email when reviewers change.'
    merge_merge_request: 'At level custom: email on each merge.'
    merge_when_pipeline_succeeds: 'At level custom: email when auto-merge is set.'
    push_to_merge_request: 'At level custom: email on pushes to a merge request.'
    issue_due: 'At level custom: email the day before an issue is due.'
    moved_project: 'At level custom: email when a project moves.'
    device_token: Hex token from Apple's push service.
    device_name: Label to tell your devices apart.
    apns_environment: Must match the app's build, or pushes are lost.
    app_version: Of the mobile app, not of GitLab.
    bundle_id: Of the mobile app, e.g. com.example.app.
    locale: Language tag, e.g. en-US.
    platform: The device's operating system.
    payload_mode: Whether pushes hold the text or only ids.
