# Help for credentials, approvals, epics, security and compliance.
glossary:
  protected_branch_ids: Limits it to these, by id from branch.protections.
