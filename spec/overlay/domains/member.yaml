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
