domains:
  work_item:
    summary: >-
      Work items (tasks, epics, objectives and issues as one type): hierarchy, links and comments.

actions:
  # Reading work items. Aliases give fields their REST names. Lines that end in "# paid" are left out on Free.
  - id: work_item.list
    summary: List the work items of a project or group, by type, state, label or assignee.
    usage: A group lists only its own items, such as epics, unless include_descendants is true.
    example: {project_id: my-group/my-project, types: [TASK], state: opened}
    aliases: [list tasks, find work items, list objectives and key results, okrs]
    graphql: |
      query($path: ID!, $search: String, $state: IssuableState, $types: [IssueType!], $labels: [String!],
          $milestone: [String!], $author_username: String, $assignee_usernames: [String!], $confidential: Boolean,
          $iids: [String!], $created_after: Time, $created_before: Time, $updated_after: Time, $updated_before: Time,
          $due_before: Time, $include_descendants: Boolean, $sort: WorkItemSort, $first: Int, $after: String) {
        namespace(fullPath: $path) {
          workItems(search: $search, state: $state, types: $types, labelName: $labels, milestoneTitle: $milestone,
              authorUsername: $author_username, assigneeUsernames: $assignee_usernames, confidential: $confidential,
              iids: $iids, createdAfter: $created_after, createdBefore: $created_before, updatedAfter: $updated_after,
              updatedBefore: $updated_before, dueBefore: $due_before, includeDescendants: $include_descendants,
              sort: $sort, first: $first, after: $after) {
            count
            pageInfo { hasNextPage endCursor }
            nodes {
              iid title state confidential reference(full: true) workItemType { type: name } author { username }
              created_at: createdAt updated_at: updatedAt web_url: webUrl
              widgets {
                ... on WorkItemWidgetAssignees { assignees { nodes { username } } }
                ... on WorkItemWidgetLabels { labels { nodes { label: title } } }
              }
            }
          }
        }
      }
    result: namespace.workItems
    lift: &lift [widgets, workItemType, label]
    params:
      project_id: &path {wire: path}
      group_id: *path
      search: {help: Words to find in the title or description.}
      state: {enum: [opened, closed, all], help: Open and closed items are both listed unless this is given.}
      types:
        enum: [ISSUE, TASK, INCIDENT, TICKET, EPIC, OBJECTIVE, KEY_RESULT, REQUIREMENT, TEST_CASE]
        help: Only items of any of these types.
      labels: {help: Only items that have all of these labels.}
      milestone: {help: Only items in a milestone with one of these titles.}
      author_username: {role: username, help: "Only items opened by this user, or me."}
      assignee_usernames: {role: username, help: "Only items assigned to all of these users; me is you."}
      confidential: {help: "True for confidential items only, false for the others."}
      iids: {items: {type: integer}, help: Only the items with these numbers.}
      due_before: {help: Only items due before this time.}
      include_descendants: {help: "With group_id, add the items of its subgroups and projects."}
      sort:
        enum: [CREATED_DESC, CREATED_ASC, UPDATED_DESC, UPDATED_ASC, TITLE_ASC, TITLE_DESC, DUE_DATE_ASC, DUE_DATE_DESC]
        help: Newest first unless given.

  - id: work_item.get
    summary: Get one work item with its description, assignees, labels, dates, status and parent.
    usage: "Give group_id for an epic and project_id for any other item."
    aliases: [show a task, read a work item, status of a work item, view an objective]
    graphql: |
      query($path: ID!, $work_item_iid: String!) {
        namespace(fullPath: $path) {
          workItem(iid: $work_item_iid) {
            id iid title state confidential reference(full: true) workItemType { type: name } author { username }
            created_at: createdAt updated_at: updatedAt closed_at: closedAt web_url: webUrl description
            widgets {
              ... on WorkItemWidgetAssignees { assignees { nodes { username } } }
              ... on WorkItemWidgetLabels { labels { nodes { label: title } } }
              ... on WorkItemWidgetMilestone { milestone { title } }
              ... on WorkItemWidgetStartAndDueDate { start_date: startDate due_date: dueDate }
              ... on WorkItemWidgetHierarchy { has_children: hasChildren parent { iid title reference(full: true) } }
              ... on WorkItemWidgetStatus { status { name } } # paid
              ... on WorkItemWidgetWeight { weight } # paid
              ... on WorkItemWidgetHealthStatus { health_status: healthStatus } # paid
              ... on WorkItemWidgetIteration { iteration { title start_date: startDate due_date: dueDate } } # paid
            }
          }
        }
      }
    result: namespace.workItem
    lift: *lift
    params: &item
      project_id: *path
      group_id: *path
      work_item_iid: {type: integer}

  - id: work_item.hierarchy
    summary: Show a work item's parent, ancestors and children.
    usage: It shows the first 100 children; work_item.children pages through all.
    aliases: [parent of a task, work item tree, which epic is this issue in, breakdown of an epic]
    graphql: |
      query($path: ID!, $work_item_iid: String!) {
        namespace(fullPath: $path) {
          workItem(iid: $work_item_iid) {
            ...Brief
            widgets {
              ... on WorkItemWidgetHierarchy {
                parent { ...Brief }
                ancestors { nodes { ...Brief } }
                children(first: 100) { pageInfo { hasNextPage } nodes { ...Brief } }
              }
            }
          }
        }
      }
      fragment Brief on WorkItem { iid title state reference(full: true) workItemType { type: name } }
    result: namespace.workItem
    lift: *lift
    params: *item

  - id: work_item.children
    summary: List the child items of a work item, such as an issue's tasks.
    usage: "Only direct children are listed. One in another project shows its path in reference."
    aliases: [subtasks of an issue, child tasks, key results of an objective]
    graphql: |
      query($path: ID!, $work_item_iid: String!, $first: Int, $after: String) {
        namespace(fullPath: $path) {
          workItem(iid: $work_item_iid) {
            widgets {
              ... on WorkItemWidgetHierarchy {
                children(first: $first, after: $after) {
                  count
                  pageInfo { hasNextPage endCursor }
                  nodes {
                    iid title state reference(full: true) workItemType { type: name } author { username }
                    updated_at: updatedAt web_url: webUrl
                    widgets {
                      ... on WorkItemWidgetAssignees { assignees { nodes { username } } }
                      ... on WorkItemWidgetLabels { labels { nodes { label: title } } }
                    }
                  }
                }
              }
            }
          }
        }
      }
    result: namespace.workItem.widgets.children
    lift: *lift
    params: *item

  - id: work_item.links
    summary: List the items that a work item relates to, blocks or is blocked by.
    usage: "Parents and children are not links; work_item.hierarchy shows those."
    aliases: [linked work items, what blocks this task]
    graphql: |
      query($path: ID!, $work_item_iid: String!, $first: Int, $after: String) {
        namespace(fullPath: $path) {
          workItem(iid: $work_item_iid) {
            widgets {
              ... on WorkItemWidgetLinkedItems {
                linkedItems(first: $first, after: $after) {
                  pageInfo { hasNextPage endCursor }
                  nodes {
                    link_type: linkType
                    workItem { iid title state reference(full: true) workItemType { type: name } web_url: webUrl }
                  }
                }
              }
            }
          }
        }
      }
    result: namespace.workItem.widgets.linkedItems
    lift: [workItem, workItemType]
    params: *item

  - id: work_item.notes
    summary: List the comments and activity on a work item.
    usage: "Give filter ONLY_COMMENTS to leave out GitLab's own record of changes."
    aliases: [comments on a task, work item discussion, history of a work item]
    graphql: |
      query($path: ID!, $work_item_iid: String!, $filter: NotesFilterType, $first: Int, $after: String) {
        namespace(fullPath: $path) {
          workItem(iid: $work_item_iid) {
            widgets {
              ... on WorkItemWidgetNotes {
                notes(filter: $filter, first: $first, after: $after) {
                  pageInfo { hasNextPage endCursor }
                  nodes { id author { username } created_at: createdAt system internal body web_url: url }
                }
              }
            }
          }
        }
      }
    result: namespace.workItem.widgets.notes
    params:
      project_id: *path
      group_id: *path
      work_item_iid: {type: integer}
      filter: {enum: [ALL_NOTES, ONLY_COMMENTS, ONLY_ACTIVITY], help: "People's comments, GitLab's record of changes, or both."}

  - id: work_item.types
    summary: List the work item types that a project or group has.
    usage: "Ask the project or the group where the item will live: their types differ."
    aliases: [kinds of work item, is the task type available]
    graphql: |
      query($path: ID!, $first: Int, $after: String) {
        namespace(fullPath: $path) {
          workItemTypes(first: $first, after: $after) { pageInfo { hasNextPage endCursor } nodes { name id } }
        }
      }
    result: namespace.workItemTypes
    params:
      project_id: *path
      group_id: *path

  # Changing work items. Every global id is looked up inside a project or group that a parameter names, so an allow-list
  # can judge each call.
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
          workItem { ...Written }
        }
      }
      fragment Written on WorkItem {
        id iid title state confidential reference(full: true) workItemType { type: name } web_url: webUrl
        widgets {
          ... on WorkItemWidgetAssignees { assignees { nodes { id username } } }
          ... on WorkItemWidgetLabels { labels { nodes { label: title } } }
          ... on WorkItemWidgetMilestone { milestone { title } }
          ... on WorkItemWidgetStartAndDueDate { start_date: startDate due_date: dueDate }
          ... on WorkItemWidgetHierarchy { parent { iid title reference(full: true) } }
          ... on WorkItemWidgetWeight { weight } # paid
          ... on WorkItemWidgetHealthStatus { health_status: healthStatus } # paid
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
          known: {Issue: "gid://gitlab/WorkItems::Type/1", Incident: "gid://gitlab/WorkItems::Type/2",
            Test Case: "gid://gitlab/WorkItems::Type/3", Requirement: "gid://gitlab/WorkItems::Type/4",
            Task: "gid://gitlab/WorkItems::Type/5", Objective: "gid://gitlab/WorkItems::Type/6",
            Key Result: "gid://gitlab/WorkItems::Type/7", Epic: "gid://gitlab/WorkItems::Type/8", Ticket: "gid://gitlab/WorkItems::Type/9"}
      title: {help: One line that names the item.}
      description: &description
        {wire: descriptionWidget.description, help: "The item's whole text, in Markdown."}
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
      parent_group_id: &parent_group {help: "Path or id of the parent's group, as for an issue's epic."}
      parent_project_id: &parent_project {help: "Path or id of the parent's project, if it is another."}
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
              ... on WorkItemWidgetAssignees { assignees { nodes { id username } } }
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
          command_status: quickActionsStatus { messages failures: errorMessages }
        }
      }
    result: createNote
    lift: [note]
    params:
      project_id: *path
      group_id: *path
      work_item_iid: *item
      body: {help: "The comment, in Markdown."}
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
  - {actions: [work_item.list, work_item.get, work_item.children], view: work_item}
  - {actions: [work_item.create, work_item.update, work_item.convert], view: work_item}
  - actions: [work_item.create, work_item.update]
    params:
      parent_group_id: {excludes: [parent_project_id], never_empty: true}
      "title|parent_project_id|*_labels": {never_empty: true}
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
      mark an issue as needing attention]
    related: [work_item.convert, work_item.hierarchy, issue.update]

views:
  work_item:
    columns: [iid, reference, type, title, state, author, assignees, labels, updated_at]
    fields: [iid, reference, type, title, state, status, confidential, author, assignees, labels, milestone, iteration,
      weight, health_status, start_date, due_date, parent.reference, parent.title, has_children, created_at, updated_at,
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
