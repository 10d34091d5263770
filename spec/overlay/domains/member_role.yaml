domains:
  member_role:
    summary: >-
      Custom roles of a group or the instance, and custom administrator roles.
    tier: ultimate
    mounts:
      G/member_roles: ""
      /member_roles: instance_roles
      /admin_member_roles: admin_roles
    nouns:
      admin_role: custom administrator role
      instance_role: custom role of the instance
    summaries:
      list: List the custom roles of a group.
      create: Create a custom role in a group.
      delete: Delete a custom role from a group.
