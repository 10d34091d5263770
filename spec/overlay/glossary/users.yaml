# Help for users, their events and notifications, and search.
glossary:
  can_create_group: Whether they may create top-level groups.
  projects_limit: Cap on personal projects; 0 allows none.
  hard_delete: Also deletes all they wrote and groups only they own, instead of crediting the ghost user.
  two_factor: enabled or disabled.
  blocked: true for blocked users only; false does not filter.
  extern_uid: The user's ID at the sign-in provider.
  target_type: Only events about this kind of object.
