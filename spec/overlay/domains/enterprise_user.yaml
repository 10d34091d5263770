domains:
  enterprise_user:
    summary: >-
      The accounts that a group owns: enterprise and provisioned users.
    tier: premium
    mounts:
      G/enterprise_users: ""
    names:
      GET G/provisioned_users: provisioned
    summaries:
      provisioned: List the users that a group provisioned.
      disable_two_factor: Turn off two-factor authentication for an enterprise user.
      delete: Delete the account of a group's enterprise user for good.
      get: Get the profile of a group's enterprise user.
      update: Change an enterprise user's name or email.
