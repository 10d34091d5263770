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

actions:
  - id: merge_train.remove
    summary: Take a merge request off its merge train.
    usage: The pipelines of those behind it start again.
    aliases: [leave the merge train, drop a car from the train]
    mutation: mergeTrainsDeleteCar
    tier: premium
    scopes: [project]
    ids: {merge_request_iid: merge_train_car}
    params: {merge_request_iid: {wire: carId}}

annotate:
  - {actions: [merge_train.list, merge_train.get], view: merge_train}
  - actions: [merge_train.add]
    usage: >-
      It is merged when its train pipeline passes, with no further step. auto_merge waits for its own checks before
      joining.
    example: {project_id: my-group/my-project, merge_request_iid: 7, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      auto_merge: true}
    aliases: [enqueue a merge request, add to the merge train]
    related: [merge_train.get, merge_train.list, merge_request.cancel_auto_merge]
  - {actions: [merge_train.get], aliases: [position on the merge train]}
  - {actions: [merge_train.list], aliases: [merge requests in the merge train]}
  - {actions: [merge_train.remove], related: [merge_train.add, merge_train.list], read_back: merge_train.get}

domain_glossary:
  merge_train:
    sha: The head commit that you reviewed. Fails if the branch has moved since.
    when_pipeline_succeeds: 'Deprecated: use auto_merge.'
    auto_merge: Joins the train once checks pass, instead of now.
    scope: active is still queued; complete has merged.
    target_branch: Each branch has its own train.
