domains:
  label:
    summary: >-
      The labels defined in a project or group. To label an issue or merge request, use its own tool.
    mounts:
      PG/labels: ""
    summaries:
      promote: Promote a project label to its group.
      subscribe: Subscribe to a label's notifications.
      unsubscribe: Unsubscribe from a label's notifications.
