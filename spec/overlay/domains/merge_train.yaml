domains:
  merge_train:
    summary: >-
      Merge trains: the queue of a project or branch, and adding a merge request to it.
    tier: premium
    names:
      GET P/merge_trains: list
      GET P/merge_trains/{}: list
      GET P/merge_trains/merge_requests/{}: get
      POST P/merge_trains/merge_requests/{}: add
    summaries:
      add: Add a merge request to its merge train.
      get: Get a merge request's place in its merge train.
      list: List the merge trains of a project or one target branch.
