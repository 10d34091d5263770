# Dates, lists and empty values, where the document does not say how GitLab wants them.
annotate:
  - actions: ["*"]
    params:
      "due_date|start_date|end_date|due_date_fixed|start_date_fixed|expires_at|granular_tokens_enforced_after": {format: date}
      "created_at|merge_after|deployed_after|deployed_before": {format: date-time}
      # Any other text is one value, and a list for it is refused.
      "labels|labels_to_be_notified|branches|recipients|restrict_to_branch|user_xids|expand": {list: commas}
      "*_list|*_allowlist|*_allowed_ips|ip_restriction_ranges|allowed_integrations|package_metadata_purl_types": {list: commas}
      "artifact_registry_repositories|jira_issue_transition_id|jira_allowed_statuses_as_string|jira_cloud_app_*s": {list: commas}
      # With content, even empty, a move also replaces the file's text.
      "actions.content|files.content": {never_empty_if: {action: move}}
  - actions: [member.add]
    params:
      "user_id|username": {list: commas}
  - actions: [admin.set_feature]
    params:
      "user|group|namespace|project|organization|repository|runner|endpoint": {list: commas}
  - actions: [access.create_application, access.create_instance_application, access.update_application]
    params:
      scopes: {list: spaces}
  - actions: [ci.create_schedule, ci.update_schedule]
    params:
      inputs.value: {list: json}
  - actions: [repository.download_archive]
    params:
      format: {adapter: extension}
  - actions: [environment.create_freeze]
    defaults: {cron_timezone: UTC}

  - actions: [issue.update, merge_request.update]
    params:
      milestone: {cleared_by: {milestone_id: 0}}
  - actions: [project.update, group.update, project.update_topic]
    params:
      avatar: {cleared_by: {avatar: ""}}
  - actions: [package.update_image_rule, package.update_tag_rule]
    params:
      minimum_access_level_for_push: {cleared_by: {minimum_access_level_for_push: ""}}
      minimum_access_level_for_delete: {cleared_by: {minimum_access_level_for_delete: ""}}
