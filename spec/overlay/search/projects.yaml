# Projects, groups, webhooks, integrations, imports and exports.
annotate:
  - actions: [project.list]
    everyday: true
    aliases: [projects, my projects, projects I own or can access, projects I am a member of, explore public projects,
      archived projects, recently active projects]
  - actions: [project.get]
    everyday: true
    aliases: [project details, project settings, default branch, clone url, project id, project visibility,
      repository size, clone a repository, what a project is about]
  - actions: [project.create]
    everyday: true
    aliases: [new project, create an empty repository, git init, create a project from a template]
  - actions: [project.update]
    everyday: true
    aliases: [change project settings, rename a project, set the default branch, change project visibility,
      make a project public, edit the project description, set project topics, change the merge method,
      require pipelines to pass before merging, "disable the wiki, issues or ci of a project",
      "enable the wiki, registry or lfs for a project", change the ci timeout or config path,
      delete source branches by default]
  - {actions: [project.delete], everyday: true, aliases: [delete a project]}
  - {actions: [project.restore], aliases: [undo a project deletion]}
  - actions: [project.fork]
    everyday: true
    aliases: [fork, fork a project into my namespace, make my own copy of a project]
  - {actions: [project.forks], everyday: true, aliases: [forks, who forked, copies of a project]}
  - {actions: [project.link_fork], aliases: [mark a project as a fork of another]}
  - {actions: [project.unlink_fork], aliases: [remove the fork relationship, detach from upstream]}
  - {actions: [project.archive], everyday: true, aliases: [archive a project, make a project read only]}
  - actions: [project.unarchive]
    aliases: [reactivate a project, restore an archived project, make a project writable again]
  - actions: [project.transfer]
    everyday: true
    aliases: [move a project to another group, change the project owner or namespace, give a project to another group]
  - {actions: [project.star], everyday: true, aliases: [star, add to my favorites]}
  - {actions: [project.unstar], aliases: [remove a star, unfavorite]}
  - {actions: [project.starrers], aliases: [number of stars, who starred, stargazers, stars]}
  - actions: [project.languages]
    aliases: [programming languages used, language breakdown, tech stack, what percentage of the code is in each language]
  - actions: [project.share]
    aliases: [share a project with a group, grant a group access to a project, invite a group to a project]
  - {actions: [project.unshare], aliases: [stop sharing a project, remove a group's access to a project]}
  - {actions: [project.invited_groups], aliases: [groups a project is shared with, groups with access to a project]}
  - {actions: [project.groups], aliases: [parent groups of a project]}
  - actions: [project.events]
    everyday: true
    aliases: [project activity, recent activity, what happened in a project, activity feed, who pushed recently,
      what is going on in a project, what is new in a project]
  - {actions: [project.statistics], aliases: [clone and fetch counts, traffic]}
  - {actions: [project.storage], aliases: [disk path of a repository]}
  - {actions: [project.refresh_size], aliases: [recalculate the repository size]}
  - {actions: [project.hooks], everyday: true, aliases: [webhooks]}
  - actions: [project.create_hook]
    everyday: true
    aliases: [send events to a url, call an endpoint on push, notify an external service,
      post to a url when something happens, "get a callback on merge request, issue or pipeline events"]
  - actions: [project.update_hook]
    everyday: true
    aliases: [change a webhook url, change webhook events, disable a webhook]
  - {actions: [project.delete_hook], everyday: true, aliases: [delete a webhook]}
  - {actions: [project.test_hook], aliases: [test a webhook, trigger a webhook]}
  - {actions: [project.hook_events, group.hook_events], aliases: [webhook deliveries, webhook log, failed webhook calls]}
  - {actions: [project.resend_hook_event, group.resend_hook_event], aliases: [retry a webhook delivery]}
  - {actions: [project.badges], aliases: [badges, shields]}
  - {actions: [project.create_badge], aliases: [add a badge, add a pipeline status or coverage badge]}
  - actions: [project.mirrors]
    aliases: [push mirrors, remote mirrors, where a repository is mirrored, mirror targets, mirror status]
  - {actions: [project.create_mirror], aliases: [mirror a repository to a remote, set up push mirroring]}
  - {actions: [project.sync_mirror], aliases: [push to the mirror now, force a mirror update]}
  - {actions: [project.sync_pull_mirror], aliases: [pull from upstream now]}
  - {actions: [project.update_pull_mirror], aliases: [set up pull mirroring, mirror from an external repository]}
  - {actions: [project.push_rule], aliases: [push rules, commit message and branch name restrictions]}
  - actions: [project.create_push_rule, project.update_push_rule]
    aliases: [require a commit message pattern, require signed commits, limit the file size of pushes,
      enforce branch naming]
  - actions: [project.upload]
    everyday: true
    aliases: [upload an attachment, attach a picture or screenshot, attach a file to an issue or comment]
  - {actions: [project.uploads], aliases: [attachments]}
  - {actions: [project.download_upload], aliases: [download an attachment]}
  - {actions: [project.delete_upload], aliases: [delete an attachment]}
  - {actions: [project.run_housekeeping], aliases: [garbage collect, git gc, optimize or repack a repository]}
  - {actions: [project.pages], aliases: [pages site url, static website settings]}
  - {actions: [project.delete_pages], aliases: [unpublish pages, take down a static website]}
  - {actions: [project.pages_domains], aliases: [custom domains]}
  - {actions: [project.create_pages_domain], aliases: [add a custom domain]}
  - {actions: [project.update_pages_domain], aliases: [renew the tls or ssl certificate of a domain]}
  - {actions: [project.render_markdown], aliases: [preview markdown, convert markdown to html]}
  - {actions: [project.topics], aliases: [topics]}
  - {actions: [project.error_tracking], aliases: [sentry settings]}
  - {actions: [project.update_security_settings, group.update_security_settings], aliases: [enable secret push protection]}
  - {actions: [project.code_review_analytics], aliases: [how long reviews take]}
  - {actions: [project.users], aliases: [users who can be assigned or mentioned]}
  - {actions: [group.list], everyday: true, aliases: [groups, my groups, groups I belong to, find a group by name]}
  - {actions: [group.get], everyday: true, aliases: [group details, group settings]}
  - {actions: [group.create], everyday: true, aliases: [new group, create a subgroup]}
  - actions: [group.update]
    everyday: true
    aliases: [change group settings, rename a group, change group visibility, require two factor for a group]
  - {actions: [group.delete], everyday: true, aliases: [delete a group or subgroup]}
  - {actions: [group.projects], everyday: true, aliases: [projects in a group, projects that belong to a group]}
  - {actions: [group.subgroups], everyday: true, aliases: [subgroups, groups under a group]}
  - {actions: [group.descendant_groups], aliases: [all subgroups recursively, group hierarchy]}
  - {actions: [group.transfer], aliases: [move a subgroup, change the parent group]}
  - {actions: [group.share], aliases: [share a group with another group, invite a group to a group]}
  - {actions: [group.unshare], aliases: [stop sharing a group]}
  - {actions: [group.members], aliases: [who is in a group]}
  - {actions: [group.namespace_exists], aliases: [is a name or path taken, check whether a namespace is free]}
  - {actions: [group.subscription], aliases: [billing plan, subscription seats]}
  - {actions: [group.create_hook], aliases: [add a group webhook]}
  - {actions: [integration.list], everyday: true, aliases: [integrations, active integrations, connected services]}
  - {actions: [integration.delete], aliases: [disable an integration, disconnect a service, disconnect slack or jira]}
  - {actions: ["integration.set_*"], aliases: [connect, integrate, enable, hook up, send notifications to]}
  - {actions: [integration.set_slack], aliases: [send notifications to a slack channel]}
  - {actions: [integration.set_microsoft_teams], aliases: [ms teams notifications]}
  - {actions: [integration.set_emails_on_push], aliases: [email on every push]}
  - {actions: [integration.set_pipelines_email], aliases: [email when a pipeline fails]}
  - {actions: [integration.set_hangouts_chat], aliases: [google chat]}
  - actions: [import_export.start_export]
    everyday: true
    aliases: [export a project, export a group, export a project to a file, take a backup]
  - {actions: [import_export.export_status], everyday: true, aliases: [is an export done or ready, export progress]}
  - actions: [import_export.download_export]
    aliases: [download the exported archive, download a project export, download a backup]
  - actions: [import_export.import_project]
    everyday: true
    aliases: [import a project from a file, restore a project from an export]
  - {actions: [import_export.import_github], aliases: [migrate a repository from github]}
  - {actions: [import_export.import_bitbucket], aliases: [migrate a repository from bitbucket]}
  - {actions: [import_export.import_status], aliases: [is an import done, import progress]}
  - actions: [import_export.create_migration]
    aliases: [direct transfer, migrate groups or projects from another instance, bulk import]
  - {actions: [import_export.migrations], aliases: [direct transfers, bulk imports]}
  - {actions: [project.hook_events], aliases: [webhook request history]}
  - {actions: [project.delete_mirror], aliases: [stop mirroring]}
  - {actions: [project.create_alias], aliases: [short name for a repository]}
  - {actions: [project.set_custom_attribute, user.set_custom_attribute], aliases: [attach key value metadata]}
  - {actions: [project.transfer_locations, group.transfer_locations], aliases: [possible destinations for a transfer]}
  - {actions: [group.restore], aliases: [undo a group deletion]}
  - {actions: [group.hooks], aliases: [group webhooks]}
  - {actions: [group.invited_groups], aliases: [groups a group is shared with]}
  - {actions: [group.shared_projects], aliases: [projects shared with a group]}
  - {actions: [group.namespaces], aliases: [where I can create a project]}
  - {actions: [group.resource_tokens, group.personal_tokens, group.ssh_keys], aliases: [credentials inventory]}
  - {actions: [import_export.reassignments, import_export.upload_reassignments], aliases: [map imported users]}
  - actions: [integration.set_slack, integration.set_discord, integration.set_microsoft_teams]
    aliases: [report builds in a chat channel]
  - {actions: [project.create_mirror], aliases: [keep a remote copy in sync]}
  - actions: [project.update_hook]
    aliases: [change the secret token of a webhook, add or remove events of an existing webhook]
  - {actions: [project.create_hook], aliases: [notify a server of events]}
  - {actions: [project.update], aliases: [allow only fast forward or squash merges]}
