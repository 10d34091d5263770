# How routes take the values in their paths. A test holds this to the routes of a real GitLab.
annotate:
  # Unless a route says otherwise, GitLab ends a value at its first dot and reads the rest as the reply's format.
  - routes: ["/**"]
    escape_dots: [codename, model_version_id, database_name, table_name, queue_name, discussion_id, event_id, feature_flag_name, forked_from_id,
      issue_id, issue_link_id, key_id, mirror_id, provider, secret, snippet_id, token_id, trigger, type, cn]
  - routes: ["/**/custom_attributes/**"]
    escape_dots: [project_id, group_id, key]
  - routes: ["/**/hooks/*/custom_headers|url_variables/*", "PG/variables/*", "/admin/ci/variables/*", "P/pipeline_schedules/*/variables/*"]
    escape_dots: [key]
  - routes: [P/restore, P/snapshot]
    escape_dots: [project_id]
  - routes: ["P/terraform/state/*/versions/*", "/features/*"]
    escape_dots: [name]
  - routes: ["/**/snippets/*/files/**"]
    escape_dots: [ref]
  - routes: ["P/repository/commits/*/discussions|statuses/**", "P/statuses/*", "P/repository/blobs/*/**"]
    escape_dots: [sha]
  - routes: ["PG/integrations/*"]
    escape_dots: [slug]
  - routes: ["/users/*/events"]
    escape_dots: [user_id]
  - routes: ["P/merge_trains/*"]
    escape_dots: [target_branch]

  # These take no path, so its id is looked up.
  - routes: ["P/job_token_scope/allowlist|groups_allowlist/*", "POST P/job_token_scope/*", PATCH P/job_token_scope, P/share_locations,
      "P/import_project_members/*", "P/snippets/*/user_agent_detail", "P/product_analytics/request/*", "G/shared_projects/*"]
    numeric: [project_id]
  - routes: ["P/job_token_scope/*/*", "P/import_project_members/*", "PG/share/*"]
    numeric: ["target_*_id"]
  - routes: ["P/share/*"]
    numeric: [group_id]
