domains:
  dora:
    summary: >-
      DORA metrics of a project or group: deployment frequency, lead time, time to restore, change failure rate.
    tier: ultimate
    mounts:
      PG/dora: ""
    summaries:
      metrics: Get one DORA metric of a project or group over time.

annotate:
  - actions: [dora.metrics]
    usage: One metric per call. Only production environments count unless environment_tiers is given.
    example: {project_id: my-group/my-project, metric: deployment_frequency, interval: monthly,
      start_date: "2030-01-01"}
    aliases: [dora, deployment frequency, lead time, change failure rate, time to restore service, mttr,
      devops performance, median time to merge, lead time for changes]
    related: [environment.deployments, environment.deployment_frequency]

domain_glossary:
  dora:
    metric: deployment_frequency, lead_time_for_changes, time_to_restore_service or change_failure_rate.
    interval: all, monthly or daily buckets.
    environment_tiers: Omit to count production only.
