# Maven virtual registries, which the document leaves out.
actions:
  - id: package.maven_registries
    route: GET /groups/{group_id}/-/virtual_registries/packages/maven/registries
    summary: List a top-level group's Maven virtual registries.
    aliases: [maven proxies of a group]
    reply: list
  - id: package.create_maven_registry
    route: POST /groups/{group_id}/-/virtual_registries/packages/maven/registries
    summary: Create a Maven virtual registry in a top-level group.
    aliases: [set up a maven proxy]
    params:
      name: {required: true}
      description: {}
  - id: package.get_maven_registry
    route: GET /virtual_registries/packages/maven/registries/{registry_id}
    summary: Get a Maven virtual registry.
    aliases: [details of a maven proxy]
    params:
      registry_id: {type: integer}
  - id: package.update_maven_registry
    route: PATCH /virtual_registries/packages/maven/registries/{registry_id}
    summary: Rename or describe a Maven virtual registry.
    aliases: [edit a maven proxy]
    params:
      registry_id: {type: integer}
      name: {}
      description: {}
  - id: package.delete_maven_registry
    route: DELETE /virtual_registries/packages/maven/registries/{registry_id}
    summary: Delete a Maven virtual registry, with the upstreams that only it uses.
    aliases: [remove a maven proxy]
    params:
      registry_id: {type: integer}
  - id: package.purge_maven_registry
    route: DELETE /virtual_registries/packages/maven/registries/{registry_id}/cache
    summary: Purge the cache of the upstreams that only this Maven virtual registry uses.
    aliases: [empty a maven proxy]
    params:
      registry_id: {type: integer}
  - id: package.group_maven_upstreams
    route: GET /groups/{group_id}/-/virtual_registries/packages/maven/upstreams
    summary: List the Maven upstreams of all a top-level group's virtual registries.
    aliases: [remote maven repositories of a group]
    reply: list
    params:
      upstream_name: {}
  - id: package.test_maven_url
    route: POST /groups/{group_id}/-/virtual_registries/packages/maven/upstreams/test
    summary: Test whether GitLab can reach an address before making it a Maven upstream.
    aliases: [try a remote maven repository]
    params:
      url: {required: true}
      username: {}
      password: {}
  - id: package.maven_upstreams
    route: GET /virtual_registries/packages/maven/registries/{registry_id}/upstreams
    summary: List the upstreams of a Maven virtual registry.
    aliases: [sources behind a maven proxy]
    reply: list
    params:
      registry_id: {type: integer}
  - id: package.create_maven_upstream
    route: POST /virtual_registries/packages/maven/registries/{registry_id}/upstreams
    summary: Add a remote upstream to a Maven virtual registry.
    aliases: [proxy maven central]
    params:
      registry_id: {type: integer}
      url: {required: true}
      name: {required: true}
      description: {}
      username: {}
      password: {}
      cache_validity_hours: {type: integer}
      metadata_cache_validity_hours: {type: integer}
  - id: package.get_maven_upstream
    route: GET /virtual_registries/packages/maven/upstreams/{upstream_id}
    summary: Get a remote Maven upstream.
    aliases: [details of a proxied maven repository]
    params:
      upstream_id: {type: integer}
  - id: package.update_maven_upstream
    route: PATCH /virtual_registries/packages/maven/upstreams/{upstream_id}
    summary: Change a remote Maven upstream.
    aliases: [edit a proxied maven repository]
    params:
      upstream_id: {type: integer}
      url: {}
      name: {}
      description: {}
      username: {}
      password: {}
      cache_validity_hours: {type: integer}
      metadata_cache_validity_hours: {type: integer}
  - id: package.delete_maven_upstream
    route: DELETE /virtual_registries/packages/maven/upstreams/{upstream_id}
    summary: Delete a remote Maven upstream.
    aliases: [stop proxying a maven repository]
    params:
      upstream_id: {type: integer}
  - id: package.purge_maven_upstream
    route: DELETE /virtual_registries/packages/maven/upstreams/{upstream_id}/cache
    summary: Purge the cache of a Maven upstream.
    aliases: [forget proxied maven artifacts]
    params:
      upstream_id: {type: integer}
  - id: package.test_maven_upstream
    route: GET /virtual_registries/packages/maven/upstreams/{upstream_id}/test
    summary: Test whether GitLab can reach a Maven upstream.
    aliases: [is a proxied maven repository reachable]
    params:
      upstream_id: {type: integer}
  - id: package.test_maven_upstream_change
    route: POST /virtual_registries/packages/maven/upstreams/{upstream_id}/test
    summary: Test a Maven upstream with another address or credentials, without saving them.
    aliases: [try new credentials for a proxied maven repository]
    params:
      upstream_id: {type: integer}
      url: {}
      username: {}
      password: {}
  - id: package.create_maven_local_upstream
    route: POST /virtual_registries/packages/maven/registries/{registry_id}/local/upstreams
    summary: Add a project or group of this GitLab to a Maven virtual registry.
    aliases: [serve our own maven artifacts through the proxy]
    params:
      registry_id: {type: integer}
      name: {required: true}
      description: {}
      local_group_id: {type: integer}
      local_project_id: {type: integer}
      cache_validity_hours: {type: integer}
      metadata_cache_validity_hours: {type: integer}
  - id: package.get_maven_local_upstream
    route: GET /virtual_registries/packages/maven/local/upstreams/{upstream_id}
    summary: Get a local Maven upstream, with the project or group that it serves.
    aliases: [details of an internal maven source]
    params:
      upstream_id: {type: integer}
  - id: package.update_maven_local_upstream
    route: PATCH /virtual_registries/packages/maven/local/upstreams/{upstream_id}
    summary: Change a local Maven upstream.
    usage: It serves one source, so give local_group_id or local_project_id, never both.
    aliases: [edit an internal maven source]
    params:
      upstream_id: {type: integer}
      name: {}
      description: {}
      local_group_id: {type: integer}
      local_project_id: {type: integer}
      cache_validity_hours: {type: integer}
      metadata_cache_validity_hours: {type: integer}
  - id: package.delete_maven_local_upstream
    route: DELETE /virtual_registries/packages/maven/local/upstreams/{upstream_id}
    summary: Delete a local Maven upstream, so that no virtual registry serves its packages.
    aliases: [remove an internal maven source]
    params:
      upstream_id: {type: integer}
  - id: package.attach_maven_upstream
    route: POST /virtual_registries/packages/maven/registry_upstreams
    summary: Attach an existing upstream to a Maven virtual registry.
    aliases: [share a maven source between proxies]
    params:
      registry_id: {type: integer, required: true}
      upstream_id: {type: integer, required: true}
  - id: package.reorder_maven_upstream
    route: PATCH /virtual_registries/packages/maven/registry_upstreams/{registry_upstream_id}
    summary: Move an upstream in a Maven virtual registry's order.
    aliases: [priority of a maven source]
    params:
      registry_upstream_id: {type: integer}
      position: {type: integer, required: true}
  - id: package.detach_maven_upstream
    route: DELETE /virtual_registries/packages/maven/registry_upstreams/{registry_upstream_id}
    summary: Detach an upstream from a Maven virtual registry.
    aliases: [unshare a maven source]
    params:
      registry_upstream_id: {type: integer}
  - id: package.maven_cache_entries
    route: GET /virtual_registries/packages/maven/upstreams/{upstream_id}/cache_entries
    summary: List the cached files of a Maven upstream.
    aliases: [proxied maven artifacts]
    reply: list
    params:
      upstream_id: {type: integer}
      search: {help: Part of the path.}
  - id: package.delete_maven_cache_entry
    route: DELETE /virtual_registries/packages/maven/cache_entries/{*cache_entry_id}
    summary: Delete one cached file of a Maven upstream.
    aliases: [evict a proxied maven artifact]
  - id: package.get_virtual_cleanup
    route: GET /groups/{group_id}/-/virtual_registries/cleanup/policy
    summary: Get the cleanup policy of a group's virtual registries.
    aliases: [retention of the maven proxy]
  - id: package.create_virtual_cleanup
    route: POST /groups/{group_id}/-/virtual_registries/cleanup/policy
    summary: Create the cleanup policy of a group's virtual registries.
    aliases: [expire unused maven proxy artifacts]
    params:
      enabled: {type: boolean}
      keep_n_days_after_download: {type: integer}
      cadence: {type: integer, enum: [1, 7, 14, 30, 90]}
      notify_on_success: {type: boolean}
      notify_on_failure: {type: boolean}
  - id: package.update_virtual_cleanup
    route: PATCH /groups/{group_id}/-/virtual_registries/cleanup/policy
    summary: Change the cleanup policy of a group's virtual registries.
    aliases: [edit the retention of the maven proxy]
    params:
      enabled: {type: boolean}
      keep_n_days_after_download: {type: integer}
      cadence: {type: integer, enum: [1, 7, 14, 30, 90]}
      notify_on_success: {type: boolean}
      notify_on_failure: {type: boolean}
  - id: package.delete_virtual_cleanup
    route: DELETE /groups/{group_id}/-/virtual_registries/cleanup/policy
    summary: Delete the cleanup policy of a group's virtual registries.
    aliases: [keep maven proxy artifacts for ever]

