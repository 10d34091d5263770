# The fields that GitLab 19.3 shows of each kind of object, in its order, and the routes that show it.
#
#   name: $                     what the stand-in keeps under that name; left out if it keeps nothing
#   name: $entity               the same, shown as another entity
#   name: $entity from a.0.b    what it keeps at another path, or null
#   name: anything else         a fixed value for what it does not keep; {field} and {root} are filled in
#
# A route that is not named answers with what its handler returns. A search is named by its scope.

user_basic:
  routes:
    - GET /projects/:id/users
    - GET /users
    - search users
  fields: {id: $, username: $, public_email: null, name: $, state: $, locked: false, avatar_url: $, web_url: $}

user:
  extends: user_basic
  fields: {created_at: $, bio: "", location: "", linkedin: "", twitter: "", discord: "", website_url: "", github: "",
    job_title: "", pronouns: null, organization: "", bot: false, work_information: null, followers: 0, following: 0,
    local_time: null}

user_profile:
  extends: user
  routes:
    - GET /users/:user_id
  fields: {is_followed: false, bio_html: ""}

account:
  extends: user_basic
  routes:
    - GET /user
  fields: {created_at: $, bio: "", location: "", linkedin: "", twitter: "", discord: "", website_url: "", github: "",
    job_title: "", pronouns: null, organization: "", bot: false, work_information: null, local_time: null, last_sign_in_at: null,
    confirmed_at: "{created_at}", last_activity_on: null, email: $, theme_id: 3, color_scheme_id: 1, projects_limit: 100000,
    current_sign_in_at: null, identities: [], can_create_group: true, can_create_project: true, two_factor_enabled: false,
    external: false, private_profile: false, commit_email: "{email}", preferred_language: en, is_admin: $}

account_for_admin:
  extends: account
  routes:
    - POST /users
  fields: {followers: 0, following: 0, is_followed: false, note: null, namespace_id: 1, created_by: $user_basic}

member:
  extends: user_basic
  routes:
    - GET /groups/:id/members
    - POST /groups/:id/members
    - GET /groups/:id/members/:user_id
    - PUT /groups/:id/members/:user_id
    - GET /groups/:id/members/all
    - GET /groups/:id/members/all/:user_id
    - GET /projects/:id/members
    - POST /projects/:id/members
    - GET /projects/:id/members/:user_id
    - PUT /projects/:id/members/:user_id
    - GET /projects/:id/members/all
    - GET /projects/:id/members/all/:user_id
  fields: {access_level: $, created_at: $, created_by: $user_basic, expires_at: $}

token:
  routes:
    - GET /personal_access_tokens/self
  fields: {id: $, name: $, revoked: false, created_at: $, description: null, scopes: $, user_id: $, last_used_at: null,
    active: true, granular: false, expires_at: $}

new_token:
  extends: token
  routes:
    - POST /users/:user_id/personal_access_tokens
  fields: {token: $}

metadata:
  routes:
    - GET /metadata
    - GET /version
  fields: {version: $, revision: $, kas: {enabled: false, externalUrl: null, externalK8sProxyUrl: null, version: null},
    enterprise: $}

namespace_basic:
  fields: {id: $, name: $, path: $, kind: $, full_path: $, parent_id: $, avatar_url: null, web_url: $}

namespace:
  extends: namespace_basic
  routes:
    - GET /namespaces/:namespace
  fields: {plan: $}

