domains:
  integration:
    summary: >-
      Integrations of a project or group (Jira, Slack, Jenkins and others): list, get or delete one by slug;
      set_<name> turns one on or changes it.
    mounts:
      PG/integrations: ""
    nouns:
      custom_issue_tracker: custom issue tracker
      diffblue_cover: Diffblue Cover
      emails_on_push: emails-on-push
      git_guardian: GitGuardian
      google_artifact_registry: Google Artifact Registry
      google_play: Google Play
      google_workload_identity: Google Cloud workload identity
      hangouts_chat: Google Chat
      jira_cloud_app: Jira Cloud app
      pipelines_email: pipeline status email
      slack_app: GitLab for Slack app
      squash_tm: Squash TM
      unify_circuit: Unify Circuit
    summaries:
      delete: Turn off an integration and clear its settings.
      list: List the active integrations of a project or group.
      get: Get the settings of one integration of a project or group.
      set_apple_app_store: Set up the Apple App Store integration for a project or group.
      set_slack: Set up Slack notifications by webhook for a project or group.
      set_mattermost: Set up Mattermost notifications for a project or group.
      set_mattermost_commands: Set up Mattermost slash commands for a project or group.

annotate:
  - actions: [integration.set_slack, integration.set_mattermost]
    params:
      username: {help: Name that messages appear under.}
  - actions: ["integration.set_*"]
    aliases: [connect, integrate, enable, hook up, send notifications to]
    related: [integration.get, integration.list]
  - actions: [integration.delete]
    aliases: [turn off chat notifications, disable an integration, disconnect a service, disconnect slack or jira]
  - actions: [integration.get]
    usage: slug has hyphens, as integration.list shows it. Passwords and webhook URLs are never returned.
    example: {project_id: my-group/my-project, slug: jira}
    aliases: [how an integration is configured]
    related: [integration.list, integration.delete]
  - actions: [integration.list]
    aliases: [integrations, active integrations, connected services]
    everyday: true
    view: integration
  - {actions: [integration.set_apple_app_store], aliases: [connect app store connect for ios builds]}
  - {actions: [integration.set_asana], aliases: [post commits to asana tasks]}
  - {actions: [integration.set_assembla], aliases: [post commits to assembla]}
  - {actions: [integration.set_bamboo], aliases: [use atlassian bamboo for ci]}
  - {actions: [integration.set_bugzilla], aliases: [track bugs in bugzilla]}
  - {actions: [integration.set_buildkite], aliases: [use buildkite for ci]}
  - {actions: [integration.set_campfire], aliases: [post to a campfire room]}
  - {actions: [integration.set_clickup], aliases: [track tasks in clickup]}
  - {actions: [integration.set_confluence], aliases: [replace the wiki with confluence]}
  - {actions: [integration.set_custom_issue_tracker], aliases: [use an external bug tracker]}
  - {actions: [integration.set_datadog], aliases: [monitor pipelines in datadog]}
  - {actions: [integration.set_diffblue_cover], aliases: [generate java unit tests with diffblue]}
  - {actions: [integration.set_drone_ci], aliases: [build with drone]}
  - actions: [integration.set_emails_on_push]
    aliases: [email on every push]
    params:
      recipients: {help: 'Email addresses, separated by spaces.'}
  - {actions: [integration.set_ewm], aliases: [track work in ibm engineering workflow management]}
  - {actions: [integration.set_external_wiki], aliases: [point the sidebar at an outside wiki]}
  - {actions: [integration.set_git_guardian], aliases: [scan pushes for secrets with gitguardian]}
  - {actions: [integration.set_github], aliases: [report commit statuses to github]}
  - {actions: [integration.set_google_artifact_registry], aliases: [browse gcp container images from a project]}
  - {actions: [integration.set_google_play], aliases: [connect the play store for android builds]}
  - {actions: [integration.set_google_workload_identity], aliases: [authenticate to gcp with oidc]}
  - {actions: [integration.set_hangouts_chat], aliases: [google chat]}
  - {actions: [integration.set_harbor], aliases: [use harbor as the container registry]}
  - actions: [integration.set_irker]
    aliases: [post pushes to irc]
    params:
      recipients: {help: IRC channels or nicknames.}
  - {actions: [integration.set_jenkins], aliases: [use jenkins for ci]}
  - actions: [integration.set_jira]
    usage: For Jira Cloud, username is the account's email address and password an API token.
    example: {project_id: my-group/my-project, url: "https://jira.example.com", username: bot@example.com,
      password: JIRA_TOKEN}
    aliases: [track tickets in jira]
  - {actions: [integration.set_jira_cloud_app], aliases: [sync deployments to jira cloud]}
  - {actions: [integration.set_linear], aliases: [track tickets in linear]}
  - {actions: [integration.set_matrix], aliases: [post to a matrix room]}
  - {actions: [integration.set_mattermost], aliases: [post to a mattermost channel]}
  - {actions: [integration.set_mattermost_commands], aliases: [enable mattermost chatops]}
  - {actions: [integration.set_microsoft_teams], aliases: [ms teams notifications]}
  - {actions: [integration.set_mock_ci], aliases: [fake a ci service in development]}
  - {actions: [integration.set_mock_monitoring], aliases: [fake a monitoring service in development]}
  - {actions: [integration.set_packagist], aliases: [update php composer packages on push]}
  - {actions: [integration.set_phorge], aliases: [track tasks in phorge or phabricator]}
  - {actions: [integration.set_pipelines_email], aliases: [email when a pipeline fails]}
  - {actions: [integration.set_pivotaltracker], aliases: [post commits to pivotal stories]}
  - {actions: [integration.set_pumble], aliases: [post to a pumble channel]}
  - {actions: [integration.set_pushover], aliases: [alert my phone with pushover]}
  - {actions: [integration.set_redmine], aliases: [track tickets in redmine]}
  - {actions: [integration.set_slack], aliases: [send notifications to a slack channel]}
  - actions: [integration.set_slack, integration.set_discord, integration.set_microsoft_teams]
    aliases: [report builds in a chat channel]
  - {actions: [integration.set_discord], aliases: [post to a discord channel]}
  - {actions: [integration.set_slack_app], aliases: [configure the channels of the installed slack app]}
  - {actions: [integration.set_squash_tm], aliases: [sync requirements to squash test management]}
  - {actions: [integration.set_teamcity], aliases: [use jetbrains teamcity for ci]}
  - {actions: [integration.set_telegram], aliases: [post to a telegram chat]}
  - {actions: [integration.set_unify_circuit], aliases: [post to a circuit conversation]}
  - {actions: [integration.set_webex_teams], aliases: [post to a cisco webex space]}
  - {actions: [integration.set_youtrack], aliases: [track tickets in youtrack]}
  - {actions: [integration.set_zentao], aliases: [track tickets in zentao]}
  - actions: [integration.set_*]
    params:
      branches_to_be_notified: {enum: [all, default, protected, default_and_protected], help: "The kind of branch to report on."}

