# What is Free in Enterprise Edition and absent from Community Edition. Whatever is paid is absent there too.
# A test holds this to the routes and the GraphQL schema of a real Community Edition.
# There, enterprise_params are sent with a notice. enterprise_filters are refused: without them a call would reach other objects.
annotate:
  - routes:
      - /license|licenses|experiments/**
      - G/billable_members|pending_members/**
      - G/members/approve_all
      - G/members/{}/approve|override|state
      - PUT /namespaces/{}
      - /namespaces/{}/gitlab_subscription
      - /namespaces/**/storage/limit_exclusion*
      - P/create_ci_config
      - P/google_cloud/**
      - PG/integrations/google-cloud-platform-*
    enterprise: true

  - actions: [admin.update_settings]
    enterprise_params: [elasticsearch_*, zoekt_*, duo_*, lock_duo_*, secret_detection_*, product_analytics_*,
      "*_per_configuration_limit", active_context_pause_indexing, ai_audit_events_streaming_enabled,
      allow_all_integrations, allow_group_owners_to_manage_ldap,
      allow_top_level_group_owners_to_create_service_accounts, allowed_integrations,
      auto_ban_user_on_excessive_projects_download, auto_duo_code_review_enabled,
      automatic_purchased_storage_allocation, built_in_project_templates_enabled, check_namespace_plan,
      ci_cd_catalog_projects_allowlist, ci_cd_catalog_projects_allowlist_raw, ci_job_telemetry_sampling_rate,
      ci_telemetry_otel_endpoint, cube_api_base_url, cube_api_key, default_project_deletion_protection,
      delete_unconfirmed_users, dependency_scanning_sbom_scan_api_download_limit,
      dependency_scanning_sbom_scan_api_upload_limit, disable_invite_members,
      disable_overriding_approvers_per_merge_request, disable_personal_access_tokens,
      disabled_direct_code_suggestions, display_gitlab_credits_user_data, elastic_migration_worker_enabled,
      email_additional_text, enable_member_promotion_management, enabled_expanded_logging,
      enforce_namespace_storage_limit, enforce_pipl_compliance, fetch_observability_alerts_from_cloud,
      file_template_project_id, foundational_agents_default_enabled, foundational_agents_statuses,
      geo_node_allowed_ips, geo_status_timeout, git_rate_limit_users_alertlist, git_rate_limit_users_allowlist,
      git_two_factor_session_expiry, global_search_code_enabled, global_search_commits_enabled,
      global_search_limited_indexing_enabled, global_search_wiki_enabled, globally_allowed_ips,
      group_owners_can_manage_default_branch_protection, group_secrets_limit, instance_level_ai_beta_features_enabled,
      lock_built_in_project_templates_enabled, lock_memberships_to_ldap, lock_memberships_to_saml,
      lock_model_prompt_cache_enabled, maintenance_mode, maintenance_mode_message, make_profile_private,
      maven_package_requests_forwarding, max_number_of_repository_downloads,
      max_number_of_repository_downloads_within_time_period, max_personal_access_token_lifetime, max_ssh_key_lifetime,
      mirror_capacity_threshold, mirror_max_capacity, mirror_max_delay, model_prompt_cache_enabled,
      npm_package_requests_forwarding, package_metadata_purl_types, password_lowercase_required,
      password_number_required, password_symbol_required, password_uppercase_required,
      policy_store_experiment_enabled, prevent_merge_requests_author_approval,
      prevent_merge_requests_committers_approval, project_secrets_limit, pypi_package_requests_forwarding,
      receptive_cluster_agents_enabled, repository_size_limit, rubygems_package_requests_forwarding,
      scan_execution_policies_action_limit, scan_execution_policies_schedule_limit, search_max_docs_denominator,
      search_max_shard_size_gb, search_min_docs_before_rollover, secret_push_protection_available,
      security_approval_policies_limit, security_mr_report_cache_lifetime_minutes, security_scan_stale_after_days,
      service_access_tokens_expiration_enforced, shared_runners_minutes,
      throttle_incident_management_notification_enabled, throttle_incident_management_notification_per_period,
      throttle_incident_management_notification_period_in_seconds, tool_approval_for_session_availability,
      tool_approval_for_session_enabled, unconfirmed_users_delete_after_days, updating_name_disabled_for_users,
      use_nats_for_audit_streaming, vac_project_ids_raw, virtual_registries_endpoints_api_limit]
  - {actions: [admin.clear_sidekiq_queue], enterprise_filters: {ai_resource: "*"}}
  - {actions: [branch.protect, branch.update_protection], enterprise_params: [unprotect_access_level]}
  - {actions: [branch.protect, branch.update_protection, tag.protect], enterprise_params: ["allowed_to_*.id", "allowed_to_*._destroy"]}
  - actions: [group.create, group.update]
    enterprise_params: [tool_approval_for_session_availability, amazon_q_auto_review_enabled, experiment_features_enabled,
      model_prompt_cache_enabled, foundational_agents_statuses, service_access_tokens_expiration_enforced, lock_duo_features_enabled,
      auto_duo_code_review_enabled, lock_ai_audit_events_storage_enabled, web_based_commit_signing_enabled,
      enabled_foundational_flows, allow_personal_snippets, create_code_review_flow_consent]
  - {actions: [group.namespaces], enterprise_filters: {requested_hosted_plan: "*"}}
  - actions: [import_export.import_from_bucket, import_export.import_from_url, import_export.import_project]
    enterprise_params: [override_params.only_allow_merge_if_all_status_checks_passed, override_params.approvals_before_merge,
      override_params.mirror*, override_params.external_authorization_classification_label, override_params.requirements_access_level,
      override_params.prevent_merge_without_jira_issue, override_params.*duo_*, override_params.spp_repository_pipeline_access,
      override_params.merge_request_title_regex*]
  - {actions: [integration.set_*], enterprise_params: [vulnerability_channel, vulnerability_events]}
  - actions: [integration.set_jira]
    enterprise_params: [vulnerabilities_*, project_key, customize_jira_issue_enabled, jira_*check_enabled, jira_allowed_statuses_as_string]
  - {routes: [GET PG/members], enterprise_filters: {with_saml_identity: "*"}}
  - {routes: [GET PG/members/all], enterprise_filters: {state: awaiting}}
  - {actions: [merge_request.approve], enterprise_params: [approval_password]}
  - {actions: [merge_request.list], enterprise_filters: {approved_by_ids: "*", approved_by_usernames: "*"}}
  - actions: [project.create, project.create_for_user, project.update]
    enterprise_params: [duo_dependency_bump_breaking_changes_enabled]
  - {actions: [project.update], enterprise_params: [import_url, web_based_commit_signing_enabled]}
  - {actions: [project.create_mirror, project.update_mirror], enterprise_params: [mirror_branch_regex]}
  - {actions: [runner.create], enterprise_params: [token_expires_at, token_rotation_deadline]}
  - {actions: [search.query], enterprise_params: [num_context_lines], enterprise_filters: {regex: "*", exclude_forks: "*"}}
  - {actions: [snippet.all], enterprise_filters: {repository_storage: "*"}}
  - {actions: [user.create, user.update], enterprise_params: ["*shared_runners_minutes_limit", group_id_for_saml, auditor]}
  - {actions: [user.list], enterprise_filters: {skip_ldap: "*", auditors: "*"}}
  - actions: [user.update_global_notifications, user.update_notifications]
    enterprise_params: [new_epic, approver, service_account_*_pipeline]
