domains:
  runner_controller:
    summary: >-
      Runner controllers, which admit CI jobs to runners: their scopes and tokens. For administrators.
    tier: ultimate
    mounts:
      /runner_controllers: ""
    names:
      POST /runner_controllers/{}/scopes/instance: add_instance_scope
      DELETE /runner_controllers/{}/scopes/instance: remove_instance_scope
      POST /runner_controllers/{}/scopes/runners/{}: add_runner_scope
      DELETE /runner_controllers/{}/scopes/runners/{}: remove_runner_scope
      DELETE /runner_controllers/{}/tokens/{}: revoke_token
    summaries:
      add_instance_scope: Put every runner of the instance under a runner controller.
      remove_instance_scope: Stop a runner controller from covering the whole instance.
      add_runner_scope: Put one runner under a runner controller.
      remove_runner_scope: Take one runner away from a runner controller.
      create: Register a runner controller, which admits jobs to runners.
      create_token: Create a token that a runner controller authenticates with.
      delete: Delete a runner controller, so that it no longer admits jobs.
      get: Get a runner controller's state and description.
      get_token: Get the details of a runner controller's token, without its secret.
      list: List the instance's runner controllers and their states.
      revoke_token: Revoke a runner controller's token, which stops working at once.
      rotate_token: Replace a runner controller's token with a new one.
      update: Change a runner controller's state or description.
