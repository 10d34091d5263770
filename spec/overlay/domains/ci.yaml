domains:
  ci:
    summary: >-
      CI/CD configuration: lint .gitlab-ci.yml, variables (secrets) of a project, a group or the instance, pipeline
      schedules, trigger tokens, secure files, resource groups, job token allowlist and the component catalog.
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
    nouns:
      variable: CI/CD variable
      instance_variable: CI/CD variable of the instance
      schedule_variable: variable of a pipeline schedule
      trigger: pipeline trigger token
    summaries:
      lint: Validate CI/CD YAML that you give, in a project's context.
      lint_committed: Validate the CI/CD configuration committed on a ref.
      trigger_pipeline: Start a pipeline with a trigger token.
      triggers: List the pipeline trigger tokens of a project.
      create_trigger: Create a pipeline trigger token.
      variables: List the CI/CD variables of a project or group.
      create_variable: Create a CI/CD variable in a project or group.
      play_schedule: Run a pipeline schedule now.
      take_schedule_ownership: Become the owner of a pipeline schedule.
      schedule_pipelines: List the pipelines that a schedule started.
      token_scope: Get a project's job token access settings.
      update_token_scope: Change a project's job token access settings.
      allowed_projects: List the projects whose job tokens may access a project.
      allowed_groups: List the groups whose job tokens may access a project.
      add_allowed_project: Let another project's job tokens access a project.
      add_allowed_group: Let a group's job tokens access a project.
      resource_group_job: Get the job that holds a resource group.
      resource_group_queue: List the jobs waiting for a resource group.
      publish_component: Publish a release to the CI/CD catalog.
      create_config: Add a starter CI/CD configuration to a project.
      create_secure_file: Upload a secure file for a project's jobs.
      remove_allowed_group: Stop a group's job tokens from accessing a project.
      remove_allowed_project: Stop another project's job tokens from accessing a project.
      update_resource_group: Change the order in which a resource group runs its jobs.
