# Vulnerability triage, security policies, compliance frameworks and custom roles.
actions:
  - id: merge_request.security_findings
    summary: Show the security findings that a merge request adds and fixes, for one kind of scan.
    usage: While status is PARSING, ask again in a few seconds. A finding's uuid goes to vulnerability.dismiss_finding.
    example: {project_id: my-group/my-project, merge_request_iid: 7, report_type: SAST}
    aliases: [new vulnerabilities in a merge request, does this merge request introduce security problems, security widget]
    tier: ultimate
    field: project.mergeRequest.findingReportsComparer
    scopes: [project]
    select: >-
      status statusReason report { baseReportOutOfDate
        added { uuid severity state title location {
          ... on VulnerabilityLocationSast { file line: startLine }
          ... on VulnerabilityLocationSecretDetection { file line: startLine }
          ... on VulnerabilityLocationDependencyScanning { file }
          ... on VulnerabilityLocationContainerScanning { image } } }
        fixed { uuid severity title } }
    lift: [report, location]
    params:
      merge_request_iid: {}
      report_type: {help: The scan to compare with the target branch's.}

  - id: vulnerability.dismiss_many
    summary: Dismiss one or more vulnerabilities with a reason and a comment.
    example: {vulnerability_ids: [41, 42], dismissal_reason: FALSE_POSITIVE, comment: Only test data.}
    aliases: [bulk dismiss vulnerabilities, dismiss as acceptable risk, dismiss with a reason]
    tier: ultimate
    mutation: vulnerabilitiesDismiss
    select: vulnerabilities { id title severity state dismissalReason }
    params:
      vulnerability_ids: &ids {gid: Vulnerability, help: "Their numbers, at most 100."}
      dismissal_reason: &reason {help: Why no fix is needed.}
      comment: &comment {help: "Your reasoning, kept in the history."}

  - id: vulnerability.override_severity
    summary: Change the severity of one or more vulnerabilities.
    aliases: [downgrade a vulnerability, raise the severity to critical]
    tier: ultimate
    mutation: vulnerabilitiesSeverityOverride
    select: vulnerabilities { id title severity state }
    params:
      vulnerability_ids: *ids
      severity: {help: The rating that replaces the scanner's.}
      comment: *comment

  - id: vulnerability.create_issue
    summary: Open one issue for one or more vulnerabilities, linked to them.
    aliases: [track a vulnerability in a new issue, file a ticket for a cve]
    tier: ultimate
    mutation: vulnerabilitiesCreateIssue
    ids: {project_id: project}
    select: issue { iid title webUrl }
    params:
      project_id: {wire: project, help: The project that gets the issue.}
      vulnerability_ids: *ids

  - id: vulnerability.dismiss_finding
    summary: Dismiss a finding of a pipeline or merge request, before it reaches the default branch.
    aliases: [dismiss a pipeline finding, false positive in a merge request's scan]
    tier: ultimate
    mutation: securityFindingDismiss
    select: securityFinding { uuid title severity state dismissalReason }
    params:
      uuid: {help: From merge_request.security_findings or vulnerability.findings.}
      dismissal_reason: *reason
      comment: *comment

  - id: compliance.security_policies
    summary: List the security policies of a project or group, with their YAML.
    usage: Inherited policies are listed only with relationship INHERITED.
    aliases: [scan execution policies, merge request approval policies, which policies apply]
    tier: ultimate
    field: project.securityPolicies|group.securityPolicies
    scopes: [project, group]
    select: name type enabled description yaml
    params:
      type: {help: Only policies of this kind.}
      relationship: {help: "DIRECT, the default, leaves out those of the groups above."}

  - id: compliance.commit_security_policy
    summary: Add, replace or remove a security policy, on a new branch of the policy project.
    usage: Nothing applies until that branch is merged there. A policy project must be linked first.
    aliases: [write a scan execution policy, edit a merge request approval policy]
    tier: ultimate
    mutation: scanExecutionPolicyCommit
    scopes: [project, group]
    select: branch validationErrors { field message }
    params:
      name: {help: What the policy is called now.}
      policy_yaml: {help: "The one policy, with its type key."}
      operation_mode: {help: APPEND adds a new policy.}

  - id: compliance.link_policy_project
    summary: Link a project or group to the project that holds its security policies.
    usage: It replaces the present link, and with it the policies that apply.
    aliases: [assign a security policy project]
    tier: ultimate
    mutation: securityPolicyProjectAssign
    scopes: [project, group]
    ids: {policy_project_id: project}
    params:
      policy_project_id: {wire: securityPolicyProjectId, help: Path or id of the project with the policies.}

  - id: compliance.unlink_policy_project
    summary: Unlink a project or group from its security policy project.
    usage: Its policies stop applying at once.
    aliases: [unassign the security policy project]
    tier: ultimate
    mutation: securityPolicyProjectUnassign
    scopes: [project, group]

  - id: group.compliance_frameworks
    summary: List the compliance frameworks that a top-level group defines.
    aliases: [compliance labels of a group, is there a sox framework]
    tier: premium
    field: group.complianceFrameworks
    scopes: [group]
    select: id name description color default
    params:
      search: {help: Words to find in the framework's name.}

  - id: group.create_compliance_framework
    summary: Define a compliance framework in a top-level group.
    aliases: [new compliance label]
    tier: premium
    mutation: createComplianceFramework
    scopes: [group]
    select: framework { id name description color default }
    params:
      name: {wire: params.name, required: true, help: "What it is called, such as SOX."}
      description: {wire: params.description, required: true, help: &demands What it demands of a project.}
      color: {wire: params.color, required: true, help: &color "The badge's hex code, such as #1aaa55."}
      default: &default {wire: params.default, help: Give it to every new project.}

  - id: group.update_compliance_framework
    summary: Change a compliance framework's name, description, color or default.
    aliases: [rename a compliance framework, make a framework the default]
    tier: premium
    mutation: updateComplianceFramework
    scopes: [group]
    ids: {framework: own_framework}
    defaults: {params: {}}
    select: complianceFramework { id name description color default }
    params:
      framework: &framework {wire: id, help: "Its name or id, from group.compliance_frameworks."}
      name: {wire: params.name, help: What to call the framework from now on.}
      description: {wire: params.description, help: *demands}
      color: {wire: params.color, help: *color}
      default: *default

  - id: group.delete_compliance_framework
    summary: Delete a compliance framework, even one that labels projects.
    aliases: [remove a compliance label from a group]
    tier: premium
    mutation: destroyComplianceFramework
    scopes: [group]
    ids: {framework: own_framework}
    params: {framework: *framework}

  - id: project.set_compliance_frameworks
    summary: Say which compliance frameworks a project has.
    usage: The list replaces the present ones, and an empty one takes all off.
    aliases: [apply a compliance framework to a project, label a project as sox]
    tier: premium
    mutation: projectUpdateComplianceFrameworks
    scopes: [project]
    ids: {project_id: project, frameworks: framework}
    select: project { fullPath complianceFrameworks { name } }
    params:
      project_id: {}
      frameworks: {wire: complianceFrameworkIds, help: "Names or ids, from group.compliance_frameworks."}

  - id: member_role.update
    summary: Change a custom role's name, description or permissions.
    usage: permissions replaces all that the role has. Its base role cannot change.
    aliases: [edit a custom role, add a permission to a custom role]
    tier: ultimate
    mutation: memberRoleUpdate
    select: memberRole { id name description enabledPermissions { value } }
    lift: [value]
    params:
      member_role_id: {wire: id, gid: MemberRole, help: From member_role.list or member_role.instance_roles.}
      name: {help: What to call the role from now on.}
      description: {help: What the role is meant for.}
      permissions: {help: Everything that it allows beyond its base role.}

annotate:
  - {actions: [merge_request.security_findings], related: [vulnerability.dismiss_finding, vulnerability.findings]}
  - {actions: [vulnerability.dismiss_many, vulnerability.override_severity], related: [vulnerability.list, vulnerability.revert]}
  - {actions: [vulnerability.create_issue], related: [vulnerability.create_issue_link, vulnerability.issue_links], read_back: issue.list}
  - {actions: [vulnerability.dismiss_finding], related: [merge_request.security_findings, vulnerability.findings]}
  - {actions: [compliance.security_policies], related: [compliance.commit_security_policy, compliance.link_policy_project]}
  - {actions: [compliance.commit_security_policy], related: [compliance.security_policies, compliance.link_policy_project]}
  - {actions: ["compliance.*link_policy_project"], related: [compliance.security_policies], read_back: compliance.security_policies}
  - {actions: [group.compliance_frameworks], related: [project.set_compliance_frameworks, group.create_compliance_framework]}
  - {actions: ["group.*_compliance_framework"], related: [group.compliance_frameworks], read_back: group.compliance_frameworks}
  - {actions: [project.set_compliance_frameworks], related: [group.compliance_frameworks], read_back: project.get}
  - {actions: [member_role.update], related: [member_role.list, member_role.instance_roles]}
