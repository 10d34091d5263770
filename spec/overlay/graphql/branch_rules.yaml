actions:
  - id: branch.rules
    summary: List a project's branch rules, each with its protection, approval rules and status checks.
    aliases: [branch rules overview, which rules apply to a branch]
    graphql: |
      query($project_id: ID!, $first: Int, $after: String) {
        project(fullPath: $project_id) {
          branchRules(first: $first, after: $after) {
            pageInfo { hasNextPage endCursor }
            nodes {
              name default: isDefault protected: isProtected matching_branches: matchingBranchesCount
              squashOption { squash: option }
              branchProtection {
                allow_force_push: allowForcePush
                code_owner_approval_required: codeOwnerApprovalRequired # paid
                push: pushAccessLevels { nodes { who: accessLevelDescription } }
                merge: mergeAccessLevels { nodes { who: accessLevelDescription } }
              }
              approval_rules: approvalRules { nodes { name approvals_required: approvalsRequired } } # paid
              status_checks: externalStatusChecks { nodes { name } } # paid
            }
          }
        }
      }
    result: project.branchRules
    lift: [branchProtection, squashOption, who]

  - id: branch.create_rule
    summary: Add a branch rule, which protects the matching branches with GitLab's defaults.
    usage: To say who may push or merge, use branch.protect instead.
    aliases: [new branch rule]
    graphql: |
      mutation($project_id: ID!, $name: String!) {
        branchRuleCreate(input: {projectPath: $project_id, name: $name}) {
          errors
          branchRule { name protected: isProtected matching_branches: matchingBranchesCount }
        }
      }
    result: branchRuleCreate.branchRule
    params:
      name: {help: "A branch, or a pattern such as release/*."}

  - id: branch.set_squash_option
    summary: Say whether merge requests into a branch rule's branches are squashed.
    usage: A rule other than All branches needs Premium, and cannot be a pattern.
    aliases: [require squash for a branch, squash setting of a branch rule]
    graphql: |
      mutation($name: ProjectsBranchRuleID!, $squash_option: SquashOptionSetting!) {
        branchRuleSquashOptionUpdate(input: {branchRuleId: $name, squashOption: $squash_option}) {
          errors
          squashOption { squash: option }
        }
      }
    result: branchRuleSquashOptionUpdate.squashOption
    params:
      project_id: {}
      name: &rule
        help: The rule's name, as branch.rules shows it.
        lookup:
          graphql: |
            query($project_id: ID!, $first: Int, $after: String) {
              project(fullPath: $project_id) {
                branchRules(first: $first, after: $after) { pageInfo { hasNextPage endCursor } nodes { id name } }
              }
            }
          result: project.branchRules
          match: name
      squash_option: {enum: [NEVER, ALLOWED, ENCOURAGED, ALWAYS], help: ALLOWED starts unticked and ENCOURAGED ticked.}

  - id: branch.delete_rule
    summary: Delete a branch rule, leaving its branches without that protection.
    aliases: [remove a branch rule]
    effect: destructive
    graphql: "mutation($name: ProjectsBranchRuleID!) { branchRuleDelete(input: {id: $name}) { errors } }"
    result: branchRuleDelete
    params: {project_id: {}, name: *rule}

views:
  branch_rule:
    columns: [name, default, protected, matching_branches, push, merge, allow_force_push, code_owner_approval_required,
      squash, approval_rules, status_checks]

annotate:
  - {actions: [branch.rules, branch.create_rule], view: branch_rule}
  - {actions: [branch.rules], related: [branch.protections, branch.create_rule, branch.set_squash_option, approval.rules]}
  - {actions: [branch.create_rule, branch.delete_rule, branch.set_squash_option], read_back: branch.rules, related: [branch.rules]}
  - {actions: [branch.create_rule], related: [branch.protect], implies: [{action: branch.protect}]}
  - actions: [branch.delete_rule]
    related: [branch.unprotect]
    implies: [{action: branch.unprotect}, {action: approval.delete_rule}]
  - {actions: [branch.set_squash_option], related: [project.update], implies: [{action: project.update}]}
