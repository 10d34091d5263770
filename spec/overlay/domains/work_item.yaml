domains:
  work_item:
    summary: >-
      Work items (tasks, epics, objectives and issues as one type): hierarchy, links, comments, statuses and custom fields.

actions:
  # Reading work items.
  - id: work_item.list
    summary: List the work items of a project or group, by type, state, label or assignee.
    usage: A group lists only its own items, such as epics, unless include_descendants is true.
    example: {project_id: my-group/my-project, types: [TASK], state: opened}
    aliases: [list tasks, find work items, list objectives and key results, okrs]
    field: namespace.workItems
    scopes: &either [project, group]
    select: >-
      iid title state confidential reference(full: true) workItemType { type: name } author { username } createdAt updatedAt webUrl
      widgets { assignees { username } labels { label: title } }
    lift: &lift [widgets, workItemType, label]
    params:
      search: {help: Words to find in the title or description.}
      state: {enum: [opened, closed, all], help: Open and closed items are both listed unless this is given.}
      types: {help: Only items of any of these types.}
      labels: {wire: labelName, help: Only items that have all of these labels.}
      milestone: {wire: milestoneTitle, help: Only items in a milestone with one of these titles.}
      author_username: {role: username, help: "Only items opened by this user, or me."}
      assignee_usernames: {role: username, help: "Only items assigned to all of these users; me is you."}
      confidential: {help: "True for confidential items only, false for the others."}
      iids: {help: Only the items with these numbers.}
      due_before: {help: Only items due before this time.}
      include_descendants: {help: "With group_id, add the items of its subgroups and projects."}
      sort:
        enum: [CREATED_DESC, CREATED_ASC, UPDATED_DESC, UPDATED_ASC, TITLE_ASC, TITLE_DESC, DUE_DATE_ASC, DUE_DATE_DESC]
        help: Newest first unless given.
      created_after: {}
      created_before: {}
      updated_after: {}
      updated_before: {}

  - id: work_item.get
    summary: Get one work item with its description, assignees, labels, dates, status and parent.
    usage: "Give group_id for an epic and project_id for any other item."
    aliases: [show a task, read a work item, status of a work item, view an objective]
    field: namespace.workItem
    scopes: *either
    select: >-
      id iid title state confidential reference(full: true) workItemType { type: name } author { username }
      createdAt updatedAt closedAt webUrl description
      widgets {
        assignees { username } labels { label: title } milestone { title }
        ... on WorkItemWidgetStartAndDueDate { startDate dueDate }
        ... on WorkItemWidgetHierarchy { hasChildren parent { iid title reference(full: true) } }
        ... on WorkItemWidgetStatus { status { name } }
        weight healthStatus iteration { title startDate dueDate } progress
        custom_fields: customFieldValues {
          customField { name }
          ... on WorkItemTextFieldValue { text: value }
          ... on WorkItemNumberFieldValue { number: value }
          ... on WorkItemDateFieldValue { date: value }
          options: selectedOptions { value } } }
    show_gids: true
    lift: [widgets, workItemType, label, customField, value]
    params: &item {work_item_iid: {}}

  - id: work_item.hierarchy
    summary: Show a work item's parent, ancestors and children.
    usage: It shows the first 100 children; work_item.children pages through all.
    aliases: [parent of a task, work item tree, which epic is this issue in, breakdown of an epic]
    field: namespace.workItem
    scopes: *either
    select: >-
      iid title state reference(full: true) workItemType { type: name }
      widgets { ... on WorkItemWidgetHierarchy {
        parent { iid title state reference(full: true) workItemType { type: name } }
        ancestors { iid title state reference(full: true) workItemType { type: name } }
        children(first: 100) { iid title state reference(full: true) workItemType { type: name } } } }
    lift: *lift
    params: *item

  - id: work_item.children
    summary: List the child items of a work item, such as an issue's tasks.
    usage: "Only direct children are listed. One in another project shows its path in reference."
    aliases: [subtasks of an issue, child tasks, key results of an objective]
    field: namespace.workItem.widgets.children
    scopes: *either
    select: >-
      iid title state reference(full: true) workItemType { type: name } author { username } updatedAt webUrl
      widgets { assignees { username } labels { label: title } }
    lift: *lift
    params: *item

  - id: work_item.links
    summary: List the items that a work item relates to, blocks or is blocked by.
    usage: "Parents and children are not links; work_item.hierarchy shows those."
    aliases: [linked work items, what blocks this task]
    field: namespace.workItem.widgets.linkedItems
    scopes: *either
    select: "linkType workItem { iid title state reference(full: true) workItemType { type: name } webUrl }"
    lift: [workItem, workItemType]
    params: *item

  - id: work_item.notes
    summary: List the comments and activity on a work item.
    usage: "Give filter ONLY_COMMENTS to leave out GitLab's own record of changes."
    aliases: [comments on a task, work item discussion, history of a work item]
    field: namespace.workItem.widgets.notes
    scopes: *either
    select: "id author { username } createdAt system internal body web_url: url"
    show_gids: true
    params:
      work_item_iid: {}
      filter: {help: "People's comments, GitLab's record of changes, or both."}

  - id: work_item.types
    summary: List the work item types that a project or group has.
    usage: "Ask the project or the group where the item will live: their types differ."
    aliases: [kinds of work item, is the task type available]
    field: namespace.workItemTypes
    scopes: *either
    select: name id
    show_gids: true

  # Changing work items. Every global id is looked up inside a project or group that a parameter names, so an allow-list
  # can judge each call.
  - id: work_item.create
    summary: Create a task, epic, objective or other work item, optionally under a parent.
    usage: Epics belong to a group, most other types to a project. Labels must exist already.
    example: {project_id: my-group/my-project, type: Task, title: Write the migration, parent_iid: 12}
    aliases: [add a task to an issue, create a subtask, new objective, add a key result]
    mutation: workItemCreate
    scopes: *either
    ids: {type: work_item_type, labels: label, milestone: milestone, parent_iid: parent, iteration: iteration}
    select: &written >-
      workItem {
        id iid title state confidential reference(full: true) workItemType { type: name } webUrl
        widgets {
          assignees { id username } labels { label: title } milestone { title }
          ... on WorkItemWidgetStartAndDueDate { startDate dueDate }
          parent { iid title reference(full: true) }
          ... on WorkItemWidgetStatus { status { name } }
          weight healthStatus iteration { title startDate dueDate } progress } }
    show_gids: true
    lift: *lift
    params:
      type: &type {wire: workItemTypeId, help: "The type's name, such as Task, Issue, Epic or Key Result; work_item.types lists them."}
      title: {help: One line that names the item.}
      description: &description {wire: descriptionWidget.description, help: "The item's whole text, in Markdown."}
      confidential: &confidential {help: Hide it from guests and the public.}
      assignee_ids: &assignees
        {wire: assigneesWidget.assigneeIds, role: user, gid: User, help: "Everyone who is to be assigned: usernames, ids or me."}
      labels: {wire: labelsWidget.labelIds, help: Names of existing labels to put on it.}
      milestone: &milestone {wire: milestoneWidget.milestoneId, help: The milestone's title.}
      parent_iid: &parent
        wire: hierarchyWidget.parentId
        help: The parent's number, in the same project or group unless parent_group_id or parent_project_id is given.
      parent_group_id: &parent_group {help: "Path or id of the parent's group, as for an issue's epic."}
      parent_project_id: &parent_project {help: "Path or id of the parent's project, if it is another."}
      start_date: &start {wire: startAndDueDateWidget.startDate, help: "When work begins, as YYYY-MM-DD."}
      due_date: &due {wire: startAndDueDateWidget.dueDate, help: "When it should be done, as YYYY-MM-DD."}
      weight: &weight {wire: weightWidget.weight, tier: premium, help: Its size in your team's points.}
      health_status: &health {wire: healthStatusWidget.healthStatus, tier: ultimate, help: How likely it is to be done on time.}
      iteration: &iteration {wire: iterationWidget.iterationId, tier: premium, help: "The sprint's title or id, or current."}
      status: &status {wire: statusWidget.name, tier: premium, help: "A name from work_item.lifecycles, such as In progress."}

  - id: work_item.update
    summary: Change a work item's fields, close or reopen it, or set its parent.
    usage: Only what you give changes. An empty milestone, iteration, date, parent_iid or assignee_ids clears it.
    example: {project_id: my-group/my-project, work_item_iid: 14, state_event: CLOSE}
    aliases: [close a task, edit a work item, move a task to another parent, set the parent of an issue,
      assign a user to an epic or task]
    mutation: workItemUpdate
    scopes: *either
    ids: {work_item_iid: work_item, add_labels: label, remove_labels: label, milestone: milestone, parent_iid: parent,
      iteration: iteration}
    select: *written
    show_gids: true
    lift: *lift
    params:
      work_item_iid: &id {wire: id}
      title: {help: A new line to name the item.}
      description: *description
      state_event: {help: "Close the item, or open it again."}
      confidential: *confidential
      assignee_ids: *assignees
      add_labels: {wire: labelsWidget.addLabelIds, help: Names of existing labels to add.}
      remove_labels: {wire: labelsWidget.removeLabelIds, help: Names of labels to take off.}
      milestone: *milestone
      parent_iid: *parent
      parent_group_id: *parent_group
      parent_project_id: *parent_project
      start_date: *start
      due_date: *due
      weight: *weight
      health_status: *health
      iteration: *iteration
      status: *status
      progress: {wire: progressWidget.currentValue, tier: ultimate, help: "How far an objective or key result has come, from 0 to 100."}

  - id: work_item.convert
    summary: Change a work item's type, such as a task into an issue.
    usage: Whatever the new type has no field for is lost.
    aliases: [promote a task to an issue, turn an issue into a task]
    mutation: workItemConvert
    scopes: *either
    ids: {work_item_iid: work_item, type: work_item_type}
    select: "workItem { id iid title state reference(full: true) workItemType { type: name } webUrl }"
    show_gids: true
    lift: *lift
    params: {work_item_iid: *id, type: *type}

  - id: work_item.delete
    summary: Delete a work item for good.
    usage: "This cannot be undone. To close the item instead, use work_item.update with state_event."
    aliases: [remove a task, destroy a work item]
    mutation: workItemDelete
    scopes: *either
    ids: {work_item_iid: work_item}
    params: {work_item_iid: *id}

  - id: work_item.create_note
    summary: Comment on a work item.
    usage: "It starts a new comment. To reply in an issue's thread, use issue.create_discussion_note."
    aliases: [comment on a task, add a note to an objective]
    mutation: createNote
    scopes: *either
    ids: {work_item_iid: work_item}
    select: >-
      note { id author { username } createdAt internal body web_url: url }
      command_status: quickActionsStatus { messages failures: errorMessages }
    show_gids: true
    lift: [note]
    params:
      work_item_iid: {wire: noteableId}
      body: {help: "The comment, in Markdown."}
      internal: {help: Hide the comment from guests and the public.}

  - id: work_item.create_link
    summary: Link a work item to others as related, blocking or blocked.
    usage: BLOCKS and BLOCKED_BY need Premium. For a parent or child, use work_item.update.
    aliases: [relate two tasks, mark a task as blocked]
    mutation: workItemAddLinkedItems
    scopes: *either
    ids: &linked {work_item_iid: work_item, target_iids: target}
    select: message
    params:
      work_item_iid: *id
      target_iids: &targets
        wire: workItemsIds
        help: The other items' numbers, in the same project or group unless target_project_id or target_group_id is given.
      target_project_id: &target_project {help: Path or id of the other items' project.}
      target_group_id: &target_group {help: Path or id of the other items' group.}
      link_type: {help: What this item is to the others; RELATED unless given.}

  - id: work_item.delete_link
    summary: Unlink a work item from others.
    usage: "Only the link goes. Name the other items by number, as work_item.links shows them."
    aliases: [unrelate two tasks, remove a blocker from a task]
    mutation: workItemRemoveLinkedItems
    scopes: *either
    ids: *linked
    select: message
    params: {work_item_iid: *id, target_iids: *targets, target_project_id: *target_project, target_group_id: *target_group}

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
      time_spent: {wire: timeTrackingWidget.timelog.timeSpent, help: "How long you worked, such as 1h 30m."}
      spent_at: {wire: timeTrackingWidget.timelog.spentAt, help: "When the work was done: now unless given, and never in the future."}
      summary: {wire: timeTrackingWidget.timelog.summary, help: What the time went into.}

annotate:
  - {actions: [work_item.update], everyday: true}
  - {actions: [work_item.list, work_item.get, work_item.children], view: work_item}
  - {actions: [work_item.create, work_item.update, work_item.convert], view: work_item}
  - actions: [work_item.create, work_item.update]
    params:
      parent_group_id: {excludes: [parent_project_id], never_empty: true}
      "title|status|parent_project_id|*_labels": {never_empty: true}
  - actions: ["work_item.*_link"]
    related: [work_item.links, work_item.hierarchy]
    read_back: work_item.links
    params:
      target_group_id: {excludes: [target_project_id]}
  - actions: [work_item.update, work_item.convert, work_item.delete]
    related: [work_item.get]
    read_back: work_item.get
  - {actions: [work_item.children], related: [work_item.hierarchy, work_item.create]}
  - {actions: [work_item.convert], related: [work_item.types]}
  - actions: [work_item.create]
    related: [work_item.types, work_item.update, issue.create]
    read_back: work_item.list
  - actions: [work_item.create_note]
    related: [work_item.notes, work_item.get]
    view: work_item_note
    read_back: work_item.notes
  - {actions: [work_item.delete], related: [work_item.update]}
  - {actions: [work_item.get], related: [work_item.hierarchy, work_item.notes, work_item.update, work_item.links]}
  - actions: [work_item.hierarchy]
    related: [work_item.children, work_item.update, work_item.links]
    view: work_item_hierarchy
  - actions: [work_item.links]
    related: [work_item.create_link, work_item.delete_link]
    view: work_item_link
  - {actions: [work_item.list], related: [work_item.get, work_item.create, work_item.types, issue.list]}
  - actions: [work_item.notes]
    aliases: [comments, read the comments, what people said, who commented, latest comment]
    related: [work_item.create_note, work_item.get]
    view: work_item_note
  - {actions: [work_item.types], related: [work_item.create, work_item.convert]}
  - actions: [work_item.update]
    aliases: [set the health status of an issue, change the health status of an epic, mark an issue at risk or on track,
      mark an issue as needing attention, set the status of an issue to in progress, set the progress of a key result,
      remove an issue from its sprint, remove the iteration from an issue]
    related: [work_item.convert, work_item.hierarchy, issue.update]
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

views:
  work_item:
    columns: [iid, reference, type, title, state, author, assignees, labels, updated_at]
    fields: [iid, reference, type, title, state, status, confidential, author, assignees, labels, milestone, iteration,
      weight, health_status, progress, custom_fields, start_date, due_date, parent.reference, parent.title, has_children, created_at, updated_at,
      closed_at, web_url]
    body: description
  work_item_hierarchy:
    columns: [iid, reference, type, title, state]
    fields: [iid, reference, type, title, state, parent.reference, parent.type, parent.title, ancestors.reference,
      ancestors.type, ancestors.title, children.reference, children.type, children.title, children.state]
  work_item_link:
    columns: [link_type, iid, reference, type, title, state]
  work_item_note:
    columns: [author, created_at, system, internal, body]
    fields: [author, created_at, internal, web_url]
    body: body

domain_glossary:
  work_item:
    work_item_iid: "The number after # in its project, or in its group for an epic. An issue's iid works too."
