domains:
  member:
    summary: >-
      Who belongs to a project or group: members and roles, invitations, access requests, billable seats.
    mounts:
      PG/members: ""
      PG/invitations: invitations
      PG/access_requests: requests
      G/billable_members: billable
    names:
      POST PG/members: add
      DELETE PG/members/{}: remove
      GET PG/members/all: list_inherited
      GET PG/members/all/{}: get_inherited
      POST PG/invitations: invite
      POST PG/access_requests: request_access
      DELETE PG/access_requests/{}: reject_request
      GET G/pending_members: pending
      POST P/import_project_members/{}: copy
      DELETE G/billable_members/{}: remove_billable
      GET G/billable_members/{}/indirect: indirect_memberships
    summaries:
      list_inherited: List the members of a project or group, inherited ones included.
      list: List the direct members of a project or group.
      get_inherited: Get a member of a project or group, even an inherited one.
      invite: Invite people to a project or group by email or user id.
      pending: List the members of a group who await approval.
      approve_all: Approve every pending member of a group.
      billable: List the members of a group who use a paid seat.
      remove_billable: Remove a user from a group and everything in it, freeing the seat.
      copy: Copy another project's members into a project.
      request_access: Ask for access to a project or group.
      requests: List the access requests of a project or group.
      approve_request: Approve an access request.
      reject_request: Deny an access request.
      create_override: Let a member's role differ from LDAP.
      delete_override: Let LDAP set a member's role again.
      update_state: Make a member active or awaiting.
      update: Change a member's role or expiry.
      approve: Approve a group member who awaits a seat.
      billable_memberships: List where a billable user is a direct member under a group.
      indirect_memberships: List where a billable user has access through an invited group.
      invitations: List the pending invitations of a project or group.
      delete_invitation: Withdraw an invitation to a project or group.
      update_invitation: Change the role or expiry of a pending invitation.
      get: Get a direct member of a project or group.

