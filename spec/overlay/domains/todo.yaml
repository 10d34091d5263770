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

actions:
  - id: todo.snoozed
    summary: List your snoozed to-do items, which todo.list leaves out.
    aliases: [what did I snooze, postponed reminders]
    field: currentUser.todos
    fixed: {isSnoozed: true}
    select: "id snoozedUntil action_name: action targetType body targetUrl project { project: fullPath }"
    lift: [project]

  - id: todo.snooze
    summary: Hide a to-do item until a later time.
    example: {todo_id: 102, snooze_until: "2027-03-02T09:00:00Z"}
    aliases: [snooze a todo, remind me later, postpone a to-do until tomorrow]
    mutation: todoSnooze
    select: &todo todo { id state snoozedUntil body targetUrl }
    params:
      todo_id: {wire: id, gid: Todo, help: "The item's id, from todo.list."}
      snooze_until: {help: When it comes back.}

  - id: todo.unsnooze
    summary: Bring a snoozed to-do item back now.
    aliases: [cancel a snooze, wake a postponed reminder]
    mutation: todoUnSnooze
    select: *todo
    params:
      todo_id: {wire: id, gid: Todo, help: "The item's id, from todo.snoozed."}

  - id: todo.restore
    summary: Make a done to-do item pending again.
    aliases: [undo marking a todo as done, reopen a to-do, re-add a finished todo]
    mutation: todoRestore
    select: *todo
    params:
      todo_id: {wire: id, gid: Todo, help: "The item's id, from todo.list with state done."}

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
  - {actions: [todo.snoozed], related: [todo.unsnooze, todo.list]}
  - {actions: [todo.snooze, todo.unsnooze], related: [todo.snoozed], read_back: todo.snoozed}
  - {actions: [todo.restore], related: [todo.list, todo.mark_done], read_back: todo.list}

domain_glossary:
  todo:
    todo_id: The id in todo.list, not that of its issue or merge request.
    action: Only items raised for this reason.
    state: Omit for pending ones.
    type: Only items about this kind of object.
    author_id: 'Only items caused by this user: username, ID or "me".'
    project_id: Only this project's items, by numeric ID. Omit for all.
    group_id: Only this group's items, by numeric ID.
