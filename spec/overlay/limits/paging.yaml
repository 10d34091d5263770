# Lists that GitLab does not page in its usual way.
annotate:
  - {actions: [package.pipelines, project.hook_events, group.hook_events], max_page_size: 20}
  - actions: [package.pipelines]
    params:
      page: {ignored: this list goes on by cursor}
  - actions: [access.instance_applications, admin.background_migrations, admin.background_operations,
      admin.experiment_assignments, admin.experiments, admin.feature_definitions, admin.features,
      admin.graph_namespaces, admin.licenses, admin.dictionary_tables, commit.discussion_notes, dependency.vulnerabilities,
      dora.metrics, duo.flow_agent_privileges, duo.review_instructions, duo.tools, environment.agent_urls,
      environment.deployment_frequency, environment.terraform_rules, epic.children, epic.discussion_notes, epic.links,
      identity.ldap_groups, identity.ldap_links, identity.saml_identities, identity.saml_links,
      identity.scim_identities, import_export.relation_imports, import_export.relations_status, integration.list,
      issue.discussion_notes, issue.links, issue.metric_images, member_role.admin_roles, member_role.instance_roles,
      member_role.list, merge_request.discussion_notes, merge_request.draft_notes, orbit.tools, package.image_rules,
      package.rules, package.tag_rules, pipeline.variables, project.alert_metric_images, project.custom_attributes,
      repository.blame, runner.managers, search_index.migrations, search_index.semantic_connections,
      search_index.zoekt_namespaces, search_index.zoekt_shards, snippet.discussion_notes, user.custom_attributes,
      vulnerability.issue_links, wiki.list]
    unpaged: true
