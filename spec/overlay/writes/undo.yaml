# Which text of an update takes edits and append, and how a write is undone. `by` is an action of the write's own domain, and
# must be among the uses of journal.undo. It gets the write's identifiers, with `params` laid over them. An update that
# `restores` is sent the values that it replaced. An object that a write made is left alone if a field in `watch` has changed.
writes:
  - actions: [issue.update, merge_request.update, epic.update, milestone.update, release.update]
    text: description
    undo: {by: update, restores: true}
  - actions: [work_item.update]
    text: description
  - actions: [wiki.update]
    text: content
    undo: {by: update, restores: true, params: {slug: "${reply.slug}"}}
  - actions: ["*.update_note"]
    text: body
    undo: {by: update_note, restores: true}
  - actions: ["*.update_discussion_note"]
    text: body
    undo: {by: update_discussion_note, restores: true}
  - actions: [label.update]
    undo: {by: update, restores: true, params: {name: "${reply.name}"}}
  - actions: [member.update]
    undo: {by: update, restores: true}

  - actions: [issue.create]
    undo:
      by: close
      params: {issue_iid: "${reply.iid}"}
      watch: [state, title, description]
      lost: [{text: "The issue is closed, not deleted."}]
  - actions: [merge_request.create]
    undo:
      by: close
      params: {project_id: "${reply.project_id}", merge_request_iid: "${reply.iid}"}
      watch: [state, title, description]
      lost: [{text: "The merge request is closed, not deleted."}]
  - actions: [issue.create_note, merge_request.create_note, epic.create_note, snippet.create_note, vulnerability.create_note,
      wiki.create_note]
    undo: {by: delete_note, params: {note_id: "${reply.id}"}, watch: [body]}
  - actions: ["*.create_discussion_note"]
    undo: {by: delete_discussion_note, params: {note_id: "${reply.id}"}, watch: [body]}
  - actions: ["*.create_discussion"]
    undo: {by: delete_discussion_note, params: {discussion_id: "${reply.id}", note_id: "${reply.notes.0.id}"}, watch: [notes.body]}
  - actions: ["*.create_reaction"]
    undo: {by: delete_reaction, params: {award_id: "${reply.id}"}}
  - actions: ["*.create_note_reaction"]
    undo: {by: delete_note_reaction, params: {award_id: "${reply.id}"}}
  - actions: [issue.create_link]
    undo: {by: delete_link, params: {issue_link_id: "${reply.id}"}}
  - actions: [release.create_link]
    undo: {by: delete_link, params: {link_id: "${reply.id}"}, watch: [name, url]}
  - actions: [label.create]
    undo:
      by: delete
      params: {name: "${reply.name}"}
      watch: [id, color, description]
      lost: [{text: Whatever has been given the label since loses it.}]
  - actions: [milestone.create]
    undo:
      by: delete
      params: {milestone_id: "${reply.id}"}
      watch: [title, description, due_date, state]
      lost: [{text: Whatever has been given the milestone since loses it.}]
  - actions: [wiki.create]
    undo: {by: delete, params: {slug: "${reply.slug}"}, watch: [content]}
  - actions: [branch.create]
    undo: {by: delete, params: {branch: "${reply.name}"}, watch: [commit.id]}
  - actions: [tag.create]
    undo: {by: delete, params: {tag_name: "${reply.name}"}, watch: [commit.id, release]}
  - actions: [member.add]
    undo: {by: remove, params: {user_id: "${reply.id}", skip_subresources: true}, watch: [access_level, expires_at]}

  - actions: [branch.delete]
    undo:
      by: create
      params: {branch: "${before.name}", ref: "${before.commit.id}"}
      lost: [{text: Merge requests that were closed with the branch stay closed.}]
  - actions: [tag.delete]
    undo:
      by: create
      params: {tag_name: "${before.name}", ref: "${before.commit.id}", message: "${before.message}"}
      lost:
        - {when: [before.release], text: The tag's release is not brought back.}
        - {when: [before.message], text: "The tag has its message again, but a new author and date, and no signature."}
  - actions: [label.delete]
    undo:
      by: create
      params:
        name: ${before.name}
        color: ${before.color}
        description: ${before.description}
        priority: ${before.priority}
        archived: ${before.archived}
      lost: [{text: Issues and merge requests do not get the label back.}]
  - actions: [wiki.delete]
    undo:
      by: create
      params: {title: "${before.slug}", content: "${before.content}", format: "${before.format}"}
      lost: [{text: The page's comments are not brought back.}]
  - actions: [member.remove]
    undo:
      by: add
      params: {user_id: "${before.id}", access_level: "${before.access_level}", expires_at: "${before.expires_at}"}
      lost: [{text: "Memberships in subgroups and projects, and assignments, that went with it are not brought back."}]
