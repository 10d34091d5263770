# Advice for every action. The first hint whose evidence holds is given: these, then the action's own, then those from
# the first `last` on. With none, the caller gets GitLab's reason alone. A hint without text stops the search.
#
#   status   The HTTP status. 200 is a read that succeeded; without one, it is an error inside a GraphQL reply.
#   reason   A regular expression that GitLab's words must match. ${1} is its first group.
#   when     Conditions, tried in order: FACT, FACT ~ PATTERN, or either after "no". An unknown fact is empty.
#   cause    Replaces what the status is usually taken to mean.
#   text     The advice. ${FACT} is filled in.
#
# Facts of the call: given.PARAMETER; sent (the names outside the path); write; paid; enterprise; place (project or group); object
# (the path's last parameter); list (the action that lists such objects); needs (the action's role); empty; no_route;
# said (the failure's whole text so far); reply.PATH (a word of a read's answer).
# Facts that cost a read, of which a call gets two, so that their conditions go last:
#   the version    community, older
#   the token      lacks_scope
#   the user       user, admin, token_problem
#   the project    archived, deleting, feature_off, no_commits, new_path
#   the role       role, role_too_low (in a group they take the user's read too)
#   the ref        unknown_ref
#
# "404 Not found" is a record that was looked up in vain. "404 Not Found" is a route that declined, often for a flag.
vocabulary:
  # The first segment of a project's route, and the setting that turns it off.
  feature_settings:
    issues: issues_access_level
    merge_requests: merge_requests_access_level
    wikis: wiki_access_level
    snippets: snippets_access_level
    repository: repository_access_level
    pipeline: builds_access_level
    pipelines: builds_access_level
    pipeline_schedules: builds_access_level
    jobs: builds_access_level
    variables: builds_access_level
    environments: environments_access_level
    feature_flags: feature_flags_access_level
    registry: container_registry_access_level
    fork: forking_access_level

  hints:
    # The token
    - status: 401
      reason: ^Invalid token
      when: [lacks_scope]
      cause: The token lacks a scope that this call needs
      text: Use a token with the ${lacks_scope} scope.
    - {status: 401, reason: ^Invalid token, when: [token_problem], text: "Asked who the user is, GitLab says: ${token_problem}"}
    - reason: you don't have permission
      when: [write, lacks_scope]
      text: The token lacks the ${lacks_scope} scope, which every change needs.

    # The edition, which no flag or offering makes up for
    - {status: 404, when: [no_route, paid, community], text: "This GitLab is Community Edition, which has no paid features. No setting, role or token changes that."}
    - {status: 404, when: [no_route, enterprise, community], text: "This GitLab is Community Edition, which lacks the routes of Enterprise Edition."}

    # The project or group
    - status: 404
      reason: ^404 Project Not Found
      when: [given.project_id, "no given.project_id ~ /|^[0-9]+$"]
      text: A project is named by its full path, such as group/project, or by its numeric id. project.list with search finds it.
    - {status: 403, reason: Forbidden - Your account}
    - {status: 403, when: ["needs ~ Admin"], reason: ^403 Forbidden$, text: "Only an administrator of this GitLab may do this, whatever the role in a project or group. Where Admin Mode is on, their token needs the admin_mode scope."}
    - status: 403
      reason: ^403 Forbidden
      when: [write, deleting]
      text: The project is marked for deletion, which makes it read-only. An Owner can bring it back with project.restore.
    - status: 403
      reason: ^403 Forbidden
      when: [write, "no needs ~ Owner", archived]
      text: The project is archived, which makes it read-only. An Owner can undo that with project.unarchive.
    - status: 403
      reason: ^403 Forbidden$
      when: [feature_off]
      text: "This feature is turned off in the project: ${feature_off} is disabled. A Maintainer can change that with project.update."

    # After the action's own hints
    - {last: true, status: 403, reason: ^403 Forbidden$, when: [needs, role_too_low], text: "This takes the ${needs} role. Your role in this ${place}: ${role}."}
    - {status: 403, reason: ^403 Forbidden$, when: ["role ~ Owner"], text: "You are an Owner of this ${place}, so a higher role would not help."}
    - {status: 403, reason: ^403 Forbidden$, when: [role], text: "Your role in this ${place}: ${role}."}
    - {status: 403, reason: ^403 Forbidden$, when: [needs], text: "This takes at least the ${needs} role."}
    - status: 401
      reason: ^401 Unauthorized$
      when: [needs, user]
      cause: GitLab does not allow this
      text: The token is valid, and is @${user}'s. This takes at least the ${needs} role.
    - status: 401
      reason: ^401 Unauthorized$
      when: [user]
      cause: GitLab does not allow this
      text: "The token is valid: GitLab answers so here when its user, @${user}, may not do this."
    - {reason: you don't have permission, when: [needs, role_too_low], text: "This takes the ${needs} role. Your role in this ${place}: ${role}."}
    - {reason: you don't have permission, when: [write, role], text: "Your role in this ${place}: ${role}."}
    - reason: (namespace|project) not found for
      when: [new_path]
      text: "The project was renamed or moved, and GraphQL does not follow that. Repeat the call with project_id ${new_path}."
    - {reason: version or edition lacks it, when: [community], text: This GitLab is Community Edition.}

    - {status: 404, when: [no_route, older], text: "This GitLab is version ${older}, older than the one that this action was made for."}
    - {status: 404, when: [no_route]}
    - {status: 404, reason: ^404 Project Not Found, text: "A private project is hidden from all but its members. project.list with search shows those that you can see."}
    - {status: 404, reason: ^404 (Group|Namespace) Not Found, text: "A group is named by its full path or numeric id, and a private one is hidden from all but its members. group.list with search shows those that you can see."}
    - {status: 404, reason: ^404 User Not Found, text: user.list with search finds a user.}
    - {status: 404, reason: ^404 (Commit|Tree) Not Found, when: [no_commits], text: The repository has no commits yet.}
    - {status: 404, reason: ^404 (Commit|Ref) Not Found, when: ["no said ~ which is no branch"], text: "The project has no such branch, tag or commit: see branch.list and tag.list."}
    - {status: 404, reason: ^404 File Not Found, text: "The ref exists, and has no file at this path. repository.tree lists a folder."}
    - {status: 404, reason: Emoji Name has already been taken, cause: GitLab rejected the request, text: You have already reacted with this emoji.}
    - {status: 404, reason: not a valid emoji name, cause: GitLab rejected the request, text: "Give the emoji's name without colons, such as thumbsup."}
    - status: 404
      reason: ^404 Not found$
      when: ["object ~ ^issue_iid$"]
      text: "issue_iid is the number after # in this project, not the id. A confidential issue is hidden from guests."
    - {status: 404, reason: ^404 Not found$, when: ["object ~ ^merge_request_iid$"], text: "merge_request_iid is the number after ! in this project, not the id."}
    - {status: 404, reason: ^404 Not found$, when: ["object ~ ^pipeline_id$"], text: "pipeline_id is the id, not the iid. A pipeline of another project needs that project's project_id."}
    - status: 404
      reason: ^404 Not found$
      when: ["object ~ ^job_id$"]
      text: "The project has no ordinary job with this id. A trigger job is not found here: pipeline.trigger_jobs lists those, with the pipelines that they started."
    - {status: 404, reason: ^404 Not found$, when: ["object ~ ^milestone_id$"], text: "milestone_id is the id, not the iid that the milestone's address shows, and a group's milestone needs group_id. milestone.list shows both."}
    - {status: 404, reason: "^404 (Not found|.+ Not Found)$", when: [list], text: "${list} shows what there is."}

    - status: 400
      reason: more\) are missing, at least one
      when: [write, sent, "no object ~ queue"]
      text: "GitLab does not count ${sent} as a change: this edition or version lacks it, or takes it only beside another setting."
    - {status: 400, reason: more\) are missing, when: [write, no sent, "no object ~ queue"], text: "The call names nothing to change: give at least one setting."}
    - {status: 405, reason: "(?i)offset", text: "Narrow the list with a filter, or start again with pagination: keyset and order_by: id."}
    - {status: 405, when: [said ~ was renamed or moved], text: "If the old path came from a checkout, correct its remote with git remote set-url."}
