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

annotate:
  - actions: [runner_controller.create_token, runner_controller.rotate_token]
    usage: >-
      The new token is shown only once: store it in the controller's configuration.
  - {actions: [runner_controller.add_instance_scope], aliases: [apply admission control to all runners]}
  - {actions: [runner_controller.add_runner_scope], aliases: [apply admission control to one runner]}
  - {actions: [runner_controller.create], aliases: [register an admission controller]}
  - {actions: [runner_controller.create_token], aliases: [generate credentials for an admission controller]}
  - {actions: [runner_controller.delete], aliases: [remove an admission controller]}
  - {actions: [runner_controller.get], aliases: [state of an admission controller]}
  - {actions: [runner_controller.get_token], aliases: [one credential of an admission controller]}
  - {actions: [runner_controller.list], aliases: [admission controllers]}
  - {actions: [runner_controller.remove_instance_scope], aliases: [lift admission control from all runners]}
  - {actions: [runner_controller.remove_runner_scope], aliases: [lift admission control from one runner]}
  - actions: [runner_controller.revoke_token]
    usage: A controller that uses it can no longer connect.
    aliases: [invalidate the credentials of an admission controller]
  - {actions: [runner_controller.rotate_token], aliases: [renew the credentials of an admission controller]}
  - {actions: [runner_controller.scopes], aliases: [what an admission controller covers]}
  - {actions: [runner_controller.tokens], aliases: [credentials of an admission controller]}
  - {actions: [runner_controller.update], aliases: [enable or disable an admission controller]}

domain_glossary:
  runner_controller:
    runner_controller_id: From runner_controller.list.
    token_id: The id in runner_controller.tokens, not the token itself.
    state: dry_run consults it without enforcing its decisions.
    description: A note to tell it from the others.
