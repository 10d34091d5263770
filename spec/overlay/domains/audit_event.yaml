domains:
  audit_event:
    summary: >-
      Audit events of a project, a group or the instance: who changed what, and when.
    tier: premium
    mounts:
      PG/audit_events: ""
    names:
      GET PG/audit_events: list
      GET /audit_events: list
      GET PG/audit_events/{}: get
      GET /audit_events/{}: get
