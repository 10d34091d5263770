domains:
  label:
    summary: >-
      The labels defined in a project or group. To label an issue or merge request, use its own tool.
    mounts:
      PG/labels: ""
    summaries:
      promote: Promote a project label to its group.
      update: Rename a label, or change its color, description or priority.
