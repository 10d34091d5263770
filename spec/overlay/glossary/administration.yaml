# Help for instance administration, Geo, imports and Duo.
domain_glossary:
  admin:
    throttle_*_enabled: Turns on the rate limit for {} requests.
    throttle_*_period_in_seconds: Window of the rate limit for {} requests.
    throttle_*_requests_per_period: Requests allowed per window before 429, for {} traffic.
    "*_max_file_size": In bytes, per file.
    "*_raw": The list as one text, an entry a line.
    "*_api_limit": Rate limit of the {} API; 0 turns it off.
    users_api_limit_*: Requests a minute for a user's {}; 0 turns the limit off.
    "*_package_requests_forwarding": Sends requests for unknown {} packages to the public registry.
    gitaly_timeout_*: Seconds allowed for Gitaly calls of the {} class.
    "*_human_readable": A duration in words, e.g. 3 months.
    lock_memberships_to_*: Group members can then come from {} sync only.
    max_artifacts_size: In MB.
    max_attachment_size: In MB.
    max_export_size: In MB.
    max_import_size: In MB.
    max_pages_size: In MB.
    receive_max_input_size: In MB.
    max_decompressed_archive_size: In MB; 0 is no limit.
    max_import_remote_file_size: In MB; 0 is no limit.
    bulk_import_max_download_file_size: In MB; 0 is no limit.
    repository_size_limit: In bytes.
    snippet_size_limit: In bytes.
    description_and_note_max_size: In bytes.
    max_artifacts_content_include_size: In bytes.
    max_personal_access_token_lifetime: In days.
    max_ssh_key_lifetime: In days.
    deactivate_dormant_users_period: In days.
    deletion_adjourned_period: Days during which a deleted project or group can be restored.
    session_expire_delay: In minutes.
    container_registry_token_expire_delay: In minutes.
    git_two_factor_session_expiry: In minutes.
    mirror_max_delay: In minutes.
    runner_token_expiration_interval: In seconds.
    group_runner_token_expiration_interval: In seconds.
    project_runner_token_expiration_interval: In seconds.
    terminal_max_session_time: In seconds.
    geo_status_timeout: In seconds.
    unique_ips_limit_time_window: In seconds.
    oauth_access_token_expires_in: In seconds.
    decompress_archive_file_timeout: In seconds.
    elasticsearch_client_request_timeout: In seconds.
    external_authorization_service_timeout: In seconds.
    external_pipeline_validation_service_timeout: In seconds.
    container_registry_delete_tags_service_timeout: In seconds.
    issues_create_limit: Requests a minute.
    notes_create_limit: Requests a minute.
    search_rate_limit: Requests a minute.
    search_rate_limit_unauthenticated: Requests a minute.
    raw_blob_request_limit: Requests a minute.
    project_export_limit: Requests a minute per user.
    project_import_limit: Requests a minute per user.
    project_download_export_limit: Requests a minute per user.
    group_export_limit: Requests a minute per user.
    group_import_limit: Requests a minute per user.
    group_download_export_limit: Requests a minute per user.
    "*_key_restriction": Fewest bits for {} SSH keys; 0 accepts any, -1 forbids the type.
    default_project_creation: 'Who may create projects in groups: 0 no one, 1 maintainers, 2 developers, 3 administrators, 4 owners.'
    granular_tokens_enforced_after: When fine-grained tokens become mandatory.
    ci_needs_size_limit: Most entries in one job's needs.
    ci_project_subscriptions: Most pipeline subscriptions of a project.
    ci_pipeline_schedules: A maximum count, not a list.
    ci_instance_level_variables: A maximum count, not a list.
    dotenv_variables: A maximum count, not a list.
    ci_registered_group_runners: Most runners active within a week.
    ci_registered_project_runners: Most runners active within a week.
    pipeline_hierarchy_size: Most downstream pipelines under one parent.
    allow_possible_spam: Accepts content that the spam check doubts.
    allow_bypass_placeholder_confirmation: Administrators may reassign imported work without the user's consent.
    authorized_keys_enabled: Keeps writing SSH keys to the authorized_keys file.
    check_namespace_plan: Paid features need a plan on the namespace, as on GitLab.com.
    commit_email_hostname: Domain of users' no-reply commit addresses.
    globally_allowed_ips: Ranges that pass every group's IP restriction, comma-separated.
    geo_node_allowed_ips: Addresses of secondary sites, comma-separated.
    make_profile_private: Lets users hide their profiles.
    mirror_capacity_threshold: Free slots needed before more mirror updates are queued.
    mirror_max_capacity: Most mirrors updating at once.
    push_event_hooks_limit: A push of more refs than this fires no webhooks.
    push_event_activities_limit: A push of more refs than this is logged as one event.
    session_expire_from_init: Counts a session's age from sign-in, not from last use.
    sidekiq_job_limiter_mode: track only logs oversized jobs; compress shrinks or rejects them.
    time_tracking_limit_to_hours: Shows 30h instead of days and weeks.
    package_metadata_purl_types: Numbers of the package ecosystems whose license and advisory data is synced.
    admin_mode: Administrators must sign in again before using their powers.
    admin_notification_email: 'Deprecated: use abuse_notification_email.'
    signin_enabled: 'Deprecated: use password_authentication_enabled_for_web.'
    password_authentication_enabled: 'Deprecated: use password_authentication_enabled_for_web.'
    asset_proxy_whitelist: 'Deprecated: use asset_proxy_allowlist.'
    allow_local_requests_from_hooks_and_services: 'Deprecated: use allow_local_requests_from_web_hooks_and_services.'
    housekeeping_full_repack_period: 'Deprecated: use housekeeping_optimize_repository_period.'
    housekeeping_gc_period: 'Deprecated: use housekeeping_optimize_repository_period.'
    housekeeping_incremental_repack_period: 'Deprecated: use housekeeping_optimize_repository_period.'
    housekeeping_optimize_repository_period: Pushes between two optimizations.
    default_artifacts_expire_in: A duration such as 30 days; 0 keeps them.
    domain_allowlist: Only emails at these domains may sign up.
    domain_denylist: Emails at these domains may not sign up. Needs domain_denylist_enabled.
    email_restrictions: Pattern of addresses that may not sign up.
    first_day_of_week: '0 Sunday, 1 Monday, 6 Saturday.'
    floc_enabled: Allows browsers' cohort tracking (FLoC).
    import_sources: Importers to offer, e.g. github, git, gitlab_project.
    local_markdown_version: Raise it to discard all cached Markdown.
    maintenance_mode: Makes the instance read-only.
    silent_mode_enabled: Stops outgoing email, webhooks and mirror pushes.
    metrics_method_call_threshold: Milliseconds below which a call is not tracked.
    mirror_available: false leaves mirroring to administrators.
    outbound_local_requests_whitelist: Local hosts and ranges that webhooks may still reach.
    polling_interval_multiplier: Scales how long web pages wait between refreshes; 0 stops them.
    protected_ci_variables: New CI variables start out protected.
    repository_storages_weighted: 'Share of new repositories per storage, as {name: 0 to 100}.'
    restricted_visibility_levels: Levels that only administrators may choose.
    shared_runners_minutes: Monthly compute minutes per namespace; 0 is unlimited.
    terms: Markdown that users must accept when enforce_terms is on.
    user_default_internal_regex: Emails that escape user_default_external.
    user_oauth_applications: Lets users register OAuth applications.
    usage_ping_enabled: Sends usage statistics to GitLab Inc.
    valid_runner_registrars: 'Levels that may register runners: project, group.'
    whats_new_variant: all_tiers, current_tier or disabled.
    batched_background_migration_id: From admin.background_migrations.
    batched_background_operation_id: From admin.background_operations.
    database: Which of GitLab's databases, e.g. main or ci.
    database_name: Which of GitLab's databases, e.g. main or ci.
    table_name: PostgreSQL table, e.g. projects.
    timestamp: The 14 digits that start the migration's file name.
    broadcast_message_id: From admin.broadcasts.
    message: Markdown that every targeted user sees.
    broadcast_type: A banner tops each page; a notification pops up in a corner.
    color: 'Deprecated: use theme.'
    font: 'Deprecated: use theme.'
    starts_at: E.g. 2026-01-31T09:00:00Z.
    ends_at: E.g. 2026-01-31T09:00:00Z.
    target_access_levels: 'Only these roles see it: 10 guest up to 50 owner.'
    target_path: Only pages whose path matches; * is a wildcard.
    experiment_name: Its key, as admin.experiments lists it.
    variant: E.g. control or candidate.
    context: Whom the assignment is for, by user, namespace or project.
    license: The license file's text.
    license_id: From admin.licenses.
    model_name: Kind of replicated data, e.g. lfs_objects.
    record_identifier: Copy it from a row of admin.records.
    identifiers: As record_identifier in admin.records.
    plan_name: default on a self-managed instance.
    queue_name: E.g. default or mailers.
    repository_storage_move_id: The id in the matching list of moves.
    source_storage_name: Gitaly storage to empty.
    destination_storage_name: Gitaly storage to fill; omit to choose by weight.
    namespace_id: Full path or ID of a group.
    ci_active_jobs: Most jobs across running pipelines; 0 is no limit.
    ci_pipeline_size: Most jobs in one pipeline; 0 is no limit.
    dotenv_size: In bytes.
    enforcement_limit: In MiB, per top-level namespace.
    notification_limit: In MiB, per top-level namespace.
    storage_size_limit: In MiB, per top-level namespace.
    web_hook_calls: Deliveries a minute per top-level namespace.
    web_hook_calls_low: Deliveries a minute per top-level namespace.
    web_hook_calls_mid: Deliveries a minute per top-level namespace.
    dismissable: Lets each user close the banner.
    theme: Background color of a banner.
    title: Heading of the sign-in page.
    description: Markdown under the heading of the sign-in page.
    pwa_name: Full name of GitLab when installed as a web app.
    pwa_short_name: Shown under the installed web app's icon.
    pwa_description: What a device says about the installed web app.
    pwa_icon: Home screen image of the installed web app.
    logo: Image for the sign-in page.
    favicon: Image for the browser's tab.
    email_otp_enabled: Allows one-time sign-in codes sent by mail.
    eks_integration_enabled: Allows creating clusters on Amazon's Kubernetes service.
    eks_account_id: The AWS account that creates the clusters.
    eks_access_key_id: Public half of the IAM key that creates clusters.
    eks_secret_access_key: Private half of the IAM key that creates clusters.
    performance_bar_allowed_group_id: 'Deprecated: use performance_bar_allowed_group_path.'
    performance_bar_allowed_group_path: Its members may open the request profiling toolbar.
    performance_bar_enabled: 'Deprecated: clear performance_bar_allowed_group_path to turn it off.'
    users_get_by_id_limit: Profile lookups allowed to each caller in 10 minutes.
    security_txt_content: Published at /.well-known/security.txt.
    vscode_extension_marketplace.enabled: Lets people install extensions in the Web IDE.
    vscode_extension_marketplace.preset: 'Which registry serves extensions: open_vsx or custom.'
    elasticsearch_aws: Signs requests for a cluster hosted on Amazon OpenSearch.
    elasticsearch_aws_access_key: Public half of the IAM key for the search cluster.
    elasticsearch_aws_secret_access_key: Private half of the IAM key for the search cluster.
    elasticsearch_aws_region: Where the search cluster runs, e.g. eu-west-1.
    elasticsearch_aws_role_arn: IAM role to assume for reaching the search cluster.
    duo_custom_agents_enabled: Allows AI agents that users define.
    duo_custom_flows_enabled: Allows multi-step AI automations that users define.
    duo_external_agents_enabled: Allows AI agents from other vendors.
    duo_foundational_flows_enabled: Allows the AI automations that ship with GitLab.
    duo_agent_platform_enabled: Main switch for AI agents and flows.
    duo_cli_enabled: Allows the AI assistant in terminals.
    duo_workflows_default_image_registry: Host that flows pull their container image from.
    duo_workflow_oauth_application_id: The OAuth client whose tokens AI flows act with.
    duo_chat_expiration_column: Whether a conversation's age counts from its start or its last update.
    duo_chat_expiration_days: Age at which a conversation is deleted.
    disable_password_authentication_for_users_with_sso_identities: Makes linked accounts sign in through their provider only.
    max_http_response_xml_structural_chars: Caps the markup in XML that GitLab fetches from other services.
    max_http_response_csv_structural_chars: Caps the separators in CSV that GitLab fetches from other services.
    remember_me_enabled: Offers to stay signed in, on the sign-in page.
    sentry_dsn: Address that receives the server's exceptions.
    sentry_clientside_dsn: Address that receives exceptions from browsers.
    allow_s3_compatible_storage_for_offline_transfer: Accepts buckets outside AWS, such as MinIO's.
    mcp_server_enabled: Turns on GitLab's built-in Model Context Protocol endpoint.
    search_max_shard_size_gb: Gigabytes above which an index shard counts as too large.
    zoekt_cpu_to_tasks_ratio: Indexing tasks that a node runs at once for each core.
    zoekt_max_restarts_15m: Process restarts tolerated on a node in a quarter of an hour.
  geo:
    geo_node_id: The id in the list of sites or nodes.
    geo_site_id: The id in the list of sites or nodes.
    name: Must equal the site's geo_node_name, or else its external_url.
    url: The address that users open.
    internal_url: The address that other sites use, if not url.
    primary: true for the one writable site.
    "*_max_capacity": Most concurrent jobs for {}.
    minimum_reverification_interval: Days before data is checked again.
    blob_download_timeout: In seconds.
    checksum_mismatch_report_threshold: Mismatches in a row before one is reported.
    selective_sync_type: Replicates only some, by namespaces or shards; empty is everything.
    selective_sync_*: Counts only with the matching selective_sync_type.
    sync_object_storage: Also copies files kept in object storage.
    refresh: Asks the site instead of reading the cached status.
    enabled: false suspends replication to it.
  search_index:
    collection_id: Numeric ID, or a name such as code.
    connection_id: The id in the list of semantic search connections.
    migration_id: Its timestamp version or its class name.
    namespace_id: Numeric ID of a top-level group.
    node_id: The id in the list of Zoekt nodes.
    number_of_replicas_override: null returns to the instance's default.
    percentage: Share of the plan's namespaces, 0 to 100.
    plan: Only namespaces on this subscription.
    queue: Where the dead items go, e.g. retry_queue.
    search: false indexes it without serving searches.
    state: ready serves searches; pending does not.
  import_export:
    path: Last part of the new URL, without the group.
    name: Display name; the URL comes from path.
    file: The .tar.gz that a GitLab export made.
    url: Where GitLab downloads the export archive.
    namespace: 'Deprecated: use namespace_path or namespace_id.'
    namespace_id: Group to import into. Omit for your personal namespace.
    namespace_path: Group to import into. Omit for your personal namespace.
    parent_id: Group to import under. Omit for the top level.
    target_namespace: Full path of the GitLab group to import into.
    new_namespace: Full path of the GitLab group to import into.
    new_name: Omit to keep the source's name.
    overwrite: Deletes and replaces a project at the same path.
    override_params: Settings of project.create that win over the archive's.
    relation: One kind of data, e.g. issues or milestones.
    excluded_relations: Kinds of data to leave out, e.g. issues.
    batched: Splits large data into numbered parts.
    batch_number: Which part, from 1. Needs batched.
    upload: Sends the finished archive to a URL.
    upload.url: Receives the whole project, e.g. a presigned URL.
    import_id: From import_export.migrations.
    entity_id: From import_export.migration_entities.
    offline_export_id: From import_export.offline_exports.
    configuration: The GitLab instance to copy from.
    configuration.url: Its root address, without /api/v4.
    configuration.access_token: A token with api scope on that instance.
    entities: The groups and projects to transfer.
    entities.source_type: Whether source_full_path is a group or a project.
    entities.source_full_path: E.g. parent/child, not a URL.
    entities.full_path: E.g. parent/child, not a URL.
    entities.destination_namespace: Full path of the group to put it in.
    entities.destination_slug: Last part of its new URL.
    entities.destination_name: 'Deprecated: use destination_slug.'
    bucket: The bare name, without s3:// or gs://.
    bucket_name: The bare name, without s3:// or gs://.
    file_key: Path of the archive in the bucket.
    export_prefix: Folder in the bucket that the export wrote.
    region: The bucket's, e.g. us-east-1.
    endpoint: URL of the storage server.
    path_style: Puts the bucket in the URL's path instead of its host.
    access_key_id: Public half of a key with access to the bucket.
    aws_access_key_id: Public half of a key with access to the bucket.
    google_storage_access_key_id: Public half of a key with access to the bucket.
    secret_access_key: Secret half of that key.
    aws_secret_access_key: Secret half of that key.
    google_storage_secret_access_key: Secret half of that key.
    google_project: Google Cloud's textual project ID, not a GitLab ID.
    google_json_key_string: Text of the service account's key file.
    "*_configuration": Access to the bucket. Give exactly one such configuration.
    personal_access_token: Issued by the service you import from, not by GitLab.
    repo_id: GitHub's numeric id of the repository, not its name.
    github_hostname: For GitHub Enterprise only, with https://.
    optional_stages: 'Slow extras to include, e.g. {"attachments_import": true}.'
    pagination_limit: Items per request to GitHub; lower it on timeouts.
    timeout_strategy: optimistic goes on after a stage times out; pessimistic fails.
    repo_path: As workspace/repository.
    bitbucket_email: Of the Atlassian account that owns the token.
    bitbucket_api_token: An Atlassian API token that can read the repository.
    bitbucket_server_url: Its root address, with https://.
    bitbucket_server_username: Owner of personal_access_token.
    bitbucket_server_project: The project's key, not its name.
    bitbucket_server_repo: The repository's slug.
    import_url: Git URL to copy from.
    override_params.description: Replaces the project description in the export.
    override_params.container_expiration_policy_attributes.cadence: How often image cleanup runs, e.g. 7d or 1month.
    override_params.container_expiration_policy_attributes.keep_n: How many of each image's newest tags survive cleanup.
    override_params.container_expiration_policy_attributes.enabled: Turns on scheduled cleanup of image tags.
    status: Only transfers at this stage.
    description: Written to the export in place of the project's own.
  duo:
    workflow_id: The flow's id, from the reply that created it.
    session_id: From duo.agent_sessions.
    agent_identity_id: From duo.create_agent_identity.
    checkpoint_ns: Only checkpoints of this LangGraph namespace.
    ai_catalog_item_consumer_id: Runs the catalog flow that was enabled under this id.
    client_subscription_id: Tags the answer for a GraphQL subscriber.
    source_branch: Branch that the flow's CI job checks out.
    checkpoint_id: From duo.flow_checkpoints.
    event_id: From duo.flow_events.
    flow_callback_id: From duo.flow_callbacks.
    agent_type: Which outside coding agent it is.
    machine_fingerprint: SHA-256 that identifies the machine, in hex.
    sync_type: How the session's record reached GitLab.
    idempotency_key: A UUID; repeating it makes no second session.
    jsonl_sha256: Checksum of the session's transcript.
    goal: The task, in plain words.
    workflow_definition: Which flow to run, e.g. software_development.
    start_workflow: Also runs it now, in a CI job.
    agent_privileges: Numeric ids of what the agent may do.
    pre_approved_agent_privileges: Those of them that need no confirmation.
    issue_id: 'The issue''s #number, despite the name.'
    merge_request_id: The merge request's !number, despite the name.
    namespace_id: Group to run in, instead of project_id.
    image: Docker image for the flow's CI job.
    environment: Where it runs, such as ide or web; not a deployment environment.
    content: The question, in plain words.
    prompt: What you want git to do, in plain words.
    resource_type: Kind of object that the question is about.
    resource_id: Global id of that object, or a commit's SHA.
    with_clean_history: Forgets the conversation before and after.
    additional_context: Extra material for the model to read.
    additional_context.category: Kind of material, e.g. file.
    additional_context.Category: Kind of material, e.g. file.
    context.type: Kind of material, e.g. file.
    additional_context.content: The material's text.
    additional_context.Content: The material's text.
    context.content: The material's text.
    additional_context.id: Identifies the material, such as by file name.
    context.name: Identifies the material, such as by file name.
    context: Other code for the model to read.
    current_file: The file being edited, split at the cursor.
    current_file.file_name: Its extension tells the language.
    current_file.content_above_cursor: All the text before the cursor.
    intent: completion continues the line; generation writes a block.
    project_path: Full path (group/project), not an ID.
    diffs: The changes, as unified diff text.
    files_content: 'The changed files in full, as {path: text}.'
    mr_title: Tells the reviewer what the change is meant to do.
    mr_description: Tells the reviewer what the change is meant to do.
    event_type: The signal to give the running flow.
    event_status: delivered once the flow has taken it.
    message: Your words to the agent.
    human_approval: true lets the paused flow go on; false refuses its request.
    status_event: A transition such as stop, not a status.
    url: Receives the flow's events as a POST; HTTPS only.
    token: Sent as X-Gitlab-Token for the receiver to check.
    full: Adds internal state such as the conversation.
    thread: One thread of the trace; omit for all.
    status: Only sessions at this stage.
    additional_context.metadata: Free-form facts about the attached item.
    stream: Sends the completion in pieces as it is generated.
    source: Which feature of GitLab started it.
    name: A label to tell the receivers apart.

