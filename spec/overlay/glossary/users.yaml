# Help for users, their events and notifications, and search.
glossary:
  can_create_group: Whether they may create top-level groups.
  projects_limit: Cap on personal projects; 0 allows none.
  hard_delete: Also deletes all they wrote and groups only they own, instead of crediting the ghost user.
  two_factor: enabled or disabled.
  blocked: true for blocked users only; false does not filter.
  extern_uid: The user's ID at the sign-in provider.
  target_type: Only events about this kind of object.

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
  search:
    search: Words to find. Quote a phrase to match it exactly.
    scope: Kind of thing to find. Beyond one project, blobs, commits, notes and wiki_blobs need advanced search.
    ref: Branch or tag to search, with project_id. Omit for the default branch.
    state: For issues and merge requests; open ones are "opened".
    confidential: true for confidential issues only, false for the rest.
    fields: '["title"] searches titles only. Needs advanced search.'
    type: Only work items of these kinds, e.g. task or epic.
    include_archived: Archived projects are otherwise skipped.
    exclude_forks: Skips forks. Needs exact code search.
    regex: Reads search as a regular expression. Needs exact code search.
    num_context_lines: Lines shown around a code match. Not for basic search.
    q: Describe what the code does, in plain words.
    directory_path: Only under this folder, e.g. app/models/; no leading slash.
    knn: Candidates to consider; more is slower but misses less.
    limit: Most results to return.
    glql_yaml: A GLQL block's YAML, with its query and fields.
    after: The endCursor of the last reply.

annotate:
  - actions: [search.code]
    params:
      search: {help: 'Text to find; narrow it with filename:, path: or extension:.'}
  - actions: [user.list, enterprise_user.list, enterprise_user.provisioned, identity.saml_users]
    params:
      search: {help: 'Part of a name or username, or a whole email address.'}
      username: {help: 'Exact match, without @.'}
      active: {help: true for active users only; false does not filter.}
  - actions: [user.list]
    params:
      external: {help: true for external users only; false does not filter.}
      public_email: {help: Exact match on the address shown on the profile.}
  - actions: [user.avatar]
    params:
      email: {help: The address shown on their profile.}
  - actions: [user.add_gpg_key, user.add_user_gpg_key]
    params:
      key: {help: The ASCII-armored public key block.}
  - actions: [user.projects, user.starred_projects, user.contributed_projects, user.status, user.events, user.ssh_keys,
      access.user_deploy_keys]
    params:
      user_id: {help: Username or numeric ID.}
  - actions: [user.events, project.events]
    params:
      action: {help: 'Only this kind of activity, e.g. pushed or commented.'}
      after: {help: YYYY-MM-DD; that day itself is left out.}
      before: {help: YYYY-MM-DD; that day itself is left out.}
  - actions: ["*_custom_attribute"]
    params:
      key: {help: Any name you choose. Only administrators see attributes.}
      value: {help: Text that replaces the key's present value.}
