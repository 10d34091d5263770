domains:
  job:
    summary: >-
      CI/CD jobs: status, log (trace), retry, play, cancel, erase, and artifacts.
    mounts:
      P/jobs: ""
    names:
      GET P/jobs/{}/artifacts/tree: artifacts
      GET P/jobs/{}/artifacts: download_archive
      GET P/jobs/artifacts/{}/download: download_archive_by_ref
      DELETE P/artifacts: delete_project_artifacts
      POST P/jobs/{}/artifacts/keep: keep_artifacts
      GET /job: current
      GET /job/allowed_agents: allowed_agents
    summaries:
      current: Get the job that a CI job token belongs to.
      allowed_agents: Get the Kubernetes agents that a CI job token may use.
      artifacts: List the files in a job's artifacts.
      download_archive: Download a job's artifacts as a zip archive.
      download_archive_by_ref: Download the artifacts archive from the latest successful pipeline of a branch or tag.
      delete_project_artifacts: Delete the artifacts of all of a project's jobs.
      keep_artifacts: Keep a job's artifacts from expiring.
      play: Start a manual job.
      erase: Erase a job's log and artifacts.
      delete_artifacts: Delete the artifacts of a job, keeping its log.
      list: List the jobs of a project, across its pipelines.
      get: Get a job's status, timing and runner.
      cancel: Cancel a running or pending job.
      retry: Retry a finished job, running it again.

actions:
  - id: job.download_artifact
    route: GET /projects/{project_id}/jobs/{job_id}/artifacts/{*artifact_path}
    summary: Get one file from a job's artifacts.
    reply: file
    params:
      job_id: {type: integer}
      artifact_path: &path {help: "The file's path inside the archive, as job.artifacts lists it."}
  - id: job.download_artifact_by_ref
    route: GET /projects/{project_id}/jobs/artifacts/{ref_name}/raw/{*artifact_path}
    summary: Get one artifact file from the latest successful pipeline of a branch or tag.
    reply: file
    params:
      artifact_path: *path
      job: {required: true, help: The job's name.}

annotate:
  - actions: [job.trace]
    summary: Read or search the log of a job.
    reply: log
