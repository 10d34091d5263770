domains:
  milestone:
    summary: >-
      Milestones of a project or group, with their issues and merge requests.
    mounts:
      PG/milestones: ""
    summaries:
      promote: Promote a project milestone to its group.
      update: Edit, close or reopen a milestone of a project or group.

annotate:
  - actions: [milestone.get, milestone.issues, milestone.merge_requests]
    usage: milestone_id is the id from milestone.list, not the iid in the page's URL.
    example: {project_id: my-group/my-project, milestone_id: 412}
  - {actions: [milestone.burndown_events], aliases: [burndown chart, burnup]}
  - actions: [milestone.create]
    aliases: [new milestone, start a sprint, create a milestone with a start and an end date,
      create a milestone for a task or an event]
    everyday: true
  - actions: [milestone.delete]
    usage: >-
      milestone_id is the id, not the iid. Its issues and merge requests lose their milestone; closing it keeps that
      history.
    example: {project_id: my-group/my-project, milestone_id: 412}
    aliases: [delete a milestone, scrap an unused milestone]
    everyday: true
    related: [milestone.update]
  - actions: [milestone.get]
    aliases: [milestone details, when a milestone is due, milestone progress]
    everyday: true
  - actions: [milestone.issues]
    aliases: [issues in a milestone, what is left in a milestone, work planned for a milestone, scope of a milestone,
      remaining issues of a milestone]
    everyday: true
  - actions: [milestone.list]
    usage: A project's list leaves out its groups' milestones unless include_ancestors is set.
    example: {project_id: my-group/my-project, state: active, include_ancestors: true}
    aliases: [milestones, active milestones, current milestone, next milestone]
    everyday: true
    related: [milestone.issues, milestone.merge_requests, milestone.create]
  - actions: [milestone.merge_requests]
    aliases: [merge requests in a milestone, pull requests planned for a milestone]
  - actions: [milestone.promote]
    usage: Milestones of the same title in the group's other projects are merged into it. There is no way back.
    example: {project_id: my-group/my-project, milestone_id: 412}
    aliases: [turn into a group milestone, share a milestone across projects, convert to a group milestone]
  - actions: [milestone.update]
    usage: milestone_id is the id from milestone.list, not the iid in the page's URL. state_event is close or activate.
    example: {project_id: my-group/my-project, milestone_id: 412, state_event: close}
    aliases: [close a milestone, reopen a milestone, change the milestone due date, postpone a milestone,
      rename a milestone, reschedule a milestone]
    everyday: true
  - actions: [milestone.list]
    params:
      search_title: {help: "With group_id: text in the title alone."}
      containing_date: {help: "With group_id: only those that run on this day."}
      start_date: {help: "With group_id and end_date: only those that overlap the period from this day."}
      end_date: {help: "The last day of that period."}

domain_glossary:
  milestone:
    title: Must be unique across the project and its groups.
    description: Markdown; replaces the whole text.
    search: Text to find in the title or description.
    state: Open ones are "active".
