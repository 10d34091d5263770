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
