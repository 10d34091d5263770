domains:
  enterprise_user:
    summary: >-
      The accounts that a group owns: enterprise and provisioned users.
    tier: premium
    mounts:
      G/enterprise_users: ""
    names:
      GET G/provisioned_users: provisioned
