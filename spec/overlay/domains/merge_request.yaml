domains:
  merge_request:
    summary: >-
      Merge requests (pull requests): find, create, edit, read diffs, review and comment (notes, threads, draft notes,
      suggestions), assign, label, approve, rebase and merge; their commits and pipelines.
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
      changes: Get a merge request with all its diffs (deprecated by GitLab).
      diffs: List the diffs of a merge request, file by file.
      raw_diffs: Get the diff of a merge request as one patch.
      versions: List the diff versions of a merge request.
      closes_issues: List the issues that a merge request will close.
      create_discussion: Start a thread on a merge request or a line of its diff.
      apply_suggestion: Commit a suggested change.
      apply_suggestions: Commit several suggested changes at once.
      publish_draft_notes: Publish all your draft notes on a merge request.
      list: List or filter the merge requests of a project, a group or the instance.
      update: Edit a merge request's title, description, target branch, draft state or other fields.
      delete: Delete a merge request for good.
      rebase: Rebase a merge request's source branch onto its target.
      add_context_commits: Show already merged commits in a merge request, as context.
      context_commits: List the commits that a merge request shows as context.
      delete_context_commits: Stop showing context commits in a merge request.
      delete_block: Remove a merge request's dependency on another.
      get_block: Get one dependency of a merge request.
      create_draft_note: Add a pending review comment (draft note) to a merge request.
      draft_notes: List your pending review comments (draft notes) on a merge request.
      get_draft_note: Get one of your draft notes on a merge request.
      update_draft_note: Edit one of your draft notes on a merge request.
      delete_draft_note: Discard one of your draft notes on a merge request.
      publish_draft_note: Publish one of your draft notes on a merge request.
      get_version: Get one diff version of a merge request, with its commits and diffs.
      related_issues: List the issues that a merge request mentions.
      reviewers: List the reviewers of a merge request and the state of each review.
      get: Get a merge request's description, branches, state and merge status.
      approve: Approve a merge request as yourself.
      create_pipeline: Run a new pipeline for a merge request's latest commit.
      cancel_auto_merge: Cancel auto-merge, so that a merge request stays open when its checks pass.

actions:
  - {id: merge_request.close, preset: merge_request.update, summary: Close a merge request without merging it., fixed: {state_event: close}, keep: []}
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
    keep: []
    require: [assignee_ids]
  - id: merge_request.set_reviewers
    preset: merge_request.update
    summary: Replace the reviewers of a merge request.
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
