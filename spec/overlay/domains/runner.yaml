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
