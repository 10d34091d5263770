# Help for webhooks and integrations.
glossary:
  "*_events": Sends {} events.
  push_events: Sends pushes to branches; tags have tag_push_events.
  tag_push_events: Sends the creation and deletion of tags.
  issues_events: Sends issue changes, except for confidential issues.
  confidential_issues_events: Sends changes to confidential issues, with their text.
  note_events: Sends comments, except confidential ones.
  confidential_note_events: Sends internal comments and those on confidential issues.
  merge_requests_events: Sends merge request changes, such as opening, approval and merging.
  pipeline_events: Sends each change of a pipeline's status.
  job_events: Sends each change of a job's status.
  deployment_events: Sends the start and the result of deployments.
  wiki_page_events: Sends the creation, editing and deletion of wiki pages.
  releases_events: Sends the creation, editing and deletion of releases.
  milestone_events: Sends the creation, closing, reopening and deletion of milestones.
  emoji_events: Sends reactions as they are added or removed.
  feature_flag_events: Sends flags being turned on or off.
  member_events: Sends changes to the group's members.
  project_events: Sends the creation and deletion of projects in the group.
  subgroup_events: Sends the creation and deletion of subgroups.
  vulnerability_events: Sends new and changed vulnerabilities.
  resource_access_token_events: Warns of access tokens about to expire.
  resource_deploy_token_events: Warns of deploy tokens about to expire.
  hook_id: The id in the list of hooks.
  hook_log_id: The delivery's id in hook_events.
  push_events_branch_filter: Only pushes to matching branches fire; see branch_filter_strategy.
  branch_filter_strategy: How push_events_branch_filter is read.
  custom_headers: Sent with each delivery, as [{key, value}].
  custom_headers.key: E.g. Authorization.
  custom_headers.value: Cannot be read back.
  url_variables.value: Cannot be read back.
  url_variables: Secret parts of the URL, as [{key, value}].
  url_variables.key: Written as {key} in the URL.
  custom_webhook_template: JSON to send instead, with fields such as {{object_kind}}.
  enable_ssl_verification: false accepts any certificate from the receiver.
  signing_token: 'Signs deliveries: whsec_ and then 32 bytes in base64. Cannot be read back.'
  trigger: Kind of sample event; it is really delivered.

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

annotate:
  - actions: ["*.create_hook", "*.update_hook"]
    params:
      url: {help: 'Receives each event as a POST. Changing it drops the token, so send that again.'}
      token: {help: Sent as X-Gitlab-Token for the receiver to check. Cannot be read back.}
      name: {help: Label in the list of webhooks.}
      description: {help: Note on what it is for.}
  - actions: ["*.create_hook"]
    params:
      url: {help: Receives each event as a POST.}
  - actions: ["*_hook_header"]
    params:
      key: {help: 'Header name, e.g. Authorization.'}
      value: {help: Sent with each delivery. Cannot be read back.}
  - actions: ["*_hook_variable"]
    params:
      key: {help: 'Written as {key} in the hook''s URL.'}
      value: {help: Put into the URL on delivery. Cannot be read back.}
  - actions: ["*.hook_events"]
    params:
      status: {help: 'Response codes (500), or successful, client_failure or server_failure.'}
  - actions: [integration.set_emails_on_push]
    params:
      recipients: {help: 'Email addresses, separated by spaces.'}
  - actions: [integration.set_irker]
    params:
      recipients: {help: IRC channels or nicknames.}
  - actions: [integration.set_slack, integration.set_mattermost]
    params:
      username: {help: Name that messages appear under.}
