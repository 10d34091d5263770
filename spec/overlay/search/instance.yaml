# Administration, security and the rest.
annotate:
  - actions: [admin.metadata]
    everyday: true
    aliases: [gitlab version, which version the instance runs, edition, which gitlab release is installed]
  - {actions: [admin.settings], everyday: true, aliases: [application settings, instance configuration]}
  - actions: [admin.update_settings]
    everyday: true
    aliases: [change instance settings, disable sign up or registration, turn on maintenance mode, change rate limits]
  - {actions: [admin.statistics], aliases: [instance totals, how many users and projects there are]}
  - {actions: [admin.broadcasts], aliases: [broadcast messages]}
  - actions: [admin.create_broadcast]
    aliases: [announce to all users, display a maintenance message to everyone, post a broadcast message]
  - {actions: [admin.delete_broadcast], aliases: [remove a broadcast message]}
  - {actions: [admin.get_license], aliases: [current license, when the license expires, licensed seats and plan]}
  - {actions: [admin.add_license], aliases: [upload or install a license key]}
  - {actions: [admin.hooks], aliases: [system hooks]}
  - {actions: [admin.create_hook], aliases: [create a system hook]}
  - {actions: [admin.set_feature], aliases: [enable an instance feature flag]}
  - {actions: [admin.update_appearance], aliases: ["change the instance logo, branding or sign in page"]}
  - {actions: [admin.plan_limits], aliases: [quotas, maximum file sizes]}
  - {actions: [admin.sidekiq_queues], aliases: [background job queues, sidekiq backlog and latency]}
  - {actions: [admin.sidekiq_processes], aliases: [background workers]}
  - {actions: [admin.service_ping], aliases: [usage data, telemetry]}
  - {actions: [admin.create_storage_move], aliases: [move a repository to another gitaly storage or shard]}
  - {actions: [admin.pending_migrations], aliases: [database migrations not yet run]}
  - {actions: [audit_event.list], everyday: true, aliases: [audit log, audit trail, who changed settings or permissions]}
  - actions: [vulnerability.list]
    everyday: true
    aliases: [vulnerabilities, security report, critical vulnerabilities, is a project vulnerable]
  - {actions: [vulnerability.findings], aliases: [security scan results, "sast, dast or secret detection findings"]}
  - {actions: [vulnerability.get], everyday: true}
  - actions: [vulnerability.dismiss]
    everyday: true
    aliases: [dismiss as a false positive, accept the risk, finding is a false positive, vulnerability is not applicable]
  - {actions: [vulnerability.resolve], aliases: [mark a vulnerability fixed]}
  - {actions: [vulnerability.confirm], aliases: [mark a vulnerability as real]}
  - {actions: [vulnerability.revert], aliases: [reopen a vulnerability, undo a dismissal]}
  - {actions: [vulnerability.create_export], aliases: [export vulnerabilities as csv, export a security report]}
  - {actions: [vulnerability.create_issue_link], aliases: [link an issue to a vulnerability]}
  - {actions: [vulnerability.scan_file], aliases: [run a sast scan on code]}
  - actions: [dependency.list]
    everyday: true
    aliases: [dependencies, which libraries a project uses, packages a project depends on]
  - {actions: [dependency.create_export], aliases: [create an sbom, export the dependency list]}
  - {actions: [dependency.vulnerabilities], aliases: [vulnerable dependencies]}
  - {actions: [compliance.licenses], aliases: [license policies, allowed and denied licenses]}
  - {actions: [compliance.create_license], aliases: [allow or deny a license]}
  - {actions: [compliance.attestations], aliases: [slsa provenance]}
  - {actions: [geo.sites], aliases: [replicas, secondary sites]}
  - {actions: [geo.site_statuses], aliases: [replication status, replication lag, health of secondaries]}
  - {actions: [duo.chat], aliases: [ask duo, ask the ai assistant a question]}
  - {actions: [duo.complete_code], aliases: [ai code suggestions, autocomplete]}
  - {actions: [duo.create_flow], aliases: [start an ai agent]}
  - {actions: [orbit.query], aliases: [query the knowledge graph]}
  - {actions: [search_index.index_project], aliases: [reindex a project for code search]}
  - {actions: [admin.clear_sidekiq_queue], aliases: [drop queued background jobs]}
  - {actions: [admin.appearance], aliases: [instance logo and theme]}
  - {actions: [admin.license_usage], aliases: [seat usage report]}
  - {actions: [admin.tables], aliases: [database schema]}
  - {actions: [admin.move_all_projects], aliases: [drain a gitaly shard]}
  - {actions: [admin.background_migrations], aliases: [upgrade migration progress]}
  - {actions: [vulnerability.download_export], aliases: [download the vulnerability csv]}
  - {actions: [dependency.download_export], aliases: [download the sbom]}
  - {actions: [compliance.set_control_status], aliases: [pass or fail a compliance control]}
  - {actions: [duo.generate_git_command], aliases: [ask ai for a git command]}
  - {actions: [duo.review_instructions], aliases: [ai code review guidelines]}
  - {actions: [geo.nodes], aliases: [primary and secondary nodes, disaster recovery]}
  - {actions: [identity.scim_identities], aliases: [users provisioned by the identity provider]}
  - {actions: [search_index.migrations], aliases: [elasticsearch migrations]}
  - {actions: [search_index.zoekt_shards], aliases: [exact code search nodes]}
  - {actions: [vulnerability.findings], aliases: [exposed secrets found by scanning]}
  - {actions: [dependency.list], aliases: [is a library in use]}
