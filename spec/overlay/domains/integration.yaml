domains:
  integration:
    summary: >-
      Integrations of a project or group (Jira, Slack, Jenkins and others): list, get or delete one by slug;
      set_<name> turns one on or changes it.
    mounts:
      PG/integrations: ""
