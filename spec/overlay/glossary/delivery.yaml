# Help for environments, runners, packages, feature flags and snippets.
glossary:
  cluster_id: The id in the list of clusters.
  managed: Lets GitLab create namespaces and service accounts in the cluster.
  management_project_id: Project whose jobs get cluster-admin rights.
  namespace_per_environment: false shares one Kubernetes namespace per project.
  platform_kubernetes_attributes: 'How GitLab reaches the cluster: api_url and token at least.'
  platform_kubernetes_attributes.api_url: The API server's base URL, without /api/v1.
  platform_kubernetes_attributes.token: Of a service account with cluster-admin rights.
  platform_kubernetes_attributes.ca_cert: PEM; for a self-signed API server.
  platform_kubernetes_attributes.namespace: Kubernetes namespace to deploy to, not a GitLab one.
  runner_id: The id in runner.list, not the short token in job logs.
  snippet_id: The number in $123 or in its URL.
  _destroy: true removes the entry with this id.

domain_glossary:
  environment:
    name: The environment's name, unescaped, e.g. review/login.
    environment_id: The id in environment.list, not the name.
    environment: The environment's name, e.g. production.
    external_url: Where the deployed app is served.
    tier: Its stage; guessed from the name if omitted.
    slug: 'Cannot be set: GitLab derives it from the name.'
    auto_stop_setting: with_action stops it unasked only if it has an on_stop job.
    cluster_agent_id: Agent for the Kubernetes dashboard; null unlinks it.
    flux_resource_path: Full API path of a HelmRelease or Kustomization.
    search: Part of the name, 3 characters or more. Not with name.
    states: A single state, despite the plural.
    force: Skips the on_stop job, so nothing is torn down.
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
  runner_controller:
    runner_controller_id: From runner_controller.list.
    token_id: The id in runner_controller.tokens, not the token itself.
    state: dry_run consults it without enforcing its decisions.
    description: A note to tell it from the others.
  package:
    package_id: The id in package.list, not the name.
    package_file_id: From package.files.
    repository_id: The image's id in package.images, not a Git repository.
    tag_name: The image's tag, e.g. latest; not a Git tag.
    package_name: Without version, e.g. my-tool.
    package_version: E.g. 1.4.0.
    file_name: Its name within the package, e.g. tool.tar.gz.
    file: The bytes to store.
    package_type: The registry's format, e.g. npm.
    status: hidden packages are left out of lists unless asked for.
    include_versionless: Adds entries without a version, such as Maven metadata.
    package_name_pattern: Names to guard; * is a wildcard, e.g. @scope/app-*.
    repository_path_pattern: Images to guard, starting with the project's path; * is a wildcard.
    tag_name_pattern: Tags to guard, as an RE2 pattern, e.g. ^v.*.
    minimum_access_level_for_*: Lowest role that may {}, by name, e.g. owner.
    package_protection_rule_id: The id in the matching list of rules.
    protection_rule_id: The id in the matching list of rules.
    name_regex: 'Deprecated: use name_regex_delete.'
    name_regex_delete: Tags to delete; .* is all.
    name_regex_keep: Tags to spare; wins over name_regex_delete.
    keep_n: Spares this many of the newest matches.
    older_than: Spares younger tags, e.g. 7d or 1month.
    tags: Adds the image's tags.
    tags_count: Adds how many tags it has.
    size: Adds its size in bytes, where the registry can tell.
    codename: The distribution's name in apt sources, e.g. bookworm.
    suite: Debian release class, e.g. stable.
    origin: Who publishes the Debian repository.
    label: Short title that apt shows for the repository.
    version: Debian release number, e.g. 12.5.
    components: E.g. main.
    architectures: E.g. amd64.
    valid_time_duration_seconds: Sets Valid-Until in the Release file.
    description: One line about the distribution, for its Release file.
  feature_flag:
    feature_flag_name: The flag's present name; flags have no id.
    name: 'What the code asks for: lowercase letters, digits, - and _.'
    active: false turns it off everywhere, whatever the strategies.
    strategies: Who gets the feature, and where; any one match is enough.
    strategies.name: default (everyone), flexibleRollout, gradualRolloutUserId, userWithId or gitlabUserList.
    strategies.parameters: 'Settings of the strategy, e.g. {"userIds": "a,b"}.'
    strategies.id: Existing entry to change; omit to add one.
    strategies.scopes.id: Existing entry to change; omit to add one.
    strategies.scopes: Environments where the strategy applies.
    strategies.scopes.environment_scope: E.g. production or review/*; * is all.
    strategies.user_list_id: 'For gitlabUserList: the list''s id, not its iid.'
    user_list_iid: The iid in feature_flag.user_lists, not the id.
    user_xids: Your application's user IDs, comma-separated; not GitLab's.
    description: What the flag switches, for your team.
    scope: Only flags that are on, or only those that are off.
  snippet:
    title: One line, shown in lists.
    content: Text of a one-file snippet. Prefer files.
    file_name: Name for content; its extension picks the highlighting.
    files: Instead of content and file_name.
    files.file_path: Name within the snippet, unescaped.
    file_path: Name within the snippet, unescaped.
    files.content: The whole file, not a patch.
    files.action: What to do to the file; move needs previous_path.
    files.previous_path: For move, the old name.
    ref: Branch or SHA in the snippet's repository, usually main.
    description: Markdown shown above the files.

annotate:
  - actions: ["*.add_cluster", "*.update_cluster"]
    params:
      name: {help: Label for the cluster in GitLab.}
      domain: {help: Base of the host names that Auto DevOps gives apps.}
      enabled: {help: false stops GitLab from using the cluster.}
      environment_scope: {help: 'Environments that deploy to it, e.g. review/*; * is all.'}
  - actions: [environment.*_terraform_state, environment.*_terraform_version]
    params:
      name: {help: 'The state''s name, as at the end of the backend''s address.'}
  - actions: [environment.protect, environment.unprotect, environment.*_protection]
    params:
      name: {help: 'The environment''s name; with group_id, a tier such as production.'}
  - actions: [environment.create_agent]
    params:
      name: {help: 'Lowercase letters, digits and -; also its folder under .gitlab/agents.'}
  - actions: [environment.create_agent_token]
    params:
      name: {help: Label to tell its tokens apart.}
  - actions: [environment.approve_deployment]
    params:
      status: {help: Your verdict. Approving does not start the job.}
  - actions: [environment.create_deployment, environment.update_deployment]
    params:
      status: {help: What to record; nothing is run.}
  - actions: [runner.list, runner.all]
    params:
      tag_list: {help: Only runners that have all of these tags.}
      paused: {help: 'true lists those that take no new jobs, false those that do.'}
  - actions: [runner.register]
    params:
      token: {help: 'A registration token, where those are still allowed. Prefer runner.create.'}
  - actions: [feature_flag.*_user_list]
    params:
      name: {help: Unique among the project's user lists.}
