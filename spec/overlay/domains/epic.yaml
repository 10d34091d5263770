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
    summaries:
      all_links: List the links between the epics of a group.
      children: List the child epics of an epic.
      links: List the epics related to an epic.
      create_child: Create a child epic.
      add_child: Make an existing epic the child of another.
