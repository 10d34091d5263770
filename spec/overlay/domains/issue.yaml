domains:
  issue:
    summary: >-
      Issues (tickets, incidents): find, create, edit, close, move, assign, label, comment (notes, discussions), react,
      link, track time and see their history. Also issue boards and iterations (sprints).
    mounts:
      PG/issues: ""
      PG/boards: boards
      PG/iterations: iterations
    names:
      GET PG/issues: list
      GET /issues: list
      GET /issues/{}: get_by_id
      GET PG/issues_statistics: statistics
      GET /issues_statistics: statistics
      POST P/issues/{}/time_estimate: set_time_estimate
      PUT P/issues/{}/discussions/{}: resolve_discussion
    nouns:
      board: issue board
      board_list: list of an issue board
    summaries:
      get_by_id: Get an issue by its global id, as an administrator.
      closed_by: List the merge requests that will close an issue.
      move: Move an issue to another project.
      clone: Copy an issue into a project.
      statistics: Count open and closed issues.
      create_link: Link an issue to another.
      links: List the issues linked to an issue.
      board_lists: List the columns (lists) of an issue board.
      list: List or filter the issues of a project, a group or the instance.
      update: Edit an issue's title, description, milestone, due date or other fields.
      delete: Delete an issue for good.
      create_board_list: Add a list (column) to an issue board.
      update_board_list: Move a list to another position on its issue board.
      get_link: Get one link between two issues.
      delete_link: Remove the link between two issues.
      create_metric_image: Upload a metric image to an incident.
      related_merge_requests: List the merge requests that mention an issue.
      reorder: Move an issue in the manual order of lists and boards.
      iterations: List the iterations (sprints) of a project or group.
      iteration_events: List when an issue's iteration changed, and who changed it.
      weight_events: List when an issue's weight changed, and who changed it.
      get: Get an issue's description, state, labels and assignees.
      get_board_list: Get one column (list) of an issue board.
      get_iteration_event: Get one change to the iteration of an issue.
      get_weight_event: Get one change to the weight of an issue.
      update_metric_image: Change the link on an incident's metric image.

