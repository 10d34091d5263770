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

annotate:
  - {actions: [search_index.activate_semantic_connection], aliases: [switch on a vector database]}
  - {actions: [search_index.add_zoekt_namespace], aliases: [enable exact code search for a group]}
  - actions: [search_index.deactivate_semantic_connection]
    usage: Semantic search stops until another connection is activated and indexed.
    aliases: [switch off a vector database]
  - {actions: [search_index.delete_semantic_dead_queue], aliases: [drop failed embeddings]}
  - {actions: [search_index.get_migration], aliases: [state of an elasticsearch migration]}
  - {actions: [search_index.index_project], aliases: [reindex a project for code search]}
  - {actions: [search_index.migrations], aliases: [elasticsearch migrations]}
  - {actions: [search_index.remove_zoekt_namespace], aliases: [disable exact code search for a group]}
  - {actions: [search_index.replay_semantic_dead_queue], aliases: [requeue failed embeddings]}
  - {actions: [search_index.revert_rollout], aliases: [scale back advanced search indexing]}
  - {actions: [search_index.semantic_connections], aliases: [vector databases]}
  - {actions: [search_index.start_rollout], aliases: [enable advanced search for a percentage of namespaces]}
  - {actions: [search_index.update_semantic_collection], aliases: [reconfigure an embeddings collection]}
  - {actions: [search_index.update_semantic_namespace], aliases: [change the embeddings state of a group]}
  - {actions: [search_index.update_zoekt_namespace], aliases: [set the exact code search replicas of a group]}
  - {actions: [search_index.zoekt_namespaces], aliases: [groups with exact code search indexing]}
  - {actions: [search_index.zoekt_shards], aliases: [exact code search nodes]}

domain_glossary:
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
