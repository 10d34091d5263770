# Usage notes and hints that hold in several domains.
annotate:
  - actions: [user.disable_two_factor, enterprise_user.disable_two_factor]
    usage: A password alone then signs them in, until they enroll again. Confirm who is asking first.
  - actions: [access.revoke_token, access.revoke_personal_token, access.revoke_service_account_token,
      access.revoke_impersonation_token, group.revoke_personal_token, group.revoke_resource_token]
    usage: >-
      Whatever uses the token fails at once, and it cannot be restored. Its last_used_at shows whether it is still in
      use.
  - actions: [access.rotate_service_account_token, group.rotate_personal_token, group.rotate_resource_token]
    usage: The old token stops at once and the new one is shown only once. Give expires_at, or it may last just a week.
