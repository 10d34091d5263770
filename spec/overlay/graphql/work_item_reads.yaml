# Reading work items. Aliases give fields their REST names. Lines that end in "# paid" are left out on Free.
actions:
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

annotate:
  - {actions: [work_item.list, work_item.get, work_item.children], view: work_item}
  - {actions: [work_item.hierarchy], view: work_item_hierarchy, related: [work_item.children, work_item.update, work_item.links]}
  - {actions: [work_item.links], view: work_item_link, related: [work_item.create_link, work_item.delete_link]}
  - {actions: [work_item.notes], view: work_item_note, related: [work_item.create_note, work_item.get]}
  - {actions: [work_item.list], related: [work_item.get, work_item.create, work_item.types, issue.list]}
  - {actions: [work_item.get], related: [work_item.hierarchy, work_item.notes, work_item.update, work_item.links]}
  - {actions: [work_item.children], related: [work_item.hierarchy, work_item.create]}
  - {actions: [work_item.types], related: [work_item.create, work_item.convert]}
