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
  - actions: [epic.add_issue]
    params:
      issue_id: {help: "The issue's global id, not its iid."}
