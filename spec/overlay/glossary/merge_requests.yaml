# Help for merge requests.
glossary:
  merge_request_iid: The number in !123, not the global id.
  reviewer_id: 'Only with this reviewer: username, ID or "me"; or None or Any.'
  reviewer_username: Only with this reviewer (no @), or None or Any.
  reviewer_ids: Usernames, IDs or "me". Replaces all reviewers; [] clears.
  merge_user_id: Only those merged by the user with this numeric ID.
  merge_user_username: Only those merged by this user; no @.
  source_project_id: Only those from the fork or project with this numeric ID.
  wip: 'Deprecated: use draft.'
  with_merge_status_recheck: Starts a background refresh of merge statuses, which lists otherwise leave stale.
  squash: Merge as one commit. The project's squash_option may overrule it.
  auto_merge: Merges once all checks pass, or at once if none is pending. Read state in the reply.
  unidiff: Adds the ---/+++ file headers; otherwise each diff starts at @@.

domain_glossary:
  merge_request:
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
    sha: The head commit that you reviewed. Fails with 409 if the branch has moved since.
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
    block_id: The id in merge_request.blocks, not a merge request's.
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

annotate:
  - actions: [merge_request.create]
    params:
      reviewer_ids: {help: 'Usernames, IDs or "me".'}
  - actions: [merge_request.list, environment.deployment_merge_requests]
    params:
      state: {help: Open ones are "opened"; closed leaves out merged. Omit for every state.}
      scope: {help: 'Whose merge requests: all, or only those tied to you.'}
      search: {help: Words to find in the title or description.}
      source_branch: {help: Only those from this branch.}
      target_branch: {help: Only those into this branch.}
      draft: {help: 'true for drafts only, false for those marked ready.'}
      environment: {help: Only those deployed to the environment with this name.}
      view: {help: simple returns only a few fields of each.}
