# Actions that GitLab mounts and does not always carry out, and parameters that it takes and does not use.
annotate:
  - {actions: [duo.chat], feature_flag: access_rest_chat}
  - actions: [admin.clusters, admin.*_cluster, environment.clusters, environment.add_cluster, environment.get_cluster,
      environment.update_cluster, environment.delete_cluster]
    feature_flag: certificate_based_clusters
  - actions: [package.create_distribution, package.delete_distribution, package.distribution_key, package.distributions,
      package.get_distribution, package.update_distribution]
    feature_flag: debian_packages
  - {actions: [project.create_error_tracking], feature_flag: integrated_error_tracking}
  - {actions: [user.create_push_subscription, user.delete_push_subscription], feature_flag: mobile_push_registration_api}
  - actions: [import_export.create_offline_export, import_export.get_offline_export, import_export.offline_exports]
    feature_flag: offline_transfer_exports
  - {actions: [import_export.create_offline_import], feature_flag: offline_transfer_imports}
  - {actions: [group.create_organization], feature_flag: organization_switching}
  - actions: [environment.create_terraform_rule, environment.delete_terraform_rule, environment.terraform_rules,
      environment.update_terraform_rule]
    feature_flag: protected_terraform_states
  - {actions: [repository.get_blobs], feature_flag: repository_blobs_batch_api}
  - {actions: [repository.diverging_commits], feature_flag: repository_diverging_commits_api}
  - {actions: [compliance.attestations, compliance.download_attestation], feature_flag: slsa_provenance_statement}
  - {actions: [admin.usage_non_sql_metrics], feature_flag: usage_data_non_sql_metrics}
  - {actions: [admin.usage_queries], feature_flag: usage_data_queries_api}

  - {routes: [G/manage/**, G/member_roles/**], offering: dot_com}
  - {routes: [/member_roles/**], offering: self_managed}

  - routes: [P/managed_licenses/**]
    dead: GitLab has removed this feature, so reads are always empty and writes fail. Security policies now hold the license rules
  - actions: [integration.set_mock_*]
    dead: only a GitLab in development mode has this route

  - actions: [issue.update]
    params:
      created_at: {ignored: GitLab sets it only when an issue is created}
  - actions: [project.update_pull_mirror]
    params:
      only_protected_branches: {ignored: use only_mirror_protected_branches}
  - actions: [project.create_pages_domain]
    params:
      user_provided_certificate: {ignored: use certificate}
      user_provided_key: {ignored: use key}
