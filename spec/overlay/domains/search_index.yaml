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
    summaries:
      index_project: Index a project with Zoekt.
      start_rollout: Extend Elasticsearch indexing to a share of namespaces.
      revert_rollout: Reduce Elasticsearch indexing to a share of namespaces.
