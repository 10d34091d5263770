domains:
  environment:
    summary: >-
      Environments and deployments (what is deployed where, stop, approve), protected environments, deploy freezes,
      Kubernetes agents and clusters, and Terraform state.
    mounts:
      P/environments: ""
      P/deployments: deployments
      P/freeze_periods: freezes
      PG/protected_environments: protections
      P/cluster_agents: agents
      PG/clusters: clusters
      P/terraform/state: terraform_states
      P/terraform/state_protection_rules: terraform_rules
    names:
      POST PG/protected_environments: protect
      DELETE PG/protected_environments/{}: unprotect
      POST P/deployments/{}/approval: approve_deployment
      POST PG/clusters/user: add_cluster
      GET /discover-cert-based-clusters: find_clusters
      GET P/analytics/deployment_frequency: deployment_frequency
      POST P/terraform/state/{}: upload_terraform_state
      DELETE P/terraform/state/{}/lock: unlock_terraform_state
      GET P/terraform/state/{}/versions/{}: get_terraform_version
      DELETE P/terraform/state/{}/versions/{}: delete_terraform_version
      DELETE P/cluster_agents/{}/tokens/{}: revoke_agent_token
    nouns:
      agent: Kubernetes agent
      agent_token: token of a Kubernetes agent
      agent_url: URL configuration of a Kubernetes agent
      cluster: certificate-based Kubernetes cluster
      terraform_rule: Terraform state protection rule
      terraform_version: version of a Terraform state
    summaries:
      stop_stale: Stop every environment that was last used before a date.
      delete_review_apps: Schedule stopped review apps for deletion.
      approve_deployment: Approve or reject a blocked deployment.
      protections: List the protected environments of a project or group.
      deployment_frequency: Count the deployments to an environment over time.
      find_clusters: Find the certificate-based clusters under a group.
      agents: List the Kubernetes agents of a project.
      deployment_merge_requests: List the merge requests that a deployment shipped.
      get: Get an environment and its last deployment.
      create_deployment: Record a deployment that was made outside GitLab CI/CD.
      update_deployment: Change the status of a deployment.
      get_protection: Get who may deploy to a protected environment.
      update_protection: Change who may deploy to a protected environment, and who must approve.
      get_terraform_state: Download the current version of a Terraform state.
      get_terraform_version: Download an earlier version of a Terraform state.
      stop: Stop an environment, running its teardown job.
      delete: Delete a stopped environment.
      update: Change an environment's URL, tier or other settings.

actions:
  - id: environment.terraform_states
    summary: List a project's Terraform states, with their locks and latest versions.
    usage: Below the Developer role GitLab answers with an empty list.
    aliases: [which terraform states exist, who holds the terraform lock, opentofu states]
    field: project.terraformStates
    scopes: [project]
    select: "name updatedAt lockedAt locked_by: lockedByUser { username } latestVersion { serial }"
    lift: [latestVersion]

