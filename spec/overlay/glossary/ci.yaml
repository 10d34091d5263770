# Help for pipelines, jobs, variables, schedules and triggers.
glossary:
  pipeline_id: The global id, as in the pipeline's URL; not its iid.
  job_id: The id in pipeline.jobs or the job's URL; not its name.
  variable_type: With file, the job gets the path of a file that holds the value.
  cron_timezone: Zone name such as Europe/Berlin; omit for UTC.
