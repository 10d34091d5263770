domains:
  pipeline:
    summary: >-
      CI/CD pipelines: list, run, cancel, retry, wait, and see their jobs, downstream pipelines, test reports and why
      they failed. Schedules, variables and lint are under ci.
    mounts:
      P/pipelines: ""
      P/pipeline: ""
    names:
      PUT P/pipelines/{}/metadata: rename
    summaries:
      latest: Get the latest pipeline of a branch or tag.
      rename: Change the name that a pipeline is shown under.
      create: Run a new pipeline on a branch or tag.
      retry: Retry the failed and canceled jobs of a pipeline.
      get: Get a pipeline's status and timing.
      cancel: Cancel a pipeline's running and pending jobs.
      delete: Delete a pipeline with its jobs, logs and artifacts.
      bridges: List a pipeline's trigger jobs (bridges) and their downstream pipelines.
      test_report: Get the test report of a pipeline, with every test case.
      test_report_summary: Count a pipeline's passed, failed and skipped tests.
      variables: List the variables that a pipeline was started with.
