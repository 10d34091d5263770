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
    nouns:
      site: Geo site
      node: Geo node
    summaries:
      node_status: Get the status of a Geo node.
      site_status: Get the status of a Geo site.
      site_statuses: List the replication status of every Geo site.
      node_statuses: List the replication status of every Geo node.
      repair_site: Repair the OAuth sign-in of a Geo site.
      repair_node: Repair the OAuth sign-in of a Geo node.
      create_site: Add a primary or secondary Geo site.
      update_site: Change a Geo site's URL or replication settings.
      get_site: Get a Geo site's configuration.
      create_node: Add a Geo node (the older name for a site).
      update_node: Change a Geo node's URL or replication settings.
      get_node: Get a Geo node's configuration.
      delete_node: Remove a Geo node, ending replication to it.
      delete_site: Remove a Geo site, ending replication to it.
