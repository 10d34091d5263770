# Where a reply shows a value, if not under its own name, and why GitLab may drop it.
writes:
  - routes: ["POST PG/issues|merge_requests|epics", "PUT PG/issues|merge_requests|epics/{}"]
    shown:
      assignee_id|assignee_ids: &assignees
        at: assignees.id
        because: GitLab leaves out people who cannot see the project, keeps only one on Free, and ignores a Guest's choice.
      reviewer_ids: {at: reviewers.id, because: "GitLab leaves out people who cannot see the project, and keeps only one on Free."}
      milestone_id: {at: milestone.id, because: &milestone "GitLab ignores a milestone that the project and its groups lack, and a Guest's choice."}
      milestone: &milestone_title {at: milestone.title, because: *milestone}
      labels: {because: &role "Changing this takes the Planner role or above, and the Developer role on a merge request."}
      add_labels: &add_labels {at: labels, compare: adds, because: *role}
      remove_labels: &remove_labels
        {at: labels, compare: removes, because: "Names are case-sensitive, and a Guest cannot take a label off."}
      confidential|discussion_locked: {because: *role}
      state_event: {at: state, states: {close: closed, reopen: opened}}
      issue_type: {because: "GitLab makes a plain issue where the tier or your role does not allow the type."}
      remove_source_branch: {at: force_remove_source_branch}
      created_at|updated_at|iid: {because: "Only an administrator or an owner can set it, and created_at only when creating."}
  - actions: [work_item.create, work_item.update]
    shown:
      assignee_ids: *assignees
      milestone: *milestone_title
      add_labels: *add_labels
      remove_labels: *remove_labels
      parent_iid: {at: parent.iid}
      state_event: {at: state, states: {CLOSE: CLOSED, REOPEN: OPEN}}
  - routes: ["POST /**/notes"]
    shown:
      internal|confidential: {because: "The note is posted openly: delete it if it must not be seen."}
  - actions: [work_item.create_note]
    shown:
      internal: {because: "The note is posted openly: delete it if it must not be seen."}
  - routes: ["POST /**/discussions"]
    within: notes.0
  # A merge's options say how to merge, while the reply's fields of those names are the merge request's settings.
  - actions: [merge_request.merge, merge_request.approve]
    shown: {"*": {compare: never}}
  - actions: [commit.create_comment]
    shown:
      path|line: {because: "This route places a comment only on a changed line, so it became a comment on the whole commit."}
      line_type: {compare: never}
  - actions: [commit.set_status]
    shown: {state: {at: status}}
  - actions: [milestone.update]
    shown: {state_event: {at: state, states: {close: closed, activate: active}}}
  - actions: [label.update]
    shown: {new_name: {at: name}}
  - actions: [wiki.create, wiki.update]
    shown:
      title: {at: slug, compare: slug}
      content: {compare: ending} # front matter comes before it
  - actions: [release.create, release.update]
    shown:
      milestones: {at: milestones.title, expected: true}
      milestone_ids: {at: milestones.id, expected: true}
  - actions: [release.create]
    shown: {assets: {compare: never}}
  - actions: ["snippet.create*", "snippet.update*"]
    shown: {files: {compare: never}}
  - actions: [branch.update_protection]
    shown:
      unprotect_access_level: {at: unprotect_access_levels.access_level, expected: true, because: It takes Premium.}
  - actions: [environment.create, environment.update]
    shown: {cluster_agent_id: {at: cluster_agent.id}}
  - actions: [environment.lock_terraform_state]
    shown: {"*": {compare: never}} # GitLab fills in who and when

  - actions: [project.update, project.create, project.create_for_user]
    shown:
      container_expiration_policy_attributes: {at: container_expiration_policy}
      max_artifacts_size: {because: Only an administrator can set it.}
      topics|tag_list: {because: GitLab drops a topic that is not ASCII.}
  - actions: [project.fork]
    shown: {visibility: {because: A fork is never more visible than its source or its group.}}
  - actions: [project.create_mirror, project.update_mirror]
    shown: {mirror_branch_regex: {expected: true, because: It takes Premium.}}
  - actions: ["*.update_hook"]
    shown:
      custom_headers|url_variables: {because: "This list only adds, and a new url in the same call erases it."}
  - actions: [package.upload_generic]
    shown: {status: {compare: never}} # it is the package's, and the reply is the file
  - actions: [package.create_rule, package.update_rule]
    shown:
      minimum_access_level_for_delete:
        because: Deleting is not restricted, since GitLab ignores this while its flag packages_protected_packages_delete is off.
  - actions: ["integration.set_*"]
    within: properties
    stale: [sent.use_inherited_settings]
  - actions: [import_export.import_project, import_export.import_from_url, import_export.import_from_bucket]
    stale: [sent.overwrite]
  - actions: [admin.update_settings]
    complete: true

  - actions: [access.create_deploy_key]
    shown:
      title|can_push|expires_at: {because: "GitLab already had this key, and returned it unchanged: see access.update_deploy_key."}
  - actions: [access.update_deploy_key]
    shown: {title: {because: GitLab keeps the title of a key that several projects use.}}
  # GitLab replaces an SSH key's comment.
  - actions: ["access.create_*deploy_key", "user.add_*ssh_key"]
    shown: {key: {compare: never}}
  - actions: [user.create, user.update]
    shown:
      admin: {at: is_admin}
      commit_email: {compare: never} # _private stands for an address
  - actions: [user.update, "access.update_*service_account"]
    shown: {email: {compare: never}}
    outcomes:
      - when: [sent.email, reply.email, "reply.email != ${sent.email}"]
        notice: "email: asked for ${sent.email}, but GitLab holds ${reply.email} until the new address is confirmed."
