domains:
  merge_request:
    summary: >-
      Merge requests (pull requests): find, create, edit, read diffs, review and comment (notes, threads, draft notes,
      suggestions), assign, label, approve, rebase and merge; their commits and pipelines.
    mounts:
      PG/merge_requests: ""
      /suggestions: suggestions
    names:
      GET P/merge_requests/{}/blockees: blocking
      GET P/merge_requests/{}/blocks: blocked_by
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
      blocking: List the merge requests that a merge request blocks.
      blocked_by: List the merge requests that block a merge request.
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
  - id: merge_request.request_changes
    summary: Request changes to a merge request that you review.
    usage: >-
      It removes your approval, and blocks the merge only from Premium up. merge_request.submit_review does it together
      with comments. GitLab 18.8 and older lack it.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [request changes, ask the author for changes]
    mutation: mergeRequestRequestChanges
    scopes: [project]
    select: mergeRequest { iid title webUrl }
    params:
      merge_request_iid: {help: "The number after ! in the project."}

  - id: merge_request.create_timelog
    summary: Log time on a merge request for a given day, with a summary.
    aliases: [backdate time spent on a review]
    mutation: timelogCreate
    scopes: [project]
    ids: {merge_request_iid: merge_request}
    defaults: {summary: ""}
    select: timelog { id spentAt timeSpent user { username } summary }
    params:
      merge_request_iid: {wire: issuableId}
      time_spent: {help: "How long you worked, such as 1h 30m."}
      spent_at: {help: "When the work was done: now unless given, and never in the future."}
      summary: {help: What the time went into.}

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

  - id: merge_request.security_findings
    summary: Show the security findings that a merge request adds and fixes, for one kind of scan.
    usage: While status is PARSING, ask again in a few seconds. A finding's uuid goes to vulnerability.dismiss_finding.
    example: {project_id: my-group/my-project, merge_request_iid: 7, report_type: SAST}
    aliases: [new vulnerabilities in a merge request, does this merge request introduce security problems, security widget]
    tier: ultimate
    field: project.mergeRequest.findingReportsComparer
    scopes: [project]
    select: >-
      status statusReason report { baseReportOutOfDate
        added { uuid severity state title location {
          ... on VulnerabilityLocationSast { file line: startLine }
          ... on VulnerabilityLocationSecretDetection { file line: startLine }
          ... on VulnerabilityLocationDependencyScanning { file }
          ... on VulnerabilityLocationContainerScanning { image } } }
        fixed { uuid severity title } }
    lift: [report, location]
    params:
      merge_request_iid: {}
      report_type: {help: The scan to compare with the target branch's.}

workflows:
  merge_request.comment:
    summary: Comment on a line, a range or a file of a merge request's diff, or on the merge request itself.
    usage: >-
      Give path and line as merge_request.diff shows them; side: old is for a removed line. A suggestion block in body
      replaces the line, or the whole range.
    example: {project_id: my-group/my-project, merge_request_iid: 1, path: cart/cart.go, line: 13,
      body: "Can this exceed 100?"}
    aliases: [inline comment, comment on a line of code, suggest a change]
    everyday: true
    related: [merge_request.submit_review, merge_request.reply, merge_request.diff]
    read_back: merge_request.threads
    uses: [merge_request.get, merge_request.diffs, merge_request.changes, merge_request.raw_diffs, repository.raw_file,
      branch.get, merge_request.create_discussion, merge_request.create_note]
  merge_request.diff:
    summary: Read a merge request's diff as plain text with old and new line numbers.
    usage: >-
      Generated and lock files are folded unless paths names them. A big diff starts with its file list. since: last_review
      shows only what is new to you, across a rebase too.
    example: {project_id: my-group/my-project, merge_request_iid: 1, paths: [cart/]}
    aliases: [show the code changes of a merge request, what changed in a pull request, changed files,
      what changed since my last review]
    everyday: true
    related: [merge_request.comment, merge_request.submit_review, merge_request.overview]
    uses: [merge_request.get, merge_request.diffs, merge_request.changes, merge_request.raw_diffs, branch.get,
      merge_request.versions, merge_request.get_version, merge_request.discussions, user.current, repository.compare,
      repository.raw_file]
  merge_request.overview:
    summary: "Summarize a merge request: state, approvals, pipeline, open threads, changed files and what blocks it."
    usage: Start a review here, then read merge_request.diff.
    example: {project_id: my-group/my-project, merge_request_iid: 1}
    aliases: [summary of a merge request,
      summarize a merge request, status of a pull request, start reviewing a merge request]
    everyday: true
    related: [merge_request.diff, merge_request.threads, merge_request.submit_review]
    uses: &facts [merge_request.get, merge_request.approvals, merge_request.discussions, project.get, pipeline.bridges,
      pipeline.trigger_jobs, approval.state, merge_request.diffs, merge_request.changes, merge_request.reviewers,
      merge_request.versions, merge_request.merge_ref, branch.get, commit.get, repository.compare]
  merge_request.readiness:
    summary: Say whether a merge request can merge, and everything that blocks it.
    example: {project_id: my-group/my-project, merge_request_iid: 1}
    aliases: [why can't it merge, is it ready to merge, mergeability, what is blocking a merge request]
    everyday: true
    related: [merge_request.merge, merge_request.rebase, merge_request.overview]
    uses: *facts
  merge_request.reply:
    summary: Reply in a merge request's thread, and optionally resolve it.
    usage: merge_request.threads gives the ids. To reopen a thread, use merge_request.resolve_discussion.
    example: {project_id: my-group/my-project, merge_request_iid: 1,
      discussion_id: 6a9c1750b37d513a43987b574953fceb50b03ce7, body: Fixed., resolve: true}
    aliases: [answer a review comment, respond to feedback and resolve the thread]
    everyday: true
    related: [merge_request.threads, merge_request.resolve_discussion]
    read_back: merge_request.threads
    uses: [user.current, merge_request.get_discussion, merge_request.create_discussion_note,
      merge_request.resolve_discussion]
  merge_request.submit_review:
    summary: "Publish a review of a merge request: line comments, a summary and a verdict."
    usage: >-
      Every position is checked before anything is written. Your other drafts stay unpublished. Repeating the call posts
      only what is missing.
    example: {project_id: my-group/my-project, merge_request_iid: 1,
      comments: [{path: cart/cart.go, line: 13, body: "Can this exceed 100?"}], summary: One question.}
    aliases: [post a code review, several inline comments at once, approve with comments, request changes with comments]
    everyday: true
    related: [merge_request.diff, merge_request.comment, merge_request.approve]
    read_back: merge_request.threads
    uses: [merge_request.get, merge_request.diffs, merge_request.changes, merge_request.raw_diffs, repository.raw_file,
      user.current, merge_request.discussions, merge_request.versions, merge_request.approvals,
      merge_request.draft_notes, merge_request.create_draft_note, merge_request.publish_draft_notes,
      merge_request.publish_draft_note, merge_request.create_discussion, merge_request.create_note,
      merge_request.approve, merge_request.reviewers, merge_request.request_changes, branch.get]
  merge_request.threads:
    summary: Read all of a merge request's review threads and comments, with their ids and lines.
    example: {project_id: my-group/my-project, merge_request_iid: 1, unresolved: true}
    aliases: [unresolved discussions, review feedback to address, open review comments]
    everyday: true
    related: [merge_request.reply, merge_request.apply_suggestion]
    uses: [merge_request.get, merge_request.discussions]

annotate:
  - {actions: [merge_request.request_changes], related: [merge_request.submit_review], read_back: merge_request.reviewers}
  - {routes: [GET /merge_requests], defaults: {scope: all}}
  - actions: [merge_request.create, merge_request.update]
    local:
      draft: {type: boolean, role: draft, help: "true marks it as a draft, false as ready."}
  - actions: [merge_request.create_note, merge_request.notes, merge_request.update_note, merge_request.delete_note,
      merge_request.add_label, merge_request.remove_label, merge_request.set_assignees, merge_request.create_reaction]
    everyday: true
  - {actions: [merge_request.closes_issues, merge_request.related_issues], view: mentioned_issue}
  - actions: [merge_request.blocked_by, merge_request.blocking, merge_request.get_block, merge_request.create_block]
    view: merge_request_block
  - actions: [merge_request.add_context_commits]
    aliases: [attach earlier commits as background for reviewers, add context commits]
  - actions: [merge_request.add_label]
    example: {project_id: my-group/my-project, merge_request_iid: 7, labels: [backend]}
    related: [label.list, merge_request.remove_label]
  - actions: [merge_request.add_time_spent]
    usage: The duration adds to the total; a negative one (-30m) subtracts. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, merge_request_iid: 7, duration: 45m}
    related: [merge_request.time_stats, merge_request.reset_time_spent]
  - actions: [merge_request.apply_suggestion]
    usage: >-
      suggestion_id is in the suggestions field of the comment (select it in merge_request.notes); it is not the
      comment's id.
    example: {suggestion_id: 19}
    aliases: [apply a suggestion, accept a reviewer's suggestion, commit a suggested change]
    everyday: true
    related: [merge_request.notes, merge_request.apply_suggestions]
  - actions: [merge_request.apply_suggestions]
    usage: ids come from the suggestions field of the comments. They must be on one merge request, and make one commit.
    example: {ids: [19, 20]}
    aliases: [apply suggestions in one commit, apply several suggestions, accept all suggestions]
    related: [merge_request.notes, merge_request.apply_suggestion]
  - actions: [merge_request.approvals]
    aliases: [who approved, approval status, is a merge request approved, how many approvals are left,
      approvers of a merge request]
    everyday: true
    related: [approval.state, merge_request.approve, merge_request.reviewers]
  - actions: [merge_request.approve]
    usage: Give sha to approve only what you reviewed. Approving does not merge.
    example: {project_id: my-group/my-project, merge_request_iid: 7, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7}
    aliases: [approve, give my approval, looks good to me]
    everyday: true
    related: [merge_request.submit_review, merge_request.approvals, merge_request.unapprove, merge_request.merge]
  - {actions: [merge_request.blocking], aliases: [merge requests blocked by this, what waits for a merge request]}
  - actions: [merge_request.blocked_by]
    aliases: [merge request dependencies, what blocks a merge request, what must merge first]
  - actions: [merge_request.cancel_auto_merge]
    aliases: [do not auto merge, disable auto merge, do not merge automatically, stop a scheduled merge,
      cancel merge when the pipeline passes]
    everyday: true
    related: [merge_request.merge, merge_request.get]
  - actions: [merge_request.changes]
    usage: It is not paged, and drops files when overflow is true. Prefer merge_request.diff.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [legacy changes payload]
    related: [merge_request.diff, merge_request.diffs]
    params:
      access_raw_diffs: {help: "Ask git itself, which gives collapsed files too but is slower."}
  - actions: [merge_request.close]
    aliases: [close a merge request without merging, decline a merge request]
    everyday: true
  - actions: [merge_request.closes_issues]
    aliases: [issues a merge request closes, issues fixed or resolved by a merge request, what closes on merge,
      issues that will be closed when merged]
    related: [merge_request.related_issues, issue.overview]
  - actions: [merge_request.commits]
    aliases: [commits in a merge request, commit history of a merge request]
    everyday: true
    related: [commit.diff, merge_request.diff]
  - {actions: [merge_request.context_commits], aliases: [earlier commits attached as background]}
  - actions: [merge_request.create]
    usage: >-
      Push the source branch first. From a fork, project_id is the fork and target_project_id the upstream. "Closes #12"
      in the description closes that issue on merge.
    example: {project_id: my-group/my-project, source_branch: fix-login, target_branch: main,
      title: Fix login after a password reset, draft: true}
    aliases: [open a merge request, propose changes, submit a branch for review, create a merge request from a branch,
      open a draft merge request, send a merge request, ask to merge my branch, get my changes reviewed,
      contribute changes upstream from a fork]
    everyday: true
    related: [repository.edit_files, branch.create, merge_request.set_reviewers, merge_request.overview]
    params:
      labels: {help: Label names. An unknown name creates a label.}
      description: {help: Markdown. A line that starts with /command is a quick action.}
      assignee_ids: {help: 'Usernames, IDs or "me". Free keeps only one.'}
      assignee_id: {help: 'One username, ID or "me". Prefer assignee_ids.'}
      milestone: {help: 'The milestone''s exact title, instead of milestone_id.'}
      add_labels: {help: Added to labels. An unknown name creates a label.}
      remove_labels: {help: Names to drop from labels; of little use on creation.}
      reviewer_ids: {help: 'Usernames, IDs or "me".'}
  - actions: [merge_request.create_block]
    usage: >-
      The merge request in the path is the one that has to wait. Name the other by its iid, with blocking_project_id if
      it is elsewhere.
    example: {project_id: my-group/my-project, merge_request_iid: 7, blocking_merge_request_iid: 5}
    aliases: [add a merge request dependency, block a merge request until another merges, depend on a merge request]
    related: [merge_request.blocked_by, merge_request.blocking]
  - actions: [merge_request.create_discussion]
    usage: >-
      merge_request.comment works out position for you. By hand: the three SHAs of diff_refs, both paths, and new_line
      for an added line, old_line for a removed one, both for an unchanged one.
    example: {project_id: my-group/my-project, merge_request_iid: 7, body: This can be nil.,
      position: {position_type: text, base_sha: c41d07be92a5f3186d0e7b24a9c58f13e6d2b70a,
      start_sha: c41d07be92a5f3186d0e7b24a9c58f13e6d2b70a, head_sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      old_path: app/login.go, new_path: app/login.go, new_line: 42}}
    aliases: [comment on a line, inline comment, comment on the code in a diff, add a review comment on a file]
    everyday: true
    related: [merge_request.comment, merge_request.diff, merge_request.submit_review]
  - actions: [merge_request.create_discussion_note]
    usage: discussion_id is the thread's 40-character id, not a comment's number. Replying does not resolve the thread.
    example: {project_id: my-group/my-project, merge_request_iid: 7,
      discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d, body: Done.}
    aliases: [reply to a review comment, answer a reviewer]
    everyday: true
    related: [merge_request.reply, merge_request.threads, merge_request.resolve_discussion]
  - actions: [merge_request.create_draft_note]
    usage: >-
      The text goes in note, not body. GitLab accepts a wrong position here and drops the comment on publishing;
      merge_request.submit_review checks lines first.
    example: {project_id: my-group/my-project, merge_request_iid: 7, note: Please add a test.}
    aliases: [add a pending review comment, draft a comment, start a review, add a comment without publishing]
    related: [merge_request.submit_review, merge_request.draft_notes, merge_request.publish_draft_notes]
  - actions: [merge_request.create_note]
    aliases: [post on a merge request, nudge the author or reviewer with a comment]
    usage: >-
      This is a general comment; for one on a line, use merge_request.comment. A line such as /merge runs as a command
      and needs allow_quick_actions.
    example: {project_id: my-group/my-project, merge_request_iid: 7, body: The pipeline is green again.}
    related: [merge_request.comment, merge_request.reply, merge_request.notes]
  - actions: [merge_request.create_pipeline]
    usage: The CI configuration must have jobs for merge request pipelines. For a branch pipeline, use pipeline.create.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [run a pipeline for a merge request, rerun ci on a merge request]
    everyday: true
    related: [merge_request.pipelines, pipeline.wait, pipeline.create]
  - actions: [merge_request.create_reaction]
    usage: name is the emoji's short name, without colons.
    example: {project_id: my-group/my-project, merge_request_iid: 7, name: thumbsup}
  - actions: [merge_request.delete]
    usage: This cannot be undone and takes the review with it. To abandon a merge request, close it.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [erase a merge request for good, permanently delete a merge request]
    related: [merge_request.close]
  - {actions: [merge_request.delete_block], aliases: [remove a merge request dependency, unblock a merge request]}
  - {actions: [merge_request.delete_context_commits], aliases: [detach commits attached as background]}
  - {actions: [merge_request.delete_draft_note], aliases: [delete a pending comment, discard a draft review comment]}
  - actions: [merge_request.diffs]
    usage: >-
      An empty diff may mean collapsed or too_large rather than unchanged. For a review, merge_request.diff adds line
      numbers.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [review a merge request, merge request diff, changed files, what changed in a merge request,
      files touched or modified by a merge request, code changes to review]
    everyday: true
    related: [merge_request.diff, merge_request.raw_diffs, merge_request.versions]
    fallback: {action: merge_request.changes, field: changes, incomplete: overflow}
  - actions: [merge_request.discussions]
    aliases: [review comments, review threads, reviewer feedback, open threads, inline comments]
    everyday: true
    related: [merge_request.threads, merge_request.reply, merge_request.resolve_discussion]
  - actions: [merge_request.draft_notes]
    aliases: [review comments not yet submitted, my pending review comments, draft comments]
  - actions: [merge_request.get]
    usage: >-
      merge_request_iid is the number after ! in the project, not the id field. detailed_merge_status says what blocks
      merging; checking means ask again shortly.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [labels of a merge request, which milestone a merge request is in,
      source and target branch of a merge request, merge request details, merge request status,
      is a merge request mergeable, merge conflicts, is a merge request ready to merge, merge request description,
      who authored a merge request]
    everyday: true
    related: [merge_request.overview, merge_request.diff, merge_request.threads, merge_request.update]
  - {actions: [merge_request.get_block], aliases: [a single blocking dependency by its id]}
  - {actions: [merge_request.get_draft_note], aliases: [a single pending comment by its id]}
  - {actions: [merge_request.get_version], aliases: [diff as of an earlier push]}
  - actions: [merge_request.list]
    usage: >-
      Give state opened, or merged and closed ones are listed too. source_branch finds a branch's merge request.
      project_id "*" looks everywhere.
    example: {project_id: my-group/my-project, state: opened, source_branch: fix-login}
    aliases: [merge requests, open merge requests, my merge requests, merge requests assigned to me,
      merge requests I need to review, merge requests awaiting review, merged merge requests,
      merge requests by an author, draft merge requests, merge requests for a branch, what was merged recently,
      review queue, merge requests in a group, merge requests with a label, merge requests not merged yet,
      old merge requests, closed merge requests, merge requests targeting a branch, latest merge request,
      average time to merge, which merge requests were merged, find a merge request about a topic,
      which merge request made a change, who opened the most merge requests,
      find open or unassigned merge requests of a milestone, recent merge requests that touched a file]
    everyday: true
    related: [merge_request.overview, user.inbox, search.merge_requests, merge_request.create]
  - actions: [merge_request.merge]
    usage: >-
      Give sha, the head that you reviewed: new groups require it. auto_merge waits for pending checks, so success may
      mean only scheduled: read state in the reply.
    example: {project_id: my-group/my-project, merge_request_iid: 7, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      auto_merge: true}
    aliases: [merge, accept a merge request, squash merge, merge a branch into main, enable auto merge,
      auto merge once the pipeline passes, ship a merge request, merge and delete the source branch,
      complete a merge request, merge an approved merge request]
    everyday: true
    related: [merge_request.overview, merge_request.approve, merge_request.rebase, merge_request.cancel_auto_merge,
      merge_request.readiness]
    params:
      auto_merge: {older_name: merge_when_pipeline_succeeds}
  - actions: [merge_request.merge_ref]
    summary: Write the result of merging a merge request to its merge ref, and get that commit.
    aliases: [preview the merge result commit]
  - actions: [merge_request.notes]
    usage: >-
      The newest come first, without their threads and mixed with system notes. For review feedback, use
      merge_request.threads.
    example: {project_id: my-group/my-project, merge_request_iid: 7, activity_filter: only_comments}
    aliases: [comments, read the comments, what people said, who commented, latest comment]
    related: [merge_request.threads, merge_request.comment]
  - actions: [merge_request.pipelines]
    aliases: [pipelines of a merge request, ci status of a merge request, merge request checks,
      did a merge request pass ci]
    everyday: true
    related: [pipeline.diagnose, pipeline.wait, merge_request.create_pipeline]
  - {actions: [merge_request.publish_draft_note], aliases: [publish a single pending comment]}
  - actions: [merge_request.publish_draft_notes]
    usage: >-
      Drafts that you wrote in the browser go out too, so list them first. One on a line that is not in the diff is
      dropped without an error.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [submit a review, finish a review, publish all draft comments, send pending comments,
      request changes on a merge request]
    everyday: true
    related: [merge_request.draft_notes, merge_request.submit_review, merge_request.publish_draft_note]
    params:
      note: {help: Markdown summary to post with the review.}
      internal: {help: Hides the summary from guests and non-members.}
  - actions: [merge_request.create_draft_note, "merge_request.publish_draft_note*"]
    related: [merge_request.submit_review]
  - actions: [merge_request.raw_diffs]
    aliases: [patch to apply locally, patch file of a merge request, unified diff as plain text, download the diff]
    related: [merge_request.diff, merge_request.diffs]
  - {actions: [merge_request.diffs, merge_request.changes, merge_request.raw_diffs], related: [merge_request.diff]}
  - actions: [merge_request.rebase]
    usage: >-
      It runs in the background and rewrites the source branch. Call merge_request.get with include_rebase_in_progress
      until that is false, then read merge_error.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [rebase, rebase on the target branch, update a merge request branch with the latest main, bring up to date,
      catch up a branch that is behind, sync a merge request with its target,
      put the commits on top of the target branch, merge request is out of date,
      merge request is behind the target branch]
    everyday: true
    related: [merge_request.get, merge_request.merge]
  - actions: [merge_request.related_issues]
    aliases: [issues mentioned in a merge request, issues linked to a merge request]
  - actions: [merge_request.reopen]
    aliases: [revive a closed pull request, reopen a merge request]
    everyday: true
  - actions: [merge_request.reset_approvals]
    usage: Everyone has to approve again. To withdraw only your own approval, use merge_request.unapprove.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    aliases: [clear every approval, start approvals over, remove all approvals, invalidate everyone's approvals]
    related: [merge_request.unapprove, merge_request.approvals]
  - actions: [merge_request.resolve_discussion]
    usage: discussion_id is the thread's 40-character id. resolved false reopens it.
    example: {project_id: my-group/my-project, merge_request_iid: 7,
      discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d, resolved: true}
    aliases: [resolve a review comment]
    everyday: true
    related: [merge_request.threads, merge_request.reply]
  - {actions: [merge_request.create_discussion_note, merge_request.resolve_discussion], related: [merge_request.reply]}
  - actions: [merge_request.reviewers]
    aliases: [reviewers, who reviews a merge request, review state of each reviewer,
      whether a merge request was reviewed]
    everyday: true
    view: reviewer
  - actions: [merge_request.set_assignees]
    usage: >-
      The list replaces the current assignees, so include those who stay; an empty one unassigns everyone. Free keeps
      only one.
    example: {project_id: my-group/my-project, merge_request_iid: 7, assignee_ids: [developer]}
    related: [merge_request.set_reviewers, project.users]
  - actions: [merge_request.set_reviewers]
    usage: >-
      The list replaces the current reviewers, so include those who stay; an empty one removes them all. Free keeps only
      one.
    example: {project_id: my-group/my-project, merge_request_iid: 7, reviewer_ids: [reviewer]}
    aliases: [request a review, add a reviewer, assign reviewers, ask someone for a review, remove a reviewer,
      change the reviewer]
    everyday: true
    related: [merge_request.reviewers, project.users, merge_request.set_assignees]
  - actions: [merge_request.set_time_estimate]
    usage: This replaces the estimate. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, merge_request_iid: 7, duration: 4h}
    related: [merge_request.time_stats]
  - actions: [merge_request.unapprove]
    aliases: [do not approve, revoke my approval, remove my approval, cancel an approval]
    everyday: true
    related: [merge_request.approve, merge_request.approvals]
  - actions: [merge_request.update]
    usage: labels, assignee_ids, reviewer_ids and description replace what is there. draft false marks it ready.
    example: {project_id: my-group/my-project, merge_request_iid: 7, draft: false}
    aliases: [edit a merge request, change the merge request title, update the merge request description,
      change the target branch, retarget, mark as draft, mark ready for review, undraft, remove the draft or wip status,
      set the milestone of a merge request, turn on squash, lock a merge request, convert a merge request to a draft]
    everyday: true
    related: [merge_request.get, merge_request.add_label, merge_request.set_reviewers, merge_request.close]
    params:
      labels: {help: 'Replaces all labels and creates unknown ones; [] clears. To keep the others use add_labels.'}
      assignee_id: {help: 'One username, ID or "me", replacing all assignees. Prefer assignee_ids.'}
      milestone: {help: 'The milestone''s exact title, instead of milestone_id.'}
      milestone_id: {help: 'Global id from milestone.list, not the iid; 0 clears.'}
  - actions: [merge_request.update_discussion_note]
    usage: Give body or resolved, not both.
    example: {project_id: my-group/my-project, merge_request_iid: 7,
      discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d, note_id: 301, body: This can be nil when signed out.}
  - actions: [merge_request.update_draft_note]
    usage: Send position again with the new text, or the draft may lose its line.
    example: {project_id: my-group/my-project, merge_request_iid: 7, draft_note_id: 5, note: Please add two tests.}
    aliases: [edit a pending review comment]
    params:
      position: {role: resent, help: "Send it again, or the draft loses its place in the diff."}
  - actions: [merge_request.versions]
    aliases: [what changed between pushes, diff versions, revisions of a merge request,
      previous pushes to a merge request, history of a merge request's diff, earlier versions of the changes]
  - actions: [merge_request.add_time_spent]
    params:
      summary: {help: "What the time was spent on."}
  - actions: [merge_request.create_discussion]
    params:
      commit_id: {help: "Starts the thread on this one commit of the merge request."}
  - {actions: [merge_request.create_timelog], related: [issue.timelogs, issue.delete_timelog], read_back: issue.timelogs}
  - actions: [merge_request.rerequest_review, merge_request.withdraw_change_request]
    related: [merge_request.reviewers, merge_request.request_changes]
    read_back: merge_request.reviewers
  - {actions: [merge_request.code_quality], related: [merge_request.security_findings, merge_request.pipelines]}
  - {actions: [merge_request.security_findings], related: [vulnerability.dismiss_finding, vulnerability.findings]}

domain_glossary:
  merge_request:
    position: Pins it to a line of the diff; the numbers must match exactly. Omit for a general comment.
    note: Markdown. Only you see it until it is published.
    commit_id: SHA, to comment on one commit of the merge request.
    reviewer_state: Your verdict as a reviewer. Neither value approves.
    title: One line. Starting it with "Draft:" blocks merging.
    description: Markdown; replaces the whole text. A /command line is a quick action.
    source_branch: Branch with the changes; push it first.
    target_branch: Branch that receives the changes.
    target_project_id: Upstream project, when project_id is a fork.
    allow_collaboration: Lets the target's maintainers push to the fork's branch.
    allow_maintainer_to_push: 'Deprecated: use allow_collaboration.'
    remove_source_branch: Deletes the source branch once merged.
    should_remove_source_branch: Deletes the source branch after this merge.
    merge_after: Blocks merging until this time (2026-01-31T09:00:00Z).
    merge_when_pipeline_succeeds: 'Deprecated: use auto_merge.'
    merge_commit_message: Overrides the project's template for the merge commit.
    squash_commit_message: Overrides the project's template; used only with squash.
    skip_merge_train: Merges now without restarting the train, if the project allows it.
    sha: The head that you reviewed, whole or its first 7 characters or more. Refused if the branch has moved.
    skip_ci: No pipeline runs for the rebased commits.
    approval_password: Your password; only where the project asks approvers to sign in again.
    publish_review: Also publishes your draft comments.
    approvals_before_merge: 'Deprecated: use approval rules.'
    approval_rules_attributes: Changes to this merge request's approval rules.
    approval_rules_attributes.id: Rule to change, from approval.merge_request_rules.
    approval_rules_attributes.approvals_required: '0 makes the rule optional.'
    approved_by_ids: Only those approved by all of these user IDs, or None or Any.
    approved_by_usernames: Only those approved by all of these users; no @.
    approver_ids: Only those that name all of these user IDs as approvers, or None or Any.
    async: Answers before the pipeline exists; find it with merge_request.pipelines.
    block_id: The id in merge_request.blocked_by, not a merge request's.
    blocking_merge_request_id: Global id of the one that must merge first; or give blocking_merge_request_iid.
    blocking_merge_request_iid: The !number of the one that must merge first.
    blocking_project_id: Project of blocking_merge_request_iid, if it is another one.
    commits: Full SHAs of commits outside the merge request, shown as context.
    suggestion_id: The id under suggestions in a diff comment, not the comment's.
    ids: The ids under suggestions in diff comments; applied as one commit.
    commit_message: Overrides the project's template for applied suggestions.
    version_id: From merge_request.versions; each push makes one.
    include_diverged_commits_count: Adds how far the source branch is behind the target.
    include_rebase_in_progress: Adds rebase_in_progress; poll it after a rebase.
    render_html: Adds title_html and description_html.
