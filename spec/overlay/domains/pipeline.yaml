domains:
  pipeline:
    summary: >-
      CI/CD pipelines: list, run, cancel, retry, wait, and see their jobs, test reports and why they failed.
    mounts:
      P/pipelines: ""
      P/pipeline: ""
    names:
      PUT P/pipelines/{}/metadata: rename
