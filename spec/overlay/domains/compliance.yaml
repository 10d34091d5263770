domains:
  compliance:
    summary: >-
      Compliance: build attestations, external control status, licence policies and the instance's policy settings.
    tier: ultimate
    mounts:
      P/attestations: attestations
      P/managed_licenses: licenses
      /admin/security/compliance_policy_settings: policy_settings
    names:
      GET P/attestations/{}: attestations
      PATCH P/compliance_external_controls/{}/status: set_control_status
    summaries:
      set_control_status: Set the status of an external compliance control.
