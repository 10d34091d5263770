# Guidance for merge requests and their approvals.
annotate:
  - actions: [merge_request.list]
    usage: >-
      Give state opened, or merged and closed ones are listed too. source_branch finds a branch's merge request.
      project_id "*" looks everywhere.
    example: {project_id: my-group/my-project, state: opened, source_branch: fix-login}
    related: [merge_request.overview, user.inbox, search.merge_requests, merge_request.create]
  - actions: [merge_request.get]
    usage: >-
      merge_request_iid is the number after ! in the project, not the id field. detailed_merge_status says what blocks
      merging; checking means ask again shortly.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.overview, merge_request.diff, merge_request.threads, merge_request.update]
  - actions: [merge_request.create]
    usage: >-
      Push the source branch first. From a fork, project_id is the fork and target_project_id the upstream. "Closes #12"
      in the description closes that issue on merge.
    example: {project_id: my-group/my-project, source_branch: fix-login, target_branch: main,
      title: Fix login after a password reset, draft: true}
    related: [repository.edit_files, branch.create, merge_request.set_reviewers, merge_request.overview]
    hints:
      - status: 409
        text: >-
          An open merge request from this branch exists already: merge_request.list with source_branch finds it.
  - actions: [merge_request.update]
    usage: labels, assignee_ids, reviewer_ids and description replace what is there. draft false marks it ready.
    example: {project_id: my-group/my-project, merge_request_iid: 7, draft: false}
    related: [merge_request.get, merge_request.add_label, merge_request.set_reviewers, merge_request.close]
  - actions: [merge_request.delete]
    usage: This cannot be undone and takes the review with it. To abandon a merge request, close it.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.close]
  - actions: [merge_request.merge]
    usage: >-
      Give sha to merge only what you reviewed. auto_merge waits for pending checks, and merges at once if there are
      none. Success may mean only scheduled: read state in the reply.
    example: {project_id: my-group/my-project, merge_request_iid: 7, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      auto_merge: true}
    related: [merge_request.overview, merge_request.approve, merge_request.rebase, merge_request.cancel_auto_merge]
  - actions: [merge_request.approve]
    usage: Give sha to approve only what you reviewed. Approving does not merge.
    example: {project_id: my-group/my-project, merge_request_iid: 7, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7}
    related: [merge_request.submit_review, merge_request.approvals, merge_request.unapprove, merge_request.merge]
  - actions: [merge_request.unapprove]
    related: [merge_request.approve, merge_request.approvals]
    hints:
      - status: 404
        text: GitLab also answers 404 when you have no approval to withdraw.
  - actions: [merge_request.cancel_auto_merge]
    related: [merge_request.merge, merge_request.get]
    hints:
      - status: 401
        text: Here 401 usually means that you may not cancel this auto-merge, not that the token is bad.
  - actions: [merge_request.reset_approvals]
    usage: Everyone has to approve again. To withdraw only your own approval, use merge_request.unapprove.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.unapprove, merge_request.approvals]
    hints:
      - status: 401
        text: Only the bot user of a project or group access token may reset approvals.
  - actions: [merge_request.approvals]
    related: [approval.state, merge_request.approve, merge_request.reviewers]
  - actions: [merge_request.rebase]
    usage: >-
      It runs in the background and rewrites the source branch. Call merge_request.get with include_rebase_in_progress
      until that is false, then read merge_error.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.get, merge_request.merge]
    hints:
      - status: 403
        text: A rebase needs the source branch to exist, and your right to force-push to it.
      - status: 409
        text: The rebase could not be queued; another may be running. Try again shortly.
  - actions: [merge_request.add_label]
    example: {project_id: my-group/my-project, merge_request_iid: 7, labels: [backend]}
    related: [label.list, merge_request.remove_label]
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
    related: [merge_request.reviewers, project.users, merge_request.set_assignees]
  - actions: [merge_request.add_time_spent]
    usage: The duration adds to the total; a negative one (-30m) subtracts. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, merge_request_iid: 7, duration: 45m}
    related: [merge_request.time_stats, merge_request.reset_time_spent]
  - actions: [merge_request.set_time_estimate]
    usage: This replaces the estimate. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, merge_request_iid: 7, duration: 4h}
    related: [merge_request.time_stats]
  - actions: [merge_request.diffs]
    usage: >-
      An empty diff may mean collapsed or too_large rather than unchanged. For a review, merge_request.diff adds line
      numbers.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.diff, merge_request.raw_diffs, merge_request.versions]
  - actions: [merge_request.changes]
    usage: It is not paged, and drops files when overflow is true. Prefer merge_request.diff.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.diff, merge_request.diffs]
  - actions: [merge_request.raw_diffs]
    related: [merge_request.diff, merge_request.diffs]
  - actions: [merge_request.notes]
    usage: >-
      The newest come first, without their threads and mixed with system notes. For review feedback, use
      merge_request.threads.
    example: {project_id: my-group/my-project, merge_request_iid: 7, activity_filter: only_comments}
    related: [merge_request.threads, merge_request.comment]
  - actions: [merge_request.discussions]
    related: [merge_request.threads, merge_request.reply, merge_request.resolve_discussion]
  - actions: [merge_request.create_note]
    usage: >-
      This is a general comment; for one on a line, use merge_request.comment. A line such as /merge runs as a command
      and needs allow_quick_actions.
    example: {project_id: my-group/my-project, merge_request_iid: 7, body: The pipeline is green again.}
    related: [merge_request.comment, merge_request.reply, merge_request.notes]
  - actions: [merge_request.create_discussion]
    usage: >-
      merge_request.comment works out position for you. By hand: the three SHAs of diff_refs, both paths, and new_line
      for an added line, old_line for a removed one, both for an unchanged one.
    example: {project_id: my-group/my-project, merge_request_iid: 7, body: This can be nil.,
      position: {position_type: text, base_sha: c41d07be92a5f3186d0e7b24a9c58f13e6d2b70a,
      start_sha: c41d07be92a5f3186d0e7b24a9c58f13e6d2b70a, head_sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      old_path: app/login.go, new_path: app/login.go, new_line: 42}}
    related: [merge_request.comment, merge_request.diff, merge_request.submit_review]
  - actions: [merge_request.create_discussion_note]
    usage: discussion_id is the thread's 40-character id, not a comment's number. Replying does not resolve the thread.
    example: {project_id: my-group/my-project, merge_request_iid: 7,
      discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d, body: Done.}
    related: [merge_request.reply, merge_request.threads, merge_request.resolve_discussion]
  - actions: [merge_request.resolve_discussion]
    usage: discussion_id is the thread's 40-character id. resolved false reopens it.
    example: {project_id: my-group/my-project, merge_request_iid: 7,
      discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d, resolved: true}
    related: [merge_request.threads, merge_request.reply]
  - actions: [merge_request.update_discussion_note]
    usage: Give body or resolved, not both.
    example: {project_id: my-group/my-project, merge_request_iid: 7,
      discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d, note_id: 301, body: This can be nil when signed out.}
  - actions: [merge_request.create_draft_note]
    usage: >-
      The text goes in note, not body. GitLab accepts a wrong position here and drops the comment on publishing;
      merge_request.submit_review checks lines first.
    example: {project_id: my-group/my-project, merge_request_iid: 7, note: Please add a test.}
    related: [merge_request.submit_review, merge_request.draft_notes, merge_request.publish_draft_notes]
  - actions: [merge_request.update_draft_note]
    usage: Send position again with the new text, or the draft may lose its line.
    example: {project_id: my-group/my-project, merge_request_iid: 7, draft_note_id: 5, note: Please add two tests.}
  - actions: [merge_request.publish_draft_notes]
    usage: >-
      Drafts that you wrote in the browser go out too, so list them first. One on a line that is not in the diff is
      dropped without an error.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.draft_notes, merge_request.submit_review, merge_request.publish_draft_note]
  - actions: [merge_request.apply_suggestion]
    usage: >-
      suggestion_id is in the suggestions field of the comment (select it in merge_request.notes); it is not the
      comment's id.
    example: {suggestion_id: 19}
    related: [merge_request.notes, merge_request.apply_suggestions]
  - actions: [merge_request.apply_suggestions]
    usage: ids come from the suggestions field of the comments. They must be on one merge request, and make one commit.
    example: {ids: [19, 20]}
    related: [merge_request.notes, merge_request.apply_suggestion]
  - actions: [merge_request.create_block]
    usage: >-
      The merge request in the path is the one that has to wait. Name the other by its iid, with blocking_project_id if
      it is elsewhere.
    example: {project_id: my-group/my-project, merge_request_iid: 7, blocking_merge_request_iid: 5}
    related: [merge_request.blocks, merge_request.blockees]
  - actions: [merge_request.create_pipeline]
    usage: The CI configuration must have jobs for merge request pipelines. For a branch pipeline, use pipeline.create.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.pipelines, pipeline.wait, pipeline.create]
  - actions: [merge_request.pipelines]
    related: [pipeline.diagnose, pipeline.wait, merge_request.create_pipeline]
  - actions: [merge_request.create_reaction]
    usage: name is the emoji's short name, without colons.
    example: {project_id: my-group/my-project, merge_request_iid: 7, name: thumbsup}
    hints:
      - status: 404
        text: GitLab also answers 404 when the emoji is unknown or you have already reacted with it.
  - actions: [merge_request.closes_issues]
    related: [merge_request.related_issues, issue.overview]
  - actions: [merge_request.commits]
    related: [commit.diff, merge_request.diff]
  - actions: [merge_train.add]
    usage: >-
      It is merged when its train pipeline passes, with no further step. auto_merge waits for its own checks before
      joining.
    example: {project_id: my-group/my-project, merge_request_iid: 7, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      auto_merge: true}
    related: [merge_train.get, merge_train.list, merge_request.cancel_auto_merge]
  - actions: [approval.create_rule]
    usage: >-
      Without users or groups, anyone who may approve counts. It applies to every branch unless protected_branch_ids
      narrows it.
    example: {project_id: my-group/my-project, name: Security, approvals_required: 1, usernames: [reviewer]}
    related: [approval.rules, branch.protections]
  - actions: [approval.update_rule]
    usage: The lists of users and groups replace the current approvers, so include those who stay.
    example: {project_id: my-group/my-project, approval_rule_id: 2, approvals_required: 2, user_ids: [5, 8]}
  - actions: [approval.create_merge_request_rule]
    usage: With approval_project_rule_id, the name and approvers are copied from that rule.
    example: {project_id: my-group/my-project, merge_request_iid: 7, name: Database, approvals_required: 1,
      usernames: [reviewer]}
    related: [approval.merge_request_rules, approval.state]
  - actions: [approval.state]
    usage: >-
      With no rules it is empty even if someone approved: merge_request.approvals says who did.
    example: {project_id: my-group/my-project, merge_request_iid: 7}
    related: [merge_request.approvals, approval.merge_request_rules]
  - actions: [status_check.set_result]
    usage: sha must be the current head of the source branch.
    example: {project_id: my-group/my-project, merge_request_iid: 7, external_status_check_id: 2,
      sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, status: passed}
    related: [status_check.results, merge_request.get]
    hints:
      - status: 409
        text: >-
          sha is no longer the head of the source branch: merge_request.get shows the current one.
