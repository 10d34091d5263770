# Alerts and incidents, CI figures and settings, forks and packages.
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

  - id: issue.set_escalation_status
    summary: Acknowledge or resolve an incident's paging.
    usage: The issue must be an incident. Its alert follows.
    aliases: [acknowledge an incident, stop paging for an incident]
    mutation: issueSetEscalationStatus
    scopes: [project]
    select: issue { iid title escalationStatus webUrl }
    params:
      issue_iid: {}
      status: {help: TRIGGERED starts the paging again.}

  - id: issue.timeline_events
    summary: List the events on an incident's timeline.
    aliases: [incident timeline, what happened during the outage]
    field: project.incidentManagementTimelineEvents
    scopes: [project]
    ids: {issue_iid: issue}
    select: "occurredAt note author { username } tags: timelineEventTags { name }"
    lift: [name]
    params: {issue_iid: {wire: incidentId}}

  - id: issue.create_timeline_event
    summary: Add an event to an incident's timeline.
    example: {project_id: my-group/my-project, issue_iid: 31, note: Rolled back., occurred_at: "2026-03-02T09:40:00Z"}
    aliases: [record what happened in an incident]
    mutation: timelineEventCreate
    scopes: [project]
    ids: {issue_iid: issue}
    select: timelineEvent { occurredAt note author { username } }
    params:
      issue_iid: {wire: incidentId}
      note: {help: "What happened, in at most 280 characters."}
      occurred_at: {help: When it happened.}
      tags: {wire: timelineEventTagNames, help: "Names such as Start time, End time or Impact detected."}

  - id: pipeline.analytics
    summary: Count a project's pipelines and their successes by day and month, with recent durations.
    usage: It covers all branches. The lists go by position, and durations are in minutes. For one branch use pipeline.timings.
    aliases: [pipeline success rate, ci/cd analytics, how many pipelines ran this month]
    field: project.pipelineAnalytics
    scopes: [project]
    select: >-
      days: monthPipelinesLabels total_by_day: monthPipelinesTotals successful_by_day: monthPipelinesSuccessful
      months: yearPipelinesLabels total_by_month: yearPipelinesTotals successful_by_month: yearPipelinesSuccessful
      commits: pipelineTimesLabels minutes_by_commit: pipelineTimesValues

  - id: pipeline.timings
    summary: List pipelines with the seconds that each ran and queued, which pipeline.list lacks.
    usage: With max_items and jq it gives a mean or a success rate for any branch and period.
    example: {project_id: my-group/my-project, ref: main, status: SUCCESS}
    aliases: [how long do pipelines take, average pipeline duration, is ci getting slower]
    field: project.pipelines
    scopes: [project]
    select: id ref status createdAt duration queuedDuration
    params:
      ref: &ref {help: Only pipelines of this branch or tag.}
      status: {enum: [SUCCESS, FAILED, CANCELED], help: Only those that ended so.}
      source: {help: "What started them, such as push or schedule."}
      updated_after: {help: Only those that last changed after this time.}
      updated_before: {help: Only those that last changed before this time.}

  - id: pipeline.percentiles
    summary: Get the median and 95th percentile of pipeline durations for a period, with counts by result.
    usage: It needs ClickHouse, which GitLab.com has and most other instances lack. There, use pipeline.timings.
    aliases: [p95 pipeline duration, median ci time]
    field: project.pipelineAnalytics.aggregate|group.pipelineAnalytics.aggregate
    scopes: [project, group]
    select: >-
      total: count(status: ANY) successful: count(status: SUCCESS) failed: count(status: FAILED)
      durationStatistics { median_seconds: p50 p95_seconds: p95 }
    lift: [durationStatistics]
    params:
      ref: *ref
      from_time: &from {help: The period's start; a week ago unless given.}
      to_time: &to {help: The period's end; now unless given.}

  - id: job.analytics
    summary: Rank a project's jobs by duration or failure rate.
    usage: It needs ClickHouse; without it GitLab blames your permissions. There, use job.list or job.history.
    aliases: [slowest jobs, jobs that fail most often]
    field: project.jobAnalytics
    scopes: [project]
    select: >-
      name statistics { runs: count failed_percent: rate(status: FAILED) durationStatistics { mean_seconds: mean p95_seconds: p95 } }
    lift: [statistics, durationStatistics]
    params:
      ref: *ref
      name_search: {help: Words to find in the job's name.}
      from_time: *from
      to_time: *to
      sort: {enum: [MEAN_DURATION_DESC, P95_DURATION_DESC, FAILED_RATE_DESC, NAME_ASC], help: What comes first.}

  - id: pipeline.inputs
    summary: List the inputs that a new pipeline on a branch takes, with their types and defaults.
    aliases: [which inputs does the pipeline accept, spec inputs of the ci configuration]
    field: project.ciPipelineCreationInputs
    scopes: [project]
    pending: true
    select: name type required default options regex description
    params:
      ref: {help: The branch or tag that it would run on.}

  - id: job.unschedule
    summary: Stop a delayed job's timer, so that it runs only if someone plays it.
    aliases: [stop a timed rollout, keep a delayed job from starting]
    mutation: jobUnschedule
    scopes: [project]
    ids: {job_id: job}
    select: job { id name status }
    params: {job_id: {wire: id}}

  - id: runner.clear_cache
    summary: Make a project's next jobs start with an empty cache.
    usage: The old cache is no longer used, but its files stay with the runners.
    aliases: [clear runner caches, reset the ci cache]
    mutation: runnerCacheClear
    ids: {project_id: project}
    params: {project_id: {}}

  - id: ci.inherited_variables
    summary: List the CI/CD variables that a project gets from its groups, without their values.
    usage: It takes the Maintainer role.
    aliases: [which group does this variable come from, variables inherited from parent groups]
    field: project.inheritedCiVariables
    scopes: [project]
    select: key groupName environmentScope variableType protected masked description

  - id: ci.set_token_permissions
    summary: Limit what the job tokens of an allow-listed project or group may do in this project.
    usage: The other project or group must be on the allowlist already. policies replaces what it has.
    example: {project_id: my-group/my-project, target_path: my-group/deployer, policies: [READ_PACKAGES]}
    aliases: [fine-grained job token permissions, job token policies]
    mutation: ciJobTokenScopeUpdatePolicies
    scopes: [project]
    defaults: {default_permissions: false}
    select: ciJobTokenScopeAllowlistEntry { defaultPermissions jobTokenPolicies }
    params:
      target_path: {in_project: true, help: The full path of the project or group whose jobs come in.}
      policies: {wire: jobTokenPolicies, help: Everything that those jobs may do.}
      default_permissions: {help: True ignores policies and allows all that the job's user may do.}

  - id: environment.terraform_states
    summary: List a project's Terraform states, with their locks and latest versions.
    usage: Below the Developer role GitLab answers with an empty list.
    aliases: [which terraform states exist, who holds the terraform lock, opentofu states]
    field: project.terraformStates
    scopes: [project]
    select: "name updatedAt lockedAt locked_by: lockedByUser { username } latestVersion { serial }"
    lift: [latestVersion]

  - id: project.sync_fork
    summary: Bring a fork's branch up to date with the project that it was forked from.
    usage: It finishes in the background; read the branch a little later. A conflict stops it.
    aliases: [update my fork, pull upstream changes into a fork]
    mutation: projectSyncFork
    scopes: [project]
    select: details { ahead behind isSyncing hasConflicts }
    params:
      branch: {wire: targetBranch, help: The fork's branch that gets the changes.}

  - id: package.cleanup_policy
    summary: Show how many duplicates of a package file a project keeps.
    aliases: [retention of duplicate package assets]
    field: project.packagesCleanupPolicy
    scopes: [project]
    select: "keep_duplicates: keepNDuplicatedPackageFiles nextRunAt"

  - id: package.update_cleanup_policy
    summary: Say how many duplicates of a package file a project keeps.
    usage: GitLab deletes the older duplicates at its next cleanup, for good.
    aliases: [clean up duplicate package assets automatically]
    mutation: updatePackagesCleanupPolicy
    scopes: [project]
    select: "packagesCleanupPolicy { keep_duplicates: keepNDuplicatedPackageFiles nextRunAt }"
    params:
      keep_duplicates: {wire: keepNDuplicatedPackageFiles, required: true, help: ALL_PACKAGE_FILES turns the cleanup off.}

annotate:
  - {actions: [project.alerts], related: [project.get_alert, project.set_alert_status, project.create_alert_incident]}
  - {actions: [project.get_alert], related: [project.set_alert_status, project.assign_alert]}
  - actions: [project.set_alert_status, project.assign_alert, project.create_alert_incident]
    related: [project.get_alert, project.alerts]
    read_back: project.get_alert
  - {actions: [project.oncall_schedules], related: [project.alerts]}
  - {actions: [issue.set_escalation_status, issue.timeline_events], related: [issue.create_timeline_event]}
  - {actions: [issue.create_timeline_event], related: [issue.timeline_events], read_back: issue.timeline_events}
  - {actions: [pipeline.analytics, pipeline.percentiles], related: [pipeline.timings, job.analytics]}
  - {actions: [pipeline.timings], related: [pipeline.analytics, pipeline.jobs]}
  - {actions: [job.analytics], related: [job.history, pipeline.timings]}
  - {actions: [pipeline.inputs], related: [pipeline.create]}
  - {actions: [job.unschedule], related: [job.play, job.cancel], read_back: job.get}
  - {actions: [runner.clear_cache], related: [runner.list, job.retry]}
  - {actions: [ci.inherited_variables], related: [ci.variables]}
  - {actions: [ci.set_token_permissions], related: [ci.allowed_projects, ci.allowed_groups]}
  - {actions: [environment.terraform_states], related: [environment.get_terraform_state, environment.unlock_terraform_state]}
  - {actions: [project.sync_fork], related: [project.fork, branch.get], read_back: branch.get}
  - {actions: [package.cleanup_policy], related: [package.update_cleanup_policy]}
  - {actions: [package.update_cleanup_policy], related: [package.cleanup_policy], read_back: package.cleanup_policy}
