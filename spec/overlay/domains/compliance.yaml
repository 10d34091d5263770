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
