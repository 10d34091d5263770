# Help for pipelines, jobs, variables, schedules and triggers.
glossary:
  pipeline_id: The global id, as in the pipeline's URL; not its iid.
  job_id: The id in pipeline.jobs or the job's URL; not its name.
  variable_type: With file, the job gets the path of a file that holds the value.
  cron_timezone: Zone name such as Europe/Berlin; omit for UTC.

domain_glossary:
  pipeline:
    ref: Branch or tag to run on; not a SHA.
    inputs: 'Values for the configuration''s spec:inputs, as {name: value}.'
    variables: 'For this run only, as [{"key": "A", "value": "b"}].'
    variables.key: Letters, digits and _ only.
    variables.value: Overrides a project variable of that key, and is not masked.
    scope: Only jobs with these statuses, e.g. failed.
    include_retried: Includes earlier attempts of retried jobs.
    name: Title shown in pipeline lists, like workflow:name.
    sha: Only for this commit; give the full SHA.
    source: Only those started this way, e.g. push. Child pipelines need parent_pipeline.
    status: Only those in this status; passed is "success".
    username: Only those started by this user; no @.
    yaml_errors: Only those whose configuration was invalid.
  job:
    scope: Only jobs with these statuses, e.g. failed.
    ref: Only jobs of this branch.
    ref_name: Branch or tag, not a SHA. Its latest successful pipeline is used.
    job: Name as in .gitlab-ci.yml, not an id.
    job_token: A running job's CI_JOB_TOKEN. Omit to use your own token.
    path: Folder inside the artifacts. Omit for the top.
    recursive: Includes everything in subfolders.
    search_recent_successful_pipelines: Falls back to earlier successful pipelines if the latest lacks the job.
    force: Ends a job that is stuck in canceling.
    inputs: 'Values for the inputs that the job declares, as {name: value}.'
    job_inputs: 'Values for the inputs that the job declares, as {name: value}.'
    job_variables_attributes: 'Variables for this run only, as [{"key": "A", "value": "b"}].'
    job_variables_attributes.key: Letters, digits and _ only.
    job_variables_attributes.value: Overrides a project variable of that key, and is not masked.
    byte_offset: Skips this many bytes of the raw log. Older servers ignore it.
    byte_limit: At most 512000 bytes of the raw log. Older servers ignore it.
  ci:
    key: 'The variable''s name: letters, digits and _ only.'
    value: To be masked it must be one line of 8 or more characters, without spaces.
    description: Note on what it is for.
    masked: Hides the value in job logs.
    masked_and_hidden: Masks it, and nobody can read it back. Cannot be undone.
    protected: Only pipelines on protected branches and tags get it.
    raw: true leaves $OTHER in the value unexpanded.
    environment_scope: Environments that get it, e.g. production or review/*; * is all.
    filter: Picks one of several variables with the same key, which otherwise fails with 409.
    filter.environment_scope: The variable's present scope, exactly, e.g. * or production.
    pipeline_schedule_id: From ci.schedules.
    cron: Five fields, e.g. 0 2 * * 1-5.
    active: false pauses the schedule.
    ref: Branch or tag to run on; not a SHA.
    inputs: Values for the configuration's spec:inputs, as [{name, value}].
    inputs.name: As declared under spec:inputs.
    inputs.value: Must fit the input's declared type.
    inputs.destroy: true removes this input from the schedule.
    scope: Only those in this state.
    status: Only pipelines in this status; passed is "success".
    trigger_id: The id in ci.triggers, not the token itself.
    token: A trigger token from ci.create_trigger, or a CI_JOB_TOKEN.
    variables: 'For this run only, as {"KEY": "value"}.'
    expires_at: When the token stops working (2026-01-31T09:00:00Z).
    content: The YAML text itself, not a path.
    content_ref: Branch, tag or SHA whose configuration is checked. Omit for the default branch.
    sha: 'Deprecated: use content_ref.'
    dry_run: Simulates a pipeline, which also catches errors in rules and needs. Nothing runs.
    dry_run_ref: Branch or tag that dry_run pretends to run on.
    include_jobs: Adds the jobs that the configuration yields.
    secure_file_id: From ci.secure_files.
    name: File name that jobs download it as; unique in the project.
    file: Up to 5 MB, such as a keystore or signing profile.
    process_mode: Order in which waiting jobs get the resource.
    enabled: true admits only job tokens from the allowlist.
    target_project_id: The other project, whose job tokens the allowlist admits.
    target_group_id: The group whose projects' job tokens the allowlist admits.
    metadata: The release's component data, as glab builds it.

annotate:
  - actions: [pipeline.list]
    params:
      ref: {help: Only for this branch or tag. A merge request's are under refs/merge-requests/IID/head.}
      name: {help: 'Only those with this title (workflow:name).'}
      scope: {help: branches and tags give the latest of each ref; the others filter by progress.}
  - actions: [pipeline.latest]
    params:
      ref: {help: Branch or tag. Omit for the default branch.}
  - actions: [ci.lint]
    params:
      ref: {help: Branch or tag that dry_run pretends to run on.}
  - actions: [ci.lint_committed]
    params:
      ref: {help: 'Deprecated: use dry_run_ref.'}
  - actions: [ci.trigger_pipeline]
    params:
      inputs: {help: 'Values for the configuration''s spec:inputs, as {name: value}.'}
  - actions: [ci.*resource_group*]
    params:
      key: {help: The resource_group name in .gitlab-ci.yml.}
  - actions: [ci.create_schedule_variable, ci.update_schedule_variable]
    params:
      value: {help: 'Overrides a project variable of that key, and is not masked.'}
