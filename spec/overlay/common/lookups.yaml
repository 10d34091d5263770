# Where the ids that GraphQL wants are found. A path that starts at project, group or namespace stays inside the
# action's own project or group, so an allow-list can judge the call.
lookups:
  project: {field: "project(fullPath: $value)"}
  username: {field: "user(username: $value)", take: username}
  issue: {field: "project.issue(iid: $value)"}
  merge_request: {field: "project.mergeRequest(iid: $value)"}
  merge_train_car: {field: "project.mergeRequest(iid: $value).mergeTrainCar"}
  job: {field: "project.job(id: $value)", gid: "Ci::Build"}
  work_item: {field: &work_item "namespace.workItem(iid: $value)"}
  parent: {field: *work_item, with: {parent_group_id: path, parent_project_id: path}}
  target: {field: *work_item, with: {target_group_id: path, target_project_id: path}}
  branch_rule: {field: project.branchRules, match: name}
  custom_emoji: {field: group.customEmoji, match: name}
  label:
    field: >-
      project.labels(searchTerm: $value, includeAncestorGroups: true)|group.labels(searchTerm: $value,
      includeAncestorGroups: true, onlyGroupLabels: true)
    match: title
  milestone:
    field: >-
      project.milestones(searchTitle: $value, includeAncestors: true)|group.milestones(searchTitle: $value,
      includeAncestors: true)
    match: title
  work_item_type:
    field: namespace.workItemTypes
    match: name
    known: {Issue: "gid://gitlab/WorkItems::Type/1", Incident: "gid://gitlab/WorkItems::Type/2",
      Test Case: "gid://gitlab/WorkItems::Type/3", Requirement: "gid://gitlab/WorkItems::Type/4",
      Task: "gid://gitlab/WorkItems::Type/5", Objective: "gid://gitlab/WorkItems::Type/6",
      Key Result: "gid://gitlab/WorkItems::Type/7", Epic: "gid://gitlab/WorkItems::Type/8", Ticket: "gid://gitlab/WorkItems::Type/9"}
  iteration:
    field: "project.iterations(includeAncestors: true)|group.iterations(includeAncestors: true)"
    match: id|title|state
  own_iteration: {field: "group.iterations(includeAncestors: false)", match: id|title|state}
  cadence: {field: group.iterationCadences, match: id|title}
  custom_field: {field: namespace.customFields, match: name}
  custom_field_option:
    field: "workItem(id: $item).widgets.customFieldValues(customFieldIds: $fields).customField.selectOptions"
    match: value
    with: {work_item_iid: item, field: fields}
  lifecycle: {field: namespace.lifecycles, match: name}
  own_framework: {field: group.complianceFrameworks, match: id|name}
  framework: {field: namespace.rootNamespace.complianceFrameworks, match: id|name}
  status: {field: namespace.rootNamespace.statuses, match: name}