annotate:
  - actions: ["member.*"]
    params:
      user_id: {role: user}
  - actions: [member.add, member.invite]
    params:
      user_id: {help: 'Username, numeric ID or "me". Separate several with commas.'}
      username: {help: Instead of user_id. Separate several with commas.}
      email: {help: Address to invite; needs no account. Separate several with commas.}
  - actions: [member.add]
    usage: >-
      Give user_id or username. Roles: 10 Guest, 15 Planner, 20 Reporter, 25 Security Manager, 30 Developer, 40 Maintainer, 50 Owner. For an
      email address, use member.invite.
    example: {project_id: my-group/my-project, username: developer, access_level: 30}
    aliases: [add a user to a project, add a user to a group, grant someone access,
      add a member as developer or maintainer, bring someone onto a team, let a user into a project,
      add users as maintainer or developer]
    everyday: true
    related: [member.invite, member.update, user.list, member.list_inherited]
    params:
      username: {role: username}
  - actions: [member.list_inherited]
    usage: Each person appears once, with their highest role.
    example: {project_id: my-group/my-project, query: developer}
    aliases: [who has access, all members including inherited, who can see a project, effective permissions]
    everyday: true
    related: [member.list, member.get_inherited, member.add]
  - {actions: [member.approve], aliases: [grant a seat to a member held by the user cap]}
  - {actions: [member.approve_all], aliases: [grant seats to everyone held by the user cap]}
  - actions: [member.approve_request]
    aliases: [accept an access request, approve a request to join, admit someone who requested access]
  - {actions: [member.billable], aliases: [seats in use, paid users, seat usage, how many seats are used]}
  - {actions: [member.billable_memberships], aliases: [why a user takes up a seat]}
  - actions: [member.copy]
    usage: Members are copied from source_project_id into project_id.
    example: {project_id: my-group/my-project, source_project_id: 57}
    params:
      source_project_id: {help: The project whose members are copied., former_name: target_project_id}
    aliases: [add the same members as another project has, import members from another project]
    related: [member.list]
  - {actions: [member.create_override], aliases: [override the role synced from ldap]}
  - actions: [member.delete_invitation]
    aliases: [delete an unanswered invitation, cancel or revoke an invitation, uninvite]
  - {actions: [member.delete_override], aliases: [revert to the role synced from ldap]}
  - actions: [member.get]
    aliases: [role of a user, is a user a member, check someone's access level, permissions that a user has]
    everyday: true
    related: [member.get_inherited, member.list]
  - {actions: [member.get_inherited], aliases: [effective role of a user through parent groups]}
  - {actions: [member.indirect_memberships], aliases: [seats that a user holds through shared groups]}
  - {actions: [member.invitations], aliases: [invites not yet accepted, pending invitations, who was invited]}
  - actions: [member.invite]
    example: {project_id: my-group/my-project, email: developer@example.com, access_level: 30}
    aliases: [invite by email, send an invitation, invite someone to a project or group]
    everyday: true
    related: [member.invitations, member.add]
  - actions: [member.list]
    usage: >-
      People who have access through a parent or invited group are missing: member.list_inherited has them.
    example: {project_id: my-group/my-project}
    aliases: [members, who is on a project, project members and their roles, who the maintainers are, group members,
      who works on a project, usernames of those with access to a project]
    everyday: true
    related: [member.list_inherited, member.add, member.invitations]
  - actions: [member.pending]
    aliases: [members waiting for a seat]
    related: [member.approve, member.approve_all, member.requests]
  - actions: [member.reject_request]
    usage: The request is deleted; the user can ask again.
    example: {project_id: my-group/my-project, user_id: 8}
    aliases: [turn away someone who requested access, deny an access request, reject a request to join]
    related: [member.requests, member.approve_request]
  - actions: [member.remove]
    example: {project_id: my-group/my-project, user_id: 8}
    aliases: [leave as a member, remove a user from a project, remove a user from a group, revoke someone's access,
      kick a member out, leave a project or group, offboard, end or cut access to a project]
    everyday: true
    related: [member.list_inherited, member.list]
  - {actions: [member.remove_billable], aliases: [free a seat]}
  - {actions: [member.request_access], aliases: [apply for membership, request to join, ask for access]}
  - actions: [member.requests]
    aliases: [access requests, who requested to join, people waiting to join, pending join requests]
  - actions: [member.update]
    usage: Only a direct member can be changed here. A higher role that they inherit still applies.
    example: {project_id: my-group/my-project, user_id: 8, access_level: 40}
    aliases: [change a member's role, promote a user, demote a user, make someone a maintainer or owner,
      change when access expires, upgrade or downgrade access, give a member more or fewer permissions,
      extend a membership]
    everyday: true
    related: [member.list, member.add]
  - actions: [member.update_invitation]
    aliases: [extend an invitation]
    params:
      expires_at: {help: 'When the membership ends (2026-01-31T09:00:00Z).'}
  - actions: [member.update_state]
    usage: awaiting takes away the user's access to the group and everything in it, and frees the seat.
    aliases: [put a member's seat on hold]
    related: [member.pending]
  - actions: [member.invitations]
    params:
      query: {help: "An invited address, whole: a part finds nothing."}
  - actions: [member.invite]
    params:
      access_level: {help: "10 guest, 15 planner, 20 reporter, 25 security manager, 30 developer, 40 maintainer, 50 owner; 5 is paid."}

domain_glossary:
  member:
    user_id: 'Username, numeric ID or "me".'
    member_id: The membership's id among pending members, not the user's.
    email: The address that was invited.
    expires_at: Day the membership ends, YYYY-MM-DD.
    query: Part of a name, username or email.
    search: Part of a name, username or email.
    invite_source: Label for GitLab's analytics; omit it.
    skip_subresources: Keeps their own memberships of subgroups and projects.
    unassign_issuables: Also takes them off issues and merge requests.
    state: awaiting members have no access until approved.
    sort: Field and direction in one, e.g. name_asc.
