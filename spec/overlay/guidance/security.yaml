# Guidance for credentials, administration and security.
annotate:
  - actions: [access.create_token]
    usage: The token is shown only once. access_level is Maintainer (40) unless you give a lower one.
    example: {project_id: my-group/my-project, name: ci-reader, scopes: [read_api], access_level: 20,
      expires_at: "2030-01-31"}
    related: [access.tokens, access.rotate_token, access.create_deploy_token]
  - actions: [access.create_personal_token]
    usage: >-
      GitLab allows only a few narrow scopes here. A token with api is made in the browser, or by an administrator with
      access.create_user_token.
    example: {name: kubectl, scopes: [k8s_proxy]}
    related: [access.create_token, access.create_user_token, access.personal_tokens]
  - actions: [access.create_deploy_token]
    usage: The token is shown only once. It works for Git and the registries, not for the rest of the API.
    example: {project_id: my-group/my-project, name: registry-pull, scopes: [read_registry]}
    related: [access.deploy_tokens, access.create_token, access.create_deploy_key]
  - actions: [access.create_deploy_key]
    usage: key is the one-line public key. It can only read unless can_push is set.
    example: {project_id: my-group/my-project, title: Deploy server, key: ssh-ed25519 AAAA...}
    related: [access.deploy_keys, access.enable_deploy_key]
  - actions: [access.rotate_token]
    usage: The old token stops at once and the new one is shown only once. Without expires_at it may last just a week.
    example: {project_id: my-group/my-project, token_id: 31, expires_at: "2030-01-31"}
  - actions: [access.rotate_personal_token]
    usage: >-
      The old token stops at once and the new one is shown only once. Never repeat the call: rotating a revoked token
      can revoke its successor.
    example: {token_id: 31, expires_at: "2030-01-31"}
  - actions: [access.rotate_current_token]
    usage: This server's own token stops at once, and every call fails until it is configured with the new one.
    example: {expires_at: "2030-01-31"}
    related: [access.current_token, access.rotate_personal_token]
  - actions: [access.rotate_own_token]
    usage: This server's own token stops at once, and every call fails until it is configured with the new one.
    example: {project_id: my-group/my-project, expires_at: "2030-01-31"}
    related: [access.current_token, access.rotate_token]
  - actions: [access.revoke_current_token]
    usage: This server's own token stops at once, and every call fails until it is given another.
    related: [access.current_token]
  - actions: [access.current_token]
    related: [user.current, access.current_token_associations, access.personal_tokens]
    hints:
      - status: 400
        text: The token in use is not an access token; it may be an OAuth one. user.current says whose it is.
  - actions: [admin.set_feature]
    usage: >-
      value is true, false or a percentage. Without a user, group or project it applies to the whole instance. A
      project's own flags are under feature_flag.
    example: {name: example_flag, value: "true", project: my-group/my-project}
    related: [admin.features, feature_flag.update]
  - actions: [admin.create_broadcast]
    usage: Every user sees it, from now and for one hour unless starts_at and ends_at say otherwise.
    example: {message: Maintenance at 22:00 UTC, ends_at: "2030-01-31T23:00:00Z"}
  - actions: [admin.metadata]
    usage: >-
      enterprise names the build, not the plan: an unlicensed instance can have it too.
    related: [admin.get_license, group.get_namespace]
  - actions: [audit_event.list]
    usage: >-
      Give a date range: there is no filter by kind of event. With no project or group it needs an administrator.
    example: {group_id: my-group, created_after: "2030-01-01T00:00:00Z", created_before: "2030-01-31T00:00:00Z"}
    related: [audit_event.get, project.events]
  - actions: [vulnerability.list]
    usage: >-
      It covers the default branch and has no filters. For severity, scanner or one pipeline, use
      vulnerability.findings.
    example: {project_id: my-group/my-project}
    related: [vulnerability.findings, vulnerability.get, vulnerability.dismiss]
  - actions: [vulnerability.findings]
    usage: Dismissed findings are left out unless scope is all. A finding's id is not a vulnerability_id.
    example: {project_id: my-group/my-project, severity: [critical, high]}
    related: [vulnerability.list, dependency.list]
  - actions: [vulnerability.create_export]
    usage: >-
      It runs in the background: ask vulnerability.get_export until it has finished, then download it.
    example: {project_id: my-group/my-project}
    related: [vulnerability.get_export, vulnerability.download_export]
  - actions: [dependency.list]
    usage: It is empty until dependency scanning has run on the default branch.
    example: {project_id: my-group/my-project}
    related: [dependency.create_export, vulnerability.findings]
  - actions: [dependency.create_export]
    usage: >-
      It runs in the background: ask dependency.get_export until it has finished, then download it.
    example: {project_id: my-group/my-project}
    related: [dependency.get_export, dependency.download_export]
  - actions: [identity.create_ldap_link]
    usage: Give cn or filter, not both. provider is the LDAP server's id, such as ldapmain.
    example: {group_id: my-group, provider: ldapmain, cn: developers, group_access: 30}
    related: [identity.ldap_groups, identity.sync_ldap]
  - actions: [access.revoke_token, access.revoke_personal_token, access.revoke_service_account_token, access.revoke_impersonation_token, group.revoke_personal_token, group.revoke_resource_token]
    usage: >-
      Whatever uses the token fails at once, and it cannot be restored. Its last_used_at shows whether it is still in
      use.
  - actions: [access.rotate_service_account_token, group.rotate_personal_token, group.rotate_resource_token]
    usage: The old token stops at once and the new one is shown only once. Give expires_at, or it may last just a week.
  - actions: [access.create_service_account_token]
    usage: The token is shown only once. It reaches nothing until the account is added as a member.
    example: {group_id: my-group, user_id: 71, name: deploy, scopes: [api]}
    related: [member.add, access.service_accounts]
  - actions: [access.create_user_token, access.create_impersonation_token]
    usage: The token acts as that user and is shown only once. It needs an administrator.
    example: {user_id: 8, name: migration, scopes: [read_api], expires_at: "2030-01-31"}
  - actions: [access.create_application, access.create_instance_application]
    usage: >-
      The secret is shown only once. Set confidential false for a client that cannot keep one, such as a command-line
      tool.
    example: {name: Dashboard, redirect_uri: "https://example.com/callback", scopes: read_api}
  - actions: [access.renew_application_secret]
    usage: The old secret stops at once and the new one is shown only once.
    related: [access.instance_applications]
  - actions: [admin.add_cluster]
    usage: This is the deprecated way to connect a cluster; prefer environment.create_agent.
    example: {name: shared, platform_kubernetes_attributes: {api_url: "https://kube.example.com", token: CLUSTER_TOKEN}}
    related: [environment.create_agent, admin.clusters]
  - actions: [admin.clear_sidekiq_queue]
    usage: >-
      Give at least one filter, such as worker_class. It stops after a time limit: repeat it until completed is true.
    related: [admin.sidekiq_queues]
  - actions: [admin.clear_experiment_cache]
    usage: Users may then be given a different variant.
  - actions: [admin.mark_migration]
    usage: The schema is not changed, so use it only for a migration that was applied by hand or must be skipped.
    related: [admin.pending_migrations]
  - actions: [search_index.deactivate_semantic_connection]
    usage: Semantic search stops until another connection is activated and indexed.
  - actions: [duo.complete_code]
    usage: The code before and after the cursor goes in current_file.
    example: {current_file: {file_name: main.go, content_above_cursor: "func main() {"}}
  - actions: [duo.chat]
    related: [duo.generate_git_command, duo.create_flow]
  - actions: [compliance.set_control_status]
    related: [compliance.policy_settings, status_check.set_result]
  - actions: [dependency.vulnerabilities]
    related: [dependency.list, vulnerability.get]
  - actions: [vulnerability.scan_file]
    related: [vulnerability.findings, repository.read_file]
  - actions: [duo.evaluate_review]
    usage: files_content maps each changed path to its full text. Nothing is posted on a merge request.
    example: {mr_title: Fix login, mr_description: Handles a reset password., diffs: "@@ -1 +1 @@\n-old\n+new\n",
      files_content: {app/login.go: "old\n"}}
