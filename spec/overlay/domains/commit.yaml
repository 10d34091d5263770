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
      list: List the commit history of a branch, tag or file.
      get: Get a commit's message, author and line counts.
      comments: List the comments on a commit.
      create_comment: Comment on a commit or one of its lines.
      merge_requests: List the merge requests that contain a commit.
      statuses: List the CI statuses of a commit.
      signature: Get a commit's signature and whether it is verified.
