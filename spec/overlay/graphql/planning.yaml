# Iterations, statuses, custom fields, boards and time logs.
actions:
  - id: issue.set_iteration
    summary: Put an issue into an iteration (sprint).
    usage: To take it out again, use work_item.update with an empty iteration.
    example: {project_id: my-group/my-project, issue_iid: 12, iteration: current}
    aliases: [set the iteration of an issue, add an issue to the current sprint, move an issue to the next sprint]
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

  - id: work_item.bulk_update
    summary: Change the labels, assignees, milestone, state, iteration or status of many items of a project at once.
    usage: GitLab skips items that you may not change, so compare updated_work_item_count with how many you named.
    example: {project_id: my-group/my-project, work_item_iids: [4, 5, 9], add_labels: [triaged]}
    aliases: [bulk edit issues, mass update tasks, move many issues to a sprint]
    mutation: workItemBulkUpdate
    scopes: [project]
    ids: {work_item_iids: work_item, add_labels: label, remove_labels: label, milestone: milestone, iteration: iteration,
      status: status}
    select: updatedWorkItemCount
    params:
      work_item_iids: {wire: ids, help: "The numbers of the issues or tasks, at most 100."}
      add_labels: {wire: labelsWidget.addLabelIds, help: Names of existing labels to put on each.}
      remove_labels: {wire: labelsWidget.removeLabelIds, help: Names of labels to take off each.}
      assignee_ids: {wire: assigneesWidget.assigneeIds, role: user, gid: User, help: "Everyone who is to be assigned: usernames, ids or me."}
      milestone: {wire: milestoneWidget.milestoneId, help: The milestone's title.}
      state_event: {help: "Close the items, or open them again."}
      confidential: {help: Hide them from guests and the public.}
      iteration: {wire: iterationWidget.iterationId, tier: premium, help: "The iteration's title or id, or current."}
      health_status: {wire: healthStatusWidget.healthStatus, tier: ultimate, help: How likely they are to be done on time.}
      status: {wire: statusWidget.status, tier: premium, help: "A status's name, such as In progress."}

  - id: work_item.lifecycles
    summary: List the statuses that a top-level group's issues and tasks can have, by lifecycle.
    aliases: [which statuses exist, workflow states of issues]
    tier: premium
    field: namespace.lifecycles
    scopes: [group]
    select: >-
      name statuses { name category color } workItemTypes { name }
      defaultOpenStatus { name } defaultClosedStatus { name } defaultDuplicateStatus { name }

  - id: work_item.update_lifecycle
    summary: Rename a lifecycle, or set its statuses and their defaults.
    usage: statuses replaces the whole list, in order. GitLab refuses to drop a status that is in use.
    example:
      group_id: my-group
      lifecycle: Default
      statuses: [{name: To do, category: TO_DO}, {name: In review, category: IN_PROGRESS, color: "#1f75cb"}, {name: Done, category: DONE},
        {name: Duplicate, category: CANCELED}]
    aliases: [add a custom status, configure the statuses of a group]
    tier: premium
    mutation: lifecycleUpdate
    scopes: [group]
    ids: {lifecycle: lifecycle}
    select: lifecycle { name statuses { name category color } }
    params:
      lifecycle: {wire: id, help: "Its name, from work_item.lifecycles."}
      name: {help: What to call the lifecycle from now on.}
      statuses:
        help: Every status that it is to have.
        properties:
          name: {required: true, help: What people see on the item.}
          category: {help: DONE and CANCELED close the item.}
          color: {help: "A hex code, such as #1f75cb."}
          description: {help: When the status applies.}
      default_open_status_index: {help: "Which of statuses a new item gets, counted from 0."}
      default_closed_status_index: {help: "Which of statuses a closed item gets, counted from 0."}
      default_duplicate_status_index: {help: "Which of statuses a duplicate gets, counted from 0."}

  - id: work_item.custom_fields
    summary: List the custom fields that a project's or group's issues and epics have, with their options.
    usage: They are defined by the top-level group. work_item.get shows the values of one item.
    aliases: [which custom fields exist, options of a select field]
    tier: premium
    field: namespace.customFields
    scopes: [project, group]
    select: name fieldType active selectOptions { id value } workItemTypes { name }
    params:
      search: {help: Words to find in the field's name.}
      active: {help: False lists the archived ones.}

  - id: work_item.set_custom_field
    summary: Set or clear the value of a custom field on an issue, task or epic.
    usage: Give the one of text, number, date and options that fits the field's type. With none, the field is cleared.
    example: {project_id: my-group/my-project, work_item_iid: 12, field: Priority, options: [High]}
    aliases: [fill in a custom field of an issue, choose an option of a select field]
    tier: premium
    mutation: workItemUpdate
    scopes: [project, group]
    ids: {work_item_iid: work_item, field: custom_field, options: custom_field_option}
    select: >-
      workItem { iid title webUrl widgets { custom_fields: customFieldValues {
        customField { name }
        ... on WorkItemTextFieldValue { text: value }
        ... on WorkItemNumberFieldValue { number: value }
        ... on WorkItemDateFieldValue { date: value }
        options: selectedOptions { value } } } }
    lift: [widgets, customField, value]
    params:
      work_item_iid: {wire: id}
      field: {wire: customFieldsWidget.customFieldId, required: true, help: "Its name, from work_item.custom_fields."}
      text: {wire: customFieldsWidget.textValue, help: "What to write into a field of free text, at most 1,024 characters."}
      number: {wire: customFieldsWidget.numberValue, help: The value of a numeric field.}
      date: {wire: customFieldsWidget.dateValue, help: "The value of a calendar field, as YYYY-MM-DD."}
      options: {wire: customFieldsWidget.selectedOptionIds, help: The names of what to choose in a select field.}

  - id: work_item.create_custom_field
    summary: Define a custom field in a top-level group.
    usage: It shows only on the types that you name. A select field needs select_options.
    example: {group_id: my-group, name: Priority, field_type: SINGLE_SELECT, select_options: [{value: High}, {value: Low}], types: [Issue]}
    aliases: [add a new custom field to issues]
    tier: premium
    mutation: customFieldCreate
    scopes: [group]
    ids: {types: work_item_type}
    select: &custom_field customField { name fieldType active selectOptions { id value } workItemTypes { name } }
    params:
      name: {help: What people see beside the value.}
      field_type: {help: What it holds. This cannot be changed later.}
      select_options:
        help: The choices, in order.
        properties: {value: &option {help: The choice's text.}}
      types: &types {wire: workItemTypeIds, help: "The work item types that get it, such as Issue or Epic."}

  - id: work_item.update_custom_field
    summary: Rename a custom field, or change its options or types.
    usage: select_options replaces all options. Give each that stays its id, or the items that chose it lose it.
    aliases: [add an option to a select field, edit a custom field's definition]
    tier: premium
    mutation: customFieldUpdate
    scopes: [group]
    ids: {field: custom_field, types: work_item_type}
    select: *custom_field
    params:
      field: {wire: id, help: "Its present name, from work_item.custom_fields."}
      name: {help: What to call the field from now on.}
      select_options:
        help: Every choice that it is to have, in order.
        properties:
          value: *option
          id: {gid: "Issuables::CustomFieldSelectOption", in_project: true, help: "An existing choice, from work_item.custom_fields."}
      types: *types

  - id: work_item.track_time
    summary: Set the time estimate of a task or other work item, or log time on it.
    usage: The reply is in seconds. summary and spent_at go with time_spent.
    example: {project_id: my-group/my-project, work_item_iid: 14, time_estimate: 3h}
    aliases: [estimate a task, log time on a task or epic]
    mutation: workItemUpdate
    scopes: [project, group]
    ids: {work_item_iid: work_item}
    select: >-
      workItem { iid title webUrl widgets { ... on WorkItemWidgetTimeTracking { timeEstimate totalTimeSpent } } }
    lift: [widgets]
    params:
      work_item_iid: {wire: id}
      time_estimate: {wire: timeTrackingWidget.timeEstimate, help: "How long it should take, such as 1d 4h. 0h removes the estimate."}
      time_spent: {wire: timeTrackingWidget.timelog.timeSpent, help: &duration "How long you worked, such as 1h 30m."}
      spent_at: {wire: timeTrackingWidget.timelog.spentAt, help: &spent_at "When the work was done: now unless given, and never in the future."}
      summary: {wire: timeTrackingWidget.timelog.summary, help: &summary What the time went into.}

  - id: issue.timelogs
    summary: List the time logged on the issues and merge requests of a project or group, by person and date.
    usage: time_spent is in seconds. issue.timelog_total adds it up.
    example: {group_id: my-group, username: me, start_date: "2026-03-01", end_date: "2026-03-31"}
    aliases: [time tracking report, timesheet of a team, who logged time last week, time entries]
    field: &timelogs project.timelogs|group.timelogs
    scopes: [project, group]
    select: &entry >-
      id spentAt timeSpent user { username } summary
      issue { reference(full: true) } mergeRequest { reference(full: true) }
    params: &report
      username: {role: username, help: "Only this person's time, or me."}
      start_date: &since {format: date, help: "The first day to include, as YYYY-MM-DD."}
      end_date: &until {format: date, help: "The last day to include, as YYYY-MM-DD."}

  - id: issue.timelog_total
    summary: Add up the time logged in a project or group, for a person or a period.
    usage: A group counts its subgroups and projects. For one issue, use issue.time_stats.
    aliases: [total hours logged this month, how many hours did the team spend]
    field: *timelogs
    scopes: [project, group]
    select: "total_seconds: totalSpentTime entries: count"
    params: *report

  - id: user.timelogs
    summary: List the time that you logged, across all projects.
    usage: time_spent is in seconds. Only an administrator can ask for someone else; others use issue.timelogs.
    aliases: [my timesheet, hours I logged this week]
    field: timelogs
    select: *entry
    params:
      username: {role: username, required: true, help: "Whose time: me, or for an administrator anyone."}
      start_date: *since
      end_date: *until

  - id: issue.create_timelog
    summary: Log time on an issue for a given day, with a summary.
    example: {project_id: my-group/my-project, issue_iid: 12, time_spent: 2h, spent_at: "2026-03-02"}
    aliases: [backdate a time entry, log yesterday's hours on an issue]
    mutation: timelogCreate
    scopes: [project]
    ids: {issue_iid: issue}
    defaults: &no_summary {summary: ""}
    select: &timelog timelog { id spentAt timeSpent user { username } summary }
    params:
      issue_iid: {wire: issuableId}
      time_spent: {help: *duration}
      spent_at: {help: *spent_at}
      summary: {help: *summary}

  - id: merge_request.create_timelog
    summary: Log time on a merge request for a given day, with a summary.
    aliases: [backdate time spent on a review]
    mutation: timelogCreate
    scopes: [project]
    ids: {merge_request_iid: merge_request}
    defaults: *no_summary
    select: *timelog
    params:
      merge_request_iid: {wire: issuableId}
      time_spent: {help: *duration}
      spent_at: {help: *spent_at}
      summary: {help: *summary}

  - id: issue.delete_timelog
    summary: Delete one time entry of an issue or merge request.
    aliases: [remove a wrong time entry]
    mutation: timelogDelete
    select: *timelog
    params:
      timelog_id: {wire: id, gid: Timelog, help: "The entry's id, from issue.timelogs."}

annotate:
  - {actions: [issue.set_iteration], related: [issue.iterations, work_item.bulk_update], read_back: issue.get}
  - {actions: [issue.create_iteration, issue.update_iteration, issue.delete_iteration], related: [issue.iterations, issue.cadences], read_back: issue.iterations}
  - {actions: [issue.cadences], related: [issue.iterations, issue.create_cadence]}
  - {actions: ["issue.*_cadence"], related: [issue.cadences, issue.create_iteration], read_back: issue.cadences}
  - {actions: [issue.move_on_board], related: [issue.board_lists, issue.boards], read_back: issue.get}
  - actions: [work_item.bulk_update]
    related: [work_item.list, work_item.update]
    read_back: work_item.list
    params: {"*_labels|status": {never_empty: true}}
  - {actions: [work_item.lifecycles], related: [work_item.update, work_item.update_lifecycle]}
  - {actions: [work_item.update_lifecycle], related: [work_item.lifecycles], read_back: work_item.lifecycles}
  - {actions: [work_item.custom_fields], related: [work_item.set_custom_field, work_item.create_custom_field]}
  - {actions: ["work_item.*_custom_field"], related: [work_item.custom_fields], read_back: work_item.custom_fields}
  - {actions: [work_item.set_custom_field], related: [work_item.get], read_back: work_item.get}
  - actions: [work_item.track_time]
    related: [issue.timelogs, work_item.get]
    read_back: issue.timelogs
    params: {"time_*|spent_at": {never_empty: true}}
  - {actions: [issue.timelogs], related: [issue.timelog_total, issue.create_timelog, issue.delete_timelog]}
  - {actions: [issue.timelogs, user.timelogs], view: timelog}
  - {actions: [issue.timelog_total, issue.delete_timelog], related: [issue.timelogs]}
  - {actions: [user.timelogs], related: [issue.timelog_total]}
  - {actions: ["*.create_timelog"], related: [issue.timelogs, issue.delete_timelog], read_back: issue.timelogs}

views:
  timelog:
    columns: [id, spent_at, time_spent, user, issue.reference, merge_request.reference, summary]
