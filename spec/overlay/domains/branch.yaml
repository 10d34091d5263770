domains:
  branch:
    summary: >-
      Git branches: list, create, delete, find or delete merged ones; protected branches (who may push and merge). To
      compare two, use repository.
    mounts:
      P/repository/branches: ""
      PG/protected_branches: protections
    names:
      DELETE P/repository/merged_branches: delete_merged
      POST PG/protected_branches: protect
      DELETE PG/protected_branches/{}: unprotect
      PUT P/repository/branches/{}/protect: set_developer_access
      PUT P/repository/branches/{}/unprotect: clear_protection
    summaries:
      delete_merged: Delete every unprotected branch that is merged into the default branch.
      protections: List the protected branches of a project or group.
      get_protection: Get who may push and merge to a protected branch.
      update_protection: Change who may push and merge to a protected branch.
      protect: Protect a branch or a wildcard of branches.
      unprotect: Remove the protection of a branch or wildcard.
      set_developer_access: Protect one branch, and say whether developers may push or merge.
      clear_protection: Remove the protection of one existing branch.
      get: Get a branch's head commit and whether it is merged or protected.
      delete: Delete one branch from a repository.

actions:
  - id: branch.rules
    summary: List a project's branch rules, each with its protection, approval rules and status checks.
    aliases: [branch rules overview, which rules apply to a branch]
    field: project.branchRules
    scopes: [project]
    select: >-
      name default: isDefault protected: isProtected matching_branches: matchingBranchesCount squashOption { squash: option }
      branchProtection { allowForcePush codeOwnerApprovalRequired
        push: pushAccessLevels { who: accessLevelDescription } merge: mergeAccessLevels { who: accessLevelDescription } }
      approvalRules { name approvalsRequired } status_checks: externalStatusChecks { name }
    lift: [branchProtection, squashOption, who]

  - id: branch.create_rule
    summary: Add a branch rule, which protects the matching branches with GitLab's defaults.
    usage: To say who may push or merge, use branch.protect instead.
    aliases: [new branch rule]
    mutation: branchRuleCreate
    scopes: [project]
    select: "branchRule { name protected: isProtected matching_branches: matchingBranchesCount }"
    params:
      name: {help: "A branch, or a pattern such as release/*."}

  - id: branch.set_squash_option
    summary: Say whether merge requests into a branch rule's branches are squashed.
    usage: A rule other than All branches needs Premium, and cannot be a pattern.
    aliases: [require squash for a branch, squash setting of a branch rule]
    mutation: branchRuleSquashOptionUpdate
    scopes: [project]
    ids: {name: branch_rule}
    select: "squashOption { squash: option }"
    params:
      name: {wire: branchRuleId, help: &rule "The rule's name, as branch.rules shows it."}
      squash_option: {help: ALLOWED starts unticked and ENCOURAGED ticked.}

  - id: branch.delete_rule
    summary: Delete a branch rule, leaving its branches without that protection.
    aliases: [remove a branch rule]
    mutation: branchRuleDelete
    scopes: [project]
    ids: {name: branch_rule}
    params: {name: {wire: id, help: *rule}}

workflows:
  branch.merged:
    summary: List the branches that are merged into the default branch.
    usage: Deletes nothing. GitLab does not count a branch whose commits were squashed as merged.
    example: {project_id: my-group/my-project}
    aliases: [which branches are already merged, branches that are safe to clean up]
    related: [branch.delete_merged, branch.delete, branch.list]
    reply: list
    view: merged_branch
    uses: [branch.list]

