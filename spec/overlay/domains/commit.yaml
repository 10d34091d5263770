domains:
  commit:
    summary: >-
      Git commits: history, diffs, comments, CI statuses, cherry-pick, revert, and committing several files at once.
    mounts:
      P/repository/commits: ""
    names:
      POST P/statuses/{}: set_status
      GET /web_commits/public_key: signing_key
