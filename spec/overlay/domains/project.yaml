domains:
  project:
    summary: >-
      Projects (repos) and their settings: find, create, fork, star, archive, transfer, share, activity, webhooks,
      uploads (attachments), mirrors, Pages, topics, error tracking, Markdown rendering. Badges, push rules and custom
      attributes of a project or group.
    mounts:
      /projects: ""
      /topics: topics
      P/pages/domains: pages_domains
      P/remote_mirrors: mirrors
      P/mirror/pull: pull_mirror
      P/error_tracking: error_tracking
      P/alert_management_alerts: alerts
      P/google_cloud/setup: google_cloud
      /project_aliases: aliases
      P/product_analytics/request: analytics
    names:
      GET P/statistics: fetch_statistics
      POST /projects/user/{}: create_for_user
      POST P/fork: fork
      DELETE P/fork: unlink_fork
      POST P/fork/{}: link_fork
      GET P/users: users
      GET P/groups: ancestor_groups
      DELETE P/share/{}: unshare
      POST PG/uploads: upload
      GET PG/uploads/{}/{}: download_upload
      GET PG/uploads/{}: download_upload_by_id
      DELETE PG/uploads/{}/{}: delete_upload
      DELETE PG/uploads/{}: delete_upload_by_id
      POST P/housekeeping: run_housekeeping
      POST P/repository_size: refresh_size
      POST P/hooks/{}/test/{}: test_hook
      POST P/hooks/{}/events/{}/resend: resend_hook_event
      POST P/mirror/pull: sync_pull_mirror
      GET /pages/domains: all_pages_domains
      PUT P/error_tracking/settings: create_error_tracking
      PATCH P/error_tracking/settings: update_error_tracking
      GET P/error_tracking/settings: error_tracking
      GET P/error_tracking/client_keys: error_tracking_keys
      POST P/error_tracking/client_keys: create_error_tracking_key
      DELETE P/error_tracking/client_keys/{}: delete_error_tracking_key
      GET P/google_cloud/setup/integrations.sh: google_cloud_script
      GET P/google_cloud/setup/runner_deployment_project.sh: google_cloud_runner_script
      POST P/product_analytics/request/load: query_analytics
      POST P/product_analytics/request/dry-run: check_analytics_query
      POST P/product_analytics/request/meta: analytics_metadata
      POST /topics/merge: merge_topics
      POST /markdown: render_markdown
      GET P/events: events
      GET /analytics/code_review: code_review_analytics
      PUT PG/custom_attributes/{}: set_custom_attribute
      GET P/avatar: avatar
    nouns:
      hook_header: custom header of a project's webhook
      hook_variable: URL variable of a project's webhook
      alert_metric_image: metric image of an alert
      alias: project alias
      topic: project topic
      mirror: push mirror
      pages_domain: Pages domain
    summaries:
      all_pages_domains: List every Pages domain of the instance.
      create_for_user: Create a project for another user, as an administrator.
      check_analytics_query: Check a product analytics query without running it.
      query_analytics: Run a product analytics query.
      analytics_metadata: Get the metadata of a project's product analytics.
      code_review_analytics: List review statistics for a project's open merge requests.
      error_tracking: Get a project's error tracking settings.
      create_error_tracking: Set up error tracking for a project.
      ancestor_groups: List the ancestor groups of a project.
      pages: Get a project's Pages settings.
      update_pages: Change a project's Pages settings.
      delete_pages: Unpublish a project's Pages site.
      pages_access: Check that you may read a project's Pages site.
      refresh_size: Recalculate the size of a project's repository.
      render_badge: Preview a badge's URLs with their placeholders filled.
      render_markdown: Render GitLab Flavored Markdown as HTML.
      restore: Restore a project that is marked for deletion.
      run_housekeeping: Start housekeeping of a project's repository.
      share: Give a group access to a project.
      unshare: Take away a group's access to a project.
      starrers: List the users who starred a project.
      transfer: Move a project to another namespace.
      upload: Upload a file to link from Markdown in a project or group.
      download_upload: Download an attachment by the secret and file name in its link.
      download_upload_by_id: Download an attachment by its id.
      delete_upload_by_id: Delete an attachment by its id.
      merge_topics: Merge one project topic into another.
      mirrors: List the push mirrors of a project.
      test_hook: Send a test event to a project's webhook.
      events: List the recent activity of a project.
      list: List or filter the projects that you can see.
      update: Change a project's name, description, visibility or settings.
      archive: Archive a project, making it read-only.
      languages: Get the share of each programming language in a project.
      users: List the users who can be assigned or mentioned in a project.
      fetch_statistics: Count a project's Git fetches over the last 30 days.
      storage: Get where a project's repository is stored, as an administrator.
      delete_upload: Delete an attachment by the secret and file name in its link.
      uploads: List the attachments (uploads) of a project or group.
      hook_events: List the recent deliveries of a project's webhook.
      resend_hook_event: Send a delivery of a project's webhook again.
      invited_groups: List the groups that were given access to a project.
      share_locations: List the groups that a project can be shared with.
      transfer_locations: List the groups that a project can be moved to.
      mirror_public_key: Get the SSH public key that a push mirror signs in with.
      sync_mirror: Update a push mirror now.
      sync_pull_mirror: Fetch a pull mirror's upstream now.
      pull_mirror: Get the settings and status of a project's pull mirror.
      update_pull_mirror: Set up or change a project's pull mirror.
      create_push_rule: Set up the push rules of a project or group.
      update_error_tracking: Turn a project's error tracking on or off.
      google_cloud_script: Get the shell script that sets up a project's Google Cloud integrations.
      google_cloud_runner_script: Get the shell script that prepares Google Cloud for a project's runners.
      get: Get a project's default branch, visibility and settings.
      create: Create a project with a new repository.
      delete: Delete a project with its repository, issues and merge requests.
      fork: Fork a project, copying it into another namespace.
      star: Star a project as one of your favorites.
      unstar: Remove your star from a project.
      unarchive: Make an archived project writable again.
      create_alert_metric_image: Upload a metric image to an alert.
      update_alert_metric_image: Change the link on an alert's metric image.
      create_alias: Give a project an alias that Git can clone it by.
      get_alias: Get the project that an alias points to.
      create_error_tracking_key: Create a client key (DSN) for a project's error tracking.
      create_pages_domain: Add a custom domain to a project's Pages site.
      get_pages_domain: Get a custom Pages domain, with its certificate and verification code.
      update_pages_domain: Change the certificate of a custom Pages domain.
      verify_pages_domain: Check the DNS record that proves ownership of a custom Pages domain.
      create_topic: Create a project topic, as an administrator.
      update_topic: Change a topic's name, description or avatar, as an administrator.
      delete_topic: Delete a topic and take it off every project, as an administrator.
      get_topic: Get a topic's description and project count.
      update_security_settings: Turn secret push protection on or off for a project.
      delete_alias: Delete a project alias, so that Git no longer accepts that name.