group:
  routes:
    - GET /groups
    - GET /groups/:id/subgroups
  fields: {id: $, web_url: $, name: $, path: $, description: $, visibility: $, share_with_group_lock: false,
    require_two_factor_authentication: false, two_factor_grace_period: 48, project_creation_level: developer,
    auto_devops_enabled: null, subgroup_creation_level: maintainer, emails_disabled: false, emails_enabled: true,
    show_diff_preview_in_email: true, mentions_disabled: null, lfs_enabled: true, archived: false,
    math_rendering_limits_enabled: true, lock_math_rendering_limits_enabled: false, crm_enabled: true,
    resource_access_token_notify_inherited: false, lock_resource_access_token_notify_inherited: false, default_branch: null,
    default_branch_protection: 2, default_branch_protection_defaults: {allowed_to_push: [{access_level: 40}],
    allow_force_push: false,
    allowed_to_merge: [{access_level: 40}], developer_can_initial_push: false}, avatar_url: null, request_access_enabled: true, full_name: "{name}", full_path: $, created_at: $,
    parent_id: $, organization_id: 1, shared_runners_setting: enabled, max_artifacts_size: null, marked_for_deletion_on: $}

group_detail:
  extends: group
  routes:
    - POST /groups
    - GET /groups/:id
    - POST /groups/:id/restore
  fields: {shared_with_groups: []}

project_identity:
  fields: {id: $, description: $, name: $, name_with_namespace: $, path: $, path_with_namespace: $, created_at: $}

project_basic:
  extends: project_identity
  routes:
    - search projects
  fields: {default_branch: $, tag_list: [], topics: [], ssh_url_to_repo: $, http_url_to_repo: $, web_url: $, readme_url: null,
    forks_count: 0, avatar_url: null, star_count: $, last_activity_at: "{created_at}", visibility: $, namespace: $namespace_basic}

project_settings:
  extends: project_basic
  routes:
    - GET /groups/:id/projects
    - POST /projects/:id/archive
    - POST /projects/:id/restore
    - POST /projects/:id/star
    - POST /projects/:id/unarchive
    - POST /projects/:id/unstar
  fields: {_links: {self: "{root}/api/v4/projects/{id}", issues: "{root}/api/v4/projects/{id}/issues",
    merge_requests: "{root}/api/v4/projects/{id}/merge_requests",
    repo_branches: "{root}/api/v4/projects/{id}/repository/branches", labels: "{root}/api/v4/projects/{id}/labels",
    events: "{root}/api/v4/projects/{id}/events", members: "{root}/api/v4/projects/{id}/members",
    cluster_agents: "{root}/api/v4/projects/{id}/cluster_agents"}, marked_for_deletion_at: $, marked_for_deletion_on: $,
    packages_enabled: true, empty_repo: $, archived: $, resolve_outdated_diff_discussions: false,
    container_expiration_policy: {cadence: "1d", enabled: false, keep_n: 10, older_than: "90d", name_regex: ".*",
    name_regex_keep: null, next_run_at: "{created_at}"}, repository_object_format: "sha1", issues_enabled: true,
    merge_requests_enabled: true, wiki_enabled: true, jobs_enabled: true, snippets_enabled: true,
    container_registry_enabled: true, service_desk_enabled: false, service_desk_address: null, can_create_merge_request_in: true,
    issues_access_level: enabled, repository_access_level: enabled, merge_requests_access_level: enabled,
    forking_access_level: enabled, wiki_access_level: enabled, builds_access_level: enabled, snippets_access_level: enabled,
    pages_access_level: private, analytics_access_level: enabled, container_registry_access_level: enabled,
    security_and_compliance_access_level: private, releases_access_level: enabled, environments_access_level: enabled,
    feature_flags_access_level: enabled, infrastructure_access_level: enabled, monitor_access_level: enabled,
    model_experiments_access_level: private, model_registry_access_level: private, package_registry_access_level: enabled,
    emails_disabled: false, emails_enabled: true, show_diff_preview_in_email: true, shared_runners_enabled: true,
    lfs_enabled: true, creator_id: 1, import_url: null, import_type: null, import_status: none, open_issues_count: $,
    description_html: "", updated_at: "{created_at}", ci_default_git_depth: 20, ci_delete_pipelines_in_seconds: null,
    ci_forward_deployment_enabled: true, ci_forward_deployment_rollback_allowed: true, ci_job_token_scope_enabled: false,
    ci_separated_caches: true, ci_allow_fork_pipelines_to_run_in_parent_project: true,
    ci_id_token_sub_claim_components: [project_path, ref_type, ref], build_git_strategy: fetch, keep_latest_artifact: true,
    restrict_user_defined_variables: false, ci_pipeline_variables_minimum_override_role: developer,
    runner_token_expiration_interval: null, group_runners_enabled: true, resource_group_default_process_mode: unordered,
    auto_cancel_pending_pipelines: enabled, build_timeout: 3600, auto_devops_enabled: false,
    auto_devops_deploy_strategy: continuous, ci_push_repository_for_job_token_allowed: false,
    protect_merge_request_pipelines: true, ci_display_pipeline_variables: false, runners_token: $, ci_config_path: null,
    public_jobs: true, shared_with_groups: [], only_allow_merge_if_pipeline_succeeds: $, allow_merge_on_skipped_pipeline: null,
    request_access_enabled: true, only_allow_merge_if_all_discussions_are_resolved: $, remove_source_branch_after_merge: true,
    printing_merge_request_link_enabled: true, merge_method: $, squash_option: default_off, enforce_auth_checks_on_uploads: true,
    suggestion_commit_message: null, merge_commit_template: null, squash_commit_template: null, mr_default_title_template: null,
    issue_branch_template: null, warn_about_potentially_unwanted_characters: true, autoclose_referenced_issues: true,
    max_artifacts_size: null, merge_pipelines_enabled: $, mirror: $, only_allow_merge_if_all_status_checks_passed: $,
    allow_pipeline_trigger_approve_deployment: $}

