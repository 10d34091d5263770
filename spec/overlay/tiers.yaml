# Paid routes and parameters. A paid domain's routes have at least its tier; the document's x-gitlab-tier wins over both.
tiers:
  - tier: premium
    routes:
      - PG/iterations
      - P/issues/{}/resource_iteration_events|resource_weight_events|metric_images/**
      - PG/milestones/{}/burndown_events
      - P/merge_requests/{}/blocks|blockees/**
      - PG/push_rule|protected_environments/**
      - P/deployments/{}/approval
      - P/mirror/pull
      - P/releases/{}/evidence
      - P/search/semantic
      - PG/integrations/github|git-guardian
      - /project_aliases/**
      - G/hooks|wikis|wiki_pages|protected_branches|ssh_certificates|manage|repository_storage_moves/**
      - POST G/boards
      - DELETE G/boards/{}
      - /group_repository_storage_moves/**
      - /analytics/**
      - /admin/data_management|knowledge_graph/**
  - tier: ultimate
    routes:
      - PG/security_settings
      - G/epics/{}/epics/**
      - P/cluster_agents/{}/url_configurations/**
      - P/analytics/deployment_frequency
      - P/product_analytics/**

  - tier: premium
    routes: [POST P/issues, "PUT P/issues/{}"]
    params: [weight, epic_id, epic_iid]
  - tier: premium
    routes: [GET PG/issues|issues_statistics, GET /issues|issues_statistics]
    params: [weight, epic_id, iteration_*, not.weight, not.iteration_*]
  - tier: ultimate
    routes: [GET PG/issues|issues_statistics, GET /issues|issues_statistics]
    params: [health_status]
  - tier: premium
    routes: [POST|PUT P/merge_requests/**, GET PG/merge_requests, GET /merge_requests]
    params: [approvals_before_merge, approval_rules_attributes, skip_merge_train, approver_ids]
  - tier: premium
    routes: [POST /projects, "POST /projects/user/{}", PUT P]
    params: [approvals_before_merge, fallback_approvals_required, mirror, mirror_*, only_mirror_protected_branches,
      issues_template, merge_requests_template, merge_pipelines_enabled, merge_trains_*, merge_train_enforcement,
      max_pipelines_per_merge_train, use_custom_template, template_project_id, group_with_project_templates_id,
      allow_pipeline_trigger_approve_deployment, ci_restrict_pipeline_cancellation_role,
      external_authorization_classification_label, reviewer_assignment_strategy, merge_request_title_regex*,
      duo_remote_flows_enabled]
  - tier: ultimate
    routes: [POST /projects, "POST /projects/user/{}", PUT P]
    params: [only_allow_merge_if_all_status_checks_passed, prevent_merge_without_jira_issue, spp_repository_pipeline_access,
      security_policy_pipeline_must_succeed, requirements_access_level, auto_duo_code_review_enabled, duo_sast_*,
      duo_secret_detection_fp_enabled]
  - tier: premium
    routes: [GET /projects, "GET /users/{}/projects|starred_projects", GET P/forks]
    params: [include_hidden, wiki_checksum_failed, repository_checksum_failed]
  - tier: premium
    routes: [POST /groups, PUT G]
    params: [membership_lock, wiki_access_level, file_template_project_id, prevent_forking_outside_group,
      ip_restriction_ranges, allowed_email_domains_list, "*shared_runners_minutes_limit", only_allow_merge_if_*,
      allow_merge_on_skipped_pipeline, duo_*, ai_*, "*built_in_project_templates_enabled", ldap_cn, ldap_access]
  - tier: ultimate
    routes: [PUT G]
    params: [unique_project_download_limit*, auto_ban_user_on_excessive_projects_download]
  - tier: premium
    routes: [GET /groups, GET G/subgroups|descendant_groups]
    params: [repository_storage]
  - tier: ultimate
    routes: [GET G/projects]
    params: [with_security_reports]
  - tier: premium
    routes: [POST|PATCH P/protected_branches|protected_tags/**]
    params: [allowed_to_merge, allowed_to_unprotect, allowed_to_*.user_id, allowed_to_*.group_id, allowed_to_*.access_level,
      allowed_to_*.member_role_id, code_owner_approval_required]
  - tier: premium
    routes: ["PUT PG/boards/{}", "POST PG/boards/{}/lists"]
    params: [assignee_id, milestone_id, iteration_id, labels, weight]
  - tier: premium
    routes: [GET PG/search, GET /search]
    params: [fields]
  - tier: ultimate
    routes: [POST|PUT PG/members|invitations|share/**]
    params: [member_role_id]
