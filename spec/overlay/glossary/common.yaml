# Help for the names that every domain shares. A key with * covers a family, and {} stands for the words that it matched.
glossary:
  project_id: Path (group/app) or ID, as text; omit in a workspace.
  group_id: Full path (parent/child) or ID, as text.
  page: Starts at 1.
  per_page: At most 100.
  page_token: 'Keyset paging: copy it from the next-page parameters of the last reply.'
  cursor: Copy it from the next-page parameters of the last reply.
  pagination: keyset pages with page_token instead of page.
  order_by: Field to sort on; sort gives the direction.
  sort: asc puts the oldest or lowest first.
  search: Text to look for in names.
  "*_after": Only those {} after this time (2026-01-31T09:00:00Z).
  "*_before": Only those {} before this time (2026-01-31T09:00:00Z).
  expires_after: Only those that expire after this day (YYYY-MM-DD).
  expires_before: Only those that expire before this day (YYYY-MM-DD).
  last_activity_after: Only those last active after this time (2026-01-31T09:00:00Z).
  last_activity_before: Only those last active before this time (2026-01-31T09:00:00Z).
  id_after: Only IDs above this one.
  id_before: Only IDs below this one.
  created_at: Backdates it (2026-01-31T09:00:00Z). Ignored unless you are an owner or administrator.
  updated_at: Overrides the time of the change (ISO 8601). Owners and administrators only.
  start_date: First day, YYYY-MM-DD.
  end_date: Last day, YYYY-MM-DD.
  due_date: YYYY-MM-DD.
  expires_at: Day it stops working, YYYY-MM-DD.
  user_id: Username or numeric ID.
  user_ids: Only these users, by username or numeric ID.
  skip_users: Numeric IDs of users to leave out.
  skip_groups: Numeric IDs of groups to leave out.
  visibility: private is for members, internal for anyone signed in, public for everyone.
  avatar: Image of up to 200 KB.
  custom_attributes: 'Only those with these {key: value} attributes. Administrators only.'
  with_custom_attributes: Adds custom_attributes to the reply. Administrators only.
  organization_id: Numeric ID of a GitLab organization, which is not a group.
  member_role_id: Custom role, from member_role.list. Its base level must equal the access level.
  repository_storage: Gitaly storage that holds the repository, e.g. default. Administrators only.