actions:
  - id: project.alerts
    summary: List the alerts that monitoring tools have sent to a project.
    usage: Below the Developer role GitLab answers with an empty list.
    aliases: [which alerts are firing, open monitoring alerts, alert management]
    field: project.alertManagementAlerts
    scopes: [project]
    select: iid title severity status startedAt eventCount assignees { username } issue { iid }
    params:
      statuses: {help: TRIGGERED and ACKNOWLEDGED are the open ones.}
      search: {help: "Words to find in the title, description, service or tool."}
      assignee_username: {role: username, help: "Only alerts assigned to this user, or me."}
      sort: {enum: [STARTED_AT_DESC, STARTED_AT_ASC, SEVERITY_DESC, EVENT_COUNT_DESC], help: "By age, severity or how often it fired."}

  - id: project.get_alert
    summary: Get one monitoring alert with its payload, hosts and runbook.
    aliases: [details of an alert]
    field: project.alertManagementAlert
    scopes: [project]
    select: >-
      iid title severity status startedAt endedAt eventCount service monitoringTool hosts runbook
      assignees { username } issue { iid } webUrl description details
    params:
      alert_iid: &alert {required: true, help: "The alert's number, from project.alerts."}

  - id: project.set_alert_status
    summary: Acknowledge, resolve or ignore a monitoring alert.
    aliases: [acknowledge an alert, resolve an alert, silence a firing alert]
    mutation: updateAlertStatus
    scopes: [project]
    select: &changed alert { iid title status assignees { username } webUrl }
    params:
      alert_iid: *alert
      status: {help: TRIGGERED opens it again.}

  - id: project.assign_alert
    summary: Assign a monitoring alert to someone, or to nobody.
    aliases: [take an alert, hand an alert to a colleague]
    mutation: alertSetAssignees
    scopes: [project]
    ids: {assignee_usernames: username} # GitLab takes an unknown name for nobody
    select: *changed
    params:
      alert_iid: *alert
      assignee_usernames: {role: username, help: "One username, or me; GitLab keeps no more. An empty list unassigns."}

  - id: project.create_alert_incident
    summary: Open an incident for a monitoring alert.
    aliases: [create an issue from an alert, escalate an alert to an incident]
    mutation: createAlertIssue
    scopes: [project]
    select: issue { iid title webUrl }
    params: {alert_iid: *alert}

  - id: project.oncall_schedules
    summary: List a project's on-call schedules, with who is on call now.
    aliases: [who is on call, pager rotation]
    tier: premium
    field: project.incidentManagementOncallSchedules
    scopes: [project]
    select: iid name timezone oncallUsers { username } rotations { name startsAt length lengthUnit }

  - id: project.sync_fork
    summary: Bring a fork's branch up to date with the project that it was forked from.
    usage: It finishes in the background; read the branch a little later. A conflict stops it.
    aliases: [update my fork, pull upstream changes into a fork]
    mutation: projectSyncFork
    scopes: [project]
    select: details { ahead behind isSyncing hasConflicts }
    params:
      branch: {wire: targetBranch, help: The fork's branch that gets the changes.}

  - id: project.set_compliance_frameworks
    summary: Say which compliance frameworks a project has.
    usage: The list replaces the present ones, and an empty one takes all off.
    aliases: [apply a compliance framework to a project, label a project as sox]
    tier: premium
    mutation: projectUpdateComplianceFrameworks
    scopes: [project]
    ids: {project_id: project, frameworks: framework}
    select: project { fullPath complianceFrameworks { name } }
    params:
      project_id: {}
      frameworks: {wire: complianceFrameworkIds, help: "Names or ids, from group.compliance_frameworks."}

workflows:
  project.read_upload:
    summary: Show a screenshot or other attachment, given its /uploads/ link.
    usage: A picture comes as an image. To save a file, use project.download_upload.
    example: {project_id: my-group/my-project, link: /uploads/0123456789abcdef0123456789abcdef/screenshot.png}
    aliases: [view the image in an issue or comment, look at an attached screenshot]
    related: [project.download_upload, issue.overview]
    reply: file
    uses: [project.download_upload]
  project.resolve_from_remote:
    summary: Find the project that a git remote URL points to.
    example: {remote_url: git@gitlab.example.com:my-group/my-project.git}
    aliases: [project from clone url, project id of a git remote]
    related: [project.workspace, project.get]
    uses: [project.get]
  project.workspace:
    summary: Show the local checkouts, their branches, and the project used when a call names none.
    aliases: [which project am I in, workspace roots, current local branch]
    related: [project.resolve_from_remote]

annotate:
  - actions: [project.create, project.create_for_user, project.fork]
    params:
      path: {help: 'Last part of the URL, without the group. Omit to have it derived.'}
  - actions: [project.users, project.starrers]
    params:
      search: {help: Part of a name or username.}
  - actions: ["project.*_error_tracking"]
    params:
      active: {help: false turns error tracking off.}
  - actions: ["project.*_pages_domain"]
    params:
      key: {help: 'The certificate''s private key, in PEM.'}
  - actions: ["project.*_alert_metric_image"]
    params:
      file: {help: 'Picture of a chart, for the alert''s Metrics tab.'}
      url: {help: 'Link shown with the image, such as its dashboard.'}
  - actions: ["project.*_badge", project.badges]
    params:
      name: {help: Tells badges apart in lists; not drawn on the badge.}
  - actions: ["project.*_topic"]
    params:
      name: {help: The slug that projects list in topics.}
      description: {help: Markdown for the topic's page.}
  - actions: ["project.*_alias"]
    params:
      name: {help: The short name that stands for the project in clone URLs.}
  - {actions: [project.avatar, project.storage], related: [project.get]}
  - actions: [project.create_push_rule, project.update_push_rule]
    aliases: [reject commits that break a rule, block secrets or large files on push, require a commit message pattern,
      require signed commits, limit the file size of pushes, enforce branch naming]
  - {actions: [project.alert_metric_images], aliases: [graphs attached to an alert]}
  - {actions: [project.aliases], aliases: [short names of repositories]}
  - {actions: [project.all_pages_domains], aliases: [custom domains across the whole server]}
  - {actions: [project.analytics_metadata], aliases: [product analytics measures and dimensions]}
  - actions: [project.archive]
    usage: The project becomes read-only.
    aliases: [archive a project, make a project read only]
    everyday: true
  - {actions: [project.avatar], aliases: [download a project's logo]}
  - {actions: [project.badges], aliases: [badges, shields]}
  - actions: [project.check_analytics_query]
    usage: query is a Cube query, as for project.query_analytics.
    example: {project_id: my-group/my-project, query: {measures: [TrackedEvents.count]}}
    aliases: [dry run a cube query]
    related: [project.query_analytics]
  - {actions: [project.code_review_analytics], aliases: [how long reviews take]}
  - actions: [project.create]
    usage: >-
      Give name or path. Without namespace_id it goes into your personal namespace. It has no branch until
      initialize_with_readme or a first commit.
    example: {name: billing, namespace_id: 9, visibility: private, initialize_with_readme: true}
    aliases: [new project, create an empty repository, git init, create a project from a template,
      create a public or private project, create a project with members or a readme]
    everyday: true
    related: [group.list, project.fork, import_export.import_github]
  - {actions: [project.create_alert_metric_image], aliases: [attach a graph to an alert]}
  - {actions: [project.create_alias], aliases: [short name for a repository]}
  - actions: [project.create_badge]
    usage: Both URLs may hold placeholders such as %{project_path} and %{default_branch}.
    example: {project_id: my-group/my-project, link_url: "https://example.com/%{project_path}",
      image_url: "https://example.com/%{project_path}/badge.svg"}
    aliases: [add a badge, add a pipeline status or coverage badge]
    related: [project.render_badge, project.badges]
  - {actions: [project.create_error_tracking], aliases: [start collecting exceptions]}
  - {actions: [project.create_error_tracking_key], aliases: [generate a sentry dsn]}
  - actions: [project.create_for_user]
    usage: To start with content, give only one of import_url, template_name and template_project_id.
    aliases: [create a repository on behalf of someone]
    params:
      user_id: {help: Username or ID of the user who will own it.}
      namespace_id: {help: 'Group to put it in, by ID or path. Omit for the user''s personal namespace.'}
  - actions: [project.create_hook]
    usage: Push events are on unless push_events is false; every other kind is off until set. token cannot be read back.
    example: {project_id: my-group/my-project, url: "https://example.com/hook", push_events: false,
      merge_requests_events: true}
    aliases: [send events to a url, call an endpoint on push, notify an external service,
      post to a url when something happens, "get a callback on merge request, issue or pipeline events",
      notify a server of events]
    everyday: true
    related: [project.test_hook, project.hooks, group.create_hook]
  - actions: [project.create_mirror]
    usage: >-
      This pushes to url, and overwrites what differs there unless keep_divergent_refs is set. To pull instead, use
      project.update_pull_mirror.
    example: {project_id: my-group/my-project, url: "https://example.com/backup/my-project.git", enabled: true}
    aliases: [mirror a repository to a remote, set up push mirroring, keep a remote copy in sync]
    related: [project.mirrors, project.sync_mirror, project.update_pull_mirror]
    params:
      url: {help: 'Git URL to push to, with credentials in it for HTTPS.'}
  - {actions: [project.create_pages_domain], aliases: [add a custom domain]}
  - actions: [project.create_push_rule]
    usage: >-
      There is one set of rules per project or group: if it exists, use project.update_push_rule. Patterns are RE2
      regular expressions.
    example: {project_id: my-group/my-project, commit_message_regex: "^(feat|fix): ", prevent_secrets: true}
  - {actions: [project.create_topic], aliases: [define a topic for the explore page]}
  - {actions: [project.custom_attributes], aliases: [key value metadata of a project]}
  - actions: [project.delete]
    usage: Archiving keeps everything.
    example: {project_id: my-group/my-project}
    aliases: [delete a project, destroy a repository for good, delete all projects of a user or group]
    everyday: true
    related: [project.archive, project.restore]
  - {actions: [project.delete_alert_metric_image], aliases: [remove a graph from an alert]}
  - {actions: [project.delete_alias], aliases: [remove a repository's short name]}
  - {actions: [project.delete_badge], aliases: [take down a shield]}
  - {actions: [project.delete_custom_attribute], aliases: [remove key value metadata from a project]}
  - {actions: [project.delete_error_tracking_key], aliases: [revoke a sentry dsn]}
  - actions: [project.delete_hook]
    aliases: [delete a webhook]
    everyday: true
  - {actions: [project.delete_hook_header], aliases: [stop sending an http header with a webhook]}
  - {actions: [project.delete_hook_variable], aliases: [remove a masked part of a webhook url]}
  - {actions: [project.delete_mirror], aliases: [stop mirroring]}
  - {actions: [project.delete_pages], aliases: [unpublish pages, take down a static website]}
  - {actions: [project.delete_pages_domain], aliases: [remove a custom domain]}
  - {actions: [project.delete_push_rule], aliases: [stop enforcing commit message and branch name restrictions]}
  - {actions: [project.delete_topic], aliases: [remove a topic from the explore page]}
  - {actions: [project.delete_upload], aliases: [delete an attachment]}
  - {actions: [project.delete_upload_by_id], aliases: [remove a markdown attachment by number]}
  - actions: [project.download_upload]
    usage: For a link /uploads/<secret>/<filename>, give those two parts. Images are shown.
    example: {project_id: my-group/my-project, secret: 0123456789abcdef0123456789abcdef, filename: screenshot.png}
    aliases: [download an attachment]
    related: [project.uploads, project.upload]
  - {actions: [project.download_upload_by_id], aliases: [download a markdown attachment by number]}
  - {actions: [project.error_tracking], aliases: [sentry settings]}
  - {actions: [project.error_tracking_keys], aliases: [sentry dsn]}
  - actions: [project.events]
    usage: after and before are dates, and leave out the day itself.
    example: {project_id: my-group/my-project, after: "2030-01-01", action: pushed}
    aliases: [project activity, recent activity, what happened in a project, activity feed, who pushed recently,
      what is going on in a project, what is new in a project]
    everyday: true
    related: [user.events, commit.list, audit_event.list]
  - actions: [project.fork]
    usage: >-
      The copy is made in the background: wait until import_export.import_status says finished. Without a namespace it
      goes into your own.
    example: {project_id: my-group/my-project, namespace_path: my-other-group}
    aliases: [copy a project to my account, fork, fork a project into my namespace, make my own copy of a project]
    everyday: true
    related: [import_export.import_status, project.forks, merge_request.create]
    params:
      namespace: {help: 'Deprecated: use namespace_path or namespace_id.'}
  - actions: [project.forks]
    aliases: [forks, who forked, copies of a project]
    everyday: true
  - actions: [project.get]
    usage: project_id is the full path or the numeric id, never the bare name. statistics adds storage sizes.
    example: {project_id: my-group/my-project, statistics: true}
    aliases: [project details, project settings, default branch, clone url, project id, project visibility,
      repository size, clone a repository, what a project is about, ssh or https address for cloning,
      when a project was created]
    everyday: true
    related: [project.list, project.update, repository.tree, member.list_inherited]
  - {actions: [project.get_alias], aliases: [resolve a repository's short name]}
  - {actions: [project.get_badge], aliases: [image and link of a badge]}
  - {actions: [project.get_custom_attribute], aliases: [one metadata value of a project]}
  - {actions: [project.get_hook], aliases: [url and triggers of a webhook]}
  - {actions: [project.get_mirror], aliases: [last error of a remote mirror]}
  - {actions: [project.get_pages_domain], aliases: [ssl certificate of a custom domain]}
  - {actions: [project.get_topic], aliases: [how many projects use a topic]}
  - {actions: [project.google_cloud_runner_script], aliases: [gcp provisioning script for runners]}
  - {actions: [project.google_cloud_script], aliases: [gcp setup script]}
  - {actions: [project.ancestor_groups], aliases: [parent groups of a project]}
  - actions: [project.hook_events]
    aliases: [why a webhook fails, responses to a webhook, webhook deliveries, webhook log, failed webhook calls,
      webhook request history]
  - actions: [project.hooks]
    aliases: [webhooks]
    everyday: true
    related: [project.hook_events, project.create_hook, group.hooks]
  - {actions: [project.invited_groups], aliases: [groups a project is shared with, groups with access to a project]}
  - actions: [project.languages]
    aliases: [programming languages used, language breakdown, tech stack,
      what percentage of the code is in each language]
    related: [project.get, repository.tree]
  - actions: [project.link_fork]
    summary: Mark an existing project as a fork of another.
    aliases: [mark a project as a fork of another]
  - actions: [project.list]
    usage: >-
      Without membership or owned it lists every public project too. search matches names; search_namespaces adds their
      groups.
    example: {membership: true, search: billing}
    aliases: [projects, my projects, projects I own or can access, projects I am a member of, explore public projects,
      archived projects, recently active projects, most starred projects, top projects by stars,
      projects related to a topic]
    everyday: true
    related: [project.get, group.projects, search.projects]
  - actions: [project.merge_topics]
    usage: The source topic is deleted, and its projects get the target.
    aliases: [combine duplicate topics]
  - {actions: [project.mirror_public_key], aliases: [ssh key of a remote mirror]}
  - actions: [project.mirrors]
    aliases: [push mirrors, remote mirrors, where a repository is mirrored, mirror targets, mirror status]
  - {actions: [project.pages], aliases: [where a static site is published, pages site url, static website settings]}
  - {actions: [project.pages_access], aliases: [am I allowed to view a static website]}
  - {actions: [project.pages_domains], aliases: [custom domains]}
  - {actions: [project.pull_mirror], aliases: [when the upstream was last pulled]}
  - {actions: [project.push_rule], aliases: [push rules, commit message and branch name restrictions]}
  - actions: [project.query_analytics]
    usage: query is a Cube query; project.analytics_metadata lists its measures and dimensions.
    example: {project_id: my-group/my-project, query: {measures: [TrackedEvents.count]}}
    aliases: [run a cube query]
    related: [project.analytics_metadata, project.check_analytics_query]
  - {actions: [project.refresh_size], aliases: [recalculate the repository size]}
  - {actions: [project.render_badge], aliases: [try out a badge url]}
  - actions: [project.render_markdown]
    usage: >-
      References such as #12 become links only with gfm and project.
    example: {text: "See #12", gfm: true, project: my-group/my-project}
    aliases: [preview markdown, convert markdown to html]
    related: [issue.create_note, wiki.create]
  - {actions: [project.resend_hook_event], aliases: [send a webhook event again, retry a webhook delivery]}
  - {actions: [project.restore], aliases: [cancel a pending project deletion, undo a project deletion]}
  - {actions: [project.run_housekeeping], aliases: [garbage collect, git gc, optimize or repack a repository]}
  - {actions: [project.security_settings], aliases: [is secret push protection enabled]}
  - actions: [project.share]
    usage: >-
      group_id is the group that gains access. group_access caps its members' roles: 10 Guest, 20 Reporter, 30
      Developer, 40 Maintainer.
    example: {project_id: my-group/my-project, group_id: 9, group_access: 30}
    aliases: [let a whole group into a project, share a project with a group, grant a group access to a project,
      invite a group to a project]
    related: [project.invited_groups, project.unshare, member.add]
  - {actions: [project.share_locations], aliases: [candidate groups for sharing]}
  - actions: [project.star]
    aliases: [star, add to my favorites]
    everyday: true
  - actions: [project.starrers]
    aliases: [number of stars, who starred, stargazers, stars]
    related: [project.star, user.starred_projects]
  - actions: [project.fetch_statistics]
    usage: For storage sizes and the commit count, use project.get with statistics.
    example: {project_id: my-group/my-project}
    aliases: [how often a repository is fetched, clone and fetch counts, traffic]
    related: [project.get, issue.statistics]
  - {actions: [project.storage], aliases: [disk path of a repository]}
  - {actions: [project.sync_mirror], aliases: [refresh a mirror now, push to the mirror now, force a mirror update]}
  - actions: [project.sync_pull_mirror]
    aliases: [pull from upstream now]
    params:
      action: {help: As in GitHub's pull request webhook. Omit for a plain sync.}
  - actions: [project.test_hook]
    usage: The receiver gets a real request. The project needs an object of that kind to build it from.
    example: {project_id: my-group/my-project, hook_id: 4, trigger: push_events}
    aliases: [send a sample event to a webhook, test a webhook, trigger a webhook]
    related: [project.hook_events, project.hooks]
  - {actions: [project.topics], aliases: [topics, subjects on the explore page]}
  - actions: [project.transfer]
    usage: Its URL changes, and members inherited from the old group lose access.
    example: {project_id: my-group/my-project, namespace: my-other-group}
    aliases: [move a project to another group, change the project owner or namespace, give a project to another group]
    everyday: true
    related: [project.transfer_locations, project.get]
  - actions: [project.unarchive]
    aliases: [reactivate a project, restore an archived project, make a project writable again, undo archiving,
      take out of the archive]
  - actions: [project.unlink_fork]
    summary: Remove the link between a fork and its source project.
    usage: Merge requests can no longer be sent upstream, and open ones are closed.
    example: {project_id: my-group/my-project}
    aliases: [disconnect a fork from its upstream project, remove the fork relationship, detach from upstream]
    related: [project.link_fork]
  - actions: [project.unshare]
    usage: group_id is the group that loses access. Its members keep any access that they have by other means.
    example: {project_id: my-group/my-project, group_id: 9}
    aliases: [revoke a group's access, stop sharing a project, remove a group's access to a project]
    related: [project.invited_groups]
  - {actions: [project.unstar], aliases: [remove a star, unfavorite]}
  - actions: [project.update]
    usage: >-
      topics replaces the list, and a new path changes the clone URL. GitLab ignores settings that the plan lacks, so
      check the reply.
    example: {project_id: my-group/my-project, description: Billing service,
      only_allow_merge_if_pipeline_succeeds: true}
    aliases: [require resolved threads before merging, change project settings, rename a project,
      set the default branch, change project visibility, make a project public, edit the project description,
      set project topics, change the merge method, require pipelines to pass before merging,
      "disable the wiki, issues or ci of a project", "enable the wiki, registry or lfs for a project",
      change the ci timeout or config path, delete source branches by default, allow only fast forward or squash merges]
    everyday: true
    related: [project.get, branch.protect, project.transfer]
  - {actions: [project.update_alert_metric_image], aliases: [edit the caption of an alert's graph]}
  - {actions: [project.update_badge], aliases: [change the image or link of a badge]}
  - {actions: [project.update_error_tracking], aliases: [enable or disable sentry]}
  - actions: [project.update_hook]
    example: {project_id: my-group/my-project, hook_id: 4, url: "https://example.com/hook", pipeline_events: true}
    aliases: [change a webhook url, change webhook events, disable a webhook, change the secret token of a webhook,
      add or remove events of an existing webhook]
    everyday: true
    related: [project.hooks, project.test_hook, project.hook_events]
  - {actions: [project.update_hook_header], aliases: [set an http header on a webhook]}
  - {actions: [project.update_hook_variable], aliases: [mask part of a webhook url]}
  - {actions: [project.update_mirror], aliases: [pause or resume a remote mirror]}
  - {actions: [project.update_pages], aliases: [force https or a unique domain on a static website]}
  - {actions: [project.update_pages_domain], aliases: [renew the tls or ssl certificate of a domain]}
  - actions: [project.update_pull_mirror]
    aliases: [set up pull mirroring, mirror from an external repository]
    params:
      url: {help: Git URL to pull from.}
  - {actions: [project.update_topic], aliases: [rename a topic]}
  - actions: [project.upload]
    usage: >-
      This attaches the file to nothing: put the markdown from the reply into a description or comment. To add a file to
      the repository, use repository.create_file.
    aliases: [upload an attachment, attach a picture or screenshot, attach a file to an issue or comment]
    everyday: true
    related: [issue.create_note, project.uploads, repository.create_file]
  - {actions: [project.uploads], aliases: [attachments]}
  - actions: [project.users]
    aliases: [users who can be assigned or mentioned]
    related: [member.list_inherited, user.list]
  - {actions: [project.verify_pages_domain], aliases: [confirm the txt record of a custom domain]}
  - actions: [project.delete]
    params:
      permanently_remove: {help: "Deletes at once what is already marked for deletion. Give full_path too."}
      full_path: {help: "The path that it has had since it was marked, as a confirmation."}
  - actions: [project.list]
    params:
      order_by: {help: "Field to sort on; sort gives the direction. The sizes work only for administrators."}
  - actions: [project.update]
    params:
      show_default_award_emojis: {help: "Offers thumbs up and down on new items. GitLab takes it only beside another setting."}
  - actions: [project.upload]
    params:
      group_id: {help: "A group takes uploads only with the feature flag group_uploads_api, which is off by default."}
  - routes: [GET P/events, GET /events, GET /users/*/events]
    params:
      action:
        enum: [approved, closed, commented, created, destroyed, expired, joined, left, merged, pushed, reopened, transferred, updated]
  - {actions: [project.badges, "project.*_badge"], aliases: [group badge]}
  - {actions: [project.push_rule, "project.*_push_rule"], aliases: [group push rule]}
  - {actions: [project.custom_attributes, "project.*_custom_attribute"], aliases: [group custom attribute]}
  - {actions: [project.uploads, project.upload], aliases: [group attachment]}
  - {actions: [project.alerts], related: [project.get_alert, project.set_alert_status, project.create_alert_incident]}
  - {actions: [project.get_alert], related: [project.set_alert_status, project.assign_alert]}
  - actions: [project.set_alert_status, project.assign_alert, project.create_alert_incident]
    related: [project.get_alert, project.alerts]
    read_back: project.get_alert
  - {actions: [project.oncall_schedules], related: [project.alerts]}
  - {actions: [project.sync_fork], related: [project.fork, branch.get], read_back: branch.get}
  - {actions: [project.set_compliance_frameworks], related: [group.compliance_frameworks], read_back: project.get}

domain_glossary:
  project:
    name: Display name; the URL comes from path.
    path: Last part of the URL, without the group. Changing it changes clone URLs.
    description: Shown under the name; up to 2000 characters.
    default_branch: Must exist; on creation it needs initialize_with_readme.
    namespace_id: Group to put it in, by ID or path. Omit for your personal namespace.
    namespace_path: Full path of the group to fork into, instead of namespace_id.
    namespace: Path or ID of the group or user that receives the project.
    initialize_with_readme: Makes a first commit, so that the default branch exists.
    import_url: Git URL to copy from. Not with initialize_with_readme or a template.
    template_name: A built-in template such as rails, or a custom one with use_custom_template.
    template_project_id: Custom template project. Needs use_custom_template.
    use_custom_template: Takes an instance or group template instead of a built-in one.
    group_with_project_templates_id: Group that holds the custom template; omit for the instance's.
    repository_object_format: Git's hash function. Cannot be changed later.
    fallback_approvals_required: Applies only while no approval rule exists.
    branches: The one branch to copy. Omit for all.
    forked_from_id: The upstream project.
    license: Adds the license detected in the repository.
    active: true leaves out projects that are archived or awaiting deletion.
    expires_at: Day the group loses access, YYYY-MM-DD.
    alert_iid: The alert's number in the project.
    badge_id: From project.badges.
    image_url: May use %{project_path}, %{default_branch} and %{commit_sha}.
    link_url: May use %{project_path}, %{default_branch} and %{commit_sha}.
    domain: Custom host name, e.g. docs.example.com.
    auto_ssl_enabled: Gets and renews the certificate from Let's Encrypt.
    certificate: PEM, followed by its intermediates.
    user_provided_certificate: Another spelling of certificate.
    user_provided_key: Another spelling of key.
    pages_https_only: Redirects HTTP to HTTPS.
    pages_primary_domain: The site's other domains redirect to this one.
    pages_unique_domain_enabled: Serves the site from its own subdomain instead of a path.
    mirror_id: From project.mirrors.
    auth_method: With ssh_public_key, give the remote the key from project.mirror_public_key.
    auth_user: Account on the remote that is pulled from.
    auth_password: Password or token for auth_user.
    enabled: false pauses the mirror.
    host_keys: The remote's SSH keys to trust, as known_hosts lines or bare keys.
    keep_divergent_refs: Skips branches that differ on the remote instead of overwriting them.
    mirror_branch_regex: Mirrors matching branches only. Not with the protected-only setting.
    mirror_overwrites_diverged_branches: A pull discards local commits on branches that differ.
    only_mirror_protected_branches: Pulls no unprotected branch. Not with mirror_branch_regex.
    only_protected_branches: Skips unprotected branches. Not with mirror_branch_regex.
    force: Also restarts a mirror that gave up after repeated failures.
    pull_request.number: As in GitHub's pull request webhook. Omit for a plain sync.
    pull_request.base.ref: As in GitHub's pull request webhook. Omit for a plain sync.
    pull_request.base.sha: As in GitHub's pull request webhook. Omit for a plain sync.
    pull_request.base.repo.full_name: As in GitHub's pull request webhook. Omit for a plain sync.
    pull_request.head.ref: As in GitHub's pull request webhook. Omit for a plain sync.
    pull_request.head.sha: As in GitHub's pull request webhook. Omit for a plain sync.
    pull_request.head.repo.full_name: As in GitHub's pull request webhook. Omit for a plain sync.
    author_email_regex: Rejects commits whose author's email does not match.
    branch_name_regex: Rejects pushes to branches that do not match.
    commit_message_regex: Rejects commits whose message does not match.
    commit_message_negative_regex: Rejects commits whose message matches.
    file_name_regex: Rejects files whose name matches.
    commit_committer_check: Rejects committer emails that the pusher has not verified.
    commit_committer_name_check: Rejects author names that differ from the pusher's.
    deny_delete_tag: Stops git push from removing tags; the web and API still can.
    max_file_size: Rejects larger files, in MB; 0 is no limit.
    member_check: Rejects authors whose email has no GitLab account.
    prevent_secrets: Rejects files by name, such as id_rsa; content is not scanned.
    reject_non_dco_commits: Requires a Signed-off-by trailer.
    reject_unsigned_commits: Requires a signature on every pushed commit.
    secret_push_protection_enabled: Rejects pushes that contain credentials.
    pre_receive_secret_detection_enabled: Old name of secret_push_protection_enabled.
    fast_dependency_paths_enabled: Keeps one path to each dependency, to build the graph faster.
    integrated: true stores errors in GitLab; false uses Sentry.
    key_id: From the list of error tracking keys.
    file: The reply has the Markdown that links to it.
    upload_id: From project.uploads.
    secret: The 32 hex digits in the link /uploads/SECRET/FILENAME.
    filename: The last part of the link /uploads/SECRET/FILENAME.
    text: Markdown source; the reply is HTML.
    gfm: 'Also links references such as #1 and @name.'
    project: 'Full path of the project in which #1 and !1 are looked up.'
    task: eager repacks now; prune deletes unreachable objects.
    title: The topic's display name.
    source_topic_id: Topic that is deleted once its projects have moved.
    target_topic_id: Topic that remains.
    without_projects: Only topics that no project uses.
    shared_visible_only: Leaves out invited groups that you cannot see.
    with_shared: Adds invited groups to the ancestors.
    label_name: Only merge requests with all of these labels.
    milestone_title: Only merge requests in this milestone.
    query: A Cube query, with measures, dimensions and filters.
    queryType: Must be multi.
    include_token: Adds the Cube token to the reply; only funnels need it.
    enable_google_cloud_artifact_registry: Makes the script set up Artifact Registry too.
    google_cloud_artifact_registry_project_id: The Google Cloud project that holds the registry; not a GitLab ID.
    google_cloud_project_id: The Google Cloud project to run in; not a GitLab ID.
