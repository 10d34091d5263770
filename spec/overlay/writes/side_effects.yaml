# What a write does beside what it was asked, or otherwise than its reply suggests. A warning goes into the usage and the
# preview, a notice into the result.
writes:
  - actions: [project.delete]
    reads: {after: {action: project.get, params: {project_id: "${before.id}"}}}
    outcomes:
      - when: [no sent.permanently_remove]
        warning: It is renamed and marked for deletion, and can be restored for a while; older servers delete at once.
      - when: [no sent.permanently_remove, after.marked_for_deletion_on]
        notice: >-
          The project is only marked for deletion, and was renamed to ${after.path_with_namespace}. Until GitLab removes it,
          project.restore with project_id ${after.id} brings it back.
        settled: true
  - actions: [group.delete]
    reads:
      before: {action: group.get, params: {with_projects: false}}
      after: {action: group.get, params: {group_id: "${before.id}", with_projects: false}} # the old path does not redirect
    outcomes:
      - when: [no sent.permanently_remove]
        warning: It is renamed and marked for deletion, and can be restored for a while; older servers delete at once.
      - when: [no sent.permanently_remove, after.marked_for_deletion_on]
        notice: >-
          The group is only marked for deletion, and was renamed to ${after.full_path}. Until GitLab removes it, group.restore
          with group_id ${after.id} brings it back.
        settled: true
  - actions: [project.transfer]
    outcomes:
      - &lowered {warning: "Under a less visible group it loses its visibility, and moving back does not restore that."}
      - when: [reply.path_with_namespace]
        notice: "The project is now at ${reply.path_with_namespace}, with the id ${reply.id}. GitLab refuses writes to the old path."
      - when: [before.visibility, reply.visibility, "reply.visibility != ${before.visibility}"]
        notice: "Its visibility went from ${before.visibility} to ${reply.visibility}. Moving it back does not restore that."
  - actions: [group.transfer]
    reads: {before: {action: group.get, params: {with_projects: false}}}
    outcomes:
      - {warning: "Under a less visible parent, it and all in it lose their visibility, and moving back does not restore that."}
      - when: [reply.full_path]
        notice: "The group is now at ${reply.full_path}, with the id ${reply.id}. Its old path no longer works."
      - when: [before.visibility, reply.visibility, "reply.visibility != ${before.visibility}"]
        notice: >-
          Its visibility went from ${before.visibility} to ${reply.visibility}, and so did that of the subgroups and projects
          in it. Moving it back does not restore that.
  - actions: [group.transfer_project]
    outcomes: [*lowered]
  - actions: [project.archive]
    outcomes:
      - {warning: &dropped "Its fork relationships and Pages site are dropped, and project.unarchive does not bring them back.", notice: *dropped}
  - actions: [project.update]
    outcomes:
      - when: [sent.path, reply.path_with_namespace]
        warning: A new path changes the project's URL.
        notice: "The project is at ${reply.path_with_namespace}, with the id ${reply.id}. GitLab refuses writes to an older path."
  - actions: [group.update]
    outcomes:
      - when: [sent.path, reply.full_path]
        warning: A new path changes the URL of the group and of all in it.
        notice: "The group is at ${reply.full_path}, with the id ${reply.id}. An older path no longer works."

  - actions: ["*.update_hook"]
    outcomes:
      - when: [sent.url]
        warning: "A new url erases the secret token, the custom headers and the URL variables: set them again."
      - when: [sent.url, before.token_present, reply.token_present == false]
        notice: "The new url erased the secret token: set token again."
      - when: [sent.url, "before.custom_headers.#.key - reply.custom_headers.#.key"]
        notice: "The new url erased the custom headers ${before.custom_headers.#.key - reply.custom_headers.#.key}: set them again."
      - when: [sent.url, "before.url_variables.#.key - reply.url_variables.#.key"]
        notice: "The new url erased the URL variables ${before.url_variables.#.key - reply.url_variables.#.key}."
  - actions: ["integration.set_*"]
    outcomes:
      - when: [sent.use_inherited_settings]
        notice: "The reply may still show the settings that the inherited ones replace: integration.get shows those in force."
      - when: [no sent.use_inherited_settings, reply.inherited]
        error: The integration still inherits its settings, so GitLab ignored these. Change them where they are inherited from.
  - actions: [integration.delete]
    outcomes:
      - when: [sent.group_id]
        warning: &copies "Projects that inherited a group's integration keep theirs active: turn it off in each of them too."
        notice: *copies

  - actions: [wiki.update]
    outcomes:
      - when: [reply.slug, "reply.slug != ${sent.slug}"]
        notice: "The page's slug is now ${reply.slug}. The pages below it go with it."
      - when: [sent.content, no sent.front_matter, before.front_matter, reply.slug, no reply.front_matter]
        warning: Content without the page's front matter erases that.
        notice: "The front matter was erased, because it is part of content. It was ${before.front_matter}."
      - when: [sent.front_matter, before.front_matter, reply.front_matter, "before.front_matter.@keys - reply.front_matter.@keys"]
        warning: front_matter replaces all its keys.
        notice: "The front matter's other keys were erased. It was ${before.front_matter}."
  - actions: [issue.update_note, issue.update_discussion_note, merge_request.update_note, merge_request.update_discussion_note,
      epic.update_note, epic.update_discussion_note, commit.update_discussion_note]
    outcomes:
      - when: [commands, reply.summary]
        warning: A body of nothing but quick actions deletes the note.
        notice: GitLab deleted the note, because its new body held nothing but quick actions.
  # GitLab makes a label of any name that it does not know. A list that may be cut proves nothing.
  - actions: [issue.create, issue.update, merge_request.create, merge_request.update]
    reads:
      known: {action: label.list, params: {max_items: 300}}
    outcomes:
      - when: [sent.add_labels, 'known ~ ^\[', "known.# < 300", "reply.labels - known.#.name", no sent.target_project_id]
        notice: &new_label >-
          The project had no label ${reply.labels - known.#.name}, so GitLab created it. If that is a misspelling, label.delete
          removes it, and label.list shows the others.
  - actions: [issue.create, merge_request.create]
    outcomes:
      - when: [sent.labels, 'known ~ ^\[', "known.# < 300", "reply.labels - known.#.name", no sent.target_project_id]
        notice: *new_label
  - actions: [issue.move]
    outcomes:
      - when: [reply.references.full]
        notice: "The original is closed. The issue is now ${reply.references.full}."
  - actions: [work_item.update]
    outcomes:
      - when: [sent.assignee_ids, before.assignees, reply.iid, no reply.assignees]
        notice: "GitLab also took off the earlier assignees: ${before.assignees.#.username}."
  - actions: [milestone.promote]
    reads:
      project: {action: project.get}
      after: {action: milestone.list, params: {group_id: "${project.namespace.id}", title: "${before.title}"}}
    outcomes:
      - {warning: It gets a new id., notice: "The milestone now belongs to the group, and the id ${sent.milestone_id} is gone."}
      - when: [after.0.id]
        notice: "Its milestone_id is ${after.0.id}, with group_id ${after.0.group_id}."
  - actions: [label.promote]
    outcomes:
      - {when: [reply.id], notice: "The label now belongs to the group, with the id ${reply.id}."}

  - actions: [merge_request.update]
    reads:
      target: {action: branch.get, params: {branch: "${sent.target_branch}"}}
    outcomes:
      - when: [sent.target_branch, before.merge_when_pipeline_succeeds, "before.target_branch != ${sent.target_branch}"]
        warning: A new target_branch cancels auto-merge.
        notice: "The new target branch cancels auto-merge: set it again with merge_request.merge."
      - when: [sent.target_branch, no target.name]
        notice: "The project has no branch ${sent.target_branch}. GitLab took it all the same, and cannot merge until it exists."
  - actions: [merge_request.merge]
    outcomes:
      - when: [sent.merge_when_pipeline_succeeds] # auto_merge is sent under this name too
        warning: "If the head has no pipeline and none is required, auto_merge merges at once: merge_request.readiness shows it."
  - actions: [merge_request.apply_suggestion, merge_request.apply_suggestions]
    outcomes:
      - notice: >-
          Applied and committed; the reply shows the state from before. Another suggestion can be applied once the merge request
          has caught up with this commit.
  - actions: [merge_request.publish_draft_note]
    outcomes:
      - when: [no step]
        warning: GitLab discards a draft whose line is not in the diff.
  - actions: [branch.delete]
    outcomes:
      - {warning: &closes "GitLab closes the open merge requests from the branch, and making it again does not reopen them.", notice: *closes}
  - actions: [tag.delete]
    outcomes:
      - {warning: A release on this tag goes with it., notice: "If the tag had a release, GitLab deleted that too."}

  - actions: [pipeline.retry]
    outcomes:
      - when: [reply.status ~ ^(failed|canceled|success)$]
        notice: >-
          The status is still ${reply.status}. It may lag, or GitLab found no job to retry: it retries no trigger job, so after
          a failure in a child pipeline, use job.retry there. pipeline.wait shows which.
  - actions: [pipeline.cancel, job.cancel]
    outcomes:
      - when: [reply.status ~ ^(failed|success)$]
        notice: "It had already ended as ${reply.status}."
  - actions: [pipeline.cancel]
    outcomes:
      - when: ["reply.status ~ ^(running|pending|created|preparing|scheduled|waiting_for_resource)$"]
        notice: "The reply shows the status from before the jobs were canceled: pipeline.wait gives the final one."
  - actions: [environment.delete_review_apps]
    outcomes:
      - when: [sent.dry_run != false]
        notice: "This was a dry run, and nothing was scheduled for deletion. Give dry_run: false to delete them."

  - actions: [member.remove]
    outcomes:
      - {warning: "The user loses their direct role there. Access through a parent group stays."}
      - when: [sent.group_id, no sent.skip_subresources]
        warning: Leaving a group also ends their direct roles in all its subgroups and projects, unless skip_subresources is set.
  - actions: [user.delete, "access.delete_*service_account"]
    outcomes:
      - {warning: &later "GitLab deletes the account in the background, so it can be read for a minute or more.", notice: *later}
  - actions: [user.unblock]
    outcomes:
      - {when: [reply == false], notice: "Nothing changed: the user was not blocked."}
  - actions: ["admin.move_all_*"]
    outcomes:
      - {warning: &whole "This moves everything of its kind on the storage, and each repository is read-only while it moves.", notice: *whole}
  - actions: [admin.test_hook]
    outcomes:
      - notice: The reply is the sample event that GitLab tried to send. GitLab does not say whether it was delivered.
  - actions: [admin.create_broadcast, admin.update_broadcast]
    outcomes:
      - when: [sent.starts_at, no sent.ends_at]
        warning: "With a later starts_at, give ends_at too: a new message ends an hour from now."
      - when: [reply.ends_at, "reply.ends_at < ${reply.starts_at}"]
        notice: "It ends at ${reply.ends_at}, before it starts, so it will never show: set ends_at with admin.update_broadcast."
  - actions: [admin.set_feature]
    outcomes:
      - when: [reply.definition == null]
        notice: "This GitLab defines no flag named ${reply.name}, so setting it does nothing: check the spelling."
  - actions: [import_export.start_export]
    outcomes:
      - when: [sent.group_id]
        warning: &earlier "A group has no export status, and a download gives its earlier export until the new one has begun."
        notice: *earlier
  - actions: [import_export.import_group]
    outcomes:
      - warning: The group is made even if the file turns out to be no export.
        notice: >-
          GitLab made the group ${sent.path}, below its parent if it has one, and fills it in the background. The group exists
          even if the import fails, so check what it holds.
        settled: true
  - actions: [import_export.import_project, import_export.import_from_url, import_export.import_from_bucket]
    outcomes:
      - when: [reply.id]
        notice: "The import runs in the background and can still fail: follow it with import_export.import_status and project_id ${reply.id}."
      - when: [sent.overwrite, reply.path]
        notice: "The path ${reply.path} is temporary. At the end, this new project takes the place of ${sent.path}."
  - actions: [import_export.import_project]
    outcomes:
      - when: [sent.override_params]
        warning: &overrides "GitLab ignores some override_params: check them afterwards, and set the rest with project.update."
        notice: *overrides
