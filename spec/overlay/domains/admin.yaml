domains:
  admin:
    summary: >-
      The instance: GitLab's version (metadata), settings, statistics, license, plan limits, system hooks, broadcast
      messages, GitLab's own feature flags, Sidekiq, migrations and storage moves. Mostly for administrators.
    mounts:
      /: ""
      /admin: ""
      /application: ""
      /admin/batched_background_migrations: background_migrations
      /admin/batched_background_operations: background_operations
      /admin/data_management: records
      /admin/knowledge_graph/namespaces: graph_namespaces
      /broadcast_messages: broadcasts
      /usage_data: usage
      PG/repository_storage_moves: storage_moves
      /snippets/{}/repository_storage_moves: snippet_moves
    names:
      GET /license: get_license
      POST /license: add_license
      GET /license/{}: get_license_by_id
      GET /license/usage_export: license_usage
      PUT /license/{}/refresh_billable_users: refresh_billable_users
      POST /hooks/{}: test_hook
      POST /features/{}: set_feature
      POST /admin/clusters/add: add_cluster
      GET /project_repository_storage_moves: all_project_moves
      POST /project_repository_storage_moves: move_all_projects
      GET /project_repository_storage_moves/{}: get_project_move
      GET /group_repository_storage_moves: all_group_moves
      POST /group_repository_storage_moves: move_all_groups
      GET /group_repository_storage_moves/{}: get_group_move
      GET /snippet_repository_storage_moves: all_snippet_moves
      POST /snippet_repository_storage_moves: move_all_snippets
      GET /snippet_repository_storage_moves/{}: get_snippet_move
      GET /snippets/{}/repository_storage_moves/{}: get_snippet_move
      GET /databases/{}/dictionary/tables: dictionary_tables
      GET /admin/databases/{}/dictionary/tables/{}: get_dictionary_table
      GET /admin/migrations/pending: pending_migrations
      GET /admin/data_management/{}: geo_records
      GET /admin/data_management/{}/{}: get_geo_record
      PUT /admin/data_management/{}/checksum: verify_records
      PUT /admin/data_management/{}/{}/checksum: verify_record
      GET /sidekiq/compound_metrics: sidekiq_metrics
      GET /sidekiq/job_stats: sidekiq_jobs
      GET /sidekiq/process_metrics: sidekiq_processes
      GET /sidekiq/queue_metrics: sidekiq_queues
      DELETE /admin/sidekiq/queues/{}: clear_sidekiq_queue
      GET /usage_data/service_ping: service_ping
      PUT /admin/knowledge_graph/namespaces/{}: add_graph_namespace
      DELETE /experiments/{}/assignments: delete_experiment_assignment
      DELETE /experiments/{}/cache: clear_experiment_cache
    nouns:
      cluster: certificate-based Kubernetes cluster of the instance
      hook_header: custom header of a system hook
      hook_variable: URL variable of a system hook
      license: license of the instance
      snippet_move: storage move of a snippet
      storage_move: repository storage move
      background_migration: batched background migration
      background_operation: batched background operation
    summaries:
      metadata: Get GitLab's version and edition.
      get_license: Get the instance's current license.
      get_license_by_id: Get one of the instance's licenses.
      license_usage: Download the license usage report.
      all_group_moves: List the storage moves of all groups.
      all_project_moves: List the storage moves of all projects.
      all_snippet_moves: List the storage moves of all snippets.
      move_all_groups: Move every group's wiki to another storage.
      move_all_projects: Move the repositories of all projects on one storage to another.
      move_all_snippets: Move every snippet's repository to another storage.
      pending_migrations: List the database migrations that have not run.
      mark_migration: Mark a database migration as run, without running it.
      features: List GitLab's own feature flags.
      set_feature: Turn one of GitLab's own feature flags on or off.
      delete_feature: Reset one of GitLab's own feature flags.
      hooks: List the system hooks.
      get_hook: Get a system hook.
      create_hook: Create a system hook.
      update_hook: Update a system hook.
      delete_hook: Delete a system hook.
      test_hook: Send a test event to a system hook.
      settings: Get the instance's settings.
      update_settings: Change the instance's settings.
      statistics: Count the instance's projects, users and other objects.
      geo_records: List replicable records of one model, with their checksums.
      dictionary_tables: List the tables in the database dictionary.
      add_graph_namespace: Have the knowledge graph index a namespace.
      delete_graph_namespace: Stop the knowledge graph from indexing a namespace.
      graph_namespaces: List the namespaces that the knowledge graph indexes.
      appearance: "Get the instance's branding: title, logos and banners."
      update_appearance: "Change the instance's branding: title, logos and banners."
      clear_experiment_cache: Forget the cached variants of one of GitLab's experiments.
      clear_sidekiq_queue: Delete the matching jobs from a Sidekiq queue.
      create_experiment_assignment: Force a variant of one of GitLab's experiments.
      delete_experiment_assignment: Stop forcing a variant of one of GitLab's experiments.
      experiment_assignments: Get the assigned variant of one of GitLab's experiments.
      experiments: List GitLab's own product experiments.
      feature_definitions: List the definitions of GitLab's own feature flags.
      create_snippet_move: Move a snippet's repository to another storage.
      create_storage_move: Move a project's repository or a group's wiki to another storage.
      get_group_move: Get any group's storage move by its id alone.
      get_project_move: Get any project's storage move by its id alone.
      get_geo_record: Get one replicable record, with its checksum.
      get_dictionary_table: Get one table's entry in the database dictionary.
      plan_limits: Get the limits that apply to a plan.
      update_plan_limits: Change the limits that apply to a plan.
      refresh_billable_users: Recount the users that a license is billed for.
      service_ping: Get the usage report (Service Ping) that the instance sends to GitLab.
      sidekiq_jobs: Count Sidekiq's processed, failed and waiting jobs.
      sidekiq_metrics: Get Sidekiq's queues, processes and job counts together.
      sidekiq_processes: List Sidekiq's worker processes.
      sidekiq_queues: Get the backlog and latency of each Sidekiq queue.
      usage_metric_definitions: Download the definitions of Service Ping's metrics.
      usage_non_sql_metrics: Get the Service Ping metrics that need no SQL.
      usage_queries: Get the SQL behind Service Ping's metrics.
      verify_record: Recompute the checksum of one replicable record.
      verify_records: Recompute the checksums of one model's records.

