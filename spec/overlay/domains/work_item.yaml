domains:
  work_item:
    summary: >-
      Work items (tasks, epics, objectives and issues as one type): hierarchy, links and comments.
