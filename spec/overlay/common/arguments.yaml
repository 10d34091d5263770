# What models send that GitLab would refuse or misread, and what older servers need.
annotate:
  - actions: ["*"]
    params:
      "author_username|assignee_username|reviewer_username|merge_user_username|approved_by_usernames": {role: username}
      "not.author_username|not.assignee_username|not.reviewer_username": {role: username}
      "user_ids|approver_ids|approved_by_ids": {role: user}
      "access_level|*min_access_level|base_access_level|create_access_level|merge_access_level|push_access_level|unprotect_access_level|*.access_level": {role: access_level}
      author_id: {excludes: [author_username]}
      assignee_id: {excludes: [assignee_username]}
      # GitLab takes empty text here for a value: a merge with sha "" fails as stale.
      "sha|start_branch|start_sha|last_commit_id|target_branch|new_name|author_email|author_name": {never_empty: true}
      "merge_commit_message|squash_commit_message|actions.last_commit_id|actions.previous_path": {never_empty: true}
      "created_at|updated_at|filter.environment_scope": {never_empty: true}
  - actions: [issue.update, merge_request.update, milestone.update, wiki.update, snippet.update, epic.update]
    params:
      title: {never_empty: true}
  - actions: [project.update, group.update, label.update, ci.update_variable]
    params:
      "name|path|default_branch|color|environment_scope": {never_empty: true}
