# The rules between parameters that the document does not carry, and that their help does not already tell.
annotate:
  - actions: [merge_request.list, environment.deployment_merge_requests]
    compatible: [[author_id, assignee_username]]
    at_most_one: [[assignee_id, assignee_username], [not.author_id, not.author_username], [not.assignee_id, not.assignee_username],
      [not.reviewer_id, not.reviewer_username], [approved_by_ids, approved_by_usernames]]
  - actions: [issue.list, issue.statistics]
    at_most_one: [[not.author_id, not.author_username], [not.assignee_id, not.assignee_username],
      [not.iteration_id, not.iteration_title], [iteration_id, iteration_title]]
  - {actions: [project.create, project.create_for_user], at_most_one: [[import_url, template_name, template_project_id]]}
  - actions: [admin.set_feature]
    at_most_one: [[key, feature_group], [key, user], [key, group], [key, namespace], [key, project], [key, organization],
      [key, repository], [key, runner], [key, endpoint]]
  - actions: [import_export.create_offline_export, import_export.create_offline_import]
    at_most_one: [["*_configuration"]]

  - {actions: [admin.update_settings], all_or_none: [[housekeeping_full_repack_period, housekeeping_incremental_repack_period, housekeeping_gc_period]]}
  - {actions: [group.create, group.update], all_or_none: [[ldap_cn, ldap_access]]}
  - {actions: [project.create_pages_domain], all_or_none: [[certificate, key]]}
  - {actions: [import_export.download_relation], all_or_none: [[batched, batch_number]]}

  - {actions: [access.update_deploy_key], at_least_one: [[title, can_push]]}
  - {actions: [package.create_rule, package.create_image_rule], at_least_one: [[minimum_access_level_for_*]]}
  - {actions: [project.google_cloud_script], at_least_one: [[enable_google_cloud_artifact_registry]]}
  - {actions: [release.update_link], at_least_one: [[name, url]]}
  - {actions: [search_index.update_semantic_collection], at_least_one: [[queue_shard_count, queue_shard_limit]]}
  - actions: [environment.update_protection]
    params:
      approval_rules: {help: "Who must approve. Each needs access_level, user_id or group_id."}
  - actions: [approval.update_configuration, approval.update_settings, label.update, milestone.update, project.create_push_rule,
      project.update_push_rule, user.update_preferences]
    at_least_one: [["*"]]