tiers:
  - {tier: premium, routes: [/**/virtual_registries/**]}

annotate:
  - routes: [/**/virtual_registries/**]
    params:
      name: {help: What lists call it.}
      description: {help: One line about its purpose.}
      url: {help: The address of the remote Maven repository.}
      username: {help: The account at that address., role: ""}
      password: {help: That account's password or token.}
      registry_id: {help: The id in package.maven_registries.}
      upstream_id: {help: The id in package.maven_upstreams.}
      upstream_name: {help: Part of an upstream's name.}
      registry_upstream_id: {help: The id under registry_upstream in package.maven_upstreams.}
      position: {help: "Its place in the search order, from 1 to 20."}
      cache_entry_id: {help: The id in package.maven_cache_entries.}
      cache_validity_hours: {help: How long a cached file is served unchecked; 0 is for ever.}
      metadata_cache_validity_hours: {help: How long cached metadata is served unchecked.}
      local_group_id: {help: The group whose packages are served.}
      local_project_id: {help: The project whose packages are served.}
      enabled: {help: Whether the cleanup runs.}
      keep_n_days_after_download: {help: Spares files downloaded within this many days.}
      cadence: {help: Days between runs.}
      notify_on_success: {help: Emails the group's owners after a good run.}
      notify_on_failure: {help: Emails the group's owners after a failed run.}
    all_or_none: [[username, password]]
    at_most_one: [[local_group_id, local_project_id]]
  - {actions: [package.create_maven_local_upstream], at_least_one: [[local_group_id, local_project_id]]}
  - {actions: [package.maven_registries, package.maven_upstreams], unpaged: true}
  - actions: [package.purge_maven_*]
    usage: The next builds fetch every file from the remote repository again.
  - actions: [package.detach_maven_upstream]
    usage: Builds that use this registry no longer find that upstream's files.
