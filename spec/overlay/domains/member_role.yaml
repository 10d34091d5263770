domains:
  member_role:
    summary: >-
      Custom roles of a group or the instance, and custom administrator roles.
    tier: ultimate
    mounts:
      G/member_roles: ""
      /member_roles: instance_roles
      /admin_member_roles: admin_roles
