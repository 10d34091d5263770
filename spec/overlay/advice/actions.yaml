# Advice on the refusals of particular actions. general.yaml explains the keys. A hint with only a status is for an
# action on which that status has one cause.
annotate:
  # Routes that are switched off
  - actions: ["admin.*cluster*", "environment.*cluster*"]
    hints: [{status: 404, reason: ^404 Not Found$, text: "Clusters with certificates are behind the feature flag certificate_based_clusters, which is off by default. environment.agents lists the agents that replace them."}]
  - actions: ["package.*distribution*"]
    hints: [{status: 404, reason: ^404 Project Not Found$, text: "GitLab also answers so for a project that exists, while the feature flag for Debian packages is off, as it is by default."}]
  - actions: [project.upload]
    hints: [{status: 404, reason: ^404 Not Found$, when: [place ~ group], text: "Uploads to a group are behind the feature flag group_uploads_api, which is off by default. Upload to a project."}]
  - actions: [group.create_organization]
    hints: [{status: 403, reason: ^403 Forbidden$, text: "Creating organizations is behind the feature flag organization_switching, which is off by default."}]
  - actions: [project.pages, "project.*_pages", "project.*pages_domain*"]
    hints: [{status: 404, reason: ^404 Not Found$, text: GitLab answers so when Pages is not set up on the instance.}]
  - actions: [project.error_tracking, project.update_error_tracking]
    hints: [{status: 404, reason: Setting Not Found, text: Error tracking was never set up in this project.}]
  - actions: [project.avatar, group.avatar]
    hints: [{status: 404, reason: "^404 (Avatar )?Not Found$", text: It has no avatar.}]

  # Access, members and groups
  - actions: [access.current_token]
    hints: [{status: 400, reason: token type, text: The token in use is not an access token; it may be an OAuth one. user.current says whose it is.}]
  - actions: [access.personal_tokens, access.get_personal_token, access.rotate_personal_token, access.revoke_personal_token]
    hints:
      - status: 401
        reason: ^401 Unauthorized$
        when: [user]
        cause: GitLab does not allow this
        text: "Your token is valid. GitLab answers so for an unknown token id and for another user's tokens: access.personal_tokens without user_id lists yours."
  - actions: [access.rotate_token]
    hints:
      - status: 401
        reason: ^401 Unauthorized$
        when: [user]
        cause: GitLab does not allow this
        text: "Your token is valid. GitLab answers so for an unknown token id, which access.tokens would show, and to a role below ${needs}."
  - actions: [access.rotate_own_token]
    hints: [{status: 405, text: "This rotates the project or group token that makes the call. For a personal one, use access.rotate_current_token."}]
  - actions: [group.create]
    hints:
      - {status: 403, reason: ^403 Forbidden$, when: [given.parent_id], text: "A subgroup takes the Owner role in its parent, or Maintainer where the parent allows that."}
      - {status: 403, reason: ^403 Forbidden$, text: "You may not create top-level groups. On GitLab.com the API creates only subgroups: give parent_id."}
  - actions: [group.restore]
    hints: [{status: 404, reason: Group Not Found, text: "Deleting a group renames it to PATH-deletion_scheduled-ID. group.list with active: false and search finds it; restore it by its id."}]
  - actions: [member.add]
    hints: [{status: 409, reason: already exists, text: "To change the role of somebody who is a member already, use member.update."}]
  - actions: [member.get]
    hints: [{status: 404, reason: ^404 Not found$, text: The user is no direct member. member.get_inherited also finds one through a parent group or a share.}]
  - actions: [member.update]
    hints:
      - {status: 404, reason: ^404 Not found$, text: "The user is no direct member here. To give a role here alone, use member.add: changing an inherited one would apply throughout the group that it comes from."}
  - actions: [member.remove]
    hints:
      - status: 404
        reason: ^404 Not found$
        when: [place ~ group]
        text: >-
          The user is no direct member of this group, so nothing was removed. Access through a parent group, or in its
          subgroups and projects, stays: remove it in each, which group.descendant_groups and group.projects list.
      - {status: 404, reason: ^404 Not found$, text: "The user is no direct member, so nothing was removed. member.get_inherited shows access through a group, which has to be removed there."}
  - actions: [member.remove, member.update]
    hints:
      - status: 403
        reason: ^403 Forbidden$
        when: [role ~ Owner]
        text: >-
          You are an Owner, so your role is not the cause. The last Owner cannot leave or step down: add another first. The
          bot of an access token goes only with its token: use access.revoke_token.
  - actions: [project.update]
    hints:
      - {status: 422, reason: could not be updated, when: [sent ~ topics|tag_list], text: "One cause is a topic that is not ASCII, which GitLab does not take."}
  - actions: [package.list]
    hints:
      - {status: 400, reason: ^order_by, when: [given.order_by ~ project_path], text: Only a group's packages can be ordered by project_path.}
  - actions: [user.delete]
    hints: [{status: 409, reason: sole-owner, text: Give that group another owner first.}]

  # Repositories
  - actions: [branch.get_protection]
    hints: [{status: 404, reason: ^404 Not found$, text: "No rule has exactly this name. A wildcard or a group's rule may still cover the branch: see branch.protections."}]
  - actions: [branch.protect]
    hints: [{status: 409, reason: already exists, text: "branch.update_protection changes the rule. To change who may push or merge on the Free tier, use branch.unprotect and then protect it again."}]
  - actions: [tag.protect]
    hints:
      - {status: 409, text: &tag_rule "A rule of this name exists already. To change it, use tag.unprotect and protect it again."}
      - {status: 422, reason: already been taken, text: *tag_rule}
  - actions: [tag.delete]
    hints: [{status: 403, reason: ^403 Forbidden$, when: [role ~ Developer], text: "A Developer cannot delete a protected tag: tag.protections lists the rules."}]
  - actions: [commit.cherry_pick, commit.revert]
    hints: [{status: 400, reason: automatically, text: "A conflict, or a change that the branch already has, cannot be settled through the API: use a local checkout."}]
  - actions: [commit.create, commit.cherry_pick, commit.revert, repository.create_file, repository.update_file, repository.delete_file]
    hints:
      - status: 403
        reason: not allowed to push|^403 Forbidden$
        when: [role_too_low]
        text: "Pushing takes the Developer role. Your role in this project: ${role}. Commit in a fork (project.fork), and open a merge request from it."
      - {status: 403, reason: not allowed to push, when: [role], text: "The branch is protected against your role, ${role}. Commit to a new branch, then open a merge request."}
      - {status: 403, reason: not allowed to push, text: "If the branch is protected, commit to a new one. Without the Developer role, commit in a fork (project.fork)."}
      - {status: 400, reason: A branch called .* already exists, when: [given.start_branch], text: Leave out start_branch.}
      - {status: 400, reason: has changed since, text: "Read the file again, and make the change on what it holds now."}
      - {status: 400, reason: when you are on a branch, text: "The branch does not exist. To create it, give start_branch."}
  - actions: [repository.edit_files]
    hints:
      - {status: 404, reason: Commit Not Found, text: "There is no such branch. For a new one, give an existing one as start_branch."}
      - {status: 404, reason: File Not Found, text: "The branch has no file at this path. For a new file, use commit.create."}
  - actions: [repository.tree]
    hints:
      - {status: 404, reason: invalid revision or path, when: [unknown_ref], text: "The project has no such branch, tag or commit: see branch.list and tag.list."}
      - {status: 404, reason: invalid revision or path, when: [given.path], text: "path must be a folder at that ref: leave it out to list the top."}
  - actions: [repository.health]
    hints: [{status: 404, reason: ^404 Not Found$, when: [no given.generate ~ true], text: "No report is stored yet: give generate: true."}]
  - actions: [repository.get_gitignore, repository.get_ci_template, repository.get_dockerfile]
    hints:
      - status: 404
        when: [no_route, 'given.name ~ [^\w.-]']
        cause: This route takes only letters, digits and ._- in a name
        text: repository.get_template reads the same templates by any name, given a project.
  - actions: [commit.signature, tag.signature]
    hints: [{status: 404, reason: Signature Not Found, text: It is not signed.}]

  # CI
  - actions: [ci.get_variable, ci.update_variable, ci.delete_variable]
    hints: [{status: 409, reason: multiple variables, text: Give filter.environment_scope.}]
  - actions: [ci.create_variable, ci.update_variable, ci.create_instance_variable, ci.update_instance_variable]
    hints: [{status: 400, reason: "value: is invalid", text: "A masked value must be one line of at least 8 characters, without spaces."}]
  - actions: [ci.lint]
    hints: [{status: 403, reason: higher privileges, text: "With read_api, ci.lint_committed checks the configuration that is committed."}]
  - actions: [ci.trigger_pipeline]
    hints: [{status: 404, reason: ^404 Not Found$, text: GitLab also answers so when the trigger token is wrong.}]
  - actions: [ci.create_schedule, ci.update_schedule]
    hints: [{status: 400, reason: "ref: is ambiguous", text: "GitLab also says so of a ref that does not exist. If a branch and a tag share the name, give refs/heads/NAME."}]
  - actions: [ci.update_schedule]
    hints: [{status: 403, reason: ^403 Forbidden$, when: [no role_too_low], text: "Only its owner may edit a schedule: see ci.take_schedule_ownership."}]
  - actions: [environment.delete]
    hints: [{status: 403, reason: ^403 Forbidden$, when: [no role_too_low], text: "Only a stopped environment can be deleted: see environment.stop."}]
  - actions: [environment.upload_terraform_state]
    hints: [{status: 500, text: GitLab also fails so when the state is locked.}]
  - actions: [environment.lock_terraform_state]
    hints: [{status: 409, reason: "Who: ", text: "The state is locked already, by the lock that GitLab describes here."}]
  - actions: [environment.unlock_terraform_state]
    hints: [{status: 409, when: [given.ID], text: ID is not that of the lock which holds the state.}]
  - actions: ["*.delete_hook_variable"]
    hints: [{status: 500, text: "GitLab also fails so when the hook's url still uses the variable: change the url first."}]
  - actions: [job.current, job.allowed_agents]
    hints: [{status: 404, reason: Job Not Found, text: "This works only with the token of a running CI job (GITLAB_JOB_TOKEN). For a job by its id, use job.get."}]
  - actions: [job.get, job.trace]
    hints: [{status: 404, reason: ^404 Not found$, text: "The id may be wrong, or a trigger job's, which has no log: job.get_trigger and pipeline.diagnose take those."}]
  - actions: [job.artifacts]
    hints:
      - {status: 404, reason: Artifacts Not Found, text: "The job has no artifacts, or they have expired."}
      - {status: 404, reason: Path Not Found, text: "The artifacts have no such folder: leave out path to list the top."}
      - {status: 404, when: [no_route], text: "An older GitLab cannot list artifacts: job.download_artifact still gets a file by its path."}
  - actions: [job.download_artifact]
    hints: [{status: 404, reason: ^404 (page not found|Not Found), text: "The path is wrong or the artifacts have expired: job.artifacts lists what there is."}]
  - actions: [job.download_archive_by_ref, job.download_artifact_by_ref]
    hints: [{status: 404, reason: ^404 Not found$, text: "This needs a job of that name, with artifacts, in the ref's latest successful pipeline."}]
  - actions: [job.play]
    hints: [{status: 400, reason: Unplayable, text: "The job is not waiting to be started by hand: job.get shows its status."}]
  - actions: [job.retry]
    hints: [{status: 403, reason: not retryable, text: "A job that is unfinished or was already retried cannot be: pipeline.jobs shows the current ones."}]
  - actions: [job.retry, job.play, job.cancel, pipeline.retry, pipeline.cancel]
    hints: [{status: 403, reason: ^403 Forbidden$, when: [role ~ Developer], text: "You are a Developer. On a protected branch or tag, this also takes the right to merge or push there."}]
  - actions: [pipeline.latest]
    hints: [{status: 403, reason: ^403 Forbidden$, text: "GitLab also answers so when the ref does not exist or its newest commit has no pipeline. pipeline.list shows earlier ones."}]
  - actions: [pipeline.create]
    hints: [{status: 400, reason: "config|rules|empty|[Nn]o stages", text: "ci.lint_committed with dry_run checks the configuration without starting a pipeline."}]
  - actions: [pipeline.variables]
    hints: [{status: 403, reason: ^403 Forbidden$, text: "A pipeline's variables are shown to Maintainers, and to a Developer who started it."}]
  - actions: [release.create]
    hints:
      - {status: 409, reason: already exists, text: "This tag has a release already: change it with release.update."}
      - {status: 422, reason: Ref is not specified, text: "The tag does not exist. To create it with the release, give ref."}
  - actions: [release.create, release.update]
    hints: [{status: 400, reason: 'Milestone\(s\) not found: .*,', text: "GitLab splits a title at its commas. If one has a comma, give milestone_ids instead."}]
  - actions: [release.latest]
    hints: [{status: 404, reason: ^404 Not Found$, text: The project has no release.}]

  # Planning
  - actions: [issue.create_link]
    hints:
      - {status: 409, reason: already assigned, text: "The two issues are linked already. To change the type, delete the link first."}
      - {status: 400, reason: link_type does not have a valid value, text: &blocking "Links that block need the Premium tier. A plain link works on every tier."}
  - actions: [work_item.create_link]
    hints: [{reason: link_type .* invalid value, text: *blocking}]
  - actions: [issue.update]
    hints: [{status: 400, reason: work_item_type_id, text: work_item.convert changes the type.}]
  - actions: [issue.move]
    hints: [{status: 400, reason: insufficient permissions, text: "GitLab also says so of an issue that was moved already, which issue.overview shows. Moving takes the Planner role in both projects."}]
  - actions: [issue.delete]
    hints: [{status: 403, reason: ^403 Forbidden$, text: Deleting an issue takes the Owner or the Planner role. issue.close may be what you want.}]
  - actions: ["*.update_note", "*.update_discussion_note"]
    hints: [{status: 403, reason: ^403 Forbidden$, text: "A comment is edited by its author, and a system note by nobody."}]
  - actions: [label.create]
    hints: [{status: 409, reason: already exists, text: "A label of this name exists here or in a parent group: see label.list."}]
  - actions: [label.update, label.delete]
    hints: [{status: 404, reason: Label Not Found, text: "label.list shows what there is. A group's label is changed with that group's group_id."}]
  - actions: [search.code, search.commits, search.notes, search.wiki]
    hints: [{status: 400, reason: "(?i)scope", when: [no place ~ project], text: "Without advanced search, this works only inside one project: give project_id."}]

  - actions: [graphql.query]
    hints:
      - {reason: "Field '__(type|schema)' doesn't exist", text: "This GitLab does not answer introspection here, whatever its edition. A misspelt field's error names the nearest one."}
      - {reason: Did you mean}

  # Merge requests
  - actions: [merge_request.create]
    hints:
      - {status: 409, reason: "already exists.*!([0-9]+)", text: "merge_request.overview with merge_request_iid ${1} shows it."}
      - status: 403
        reason: ^403 Forbidden$
        when: ["role ~ none|Guest|Planner|Reporter"]
        text: "This takes the Developer role. Your role in this project: ${role}. Open it from a fork (project.fork), with this project as target_project_id."
  - actions: [merge_request.merge]
    hints:
      - {status: 401, reason: ^401 Unauthorized$, when: [user], cause: GitLab does not allow this, text: "The token is valid, but @${user} may not merge into the target branch."}
  - actions: [merge_request.approve]
    hints:
      - status: 401
        reason: ^401 Unauthorized$
        when: [user]
        cause: GitLab does not allow this
        text: "The token is valid, but @${user} has already approved, or may not approve this. merge_request.approvals says which."
  - actions: [merge_request.merge, merge_request.approve]
    hints:
      - {status: 409, reason: SHA does not match, when: ['no said ~ \n', "given.sha ~ ^.{1,39}$"], text: "sha must be whole: GitLab takes no prefix. If that head is the commit that you reviewed, give it."}
      - {status: 409, reason: SHA does not match, when: ['no said ~ merge_request\.diff'], text: "Read merge_request.diff again before you go on with that head. Just after a push, GitLab takes some seconds to see the new one."}
  - actions: [merge_request.unapprove]
    hints: [{status: 404, reason: ^404 Not Found$, text: You have no approval to withdraw.}]
  - actions: [merge_request.reset_approvals]
    hints: [{status: 401, reason: ^401 Unauthorized$, when: [user], cause: GitLab does not allow this, text: Only the bot user of a project or group access token may reset approvals.}]
  - actions: [merge_request.create_discussion]
    hints:
      - {status: 400, reason: line_code|position, text: "For a comment on a line, merge_request.comment works out the position from path and line."}
  - actions: [merge_request.comment]
    hints: [{status: 400, reason: line_code, text: "GitLab cannot place a comment on that line. Leave out line to comment on the file."}]
  - actions: ["merge_request.apply_suggestion*"]
    hints: [{status: 400, reason: A file has been changed, text: "For some seconds after a commit GitLab says so of every file: try again shortly. merge_request.apply_suggestions applies several in one commit."}]
  - actions: [merge_request.raw_diffs]
    hints: [{status: 404, when: [no_route], text: GitLab before 17.9 lacks this route. merge_request.diffs works on every version.}]
  - actions: [merge_request.rebase]
    hints:
      - {status: 403, reason: ^403 Forbidden, text: "A rebase needs the source branch to exist, and your right to force-push to it."}
      - {status: 409, text: The rebase could not be queued; another may be running. Try again shortly.}
  - actions: [status_check.set_result]
    hints: [{status: 409, text: "sha is no longer the head of the source branch: merge_request.get shows the current one."}]

  # Projects
  - actions: [project.fork]
    hints: [{status: 409, reason: already been taken, text: "The target namespace has a project of this name or path: give another name and path."}]
  - actions: [integration.get]
    hints: [{status: 404, reason: Integration Not Found, text: It was never set up here. integration.list shows the active ones.}]
  - actions: [import_export.download_export]
    hints:
      - {status: 404, reason: "^404 Not [fF]ound", text: "There is no finished export: start one with import_export.start_export, and wait."}
  - actions: [import_export.download_relation]
    hints:
      - {status: 404, reason: Export not found, text: "Start one with import_export.start_relations_export. import_export.relations_status says when it has finished."}
      - {status: 400, reason: Export is batched, text: "Give batched: true and batch_number. import_export.relations_status lists the batches."}
  - actions: [import_export.import_git]
    hints: [{status: 409, reason: already has a repository, text: "Even a new, empty project has one. To import into a new project, use project.create with import_url."}]
