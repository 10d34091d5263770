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

annotate:
  - actions: [todo.list]
    usage: Only pending items are listed unless state is done.
    example: {type: MergeRequest}
    aliases: [todos, my todos, what needs my attention, my notifications, where I was mentioned, what should I work on,
      pending tasks for me, inbox]
    everyday: true
    related: [user.inbox, todo.mark_done, todo.mark_all_done]
  - actions: [todo.mark_all_done]
    aliases: [clear all todos, dismiss all notifications, mark everything as read, empty my inbox]
    everyday: true
    related: [todo.list, todo.mark_done]
  - actions: [todo.mark_done]
    usage: todo_id is the id from todo.list, not the issue's or merge request's.
    example: {todo_id: 130}
    aliases: [complete a todo, dismiss a todo, clear a todo, mark a notification as read, a todo is dealt with,
      remove an item from my todos]
    everyday: true
    related: [todo.list, todo.mark_all_done]

domain_glossary:
  todo:
    todo_id: The id in todo.list, not that of its issue or merge request.
    action: Only items raised for this reason.
    state: Omit for pending ones.
    type: Only items about this kind of object.
    author_id: 'Only items caused by this user: username, ID or "me".'
    project_id: Only this project's items, by numeric ID. Omit for all.
    group_id: Only this group's items, by numeric ID.
