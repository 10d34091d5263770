domains:
  access:
    summary: >-
      Credentials: personal, project and group access tokens (create, rotate, revoke, and what the token in use may do),
      deploy keys and tokens, service accounts, impersonation tokens and OAuth applications. A user's SSH keys are under
      user.
    mounts:
      PG/access_tokens: tokens
      /personal_access_tokens: personal_tokens
      PG/deploy_tokens: deploy_tokens
      P/deploy_keys: deploy_keys
      PG/service_accounts: service_accounts
      /service_accounts: instance_accounts
      /users/{}/impersonation_tokens: impersonation_tokens
      /user/applications: applications
      /applications: instance_applications
    names:
      GET /personal_access_tokens/self: current_token
      DELETE /personal_access_tokens/self: revoke_current_token
      POST /personal_access_tokens/self/rotate: rotate_current_token
      GET /personal_access_tokens/self/associations: current_token_associations
      POST PG/access_tokens/self/rotate: rotate_own_token
      DELETE PG/access_tokens/{}: revoke_token
      DELETE /personal_access_tokens/{}: revoke_personal_token
      POST /user/personal_access_tokens: create_personal_token
      POST /users/{}/personal_access_tokens: create_user_token
      DELETE /users/{}/impersonation_tokens/{}: revoke_impersonation_token
      DELETE PG/service_accounts/{}/personal_access_tokens/{}: revoke_service_account_token
      GET /deploy_tokens: all_deploy_tokens
      GET /deploy_keys: all_deploy_keys
      POST /deploy_keys: create_instance_deploy_key
      GET /users/{}/project_deploy_keys: user_deploy_keys
      GET PG/service_accounts: service_accounts
      GET /service_accounts: service_accounts
      POST /service_accounts: create_instance_service_account
      PATCH /service_accounts/{}: update_instance_service_account
      POST /applications/{}/renew-secret: renew_application_secret
    nouns:
      application: OAuth application of your account
      instance_application: OAuth application of the instance
      token: access token
      impersonation_token: impersonation token of a user
      service_account_token: access token of a service account
    summaries:
      all_deploy_keys: List every deploy key of the instance.
      all_deploy_tokens: List every deploy token of the instance.
      applications: List your OAuth applications.
      create_application: Create an OAuth application of your own.
      current_token: "Get the token in use: its scopes, expiry and owner."
      current_token_associations: List the groups and projects that the token in use can reach.
      revoke_current_token: Revoke the personal access token in use.
      rotate_current_token: Rotate the personal access token in use.
      rotate_own_token: Rotate the project or group access token in use.
      create_personal_token: Create a personal access token for yourself.
      create_user_token: Create a personal access token for another user, as an administrator.
      tokens: List the access tokens of a project or group.
      create_token: Create an access token for a project or group.
      personal_tokens: List personal access tokens.
      user_deploy_keys: List the deploy keys of the projects that you share with a user.
      create_deploy_key: Add an SSH deploy key to a project.
      create_instance_deploy_key: Create a deploy key that any project of the instance may enable.
      enable_deploy_key: Give an existing deploy key access to another project.
      renew_application_secret: Replace the secret of one of the instance's OAuth applications.
      get_personal_token: Get the scopes and expiry of a personal access token.
      revoke_personal_token: Revoke a personal access token by its id.
      rotate_personal_token: Rotate a personal access token by its id.
      create_instance_service_account: Create a bot user that belongs to the whole instance.
      create_service_account_token: Create an access token that a service account signs in with.
      revoke_service_account_token: Revoke a service account's access token, which stops working at once.
      rotate_service_account_token: Replace a service account's access token with a new one.
      update_instance_service_account: Change the name, username or email of an instance's service account.

actions:
  - id: access.revoke_any_token
    route: DELETE /admin/token
    body: json # a token in the address would reach the logs
    summary: Revoke any token by its value, as an administrator.
    usage: It stops working at once. A feed or runner token is reset instead. access.identify_token says first whose it is.
    aliases: [kill a leaked token, invalidate an exposed secret by value]
    params:
      token: {required: true, help: The token itself.}
  - id: access.identify_token
    route: POST /admin/token
    summary: Find out what a token is and who owns it, as an administrator.
    params:
      token: {required: true, help: 'The secret itself, such as glpat-….'}

