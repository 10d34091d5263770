domains:
  milestone:
    summary: >-
      Milestones of a project or group, with their issues and merge requests.
    mounts:
      PG/milestones: ""
    summaries:
      promote: Promote a project milestone to its group.
      update: Edit, close or reopen a milestone of a project or group.
