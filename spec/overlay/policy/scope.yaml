# What GITLAB_ALLOWED_PROJECTS needs to know: which parameters name a project or a group, and which actions reach
# less or more than their path says.
annotate:
  - actions: ["*"]
    params:
      to_project_id: {role: project}
      from_project_id: {role: project}
      target_project_id: {role: project}
      source_project_id: {role: project}
      blocking_project_id: {role: project}
      management_project_id: {role: project}
      "*template_project_id": {role: project}
      forked_from_id: {role: project}
      start_project: {role: project}
      target_group_id: {role: namespace}
      group_with_project_templates_id: {role: namespace}

  # These put a project or group somewhere. With no target it lands in the user's own namespace or at the top level.
  - routes: ["POST /projects/{}/fork"]
    confined_by: [namespace_id, namespace_path, namespace]
    params:
      namespace*: {role: namespace}
  - routes: ["PUT /projects/{}/transfer"]
    params:
      namespace: {role: namespace}
  - routes: ["POST /projects"]
    confined_by: [namespace_id]
    params:
      namespace_id: {role: namespace}
  - routes: ["POST /projects/import", "POST /projects/remote-import", "POST /projects/remote-import-s3"]
    confined_by: [namespace_id, namespace_path, namespace]
    params:
      namespace*: {role: namespace}
  - routes: ["POST /groups", "POST /groups/import"]
    confined_by: [parent_id]
    params:
      parent_id: {role: namespace}
  - actions: [group.namespace_exists]
    params:
      parent_id: {role: namespace}
  - routes: ["POST /groups/{}/transfer"]
    confined_by: [target_group_id]

  # Instance routes that a filter confines.
  - routes: ["GET /todos"]
    confined_by: [project_id, group_id]
  - actions: [orbit.graph_status]
    confined_by: [project_id, namespace_id, full_path]
  - routes: ["GET /analytics/code_review"]
    confined_by: [project_id]
  - routes: ["GET /analytics/group_activity/*"]
    confined_by: [group_path]
    params:
      group_path: {role: namespace}

  - routes:
      - GET /user
      - GET /user/status
      - GET /user/preferences
      - GET /users
      - GET /users/{}
      - GET /users/{}/status
      - GET /metadata
      - GET /templates/**
      - GET /personal_access_tokens/self
    reach: none

  # Their project or group is only where they start.
  - routes:
      - GET /groups/{}/projects/shared
      - GET /groups/{}/groups/shared
      - GET /groups/{}/transfer_locations
      - GET /projects/{}/transfer_locations
      - GET /projects/{}/share_locations
      - POST /groups/{}/transfer_to_organization
      - "* /groups/{}/epics/{}/issues/{}"
      - "* /groups/{}/epics/{}/epics/{}"
      - "* /groups/{}/manage/**"
    reach: outside
  - actions: [orbit.graph_status]
    params:
      namespace_id: {role: namespace}
      full_path: {role: namespace}
  - actions: [work_item.create]
    params:
      parent_group_id: {role: namespace}
      parent_project_id: {role: project}
  - actions: [work_item.update]
    params:
      parent_group_id: {role: namespace}
      parent_project_id: {role: project}
  - actions: [package.*_maven_local_upstream]
    params:
      local_group_id: {role: namespace}
      local_project_id: {role: project}
