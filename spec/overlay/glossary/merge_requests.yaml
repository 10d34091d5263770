# Help for merge requests.
glossary:
  merge_request_iid: The number in !123, or its source branch.
  reviewer_id: 'Only with this reviewer: username, ID or "me"; or None or Any.'
  reviewer_username: Only with this reviewer (no @), or None or Any.
  reviewer_ids: Usernames, IDs or "me". Replaces all reviewers; [] clears.
  merge_user_id: Only those merged by the user with this numeric ID.
  merge_user_username: Only those merged by this user; no @.
  source_project_id: Only those from the fork or project with this numeric ID.
  wip: 'Deprecated: use draft.'
  with_merge_status_recheck: Starts a background refresh of merge statuses, which lists otherwise leave stale.
  squash: Merge as one commit. The project's squash_option may overrule it.
  auto_merge: Merges once all checks pass, or at once if none is pending. Read state in the reply.
  unidiff: Adds the ---/+++ file headers; otherwise each diff starts at @@.
