domains:
  label:
    summary: >-
      The labels defined in a project or group. To label an issue or merge request, use its own tool.
    mounts:
      PG/labels: ""
    summaries:
      promote: Promote a project label to its group.
      update: Rename a label, or change its color, description or priority.

annotate:
  - actions: [label.create]
    usage: >-
      color is #RRGGBB or a CSS color name. A name such as priority::high makes a scoped label on Premium.
    example: {project_id: my-group/my-project, name: bug, color: "#d9534f"}
    aliases: [new label, create a label with a color]
    everyday: true
    related: [label.list, issue.add_label]
    params:
      name: {help: 'No commas. key::value makes a scoped label on Premium.'}
  - actions: [label.delete]
    usage: The label comes off every issue and merge request. To take it off one, use its remove_label.
    example: {project_id: my-group/my-project, name: obsolete}
    aliases: [delete a label, retire an unused label, delete unused labels]
    everyday: true
    related: [issue.remove_label, merge_request.remove_label]
  - {actions: [label.get], aliases: [label color and description]}
  - actions: [label.list]
    usage: Labels inherited from parent groups are included; change those with their group_id.
    example: {project_id: my-group/my-project, search: priority}
    aliases: [labels, labels of a project, which labels exist]
    everyday: true
    related: [label.create, issue.add_label, merge_request.add_label]
  - actions: [label.promote]
    usage: Labels of the same name in the group's other projects are merged into it. There is no way back.
    example: {project_id: my-group/my-project, name: bug}
    aliases: [turn into a label of the parent group, share a label across projects,
      make a label available to the whole group, convert to a group label]
  - actions: [label.update]
    usage: name picks the label and new_name renames it. An inherited label is changed through its group_id.
    example: {project_id: my-group/my-project, name: bug, new_name: "type::bug"}
    aliases: [rename a label, change the label color, set the label priority, prioritize a label]
    everyday: true

domain_glossary:
  label:
    name: The label's current name, unescaped, or its numeric id.
    new_name: Renames it on every issue and merge request that has it.
    description: Shown on hovering over the label.
    priority: Lower numbers sort first; null removes it. Project labels only.
    archived: true keeps it where it is used but hides it from pickers.
    search: Text to find in the name or description.