annotate:
  - actions: [admin.clear_sidekiq_queue]
    params:
      "*": {help: Deletes only jobs whose metadata has this value.}
      queue_name: {help: E.g. default or mailers.}
      project: {help: Deletes only jobs queued for the project at this full path.}
      user: {help: Deletes only jobs that this username caused.}
      gl_user_id: {help: Deletes only jobs caused by the account with this number.}
      artifact_used_cdn: {help: Matches jobs by whether their artifact came through a content delivery network.}
  - actions: [admin.set_feature, admin.delete_feature]
    params:
      name: {help: 'One of GitLab''s own development flags, not a project''s.'}
  - actions: [admin.set_feature]
    params:
      endpoint: {help: 'Only for this code path, by its caller_id.'}
      value: {help: 'true, false or a percentage.'}
      key: {help: Makes a percentage count actors (percentage_of_actors) or time.}
      force: {help: Accepts a flag that GitLab does not define.}
      user: {help: 'Only for these usernames, comma-separated.'}
      group: {help: 'Only in these groups, e.g. acme,acme/platform.'}
      namespace: {help: 'Only under these group or user paths, comma-separated.'}
      project: {help: 'Only in these projects, e.g. acme/web,acme/api.'}
      repository: {help: 'Only for these repositories, e.g. acme/web.git,acme/web.wiki.git.'}
      organization: {help: 'Only for these IDs, comma-separated.'}
      runner: {help: 'Only for these IDs, comma-separated.'}
  - actions: [admin.clear_experiment_cache]
    params:
      name: {help: As in admin.experiments.}
  - actions: [duo.update_agent_session]
    params:
      status: {help: How the session ended.}
  - actions: [import_export.upload_reassignments]
    params:
      file: {help: 'The placeholder CSV, with the real usernames filled in.'}
  - actions: [import_export.import_relation]
    params:
      path: {help: Full path of the existing project to import into.}
  - actions: [import_export.cancel_github]
    params:
      project_id: {help: Numeric ID of the project being imported.}
