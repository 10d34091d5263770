# Issues, boards, labels, milestones, epics, to-dos, wikis and snippets.
annotate:
  - actions: [issue.list]
    everyday: true
    aliases: [issues, open issues, closed issues, my issues, issues assigned to me, issues created by a user,
      issues with a label, unassigned issues, issues that are due, filter issues, recently updated issues,
      what am I working on, issues in a group, backlog, what is still open, triage queue, old issues,
      issues closed this week, confidential issues]
  - actions: [issue.get]
    everyday: true
    aliases: [labels of an issue, milestone of an issue, due date of an issue, who opened an issue, issue details,
      read an issue, issue description, status of an issue, who is assigned to an issue, look up an issue by number]
  - actions: [issue.create]
    everyday: true
    aliases: [report a bug, file a ticket, open an issue, log a bug, report a problem, request a feature,
      new issue with a title, track a piece of work, tell the maintainers about a problem]
  - actions: [issue.update]
    everyday: true
    aliases: [edit an issue, change the issue title, update the issue description, set the milestone of an issue,
      move an issue to a milestone or sprint, add an issue to a milestone, set the issue due date,
      mark an issue confidential, lock an issue, lock comments on an issue, set the issue weight, change issue labels,
      change the priority or severity of an issue, change who can see an issue, add a deadline to an issue,
      change the issue type, set story points]
  - actions: [issue.close]
    everyday: true
    aliases: [mark an issue as done, resolve an issue, mark an issue fixed, close as won't fix]
  - {actions: [issue.reopen], everyday: true, aliases: [reopen an issue]}
  - {actions: [issue.delete], everyday: true, aliases: [permanently delete an issue]}
  - {actions: [issue.move], everyday: true, aliases: [move an issue to another project, issue is in the wrong project]}
  - {actions: [issue.clone], aliases: [copy an issue, copy an issue to another project]}
  - actions: [issue.create_note, issue.notes, issue.add_label, issue.remove_label, issue.set_assignees, issue.update_note,
      issue.delete_note, issue.discussions, issue.create_discussion, issue.create_discussion_note, issue.create_reaction,
      issue.add_time_spent, issue.set_time_estimate, issue.time_stats, issue.subscribe, issue.unsubscribe]
    everyday: true
  - actions: [issue.links]
    everyday: true
    aliases: [linked issues, related issues, what blocks an issue, blockers of an issue, issue dependencies,
      issues blocked by an issue]
  - actions: [issue.create_link]
    everyday: true
    aliases: [link issues, link an issue to another, mark an issue as related, make an issue block another,
      mark an issue as blocked by, add a dependency between issues, make an issue depend on another,
      mark an issue as a duplicate of another]
  - actions: [issue.delete_link]
    aliases: [unlink issues, remove the relation between issues, unblock an issue, break a link between issues]
  - {actions: [issue.closed_by], aliases: [merge requests that close an issue, what fixes an issue]}
  - actions: [issue.related_merge_requests]
    aliases: [merge requests linked to an issue, merge requests referencing an issue, merge requests for an issue]
  - {actions: [issue.statistics], aliases: [count issues, how many issues are open or closed]}
  - actions: [issue.reorder]
    aliases: [change the position of an issue, move an issue up or down the list, move an issue to the top or bottom,
      rank an issue above another]
  - {actions: [issue.boards], everyday: true, aliases: [boards]}
  - {actions: [issue.create_board], aliases: [create a board]}
  - {actions: [issue.update_board], aliases: [rename a board]}
  - {actions: [issue.delete_board], aliases: [delete a board]}
  - {actions: [issue.board_lists], aliases: [board columns, lanes of a board]}
  - {actions: [issue.create_board_list], aliases: [new board column, add a lane to a board]}
  - {actions: [issue.update_board_list], aliases: [reorder board columns, move a column]}
  - {actions: [issue.delete_board_list], aliases: [remove a board column]}
  - {actions: [issue.iterations], everyday: true, aliases: [sprints, current iteration]}
  - {actions: [issue.iteration_events], aliases: [sprint history of an issue]}
  - {actions: [issue.weight_events], aliases: [story points history]}
  - actions: [issue.user_agent, snippet.user_agent, snippet.personal_user_agent]
    aliases: [ip address and browser of the author, spam details]
  - {actions: [issue.metric_images], aliases: [incident screenshots]}
  - {actions: [issue.create_metric_image], aliases: [upload a graph to an incident]}
  - {actions: [label.list], everyday: true, aliases: [labels, labels of a project, which labels exist]}
  - {actions: [label.create], everyday: true, aliases: [new label, create a label with a color]}
  - {actions: [label.update], everyday: true, aliases: [rename a label, change the label color, set the label priority]}
  - {actions: [label.delete], everyday: true, aliases: [delete a label]}
  - {actions: [label.promote], aliases: [make a label available to the whole group, convert to a group label]}
  - actions: [milestone.list]
    everyday: true
    aliases: [milestones, active milestones, current milestone, next milestone]
  - {actions: [milestone.get], everyday: true, aliases: [milestone details, when a milestone is due, milestone progress]}
  - {actions: [milestone.create], everyday: true, aliases: [new milestone, start a sprint]}
  - actions: [milestone.update]
    everyday: true
    aliases: [close a milestone, reopen a milestone, change the milestone due date, postpone a milestone,
      rename a milestone, reschedule a milestone]
  - {actions: [milestone.delete], everyday: true, aliases: [delete a milestone]}
  - actions: [milestone.issues]
    everyday: true
    aliases: [issues in a milestone, what is left in a milestone, work planned for a milestone, scope of a milestone,
      remaining issues of a milestone]
  - {actions: [milestone.merge_requests], aliases: [merge requests in a milestone]}
  - {actions: [milestone.promote], aliases: [convert to a group milestone]}
  - {actions: [milestone.burndown_events], aliases: [burndown chart, burnup]}
  - {actions: [epic.list], everyday: true, aliases: [epics, roadmap, initiatives]}
  - {actions: [epic.get, epic.create], everyday: true}
  - actions: [epic.update]
    everyday: true
    aliases: [mark an epic as closed, close, reopen an epic, change epic dates, label an epic]
  - actions: [epic.add_issue]
    aliases: [attach an issue to an epic, assign an issue to an epic, move an issue into an epic]
  - {actions: [epic.remove_issue], aliases: [take an issue out of an epic]}
  - {actions: [epic.issues], aliases: [issues in an epic]}
  - {actions: [epic.children], aliases: [child epics, nested epics]}
  - {actions: [epic.add_child], aliases: [nest an epic under another, set the parent epic]}
  - {actions: [epic.links], aliases: [related epics]}
  - {actions: [epic.create_link], aliases: [relate epics, make an epic block another]}
  - actions: [todo.list]
    everyday: true
    aliases: [todos, my todos, what needs my attention, my notifications, where I was mentioned, what should I work on,
      pending tasks for me, inbox]
  - actions: [todo.mark_done]
    everyday: true
    aliases: [complete a todo, dismiss a todo, clear a todo, mark a notification as read, a todo is dealt with,
      remove an item from my todos]
  - actions: [todo.mark_all_done]
    everyday: true
    aliases: [clear all todos, dismiss all notifications, mark everything as read, empty my inbox]
  - {actions: [wiki.list], everyday: true, aliases: [wiki pages, what is in the wiki, wiki index]}
  - {actions: [wiki.get], everyday: true, aliases: [read a wiki page, wiki page content, wiki article]}
  - actions: [wiki.create]
    everyday: true
    aliases: [new wiki page, document something in the wiki, write a wiki article]
  - {actions: [wiki.update], everyday: true, aliases: [edit a wiki page, append to a wiki page]}
  - {actions: [wiki.delete], everyday: true, aliases: [delete a wiki page]}
  - {actions: [wiki.upload_attachment], aliases: [attach a file to the wiki, upload a picture or image to the wiki]}
  - {actions: [snippet.list], everyday: true, aliases: [snippets, snippets I created]}
  - {actions: [snippet.create], everyday: true, aliases: [share a code snippet, save code as a snippet, paste some text]}
  - {actions: [snippet.get, snippet.update, snippet.delete], everyday: true}
  - {actions: [snippet.create_personal], aliases: [create a private snippet of my own]}
  - {actions: [snippet.raw], everyday: true, aliases: [snippet content, download a snippet, code in a snippet]}
  - {actions: [snippet.public], aliases: [explore public snippets]}
  - {actions: [issue.participants], aliases: [who is following or watching an issue]}
  - {actions: [label.get], aliases: [label color and description]}
  - {actions: [epic.remove_child], aliases: [unnest an epic, remove the parent of an epic]}
  - {actions: [epic.create_child], aliases: [new sub epic]}
