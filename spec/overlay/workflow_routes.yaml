# Workflows use these routes, so they must exist when generating from a document that is older than they are.
actions:
  - id: pipeline.trigger_jobs
    route: GET /projects/{project_id}/pipelines/{pipeline_id}/trigger_jobs
    summary: List the trigger jobs of a pipeline, on GitLab 19.2 and later.
    reply: list
    params:
      pipeline_id: {type: integer}
      page: {type: integer}
      per_page: {type: integer}
