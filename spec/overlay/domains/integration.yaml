domains:
  integration:
    summary: >-
      Integrations of a project or group (Jira, Slack, Jenkins and others): list, get or delete one by slug;
      set_<name> turns one on or changes it.
    mounts:
      PG/integrations: ""
    summaries:
      delete: Turn off an integration and clear its settings.
      list: List the active integrations of a project or group.