listed_project:
  extends: project_settings
  routes:
    - GET /projects
  fields: {permissions: $}

project:
  extends: project_settings
  routes:
    - POST /projects
    - PUT /projects/:id
  fields: {import_error: null, cicd_catalog_enabled: false}

project_with_access:
  extends: project
  routes:
    - GET /projects/:id
  fields: {permissions: $}

group_label:
  routes:
    - GET /groups/:id/labels
    - POST /groups/:id/labels
    - GET /groups/:id/labels/:label
    - PUT /groups/:id/labels/:label
    - POST /groups/:id/labels/:label/subscribe
    - POST /groups/:id/labels/:label/unsubscribe
  fields: {id: $, name: $, description: $, text_color: "#FFFFFF", description_html: "", color: $, archived: false, subscribed: $}

label:
  extends: group_label
  routes:
    - GET /projects/:id/labels
    - POST /projects/:id/labels
    - GET /projects/:id/labels/:label
    - PUT /projects/:id/labels/:label
    - POST /projects/:id/labels/:label/subscribe
    - POST /projects/:id/labels/:label/unsubscribe
  fields: {priority: $, is_project_label: $}

milestone:
  routes:
    - GET /projects/:id/milestones
    - POST /projects/:id/milestones
    - GET /projects/:id/milestones/:milestone_id
    - PUT /projects/:id/milestones/:milestone_id
    - search milestones
  fields: {id: $, iid: $, project_id: $, title: $, description: $, state: $, created_at: $, updated_at: "{created_at}",
    due_date: $, start_date: $, expired: false, web_url: $}

milestone_with_stats:
  extends: milestone
  fields: {issue_stats: {total: 0, closed: 0}}

wiki_page_basic:
  routes:
    - GET /projects/:id/wikis
  fields: {format: $, slug: $, title: $, wiki_page_meta_id: $, content: $}

