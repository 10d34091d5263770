# The names that people give, and how each finds the object that is meant.
annotate:
  - actions: ["*"]
    params:
      "user_id|merge_user_id|mirror_user_id|not.assignee_id|not.author_id|not.reviewer_id": {role: user}
      "approval_rules.user_id|deploy_access_levels.user_id": {role: user}
      "group_access|ldap_access|*.minimum_access_level_*": {role: access_level}
      "position.base_sha|position.start_sha|position.head_sha": {adapter: whole_sha}
      environment_id: {by_name: {list: environment.list, filter: name, field: name}}
  - actions: [admin.clear_sidekiq_queue]
    params:
      user_id: {role: ""}
  - actions: [access.user_deploy_keys, user.contributed_projects]
    params:
      user_id: {role: username}
  - actions: ["milestone.*"]
    params:
      milestone_id:
        help: The id from milestone.list, the title, or %3 for the iid.
        by_name: {list: milestone.list, filter: title, field: title, with: {include_ancestors: true}}
  - actions: [label.get, label.update, label.delete, label.promote, label.subscribe, label.unsubscribe]
    params:
      name: {adapter: label}
  - actions: [pipeline.list, commit.statuses, merge_request.merge, merge_request.approve, merge_train.add, status_check.set_result,
      environment.create_deployment]
    params:
      sha: {adapter: whole_sha}
  - actions: [project.restore, group.restore]
    params:
      "project_id|group_id": {adapter: deleted_path, help: "The path that was deleted, or the id."}
  - actions: [member.invite]
    params:
      user_id: {adapter: new_members}
  - actions: [issue.create_board_list]
    params:
      label_id: {by_name: {list: label.list, filter: search, field: name}}
  - actions: [group.namespace_exists]
    params:
      namespace_id: {adapter: child_path}
  - actions: [package.download_generic]
    params:
      file_name: {adapter: listed_escaped}
