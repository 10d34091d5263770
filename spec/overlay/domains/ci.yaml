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
      POST P/create_ci_config: propose_config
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
      propose_config: Open a merge request that adds a starter CI/CD configuration to a project that has none.
      create_secure_file: Upload a secure file for a project's jobs.
      remove_allowed_group: Stop a group's job tokens from accessing a project.
      remove_allowed_project: Stop another project's job tokens from accessing a project.
      update_resource_group: Change the order in which a resource group runs its jobs.

actions:
  - id: ci.catalog
    summary: Search the CI/CD catalog for projects that publish reusable components.
    aliases: [find ci components, browse the component catalog, reusable pipeline components]
    field: ciCatalogResources
    select: "fullPath name description topics starCount verificationLevel latestReleasedAt uses_in_30_days: last30DayUsageCount"
    params:
      search: {help: Words to find in a catalog project's name or description.}
      scope: {help: NAMESPACES keeps to the groups that you belong to.}
      topics: {help: Only catalog projects with these topics.}
      sort:
        enum: [USAGE_COUNT_DESC, STAR_COUNT_DESC, LATEST_RELEASED_AT_DESC, CREATED_DESC, NAME_ASC]
        help: "By use, stars, latest release, age or name."

  - id: ci.get_catalog_resource
    summary: Get a CI/CD catalog project's components, with their inputs and include paths.
    usage: project_id is the project that publishes the components, as full_path in ci.catalog.
    example: {project_id: components/opentofu}
    aliases: [inputs of a ci component, how to include a component]
    field: ciCatalogResource
    scopes: [project]
    select: >-
      fullPath name description starCount verificationLevel
      versions(name: $version, first: 1) {
        nodes { name releasedAt components { name includePath inputs { name type required default options description } } } }
    params:
      version: {help: A release's name; the latest unless given.}

  - id: ci.catalog_versions
    summary: List the released versions of a CI/CD catalog project.
    aliases: [versions of a ci component, latest component release]
    field: ciCatalogResource.versions
    scopes: [project]
    select: name releasedAt author { username } commit { sha }

  - id: ci.inherited_variables
    summary: List the CI/CD variables that a project gets from its groups, without their values.
    usage: It takes the Maintainer role.
    aliases: [which group does this variable come from, variables inherited from parent groups]
    field: project.inheritedCiVariables
    scopes: [project]
    select: key groupName environmentScope variableType protected masked description

  - id: ci.set_token_permissions
    summary: Limit what the job tokens of an allow-listed project or group may do in this project.
    usage: The other project or group must be on the allowlist already. policies replaces what it has.
    example: {project_id: my-group/my-project, target_path: my-group/deployer, policies: [READ_PACKAGES]}
    aliases: [fine-grained job token permissions, job token policies]
    mutation: ciJobTokenScopeUpdatePolicies
    scopes: [project]
    defaults: {default_permissions: false}
    select: ciJobTokenScopeAllowlistEntry { defaultPermissions jobTokenPolicies }
    params:
      target_path: {in_project: true, help: The full path of the project or group whose jobs come in.}
      policies: {wire: jobTokenPolicies, help: Everything that those jobs may do.}
      default_permissions: {help: True ignores policies and allows all that the job's user may do.}

annotate:
  - actions: ["ci.*resource_group*"]
    params:
      key: {help: The resource_group name in .gitlab-ci.yml.}
  - actions: [ci.create_schedule_variable, ci.update_schedule_variable]
    params:
      value: {help: 'Overrides a project variable of that key, and is not masked.'}
  - actions: [ci.catalog, ci.get_catalog_resource]
    related: [ci.get_catalog_resource, ci.catalog, ci.catalog_versions]
    view: catalog_resource
  - actions: [ci.get_variable, ci.delete_variable]
    usage: When the key exists in several environment scopes, filter picks one.
    example: {project_id: my-group/my-project, key: DEPLOY_ENV, filter: {environment_scope: production}}
  - {actions: [ci.allowed_projects, ci.allowed_groups], aliases: [job token allowlist]}
  - actions: [ci.add_allowed_project, ci.add_allowed_group]
    aliases: [add to the job token allowlist, allow job token access]
  - {actions: [ci.remove_allowed_project, ci.remove_allowed_group], aliases: [remove from the job token allowlist]}
  - actions: [ci.add_allowed_group]
    usage: project_id is the project being accessed; target_group_id is the group whose jobs get in.
    example: {project_id: my-group/my-project, target_group_id: 9}
    related: [ci.allowed_groups, ci.token_scope]
  - actions: [ci.add_allowed_project]
    usage: project_id is the project being accessed; target_project_id is the one whose jobs get in.
    example: {project_id: my-group/my-project, target_project_id: 57}
    aliases: [let pipelines of another project access this project]
    related: [ci.allowed_projects, ci.token_scope]
  - {actions: [ci.allowed_projects], aliases: [which projects may use their job token here]}
  - actions: [ci.catalog_versions]
    related: [ci.get_catalog_resource, ci.catalog]
    view: catalog_version
  - actions: [ci.propose_config]
    aliases: [set up ci for a project, add a ci yaml]
    related: [ci.lint, repository.ci_templates]
  - {actions: [ci.create_instance_variable], aliases: [add a global secret for all projects]}
  - actions: [ci.create_schedule]
    usage: >-
      cron has five fields and is read in UTC unless cron_timezone is given. Pipelines run with your permissions.
      Variables are added afterwards.
    example: {project_id: my-group/my-project, description: Nightly build, ref: main, cron: "0 2 * * *",
      cron_timezone: Europe/Berlin}
    aliases: [schedule a pipeline, set up a scheduled build, run a pipeline on a schedule, schedule a job,
      run ci automatically at a set time]
    everyday: true
    related: [ci.create_schedule_variable, ci.play_schedule, ci.schedules]
  - {actions: [ci.create_schedule_variable], aliases: [pass a variable to a scheduled pipeline]}
  - {actions: [ci.create_secure_file], aliases: [upload a secure file, upload a certificate or keystore for ci]}
  - {actions: [ci.create_trigger], aliases: [create a pipeline trigger token, let an external system start pipelines]}
  - actions: [ci.create_variable]
    usage: >-
      A masked value must be one line of at least 8 characters. A protected variable reaches only pipelines on protected
      branches and tags.
    example: {project_id: my-group/my-project, key: DEPLOY_ENV, value: staging, environment_scope: "review/*"}
    aliases: [add a variable, set a ci variable, add a masked or protected variable, store a password or api key for ci,
      add a secret to a project or group, give pipelines a credential or token, pass a setting to every job,
      let pipelines use a secret]
    everyday: true
    related: [ci.variables, ci.update_variable]
  - {actions: [ci.delete_instance_variable], aliases: [remove a global secret]}
  - actions: [ci.delete_schedule]
    aliases: [delete a scheduled pipeline, unschedule]
    everyday: true
  - {actions: [ci.delete_schedule_variable], aliases: [stop passing a variable to a scheduled pipeline]}
  - {actions: [ci.delete_secure_file], aliases: [remove a signing certificate or keystore]}
  - {actions: [ci.delete_trigger], aliases: [revoke a trigger token, remove a pipeline trigger]}
  - actions: [ci.delete_variable]
    aliases: [delete a variable, remove a secret from ci, unset a secret]
    everyday: true
  - {actions: [ci.download_secure_file], aliases: [download a signing certificate or keystore]}
  - {actions: [ci.get_instance_variable], aliases: [value of a global secret]}
  - {actions: [ci.get_resource_group], aliases: [process mode of a concurrency lock]}
  - {actions: [ci.get_schedule], aliases: [when a schedule runs next, cron, branch and variables of a schedule]}
  - {actions: [ci.get_schedule_variable], aliases: [value passed to a scheduled pipeline]}
  - {actions: [ci.get_secure_file], aliases: [checksum and expiry of a secure file]}
  - {actions: [ci.get_trigger], aliases: [owner and last use of a trigger token]}
  - actions: [ci.get_variable]
    aliases: [value of a variable, read a secret]
    everyday: true
  - {actions: [ci.instance_variables], aliases: [global secrets]}
  - actions: [ci.lint]
    usage: >-
      content is the YAML as one string. Invalid YAML is not an error: read valid and errors in the reply. dry_run also
      applies rules.
    example: {project_id: my-group/my-project, content: "test:\n  script: make test\n"}
    aliases: [validate ci yaml, check the pipeline configuration, is the ci file valid, errors in the ci config,
      dry run a pipeline, lint yaml]
    everyday: true
    related: [ci.lint_committed, repository.edit_files]
    params:
      ref: {help: Branch or tag that dry_run pretends to run on.}
  - actions: [ci.lint_committed]
    usage: content_ref says where the file is read, and dry_run_ref which ref the simulated pipeline runs on.
    example: {project_id: my-group/my-project, content_ref: fix-ci, dry_run: true, dry_run_ref: fix-ci}
    aliases: [validate the ci config in the repository, merged or expanded ci yaml with includes, resolve includes,
      full effective pipeline configuration]
    related: [ci.lint, pipeline.create]
    params:
      ref: {help: 'Deprecated: use dry_run_ref.'}
  - actions: [ci.play_schedule]
    usage: >-
      The reply names no pipeline: find it with ci.schedule_pipelines.
    example: {project_id: my-group/my-project, pipeline_schedule_id: 13}
    aliases: [run a schedule now, run a scheduled pipeline immediately, start a scheduled pipeline ahead of time,
      trigger an existing schedule by hand]
    related: [ci.schedule_pipelines, ci.schedules]
  - actions: [ci.publish_component]
    usage: >-
      It is meant for a release job, with that job's token. Otherwise publish by running a tag pipeline that has a
      release job.
    example: {project_id: my-group/my-project, version: 1.0.0,
      metadata: {components: [{name: lint, component_type: template, spec: {}}]}}
    aliases: [publish to the ci catalog]
    related: [release.create, ci.lint]
  - {actions: [ci.resource_group_job], aliases: [what holds a concurrency lock]}
  - {actions: [ci.resource_group_queue], aliases: [upcoming jobs waiting for a resource group]}
  - {actions: [ci.resource_groups], aliases: [concurrency locks]}
  - {actions: [ci.schedule_pipelines], aliases: [pipelines a schedule ran, past runs of a schedule]}
  - actions: [ci.schedules]
    aliases: [schedules, scheduled pipelines]
    everyday: true
  - {actions: [ci.secure_files], aliases: [signing certificates and provisioning profiles, keystores stored for ci]}
  - actions: [ci.take_schedule_ownership]
    aliases: [take over a schedule, own a schedule, become the owner of a schedule, claim a schedule]
  - {actions: [ci.token_scope], aliases: [job token access settings]}
  - actions: [ci.trigger_pipeline]
    usage: >-
      token is a trigger token, not your access token, and variables is an object here. Without one, use
      pipeline.create.
    example: {project_id: my-group/my-project, token: TRIGGER_TOKEN, ref: main, variables: {DEPLOY_ENV: staging}}
    aliases: [run a pipeline using a trigger token, trigger from an external system]
    related: [pipeline.create, ci.triggers, pipeline.wait]
    params:
      inputs: {help: 'Values for the configuration''s spec:inputs, as {name: value}.'}
  - {actions: [ci.triggers], aliases: [trigger tokens, tokens that can start pipelines]}
  - {actions: [ci.update_instance_variable], aliases: [change a global secret]}
  - {actions: [ci.update_resource_group], aliases: [change the process mode]}
  - actions: [ci.update_schedule]
    usage: active false pauses it.
    example: {project_id: my-group/my-project, pipeline_schedule_id: 13, active: false}
    aliases: [change when a scheduled pipeline runs, disable a schedule, enable a schedule, change the schedule time]
    everyday: true
  - {actions: [ci.update_schedule_variable], aliases: [change a value passed to a scheduled pipeline]}
  - actions: [ci.update_token_scope]
    usage: enabled false lets the jobs of any project in, whatever the allowlist says.
    example: {project_id: my-group/my-project, enabled: true}
    aliases: [limit job token access]
    related: [ci.token_scope, ci.allowed_projects]
  - {actions: [ci.update_trigger], aliases: [rename a trigger token]}
  - actions: [ci.update_variable]
    usage: filter.environment_scope picks the variable, while environment_scope moves it to another scope.
    example: {project_id: my-group/my-project, key: DEPLOY_ENV, value: production,
      filter: {environment_scope: production}}
    aliases: [change a variable's value, mask or protect a variable, rotate a ci secret,
      limit a variable to an environment, make a variable masked or protected]
    everyday: true
  - actions: [ci.variables]
    usage: >-
      Variables inherited from a group are not listed: ask again with its group_id.
    example: {project_id: my-group/my-project}
    aliases: [ci variables, project variables, group variables, secrets, pipeline secrets configured]
    everyday: true
    related: [ci.create_variable, ci.update_variable, ci.instance_variables]
  - actions: [ci.publish_component]
    params:
      version: {help: "The tag of the release to publish."}
  - actions: [ci.create_variable, ci.update_variable]
    params:
      environment_scope: {help: "Environments that get it, e.g. production or review/*; * is all. In a group this needs Premium."}
  - actions: [ci.update_token_scope]
    params:
      enabled: {help: "true admits only job tokens from the allowlist. An instance that enforces this, as a new one does, refuses false."}
  - {actions: [ci.inherited_variables], related: [ci.variables]}
  - {actions: [ci.set_token_permissions], related: [ci.allowed_projects, ci.allowed_groups]}

views:
  catalog_resource:
    columns: [full_path, verification_level, star_count, uses_in_30_days, latest_released_at, description]
    fields: [full_path, name, verification_level, star_count, description, versions.name, versions.released_at,
      versions.components.include_path, versions.components.inputs.name, versions.components.inputs.type,
      versions.components.inputs.required, versions.components.inputs.default, versions.components.inputs.options,
      versions.components.inputs.description]
  catalog_version:
    columns: [name, released_at, author, commit.sha]

domain_glossary:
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