annotate:
  - actions: ["environment.*_terraform_state", "environment.*_terraform_version"]
    params:
      name: {help: 'The state''s name, as at the end of the backend''s address.'}
  - actions: [environment.protect, environment.unprotect, "environment.*_protection"]
    params:
      name: {help: 'The environment''s name; with group_id, a tier such as production.'}
  - actions: [environment.create_deployment, environment.update_deployment]
    params:
      status: {help: What to record; nothing is run.}
  - {actions: [environment.create, environment.delete], everyday: true}
  - actions: [environment.add_cluster]
    usage: This is the deprecated way to connect a cluster; prefer environment.create_agent.
    example: {project_id: my-group/my-project, name: staging,
      platform_kubernetes_attributes: {api_url: "https://kube.example.com", token: CLUSTER_TOKEN}}
    aliases: [connect kubernetes by certificate]
    related: [environment.create_agent, environment.clusters]
  - {actions: [environment.agent_tokens], aliases: [agentk credentials]}
  - {actions: [environment.agent_urls], aliases: [addresses of a receptive agent]}
  - {actions: [environment.agents], aliases: [kubernetes agents]}
  - actions: [environment.approve_deployment]
    usage: >-
      Approval does not start the job: play it once every approval is in.
    example: {project_id: my-group/my-project, deployment_id: 64, status: approved}
    aliases: [approve or reject a deployment, let a waiting deployment proceed]
    related: [environment.get_deployment, job.play]
    params:
      status: {help: Your verdict. Approving does not start the job.}
  - {actions: [environment.clusters], aliases: [legacy kubernetes connections]}
  - {actions: [environment.create], aliases: [add a deploy target]}
  - actions: [environment.create_agent]
    aliases: [register a kubernetes agent, connect a cluster]
    params:
      name: {help: 'Lowercase letters, digits and -; also its folder under .gitlab/agents.'}
  - actions: [environment.create_agent_token]
    usage: The token is shown only once, and an agent can have two active ones.
    example: {project_id: my-group/my-project, agent_id: 2, name: staging}
    aliases: [generate agentk credentials]
    params:
      name: {help: Label to tell its tokens apart.}
  - {actions: [environment.create_agent_url], aliases: [set the address of a receptive agent]}
  - actions: [environment.create_deployment]
    usage: This deploys nothing. To deploy, play the deploy job or run a pipeline.
    example: {project_id: my-group/my-project, environment: production, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      ref: main, tag: false, status: success}
    aliases: [deploy to an environment, record a deployment]
    related: [job.play, pipeline.create, environment.deployments]
  - actions: [environment.create_freeze]
    usage: >-
      The start and end are cron expressions, not dates. Jobs are held back only if their rules test CI_DEPLOY_FREEZE.
    example: {project_id: my-group/my-project, freeze_start: "0 18 * * 5", freeze_end: "0 7 * * 1"}
    aliases: [freeze deployments, add a freeze period or window, prevent deployments for a period, code freeze,
      no deployments during a holiday or weekend]
  - {actions: [environment.create_terraform_rule], aliases: [protect a terraform state]}
  - actions: [environment.delete]
    usage: Stop it first. Deleting removes GitLab's record and tears nothing down.
    example: {project_id: my-group/my-project, environment_id: 8}
    aliases: [remove a deploy target]
    related: [environment.stop]
  - {actions: [environment.delete_agent], aliases: [unregister agentk]}
  - {actions: [environment.delete_agent_url], aliases: [remove the address of a receptive agent]}
  - {actions: [environment.delete_cluster], aliases: [disconnect a legacy kubernetes cluster]}
  - {actions: [environment.delete_deployment], aliases: [erase an entry of the deployment history]}
  - {actions: [environment.delete_freeze], aliases: [lift a deploy freeze, unfreeze]}
  - actions: [environment.delete_review_apps]
    usage: It only reports what it would delete unless dry_run is false.
    example: {project_id: my-group/my-project, dry_run: false}
    aliases: [delete stopped review apps, clean up old review apps]
    related: [environment.list, environment.stop_stale]
  - {actions: [environment.delete_terraform_rule], aliases: [unprotect a terraform state]}
  - {actions: [environment.delete_terraform_state], aliases: [wipe a tfstate file]}
  - {actions: [environment.delete_terraform_version], aliases: [remove an old serial of a tfstate]}
  - {actions: [environment.deployment_frequency], aliases: [how often we deploy]}
  - actions: [environment.deployment_merge_requests]
    usage: GitLab does not link merge requests to review app deployments, so their list is empty.
    example: {project_id: my-group/my-project, deployment_id: 64}
    aliases: [merge requests shipped in a deployment, what a deployment included]
  - actions: [environment.deployments]
    usage: The oldest come first unless sort is desc. environment is a name.
    example: {project_id: my-group/my-project, environment: production, status: success, sort: desc}
    aliases: [deployments, deployment history, latest deployment to an environment, what was deployed,
      who deployed and when, what is deployed to an environment]
    everyday: true
    related: [environment.get, environment.deployment_merge_requests, environment.get_deployment]
  - {actions: [environment.find_clusters], aliases: [discover legacy kubernetes connections to migrate]}
  - {actions: [environment.freezes], aliases: [deploy freeze periods, freeze windows, when deployments are blocked]}
  - actions: [environment.get]
    aliases: [environment details, what is running or live in an environment, environment url]
    everyday: true
  - {actions: [environment.get_agent], aliases: [agentk details]}
  - {actions: [environment.get_agent_token], aliases: [when an agentk credential was last used]}
  - {actions: [environment.get_agent_url], aliases: [one address of a receptive agent]}
  - {actions: [environment.get_cluster], aliases: [api url of a legacy kubernetes connection]}
  - {actions: [environment.get_deployment], aliases: [deployment status, details of a single deploy]}
  - {actions: [environment.get_freeze], aliases: [start and end of a freeze window]}
  - {actions: [environment.get_protection], aliases: [deployers and approvers of a protected environment]}
  - {actions: [environment.get_terraform_state], aliases: [download terraform state]}
  - {actions: [environment.get_terraform_version], aliases: [old serial of a tfstate]}
  - actions: [environment.list]
    usage: >-
      name matches exactly and search a part; give only one. Stopped ones are included unless states says otherwise.
    example: {project_id: my-group/my-project, states: available}
    aliases: [environments, where the app is deployed, deploy targets]
    everyday: true
    related: [environment.get, environment.deployments, environment.stop]
  - {actions: [environment.lock_terraform_state], aliases: [acquire a terraform lock]}
  - actions: [environment.protect]
    usage: >-
      Each entry has one of access_level, user_id and group_id. For a group, name is a deployment tier such as
      production.
    example: {project_id: my-group/my-project, name: production, deploy_access_levels: [{access_level: 40}],
      approval_rules: [{group_id: 9, required_approvals: 1}]}
    aliases: [restrict who can deploy, require approval for deployments, lock down production]
  - {actions: [environment.protections], aliases: [protected environments, who can deploy]}
  - actions: [environment.revoke_agent_token]
    usage: >-
      An agent that uses it is disconnected: install a new token first.
    aliases: [invalidate agentk credentials]
    related: [environment.create_agent_token]
  - actions: [environment.stop]
    usage: It runs the environment's on_stop job, which usually tears the deployment down; force skips that job.
    example: {project_id: my-group/my-project, environment_id: 8}
    aliases: [stop an environment, shut down a review app]
    everyday: true
    related: [environment.list, environment.delete]
  - actions: [environment.stop_stale]
    usage: Protected environments are spared. Check what is affected with environment.list first.
    example: {project_id: my-group/my-project, before: "2030-01-01T00:00:00Z"}
    aliases: [stop old environments, clean up inactive environments]
    related: [environment.list, environment.stop]
  - {actions: [environment.terraform_rules], aliases: [protected terraform states]}
  - actions: [environment.unlock_terraform_state]
    usage: >-
      Check that no run still holds the lock: two at once can corrupt the state.
    example: {project_id: my-group/my-project, name: production}
    aliases: [force unlock terraform, remove a terraform lock, release the terraform state lock]
  - actions: [environment.unprotect]
    usage: Its approval rules go too, and any Developer can then deploy to it.
    example: {project_id: my-group/my-project, name: staging}
    aliases: [let anyone deploy, remove environment protection]
  - {actions: [environment.update], aliases: [change an environment's url or tier, edit an environment]}
  - {actions: [environment.update_cluster], aliases: [reconfigure a legacy kubernetes connection]}
  - {actions: [environment.update_deployment], aliases: [mark a deployment as successful or failed]}
  - {actions: [environment.update_freeze], aliases: [reschedule a freeze window]}
  - actions: [environment.update_protection]
    usage: >-
      Entries are added to the current ones. To change one give its id from environment.get_protection; to remove it add
      _destroy true.
    example: {project_id: my-group/my-project, name: production, deploy_access_levels: [{id: 12, _destroy: true}]}
    aliases: [change the deployers or approvers of an environment]
    related: [environment.get_protection]
  - {actions: [environment.update_terraform_rule], aliases: [change who can write a terraform state]}
  - actions: [environment.upload_terraform_state]
    usage: The file becomes the current state, and the next run plans against it. Download the present one first.
    aliases: [push a tfstate file]
    related: [environment.get_terraform_state]
  - actions: [environment.deployments]
    params:
      "updated_after|updated_before": {help: "A time. It needs order_by updated_at, and no finished filter."}
      "finished_after|finished_before": {help: "A time. It needs order_by finished_at and status success."}
  - actions: [environment.stop_stale]
    params:
      before: {help: "Only those untouched since this time, between a week and ten years ago."}
  - {actions: [environment.terraform_states], related: [environment.get_terraform_state, environment.unlock_terraform_state]}

domain_glossary:
  environment:
    name: The environment's name, unescaped, e.g. review/login.
    environment_id: The id in environment.list, or the name.
    environment: The environment's name, e.g. production.
    external_url: Where the deployed app is served.
    tier: Its stage; guessed from the name if omitted.
    slug: 'Cannot be set: GitLab derives it from the name.'
    auto_stop_setting: with_action stops it unasked only if it has an on_stop job.
    cluster_agent_id: Agent for the Kubernetes dashboard; null unlinks it.
    flux_resource_path: Full API path of a HelmRelease or Kustomization.
    search: Part of the name, 3 characters or more. Not with name.
    states: A single state, despite the plural.
    force: Skips the on_stop job. Kubernetes resources that an agent manages may still be deleted.
    before: Only those untouched since this time (2026-01-31T09:00:00Z).
    dry_run: Only lists them unless you pass false.
    limit: Most environments to delete in one call.
    deployment_id: The id in environment.deployments, not the iid.
    ref: Where sha came from, e.g. main; set tag to match.
    sha: Full SHA that was deployed.
    tag: true if ref is a tag, false if a branch.
    represented_as: Which approval rule to count toward when you fit several, by its user, group or role.
    from: Start, inclusive (2026-01-31T09:00:00Z).
    to: End, exclusive (ISO 8601).
    interval: Size of each bucket.
    freeze_period_id: From environment.freezes.
    freeze_start: Cron for when deploys stop, e.g. 0 23 * * 5.
    freeze_end: Cron for when deploys resume, e.g. 0 7 * * 1.
    deploy_access_levels: 'Who may deploy: each {user_id}, {group_id} or {access_level}.'
    approval_rules: 'Who must approve: each {user_id}, {group_id} or {access_level}.'
    access_level: '30 developers, 40 maintainers, 60 administrators.'
    group_inheritance_type: '0 counts the group''s direct members, 1 inherited ones too.'
    deploy_access_levels.group_id: Numeric ID of an invited group.
    approval_rules.group_id: Numeric ID of an invited group.
    deploy_access_levels.id: Existing entry to change; omit to add one.
    approval_rules.id: Existing entry to change; omit to add one.
    required_approval_count: 'Deprecated: use approval_rules.'
    agent_id: From environment.agents.
    token_id: The id in environment.agent_tokens, not the token itself.
    url_configuration_id: From environment.agent_urls.
    url: Where the agent listens, e.g. grpcs://agent.example.com.
    ca_cert: PEM text.
    client_cert: PEM text.
    client_key: PEM text.
    tls_host: Name to expect in the agent's certificate.
    serial: The state version's serial number.
    file: The state, as Terraform's JSON.
    ID: The lock's UUID, chosen by whoever locks.
    Created: When the lock was taken (ISO 8601).
    Info: Free text kept with the lock.
    Operation: What needs the lock, e.g. OperationTypeApply.
    Path: State path kept with the lock.
    Version: Of the Terraform program.
    Who: Holder of the lock, as user@host.
    state_name: Name of the Terraform state that the rule guards.
    minimum_access_level_for_write: Lowest role that may change the state, by name.
    allowed_from: Whether writes must come from CI jobs.
    terraform_state_protection_rule_id: From environment.terraform_rules.
    comment: The reason for approving or rejecting.
    description: A note on what it is for.
    status: Only deployments at this stage.
