# The reply fields shown by default: columns for a list, fields and body for one object. Without fields, an object
# shows the columns. Several paths into one list make it a nested list. A body that is also a column is whole in lists.
# Fields ["*"] leave one object to the general rule.
views:
  glql:
    columns: [error, data.count, data.nodes]
  project:
    entities: [APIEntitiesProject, APIEntitiesBasicProjectDetails,
      APIEntitiesProjectsWithAccessAndCatalogSetting, APIEntitiesProjectsWithCatalogSetting]
    columns: [id, path_with_namespace, default_branch, visibility, archived, star_count, last_activity_at,
      description]
    fields: [id, path_with_namespace, name, default_branch, visibility, archived, topics, forked_from_project,
      star_count, forks_count, open_issues_count, merge_method, import_status, import_error, marked_for_deletion_on,
      permissions.project_access.access_level, permissions.group_access.access_level, created_at, last_activity_at,
      web_url, ssh_url_to_repo, http_url_to_repo, statistics, license.name, description]
  group:
    entities: [APIEntitiesGroup, APIEntitiesGroupDetail, APIEntitiesBasicGroupDetails, APIEntitiesPublicGroupDetails]
    columns: [id, full_path, name, visibility, archived, parent_id, description]
    fields: [id, full_path, name, visibility, parent_id, default_branch, archived, marked_for_deletion_on, created_at,
      web_url, statistics, shared_with_groups.group_id, shared_with_groups.group_full_path,
      shared_with_groups.group_access_level, shared_with_groups.expires_at]
    body: description
  namespace:
    entities: [APIEntitiesNamespace]
    columns: [id, full_path, name, kind, parent_id, plan]
  merge_request:
    entities: [APIEntitiesMergeRequest, APIEntitiesMergeRequestBasic]
    columns: [iid, project_id, title, state, draft, author, reviewers, source_branch, target_branch, labels,
      detailed_merge_status, updated_at]
    fields: [id, iid, project_id, title, state, draft, author, assignees, reviewers, source_branch, target_branch,
      source_project_id, labels, milestone, detailed_merge_status, has_conflicts, merge_error, rebase_in_progress,
      head_pipeline.id, head_pipeline.status, sha, diff_refs.base_sha, diff_refs.start_sha, merge_commit_sha,
      squash_commit_sha, merge_when_pipeline_succeeds, changes_count, diverged_commits_count, user_notes_count,
      created_at, updated_at, merged_at, merge_user, closed_at, web_url]
    body: description
  merge_request_changes:
    entities: [APIEntitiesMergeRequestChanges]
    fields: [iid, project_id, title, state, source_branch, target_branch, diff_refs, changes_count, overflow, changes]
  merge_request_version:
    entities: [APIEntitiesMergeRequestDiff, APIEntitiesMergeRequestDiffFull]
    columns: [id, head_commit_sha, base_commit_sha, start_commit_sha, state, real_size, created_at]
    fields: [id, head_commit_sha, base_commit_sha, start_commit_sha, state, real_size, created_at, commits.id,
      commits.title, commits.author_name, diffs]
  approvals:
    entities: [APIEntitiesMergeRequestApprovals, APIEntitiesApprovalState]
    fields: [iid, project_id, approved, approvals_required, approvals_left, approved_by.user, approval_rules_left.id,
      approval_rules_left.name, user_has_approved, user_can_approve]
  issue:
    entities: [APIEntitiesIssue, APIEntitiesIssueBasic, APIEntitiesRelatedIssue, APIEntitiesVulnerabilityRelatedIssue,
      APIEntitiesEpicIssue]
    columns: [iid, project_id, title, state, issue_type, author, assignees, labels, milestone.title, confidential, due_date,
      updated_at, issue_link_id, link_type, epic_issue_id, vulnerability_link_id]
    fields: [id, iid, project_id, title, state, issue_type, author, assignees, labels, milestone, iteration.title,
      epic.iid, epic.title, weight, due_date, confidential, moved_to_id, time_stats.human_time_estimate,
      time_stats.human_total_time_spent, user_notes_count, merge_requests_count, created_at, updated_at, closed_at,
      closed_by, web_url]
    body: description
  issue_link:
    entities: [APIEntitiesIssueLink]
    fields: [id, link_type, source_issue.project_id, source_issue.iid, source_issue.title, target_issue.project_id,
      target_issue.iid, target_issue.title]
  epic:
    entities: [APIEntitiesEpic, APIEntitiesRelatedEpic]
    columns: [id, iid, group_id, title, state, author, labels, start_date, due_date, updated_at, related_epic_link_id,
      link_type]
    fields: [id, iid, group_id, work_item_id, parent_iid, title, state, author, labels, confidential, start_date,
      due_date, created_at, updated_at, closed_at, web_url]
    body: description
  note:
    entities: [APIEntitiesNote]
    columns: [id, author, created_at, system, internal, resolved, position.new_path, position.new_line,
      position.old_line, body]
    fields: [id, author, created_at, updated_at, noteable_type, noteable_iid, system, internal, resolved, resolved_by,
      position.new_path, position.new_line, position.old_line]
    body: body
  search_note:
    columns: [id, project_id, noteable_type, noteable_iid, author, created_at, body]
    body: body
  discussion:
    entities: [APIEntitiesDiscussion]
    columns: [id, notes.id, notes.author, notes.created_at, notes.system, notes.internal, notes.resolved,
      notes.position.new_path, notes.position.new_line, notes.position.old_line, notes.body]
  draft_note:
    entities: [APIEntitiesDraftNote]
    columns: [id, discussion_id, resolve_discussion, position.new_path, position.new_line, position.old_line, note]
    body: note
  commit_comment:
    entities: [APIEntitiesCommitNote]
    columns: [author, created_at, path, line, line_type, note]
    body: note
  award_emoji:
    entities: [APIEntitiesAwardEmoji]
    columns: [id, name, user, created_at]
  commit:
    entities: [APIEntitiesCommit, APIEntitiesCommitDetail]
    columns: [id, title, author_name, committed_date]
    fields: [id, author_name, author_email, authored_date, committer_name, committed_date, parent_ids, stats, status,
      last_pipeline.id, web_url]
    body: message
  commit_status:
    entities: [APIEntitiesCommitStatus]
    columns: [id, name, status, ref, pipeline_id, allow_failure, description, target_url, finished_at]
    fields: [id, name, status, sha, ref, pipeline_id, allow_failure, description, target_url, coverage, author,
      created_at, finished_at]
  compare:
    entities: [APIEntitiesCompare]
    fields: [compare_timeout, compare_same_ref, web_url, commits.id, commits.title, commits.author_name,
      commits.committed_date, diffs]
  blame:
    entities: [APIEntitiesBlameRange]
    columns: [commit.id, commit.author_name, commit.committed_date, lines]
  contributor:
    entities: [APIEntitiesContributor]
    columns: [name, email, commits]
  branch:
    entities: [APIEntitiesBranch]
    columns: [name, default, protected, merged, commit.short_id, commit.title, commit.committed_date]
    fields: [name, default, protected, merged, can_push, commit.id, commit.title, commit.author_name,
      commit.committed_date, web_url]
  protected_branch:
    entities: [APIEntitiesProtectedBranch, APIEntitiesGroupProtectedBranch]
    columns: [id, name, push_access_levels.access_level_description, merge_access_levels.access_level_description,
      allow_force_push, code_owner_approval_required, inherited]
    fields: [id, name, allow_force_push, code_owner_approval_required, inherited, push_access_levels,
      merge_access_levels, unprotect_access_levels]
  tag:
    entities: [APIEntitiesTag]
    columns: [name, commit.short_id, commit.title, commit.committed_date, protected, message]
    fields: [name, target, commit.id, commit.title, commit.author_name, commit.committed_date, protected, created_at,
      release.tag_name]
    body: message
  release:
    entities: [APIEntitiesRelease]
    columns: [tag_name, name, author, released_at, commit.short_id]
    fields: [tag_name, name, author, created_at, released_at, upcoming_release, commit.id, milestones.title,
      assets.links.id, assets.links.name, assets.links.url, _links.self]
    body: description
  tree:
    entities: [APIEntitiesTreeObject]
    columns: [path, type, mode]
  file:
    fields: [file_path, ref, size, blob_id, last_commit_id, execute_filemode]
    body: content
  search_blob:
    columns: [project_id, path, ref, startline, data]
    body: data
  pipeline:
    entities: [APIEntitiesCiPipeline, APIEntitiesCiPipelineBasic, APIEntitiesCiPipelineWithMetadata]
    columns: [id, project_id, name, status, ref, sha, source, updated_at]
    fields: [id, iid, project_id, name, status, ref, sha, tag, source, user, yaml_errors, coverage, duration,
      queued_duration, created_at, started_at, finished_at, web_url]
  job:
    entities: [APIEntitiesCiJob, APIEntitiesCiJobBasic, APIEntitiesCiJobBasicWithProject]
    columns: [id, name, stage, status, failure_reason, allow_failure, duration, ref, pipeline.id, project.id,
      finished_at]
    fields: [id, name, stage, status, failure_reason, allow_failure, ref, commit.id, commit.title, pipeline.id,
      pipeline.project_id, user, runner.id, runner.description, tag_list, coverage, duration, queued_duration,
      created_at, started_at, finished_at, artifacts.filename, artifacts_expire_at, web_url]
  bridge:
    entities: [APIEntitiesCiBridge]
    columns: [id, name, stage, status, failure_reason, allow_failure, downstream_pipeline.id, downstream_pipeline.project_id,
      downstream_pipeline.status]
  pipeline_schedule:
    entities: [APIEntitiesCiPipelineSchedule, APIEntitiesCiPipelineScheduleDetails]
    columns: [id, description, ref, cron, cron_timezone, active, next_run_at, owner]
    fields: [id, description, ref, cron, cron_timezone, active, next_run_at, owner, last_pipeline, variables, inputs]
  runner:
    entities: [APIEntitiesCiRunner]
    columns: [id, description, runner_type, status, paused, is_shared]
  environment:
    entities: [APIEntitiesEnvironment, APIEntitiesEnvironmentBasic]
    columns: [id, name, state, tier, external_url, updated_at]
    fields: [id, name, slug, state, tier, external_url, auto_stop_at, last_deployment.id, last_deployment.status,
      last_deployment.ref, last_deployment.sha, last_deployment.user, last_deployment.created_at, cluster_agent,
      kubernetes_namespace, created_at, updated_at]
    body: description
  deployment:
    entities: [APIEntitiesDeployment, APIEntitiesDeploymentExtended]
    columns: [id, iid, status, environment.name, ref, sha, user, deployable.id, updated_at]
    fields: [id, iid, status, environment, ref, sha, user, deployable.id, deployable.name, deployable.status,
      deployable.pipeline.id, pending_approval_count, approvals, created_at, updated_at]
  user:
    entities: [APIEntitiesUser, APIEntitiesUserBasic, APIEntitiesUserPublic,
      APIEntitiesUserProfile, APIEntitiesUserWithAdmin]
    columns: [id, username, name, state, bot, email]
    fields: [id, username, name, state, locked, bot, is_admin, external, email, public_email, job_title, organization,
      location, created_at, last_activity_on, web_url]
    body: bio
  member:
    entities: [APIEntitiesMember, APIEntitiesAccessRequester]
    columns: [id, username, name, state, access_level, member_role.name, expires_at, requested_at]
    fields: [id, username, name, state, access_level, member_role, membership_state, email, expires_at, requested_at,
      created_at, created_by]
  label:
    entities: [APIEntitiesProjectLabel, APIEntitiesGroupLabel]
    columns: [id, name, color, description, priority, is_project_label, open_issues_count, open_merge_requests_count]
    fields: [id, name, color, description, priority, is_project_label, archived, subscribed, open_issues_count,
      closed_issues_count, open_merge_requests_count]
  milestone:
    entities: [APIEntitiesMilestone]
    columns: [id, iid, project_id, group_id, title, state, start_date, due_date, expired]
    fields: [id, iid, project_id, group_id, title, state, start_date, due_date, expired, issue_stats, updated_at,
      web_url]
    body: description
  iteration:
    entities: [APIEntitiesIteration]
    columns: [id, iid, group_id, title, state, start_date, due_date]
    body: description
  todo:
    entities: [APIEntitiesTodo]
    columns: [id, action_name, state, author, project.path_with_namespace, group.full_path, target_type, target.iid,
      target.title, created_at]
    fields: [id, action_name, state, author, project, group, target_type, target.iid, target.title, target_url,
      created_at]
    body: body
  event:
    entities: [APIEntitiesEvent]
    columns: [created_at, author_username, action_name, project_id, target_type, target_iid, target_title,
      note.noteable_type, note.noteable_iid, push_data.ref, push_data.commit_count, push_data.commit_title]
  wiki:
    entities: [APIEntitiesWikiPage, APIEntitiesWikiPageBasic]
    columns: [slug, title, format, content]
    fields: [slug, title, format, wiki_page_meta_id, front_matter]
    body: content
  snippet:
    entities: [APIEntitiesSnippet, APIEntitiesPersonalSnippet, APIEntitiesProjectSnippet]
    columns: [id, project_id, title, visibility, author, files.path, updated_at]
    fields: [id, project_id, title, visibility, author, files.path, created_at, updated_at, web_url]
    body: description
  hook:
    entities: [APIEntitiesHook, APIEntitiesProjectHook, APIEntitiesGroupHook]
    columns: [id, name, url, alert_status, push_events, tag_push_events, merge_requests_events, issues_events,
      note_events, pipeline_events, job_events]
    fields: ["*"]
  package:
    entities: [APIEntitiesPackage]
    columns: [id, project_id, name, version, package_type, status, created_at]
    fields: ["*"]
  vulnerability:
    entities: [APIEntitiesVulnerability]
    columns: [id, title, severity, state, report_type, project.id, created_at]
    fields: [id, title, severity, state, report_type, project, finding.location, resolved_on_default_branch,
      created_at, resolved_at, dismissed_at]
    body: description
  mentioned_issue: # may be an external tracker's, which has only an id and a title
    columns: [id, iid, project_id, title, state, assignees, labels, milestone.title]
  work_item_hit:
    columns: [id, iid, project_id, group_id, type, title, state, author, labels, updated_at]
  reviewer:
    columns: [user.id, user.username, user.name, state, created_at]
  merge_request_block:
    columns: [id, blocking_merge_request.project_id, blocking_merge_request.iid, blocking_merge_request.title,
      blocking_merge_request.state, blocked_merge_request.project_id, blocked_merge_request.iid,
      blocked_merge_request.title, blocked_merge_request.state]
  merge_train:
    columns: [id, merge_request.iid, merge_request.title, target_branch, status, pipeline.id, pipeline.status, user,
      created_at, merged_at]
  approval_rule:
    columns: [id, name, rule_type, approvals_required, users, groups.full_path, protected_branches.name,
      applies_to_all_protected_branches]
    fields: ["*"]
  label_event:
    columns: [id, created_at, user, action, label.name]
  milestone_event:
    columns: [id, created_at, user, action, milestone.title]
  iteration_event:
    columns: [id, created_at, user, action, iteration.id, iteration.title]
  state_event:
    columns: [id, created_at, user, state, source_commit, source_merge_request_id]
  board:
    columns: [id, name, title, milestone.title, assignee, labels.name, lists.id, lists.label.name]
    fields: [id, name, hide_backlog_list, hide_closed_list, project, group, milestone, assignee, labels.name, weight, lists]
  license:
    columns: [key, name, nickname, popular]
    fields: ["*"]
  test_report:
    fields: [total_time, total_count, success_count, failed_count, skipped_count, error_count, test_suites.name,
      test_suites.total_time, test_suites.total_count, test_suites.failed_count, test_suites.skipped_count,
      test_suites.error_count, test_suites.suite_error, test_suites.test_cases.status, test_suites.test_cases.name,
      test_suites.test_cases.classname, test_suites.test_cases.file, test_suites.test_cases.execution_time,
      test_suites.test_cases.system_output]
  board_list:
    columns: [id, position, list_type, label.name, assignee, milestone.title, iteration.title, max_issue_count]
  access_token:
    columns: [id, name, scopes, access_level, user_id, active, revoked, expires_at, last_used_at]
    fields: ["*"]
  key:
    columns: [id, title, fingerprint_sha256, usage_type, can_push, created_at, expires_at, last_used_at]
    fields: ["*"]
  hook_event:
    columns: [id, created_at, trigger, response_status, execution_duration]
  protected_tag:
    columns: [name, create_access_levels.access_level_description]
    fields: ["*"]
  feature_flag:
    columns: [name, active, description, strategies.name, updated_at]
    fields: ["*"]
  integration:
    columns: [id, slug, title, active, inherited, updated_at]
    fields: ["*"]
  package_file:
    columns: [id, file_name, size, file_sha256, created_at]
  audit_event:
    columns: [id, created_at, event_name, author_id, details.author_name, entity_type, details.entity_path,
      details.target_details, details.custom_message, details.change, details.from, details.to]
    fields: ["*"]
  finding:
    columns: [uuid, name, severity, state, report_type, location.file, location.start_line, scanner.name]
  timelog:
    columns: [id, spent_at, time_spent, user, issue.reference, merge_request.reference, summary]
