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

annotate:
  - {actions: [geo.create_node], aliases: [register a replica node]}
  - {actions: [geo.create_site], aliases: [set up a replica for disaster recovery]}
  - {actions: [geo.delete_node], aliases: [decommission a replica node]}
  - {actions: [geo.delete_site], aliases: [decommission a replica site]}
  - {actions: [geo.get_node], aliases: [url and sync settings of a replica node]}
  - {actions: [geo.get_site], aliases: [url and sync settings of a replica site]}
  - {actions: [geo.node_status], aliases: [replication lag of one node]}
  - {actions: [geo.node_statuses], aliases: [replication lag of all nodes]}
  - {actions: [geo.nodes], aliases: [primary and secondary nodes, disaster recovery]}
  - {actions: [geo.repair_node], aliases: [fix authentication on a replica node]}
  - {actions: [geo.repair_site], aliases: [fix authentication on a replica site]}
  - {actions: [geo.site_status], aliases: [replication lag of one site]}
  - {actions: [geo.site_statuses], aliases: [replication status, replication lag, health of secondaries]}
  - {actions: [geo.sites], aliases: [replicas, secondary sites]}
  - {actions: [geo.update_node], aliases: [reconfigure a replica node]}
  - {actions: [geo.update_site], aliases: [reconfigure a replica site, change selective sync]}
  - actions: [geo.nodes, geo.*_node, geo.node_status*]
    usage: >-
      Node is the older word for site: prefer geo.sites and its actions.

domain_glossary:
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