actions:
  - {id: issue.close, preset: issue.update, summary: Close an issue that is done or no longer wanted., fixed: {state_event: close}, keep: []}
  - {id: issue.reopen, preset: issue.update, summary: Reopen a closed issue., fixed: {state_event: reopen}, keep: []}
  - id: issue.add_label
    preset: issue.update
    summary: Add labels to an issue, keeping its others.
    usage: A label that does not exist yet is created.
    keep: []
    require: [add_labels]
    rename: {add_labels: labels}
  - id: issue.remove_label
    preset: issue.update
    summary: Remove labels from an issue, keeping its others.
    keep: []
    require: [remove_labels]
    rename: {remove_labels: labels}
  - id: issue.set_assignees
    preset: issue.update
    summary: Replace the assignees of an issue.
    keep: []
    require: [assignee_ids]
  - id: issue.relatives
    summary: Get an issue's parent and tasks, and the address that it was moved to or is a duplicate of.
    aliases: [where a moved issue went]
    graphql: |
      query($project_id: ID!, $issue_iid: String!) {
        project(fullPath: $project_id) {
          workItems(iid: $issue_iid) {
            nodes {
              title moved_to: movedToWorkItemUrl duplicate_of: duplicatedToWorkItemUrl
              widgets(onlyTypes: [HIERARCHY]) {
                ... on WorkItemWidgetHierarchy {
                  parent { ...Brief } children(first: 50) { nodes { ...Brief } } all_children: children { count }
                }
              }
            }
          }
        }
      }
      fragment Brief on WorkItem { reference(full: true) title state }
    result: project.workItems
    lift: [widgets]
    params:
      issue_iid: {type: integer}

  - id: issue.set_iteration
    summary: Put an issue into an iteration (sprint).
    usage: To take it out again, use work_item.update with an empty iteration.
    example: {project_id: my-group/my-project, issue_iid: 12, iteration: current}
    aliases: [set the iteration of an issue, add an issue to the current sprint, move an issue to the next sprint,
      schedule an issue for a sprint]
    tier: premium
    mutation: issueSetIteration
    scopes: [project]
    ids: {iteration: iteration}
    select: issue { iid title iteration { id title startDate dueDate } webUrl }
    params:
      issue_iid: {}
      iteration:
        wire: iterationId
        required: true
        help: Its title, its id from issue.iterations, or current.

  - id: issue.create_iteration
    summary: Add an iteration (sprint) to a group's cadence.
    usage: Only a cadence that is not automatic takes iterations by hand, and their dates may not overlap.
    example: {group_id: my-group, cadence: Sprints, title: Sprint 9, start_date: "2026-03-02", due_date: "2026-03-13"}
    aliases: [new sprint, plan the next iteration]
    tier: premium
    mutation: iterationCreate
    scopes: [group]
    ids: {cadence: cadence}
    select: &iteration iteration { id iid title description state startDate dueDate webUrl }
    params:
      cadence: {wire: iterationsCadenceId, help: "The cadence's title or id, from issue.cadences. Needed if there are several."}
      title: &title {help: What the iteration is called beside its dates.}
      description: &goal {help: "The sprint's goal or notes, in Markdown."}
      start_date: {format: date, required: true, help: "The first day, as YYYY-MM-DD."}
      due_date: {format: date, required: true, help: "The last day, as YYYY-MM-DD."}

  - id: issue.update_iteration
    summary: Change the title, description or dates of an iteration (sprint).
    usage: In an automatic cadence only the description can change.
    aliases: [rename a sprint, extend a sprint, change the sprint goal]
    tier: premium
    mutation: updateIteration
    scopes: [group]
    ids: {iteration: own_iteration}
    select: *iteration
    params:
      iteration: &which_iteration {wire: id, help: "Its title, its id from issue.iterations, or current."}
      title: *title
      description: *goal
      start_date: {format: date, help: "A new first day, as YYYY-MM-DD."}
      due_date: {format: date, help: "A new last day, as YYYY-MM-DD."}

  - id: issue.delete_iteration
    summary: Delete an iteration (sprint) of a group.
    aliases: [cancel a planned sprint]
    tier: premium
    mutation: iterationDelete
    scopes: [group]
    ids: {iteration: own_iteration}
    params: {iteration: *which_iteration}

  - id: issue.cadences
    summary: List the iteration cadences of a project or group, which schedule its sprints.
    usage: Those of the groups above are included; a cadence is changed in its own group.
    aliases: [sprint schedules, how long are our sprints]
    tier: premium
    field: project.iterationCadences|group.iterationCadences
    scopes: [project, group]
    fixed: {includeAncestorGroups: true}
    select: id title active automatic startDate durationInWeeks iterationsInAdvance rollOver description
    params:
      title: {help: Words to find in the cadence's title.}

  - id: issue.create_cadence
    summary: Create an iteration cadence, a series of sprints in a group.
    usage: An automatic one needs start_date, duration_in_weeks and iterations_in_advance.
    example: {group_id: my-group, title: Sprints, automatic: true, start_date: "2026-03-02", duration_in_weeks: 2, iterations_in_advance: 2}
    aliases: [set up two-week sprints, schedule recurring iterations]
    tier: premium
    mutation: iterationCadenceCreate
    scopes: [group]
    defaults: {active: true}
    select: &cadence iterationCadence { id title active automatic startDate durationInWeeks iterationsInAdvance rollOver }
    params:
      title: {required: true, help: What the series of sprints is called.}
      automatic: &automatic {help: True lets GitLab create the iterations; false leaves that to you.}
      start_date: &first_day {format: date, help: "When the first iteration begins, as YYYY-MM-DD."}
      duration_in_weeks: &weeks {help: "The length of each iteration: 1 to 4."}
      iterations_in_advance: &ahead {help: How many upcoming iterations GitLab keeps ready.}
      roll_over: &roll_over {help: Move open issues to the next iteration when one ends.}
      description: &about {help: What the cadence is for.}
      active: &active {help: False stops the scheduling of new iterations.}

  - id: issue.update_cadence
    summary: Change an iteration cadence's title, schedule or roll-over.
    aliases: [change the sprint length, roll open issues over to the next sprint]
    tier: premium
    mutation: iterationCadenceUpdate
    scopes: [group]
    ids: {cadence: cadence}
    select: *cadence
    params:
      cadence: &which_cadence {wire: id, help: "Its title or id, from issue.cadences."}
      title: {help: A new name for the series.}
      automatic: *automatic
      start_date: *first_day
      duration_in_weeks: *weeks
      iterations_in_advance: *ahead
      roll_over: *roll_over
      description: *about
      active: *active

  - id: issue.delete_cadence
    summary: Delete an iteration cadence with all its iterations.
    aliases: [remove a sprint schedule]
    tier: premium
    mutation: iterationCadenceDestroy
    scopes: [group]
    ids: {cadence: cadence}
    params: {cadence: *which_cadence}

  - id: issue.move_on_board
    summary: Move an issue's card to another list of a board, or to another place in its list.
    usage: The issue's labels or state change to fit the new list. issue.board_lists gives the ids.
    example: {project_id: my-group/my-project, issue_iid: 12, board_id: 3, from_list_id: 7, to_list_id: 8}
    aliases: [drag a card to another column, move a card to the next column, move an issue to a board column, put a card on top of its column]
    mutation: issueMoveList
    scopes: [project]
    select: "issue { iid title state labels { label: title } webUrl }"
    lift: [label]
    params:
      issue_iid: {}
      board_id: {gid: Board, in_project: true, help: "The board's id, from issue.boards."}
      from_list_id: {type: integer, in_project: true, required: true, help: The list that the card is in now.}
      to_list_id: {type: integer, in_project: true, required: true, help: "The list that it goes to, which may be the same."}
      position_in_list: {help: "0 is the top, and -1 the bottom."}

  - id: issue.timelogs
    summary: List the time logged on the issues and merge requests of a project or group, by person and date.
    usage: time_spent is in seconds. issue.timelog_total adds it up.
    example: {group_id: my-group, username: me, start_date: "2026-03-01", end_date: "2026-03-31"}
    aliases: [time tracking report, timesheet of a team, who logged time last week, time entries,
      who logged the most hours on issues]
    field: &timelogs project.timelogs|group.timelogs
    scopes: [project, group]
    select: >-
      id spentAt timeSpent user { username } summary
      issue { reference(full: true) } mergeRequest { reference(full: true) }
    params: &report
      username: {role: username, help: "Only this person's time, or me."}
      start_date: {format: date, help: "The first day to include, as YYYY-MM-DD."}
      end_date: {format: date, help: "The last day to include, as YYYY-MM-DD."}

  - id: issue.timelog_total
    summary: Add up the time logged in a project or group, for a person or a period.
    usage: A group counts its subgroups and projects. For one issue, use issue.time_stats.
    aliases: [total hours logged this month, how many hours did the team spend]
    field: *timelogs
    scopes: [project, group]
    select: "total_seconds: totalSpentTime entries: count"
    params: *report

  - id: issue.create_timelog
    summary: Log time on an issue for a given day, with a summary.
    example: {project_id: my-group/my-project, issue_iid: 12, time_spent: 2h, spent_at: "2026-03-02"}
    aliases: [backdate a time entry, log yesterday's hours on an issue]
    mutation: timelogCreate
    scopes: [project]
    ids: {issue_iid: issue}
    defaults: {summary: ""}
    select: &timelog timelog { id spentAt timeSpent user { username } summary }
    params:
      issue_iid: {wire: issuableId}
      time_spent: {help: "How long you worked, such as 1h 30m."}
      spent_at: {help: "When the work was done: now unless given, and never in the future."}
      summary: {help: What the time went into.}

  - id: issue.delete_timelog
    summary: Delete one time entry of an issue or merge request.
    aliases: [remove a wrong time entry]
    mutation: timelogDelete
    select: *timelog
    params:
      timelog_id: {wire: id, gid: Timelog, help: "The entry's id, from issue.timelogs."}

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

workflows:
  issue.overview:
    summary: Read an issue with its whole discussion, linked issues, merge requests and attachments.
    usage: Gives the call that shows each uploaded screenshot.
    example: {project_id: my-group/my-project, issue_iid: 1}
    aliases: [summarize an issue, full context of a ticket before coding, catch up on an issue]
    everyday: true
    related: [issue.get, issue.create_note, project.download_upload]
    uses: [issue.get, issue.discussions, issue.links, issue.related_merge_requests, issue.closed_by, issue.relatives]

annotate:
  - {actions: [issue.relatives], related: [issue.overview, work_item.children]}
  # Without it GitLab lists only what the caller created.
  - {routes: [GET /issues, GET /issues_statistics], defaults: {scope: all}}
  - actions: [issue.list, issue.statistics]
    params:
      confidential: {help: 'true lists only those hidden from guests, false leaves them out.'}
      due_date: {help: 'A period, not a date; 0 means no due date.'}
      milestone_id: {help: 'A class of milestones, not an id; for a single one use milestone.'}
      epic_id: {help: 'Only under the epic with this global id, or None or Any.'}
      weight: {help: 'Only this weight, or None or Any.'}
      issue_type: {help: Only this kind of work item.}
  - actions: [issue.create_note, issue.notes, issue.add_label, issue.remove_label, issue.set_assignees,
      issue.update_note, issue.delete_note, issue.discussions, issue.create_discussion, issue.create_discussion_note,
      issue.create_reaction, issue.add_time_spent, issue.set_time_estimate, issue.time_stats, issue.subscribe,
      issue.unsubscribe]
    everyday: true
  - {actions: [issue.iteration_events, issue.get_iteration_event], view: iteration_event}
  - actions: [issue.add_label]
    aliases: [move an issue to another list of a board, change the priority label of an issue,
      replace a label on an issue with another]
    example: {project_id: my-group/my-project, issue_iid: 12, labels: [bug, "priority::high"]}
    related: [label.list, issue.remove_label]
  - actions: [issue.add_time_spent]
    aliases: [I spent time on an issue, I worked hours on an issue]
    usage: The duration adds to the total; a negative one (-30m) subtracts. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, issue_iid: 12, duration: 1h30m}
    related: [issue.time_stats, issue.reset_time_spent, issue.set_time_estimate]
  - {actions: [issue.board_lists], aliases: [board columns, lanes of a board]}
  - actions: [issue.boards]
    usage: >-
      A board holds no issues of its own: list them with issue.list and a column's label.
    example: {project_id: my-group/my-project}
    aliases: [boards, kanban]
    everyday: true
    related: [issue.board_lists, issue.list]
  - actions: [issue.clone]
    usage: The original stays open. Comments are copied only with with_notes.
    example: {project_id: my-group/my-project, issue_iid: 12, to_project_id: 57, with_notes: true}
    aliases: [make a duplicate of an issue, copy an issue, copy an issue to another project]
    related: [issue.move, project.list]
  - actions: [issue.close]
    local:
      comment: {help: "Markdown to post first, such as the reason."}
    aliases: [mark an issue as done, resolve an issue, mark an issue fixed, close as won't fix, close a bug]
    everyday: true
    related: [issue.reopen, issue.create_note, issue.get]
  - actions: [issue.closed_by]
    aliases: [merge requests that close an issue, what fixes an issue]
    related: [issue.related_merge_requests, merge_request.closes_issues]
  - actions: [issue.create]
    usage: A label that does not exist yet is created, so check its spelling. Search first to avoid a duplicate.
    example: {project_id: my-group/my-project, title: Login fails after a password reset,
      description: Steps to reproduce..., labels: [bug]}
    aliases: [report a bug, file a ticket, open an issue, log a bug, report a problem, request a feature,
      new issue with a title, track a piece of work, tell the maintainers about a problem,
      create an issue with a due date or weight, file a confidential bug report,
      copy tasks from another tracker as issues]
    everyday: true
    related: [search.issues, label.list, repository.templates, issue.update]
    params:
      labels: {help: Label names. An unknown name creates a label.}
      description: {help: Markdown. A line that starts with /command is a quick action.}
      assignee_ids: {help: 'Usernames, IDs or "me". Free keeps only one.'}
      assignee_id: {help: 'One username, ID or "me". Prefer assignee_ids.'}
      milestone: {help: 'The milestone''s exact title, instead of milestone_id.'}
      add_labels: {help: Added to labels. An unknown name creates a label.}
      remove_labels: {help: Names to drop from labels; of little use on creation.}
  - {actions: [issue.create_board], aliases: [create a board, set up a kanban]}
  - actions: [issue.create_board_list]
    usage: >-
      Give exactly one of label_id, milestone_id, iteration_id and assignee_id; only labels work on Free. To move an
      issue between lists, change its labels.
    example: {project_id: my-group/my-project, board_id: 3, label_id: 21}
    aliases: [new board column, add a lane to a board, add a list for a label to a board, add a label list,
      new list on a board]
    related: [issue.boards, label.list, issue.board_lists]
    params:
      assignee_id: {help: 'Makes a column for this user: username, ID or "me".'}
      milestone_id: {help: 'Makes a column for this milestone, by global id.'}
      iteration_id: {help: 'Makes a column for this iteration, by global id.'}
  - actions: [issue.create_discussion_note]
    usage: discussion_id is the thread's 40-character id from issue.discussions, not a comment's number.
    example: {project_id: my-group/my-project, issue_iid: 12, discussion_id: e3a91c5f70b2d846a1f09c37be5d2480f6c1a79d,
      body: Confirmed on staging.}
    related: [issue.discussions, issue.resolve_discussion]
  - actions: [issue.create_link]
    usage: >-
      Give target_project_id even within one project. link_type reads from this issue to the target; blocks and
      is_blocked_by need Premium.
    example: {project_id: my-group/my-project, issue_iid: 12, target_project_id: my-group/my-project,
      target_issue_iid: 15, link_type: relates_to}
    aliases: [link issues, link an issue to another, mark an issue as related, make an issue block another,
      mark an issue as blocked by, add a dependency between issues, make an issue depend on another,
      mark an issue as a duplicate of another]
    everyday: true
    related: [issue.links, issue.delete_link]
  - {actions: [issue.create_metric_image], aliases: [upload a graph to an incident]}
  - actions: [issue.create_note]
    aliases: [post on an issue, reply to an issue]
    usage: >-
      This starts a new comment; to answer one, use issue.create_discussion_note. A line such as /close runs as a
      command and needs allow_quick_actions.
    example: {project_id: my-group/my-project, issue_iid: 12, body: "Fixed in !7."}
    related: [issue.notes, issue.create_discussion_note, issue.update_note]
  - actions: [issue.create_reaction]
    usage: name is the emoji's short name, without colons.
    example: {project_id: my-group/my-project, issue_iid: 12, name: thumbsup}
  - actions: [issue.delete]
    usage: This cannot be undone and takes the comments with it. To finish an issue, close it.
    example: {project_id: my-group/my-project, issue_iid: 12}
    aliases: [permanently delete an issue]
    everyday: true
    related: [issue.close, issue.get]
  - {actions: [issue.delete_board], aliases: [delete a board, remove a kanban]}
  - actions: [issue.delete_board_list]
    aliases: [remove a board column, remove a list from a board, remove a label's list]
  - actions: [issue.delete_link]
    usage: issue_link_id is that column of issue.links, not the other issue's id or iid.
    example: {project_id: my-group/my-project, issue_iid: 12, issue_link_id: 88}
    aliases: [unlink issues, remove the relation between issues, unblock an issue, break a link between issues]
  - {actions: [issue.delete_metric_image], aliases: [remove a graph from an incident]}
  - actions: [issue.get]
    usage: >-
      issue_iid is the number after # in the project, not the id field. Comments are not included.
    example: {project_id: my-group/my-project, issue_iid: 12}
    aliases: [labels of an issue, milestone of an issue, due date of an issue, who opened an issue, issue details,
      read an issue, issue description, status of an issue, who is assigned to an issue, look up an issue by number,
      weight of an issue, check the status of an issue]
    everyday: true
    related: [issue.overview, issue.notes, issue.update, issue.related_merge_requests]
  - {actions: [issue.get_board], aliases: [scope of a kanban]}
  - {actions: [issue.get_board_list], aliases: [one lane of a kanban]}
  - {actions: [issue.get_by_id], aliases: [ticket by database id]}
  - {actions: [issue.get_iteration_event], aliases: [a single entry of the sprint history]}
  - {actions: [issue.get_link], aliases: [relation type of one link by its id]}
  - {actions: [issue.get_weight_event], aliases: [a single entry of the story points history]}
  - {actions: [issue.iteration_events], aliases: [sprint history of an issue]}
  - actions: [issue.iterations]
    usage: To list an iteration's issues, give its id (not its iid) to issue.list as iteration_id.
    example: {group_id: my-group, state: current}
    aliases: [sprints, current iteration]
    everyday: true
    related: [issue.list, milestone.list]
    params:
      search: {help: Text to find in the title.}
      in: {help: 'Where search looks: the iteration''s title, its cadence''s, or both.'}
      state: {help: current is running now; opened is current and upcoming.}
  - actions: [issue.links]
    aliases: [linked issues, related issues, what blocks an issue, blockers of an issue, issue dependencies,
      issues blocked by an issue]
    everyday: true
  - actions: [issue.list]
    usage: >-
      Give state opened, or closed issues are listed too. labels must all match; None and Any work for labels, milestone
      and assignee_id. project_id "*" looks everywhere.
    example: {project_id: my-group/my-project, state: opened, labels: [bug], not: {labels: [wontfix]}}
    aliases: [issues, open issues, closed issues, my issues, issues assigned to me, issues created by a user,
      issues with a label, unassigned issues, issues that are due, filter issues, recently updated issues,
      what am I working on, issues in a group, backlog, what is still open, triage queue, old issues,
      issues closed this week, confidential issues, issue with the most comments or votes, latest issue,
      issues with the highest or lowest weight, check a project for open issues, sum the weights of issues,
      issues of an iteration]
    everyday: true
    related: [issue.overview, search.issues, issue.statistics, issue.create]
  - {actions: [issue.metric_images], aliases: [incident screenshots]}
  - actions: [issue.move]
    usage: >-
      The original is closed, and the issue gets a new iid in the target project: use the one in the reply.
    example: {project_id: my-group/my-project, issue_iid: 12, to_project_id: 57}
    aliases: [move an issue to another project, issue is in the wrong project]
    everyday: true
    related: [issue.clone, project.list]
  - actions: [issue.notes]
    usage: The newest come first, mixed with GitLab's own system notes. activity_filter only_comments leaves those out.
    example: {project_id: my-group/my-project, issue_iid: 12, activity_filter: only_comments, sort: asc}
    aliases: [comments, read the comments, what people said, who commented, latest comment]
    related: [issue.overview, issue.discussions, issue.create_note]
  - {actions: [issue.participants], aliases: [who is following or watching an issue]}
  - actions: [issue.related_merge_requests]
    aliases: [merge requests linked to an issue, merge requests referencing an issue, merge requests for an issue]
    related: [issue.closed_by, merge_request.overview]
  - actions: [issue.reopen]
    aliases: [reopen an issue, revive a closed ticket]
    everyday: true
  - actions: [issue.reorder]
    usage: move_after_id and move_before_id take another issue's global id, not its iid.
    example: {project_id: my-group/my-project, issue_iid: 12, move_after_id: 1042}
    aliases: [change the position of an issue, move an issue up or down the list, move an issue to the top or bottom,
      rank an issue above another]
    related: [issue.list]
  - actions: [issue.set_assignees]
    aliases: [remove a user from an issue, add a user to an issue, take a user off an issue, unassign an issue]
    usage: >-
      The list replaces the current assignees, so include those who stay; an empty one unassigns everyone. Free keeps
      only one.
    example: {project_id: my-group/my-project, issue_iid: 12, assignee_ids: [developer]}
    related: [project.users, issue.get]
  - actions: [issue.set_time_estimate]
    usage: This replaces the estimate. A day is 8 hours and a week 5 days.
    example: {project_id: my-group/my-project, issue_iid: 12, duration: 2d4h}
    related: [issue.time_stats, issue.reset_time_estimate, issue.add_time_spent]
  - actions: [issue.statistics]
    usage: It is the cheap way to answer "how many". It takes most filters of issue.list, but not state, issue_type or due_date.
    example: {project_id: my-group/my-project, labels: [bug]}
    aliases: [count issues, how many issues are open or closed]
    related: [issue.list]
  - actions: [issue.update]
    usage: >-
      labels, assignee_ids and description replace what is there; add_labels and remove_labels keep the rest. An empty
      value clears a field.
    example: {project_id: my-group/my-project, issue_iid: 12, add_labels: [bug], due_date: "2030-01-31"}
    aliases: [edit an issue, change the issue title, update the issue description, set the milestone of an issue,
      move an issue to a milestone or sprint, add an issue to a milestone, set the issue due date,
      mark an issue confidential, lock an issue, lock comments on an issue, set the issue weight, change issue labels,
      change the priority or severity of an issue, change who can see an issue, add a deadline to an issue,
      change the issue type, set story points, set the iteration of an issue, set the epic of an issue,
      remove the milestone from an issue, clear the due date or weight of an issue,
      turn off confidentiality of an issue, change the status of an issue, set the start date of an issue,
      make an issue public or visible]
    everyday: true
    related: [issue.get, issue.add_label, issue.set_assignees, issue.close]
    params:
      labels: {help: 'Replaces all labels and creates unknown ones; [] clears. To keep the others use add_labels.'}
      assignee_id: {help: 'One username, ID or "me", replacing all assignees. Prefer assignee_ids.'}
      milestone: {help: 'The milestone''s exact title, instead of milestone_id.'}
      milestone_id: {help: 'Global id from milestone.list, not the iid; 0 clears.'}
  - actions: [issue.update_board]
    aliases: [rename a board]
    params:
      assignee_id: {help: 'Limits the board to this user''s issues: username, ID or "me".'}
      milestone_id: {help: 'Limits the board to this milestone, by global id.'}
      labels: {help: 'Limits the board to issues with these labels, comma-separated.'}
      weight: {help: Limits the board to issues of this weight.}
  - actions: [issue.update_board_list]
    aliases: [reorder board columns, move a column, limit the work in progress of a board list]
  - {actions: [issue.update_metric_image], aliases: [edit the caption of an incident's graph]}
  - actions: [issue.update_note]
    usage: body replaces the whole comment.
    example: {project_id: my-group/my-project, issue_iid: 12, note_id: 301, body: "Fixed in !8."}
  - {actions: [issue.weight_events], aliases: [story points history]}
  - actions: [issue.add_time_spent]
    params:
      summary: {help: "What the time was spent on."}
  - actions: [issue.reorder]
    params:
      move_after_id: {help: "Global id, not #number, of the issue that will come after this one."}
      move_before_id: {help: "Global id, not #number, of the issue that will come before this one."}
  - actions: [issue.statistics]
    params:
      scope: {help: "Whose issues: all, created_by_me or assigned_to_me. The forms with hyphens need a project or group."}
  - {actions: [issue.set_iteration], related: [issue.iterations, work_item.bulk_update], read_back: issue.get}
  - {actions: [issue.create_iteration, issue.update_iteration, issue.delete_iteration], related: [issue.iterations, issue.cadences], read_back: issue.iterations}
  - {actions: [issue.cadences], related: [issue.iterations, issue.create_cadence]}
  - {actions: ["issue.*_cadence"], related: [issue.cadences, issue.create_iteration], read_back: issue.cadences}
  - {actions: [issue.move_on_board], related: [issue.board_lists, issue.boards], read_back: issue.get}
  - {actions: [issue.timelogs], related: [issue.timelog_total, issue.create_timelog, issue.delete_timelog]}
  - {actions: [issue.timelogs], view: timelog}
  - {actions: [issue.timelog_total, issue.delete_timelog], related: [issue.timelogs]}
  - {actions: [issue.create_timelog], related: [issue.timelogs, issue.delete_timelog], read_back: issue.timelogs}
  - {actions: [issue.set_escalation_status, issue.timeline_events], related: [issue.create_timeline_event]}
  - {actions: [issue.create_timeline_event], related: [issue.timeline_events], read_back: issue.timeline_events}

domain_glossary:
  issue:
    title: One line, up to 255 characters.
    description: Markdown; replaces the whole text. A /command line is a quick action.
    search: Words to find in the title or description.
    state: Open ones are "opened". Omit for every state.
    scope: 'Whose issues: all, or only those you opened or are assigned.'
    confidential: true hides it from guests and non-members, its author and assignees aside.
    issue_type: Kind of work item; a plain one is issue.
    severity: Ignored unless the issue is an incident.
    weight: Effort as a whole number, 0 or more.
    epic_id: Parent epic's global id, not its &number.
    epic_iid: 'Deprecated: use epic_id.'
    iid: 'Forces the issue''s #number. Owners and administrators only.'
    issue_id: 'The global id, not the #number. Administrators only; others use issue.get.'
    closed_by_id: Only those closed by the user with this numeric ID.
    health_status: Only those with this status; none and any test for having one.
    iteration_id: Global id from issue.iterations, or None, Any or Current.
    iteration_title: Only in the iteration with this title.
    merge_request_to_resolve_discussions_of: The !number of a merge request whose open threads this issue takes over and resolves.
    discussion_to_resolve: Narrows merge_request_to_resolve_discussions_of to this one thread.
    to_project_id: Path or ID of the project that receives the issue.
    with_notes: Copies the comments too.
    issue_link_id: The issue_link_id in issue.links, not the other issue's id.
    target_project_id: Path or ID of the other issue's project, even if it is the same.
    target_issue_iid: 'The other issue''s #number.'
    link_type: Read as "this issue blocks the target". Blocking needs Premium.
    move_after_id: 'Global id, not #number, of the issue that will be its neighbor.'
    move_before_id: 'Global id, not #number, of the issue that will be its neighbor.'
    name: Shown in the board switcher.
    label_id: Makes a column for this label; numeric id from label.list.
    position: The column's new place, from 0.
    hide_backlog_list: true removes the Open column from view.
    hide_closed_list: true removes the Closed column from view.
    file: Picture of a chart, for an incident's Metrics tab.
    url: Link shown with the image, such as its dashboard.
