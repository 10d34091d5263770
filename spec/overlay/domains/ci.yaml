domains:
  ci:
    summary: >-
      CI/CD configuration: lint, variables, pipeline schedules, trigger tokens, secure files, resource groups, job
      token scope and the component catalog.
    mounts:
      PG/variables: variables
      /admin/ci/variables: instance_variables
      P/pipeline_schedules: schedules
      P/triggers: triggers
      P/secure_files: secure_files
      P/resource_groups: resource_groups
      P/job_token_scope: token_scope
    names:
      POST P/ci/lint: lint
      GET P/ci/lint: lint_committed
      POST P/trigger/pipeline: trigger_pipeline
      POST P/catalog/publish: publish_component
      POST P/create_ci_config: create_config
      GET P/job_token_scope/allowlist: allowed_projects
      POST P/job_token_scope/allowlist: add_allowed_project
      DELETE P/job_token_scope/allowlist/{}: remove_allowed_project
      GET P/job_token_scope/groups_allowlist: allowed_groups
      POST P/job_token_scope/groups_allowlist: add_allowed_group
      DELETE P/job_token_scope/groups_allowlist/{}: remove_allowed_group
      GET P/resource_groups/{}/current_job: resource_group_job
      GET P/resource_groups/{}/upcoming_jobs: resource_group_queue
