domains:
  access:
    summary: >-
      Credentials: personal, project and group access tokens, deploy keys and tokens, service accounts, impersonation
      tokens and OAuth applications.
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

actions:
  - id: access.identify_token
    route: POST /admin/token
    summary: Find out what a token is and who owns it, as an administrator.
    effect: read
    params:
      token: {required: true, role: secret, help: The token's value.}