annotate:
  - actions: [admin.set_feature, admin.delete_feature]
    params:
      name: {help: 'One of GitLab''s own development flags, not a project''s.'}
  - actions: [admin.add_cluster]
    usage: This is the deprecated way to connect a cluster; prefer environment.create_agent.
    example: {name: shared, platform_kubernetes_attributes: {api_url: "https://kube.example.com", token: CLUSTER_TOKEN}}
    aliases: [connect a system wide kubernetes cluster by certificate]
    related: [environment.create_agent, admin.clusters]
  - {actions: [admin.add_graph_namespace], aliases: [enable knowledge graph indexing]}
  - {actions: [admin.add_license], aliases: [upload or install a license key]}
  - {actions: [admin.all_group_moves], aliases: [gitaly migrations of every group wiki]}
  - {actions: [admin.all_project_moves], aliases: [gitaly migrations of every repository]}
  - {actions: [admin.all_snippet_moves], aliases: [gitaly migrations of every snippet]}
  - {actions: [admin.appearance], aliases: [instance logo and theme]}
  - {actions: [admin.background_migrations], aliases: [upgrade migration progress]}
  - {actions: [admin.background_operations], aliases: [batched database maintenance tasks]}
  - {actions: [admin.broadcasts], aliases: [broadcast messages]}
  - actions: [admin.clear_experiment_cache]
    usage: Users may then be given a different variant.
    aliases: [reset cached a/b experiment variants]
    params:
      name: {help: As in admin.experiments.}
  - actions: [admin.clear_sidekiq_queue]
    usage: >-
      Give at least one filter, such as worker_class. It stops after a time limit: repeat it until completed is true.
    aliases: [drop queued background jobs]
    related: [admin.sidekiq_queues]
    params:
      "*": {help: Deletes only jobs whose metadata has this value.}
      queue_name: {help: E.g. default or mailers.}
      project: {help: Deletes only jobs queued for the project at this full path.}
      user: {help: Deletes only jobs that this username caused.}
      gl_user_id: {help: Deletes only jobs caused by the account with this number.}
      artifact_used_cdn: {help: Matches jobs by whether their artifact came through a content delivery network.}
  - {actions: [admin.clusters], aliases: [system wide kubernetes clusters]}
  - actions: [admin.create_broadcast]
    usage: Every user sees it, from now and for one hour unless starts_at and ends_at say otherwise.
    example: {message: Maintenance at 22:00 UTC, ends_at: "2030-01-31T23:00:00Z"}
    aliases: [announce to all users, display a maintenance message to everyone, post a broadcast message]
  - {actions: [admin.create_experiment_assignment], aliases: [force an a/b experiment variant]}
  - {actions: [admin.create_hook], aliases: [create a system hook]}
  - {actions: [admin.create_snippet_move], aliases: [migrate a snippet to another gitaly shard]}
  - {actions: [admin.create_storage_move], aliases: [move a repository to another gitaly storage or shard]}
  - {actions: [admin.delete_broadcast], aliases: [remove a broadcast message]}
  - {actions: [admin.delete_cluster], aliases: [disconnect a system wide kubernetes cluster]}
  - {actions: [admin.delete_experiment_assignment], aliases: [unpin a forced a/b experiment variant]}
  - {actions: [admin.delete_feature], aliases: [reset an instance feature flag to its default]}
  - {actions: [admin.delete_graph_namespace], aliases: [disable knowledge graph indexing]}
  - {actions: [admin.delete_hook], aliases: [remove an instance wide webhook]}
  - {actions: [admin.delete_hook_header], aliases: [stop sending an http header with a system hook]}
  - {actions: [admin.delete_hook_variable], aliases: [remove a masked part of a system hook url]}
  - {actions: [admin.delete_license], aliases: [uninstall a license key]}
  - {actions: [admin.experiment_assignments], aliases: [which a/b experiment variant applies]}
  - {actions: [admin.experiments], aliases: [a/b experiments]}
  - {actions: [admin.feature_definitions], aliases: [defaults and owners of instance feature flags]}
  - {actions: [admin.features], aliases: [instance feature flags and their gates]}
  - {actions: [admin.get_background_migration], aliases: [progress of one upgrade migration]}
  - {actions: [admin.get_background_operation], aliases: [progress of one batched database task]}
  - {actions: [admin.get_broadcast], aliases: [text and dates of a banner]}
  - {actions: [admin.get_cluster], aliases: [api url of a system wide kubernetes cluster]}
  - {actions: [admin.get_group_move], aliases: [state of a group wiki's gitaly migration]}
  - {actions: [admin.get_hook], aliases: [url and triggers of a system hook]}
  - {actions: [admin.get_license], aliases: [current license, when the license expires, licensed seats and plan]}
  - {actions: [admin.get_license_by_id], aliases: [details of an earlier license key]}
  - {actions: [admin.get_project_move], aliases: [state of a gitaly migration by its id]}
  - {actions: [admin.get_geo_record], aliases: [checksum of a geo record]}
  - {actions: [admin.get_snippet_move], aliases: [state of a snippet's gitaly migration]}
  - {actions: [admin.get_storage_move], aliases: [state of a repository's gitaly migration]}
  - {actions: [admin.get_dictionary_table], aliases: [feature category of a database table]}
  - {actions: [admin.graph_namespaces], aliases: [where knowledge graph indexing is enabled]}
  - {actions: [admin.hooks], aliases: [system hooks]}
  - {actions: [admin.license_usage], aliases: [seat usage report]}
  - {actions: [admin.licenses], aliases: [license key history]}
  - actions: [admin.mark_migration]
    usage: The schema is not changed, so use it only for a migration that was applied by hand or must be skipped.
    aliases: [skip a database migration]
    related: [admin.pending_migrations]
  - actions: [admin.metadata]
    usage: >-
      enterprise names the build, not the plan: an unlicensed instance can have it too.
    aliases: [gitlab version, which version the instance runs, edition, which gitlab release is installed]
    everyday: true
    related: [admin.get_license, group.get_namespace]
  - {actions: [admin.move_all_groups], aliases: [drain group wikis from a gitaly shard]}
  - {actions: [admin.move_all_projects], aliases: [drain a gitaly shard]}
  - {actions: [admin.move_all_snippets], aliases: [drain snippets from a gitaly shard]}
  - {actions: [admin.pause_background_migration], aliases: [suspend an upgrade migration]}
  - {actions: [admin.pending_migrations], aliases: [database migrations not yet run]}
  - {actions: [admin.plan_limits], aliases: [quotas, maximum file sizes]}
  - {actions: [admin.geo_records], aliases: [geo checksum states]}
  - {actions: [admin.refresh_billable_users], aliases: [recalculate license seats]}
  - {actions: [admin.restart_background_operation], aliases: [rerun a batched database task]}
  - {actions: [admin.resume_background_migration], aliases: [continue a paused upgrade migration]}
  - {actions: [admin.service_ping], aliases: [usage data, telemetry]}
  - actions: [admin.set_feature]
    usage: >-
      value is true, false or a percentage. Without a user, group or project it applies to the whole instance. A
      project's own flags are under feature_flag.
    example: {name: example_flag, value: "true", project: my-group/my-project}
    aliases: [enable an instance feature flag]
    related: [admin.features, feature_flag.update]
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
  - actions: [admin.settings]
    aliases: [application settings, instance configuration]
    everyday: true
  - {actions: [admin.sidekiq_jobs], aliases: [background job totals]}
  - {actions: [admin.sidekiq_metrics], aliases: [background processing health]}
  - {actions: [admin.sidekiq_processes], aliases: [background workers]}
  - {actions: [admin.sidekiq_queues], aliases: [background job queues, sidekiq backlog and latency]}
  - {actions: [admin.snippet_moves], aliases: [gitaly migrations of one snippet]}
  - {actions: [admin.statistics], aliases: [instance totals, how many users and projects there are]}
  - {actions: [admin.stop_background_operation], aliases: [abort a batched database task]}
  - {actions: [admin.storage_moves], aliases: [gitaly migrations of one repository]}
  - {actions: [admin.dictionary_tables], aliases: [database schema]}
  - {actions: [admin.test_hook], aliases: [trigger a system hook with sample data]}
  - {actions: [admin.update_appearance], aliases: ["change the instance logo, branding or sign in page"]}
  - {actions: [admin.update_broadcast], aliases: [edit a banner]}
  - {actions: [admin.update_cluster], aliases: [reconfigure a system wide kubernetes cluster]}
  - {actions: [admin.update_hook], aliases: [change the url or triggers of a system hook]}
  - {actions: [admin.update_hook_header], aliases: [set an http header on a system hook]}
  - {actions: [admin.update_hook_variable], aliases: [mask part of a system hook url]}
  - {actions: [admin.update_plan_limits], aliases: [raise instance quotas]}
  - actions: [admin.update_settings]
    aliases: [change instance settings, disable sign up or registration, turn on maintenance mode, change rate limits,
      close or open sign ups]
    everyday: true
  - {actions: [admin.usage_metric_definitions], aliases: [telemetry dictionary]}
  - {actions: [admin.usage_non_sql_metrics], aliases: [telemetry that skips the database]}
  - {actions: [admin.usage_queries], aliases: [sql behind telemetry]}
  - {actions: [admin.verify_record], aliases: [reverify a geo checksum]}
  - {actions: [admin.verify_records], aliases: [reverify geo checksums in bulk]}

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
    record_identifier: Copy it from a row of admin.geo_records.
    identifiers: As record_identifier in admin.geo_records.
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
