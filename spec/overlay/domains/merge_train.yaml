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
