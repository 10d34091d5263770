# Writes that reach the end of a destructive call by another way, give access, or send data out. A risk needs consent
# under GITLAB_CONFIRM=strict, and otherwise gets a notice if a parameter brings it. `param` is a glob, and `equals` may
# give several values. A rule for "*" also guards the routes that a later GitLab adds.
annotate:
  # Access.
  - actions: [member.add, member.update, member.invite, member.update_invitation, member.copy, "member.approve*",
      member.create_override, project.share, group.share, "member_role.create*", identity.create_ldap_link,
      identity.create_saml_link, identity.update_saml_identity, identity.update_scim_identity, group.create_ssh_certificate,
      "access.create_*", access.enable_deploy_key, access.update_application, ci.create_trigger, "ci.add_allowed_*",
      environment.create_agent, environment.create_agent_token, environment.create_agent_url, runner.assign, runner.create,
      runner.register, "runner_controller.add_*", "runner_controller.create*", project.create_error_tracking_key,
      user.create, user.approve, user.activate, user.unban, user.unblock, user.create_support_pin, "user.add_*"]
    implies: [{risk: access}]
  - actions: [user.update, enterprise_user.update, "access.update_*service_account"]
    implies:
      - {param: "email|password|extern_uid|provider|group_id_for_saml", risk: access}
      - {param: "admin|auditor|can_create_group", equals: "true", risk: access}
      - {param: external, equals: "false", risk: access}
  - actions: [access.update_deploy_key]
    implies: [{param: can_push, equals: "true", risk: access}]
  - actions: [project.update, group.update]
    implies:
      - {param: "ldap_cn|ldap_access", risk: access, action: identity.create_ldap_link}
      - {param: "mirror_user_id|project_creation_level|subgroup_creation_level", risk: access}
      - {param: ci_push_repository_for_job_token_allowed, equals: "true", risk: access}
      - {param: "*.minimum_access_level_*", risk: access}
  - actions: [merge_request.create, merge_request.update]
    implies: [{param: "allow_collaboration|allow_maintainer_to_push", equals: "true", risk: access}]

  # Exposure. Changing the visibility of what exists is destructive.
  - actions: ["*.create*", project.fork, "import_export.import_*"]
    implies: [{param: "visibility|override_params.visibility", equals: "public|internal", risk: exposure}]
  - actions: ["*"]
    implies:
      - {param: "*pages_access_level|*package_registry_access_level", equals: public, risk: exposure}
      - {param: "*public_builds|*public_jobs|ci_display_pipeline_variables", equals: "true", risk: exposure}
  # "enabled" opens a feature that only members had to all who can see the project.
  - actions: [project.update, group.update]
    implies: [{param: "*_access_level", equals: enabled, risk: exposure}]
  - actions: ["*.update", "*.update_note"]
    implies: [{param: confidential, equals: "false", risk: exposure}]
  - actions: [user.update]
    implies: [{param: private_profile, equals: "false", risk: exposure}, {param: public_email, risk: exposure}]
  - actions: [ci.update_variable, ci.update_instance_variable]
    implies:
      - {param: "masked|protected", equals: "false", risk: exposure}
      - {param: environment_scope, risk: exposure}

  # Data that leaves.
  - actions: ["*.create_hook", "integration.set_*", project.create_mirror, import_export.create_offline_export,
      status_check.create, duo.create_flow_callback, "*.add_cluster", "geo.create_*", user.create_push_subscription,
      "*.update_hook_variable"]
    implies: [{risk: outflow}]
  - actions: ["*.update_hook", status_check.update, "*.update_cluster", "geo.update_*"]
    implies:
      - {param: "url|*_url|url_variables|custom_webhook_template", risk: outflow}
      - {param: "*_events", equals: "true", risk: outflow}
      - {param: enable_ssl_verification, equals: "false", risk: protection}
  - actions: [import_export.start_export]
    implies: [{param: upload.url, risk: outflow, leaves: true}]
  - actions: ["package.*_maven_upstream*", package.test_maven_url]
    implies: [{param: url, risk: outflow}]
  - actions: [project.update_mirror]
    implies:
      - {param: only_protected_branches, equals: "false", risk: outflow}
      - {param: mirror_branch_regex, risk: outflow}

  # Protections. Of the rules that match a branch the most permissive wins, so a new rule can open what another closes.
  - actions: [branch.protect]
    implies:
      - {param: allow_force_push, equals: "true", risk: protection, action: branch.update_protection}
      - {param: allow_force_push, equals: "true", action: branch.unprotect}
      - {param: "*_access_level", equals: "30", risk: protection, action: branch.update_protection}
      - {param: "allowed_to_*", risk: protection, action: branch.update_protection}
  - actions: [branch.update_protection, branch.set_developer_access, tag.protect]
    implies:
      - {param: "*_access_level", equals: "30", risk: protection}
      - {param: "allowed_to_*", risk: protection}
      - {param: "developers_can_*", equals: "true", risk: protection}
      - {param: code_owner_approval_required, equals: "false", risk: protection}
  - actions: [approval.create_merge_request_rule] # it replaces the project's rule for this merge request
    implies: [{param: approval_project_rule_id, risk: protection, action: approval.update_merge_request_rule}]
  - actions: [admin.update_settings, admin.set_feature, "approval.update_*", approval.set_required, project.update_push_rule,
      environment.update_protection, environment.update_freeze, environment.update_terraform_rule, "package.update_*rule",
      "compliance.update_*"]
    implies: [{risk: protection}]
  - actions: [project.update, group.update, "*.update_security_settings", merge_request.create, merge_request.update,
      status_check.update, runner.update]
    implies:
      - param: "only_allow_merge_if_*|prevent_*|protect_*|restrict_*|require_*|enforce_*|*_enforced|*_lock|*_must_succeed|\
          secret_push_protection_enabled|ci_separated_caches|locked|*_restricted_to_*"
        equals: "false"
        risk: protection
      - param: "allow_merge_on_skipped_pipeline|allow_pipeline_trigger_*|ci_allow_fork_*|merge_trains_skip_train_allowed|\
          *.allow_all_unix_sockets|*.allow_project_extension|*.include_recommended_allowed|allow_personal_snippets|\
          ci_forward_deployment_rollback_allowed"
        equals: "true"
        risk: protection
      - param: "approvals_before_merge|fallback_approvals_required|approval_rules_attributes|default_branch_protection|\
          default_branch_protection_defaults|ip_restriction_ranges|allowed_email_domains_list|two_factor_grace_period|\
          step_up_auth_*|*_allowlist|ci_*_role|ci_config_path|projects_to_exclude|protected_branch_ids|*_protection_level|\
          merge_train_enforcement"
        risk: protection
      - {param: access_level, equals: not_protected, risk: protection}

  # Loss.
  - actions: [issue.update]
    implies: [{param: issue_type, risk: loss, action: work_item.convert}]
  - actions: [project.update]
    implies:
      - {param: "container_expiration_policy_attributes.[ckno]*", risk: loss, action: package.delete_image_tags} # all but enabled
      - {param: container_expiration_policy_attributes.enabled, equals: "true", action: package.delete_image_tags}
      - {param: keep_latest_artifact, equals: "false", risk: loss, action: job.delete_artifacts}
      - {param: mirror, equals: "true", risk: loss}
  - actions: [project.update, project.update_pull_mirror]
    implies:
      - {param: "url|import_url|mirror_branch_regex", risk: loss}
      - {param: "only_*protected_branches", equals: "false", risk: loss}
  - actions: [project.update_pull_mirror]
    implies: [{param: enabled, equals: "true", risk: loss}]
  - actions: [package.create_virtual_cleanup, package.update_virtual_cleanup]
    implies: [{risk: loss}]
  - actions: [snippet.update]
    implies: [{param: files.action, equals: delete, risk: loss, action: snippet.delete}]
  - actions: [snippet.update_personal]
    implies: [{param: files.action, equals: delete, risk: loss, action: snippet.delete_personal}]

  # Other ways to do what a denied action does.
  - actions: ["*"]
    implies: [{param: "remove_source_branch|*remove_source_branch_after_merge", equals: "true", action: branch.delete}]
  - actions: [branch.update_protection]
    implies:
      - {param: allowed_to_push._destroy, equals: "true", action: branch.unprotect}
      - {param: allowed_to_merge._destroy, equals: "true", action: branch.unprotect}
      - {param: allowed_to_unprotect._destroy, equals: "true", action: branch.unprotect}
  - {actions: [environment.update_protection], implies: [{param: "*._destroy", equals: "true", action: environment.unprotect}]}
  - {actions: [feature_flag.update], implies: [{param: "*._destroy", equals: "true", action: feature_flag.delete}]}
  - {actions: [ci.update_schedule], implies: [{param: inputs.destroy, equals: "true", action: ci.delete_schedule_variable}]}
  - actions: ["merge_request.*"]
    implies:
      - {param: resolved, action: merge_request.resolve_discussion}
      - {param: resolve_discussion, equals: "true", action: merge_request.resolve_discussion}
  - {actions: [issue.update_discussion_note], implies: [{param: resolved, action: issue.resolve_discussion}]}
  - {actions: [epic.update_discussion_note], implies: [{param: resolved, action: epic.resolve_discussion}]}
  - actions: [issue.create, project.update]
    implies:
      - {param: "merge_request_to_resolve_discussions_of|discussion_to_resolve", action: merge_request.resolve_discussion}
      - {param: resolve_outdated_diff_discussions, equals: "true", action: merge_request.resolve_discussion}
  - {actions: [user.reject], implies: [{action: user.delete}]}
  - {actions: [user.ban, user.deactivate], implies: [{action: user.block}]}
  - {actions: [enterprise_user.disable_two_factor], implies: [{action: user.disable_two_factor}]}
  - {actions: [user.disable_two_factor], implies: [{action: enterprise_user.disable_two_factor}]}
  - {actions: [enterprise_user.delete], implies: [{action: user.delete}]}
  - {actions: [enterprise_user.update], implies: [{action: user.update}]}
  - {actions: [ci.create_config], implies: [{action: merge_request.create}, {action: branch.create}, {action: repository.create_file}]}
  - {actions: [identity.create_ldap_link, identity.create_saml_link], implies: [{action: member.add}]}
  - {actions: [access.enable_deploy_key], implies: [{action: access.create_deploy_key}]}
  - {actions: [user.add_user_ssh_key], implies: [{action: user.add_ssh_key}]}
  - {actions: [snippet.create_personal, import_export.import_gists], implies: [{action: snippet.create}]}
  - {actions: [package.delete_image_tags, package.delete_image], implies: [{action: package.delete_image_tag}]}
  - {actions: [package.delete_image], implies: [{action: package.delete_image_tags}]}
  - {actions: [package.delete], implies: [{action: package.delete_file}]}
  - {actions: [group.unshare_project], implies: [{action: project.unshare}]}
  - {actions: [project.merge_topics], implies: [{action: project.delete_topic}]}
  - {actions: [approval.create_setting_rule], implies: [{action: approval.create_rule}]}
  - {actions: [approval.update_setting_rule], implies: [{action: approval.update_rule}]}
  - {actions: [approval.delete_setting_rule], implies: [{action: approval.delete_rule}]}
