# What a call does beyond its action's name: when it destroys, and which other actions it amounts to, so that denying
# those stops it too. Presets need no entry: the policy sees that they share a route.
annotate:
  # The method misleads about these.
  - routes:
      - POST /markdown
      - POST /glql
      - POST P/ci/lint
      - POST P/repository/blobs/batch
      - POST P/product_analytics/request/*
    effect: read
  - {routes: ["GET P/merge_requests/*/merge_ref"], effect: write}
  # These end access or throw work away, although their verbs sound mild.
  - routes:
      - POST /**/reset_registration_token
      - POST /**/reset_authentication_token
      - PATCH /**/disable_two_factor
      - POST P/environments/stop_stale
      - POST P/environments/{}/stop
      - POST P/merge_trains/merge_requests/{}
      - POST|PUT P/merge_requests/{}/*merge
      - POST G/projects/{}
      - POST P/terraform/state/{}
      - POST /admin/migrations/{}/mark
      - PUT G/members/{}/state
    effect: destructive
  - actions: [access.identify_token, orbit.query]
    effect: read
  # GraphQL mutations that destroy.
  - actions: [branch.delete_rule, group.delete_custom_emoji, work_item.convert, work_item.delete, work_item.delete_link]
    effect: destructive
  # No later call undoes these.
  - actions: [label.promote, milestone.promote, merge_request.reset_approvals]
    effect: destructive
  - actions: [commit.create]
    implies: [{param: force, equals: "true", effect: destructive}]
  - actions: [project.run_housekeeping]
    implies: [{param: task, equals: prune, effect: destructive}]
  - actions: ["import_export.*"]
    implies: [{param: overwrite, equals: "true", action: project.delete, effect: destructive}]
  - actions: [project.update, project.update_pull_mirror]
    implies: [{param: mirror_overwrites_diverged_branches, equals: "true", effect: destructive}]
  # Archiving drops fork relationships and Pages sites, which unarchiving does not bring back.
  - actions: [project.archive, group.archive]
    effect: destructive
  # What was shown to everyone cannot be taken back.
  - actions: [project.update, group.update, snippet.update, snippet.update_personal]
    implies:
      - {param: visibility, equals: public, effect: destructive}
      - {param: visibility, equals: internal, effect: destructive}
  # These lift a protection.
  - actions: [branch.update_protection]
    implies: [{param: allow_force_push, equals: "true", effect: destructive}]
  - actions: [ci.update_token_scope]
    implies: [{param: enabled, equals: "false", effect: destructive}]
  # An update that deletes some of the object's parts.
  - actions: [branch.update_protection]
    implies:
      - {param: allowed_to_push._destroy, equals: "true", effect: destructive}
      - {param: allowed_to_merge._destroy, equals: "true", effect: destructive}
      - {param: allowed_to_unprotect._destroy, equals: "true", effect: destructive}
  - actions: [environment.update_protection]
    implies:
      - {param: deploy_access_levels._destroy, equals: "true", effect: destructive}
      - {param: approval_rules._destroy, equals: "true", effect: destructive}
  - actions: [feature_flag.update]
    implies:
      - {param: strategies._destroy, equals: "true", effect: destructive}
      - {param: strategies.scopes._destroy, equals: "true", effect: destructive}
  - actions: [ci.update_schedule]
    implies: [{param: inputs.destroy, equals: "true", effect: destructive}]
  # A setting that makes GitLab delete or overwrite by itself.
  - actions: [project.update]
    implies:
      - {param: ci_delete_pipelines_in_seconds, action: pipeline.delete, effect: destructive}
      - {param: container_expiration_policy_attributes.enabled, equals: "true", effect: destructive}
  - actions: [project.create_mirror, project.update_mirror]
    implies: [{param: enabled, equals: "true", effect: destructive}]
  - actions: [project.update_mirror]
    implies: [{param: keep_divergent_refs, equals: "false", effect: destructive}]
  - actions: [admin.update_settings]
    implies:
      - {param: delete_inactive_projects, equals: "true", action: project.delete, effect: destructive}
      - {param: delete_unconfirmed_users, equals: "true", action: user.delete, effect: destructive}

  # Issues and merge requests.
  - actions: [issue.update]
    implies:
      - {param: labels, action: issue.add_label}
      - {param: labels, action: issue.remove_label}
      - {param: assignee_id, action: issue.set_assignees}
  - actions: [issue.create, issue.update]
    implies: [{param: epic_id, action: epic.add_issue}, {param: epic_iid, action: epic.add_issue}]
  - actions: [epic.update]
    implies: [{param: parent_id, action: epic.add_child}]
  - actions: [epic.create]
    implies: [{param: parent_id, action: epic.create_child}]
  - actions: [merge_request.update]
    implies:
      - {param: labels, action: merge_request.add_label}
      - {param: labels, action: merge_request.remove_label}
      - {param: assignee_id, action: merge_request.set_assignees}
  - actions: [issue.move]
    implies: [{action: issue.close}, {action: issue.create}]
  - actions: [issue.clone]
    implies: [{action: issue.create}]
  - actions: [epic.create_child]
    implies: [{action: epic.create}]
  - actions: [merge_train.add]
    implies: [{action: merge_request.merge}]
  - actions: [merge_request.merge]
    implies: [{param: should_remove_source_branch, equals: "true", action: branch.delete}]
  - actions: [merge_request.reset_approvals]
    implies: [{action: merge_request.unapprove}]
  - actions: [merge_request.apply_suggestion]
    implies: [{action: merge_request.apply_suggestions}]
  - actions: [merge_request.apply_suggestions]
    implies: [{action: merge_request.apply_suggestion}]
  - actions: [merge_request.publish_draft_notes]
    implies: [{action: merge_request.publish_draft_note}]
  - actions: [todo.mark_all_done]
    implies: [{action: todo.mark_done}]

  # A thread's notes are notes.
  - {actions: ["issue.create_discussion*"], implies: [{action: issue.create_note}]}
  - {actions: [issue.update_discussion_note], implies: [{action: issue.update_note}]}
  - {actions: [issue.update_note], implies: [{action: issue.update_discussion_note}]}
  - {actions: [issue.delete_discussion_note], implies: [{action: issue.delete_note}]}
  - {actions: [issue.delete_note], implies: [{action: issue.delete_discussion_note}]}
  - {actions: ["merge_request.create_discussion*", "merge_request.publish_draft_note*"], implies: [{action: merge_request.create_note}]}
  - {actions: [merge_request.update_discussion_note], implies: [{action: merge_request.update_note}]}
  - {actions: [merge_request.update_note], implies: [{action: merge_request.update_discussion_note}]}
  - {actions: [merge_request.delete_discussion_note], implies: [{action: merge_request.delete_note}]}
  - {actions: [merge_request.delete_note], implies: [{action: merge_request.delete_discussion_note}]}
  - {actions: ["epic.create_discussion*"], implies: [{action: epic.create_note}]}
  - {actions: [epic.update_discussion_note], implies: [{action: epic.update_note}]}
  - {actions: [epic.update_note], implies: [{action: epic.update_discussion_note}]}
  - {actions: [epic.delete_discussion_note], implies: [{action: epic.delete_note}]}
  - {actions: [epic.delete_note], implies: [{action: epic.delete_discussion_note}]}
  - {actions: ["snippet.create_discussion*"], implies: [{action: snippet.create_note}]}
  - {actions: [snippet.update_discussion_note], implies: [{action: snippet.update_note}]}
  - {actions: [snippet.update_note], implies: [{action: snippet.update_discussion_note}]}
  - {actions: [snippet.delete_discussion_note], implies: [{action: snippet.delete_note}]}
  - {actions: [snippet.delete_note], implies: [{action: snippet.delete_discussion_note}]}
  - {actions: ["commit.create_discussion*"], implies: [{action: commit.create_comment}]}

  # The repository.
  - actions: [commit.create]
    implies:
      - {param: actions.action, equals: create, action: repository.create_file}
      - {param: actions.action, equals: update, action: repository.update_file}
      - {param: actions.action, equals: chmod, action: repository.update_file}
      - {param: actions.action, equals: delete, action: repository.delete_file}
      - {param: actions.action, equals: move, action: repository.delete_file}
      - {param: actions.action, equals: move, action: repository.create_file}
  - actions: [commit.create, repository.create_file, repository.update_file, repository.delete_file]
    implies: [{param: start_branch, action: branch.create}, {param: start_sha, action: branch.create}]
  - actions: [repository.create_file, repository.update_file, repository.delete_file, repository.update_submodule,
      repository.create_changelog, commit.cherry_pick, commit.revert, "merge_request.apply_suggestion*", ci.propose_config]
    implies: [{action: commit.create}]
  - actions: ["merge_request.apply_suggestion*", repository.create_changelog]
    implies: [{action: repository.update_file}]
  - actions: [branch.delete_merged]
    implies: [{action: branch.delete}]
  - actions: [branch.clear_protection]
    implies: [{action: branch.unprotect}]
  - actions: [branch.set_developer_access]
    implies: [{action: branch.protect}, {action: branch.update_protection}]
  - actions: [release.create]
    implies: [{param: ref, action: tag.create}]
  - actions: [tag.delete]
    implies: [{action: release.delete}]

  # CI/CD.
  - actions: [ci.trigger_pipeline, ci.play_schedule, merge_request.create_pipeline]
    implies: [{action: pipeline.create}]
  - actions: [pipeline.retry]
    implies: [{action: job.retry}]
  - actions: [pipeline.cancel]
    implies: [{action: job.cancel}]
  - actions: [job.erase, job.delete_project_artifacts]
    implies: [{action: job.delete_artifacts}]
  - actions: [pipeline.delete]
    implies: [{action: job.erase}]
  - actions: [environment.stop_stale]
    implies: [{action: environment.stop}]

  # Projects, groups and members.
  - actions: [project.fork, project.create_for_user, import_export.import_project, import_export.import_from_url,
      import_export.import_from_bucket, import_export.import_github, "import_export.import_bitbucket*",
      import_export.create_migration]
    implies: [{action: project.create}]
  - actions: [import_export.import_group, import_export.create_migration]
    implies: [{action: group.create}]
  - actions: [group.delete]
    implies: [{action: project.delete}]
  - actions: [group.archive]
    implies: [{action: project.archive}]
  - actions: [group.transfer, group.transfer_project]
    implies: [{action: project.transfer}]
  - actions: [project.update]
    implies:
      - {param: mirror, action: project.update_pull_mirror}
      - {param: import_url, action: project.update_pull_mirror}
  - actions: [member.invite, member.copy, member.approve_request, project.share, group.share]
    implies: [{action: member.add}]
  - actions: [member.remove_billable]
    implies: [{action: member.remove}]

  # Actions that are GraphQL documents.
  - {actions: [branch.create_rule], implies: [{action: branch.protect}]}
  - {actions: [branch.delete_rule], implies: [{action: branch.unprotect}, {action: approval.delete_rule}]}
  - {actions: [branch.set_squash_option], implies: [{action: project.update}]}
  # A number does not say whether it is an issue's or an epic's, so denying either stops the call.
  - actions: [work_item.create]
    implies:
      - {action: issue.create}
      - {param: type, equals: epic, action: epic.create}
      - {param: parent_group_id, action: epic.add_issue}
      - {param: type, equals: epic, action: epic.create_child}
  - actions: [work_item.update]
    implies:
      - {action: issue.update}
      - {action: epic.update}
      - {param: state_event, equals: close, action: issue.close}
      - {param: state_event, equals: reopen, action: issue.reopen}
      - {param: add_labels, action: issue.add_label}
      - {param: remove_labels, action: issue.remove_label}
      - {param: assignee_ids, action: issue.set_assignees}
      - {param: parent_iid, action: epic.add_issue}
      - {param: parent_iid, action: epic.remove_issue}
      - {param: parent_iid, action: epic.add_child}
      - {param: parent_iid, action: epic.remove_child}
  - actions: [work_item.convert]
    implies: [{action: issue.update}, {action: epic.update}, {param: type, equals: epic, action: epic.create}]
  - {actions: [work_item.delete], implies: [{action: issue.delete}, {action: epic.delete}]}
  - {actions: [work_item.create_note], implies: [{action: issue.create_note}, {action: epic.create_note}]}
  - {actions: [work_item.create_link], implies: [{action: issue.create_link}, {action: epic.create_link}]}
  - {actions: [work_item.delete_link], implies: [{action: issue.delete_link}, {action: epic.delete_link}]}

  - {actions: [duo.check_suggestions], effect: read}