domain_glossary:
  integration:
    "*_channel": Posts {} events there instead of in the default channel.
    "*_protected_refs": Gives the credentials to pipelines on protected branches and tags only.
    slug: As in integration.list, e.g. jira or slack.
    use_inherited_settings: Takes the group's or instance's settings instead of these.
    webhook: Incoming webhook URL that the chat service issued.
    channel: Used for events that have no channel of their own.
    branches_to_be_notified: all, default, protected or default_and_protected.
    labels_to_be_notified: Only events with these labels, comma-separated; empty is all.
    labels_to_be_notified_behavior: match_any or match_all of labels_to_be_notified.
    notify_only_broken_pipelines: Stays quiet about pipelines that pass.
    url: Where GitLab reaches the service, with https://.
    bamboo_url: Where GitLab reaches the service, with https://.
    drone_url: Where GitLab reaches the service, with https://.
    jenkins_url: Where GitLab reaches the service, with https://.
    teamcity_url: Where GitLab reaches the service, with https://.
    mock_service_url: Where GitLab reaches the service, with https://.
    api_url: Only if the service's API is not at its usual address.
    token: Issued by the other service, not by GitLab.
    api_key: Issued by the other service, not by GitLab.
    api_token: Issued by the other service, not by GitLab.
    username: Account on the other service that GitLab acts as.
    password: Password or API token of that account.
    project_url: The project's page on the other service.
    project_name: As the other service calls it.
    issues_url: Link to one issue, with :id for its number.
    new_issue_url: Page of the tracker where issues are filed.
    external_wiki_url: Where the sidebar's wiki link leads.
    confluence_url: E.g. https://example.atlassian.net/wiki.
    workspace_url: E.g. https://linear.app/example.
    repository_url: The GitHub repository that gets the statuses.
    static_context: Keeps the status check's name the same on every branch.
    recipients: Email addresses, comma-separated.
    room: The chat's identifier on the service, not its display name.
    thread: Topic within a Telegram forum group.
    hostname: Only for a self-hosted service.
    server: Only for a self-hosted service.
    subdomain: First part of your host name at the service.
    restrict_to_branch: Comma-separated branches whose commits count; empty is all.
    app_store_issuer_id: Shown with the API key in App Store Connect.
    app_store_key_id: Shown with the API key in App Store Connect.
    app_store_private_key: Text of the .p8 file.
    app_store_private_key_file_name: E.g. AuthKey_ABC123.p8.
    service_account_key: Text of the JSON key file.
    service_account_key_file_name: E.g. key.json.
    package_name: The Android application ID, e.g. com.example.app.
    artifact_registry_location: Google Cloud region, e.g. us-east1.
    artifact_registry_project_id: Google Cloud's textual project ID, not a GitLab ID.
    workload_identity_federation_project_id: Google Cloud's textual project ID, not a GitLab ID.
    artifact_registry_repositories: One Docker-format repository, by name.
    workload_identity_federation_project_number: The all-digit number of that Google Cloud project.
    workload_identity_pool_id: The pool's short ID, not its full resource name.
    workload_identity_pool_provider_id: The provider's short ID within the pool.
    build_key: The Bamboo plan to run, e.g. PROJ-PLAN.
    build_type: ID of the TeamCity configuration to run.
    diffblue_access_token_name: Of the GitLab access token that Diffblue Cover pushes with.
    diffblue_access_token_secret: Of the GitLab access token that Diffblue Cover pushes with.
    diffblue_license_key: Issued by Diffblue; passed to pipelines as a variable.
    datadog_site: E.g. datadoghq.eu.
    datadog_env: Value of the Datadog tag of that name.
    datadog_service: Value of the Datadog tag of that name.
    datadog_tags: One key:value a line.
    datadog_ci_visibility: Sends pipeline and job traces.
    default_irc_uri: Network for recipients that are bare channel names.
    user_key: Pushover key of the person or group to notify.
    priority: From -2 (silent) to 2 (emergency).
    device: One Pushover device; empty is all.
    zentao_product_xid: The product's ID in ZenTao.
    issues_enabled: Shows Jira's issues in GitLab.
    project_key: Jira project for issues made from vulnerabilities.
    project_keys: Jira projects whose issues are shown.
    comment_on_event_enabled: Comments in Jira when a commit or merge request names the issue.
    customize_jira_issue_enabled: Opens Jira's form instead of filing at once.
    jira_allowed_statuses_as_string: Comma-separated; used by jira_status_check_enabled.
    jira_auth_type: '0 for username and password or API token, 1 for a personal access token.'
    jira_issue_transition_id: Transitions that close an issue, in order, comma-separated.
    jira_check_enabled: Rejects pushes whose commits name no Jira issue.
    jira_exists_check_enabled: Rejects pushes that name an unknown Jira issue.
    jira_assignee_check_enabled: Rejects pushes by anyone but the issue's assignee.
    jira_status_check_enabled: Rejects pushes unless the issue has an allowed status.
    vulnerabilities_enabled: Files vulnerabilities in Jira instead of GitLab.
    vulnerabilities_issuetype: Jira's numeric ID of the issue type.
    sound: Tone that the device plays, e.g. bike; omit for its default.