wiki_page:
  extends: wiki_page_basic
  routes:
    - POST /projects/:id/wikis
    - GET /projects/:id/wikis/*slug
    - PUT /projects/:id/wikis/*slug
  fields: {encoding: "UTF-8", front_matter: {}}

issue_basic:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/closes_issues
    - GET /projects/:id/milestones/:milestone_id/issues
    - search issues
  fields: {id: $, iid: $, project_id: $, title: $, description: $, state: $, created_at: $, updated_at: $, closed_at: $,
    closed_by: null, labels: $, milestone: $milestone, assignees: $user_basic, author: $user_basic, type: $,
    assignee: $user_basic from assignees.0, user_notes_count: $, merge_requests_count: 0, upvotes: 0, downvotes: 0, start_date: $,
    due_date: $, confidential: $, discussion_locked: $, issue_type: $, web_url: $, time_stats: {time_estimate: 0,
    total_time_spent: 0, human_time_estimate: null, human_total_time_spent: null}, task_completion_status: {count: 0,
    completed_count: 0}, weight: $}

issue:
  extends: issue_basic
  routes:
    - GET /groups/:id/issues
    - GET /issues
    - GET /projects/:id/issues
  fields: {has_tasks: true, task_status: "", _links: {self: "{root}/api/v4/projects/{project_id}/issues/{iid}",
    notes: "{root}/api/v4/projects/{project_id}/issues/{iid}/notes",
    award_emoji: "{root}/api/v4/projects/{project_id}/issues/{iid}/award_emoji", project: "{root}/api/v4/projects/{project_id}",
    closed_as_duplicate_of: null}, references: $, severity: "UNKNOWN", moved_to_id: null, imported: false, imported_from: none,
    service_desk_reply_to: null}

issue_detail:
  extends: issue
  routes:
    - POST /projects/:id/issues
    - GET /projects/:id/issues/:issue_iid
    - PUT /projects/:id/issues/:issue_iid
    - POST /projects/:id/issues/:issue_iid/subscribe
    - POST /projects/:id/issues/:issue_iid/unsubscribe
  fields: {subscribed: true}

linked_issue:
  extends: issue
  routes:
    - GET /projects/:id/issues/:issue_iid/links
  fields: {issue_link_id: $, link_type: $, link_created_at: "{created_at}", link_updated_at: "{created_at}"}

issue_link:
  routes:
    - POST /projects/:id/issues/:issue_iid/links
  fields: {id: $, source_issue: $issue_basic, target_issue: $issue_basic, link_type: $}

note:
  routes:
    - POST /projects/:id/issues/:issue_iid/discussions/:discussion_id/notes
    - PUT /projects/:id/issues/:issue_iid/discussions/:discussion_id/notes/:note_id
    - GET /projects/:id/issues/:issue_iid/notes
    - POST /projects/:id/issues/:issue_iid/notes
    - GET /projects/:id/issues/:issue_iid/notes/:note_id
    - PUT /projects/:id/issues/:issue_iid/notes/:note_id
    - POST /projects/:id/merge_requests/:merge_request_iid/discussions/:discussion_id/notes
    - PUT /projects/:id/merge_requests/:merge_request_iid/discussions/:discussion_id/notes/:note_id
    - GET /projects/:id/merge_requests/:merge_request_iid/notes
    - POST /projects/:id/merge_requests/:merge_request_iid/notes
    - GET /projects/:id/merge_requests/:merge_request_iid/notes/:note_id
    - PUT /projects/:id/merge_requests/:merge_request_iid/notes/:note_id
    - search notes
  fields: {id: $, type: $, body: $, author: $user_basic, created_at: $, updated_at: $, system: $, noteable_id: $,
    noteable_type: $, project_id: $, resolvable: $, confidential: $, internal: $, imported: false, imported_from: none,
    noteable_iid: $, commands_changes: {}, commit_id: $, position: $, resolved: $, resolved_by: $user_basic, resolved_at: $, suggestions: $}

discussion:
  routes:
    - GET /projects/:id/issues/:issue_iid/discussions
    - POST /projects/:id/issues/:issue_iid/discussions
    - GET /projects/:id/issues/:issue_iid/discussions/:discussion_id
    - PUT /projects/:id/issues/:issue_iid/discussions/:discussion_id
    - GET /projects/:id/merge_requests/:merge_request_iid/discussions
    - POST /projects/:id/merge_requests/:merge_request_iid/discussions
    - GET /projects/:id/merge_requests/:merge_request_iid/discussions/:discussion_id
    - PUT /projects/:id/merge_requests/:merge_request_iid/discussions/:discussion_id
  fields: {id: $, individual_note: $, resolvable: $ from notes.0.resolvable, resolved: $, notes: $note}

commit:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/commits
    - GET /projects/:id/repository/commits
  fields: {id: $, short_id: $, created_at: $, parent_ids: $, title: $, message: $, author_name: $, author_email: $,
    authored_date: $, committer_name: "{author_name}", committer_email: "{author_email}", committed_date: $, trailers: {},
    extended_trailers: {}, web_url: $}

commit_detail:
  extends: commit
  routes:
    - POST /projects/:id/repository/commits
    - GET /projects/:id/repository/commits/:sha
  fields: {stats: $, status: $ from last_pipeline.status, project_id: $, last_pipeline: $pipeline_basic}

found_commit:
  extends: commit
  routes:
    - search commits
  fields: {status: null, project_id: $, last_pipeline: null}

comparison:
  routes:
    - GET /projects/:id/repository/compare
  fields: {commit: $commit, commits: $commit, diffs: $, compare_timeout: $, compare_same_ref: $, web_url: $}

branch:
  routes:
    - GET /projects/:id/repository/branches
    - POST /projects/:id/repository/branches
    - GET /projects/:id/repository/branches/:branch
  fields: {name: $, commit: $commit, merged: $, protected: $, developers_can_push: false, developers_can_merge: false,
    can_push: $, default: $, web_url: $}

tag:
  routes:
    - GET /projects/:id/repository/tags
    - POST /projects/:id/repository/tags
    - GET /projects/:id/repository/tags/:tag
  fields: {name: $, message: $, target: $, commit: $commit, release: null, protected: false, created_at: null}

release:
  routes:
    - GET /projects/:id/releases
    - POST /projects/:id/releases
    - DELETE /projects/:id/releases/:tag
    - GET /projects/:id/releases/:tag
    - PUT /projects/:id/releases/:tag
  fields: {name: $, tag_name: $, description: $, created_at: $, released_at: $, upcoming_release: false, author: $user_basic,
    commit: $commit, milestones: $milestone_with_stats, commit_path: $ from commit.web_url, tag_path: "/-/tags/{tag_name}",
    assets: {count: 0, sources: [], links: []}, evidences: $, _links: $}

found_wiki_text:
  routes:
    - search wiki_blobs
  fields: {basename: $, data: $, path: $, filename: $, id: $, ref: $, startline: $, project_id: $, group_id: null}

pipeline_basic:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/pipelines
  fields: {id: $, iid: $, project_id: $, sha: $, ref: $, status: $, source: $, created_at: $, updated_at: "{created_at}",
    web_url: $}

listed_pipeline:
  extends: pipeline_basic
  routes:
    - GET /projects/:id/pipelines
  fields: {name: null}

pipeline:
  extends: pipeline_basic
  routes:
    - POST /projects/:id/pipeline
    - POST /projects/:id/pipelines/:pipeline_id/cancel
    - POST /projects/:id/pipelines/:pipeline_id/retry
  fields: {before_sha: "0000000000000000000000000000000000000000", tag: false, yaml_errors: $, user: $user_basic, started_at: $,
    finished_at: $, committed_at: null, duration: $, queued_duration: null, coverage: null,
    detailed_status: {icon: "status_{status}", text: "{status}", label: "{status}", group: "{status}", tooltip: "{status}",
    has_details: false, details_path: "{web_url}", illustration: null, favicon: "/favicon.png"}, archived: false}

named_pipeline:
  extends: pipeline
  routes:
    - GET /projects/:id/pipelines/:pipeline_id
    - GET /projects/:id/pipelines/latest
  fields: {name: null}

job_basic:
  fields: {id: $, status: $, stage: $, name: $, ref: $, tag: false, coverage: null, allow_failure: $, created_at: $,
    started_at: $, finished_at: $, erased_at: null, duration: $, queued_duration: null, user: $user, commit: $commit,
    pipeline: $pipeline_basic, failure_reason: $, web_url: $, project: {ci_job_token_scope_enabled: false}}

trigger_job:
  extends: job_basic
  routes:
    - GET /projects/:id/pipelines/:pipeline_id/bridges
    - GET /projects/:id/pipelines/:pipeline_id/trigger_jobs
  fields: {downstream_pipeline: $pipeline_basic}

job:
  extends: job_basic
  routes:
    - GET /projects/:id/jobs
    - GET /projects/:id/jobs/:job_id
    - POST /projects/:id/jobs/:job_id/cancel
    - POST /projects/:id/jobs/:job_id/erase
    - POST /projects/:id/jobs/:job_id/play
    - POST /projects/:id/jobs/:job_id/retry
    - GET /projects/:id/pipelines/:pipeline_id/jobs
  fields: {artifacts: [], runner: null, runner_manager: null, artifacts_expire_at: null, archived: false, tag_list: []}

test_case:
  fields: {status: $, name: $, classname: $, file: $, execution_time: 0, system_output: $, stack_trace: null,
    recent_failures: null}

test_suite:
  fields: {name: $, total_time: 0, total_count: $, success_count: $, failed_count: $, skipped_count: $, error_count: $,
    suite_error: null, test_cases: $test_case, build_ids: $}

test_report:
  routes:
    - GET /projects/:id/pipelines/:pipeline_id/test_report
  fields: {total_time: 0, total_count: $, success_count: $, failed_count: $, skipped_count: $, error_count: $,
    test_suites: $test_suite}

test_totals:
  fields: {time: 0, count: $, success: $, failed: $, skipped: $, error: $, suite_error: null}

test_summary:
  routes:
    - GET /projects/:id/pipelines/:pipeline_id/test_report_summary
  fields: {total: $test_totals, test_suites: $test_suite}

linted_job:
  fields: {name: $, stage: $, before_script: [], script: [], after_script: [], tag_list: [], only: {refs: [branches, tags]},
    except: null, environment: null, when: $, allow_failure: false, needs: null}

lint:
  routes:
    - GET /projects/:id/ci/lint
    - POST /projects/:id/ci/lint
  fields: {valid: $, errors: $, warnings: $, merged_yaml: $, includes: [], jobs: $linted_job}

pipeline_variable:
  routes:
    - GET /projects/:id/pipelines/:pipeline_id/variables
  fields: {variable_type: $, key: $, value: $, raw: false}

variable:
  extends: pipeline_variable
  routes:
    - GET /projects/:id/variables
    - POST /projects/:id/variables
    - GET /projects/:id/variables/:key
    - PUT /projects/:id/variables/:key
  fields: {hidden: $, protected: $, masked: $, environment_scope: $, description: null}

merge_request_basic:
  routes:
    - GET /groups/:id/merge_requests
    - GET /merge_requests
    - GET /projects/:id/issues/:issue_iid/closed_by
    - GET /projects/:id/merge_requests
    - GET /projects/:id/milestones/:milestone_id/merge_requests
    - GET /projects/:id/repository/commits/:sha/merge_requests
    - search merge_requests
  fields: {id: $, iid: $, project_id: $, title: $, description: $, state: $, created_at: $, updated_at: $, merged_by: $user_basic,
    merge_user: $user_basic, merged_at: $, closed_by: null, closed_at: $, target_branch: $, source_branch: $, user_notes_count: $,
    upvotes: 0, downvotes: 0, author: $user_basic, assignees: $user_basic, assignee: $user_basic from assignees.0,
    reviewers: $user_basic, source_project_id: $, target_project_id: $, labels: $, draft: $, imported: false, imported_from: none,
    work_in_progress: $, milestone: $milestone, merge_when_pipeline_succeeds: $, merge_status: $, detailed_merge_status: $,
    merge_after: null, sha: $, merge_commit_sha: $, squash_commit_sha: null, discussion_locked: $,
    should_remove_source_branch: null, force_remove_source_branch: $, prepared_at: "{created_at}",
    reference: $ from references.short, references: $, web_url: $, time_stats: {time_estimate: 0, total_time_spent: 0,
    human_time_estimate: null, human_total_time_spent: null}, squash: $, squash_on_merge: false,
    task_completion_status: {count: 0, completed_count: 0}, has_conflicts: $, blocking_discussions_resolved: $}

merge_request_todo:
  extends: merge_request_basic
  fields: {subscribed: $, changes_count: $, diff_refs: $, merge_error: $, user: $}

merge_request:
  extends: merge_request_basic
  routes:
    - GET /projects/:id/issues/:issue_iid/related_merge_requests
  fields: {changes_count: $, latest_build_started_at: null, latest_build_finished_at: null, first_deployed_to_production_at: null,
    pipeline: $pipeline_basic from head_pipeline, head_pipeline: $pipeline, diff_refs: $, merge_error: $, user: $}

merge_request_written:
  extends: merge_request
  routes:
    - POST /projects/:id/merge_requests
    - PUT /projects/:id/merge_requests/:merge_request_iid
    - PUT /projects/:id/merge_requests/:merge_request_iid/merge
    - POST /projects/:id/merge_requests/:merge_request_iid/subscribe
    - POST /projects/:id/merge_requests/:merge_request_iid/unsubscribe
  fields: {subscribed: $}

merge_request_detail:
  extends: merge_request_written
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid
  fields: {rebase_in_progress: $, diverged_commits_count: $, first_contribution: false}

merge_request_changes:
  extends: merge_request_written
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/changes
  fields: {changes: $, overflow: $}

version:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/versions
  fields: {id: $, head_commit_sha: $, base_commit_sha: $, start_commit_sha: $, created_at: $, merge_request_id: $, state: $,
    real_size: $, patch_id_sha: "{head_commit_sha}"}

version_detail:
  extends: version
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/versions/:version_id
  fields: {commits: $commit, diffs: $}

reviewer:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/reviewers
  fields: {user: $user_basic, state: $, created_at: $}

approval:
  fields: {user: $user_basic, approved_at: $}

approvals:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/approvals
    - POST /projects/:id/merge_requests/:merge_request_iid/approve
    - POST /projects/:id/merge_requests/:merge_request_iid/unapprove
  fields: {user_has_approved: $, user_can_approve: $, approved: $, approved_by: $approval, approvals_left: $,
    approvals_required: $}

draft_note:
  routes:
    - GET /projects/:id/merge_requests/:merge_request_iid/draft_notes
    - POST /projects/:id/merge_requests/:merge_request_iid/draft_notes
    - GET /projects/:id/merge_requests/:merge_request_iid/draft_notes/:draft_note_id
    - PUT /projects/:id/merge_requests/:merge_request_iid/draft_notes/:draft_note_id
  fields: {id: $, author_id: $, merge_request_id: $, resolve_discussion: $, discussion_id: $, note: $, commit_id: null,
    line_code: null, position: $}

todo:
  routes:
    - POST /projects/:id/issues/:issue_iid/todo
    - POST /projects/:id/merge_requests/:merge_request_iid/todo
    - GET /todos
    - POST /todos/:todo_id/mark_as_done
  fields: {id: $, project: $project_identity, author: $user_basic, action_name: $, target_type: $, target: $, target_url: $,
    body: $, state: $, created_at: $, updated_at: "{created_at}"}
