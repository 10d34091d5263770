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
  - id: access.identify_token
    route: POST /admin/token
    summary: Find out what a token is and who owns it, as an administrator.
    effect: read
    params:
      token: {required: true, role: secret, help: 'The secret itself, such as glpat-….'}
