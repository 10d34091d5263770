# The vocabulary of the naming rules.
words:
  verbs: [accept, activate, add, apply, approve, archive, assign, cancel, check, cherry, clone, close, confirm, copy, count,
    create, disable, dismiss, download, enable, find, follow, fork, generate, get, hide, keep, lint, list, lock, mark, move,
    pause, play, promote, protect, publish, rebase, refresh, render, reopen, reorder, repair, replay, request, resend, reset,
    resolve, restart, restore, resume, retry, revert, run, scan, send, set, share, star, start, stop, subscribe, sync, take,
    test, trigger, unapprove, unarchive, unban, unblock, unfollow, unstar, unsubscribe, update, upload, verify,
    abort, acknowledge, attach, convert, decline, detach, duplicate, escalate, execute, invite, migrate, recalculate,
    reassign, reindex, rename, rerun, search, snooze, squash, submit, suspend, unassign, unlink, unpin,
    unresolve, unsnooze, validate]
  destructive: [ban, block, clear, deactivate, delete, erase, merge, purge, reject, remove, renew, revoke, rotate, transfer,
    unlock, unprotect, unshare,
    destroy, discard, prune, regenerate, truncate, wipe]
  singletons: [approvals, associations, changes, counts, languages, limits, metrics, pages, preferences, queries, scopes,
    settings, statistics, stats]
  segments:
    add_spent_time: add_time_spent
    reset_spent_time: reset_time_spent
    award_emoji: reactions
    custom_headers: headers
    url_variables: variables
    resource_iteration_events: iteration_events
    resource_label_events: label_events
    resource_milestone_events: milestone_events
    resource_state_events: state_events
    resource_weight_events: weight_events
    personal_access_tokens: tokens
    url_configurations: urls
    user_agent_detail: user_agent
    package_files: files
    renew-secret: renew_secret
    key.asc: key
    google-cloud-platform-artifact-registry: google_artifact_registry
    google-cloud-platform-workload-identity-federation: google_workload_identity
    gitlab-slack-application: slack_app
    mattermost-slash-commands: mattermost_commands
  spellings: {ai: AI, api: API, ci: CI, csv: CSV, debian: Debian, dora: DORA, dsl: DSL, duo: Duo, geo: Geo, github: GitHub,
    gitlab: GitLab, gpg: GPG, hook: webhook, hooks: webhooks, id: ID, jira: Jira, ldap: LDAP, oauth: OAuth, saml: SAML,
    sast: SAST, scim: SCIM, sidekiq: Sidekiq, ssh: SSH, terraform: Terraform, url: URL, urls: URLs, zoekt: Zoekt,
    broadcast: broadcast message, broadcasts: broadcast messages, freeze: deploy freeze, freezes: deploy freezes,
    reaction: emoji reaction, reactions: emoji reactions,
    schedule: pipeline schedule, schedules: pipeline schedules, todo: to-do item,
    asana: Asana, assembla: Assembla, bamboo: Bamboo, bugzilla: Bugzilla, buildkite: Buildkite, campfire: Campfire,
    clickup: ClickUp, confluence: Confluence, datadog: Datadog, discord: Discord, drone: Drone, ewm: EWM, harbor: Harbor,
    irker: Irker, jenkins: Jenkins, linear: Linear, matrix: Matrix, microsoft: Microsoft, packagist: Packagist,
    phorge: Phorge, pin: PIN, pivotaltracker: Pivotal Tracker, pumble: Pumble, pushover: Pushover, redmine: Redmine,
    teamcity: TeamCity, teams: Teams, telegram: Telegram, webex: Webex, youtrack: YouTrack, zentao: ZenTao}
  sentences:
    notes: List the comments (notes) on {}.
    get_note: Get one comment on {}.
    create_note: Comment on {}.
    update_note: Edit a comment on {}.
    delete_note: Delete a comment from {}.
    discussions: List the threads (discussions) on {}.
    get_discussion: Get one thread on {}, with its replies.
    create_discussion: Start a thread on {}.
    resolve_discussion: Resolve or reopen a thread on {}.
    discussion_notes: List the comments in one thread on {}.
    get_discussion_note: Get one comment in a thread on {}.
    create_discussion_note: Reply in a thread on {}.
    update_discussion_note: Edit a comment in a thread on {}.
    delete_discussion_note: Delete a comment from a thread on {}.
    reactions: List the emoji reactions to {}.
    get_reaction: Get one emoji reaction to {}.
    create_reaction: React to {} with an emoji.
    delete_reaction: Remove an emoji reaction from {}.
    note_reactions: List the emoji reactions to a comment on {}.
    get_note_reaction: Get one emoji reaction to a comment on {}.
    create_note_reaction: React with an emoji to a comment on {}.
    delete_note_reaction: Remove an emoji reaction from a comment on {}.
    label_events: List when labels were added to or removed from {}, and by whom.
    milestone_events: List when the milestone of {} changed, and who changed it.
    state_events: List when {} was closed or reopened, and by whom.
    get_label_event: Get one change to the labels of {}.
    get_milestone_event: Get one change to the milestone of {}.
    get_state_event: Get one closing or reopening of {}.
    create_todo: Add {} to your to-do list.
    participants: List the people who take part in {}.
    subscribe: Subscribe to {}'s notifications.
    unsubscribe: Unsubscribe from {}'s notifications.
    add_time_spent: Log time spent on {}.
    reset_time_spent: Clear the time logged on {}.
    set_time_estimate: Estimate how much time {} will take.
    reset_time_estimate: Clear the time estimate of {}.
    time_stats: Get the time estimated for and spent on {}.
    user_agent: Get the IP address and browser that created {}, as an administrator.
  common: [a, all, an, and, any, are, as, at, by, details, for, from, get, given, in, is, it, list, new, of, on, or, retrieve,
    single, specific, specified, that, the, to, with, existing]

# parent segment/placeholder: the parameter's name. A bare id takes its parent's name without an entry.
path_names:
  import_project_members/project_id: source_project_id
  issues/noteable_id: issue_iid
  issues/eventable_id: issue_iid
  issues/subscribable_id: issue_iid
  merge_requests/noteable_id: merge_request_iid
  merge_requests/eventable_id: merge_request_iid
  merge_requests/subscribable_id: merge_request_iid
  epics/noteable_id: epic_id
  epics/eventable_id: epic_id
  commits/noteable_id: sha
  snippets/noteable_id: snippet_id
  vulnerabilities/noteable_id: vulnerability_id
  wiki_pages/noteable_id: wiki_page_meta_id
  labels/subscribable_id: name
  feature_flags_user_lists/iid: user_list_iid
  personal_access_tokens/id: token_id
  repositories/id: repository_id
