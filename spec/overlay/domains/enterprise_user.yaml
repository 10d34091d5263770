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

annotate:
  - {actions: [enterprise_user.delete], aliases: [remove a managed account]}
  - {actions: [enterprise_user.disable_two_factor], aliases: [reset 2fa of a managed account]}
  - {actions: [enterprise_user.get], aliases: [profile of a managed account]}
  - {actions: [enterprise_user.list], aliases: [managed accounts]}
  - actions: [enterprise_user.provisioned]
    aliases: [accounts created by saml or scim]
    related: [enterprise_user.list, identity.scim_identities]
  - {actions: [enterprise_user.update], aliases: [change the name or email of a managed account]}

domain_glossary:
  enterprise_user:
    name: Full name, as shown on the profile.
    email: New primary address, on a domain that the group has verified.
