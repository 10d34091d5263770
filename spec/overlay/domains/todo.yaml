domains:
  todo:
    summary: >-
      Your to-do list: what waits for you, and marking it done.
    noun: to-do item
    mounts:
      /todos: ""
    names:
      POST /todos/{}/mark_as_done: mark_done
      POST /todos/mark_as_done: mark_all_done
    summaries:
      mark_done: Mark a to-do item as done.
      mark_all_done: Mark all your to-do items as done.
      list: List your to-do items.
