# The lowest role that GitLab lets run an action. It only explains a refusal, and never stops a call. Where that depends
# on the object or on a setting, this is the lowest that can ever do it. A later entry replaces an earlier one.
annotate:
  - actions: [ci.lint, "pipeline.create|pipeline.cancel|pipeline.retry", "job.play|job.cancel|job.retry|job.erase|job.keep_artifacts",
      "branch.create|branch.delete|branch.delete_merged", "tag.create|tag.delete", "commit.create|commit.cherry_pick|commit.revert|commit.set_status",
      "repository.create_file|repository.update_file|repository.delete_file", "release.create*|release.update*|release.delete*",
      "environment.create|environment.update|environment.stop|environment.delete|environment.create_deployment", "feature_flag.*",
      "ci.*_schedule|ci.*_schedule_variable", package.upload_generic, "merge_request.merge|merge_request.rebase"]
    role: developer
  - actions: ["label.create|label.update|label.delete", "milestone.create|milestone.update|milestone.delete",
      "issue.create_board*|issue.update_board*|issue.delete_board*", "issue.add_label|issue.remove_label", "wiki.create|wiki.update|wiki.delete"]
    role: planner
  - actions: [project.update, "project.*hook*", "project.*mirror*", "project.create_badge|project.update_badge|project.delete_badge",
      "project.uploads|project.run_housekeeping|project.share|project.unshare", "integration.*",
      "ci.variables|ci.get_variable|ci.create_variable|ci.update_variable|ci.delete_variable", "ci.triggers|ci.*_trigger",
      "ci.*token_scope|ci.*allowed_*", "branch.protect|branch.unprotect|branch.update_protection|branch.*_rule", "tag.protect|tag.unprotect",
      "job.delete_artifacts|job.delete_project_artifacts", "member.add|member.update|member.invit*|member.*_invitation|member.requests",
      "member.approve_request|member.reject_request", "access.tokens|access.get_token|access.create_token|access.revoke_token|access.rotate_token",
      "access.deploy_keys|access.get_deploy_key|access.create_deploy_key|access.deploy_tokens|access.*_deploy_token",
      "import_export.start_export|import_export.download_export"]
    role: maintainer
  - actions: ["member.add|member.update|member.invit*|member.*_invitation|member.requests|member.approve_request|member.reject_request",
      "access.tokens|access.get_token|access.create_token|access.revoke_token|access.rotate_token", "project.*hook*", "integration.*",
      "ci.variables|ci.get_variable|ci.create_variable|ci.update_variable|ci.delete_variable"]
    group_role: owner
  - actions: ["project.delete|project.restore|project.archive|project.unarchive|project.transfer|project.unlink_fork", pipeline.delete,
      "group.update|group.delete|group.restore|group.archive|group.unarchive|group.transfer|group.share|group.unshare", merge_request.delete]
    role: owner
  - actions: ["admin.*settings|admin.*hook*|admin.statistics|admin.sidekiq_*|admin.clear_sidekiq_queue|admin.*_move|admin.*_moves|admin.move_all_*",
      "admin.*_broadcast|admin.*feature*|admin.*appearance|admin.*plan_limits|admin.*background_*|admin.*migration*|admin.*table*|admin.*license*",
      "ci.*instance_variable*", "access.all_deploy_*|access.*impersonation_token*|access.create_user_token|access.*instance_application*",
      "access.create_instance_deploy_key|access.identify_token", "runner.all|runner.reset_instance_registration_token",
      "*.*custom_attribute*", "*.*user_agent", issue.get_by_id, repository.download_snapshot, group.transfer_project,
      "project.storage|project.create_for_user|project.all_pages_domains|project.create_topic|project.update_topic|project.delete_topic|project.merge_topics",
      "user.create|user.update|user.delete|user.memberships|user.*block|user.*ban|user.*activate|user.approve|user.reject",
      "user.disable_two_factor|user.delete_identity|user.add_user_*|user.delete_user_*|user.find_ssh_key|user.ssh_key_owner"]
    role: admin
