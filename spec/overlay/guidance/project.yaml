# Guidance for projects, groups, members, users, imports and integrations.
annotate:
  - actions: [project.list]
    usage: >-
      Without membership or owned it lists every public project too. search matches names; search_namespaces adds their
      groups.
    example: {membership: true, search: billing}
    related: [project.get, group.projects, search.projects]
  - actions: [project.get]
    usage: project_id is the full path or the numeric id, never the bare name. statistics adds storage sizes.
    example: {project_id: my-group/my-project, statistics: true}
    related: [project.list, project.update, repository.tree, member.all]
  - actions: [project.create]
    usage: >-
      Give name or path. Without namespace_id it goes into your personal namespace. It has no branch until
      initialize_with_readme or a first commit.
    example: {name: billing, namespace_id: 9, visibility: private, initialize_with_readme: true}
    related: [group.list, project.fork, import_export.import_github]
  - actions: [project.update]
    usage: >-
      topics replaces the list, and a new path changes the clone URL. GitLab ignores settings that the plan lacks, so
      check the reply.
    example: {project_id: my-group/my-project, description: Billing service,
      only_allow_merge_if_pipeline_succeeds: true}
    related: [project.get, branch.protect, project.transfer]
  - actions: [project.delete]
    usage: >-
      It may only be marked for deletion, and can then be restored for a while; older servers delete at once. Archiving
      keeps everything.
    example: {project_id: my-group/my-project}
    related: [project.archive, project.restore]
  - actions: [project.fork]
    usage: >-
      The copy is made in the background: wait until import_export.import_status says finished. Without a namespace it
      goes into your own.
    example: {project_id: my-group/my-project, namespace_path: my-other-group}
    related: [import_export.import_status, project.forks, merge_request.create]
    hints:
      - status: 409
        text: >-
          The target namespace has a project of this name or path: give another name and path.
  - actions: [project.transfer]
    usage: Its URL changes, and members inherited from the old group lose access.
    example: {project_id: my-group/my-project, namespace: my-other-group}
    related: [project.transfer_locations, project.get]
  - actions: [project.share]
    usage: >-
      group_id is the group that gains access. group_access caps its members' roles: 10 Guest, 20 Reporter, 30
      Developer, 40 Maintainer.
    example: {project_id: my-group/my-project, group_id: 9, group_access: 30}
    related: [project.invited_groups, project.unshare, member.add]
  - actions: [project.create_hook]
    usage: Push events are on unless push_events is false; every other kind is off until set. token cannot be read back.
    example: {project_id: my-group/my-project, url: "https://example.com/hook", push_events: false,
      merge_requests_events: true}
    related: [project.test_hook, project.hooks, group.create_hook]
  - actions: [project.update_hook]
    usage: >-
      Changing url clears the secret token: send token again with it.
    example: {project_id: my-group/my-project, hook_id: 4, url: "https://example.com/hook", pipeline_events: true}
    related: [project.hooks, project.test_hook, project.hook_events]
  - actions: [project.test_hook]
    usage: The receiver gets a real request. The project needs an object of that kind to build it from.
    example: {project_id: my-group/my-project, hook_id: 4, trigger: push_events}
    related: [project.hook_events, project.hooks]
  - actions: [project.hooks]
    related: [project.hook_events, project.create_hook, group.hooks]
  - actions: [project.upload]
    usage: >-
      This attaches the file to nothing: put the markdown from the reply into a description or comment. To add a file to
      the repository, use repository.create_file.
    related: [issue.create_note, project.uploads, repository.create_file]
  - actions: [project.download_upload]
    usage: For a link /uploads/<secret>/<filename>, give those two parts. Images are shown.
    example: {project_id: my-group/my-project, secret: 0123456789abcdef0123456789abcdef, filename: screenshot.png}
    related: [project.uploads, project.upload]
  - actions: [project.create_mirror]
    usage: >-
      This pushes to url, and overwrites what differs there unless keep_divergent_refs is set. To pull instead, use
      project.update_pull_mirror.
    example: {project_id: my-group/my-project, url: "https://example.com/backup/my-project.git", enabled: true}
    related: [project.mirrors, project.sync_mirror, project.update_pull_mirror]
  - actions: [project.create_push_rule]
    usage: >-
      There is one set of rules per project or group: if it exists, use project.update_push_rule. Patterns are RE2
      regular expressions.
    example: {project_id: my-group/my-project, commit_message_regex: "^(feat|fix): ", prevent_secrets: true}
  - actions: [project.create_badge]
    usage: Both URLs may hold placeholders such as %{project_path} and %{default_branch}.
    example: {project_id: my-group/my-project, link_url: "https://example.com/%{project_path}",
      image_url: "https://example.com/%{project_path}/badge.svg"}
    related: [project.render_badge, project.badges]
  - actions: [project.events]
    usage: after and before are dates, and leave out the day itself.
    example: {project_id: my-group/my-project, after: "2030-01-01", action: pushed}
    related: [user.events, commit.list, audit_event.list]
  - actions: [project.render_markdown]
    usage: >-
      References such as #12 become links only with gfm and project.
    example: {text: "See #12", gfm: true, project: my-group/my-project}
    related: [issue.create_note, wiki.create]
  - actions: [project.statistics]
    usage: For storage sizes and the commit count, use project.get with statistics.
    example: {project_id: my-group/my-project}
    related: [project.get, issue.statistics]
  - actions: [project.users]
    related: [member.all, user.list]
  - actions: [project.languages]
    related: [project.get, repository.tree]
  - actions: [group.list]
    usage: It lists only the groups that you belong to unless all_available is set.
    example: {search: platform, all_available: true}
    related: [group.get, group.projects, group.subgroups]
  - actions: [group.get]
    related: [group.projects, group.subgroups, member.all, group.update]
  - actions: [group.create]
    usage: >-
      parent_id makes a subgroup, which cannot be more visible than its parent. path is one segment, not the full path.
    example: {name: Platform, path: platform, parent_id: 9}
    related: [group.list, project.create, member.add]
    hints:
      - status: 403
        text: >-
          You may lack the right to create groups here. On GitLab.com the API creates only subgroups: give parent_id.
  - actions: [group.delete]
    usage: >-
      Every subgroup and project goes with it. It may only be marked for deletion, and can then be restored for a while.
    example: {group_id: my-group}
    related: [group.archive, group.restore, group.projects]
  - actions: [group.projects]
    usage: >-
      Projects of subgroups are left out unless include_subgroups is set; shared ones are included unless with_shared is
      false.
    example: {group_id: my-group, include_subgroups: true}
    related: [group.subgroups, project.get, search.projects]
  - actions: [group.share]
    usage: target_group_id is the group whose members gain access to group_id, with at most the role group_access.
    example: {group_id: my-group, target_group_id: 9, group_access: 30}
    related: [group.invited_groups, group.unshare]
  - actions: [group.transfer]
    usage: Without target_group_id it becomes a top-level group. The URL of every project in it changes.
    example: {group_id: my-group, target_group_id: 9}
    related: [group.transfer_locations]
  - actions: [group.members]
    related: [member.all, member.add]
  - actions: [group.create_hook]
    usage: It fires for every project in the group and its subgroups. Push events are on unless push_events is false.
    example: {group_id: my-group, url: "https://example.com/hook", merge_requests_events: true}
    related: [group.test_hook, project.create_hook]
  - actions: [member.list]
    usage: >-
      People who have access through a parent or invited group are missing: member.all has them.
    example: {project_id: my-group/my-project}
    related: [member.all, member.add, member.invitations]
  - actions: [member.all]
    usage: Each person appears once, with their highest role.
    example: {project_id: my-group/my-project, query: developer}
    related: [member.list, member.get_inherited, member.add]
  - actions: [member.get]
    related: [member.get_inherited, member.list]
    hints:
      - status: 404
        text: >-
          The user may be an inherited member: try member.get_inherited.
  - actions: [member.add]
    usage: >-
      Give user_id or username. Roles: 10 Guest, 15 Planner, 20 Reporter, 30 Developer, 40 Maintainer, 50 Owner. For an
      email address, use member.invite.
    example: {project_id: my-group/my-project, username: developer, access_level: 30}
    related: [member.invite, member.update, user.list, member.all]
    hints:
      - status: 409
        text: >-
          The user is a member already: change the role with member.update.
  - actions: [member.update]
    usage: Only a direct member can be changed here. A higher role that they inherit still applies.
    example: {project_id: my-group/my-project, user_id: 8, access_level: 40}
    related: [member.list, member.add]
    hints:
      - status: 404
        text: >-
          The user may be an inherited member: change the role in the group that it comes from.
  - actions: [member.remove]
    usage: >-
      Access through a parent group stays. Leaving a group also ends direct memberships below it, unless
      skip_subresources is set.
    example: {project_id: my-group/my-project, user_id: 8}
    related: [member.all, member.list]
    hints:
      - status: 404
        text: >-
          The user may be an inherited member: remove them from the group that it comes from.
  - actions: [member.invite]
    usage: >-
      A refused address does not fail the call: read status and message in the reply.
    example: {project_id: my-group/my-project, email: developer@example.com, access_level: 30}
    related: [member.invitations, member.add]
  - actions: [member.copy]
    usage: Despite its name, target_project_id is the project that members are copied from; project_id receives them.
    example: {project_id: my-group/my-project, target_project_id: 57}
    related: [member.list]
  - actions: [user.get]
    usage: user_id is a username or a number. To find someone by their real name, use user.list with search.
    example: {user_id: 8}
    related: [user.list, user.events, user.status]
  - actions: [user.list]
    usage: username is an exact match and search a partial one. Private email addresses match only for administrators.
    example: {username: developer}
    related: [user.get, search.users, project.users]
  - actions: [user.current]
    related: [user.inbox, access.current_token, user.status, user.events]
  - actions: [user.activities]
    usage: This is a report on all accounts. For what one person did, use user.events.
    example: {from: "2030-01-01"}
    related: [user.events, user.list]
    hints:
      - status: 403
        text: This is for administrators. For one person's activity, use user.events.
  - actions: [user.events]
    usage: after and before are dates, and leave out the day itself.
    example: {after: "2030-01-01"}
    related: [project.events, user.inbox]
  - actions: [user.counts]
    related: [user.inbox, todo.list]
  - actions: [user.set_status]
    usage: Whatever you leave out is cleared; user.update_status keeps it.
    example: {emoji: palm_tree, message: Away until Monday, clear_status_after: 3_days}
    related: [user.update_status, user.status]
  - actions: [user.projects]
    usage: Projects in groups are left out. For all of your own, use project.list with membership.
    example: {user_id: 8}
    related: [project.list, user.contributed_projects]
  - actions: [user.create]
    usage: Give password, reset_password or force_random_password.
    example: {email: developer@example.com, name: Developer, username: developer, reset_password: true}
    related: [member.add, user.list]
  - actions: [user.delete]
    usage: >-
      hard_delete also removes what they wrote and the groups that only they own. Blocking can be undone; this cannot.
    example: {user_id: 8}
    related: [user.block, user.associations_count]
    hints:
      - status: 409
        text: >-
          The user is the only owner of a group: give it another owner first.
  - actions: [user.add_ssh_key]
    usage: key is the one-line public key, never the private one.
    example: {title: Laptop, key: ssh-ed25519 AAAA...}
    related: [user.ssh_keys, access.create_deploy_key]
  - actions: [import_export.start_export]
    usage: >-
      It runs in the background. For a project, wait until import_export.export_status says finished, then download it.
    example: {project_id: my-group/my-project}
    related: [import_export.export_status, import_export.download_export]
  - actions: [import_export.download_export]
    usage: >-
      The reply is an archive: give save_to.
    example: {project_id: my-group/my-project, save_to: export.tar.gz}
    related: [import_export.export_status, import_export.start_export]
    hints:
      - status: 404
        text: >-
          No finished export may exist yet: start one with import_export.start_export, and wait.
  - actions: [import_export.create_migration]
    usage: Call it on the destination. configuration names the source instance and a token for it with the api scope.
    example: {configuration: {url: "https://source.example.com", access_token: SOURCE_TOKEN},
      entities: [{source_type: group_entity, source_full_path: old-group, destination_namespace: my-group,
      destination_slug: imported}]}
    related: [import_export.get_migration, import_export.migration_entities]
  - actions: [import_export.import_github]
    usage: repo_id is GitHub's numeric id of the repository, and the token is GitHub's too. It runs in the background.
    example: {personal_access_token: GITHUB_TOKEN, repo_id: 123456, target_namespace: my-group}
    related: [import_export.import_status, import_export.cancel_github]
  - actions: [integration.get]
    usage: slug has hyphens, as integration.list shows it. Passwords and webhook URLs are never returned.
    example: {project_id: my-group/my-project, slug: jira}
    related: [integration.list, integration.delete]
  - actions: [integration.set_jira]
    usage: For Jira Cloud, username is the account's email address and password an API token.
    example: {project_id: my-group/my-project, url: "https://jira.example.com", username: bot@example.com,
      password: JIRA_TOKEN}
  - actions: ["integration.set_*"]
    related: [integration.get, integration.list]
  - actions: [project.unshare]
    usage: group_id is the group that loses access. Its members keep any access that they have by other means.
    example: {project_id: my-group/my-project, group_id: 9}
    related: [project.invited_groups]
  - actions: [project.unlink_fork]
    usage: Merge requests can no longer be sent upstream, and open ones are closed.
    example: {project_id: my-group/my-project}
    related: [project.link_fork]
  - actions: [project.merge_topics]
    usage: The source topic is deleted, and its projects get the target.
  - actions: [project.query_analytics]
    usage: query is a Cube query; project.analytics_metadata lists its measures and dimensions.
    example: {project_id: my-group/my-project, query: {measures: [TrackedEvents.count]}}
    related: [project.analytics_metadata, project.check_analytics_query]
  - actions: [project.check_analytics_query]
    usage: query is a Cube query, as for project.query_analytics.
    example: {project_id: my-group/my-project, query: {measures: [TrackedEvents.count]}}
    related: [project.query_analytics]
  - actions: [project.avatar, project.storage]
    related: [project.get]
  - actions: [project.starrers]
    related: [project.star, user.starred_projects]
  - actions: [group.avatar]
    related: [group.get, group.update]
  - actions: [group.subgroups]
    related: [group.descendant_groups, group.projects, group.create]
  - actions: [group.transfer_locations]
    related: [group.transfer]
  - actions: [group.unshare]
    usage: The invited group's members lose what access they had through it, in subgroups and projects too.
    related: [group.invited_groups]
  - actions: [group.unshare_project]
    usage: The group's members lose what access they had to the project through it. The project is not deleted.
    related: [group.shared_projects]
  - actions: [group.transfer_project]
    usage: The project's URL changes. A project's Owner can do the same with project.transfer.
    related: [project.transfer]
  - actions: [group.transfer_to_organization]
    usage: Only a top-level group can move, and everything in it goes along.
  - actions: [member.reject_request]
    usage: The request is deleted; the user can ask again.
    example: {project_id: my-group/my-project, user_id: 8}
    related: [member.requests, member.approve_request]
  - actions: [member.update_state]
    usage: awaiting takes away the user's access to the group and everything in it, and frees the seat.
    related: [member.pending]
  - actions: [member.pending]
    related: [member.approve, member.approve_all, member.requests]
  - actions: [user.block]
    usage: Their tokens and keys stop working too; what they wrote stays. user.unblock undoes it.
    example: {user_id: 8}
  - actions: [user.ban]
    usage: Unlike user.block, this also hides their issues, merge requests and comments. user.unban undoes it.
    example: {user_id: 8}
  - actions: [user.deactivate]
    usage: >-
      It works only on an account that has been idle for a while (90 days by default). To keep someone out, use
      user.block.
    example: {user_id: 8}
  - actions: [user.reject]
    usage: It works only on an account that awaits approval, and cannot be undone.
    example: {user_id: 8}
    related: [user.approve]
  - actions: [user.disable_two_factor, enterprise_user.disable_two_factor]
    usage: A password alone then signs them in, until they enroll again. Confirm who is asking first.
  - actions: [user.revoke_gpg_key, user.revoke_user_gpg_key]
    usage: Commits already signed with the key become unverified. Deleting the key leaves them verified.
    related: [user.gpg_keys]
  - actions: [user.revoke_support_pin]
    usage: GitLab Support stops accepting the PIN at once; the user must make a new one.
  - actions: [enterprise_user.provisioned]
    related: [enterprise_user.list, identity.scim_identities]
  - actions: [import_export.import_group]
    related: [import_export.start_export, import_export.create_migration]
  - actions: [import_export.create_offline_export]
    usage: Give exactly one of the storage configurations. It runs in the background.
    example: {bucket: transfers, entities: [{full_path: my-group}], aws_s3_configuration: {aws_access_key_id: KEY_ID,
      aws_secret_access_key: SECRET, region: eu-west-1}}
    related: [import_export.get_offline_export, import_export.create_offline_import]
  - actions: [import_export.create_offline_import]
    usage: >-
      Give exactly one of the storage configurations. export_prefix is the folder that the export wrote in the bucket.
    example: {bucket: transfers, export_prefix: 2030-01-31_export, entities: [{source_type: group_entity,
      source_full_path: old-group, destination_namespace: my-group}], aws_s3_configuration: {aws_access_key_id: KEY_ID,
      aws_secret_access_key: SECRET, region: eu-west-1}}
    related: [import_export.create_offline_export]
  - actions: [project.archive]
    usage: The project becomes read-only. Its fork relationships and Pages site are dropped, and project.unarchive does
      not bring them back.
  - actions: [group.archive]
    usage: Everything in the group becomes read-only, subgroups and projects included, until group.unarchive.