annotate:
  - actions: [access.create_application, access.create_instance_application, access.update_application]
    params:
      scopes: {help: 'Separated by spaces, e.g. "openid read_user".'}
      name: {help: Shown to users when they authorize it.}
  - actions: [access.create_deploy_key, access.create_instance_deploy_key, access.create_deploy_token]
    params:
      expires_at: {help: 'When it stops working (2026-01-31T09:00:00Z).'}
  - actions: ["access.*service_account", "access.*service_account_token*"]
    params:
      user_id: {help: The account's id in access.service_accounts.}
  - actions: [access.create_user_token, access.create_impersonation_token]
    usage: The token acts as that user and is shown only once. It needs an administrator.
    example: {user_id: 8, name: migration, scopes: [read_api], expires_at: "2030-01-31"}
  - actions: [access.create_application, access.create_instance_application]
    usage: >-
      The secret is shown only once. Set confidential false for a client that cannot keep one, such as a command-line
      tool.
    example: {name: Dashboard, redirect_uri: "https://example.com/callback", scopes: read_api}
  - {actions: [access.deploy_keys, access.deploy_tokens], everyday: true}
  - {actions: [access.all_deploy_keys], aliases: [audit deploy keys across the whole server]}
  - {actions: [access.all_deploy_tokens], aliases: [audit deploy tokens across the whole server]}
  - {actions: [access.applications], aliases: [oauth applications]}
  - {actions: [access.create_application], aliases: [register an oauth application, get a client id and secret]}
  - actions: [access.create_deploy_key]
    usage: key is the one-line public key. It can only read unless can_push is set.
    example: {project_id: my-group/my-project, title: Deploy server, key: ssh-ed25519 AAAA...}
    aliases: [add an ssh key to a project, give a server ssh access to a repository]
    everyday: true
    related: [access.deploy_keys, access.enable_deploy_key]
  - actions: [access.create_deploy_token]
    usage: The token is shown only once. It works for Git and the registries, not for the rest of the API.
    example: {project_id: my-group/my-project, name: registry-pull, scopes: [read_registry]}
    aliases: [create a token with registry or clone access only,
      create read only credentials for the registry or repository]
    everyday: true
    related: [access.deploy_tokens, access.create_token, access.create_deploy_key]
    params:
      scopes: {help: 'E.g. read_repository, read_registry or write_package_registry.'}
      username: {help: Login to use with the token; omit to have one made.}
  - {actions: [access.create_impersonation_token], aliases: [impersonate a user, act as another user]}
  - {actions: [access.create_instance_application], aliases: [register a system wide oauth client]}
  - {actions: [access.create_instance_deploy_key], aliases: [add a public deploy key for the whole server]}
  - {actions: [access.create_instance_service_account], aliases: [create a system wide bot user]}
  - actions: [access.create_personal_token]
    usage: >-
      GitLab allows only a few narrow scopes here. A token with api is made in the browser, or by an administrator with
      access.create_user_token.
    example: {name: kubectl, scopes: [k8s_proxy]}
    aliases: [create a personal access token, create a token for myself]
    everyday: true
    related: [access.create_token, access.create_user_token, access.personal_tokens]
  - {actions: [access.create_service_account], aliases: [create a bot user, account for automation]}
  - actions: [access.create_service_account_token]
    usage: The token is shown only once. It reaches nothing until the account is added as a member.
    example: {group_id: my-group, user_id: 71, name: deploy, scopes: [api]}
    aliases: [generate credentials for a bot user]
    related: [member.add, access.service_accounts]
  - actions: [access.create_token]
    usage: The token is shown only once. access_level is Maintainer (40) unless you give a lower one.
    example: {project_id: my-group/my-project, name: ci-reader, scopes: [read_api], access_level: 20,
      expires_at: "2030-01-31"}
    aliases: [create a project access token, create a group access token, token for a bot or script in a project]
    everyday: true
    related: [access.tokens, access.rotate_token, access.create_deploy_token]
  - {actions: [access.create_user_token], aliases: [create a token on behalf of a user]}
  - actions: [access.current_token]
    aliases: [my token's scopes, when my token expires, which token I am using, is my token valid]
    everyday: true
    related: [user.current, access.current_token_associations, access.personal_tokens]
  - {actions: [access.current_token_associations], aliases: [what the current token can reach]}
  - {actions: [access.delete_application], aliases: [remove my oauth client]}
  - {actions: [access.delete_deploy_key], aliases: [revoke a deploy key, remove an ssh key from a project]}
  - {actions: [access.delete_deploy_token], aliases: [revoke a deploy token]}
  - {actions: [access.delete_instance_application], aliases: [remove a system wide oauth client]}
  - {actions: [access.delete_service_account], aliases: [remove a bot user]}
  - {actions: [access.deploy_keys], aliases: [ssh keys with access to a repository]}
  - {actions: [access.deploy_tokens], aliases: [registry and clone credentials of a project]}
  - actions: [access.enable_deploy_key]
    aliases: [turn on an existing deploy key, reuse a deploy key in another project]
  - {actions: [access.get_application], aliases: [client id and redirect uri of my oauth app]}
  - {actions: [access.get_deploy_key], aliases: [fingerprint of a deploy key]}
  - {actions: [access.get_deploy_token], aliases: [scopes and expiry of a deploy token]}
  - {actions: [access.get_impersonation_token], aliases: [scopes and expiry of an impersonation token]}
  - {actions: [access.get_personal_token], aliases: [when a personal access token was last used]}
  - {actions: [access.get_token], aliases: [scopes and expiry of a project access token]}
  - {actions: [access.identify_token], aliases: [whose token is this]}
  - {actions: [access.impersonation_tokens], aliases: [tokens that admins made to act as a user]}
  - {actions: [access.instance_applications], aliases: [system wide oauth clients]}
  - actions: [access.personal_tokens]
    aliases: [my personal access tokens, my tokens, expiring tokens]
    everyday: true
    params:
      user_id: {help: 'Only this user''s tokens, by username or ID. Other users need an administrator.'}
  - actions: [access.renew_application_secret]
    usage: The old secret stops at once and the new one is shown only once.
    aliases: [regenerate an oauth client secret]
    related: [access.instance_applications]
  - actions: [access.revoke_current_token]
    usage: This server's own token stops at once, and every call fails until it is given another.
    aliases: [revoke my token, log out]
    related: [access.current_token]
  - {actions: [access.revoke_impersonation_token], aliases: [stop impersonating a user]}
  - actions: [access.revoke_personal_token]
    aliases: [revoke a personal access token, revoke a leaked token, delete a pat]
    everyday: true
  - {actions: [access.revoke_service_account_token], aliases: [invalidate the credentials of a bot user]}
  - {actions: [access.revoke_token], aliases: [delete a project token, revoke a project or group access token]}
  - actions: [access.rotate_current_token]
    usage: This server's own token stops at once, and every call fails until it is configured with the new one.
    example: {expires_at: "2030-01-31"}
    aliases: [rotate my token]
    related: [access.current_token, access.rotate_personal_token]
  - actions: [access.rotate_own_token]
    usage: This server's own token stops at once, and every call fails until it is configured with the new one.
    example: {project_id: my-group/my-project, expires_at: "2030-01-31"}
    aliases: [make a project access token renew itself]
    related: [access.current_token, access.rotate_token]
  - actions: [access.rotate_personal_token]
    usage: >-
      The old token stops at once and the new one is shown only once. Never repeat the call: rotating a revoked token
      can revoke its successor.
    example: {token_id: 31, expires_at: "2030-01-31"}
    aliases: [rotate a personal access token, regenerate an expiring pat]
    everyday: true
  - {actions: [access.rotate_service_account_token], aliases: [renew the credentials of a bot user]}
  - actions: [access.rotate_token]
    usage: The old token stops at once and the new one is shown only once. Without expires_at it may last just a week.
    example: {project_id: my-group/my-project, token_id: 31, expires_at: "2030-01-31"}
    aliases: [replace a token with a new one, rotate a project or group access token]
  - {actions: [access.service_account_tokens], aliases: [credentials of a bot user]}
  - {actions: [access.service_accounts], aliases: [bot users]}
  - actions: [access.tokens]
    aliases: [project access tokens, group access tokens]
    everyday: true
  - {actions: [access.update_application], aliases: [change the name or scopes of my oauth client]}
  - {actions: [access.update_deploy_key], aliases: [give a deploy key write access, rename a deploy key]}
  - {actions: [access.update_instance_service_account], aliases: [rename a system wide bot user]}
  - {actions: [access.update_service_account], aliases: [rename a bot user]}
  - {actions: [access.user_deploy_keys], aliases: [deploy keys in projects I have in common with someone]}
  - actions: [access.create_personal_token]
    params:
      scopes: {enum: [k8s_proxy, self_rotate], help: "GitLab allows no other here. Not with granular_scopes."}
  - actions: [access.create_token]
    params:
      expires_at: {help: "Day it stops working, at most a year ahead. Needed unless the instance allows tokens without one."}

domain_glossary:
  access:
    name: Label to recognize it by.
    title: Label for the key.
    token_id: The id in the matching list of tokens, not the token itself.
    impersonation_token_id: From access.impersonation_tokens.
    application_id: The numeric id in the list, not the OAuth client ID.
    key_id: The id in the list of deploy keys.
    key: The public key as one line, e.g. ssh-ed25519 AAAA.
    can_push: Without it the key can only clone and fetch.
    public: Only keys that any project may enable.
    scopes: What it may do, e.g. read_api, api or write_repository.
    granular_scopes: Fine-grained permissions, instead of scopes.
    granular_scopes.access: Which projects or groups the permissions reach.
    granular_scopes.permissions: Names such as read_job.
    granular_scopes.project_ids: Numeric IDs, for access selected_memberships.
    granular_scopes.group_ids: Numeric IDs, for access selected_memberships.
    redirect_uri: Callback URL; it must match the client's exactly.
    confidential: false for apps that cannot keep a secret, such as mobile ones.
    state: inactive tokens are expired or revoked.
    active: true leaves out expired and revoked tokens.
    description: A reminder of what will use the credential.
    username: The bot's handle; omit to have one generated.
    email: Where the bot's mail goes; omit for a generated no-reply address.
