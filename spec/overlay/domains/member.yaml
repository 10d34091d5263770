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
      GET PG/members/all: all
      GET PG/members/all/{}: get_inherited
      POST PG/invitations: invite
      POST PG/access_requests: request_access
      DELETE PG/access_requests/{}: reject_request
      GET G/pending_members: pending
      POST P/import_project_members/{}: copy
      DELETE G/billable_members/{}: remove_billable
      GET G/billable_members/{}/indirect: indirect_memberships
    summaries:
      all: List the members of a project or group, inherited ones included.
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
