domains:
  geo:
    summary: >-
      Geo replication sites and nodes: configuration, status and repair. For administrators.
    tier: premium
    mounts:
      /geo_sites: sites
      /geo_nodes: nodes
    names:
      GET /geo_sites/status: site_statuses
      GET /geo_nodes/status: node_statuses
    summaries:
      node_status: Get the status of a Geo node.
      site_status: Get the status of a Geo site.