annotate:
  - {actions: [branch.rules, branch.create_rule], view: branch_rule}
  - actions: [branch.create_rule, branch.delete_rule, branch.set_squash_option]
    related: [branch.rules]
    read_back: branch.rules
  - actions: [branch.clear_protection]
    usage: >-
      Afterwards any Developer can push to the branch. A wildcard rule that covers it stays: use branch.unprotect for
      that.
    example: {project_id: my-group/my-project, branch: develop}
    aliases: [unprotect through the legacy route]
    related: [branch.unprotect, branch.protections]
  - actions: [branch.create]
    usage: >-
      branch is the new name and ref is where it starts. To branch and commit in one step, use repository.edit_files.
    example: {project_id: my-group/my-project, branch: fix-login, ref: main}
    aliases: [new branch, branch off, "create a branch from another branch, tag or commit", checkout a new branch,
      git switch]
    everyday: true
    related: [repository.edit_files, merge_request.create, branch.list]
  - {actions: [branch.create_rule], related: [branch.protect]}
  - actions: [branch.delete]
    usage: Commits that are on no other branch are lost. The default branch and protected ones are refused.
    example: {project_id: my-group/my-project, branch: fix-login}
    aliases: [delete a branch, delete a remote branch]
    everyday: true
    related: [branch.merged, branch.list, branch.unprotect]
  - actions: [branch.delete_merged]
    usage: >-
      It takes no list and runs in the background: see what it would delete with branch.merged first.
    example: {project_id: my-group/my-project}
    aliases: [delete all merged branches, tidy merged branches]
    everyday: true
    related: [branch.merged, branch.delete]
  - {actions: [branch.delete_rule], related: [branch.unprotect]}
  - actions: [branch.get]
    aliases: [branch details, check whether a branch exists, head or tip commit of a branch, is a branch merged]
    everyday: true
  - actions: [branch.get_protection]
    usage: >-
      name is the rule's own name: a branch covered by release/* is found under release/*.
    example: {project_id: my-group/my-project, name: main}
    aliases: [who can push to a branch, who can merge to a branch, is a branch protected,
      protection settings of a branch]
  - actions: [branch.list]
    usage: search takes ^ and $ to match the start or end of a name.
    example: {project_id: my-group/my-project, search: ^release}
    aliases: [branches, git branch, which branches there are, old branches, find a branch by name,
      all existing branches, active branches, remote branches]
    everyday: true
    related: [branch.merged, branch.create, branch.protections, repository.compare]
  - actions: [branch.protect]
    usage: >-
      name may hold a * wildcard. Levels: 0 no one, 30 Developer, 40 Maintainer (the default). In the allowed_to lists all but deploy keys need Premium.
    example: {project_id: my-group/my-project, name: "release/*", push_access_level: 0, merge_access_level: 40}
    aliases: [protect a branch, prevent pushes to a branch, block force push, restrict who can push or merge,
      add branch protection, stop direct pushes, make a branch read only, nobody may delete or push to a branch,
      prevent a branch from being deleted, allow only maintainers to push]
    everyday: true
    related: [branch.protections, branch.update_protection, branch.unprotect]
  - actions: [branch.protections]
    aliases: [protected branches, branch protection rules, unprotected branches]
    everyday: true
  - actions: [branch.rules]
    related: [branch.protections, branch.create_rule, branch.set_squash_option, approval.rules]
  - {actions: [branch.set_developer_access], aliases: [toggle developers can push]}
  - {actions: [branch.set_squash_option], related: [project.update]}
  - actions: [branch.unprotect]
    usage: name is the rule's own name, wildcard included. Afterwards any Developer can push to its branches.
    example: {project_id: my-group/my-project, name: "release/*"}
    aliases: [remove branch protection, unlock a branch, lift protection, let anyone push to a branch]
    everyday: true
  - actions: [branch.update_protection]
    usage: >-
      Entries of the allowed_to lists are added to the current ones. To change one give its id from
      branch.get_protection; to remove it add _destroy true.
    example: {project_id: my-group/my-project, name: main, allowed_to_push: [{id: 12, _destroy: true},
      {access_level: 40}]}
    aliases: [change branch protection, allow force push, require code owner approval, change who can push or merge,
      allow a role to push or merge to a protected branch]
    related: [branch.get_protection, branch.protect]
    params:
      allowed_to_merge|allowed_to_unprotect: {help: 'Adds {user_id}, {group_id} or {access_level}; {id, _destroy: true} removes an entry.'}
  - actions: [branch.protect, branch.update_protection]
    params:
      allowed_to_push: {help: "Each entry has one id or level. On Free only deploy_key_id."}
      allowed_to_push.access_level: {help: "0 no one, 30 developers, 40 maintainers, 60 administrators."}
      allowed_to_push.group_id: {help: Numeric ID of a group that the project is shared with.}
      allowed_to_push.member_role_id: {help: "A custom role, from member_role.list."}
  - actions: [branch.update_protection]
    usage: >-
      On Free only allow_force_push and deploy keys can change: for other levels use branch.unprotect, then
      branch.protect. Entries of the allowed_to lists are added to the current ones. To change one give its id from
      branch.get_protection; to remove it add _destroy true.
  - actions: [branch.set_developer_access]
    usage: >-
      It is an older form of branch.protect: prefer that.

views:
  merged_branch:
    columns: [name, protected, commit.short_id, commit.committed_date, commit.title]
  branch_rule:
    columns: [name, default, protected, matching_branches, push, merge, allow_force_push, code_owner_approval_required,
      squash, approval_rules, status_checks]

domain_glossary:
  branch:
    branch: Name as in git, unescaped, e.g. feature/login.
    ref: Branch, tag or SHA to start from.
    name: Branch name, or a wildcard such as release/*; unescaped.
    search: Part of the name; ^text anchors the start and text$ the end.
    regex: RE2 pattern for the name, instead of search.
    sort: By name, or by the time of the last commit.
    allow_force_push: Lets those who may push rewrite history.
    code_owner_approval_required: Changes to files in CODEOWNERS need their owners' approval.
    developers_can_merge: false leaves merging to maintainers.
    developers_can_push: false leaves pushing to maintainers.
    push_access_level: 'Who may push: 0 no one, 30 developers, 40 maintainers, 60 administrators.'
    merge_access_level: 'Who may merge: 0 no one, 30 developers, 40 maintainers, 60 administrators.'
    unprotect_access_level: 'Who may unprotect: 30 developers, 40 maintainers, 60 administrators.'
    allowed_to_push: Each {user_id}, {group_id}, {deploy_key_id} or {access_level}.
    allowed_to_merge: Each {user_id}, {group_id} or {access_level}.
    allowed_to_unprotect: Each {user_id}, {group_id} or {access_level}.
