domains:
  pipeline:
    summary: >-
      CI/CD pipelines: list, run, cancel, retry, wait, and see their jobs, test reports and why they failed.
    mounts:
      P/pipelines: ""
      P/pipeline: ""
    names:
      PUT P/pipelines/{}/metadata: rename
    summaries:
      latest: Get the latest pipeline of a branch or tag.
      rename: Rename a pipeline.
      create: Run a new pipeline on a branch or tag.
      retry: Retry the failed and canceled jobs of a pipeline.
      bridges: List the trigger jobs (bridges) of a pipeline.
      trigger_jobs: List the trigger jobs of a pipeline, on GitLab 19.2 and later.
