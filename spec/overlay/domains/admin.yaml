domains:
  admin:
    summary: >-
      The instance: version (metadata), settings, licence, system hooks, broadcast messages, GitLab's feature flags,
      background jobs and storage moves. Mostly for administrators.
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
