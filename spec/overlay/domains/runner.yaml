domains:
  runner:
    summary: >-
      CI/CD runners: list, create, pause, assign to projects, see their jobs, and reset their tokens.
    mounts:
      /runners: ""
      PG/runners: ""
    names:
      GET PG/runners: list
      GET /runners: list
      POST /user/runners: create
      POST /runners: register
      DELETE /runners: unregister
      DELETE /runners/{}: delete
      POST P/runners: assign
      DELETE P/runners/{}: unassign
      POST /runners/{}/reset_authentication_token: reset_token
      POST /runners/reset_authentication_token: reset_own_token
      POST /runners/reset_registration_token: reset_instance_registration_token
    summaries:
      all: List every runner of the instance.
      assign: Assign a runner to a project.
      unassign: Remove a runner from a project.
      register: Register a runner with a registration token.
      unregister: Delete a runner by its authentication token.
      reset_own_token: Reset a runner's token by giving the current one.
      list: List the runners available to a project or group, or your own.
      create: Create a runner and get its authentication token.
      update: Pause or resume a runner, or change its tags and settings.
      managers: List the machines (managers) that run as a runner.
      jobs: List the jobs that a runner has taken.
      projects: List the projects that a runner is assigned to.
      reset_token: Reset a runner's authentication token by its id.
      get: Get a runner's status, tags and last contact.
      delete: Delete a runner by its id.
      reset_instance_registration_token: Replace the token that registers instance runners.

actions:
  - id: runner.clear_cache
    summary: Make a project's next jobs start with an empty cache.
    usage: The old cache is no longer used, but its files stay with the runners.
    aliases: [clear runner caches, reset the ci cache]
    mutation: runnerCacheClear
    ids: {project_id: project}
    params: {project_id: {}}

annotate:
  - actions: [runner.list, runner.all]
    params:
      tag_list: {help: Only runners that have all of these tags.}
      paused: {help: 'true lists those that take no new jobs, false those that do.'}
  - actions: [runner.reset_token, runner.reset_own_token]
    usage: The runner takes no jobs until its config.toml has the new token, which is shown only once.
    related: [runner.get]
  - actions: [runner.reset_registration_token, runner.reset_instance_registration_token]
    usage: Registered runners keep working; only new registrations need the new token.
    related: [runner.create, runner.reset_token]
  - {actions: [runner.all], aliases: [all runners of the instance, every runner on the server as an admin]}
  - actions: [runner.assign]
    aliases: [enable a runner in a project, attach a runner to a project, allow the use of a runner in a project,
      share an existing runner with another project]
  - actions: [runner.create]
    usage: >-
      project_type needs project_id and group_type needs group_id. The token is shown once, and a machine must still
      register with it.
    example: {runner_type: project_type, project_id: 42, tag_list: [docker]}
    aliases: [register a new runner, get a runner token]
    everyday: true
    related: [runner.list, runner.update]
  - actions: [runner.delete]
    usage: It goes from every project that uses it. To take it off one, use runner.unassign.
    example: {runner_id: 6}
    aliases: [delete a runner, decommission a runner]
    everyday: true
    related: [runner.unassign, runner.update]
  - actions: [runner.get]
    aliases: [runner details, runner status and tags]
    everyday: true
  - actions: [runner.jobs]
    aliases: [jobs a runner ran, what a runner is doing, is a runner busy, work done by a runner]
  - actions: [runner.list]
    aliases: [runners, online or offline runners, runners of a project or group, my runners, shared runners,
      runners that can run our jobs, ci capacity]
    everyday: true
  - {actions: [runner.managers], aliases: [machines behind a runner]}
  - {actions: [runner.projects], aliases: [which projects use a runner]}
  - actions: [runner.register]
    usage: >-
      Registration tokens are deprecated and often turned off: prefer runner.create. The runner's token is shown only
      once.
    aliases: [register a runner using a registration token]
    related: [runner.create]
    params:
      token: {help: 'A registration token, where those are still allowed. Prefer runner.create.'}
  - actions: [runner.reset_instance_registration_token]
    aliases: [regenerate the registration token for shared runners]
  - {actions: [runner.reset_own_token], aliases: [make a runner renew its own authentication token]}
  - {actions: [runner.reset_registration_token], aliases: [regenerate the runner registration token]}
  - {actions: [runner.reset_token], aliases: [rotate a runner token, replace a leaked runner token]}
  - actions: [runner.unassign]
    usage: >-
      The runner stays with its other projects. It cannot be taken off the project that owns it: delete it instead.
    example: {project_id: my-group/my-project, runner_id: 6}
    aliases: [disable a runner in a project, remove a runner from a project, stop a project using a runner]
    related: [runner.assign, runner.delete]
  - actions: [runner.unregister]
    usage: token is the runner's own, from its config.toml. With only its id, use runner.delete.
    aliases: [deregister a runner using its token]
    related: [runner.delete]
  - actions: [runner.update]
    usage: tag_list replaces the tags. paused true stops it from taking new jobs.
    example: {runner_id: 6, paused: true}
    aliases: [pause or resume a runner, unpause a runner, change runner tags, take a runner offline or online,
      stop a runner picking up jobs, lock a runner]
    everyday: true
  - {actions: [runner.clear_cache], related: [runner.list, job.retry]}

domain_glossary:
  runner:
    access_level: ref_protected takes jobs of protected branches and tags only.
    active: 'Deprecated: use paused.'
    maintainer_note: 'Deprecated: use maintenance_note.'
    scope: 'Deprecated: use type or status.'
    paused: A paused runner takes no new jobs.
    locked: It cannot be assigned to more projects.
    run_untagged: false takes only jobs that ask for its tags.
    tag_list: Tags that jobs select it by. Replaces the set.
    maximum_timeout: Seconds a job may run, at least 600; caps the project's timeout.
    runner_type: project_type needs project_id, group_type needs group_id.
    token: The runner's own token, from its config.toml.
    token_expires_at: When its token stops working (ISO 8601).
    token_rotation_deadline: Last moment to rotate the token (ISO 8601). Needs token_expires_at.
    system_id: Only jobs of one machine, from runner.managers.
    version_prefix: E.g. 17. or 17.4.
    include_projects: false skips the project list; faster.
    info: What the runner program reports about itself.
    status: Only those in this state.
    type: Only shared (instance_type), group or project runners.
    description: The name that lists show for it.
    info.name: The program's name, e.g. gitlab-runner.
    info.version: The program's release, e.g. 18.1.0.
    info.revision: Commit that the program was built from.
    info.platform: Operating system, e.g. linux.
    info.architecture: Processor family, e.g. amd64.
