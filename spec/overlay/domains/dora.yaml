domains:
  dora:
    summary: >-
      DORA metrics of a project or group: deployment frequency, lead time, time to restore, change failure rate.
    tier: ultimate
    mounts:
      PG/dora: ""
    summaries:
      metrics: Get one DORA metric of a project or group over time.
