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
