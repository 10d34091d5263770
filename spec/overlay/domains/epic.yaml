domains:
  epic:
    summary: >-
      Epics of a group: their issues, child and related epics, comments and boards.
    tier: premium
    mounts:
      G/epics: ""
      G/epic_boards: boards
    names:
      GET G/epics/{}/epics: children
      POST G/epics/{}/epics: create_child
      POST G/epics/{}/epics/{}: add_child
      PUT G/epics/{}/epics/{}: reorder_child
      DELETE G/epics/{}/epics/{}: remove_child
      PUT G/epics/{}/issues/{}: reorder_issue
      DELETE G/epics/{}/issues/{}: remove_issue
      GET G/epics/{}/related_epics: links
      POST G/epics/{}/related_epics: create_link
      DELETE G/epics/{}/related_epics/{}: delete_link
      GET G/related_epic_links: all_links
      PUT G/epics/{}/discussions/{}: resolve_discussion
    nouns:
      board: epic board
    summaries:
      all_links: List the links between the epics of a group.
      children: List the child epics of an epic.
      links: List the epics related to an epic.
      add_child: Make an existing epic the child of another.
      board_lists: List the columns (lists) of an epic board.
      create_child: Create an epic as the child of another.
      create_link: Link an epic to another.
      delete_link: Remove the link between two epics.
      remove_child: Detach a child epic from its parent.
      reorder_child: Move a child epic among its siblings.
      reorder_issue: Move an issue within its epic's order.
      get: Get an epic's description, state and dates.
      update: Edit, close or reopen an epic.
      delete: Delete an epic for good.
      add_issue: Put an existing issue into an epic.
      get_board_list: Get one column (list) of an epic board.

annotate:
  - {actions: [epic.get, epic.create], everyday: true}
  - actions: [epic.add_child]
    usage: The parent is named by its iid, but the child by its id.
    example: {group_id: my-group, epic_iid: 4, child_epic_id: 903}
    aliases: [nest an epic under another, set the parent epic]
    related: [epic.list, epic.children]
  - actions: [epic.add_issue]
    usage: issue_id is the issue's global id, not its iid. The issue leaves any epic that it was in.
    example: {group_id: my-group, epic_iid: 4, issue_id: 1042}
    aliases: [attach an issue to an epic, assign an issue to an epic, move an issue into an epic]
    related: [issue.get, epic.issues, epic.remove_issue]
    params:
      issue_id: {help: "The issue's global id, not its iid."}
  - {actions: [epic.all_links], aliases: [epic relationships across a group]}
  - {actions: [epic.board_lists], aliases: [lanes of an epic kanban]}
  - {actions: [epic.boards], aliases: [epic kanban]}
  - {actions: [epic.children], aliases: [child epics, nested epics]}
  - actions: [epic.create]
    usage: >-
      parent_id is the parent epic's id, not its iid. A fixed date counts only with its is_fixed flag; otherwise dates
      come from the issues.
    example: {group_id: my-group, title: Self-service billing, due_date_is_fixed: true, due_date_fixed: "2030-06-30"}
    aliases: [start an initiative, start an epic]
    related: [epic.list, epic.add_issue]
    params:
      labels: {help: Label names. An unknown name creates a label.}
      description: {help: Markdown. A line that starts with /command is a quick action.}
  - {actions: [epic.create_child], aliases: [new sub epic]}
  - {actions: [epic.create_link], aliases: [relate epics, make an epic block another]}
  - actions: [epic.create_note]
    usage: Comments and threads take the epic's id, unlike the other epic actions, which take its iid.
    example: {group_id: my-group, epic_id: 903, body: Scope agreed.}
  - {actions: [epic.delete], aliases: [destroy an initiative]}
  - {actions: [epic.delete_link], aliases: [unrelate two epics]}
  - {actions: [epic.get], aliases: [epic details]}
  - {actions: [epic.get_board], aliases: [one epic kanban by its id]}
  - {actions: [epic.get_board_list], aliases: [one lane of an epic kanban]}
  - {actions: [epic.issues], aliases: [issues in an epic, stories under an epic]}
  - {actions: [epic.links], aliases: [related epics]}
  - actions: [epic.list]
    usage: >-
      Subgroups' epics are included unless include_descendant_groups is false. Give author_id or author_username, not
      both.
    example: {group_id: my-group, state: opened}
    aliases: [epics, roadmap, initiatives, open or closed epics, which epics have a label or issues,
      epic with the most issues]
    everyday: true
    related: [epic.get, epic.issues]
  - actions: [epic.notes]
    usage: Comments and threads take the epic's id, unlike the other epic actions, which take its iid.
    example: {group_id: my-group, epic_id: 903}
    aliases: [comments, read the comments, what people said, who commented, latest comment]
  - {actions: [epic.remove_child], aliases: [unnest an epic, remove the parent of an epic]}
  - actions: [epic.remove_issue]
    usage: epic_issue_id is that column of epic.issues, not the issue's id or iid.
    example: {group_id: my-group, epic_iid: 4, epic_issue_id: 77}
    aliases: [detach an issue from an epic, take an issue out of an epic]
  - {actions: [epic.reorder_child], aliases: [rank a sub epic]}
  - {actions: [epic.reorder_issue], aliases: [rank a story within an epic]}
  - actions: [epic.update]
    usage: labels replaces the set; add_labels and remove_labels keep the rest. state_event closes or reopens.
    example: {group_id: my-group, epic_iid: 4, state_event: close}
    aliases: [mark an epic as closed, close, reopen an epic, change epic dates, label an epic, add a label to an epic,
      remove a label from an epic, change the epic title or description, make an epic confidential]
    everyday: true
    params:
      labels: {help: 'Replaces all labels and creates unknown ones; [] clears. To keep the others use add_labels.'}

domain_glossary:
  epic:
    epic_id: The epic's global id, not its &number.
    title: One line, up to 255 characters.
    description: Markdown; replaces the whole text. A /command line is a quick action.
    search: Words to find in the title or description.
    state: Open ones are "opened".
    child_epic_id: The child's global id, not its &number.
    parent_id: The parent epic's global id, not its &number.
    epic_issue_id: The epic_issue_id in epic.issues, not the issue's id.
    related_epic_link_id: From epic.links; not the other epic's own id.
    target_group_id: Path or ID of the other epic's group.
    target_epic_iid: The other epic's &number.
    link_type: Read as "this epic blocks the target".
    start_date: 'Deprecated: use start_date_fixed.'
    end_date: 'Deprecated: use due_date_fixed.'
    "*_date_fixed": YYYY-MM-DD; counts only with {}_date_is_fixed.
    "*_date_is_fixed": false inherits the {} date from milestones and children.
    move_after_id: 'Its new neighbor: a child epic''s global id, or an issue''s epic_issue_id.'
    move_before_id: 'Its new neighbor: a child epic''s global id, or an issue''s epic_issue_id.'
    confidential: true hides it from guests and non-members.
