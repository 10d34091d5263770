# Reviews, code owners and to-do items.
actions:
  - id: merge_request.rerequest_review
    summary: Ask a reviewer to review a merge request again.
    usage: It removes that reviewer's approval. They must be a reviewer already.
    example: {project_id: my-group/my-project, merge_request_iid: 7, reviewer_id: alice}
    aliases: [re-request a review, ask for another review, ping the reviewer after my changes]
    mutation: mergeRequestReviewerRereview
    scopes: [project]
    select: &reviewed >-
      mergeRequest { iid title webUrl reviewers { reviewer: username mergeRequestInteraction { reviewState } } }
    lift: &lift [mergeRequestInteraction]
    params:
      merge_request_iid: {}
      reviewer_id: {wire: userId, role: user, gid: User, help: Their username or id.}

  - id: merge_request.withdraw_change_request
    summary: Withdraw your own request for changes, so that it no longer blocks the merge request.
    aliases: [take back my requested changes, remove my change request]
    tier: premium
    mutation: mergeRequestDestroyRequestedChanges
    scopes: [project]
    select: *reviewed
    lift: *lift
    params: {merge_request_iid: {}}

  - id: merge_request.code_quality
    summary: Show the code quality problems that a merge request adds and resolves.
    usage: While status is PARSING, ask again in a few seconds. Both branches need a code quality report.
    aliases: [code quality degradations of a merge request, new code climate findings]
    field: project.mergeRequest.codequalityReportsComparer
    scopes: [project]
    select: >-
      status report { summary { total errored resolved }
        newErrors { severity filePath line description } resolvedErrors { severity filePath line description } }
    lift: [report]
    params: {merge_request_iid: {}}

  - id: merge_train.remove
    summary: Take a merge request off its merge train.
    usage: The pipelines of those behind it start again.
    aliases: [leave the merge train, drop a car from the train]
    mutation: mergeTrainsDeleteCar
    tier: premium
    scopes: [project]
    ids: {merge_request_iid: merge_train_car}
    params: {merge_request_iid: {wire: carId}}

  - id: repository.code_owners
    summary: Show who owns files, by the project's CODEOWNERS rules.
    usage: Name files, not folders. A path that does not exist is left out.
    example: {project_id: my-group/my-project, paths: [app/models/user.rb]}
    aliases: [who owns this file, code owners of a path, who must approve changes to a file]
    tier: premium
    field: project.repository.blobs
    scopes: [project]
    select: path codeOwners { username }
    params:
      paths: {help: "The files, from the repository's root."}
      ref: {help: "The branch, tag or commit; the default branch unless given."}

  - id: todo.snoozed
    summary: List your snoozed to-do items, which todo.list leaves out.
    aliases: [what did I snooze, postponed reminders]
    field: currentUser.todos
    fixed: {isSnoozed: true}
    select: "id snoozedUntil action_name: action targetType body targetUrl project { project: fullPath }"
    lift: [project]

  - id: todo.snooze
    summary: Hide a to-do item until a later time.
    example: {todo_id: 102, snooze_until: "2027-03-02T09:00:00Z"}
    aliases: [snooze a todo, remind me later, postpone a to-do until tomorrow]
    mutation: todoSnooze
    select: &todo todo { id state snoozedUntil body targetUrl }
    params:
      todo_id: {wire: id, gid: Todo, help: "The item's id, from todo.list."}
      snooze_until: {help: When it comes back.}

  - id: todo.unsnooze
    summary: Bring a snoozed to-do item back now.
    aliases: [cancel a snooze, wake a postponed reminder]
    mutation: todoUnSnooze
    select: *todo
    params:
      todo_id: {wire: id, gid: Todo, help: "The item's id, from todo.snoozed."}

  - id: todo.restore
    summary: Make a done to-do item pending again.
    aliases: [undo marking a todo as done, reopen a to-do, re-add a finished todo]
    mutation: todoRestore
    select: *todo
    params:
      todo_id: {wire: id, gid: Todo, help: "The item's id, from todo.list with state done."}

annotate:
  - actions: [merge_request.rerequest_review, merge_request.withdraw_change_request]
    related: [merge_request.reviewers, merge_request.request_changes]
    read_back: merge_request.reviewers
  - {actions: [merge_request.code_quality], related: [merge_request.security_findings, merge_request.pipelines]}
  - {actions: [merge_train.remove], related: [merge_train.add, merge_train.list], read_back: merge_train.get}
  - {actions: [repository.code_owners], related: [repository.blame]}
  - {actions: [todo.snoozed], related: [todo.unsnooze, todo.list]}
  - {actions: [todo.snooze, todo.unsnooze], related: [todo.snoozed], read_back: todo.snoozed}
  - {actions: [todo.restore], related: [todo.list, todo.mark_done], read_back: todo.list}
