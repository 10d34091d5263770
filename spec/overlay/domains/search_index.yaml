domains:
  search_index:
    summary: >-
      The indexes behind advanced, exact and semantic search: Elasticsearch migrations and rollout, Zoekt shards. For
      administrators.
    tier: premium
    mounts:
      /admin/search: ""
      /admin/zoekt: zoekt
      /admin/active_context: semantic
    names:
      PUT /elasticsearch_indexed_namespaces/rollout: start_rollout
      PUT /elasticsearch_indexed_namespaces/rollback: revert_rollout
      PUT /admin/zoekt/projects/{}/index: index_project
      GET /admin/zoekt/shards/{}/indexed_namespaces: zoekt_namespaces
      PUT /admin/zoekt/shards/{}/indexed_namespaces/{}: add_zoekt_namespace
      DELETE /admin/zoekt/shards/{}/indexed_namespaces/{}: remove_zoekt_namespace
      PUT /admin/active_context/code/enabled_namespaces: update_semantic_namespace
    nouns:
      migration: advanced search migration
    summaries:
      index_project: Index a project with Zoekt.
      start_rollout: Extend Elasticsearch indexing to a share of namespaces.
      revert_rollout: Reduce Elasticsearch indexing to a share of namespaces.
      activate_semantic_connection: Activate a vector store connection for semantic search.
      deactivate_semantic_connection: Deactivate a vector store connection for semantic search.
      semantic_connections: List the vector store connections of semantic search.
      delete_semantic_dead_queue: Discard the items that semantic search failed to index.
      replay_semantic_dead_queue: Retry the items that semantic search failed to index.
      update_semantic_collection: Change the options of a semantic search collection.
      update_semantic_namespace: Change the semantic code indexing state of a namespace.
      add_zoekt_namespace: Have a Zoekt shard index a namespace.
      remove_zoekt_namespace: Stop a Zoekt shard from indexing a namespace.
      update_zoekt_namespace: Change how Zoekt indexes a namespace.
      zoekt_namespaces: List the namespaces that a Zoekt shard indexes.
