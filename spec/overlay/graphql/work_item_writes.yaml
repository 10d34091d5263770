# Changing work items. Every global id is looked up inside a project or group that a parameter names, so an allow-list
# can judge each call.
actions:
  - id: work_item.create
    summary: Create a task, epic, objective or other work item, optionally under a parent.
    usage: Epics belong to a group, most other types to a project. Labels must exist already.
    example: {project_id: my-group/my-project, type: Task, title: Write the migration, parent_iid: 12}
    aliases: [add a task to an issue, create a subtask, new objective, add a key result]
    graphql: |
      mutation($path: ID!, $type: WorkItemsTypeID!, $title: String!, $confidential: Boolean,
          $descriptionWidget: WorkItemWidgetDescriptionInput, $assigneesWidget: WorkItemWidgetAssigneesInput,
          $labelsWidget: WorkItemWidgetLabelsCreateInput, $milestoneWidget: WorkItemWidgetMilestoneInput,
          $weightWidget: WorkItemWidgetWeightInput, $healthStatusWidget: WorkItemWidgetHealthStatusInput, # paid
          $hierarchyWidget: WorkItemWidgetHierarchyCreateInput, $datesWidget: WorkItemWidgetStartAndDueDateUpdateInput) {
        workItemCreate(input: {namespacePath: $path, workItemTypeId: $type, title: $title, confidential: $confidential,
            descriptionWidget: $descriptionWidget, assigneesWidget: $assigneesWidget, labelsWidget: $labelsWidget,
            weightWidget: $weightWidget, healthStatusWidget: $healthStatusWidget, # paid
            milestoneWidget: $milestoneWidget, hierarchyWidget: $hierarchyWidget, startAndDueDateWidget: $datesWidget}) {
          errors
          workItem { id iid title state confidential reference(full: true) workItemType { type: name } web_url: webUrl }
        }
      }
    result: workItemCreate.workItem
    lift: &lift [widgets, workItemType, label]
    params:
      project_id: &path {wire: path}
      group_id: *path
      type: &type
        help: "The type's name, such as Task, Issue, Epic or Key Result; work_item.types lists them."
        lookup:
          graphql: "query($path: ID!) { namespace(fullPath: $path) { workItemTypes { nodes { id name } } } }"
          result: namespace.workItemTypes
          match: name
      title: {help: One line that names the item.}
      description: &description
        {wire: descriptionWidget.description, role: quick_actions, help: "The item's whole text, in Markdown."}
      confidential: &confidential {help: Hide it from guests and the public.}
      assignee_ids: &assignees
        wire: assigneesWidget.assigneeIds
        items: {type: integer}
        role: user
        gid: User
        help: "Everyone who is to be assigned: usernames, ids or me."
      labels:
        wire: labelsWidget.labelIds
        type: array
        help: Names of existing labels to put on it.
        lookup: &label
          graphql: |
            query($path: ID!, $value: String!, $first: Int, $after: String) {
              project(fullPath: $path) {
                labels(searchTerm: $value, includeAncestorGroups: true, first: $first, after: $after) { ...Page }
              }
              group(fullPath: $path) {
                labels(searchTerm: $value, includeAncestorGroups: true, onlyGroupLabels: true, first: $first, after: $after) { ...Page }
              }
            }
            fragment Page on LabelConnection { pageInfo { hasNextPage endCursor } nodes { id title } }
          result: project.labels|group.labels
          match: title
      milestone: &milestone
        wire: milestoneWidget.milestoneId
        help: The milestone's title.
        lookup:
          graphql: |
            query($path: ID!, $value: String!) {
              project(fullPath: $path) { milestones(searchTitle: $value, includeAncestors: true) { nodes { id title } } }
              group(fullPath: $path) { milestones(searchTitle: $value, includeAncestors: true) { nodes { id title } } }
            }
          result: project.milestones|group.milestones
          match: title
      parent_iid: &parent
        wire: hierarchyWidget.parentId
        type: integer
        help: The parent's number, in the same project or group unless parent_group_id or parent_project_id is given.
        lookup:
          graphql: &by_iid "query($path: ID!, $value: String!) { namespace(fullPath: $path) { workItem(iid: $value) { id } } }"
          result: namespace.workItem
          with: {parent_group_id: path, parent_project_id: path}
      parent_group_id: &parent_group {role: namespace, help: "Path or id of the parent's group, as for an issue's epic."}
      parent_project_id: &parent_project {role: project, help: "Path or id of the parent's project, if it is another."}
      start_date: &start {wire: datesWidget.startDate, format: date, help: "When work begins, as YYYY-MM-DD."}
      due_date: &due {wire: datesWidget.dueDate, format: date, help: "When it should be done, as YYYY-MM-DD."}
      weight: &weight {wire: weightWidget.weight, type: integer, tier: premium, help: Its size in your team's points.}
      health_status: &health
        wire: healthStatusWidget.healthStatus
        enum: [onTrack, needsAttention, atRisk]
        tier: ultimate
        help: How likely it is to be done on time.

  - id: work_item.update
    summary: Change a work item's fields, close or reopen it, or set its parent.
    usage: Only what you give changes. An empty milestone, date, parent_iid or assignee_ids clears it.
    example: {project_id: my-group/my-project, work_item_iid: 14, state_event: CLOSE}
    aliases: [close a task, edit a work item, move a task to another parent, set the parent of an issue]
    graphql: |
      mutation($id: WorkItemID!, $title: String, $state_event: WorkItemStateEvent, $confidential: Boolean,
          $descriptionWidget: WorkItemWidgetDescriptionInput, $assigneesWidget: WorkItemWidgetAssigneesInput,
          $labelsWidget: WorkItemWidgetLabelsUpdateInput, $milestoneWidget: WorkItemWidgetMilestoneInput,
          $weightWidget: WorkItemWidgetWeightInput, $healthStatusWidget: WorkItemWidgetHealthStatusInput, # paid
          $hierarchyWidget: WorkItemWidgetHierarchyUpdateInput, $datesWidget: WorkItemWidgetStartAndDueDateUpdateInput) {
        workItemUpdate(input: {id: $id, title: $title, stateEvent: $state_event, confidential: $confidential,
            descriptionWidget: $descriptionWidget, assigneesWidget: $assigneesWidget, labelsWidget: $labelsWidget,
            weightWidget: $weightWidget, healthStatusWidget: $healthStatusWidget, # paid
            milestoneWidget: $milestoneWidget, hierarchyWidget: $hierarchyWidget, startAndDueDateWidget: $datesWidget}) {
          errors
          workItem {
            id iid title state confidential reference(full: true) workItemType { type: name } web_url: webUrl
            widgets {
              ... on WorkItemWidgetAssignees { assignees { nodes { username } } }
              ... on WorkItemWidgetLabels { labels { nodes { label: title } } }
              ... on WorkItemWidgetMilestone { milestone { title } }
              ... on WorkItemWidgetStartAndDueDate { start_date: startDate due_date: dueDate }
              ... on WorkItemWidgetHierarchy { parent { iid title reference(full: true) } }
              ... on WorkItemWidgetWeight { weight } # paid
              ... on WorkItemWidgetHealthStatus { health_status: healthStatus } # paid
            }
          }
        }
      }
    result: workItemUpdate.workItem
    lift: *lift
    params:
      project_id: *path
      group_id: *path
      work_item_iid: &item {wire: id, type: integer, lookup: {graphql: *by_iid, result: namespace.workItem}}
      title: {help: A new line to name the item.}
      description: *description
      state_event: {enum: [CLOSE, REOPEN], help: "Close the item, or open it again."}
      confidential: *confidential
      assignee_ids: *assignees
      add_labels: {wire: labelsWidget.addLabelIds, type: array, lookup: *label, help: Names of existing labels to add.}
      remove_labels: {wire: labelsWidget.removeLabelIds, type: array, lookup: *label, help: Names of labels to take off.}
      milestone: *milestone
      parent_iid: *parent
      parent_group_id: *parent_group
      parent_project_id: *parent_project
      start_date: *start
      due_date: *due
      weight: *weight
      health_status: *health

  - id: work_item.convert
    summary: Change a work item's type, such as a task into an issue.
    usage: Whatever the new type has no field for is lost.
    aliases: [promote a task to an issue, turn an issue into a task]
    effect: destructive
    graphql: |
      mutation($id: WorkItemID!, $type: WorkItemsTypeID!) {
        workItemConvert(input: {id: $id, workItemTypeId: $type}) {
          errors
          workItem { id iid title state reference(full: true) workItemType { type: name } web_url: webUrl }
        }
      }
    result: workItemConvert.workItem
    lift: *lift
    params: {project_id: *path, group_id: *path, work_item_iid: *item, type: *type}

  - id: work_item.delete
    summary: Delete a work item for good.
    usage: "This cannot be undone. To close the item instead, use work_item.update with state_event."
    aliases: [remove a task, destroy a work item]
    effect: destructive
    graphql: "mutation($id: WorkItemID!) { workItemDelete(input: {id: $id}) { errors } }"
    result: workItemDelete
    params: {project_id: *path, group_id: *path, work_item_iid: *item}

  - id: work_item.create_note
    summary: Comment on a work item.
    usage: "It starts a new comment. To reply in an issue's thread, use issue.create_discussion_note."
    aliases: [comment on a task, add a note to an objective]
    graphql: |
      mutation($id: NoteableID!, $body: String!, $internal: Boolean) {
        createNote(input: {noteableId: $id, body: $body, internal: $internal}) {
          errors
          note { id author { username } created_at: createdAt internal body web_url: url }
        }
      }
    result: createNote.note
    params:
      project_id: *path
      group_id: *path
      work_item_iid: *item
      body: {role: quick_actions, help: "The comment, in Markdown."}
      internal: {help: Hide the comment from guests and the public.}

  - id: work_item.create_link
    summary: Link a work item to others as related, blocking or blocked.
    usage: BLOCKS and BLOCKED_BY need Premium. For a parent or child, use work_item.update.
    aliases: [relate two tasks, mark a task as blocked]
    graphql: |
      mutation($id: WorkItemID!, $targets: [WorkItemID!]!, $link_type: WorkItemRelatedLinkType) {
        workItemAddLinkedItems(input: {id: $id, workItemsIds: $targets, linkType: $link_type}) { errors message }
      }
    result: workItemAddLinkedItems
    params:
      project_id: *path
      group_id: *path
      work_item_iid: *item
      target_iids: &targets
        wire: targets
        items: {type: integer}
        help: The other items' numbers, in the same project or group unless target_project_id or target_group_id is given.
        lookup: {graphql: *by_iid, result: namespace.workItem, with: {target_group_id: path, target_project_id: path}}
      target_project_id: &target_project {help: Path or id of the other items' project.}
      target_group_id: &target_group {help: Path or id of the other items' group.}
      link_type: {enum: [RELATED, BLOCKS, BLOCKED_BY], help: What this item is to the others; RELATED unless given.}

  - id: work_item.delete_link
    summary: Unlink a work item from others.
    usage: "Only the link goes. Name the other items by number, as work_item.links shows them."
    aliases: [unrelate two tasks, remove a blocker from a task]
    effect: destructive
    graphql: |
      mutation($id: WorkItemID!, $targets: [WorkItemID!]!) {
        workItemRemoveLinkedItems(input: {id: $id, workItemsIds: $targets}) { errors message }
      }
    result: workItemRemoveLinkedItems
    params:
      project_id: *path
      group_id: *path
      work_item_iid: *item
      target_iids: *targets
      target_project_id: *target_project
      target_group_id: *target_group

annotate:
  - {actions: [work_item.create, work_item.update, work_item.convert], view: work_item}
  - actions: [work_item.create, work_item.update]
    params:
      parent_group_id: {excludes: [parent_project_id], never_empty: true}
      "title|parent_project_id|*_labels": {never_empty: true}
  - actions: [work_item.*_link]
    read_back: work_item.links
    related: [work_item.links, work_item.hierarchy]
    params:
      target_group_id: {excludes: [target_project_id]}
  - {actions: [work_item.create], read_back: work_item.list, related: [work_item.types, work_item.update, issue.create]}
  - {actions: [work_item.update, work_item.convert, work_item.delete], read_back: work_item.get, related: [work_item.get]}
  - {actions: [work_item.update], related: [work_item.convert, work_item.hierarchy, issue.update]}
  - {actions: [work_item.convert], related: [work_item.types]}
  - {actions: [work_item.delete], related: [work_item.update]}
  - {actions: [work_item.create_note], view: work_item_note, read_back: work_item.notes, related: [work_item.notes, work_item.get]}

  # A number does not say whether it is an issue's or an epic's, so denying either stops the call.
  - actions: [work_item.create]
    implies:
      - {action: issue.create}
      - {param: type, equals: epic, action: epic.create}
      - {param: parent_group_id, action: epic.add_issue}
      - {param: type, equals: epic, action: epic.create_child}
  - actions: [work_item.update]
    implies:
      - {action: issue.update}
      - {action: epic.update}
      - {param: state_event, equals: close, action: issue.close}
      - {param: state_event, equals: reopen, action: issue.reopen}
      - {param: add_labels, action: issue.add_label}
      - {param: remove_labels, action: issue.remove_label}
      - {param: assignee_ids, action: issue.set_assignees}
      - {param: parent_iid, action: epic.add_issue}
      - {param: parent_iid, action: epic.remove_issue}
      - {param: parent_iid, action: epic.add_child}
      - {param: parent_iid, action: epic.remove_child}
  - actions: [work_item.convert]
    implies: [{action: issue.update}, {action: epic.update}, {param: type, equals: epic, action: epic.create}]
  - {actions: [work_item.delete], implies: [{action: issue.delete}, {action: epic.delete}]}
  - {actions: [work_item.create_note], implies: [{action: issue.create_note}, {action: epic.create_note}]}
  - {actions: [work_item.create_link], implies: [{action: issue.create_link}, {action: epic.create_link}]}
  - {actions: [work_item.delete_link], implies: [{action: issue.delete_link}, {action: epic.delete_link}]}
