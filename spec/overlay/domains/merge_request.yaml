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
    summaries:
      merge: Merge a merge request, now or when its checks pass.
      approvals: Get who has approved a merge request.
      unapprove: Withdraw your approval of a merge request.
      reset_approvals: Clear every approval of a merge request, as a bot.
      blockees: List the merge requests that a merge request blocks.
      blocks: List the merge requests that block a merge request.
      create_block: Make a merge request depend on another.
      cancel_auto_merge: Cancel the auto-merge of a merge request.
      changes: Get a merge request with all its diffs (deprecated by GitLab).
      diffs: List the diffs of a merge request, file by file.
      raw_diffs: Get the diff of a merge request as one patch.
      versions: List the diff versions of a merge request.
      closes_issues: List the issues that a merge request will close.
      add_time_spent: Log time spent on a merge request.
      set_time_estimate: Set the time estimate of a merge request.
      subscribe: Subscribe to a merge request's notifications.
      unsubscribe: Unsubscribe from a merge request's notifications.
      create_note: Comment on a merge request.
      notes: List the comments (notes) on a merge request.
      create_discussion: Start a thread on a merge request or a line of its diff.
      create_discussion_note: Reply in a thread of a merge request.
      resolve_discussion: Resolve or reopen a thread of a merge request.
      create_pipeline: Run a pipeline for a merge request.
      apply_suggestion: Commit a suggested change.
      apply_suggestions: Commit several suggested changes at once.
      publish_draft_notes: Publish all your draft notes on a merge request.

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
