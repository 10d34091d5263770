# Parameter help that holds for some actions of several domains.
annotate:
  - routes: ["* G/**"]
    params:
      project_id: {help: 'Path (group/app) or ID; omit in a workspace, or give group_id.'}
  - actions: [access.service_accounts, audit_event.get, audit_event.list, issue.list, issue.statistics,
      merge_request.list, runner.list, search.query, snippet.list, user.notifications]
    params:
      project_id: {help: Path (group/app) or ID. Omit for the workspace's; "*" is everywhere.}
  - actions: [group.transfer_project, group.unshare_project, project.create_alias, project.code_review_analytics,
      duo.chat, duo.create_agent_workflow, duo.create_flow, duo.review_instructions, runner.create]
    params:
      project_id: {help: Numeric ID from project.get. Not taken from the workspace.}
  - actions: [group.transfer_project, project.create_alias]
    params:
      project_id: {help: Path (group/project) or ID. Not taken from the workspace.}
  - actions: [project.share, project.unshare, runner.create]
    params:
      group_id: {help: Numeric ID from group.get.}
  - actions: ["*.add_cluster", "*.update_cluster"]
    params:
      name: {help: Label for the cluster in GitLab.}
      domain: {help: Base of the host names that Auto DevOps gives apps.}
      enabled: {help: false stops GitLab from using the cluster.}
      environment_scope: {help: 'Environments that deploy to it, e.g. review/*; * is all.'}
  - actions: ["*.create_note"]
    params:
      confidential: {help: 'Deprecated: use internal.'}
  - actions: ["*.update_note"]
    params:
      confidential: {help: 'Obsolete: who sees a comment cannot be changed.'}
      body: {help: Markdown that replaces the whole comment. A /command line is a quick action.}
  - actions: ["*.update_discussion_note"]
    params:
      body: {help: 'Markdown that replaces the whole comment. Give this or resolved, not both.'}
  - actions: ["*.create_reaction", "*.create_note_reaction"]
    params:
      name: {help: 'Emoji such as thumbsup, without colons.'}
  - actions: ["group.*_tokens", "access.*tokens"]
    params:
      sort: {help: 'Field and direction in one, e.g. expires_asc.'}
  - actions: ["*.create_hook", "*.update_hook"]
    params:
      url: {help: 'Receives each event as a POST. Changing it drops the token, so send that again.'}
      token: {help: Sent as X-Gitlab-Token for the receiver to check. Cannot be read back.}
      name: {help: Label in the list of webhooks.}
      description: {help: Note on what it is for.}
  - actions: ["*.create_hook"]
    params:
      url: {help: Receives each event as a POST.}
  - actions: ["*_hook_header"]
    params:
      key: {help: 'Header name, e.g. Authorization.'}
      value: {help: Sent with each delivery. Cannot be read back.}
  - actions: ["*_hook_variable"]
    params:
      key: {help: 'Written as {key} in the hook''s URL.'}
      value: {help: Put into the URL on delivery. Cannot be read back.}
  - actions: ["*.hook_events"]
    params:
      status: {help: 'Response codes (500), or successful, client_failure or server_failure.'}
  - actions: [issue.add_label, merge_request.add_label]
    params:
      labels: {help: 'Names to add, keeping the others. An unknown name creates a label.'}
  - actions: [issue.remove_label, merge_request.remove_label]
    params:
      labels: {help: 'Names to take off, keeping the others.'}
  - actions: ["*.add_time_spent"]
    params:
      duration: {help: 'E.g. 1h30m, or -30m to subtract. A day (d) is 8h and a week (w) 5d.'}
  - actions: [label.list, group.labels]
    params:
      archived: {help: 'true lists only retired labels, false only those in use.'}
      search: {help: Text to find in the name or description.}
  - actions: [milestone.list, group.milestones]
    params:
      title: {help: Only the milestone with exactly this title.}
      search: {help: Text to find in the title or description.}
      state: {help: Open ones are "active".}
  - actions: [merge_request.list, environment.deployment_merge_requests]
    params:
      state: {help: Open ones are "opened"; closed leaves out merged. Omit for every state.}
      scope: {help: 'Whose merge requests: all, or only those tied to you.'}
      search: {help: Words to find in the title or description.}
      source_branch: {help: Only those from this branch.}
      target_branch: {help: Only those into this branch.}
      draft: {help: 'true for drafts only, false for those marked ready.'}
      environment: {help: Only those deployed to the environment with this name.}
      view: {help: simple returns only a few fields of each.}
  - actions: [project.list, project.forks, group.list, group.subgroups, group.descendant_groups, group.projects,
      "group.shared_*", user.projects, user.starred_projects]
    params:
      visibility: {help: Only those with exactly this visibility.}
      search: {help: Part of the name or path.}
  - actions: [user.projects, user.starred_projects, group.projects]
    params:
      active: {help: true leaves out projects that are archived or awaiting deletion.}
  - actions: [project.list, project.forks, user.projects, user.starred_projects]
    params:
      topic_id: {help: 'Only those with this topic, by id from project.topics.'}
  - actions: [user.list, enterprise_user.list, enterprise_user.provisioned, identity.saml_users]
    params:
      search: {help: 'Part of a name or username, or a whole email address.'}
      username: {help: 'Exact match, without @.'}
      active: {help: true for active users only; false does not filter.}
  - actions: [user.projects, user.starred_projects, user.contributed_projects, user.status, user.events, user.ssh_keys,
      access.user_deploy_keys]
    params:
      user_id: {help: Username or numeric ID.}
  - actions: [user.events, project.events]
    params:
      action: {help: 'Only this kind of activity, e.g. pushed or commented.'}
      after: {help: YYYY-MM-DD; that day itself is left out.}
      before: {help: YYYY-MM-DD; that day itself is left out.}
  - actions: ["*_custom_attribute"]
    params:
      key: {help: Any name you choose. Only administrators see attributes.}
      value: {help: Text that replaces the key's present value.}
