domains:
  compliance:
    summary: >-
      Compliance: build attestations, external control status, license policies and the instance's policy settings.
    tier: ultimate
    mounts:
      P/attestations: attestations
      P/managed_licenses: licenses
      /admin/security/compliance_policy_settings: policy_settings
    names:
      GET P/attestations/{}: attestations
      PATCH P/compliance_external_controls/{}/status: set_control_status
    nouns:
      license: license policy
      attestation: build attestation
    summaries:
      set_control_status: Set the status of an external compliance control.
      policy_settings: Get which group holds the instance's compliance and security policies.
      update_policy_settings: Choose the group that holds the instance's compliance and security policies.

actions:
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

annotate:
  - {actions: [compliance.attestations], aliases: [slsa provenance]}
  - {actions: [compliance.create_license], aliases: [allow or deny a license]}
  - {actions: [compliance.delete_license], aliases: [stop allowing or denying a license]}
  - {actions: [compliance.download_attestation], aliases: [download a slsa provenance bundle]}
  - {actions: [compliance.get_license], aliases: [is a license allowed or denied]}
  - {actions: [compliance.licenses], aliases: [license policies, allowed and denied licenses]}
  - {actions: [compliance.policy_settings], aliases: [central security policy group]}
  - actions: [compliance.set_control_status]
    aliases: [pass or fail a compliance control]
    related: [compliance.policy_settings, status_check.set_result]
  - {actions: [compliance.update_license], aliases: [switch a license between allowed and denied]}
  - {actions: [compliance.update_policy_settings], aliases: [designate the central security policy group]}
  - {actions: [compliance.security_policies], related: [compliance.commit_security_policy, compliance.link_policy_project]}
  - {actions: [compliance.commit_security_policy], related: [compliance.security_policies, compliance.link_policy_project]}
  - {actions: ["compliance.*link_policy_project"], related: [compliance.security_policies], read_back: compliance.security_policies}

domain_glossary:
  compliance:
    name: The license's name, e.g. MIT.
    approval_status: Whether dependencies may use the license.
    managed_license_id: From compliance.licenses.
    control_id: Numeric ID of an external control in a compliance framework.
    status: The outside check's result.
    csp_namespace_id: Numeric ID of the top-level group whose policies govern the instance.
    subject_digest: The artifact's SHA-256, in hex.
    attestation_iid: Its number within the project, from compliance.attestations.
