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
      GET /databases/{}/dictionary/tables: tables
      GET /admin/databases/{}/dictionary/tables/{}: get_table
      GET /admin/migrations/pending: pending_migrations
      GET /admin/data_management/{}: records
      GET /admin/data_management/{}/{}: get_record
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
      move_all_projects: Move every project's repository to another storage.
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
      records: List replicable records of one model, with their checksums.
      tables: List the tables in the database dictionary.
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
      get_record: Get one replicable record, with its checksum.
      get_table: Get one table's entry in the database dictionary.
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
