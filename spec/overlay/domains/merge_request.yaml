domains:
  merge_request:
    summary: >-
      Merge requests (pull requests): find, create, edit, read diffs, review and comment (notes, discussions, draft
      notes), approve, rebase and merge.
    mounts:
      PG/merge_requests: ""
      /suggestions: suggestions
    names:
      GET PG/merge_requests: list
      GET /merge_requests: list
      POST P/merge_requests/{}/time_estimate: set_time_estimate
      PUT P/merge_requests/{}/discussions/{}: resolve_discussion
      POST P/merge_requests/{}/cancel_merge_when_pipeline_succeeds: cancel_auto_merge
      POST P/merge_requests/{}/draft_notes/bulk_publish: publish_draft_notes
      PUT /suggestions/batch_apply: apply_suggestions
      PUT P/merge_requests/{}/reset_approvals: reset_approvals
      POST P/merge_requests/{}/context_commits: add_context_commits
      GET P/merge_requests/{}/merge_ref: merge_ref

actions:
  - {id: merge_request.close, preset: merge_request.update, summary: Close a merge request., fixed: {state_event: close}, keep: []}
  - {id: merge_request.reopen, preset: merge_request.update, summary: Reopen a closed merge request., fixed: {state_event: reopen}, keep: []}
  - id: merge_request.add_label
    preset: merge_request.update
    summary: Add labels to a merge request, keeping its others.
    usage: A label that does not exist yet is created.
    keep: []
    require: [add_labels]
    rename: {add_labels: labels}
  - id: merge_request.remove_label
    preset: merge_request.update
    summary: Remove labels from a merge request, keeping its others.
    keep: []
    require: [remove_labels]
    rename: {remove_labels: labels}
  - id: merge_request.set_assignees
    preset: merge_request.update
    summary: Replace the assignees of a merge request.
    usage: An empty list unassigns everyone. Free keeps only one assignee.
    keep: []
    require: [assignee_ids]
  - id: merge_request.set_reviewers
    preset: merge_request.update
    summary: Replace the reviewers of a merge request.
    usage: An empty list removes every reviewer. Free keeps only one reviewer.
    keep: []
    require: [reviewer_ids]

annotate:
  - routes: [GET /merge_requests]
    defaults: {scope: all}
  - actions: [merge_request.create, merge_request.update]
    local:
      draft: {type: boolean, role: draft, help: "true marks it as a draft, false as ready."}
  - actions: [merge_request.merge_ref]
    summary: Write the result of merging a merge request to its merge ref, and get that commit.
