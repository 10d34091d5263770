# Help for project settings, which groups and imports share, and for lists of projects.
glossary:
  "*_access_level": 'Who may use the {} feature: private is members only, enabled is all who see the project.'
  builds_access_level: 'Who may use CI/CD: private is members only, enabled is all who see the project.'
  pages_access_level: Who may see the Pages site; public opens it to everyone, even for a private project.
  issues_enabled: 'Turns on the tracker. Deprecated: use issues_access_level.'
  jobs_enabled: 'Deprecated: use builds_access_level.'
  merge_requests_enabled: 'Turns on code review. Deprecated: use merge_requests_access_level.'
  snippets_enabled: 'Allows shared pastes. Deprecated: use snippets_access_level.'
  wiki_enabled: 'Turns on documentation pages. Deprecated: use wiki_access_level.'
  packages_enabled: 'Deprecated: use package_registry_access_level.'
  container_registry_enabled: 'Allows Docker images. Deprecated: use container_registry_access_level.'
  emails_disabled: 'Deprecated: use emails_enabled.'
  public_builds: 'Deprecated: use public_jobs.'
  approvals_before_merge: 'Deprecated: use approval rules.'
  tag_list: 'Deprecated: use topics.'
  mirror: 'Deprecated: use project.update_pull_mirror.'
  mirror_user_id: 'Deprecated: use project.update_pull_mirror.'
  emails_enabled: false silences all its notification emails.
  allow_merge_on_skipped_pipeline: Counts a skipped pipeline as passed where one must succeed.
  allow_pipeline_trigger_approve_deployment: Lets people approve their own deployments.
  auto_cancel_pending_pipelines: Whether a push cancels the branch's older pipelines.
  auto_devops_deploy_strategy: How Auto DevOps rolls out to production.
  auto_devops_enabled: Runs GitLab's built-in pipeline where there is no CI file.
  auto_duo_code_review_enabled: Duo reviews merge requests unasked.
  autoclose_referenced_issues: '"Closes #1" closes the issue on reaching the default branch.'
  build_git_strategy: fetch reuses the runner's checkout; clone starts clean.
  build_timeout: Seconds a job may run, at least 600.
  ci_allow_fork_pipelines_to_run_in_parent_project: Members may run a fork's code with this project's runners and variables.
  ci_config_path: A path, path@group/project or a URL; empty means .gitlab-ci.yml.
  ci_default_git_depth: Commits that jobs fetch; 0 is all.
  ci_delete_pipelines_in_seconds: Age at which pipelines, logs and artifacts are deleted for good.
  ci_display_pipeline_variables: Shows hand-entered variables on the pipeline's page.
  ci_forward_deployment_enabled: Fails a deployment that a newer one has overtaken.
  ci_forward_deployment_rollback_allowed: Still lets an outdated deployment be retried.
  ci_id_token_sub_claim_components: Parts of the OIDC subject, e.g. project_path, ref_type, ref.
  ci_pipeline_variables_minimum_override_role: Lowest role that may pass variables to a pipeline.
  ci_push_repository_for_job_token_allowed: Lets its jobs git push with CI_JOB_TOKEN.
  ci_restrict_pipeline_cancellation_role: 'Lowest role that may cancel: developer, maintainer or no_one.'
  ci_separated_caches: Keeps protected branches' caches apart from the others'.
  cicd_catalog_enabled: Lets its releases appear in the CI/CD Catalog.
  container_expiration_policy_attributes: Scheduled cleanup of container image tags.
  container_expiration_policy_attributes.cadence: 'How often: 1d, 7d, 14d, 1month or 3month.'
  container_expiration_policy_attributes.enabled: false suspends the cleanup.
  container_expiration_policy_attributes.keep_n: 'Newest tags spared per image: 1, 5, 10, 25, 50 or 100.'
  container_expiration_policy_attributes.name_regex: Tags to delete; .* is all.
  container_expiration_policy_attributes.name_regex_keep: Tags never to delete; wins over name_regex.
  container_expiration_policy_attributes.older_than: 'Spares younger tags: 1d, 3d, 7d, 14d, 30d, 60d, 90d, 180d, 365d, 730d or 1095d.'
  duo_dependency_bump_breaking_changes_enabled: Duo tries to mend what dependency updates break.
  duo_remote_flows_enabled: Lets Duo flows run on CI runners.
  duo_sast_fp_detection_enabled: Duo flags SAST findings that look like false positives.
  duo_sast_vr_workflow_enabled: Duo proposes fixes for SAST findings.
  duo_secret_detection_fp_enabled: Duo flags detected secrets that look like false positives.
  enforce_auth_checks_on_uploads: Attached media need project access, not just the URL.
  external_authorization_classification_label: Sent to the instance's external authorization service.
  group_runners_enabled: Lets its groups' runners take its jobs.
  shared_runners_enabled: Lets instance runners take jobs.
  issue_branch_template: Names branches made from issues, e.g. %{id}-%{title}.
  issues_template: Markdown that prefills new issues.
  merge_requests_template: Markdown that prefills new merge requests.
  keep_latest_artifact: Artifacts of each ref's last successful pipeline never expire.
  lfs_enabled: false refuses Git LFS objects.
  max_artifacts_size: In MB, per job. Administrators only.
  max_pipelines_per_merge_train: How many of a train's pipelines run at once.
  merge_commit_template: May use %{title}, %{source_branch}, %{reference} and the like.
  squash_commit_template: May use %{title}, %{source_branch}, %{reference} and the like.
  mr_default_title_template: Prefills titles; may use %{source_branch} and the like.
  suggestion_commit_message: Template for applied suggestions; may use %{file_paths} and the like.
  merge_method: merge always adds a merge commit; rebase_merge also needs a rebase; ff adds none.
  merge_pipelines_enabled: Pipelines test the result of merging, not the branch alone.
  merge_request_title_regex: Titles that do not match cannot be merged.
  merge_request_title_regex_description: Shown to authors whose title does not match.
  merge_train_enforcement: Who may merge without joining the train.
  merge_trains_enabled: Queues merges and tests them together. Needs merge_pipelines_enabled.
  merge_trains_skip_train_allowed: Allows merging at once without restarting the train.
  mirror_trigger_builds: Pulled commits start pipelines.
  mr_default_target_self: A fork's merge requests target the fork, not its upstream.
  only_allow_merge_if_all_discussions_are_resolved: An open thread blocks merging.
  only_allow_merge_if_all_status_checks_passed: A pending or failed external check blocks merging.
  only_allow_merge_if_pipeline_succeeds: Also blocks merge requests that have no pipeline.
  prevent_merge_without_jira_issue: The title or description must name a Jira key.
  printing_merge_request_link_enabled: git push answers with a merge request link.
  protect_merge_request_pipelines: Merge requests between protected branches get protected variables and runners.
  public_jobs: Lets guests and non-members read job logs and artifacts.
  remove_source_branch_after_merge: Preselects deleting the branch in new merge requests.
  request_access_enabled: Lets non-members ask to join.
  resolve_outdated_diff_discussions: A push that changes a line resolves its threads.
  resource_group_default_process_mode: Order in which jobs get a new resource group.
  restrict_user_defined_variables: 'Deprecated: use ci_pipeline_variables_minimum_override_role.'
  reviewer_assignment_strategy: How reviewers get picked unasked, if at all.
  security_policy_pipeline_must_succeed: A failed policy pipeline blocks merging.
  service_desk_enabled: Turns emails to the project's address into issues.
  show_default_award_emojis: Offers thumbs up and down on issues and merge requests.
  show_diff_preview_in_email: false keeps code out of notification emails.
  spp_repository_pipeline_access: Lets pipelines of linked projects read this security policy project.
  squash_option: never and always are enforced; the defaults leave authors a choice.
  topics: Replaces all topics; [] clears.
  warn_about_potentially_unwanted_characters: Highlights bidirectional Unicode in code.
  web_based_commit_signing_enabled: GitLab signs commits made in its web interface.
  archived: true for archived ones only, false for the rest.
  owned: Only those that you own.
  starred: Only those that you starred.
  membership: Only those you are a member of. Otherwise all public ones are listed too.
  shared_min_access_level: 'Only groups invited with at least this role: 10 guest, 20 reporter, 30 developer, 40 maintainer.'
  imported: Only those that you imported.
  include_hidden: Adds projects of banned users. Administrators only.
  include_pending_delete: Adds those being deleted. Administrators only.
  marked_for_deletion_on: Only those whose deletion was requested on this day (YYYY-MM-DD).
  min_access_level: 'Only where your role is at least: 10 guest, 20 reporter, 30 developer, 40 maintainer, 50 owner.'
  repository_checksum_failed: Only those whose repository failed Geo verification.
  wiki_checksum_failed: Only those whose wiki failed Geo verification.
  search_namespaces: Makes search match the names of parent groups too.
  simple: Returns only a few fields of each; faster.
  statistics: Adds storage sizes, if your role may see them.
  topic: Only those that have all of these topics, by name.
  topic_id: From project.topics.
  with_issues_enabled: Leaves out projects that have issues off.
  with_merge_requests_enabled: Leaves out projects that have merge requests off.
  with_programming_language: Only those with code in this language, e.g. Go.
  group_access: 'Highest role its members get: 10 guest, 15 planner, 20 reporter, 25 security manager, 30 developer, 40 maintainer, 50 owner.'
  relation: direct for groups invited here, inherited for those invited above.
