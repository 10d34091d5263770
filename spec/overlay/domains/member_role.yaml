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

actions:
  - id: member_role.update
    summary: Change a custom role's name, description or permissions.
    usage: permissions replaces all that the role has. Its base role cannot change.
    aliases: [edit a custom role, add a permission to a custom role]
    tier: ultimate
    mutation: memberRoleUpdate
    select: memberRole { id name description enabledPermissions { value } }
    lift: [value]
    params:
      member_role_id: {wire: id, gid: MemberRole, help: From member_role.list or member_role.instance_roles.}
      name: {help: What to call the role from now on.}
      description: {help: What the role is meant for.}
      permissions: {help: Everything that it allows beyond its base role.}

annotate:
  - {actions: [member_role.admin_roles], aliases: [custom roles for the admin area]}
  - {actions: [member_role.create], aliases: [create a custom role]}
  - {actions: [member_role.create_admin_role], aliases: [define limited admin area permissions]}
  - {actions: [member_role.create_instance_role], aliases: [define a system wide custom role]}
  - {actions: [member_role.delete], aliases: [delete a custom role]}
  - {actions: [member_role.delete_admin_role], aliases: [remove a custom admin area role]}
  - {actions: [member_role.delete_instance_role], aliases: [remove a system wide custom role]}
  - {actions: [member_role.instance_roles], aliases: [system wide custom roles]}
  - {actions: [member_role.list], aliases: [custom roles]}
  - {actions: [member_role.update], related: [member_role.list, member_role.instance_roles]}

domain_glossary:
  member_role:
    member_role_id: The id in the matching list of roles.
    base_access_level: 'Role that it adds to: 10 guest, 15 planner, 20 reporter, 30 developer, 40 maintainer.'
    admin_security_attributes: Grants editing security categories and their attributes.
    update_sec_ai_workflow_settings: Grants switching Duo's security flows on and off.
    admin_ai_catalog_item_consumer: Grants turning catalog agents and flows on in a project.
    admin_merge_request: Grants approving merge requests.
    admin_vulnerability: Grants changing a vulnerability's status and severity.
    read_admin_*: Grants viewing {} in the Admin area.
    name: Shown in the role picker.
    description: Tells owners whom the role is meant for.
    read_crm_contact: Grants viewing customer relations contacts.
