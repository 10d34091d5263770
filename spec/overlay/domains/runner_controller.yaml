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
