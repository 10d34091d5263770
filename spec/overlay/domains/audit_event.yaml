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

annotate:
  - {actions: [audit_event.get], aliases: [one audit log entry]}
  - actions: [audit_event.list]
    usage: >-
      Give a date range: there is no filter by kind of event. With no project or group it needs an administrator.
    example: {group_id: my-group, created_after: "2030-01-01T00:00:00Z", created_before: "2030-01-31T00:00:00Z"}
    aliases: [audit log, audit trail, who changed settings or permissions]
    everyday: true
    related: [audit_event.get, project.events]
    view: audit_event
  - actions: [audit_event.list]
    params:
      pagination: {help: "keyset pages the instance's events by cursor, which is faster deep in the list."}
      cursor: {help: "Where to go on, as the previous page gave it."}

domain_glossary:
  audit_event:
    audit_event_id: From audit_event.list.
    entity_type: User, Group or Project.
    entity_id: Numeric ID; needs entity_type.
