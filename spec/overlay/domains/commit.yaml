domains:
  commit:
    summary: >-
      Git commits: history, diffs, comments, CI statuses, cherry-pick, revert, and committing several files at once.
    mounts:
      P/repository/commits: ""
    names:
      POST P/statuses/{}: set_status
      GET /web_commits/public_key: signing_key
    summaries:
      cherry_pick: Cherry-pick a commit onto a branch.
      revert: Revert a commit on a branch.
      create: Commit changes to several files at once.
      diff: Get the diff of a commit, file by file.
      refs: List the branches and tags that contain a commit.
      sequence: Count the commits that lead to a commit.
      set_status: Set an external CI status on a commit.
      signing_key: Get the public key that signs commits made on the web.
