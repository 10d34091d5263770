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
      search_recent_successful_pipelines: {type: boolean, help: Also looks in earlier successful pipelines.}
  - id: job.get_trigger
    summary: Get a trigger job (bridge) by its id, with the pipeline that it started.
    aliases: [status of a bridge]
    graphql: |
      query($project_id: ID!, $job_id: JobID!) {
        project(fullPath: $project_id) {
          job(id: $job_id) {
            name status allow_failure: allowFailure stage { stage_name: name } detailedStatus { tooltip } pipeline { id }
            downstream_pipeline: downstreamPipeline { id status project { project_id: fullPath } }
          }
        }
      }
    result: project.job
    lift: [stage_name, detailedStatus, project]
    params:
      job_id: {type: integer, gid: "Ci::Bridge", in_project: true}
  - id: job.history
    summary: Show how one job ended in each of a branch's latest pipelines, to tell whether it is flaky.
    usage: job is its last attempt, or missing if it did not run. failed_attempts are the retried failures of any job.
    example: {project_id: my-group/my-project, ref: main, name: unit-tests}
    aliases: [is a job flaky, since when a job fails]
    graphql: |
      query($project_id: ID!, $ref: String!, $name: String!, $source: String, $first: Int, $after: String) {
        project(fullPath: $project_id) {
          pipelines(ref: $ref, source: $source, first: $first, after: $after) {
            pageInfo { hasNextPage endCursor }
            nodes {
              id sha source created_at: createdAt job(name: $name) { id status }
              failed_attempts: jobs(retried: true, statuses: [FAILED]) { nodes { name } }
            }
          }
        }
      }
    result: project.pipelines
    params:
      ref: {help: Branch or tag whose pipelines to read.}
      name: {help: "The job's whole name, as in .gitlab-ci.yml."}
      source: {help: "Only pipelines started this way. A child pipeline's job needs parent_pipeline."}

  - id: job.analytics
    summary: Rank a project's jobs by duration or failure rate.
    usage: It needs ClickHouse; without it GitLab blames your permissions. There, use job.list or job.history.
    aliases: [slowest jobs, jobs that fail most often]
    field: project.jobAnalytics
    scopes: [project]
    select: >-
      name statistics { runs: count failed_percent: rate(status: FAILED) durationStatistics { mean_seconds: mean p95_seconds: p95 } }
    lift: [statistics, durationStatistics]
    params:
      ref: {help: Only pipelines of this branch or tag.}
      name_search: {help: Words to find in the job's name.}
      from_time: {help: The period's start; a week ago unless given.}
      to_time: {help: The period's end; now unless given.}
      sort: {enum: [MEAN_DURATION_DESC, P95_DURATION_DESC, FAILED_RATE_DESC, NAME_ASC], help: What comes first.}

  - id: job.unschedule
    summary: Stop a delayed job's timer, so that it runs only if someone plays it.
    aliases: [stop a timed rollout, keep a delayed job from starting]
    mutation: jobUnschedule
    scopes: [project]
    ids: {job_id: job}
    select: job { id name status }
    params: {job_id: {wire: id}}

workflows:
  job.wait:
    summary: Wait until a job finishes.
    usage: Also returns when it needs someone (manual) or is delayed (scheduled). After a timeout, call again.
    example: {project_id: my-group/my-project, job_id: 5678, timeout_seconds: 50}
    aliases: [watch a job, poll a job until it is done]
    everyday: true
    related: [job.trace, job.play, job.retry, pipeline.wait]
    uses: [job.get, job.get_trigger]

annotate:
  - {actions: [job.get_trigger], related: [pipeline.diagnose, job.wait]}
  - {actions: [job.history], related: [pipeline.diagnose, job.trace]}
  - {actions: [job.allowed_agents], aliases: [clusters that a job token can reach]}
  - actions: [job.artifacts]
    usage: It lists one folder. Give path for each folder below.
    example: {project_id: my-group/my-project, job_id: 88012, path: reports/}
    aliases: [artifacts of a job, list the files in the artifacts, what a job produced, browse what a build saved]
    related: [job.download_artifact, job.download_archive, job.keep_artifacts]
  - actions: [job.cancel]
    aliases: [cancel a running or stuck job]
    everyday: true
  - {actions: [job.current], aliases: [job that a job token belongs to]}
  - {actions: [job.delete_artifacts], aliases: [delete the artifacts of a job, wipe the build output of a job]}
  - actions: [job.delete_project_artifacts]
    usage: >-
      It runs in the background, and spares logs and the artifacts that GitLab keeps for each ref's latest successful
      pipeline.
    example: {project_id: my-group/my-project}
    aliases: [delete all old artifacts, free artifact storage space]
    related: [job.delete_artifacts]
  - actions: [job.download_archive]
    usage: >-
      The reply is a zip file: give save_to. To read one file, use job.download_artifact.
    example: {project_id: my-group/my-project, job_id: 88012, save_to: artifacts.zip}
    aliases: [download artifacts, download job artifacts as a zip, get the artifacts, compiled binaries of a job]
    everyday: true
    related: [job.download_artifact, job.artifacts]
  - actions: [job.download_archive_by_ref]
    usage: job is the job's name. The whole pipeline must have succeeded, not only that job.
    example: {project_id: my-group/my-project, ref_name: main, job: build, save_to: artifacts.zip}
    aliases: [download the latest artifacts of a branch, artifacts of the last successful job on a branch or tag]
    related: [job.download_artifact_by_ref, job.download_archive]
  - actions: [job.download_artifact]
    usage: Text and images are shown; any other file needs save_to.
    example: {project_id: my-group/my-project, job_id: 88012, artifact_path: reports/junit.xml}
    aliases: [download a single file from the artifacts, read a report in the artifacts]
    related: [job.artifacts, job.download_archive, job.download_artifact_by_ref]
  - actions: [job.download_artifact_by_ref]
    usage: job is the job's name. The whole pipeline must have succeeded, not only that job.
    example: {project_id: my-group/my-project, ref_name: main, job: test, artifact_path: coverage.txt}
    aliases: [download a file from the latest artifacts of a branch]
    related: [job.download_artifact, pipeline.latest]
  - actions: [job.erase]
    usage: The log is lost too. To free space and keep it, use job.delete_artifacts.
    example: {project_id: my-group/my-project, job_id: 88012}
    aliases: [delete a job log, erase a job's log and artifacts, remove sensitive data from a job log]
    related: [job.delete_artifacts, job.get]
  - actions: [job.get]
    aliases: [job status, job details, job duration, which runner ran a job]
    everyday: true
    related: [job.trace, job.wait, job.retry, job.artifacts]
  - actions: [job.keep_artifacts]
    aliases: [keep artifacts forever, stop artifacts expiring, prevent artifacts from being deleted,
      remove the expiry of artifacts]
  - actions: [job.list]
    usage: This spans all pipelines, newest first. For one pipeline's jobs, use pipeline.jobs. job.trace times the steps of one.
    example: {project_id: my-group/my-project, scope: [failed]}
    aliases: [jobs, failed jobs, running or pending jobs, recent jobs of a project, manual jobs, job queue, job history,
      slow CI, slowest jobs, job durations]
    everyday: true
    related: [pipeline.jobs, job.trace, job.get]
  - actions: [job.play]
    usage: Only a manual or delayed job can be played; to run a finished one again, use job.retry.
    example: {project_id: my-group/my-project, job_id: 88012, job_variables_attributes: [{key: DEPLOY_ENV,
      value: staging}]}
    aliases: [run a manual job, start a job, trigger a manual step, run the deploy job, unblock a manual action,
      approve a manual job, start a job waiting for manual action]
    everyday: true
    related: [job.wait, pipeline.jobs, job.retry]
  - actions: [job.retry]
    usage: >-
      The retry is a new job: follow the id in the reply, not the old one.
    example: {project_id: my-group/my-project, job_id: 88012}
    aliases: [retry a job, retry a failed or flaky job, run a single job again]
    everyday: true
    related: [job.wait, job.trace, pipeline.retry]
  - actions: [job.trace]
    summary: Read or search the log of a job.
    usage: >-
      A log can be huge: use search or tail_lines. It is empty until the job starts.
    example: {project_id: my-group/my-project, job_id: 88012, search: error, context_lines: 3}
    aliases: [job log, build log, pipeline logs, why a job failed, error message of a failed job, tail a log,
      search a job log, what a job printed, lines at the end of a job's output]
    everyday: true
    related: [pipeline.diagnose, job.retry, job.artifacts, job.get]
    reply: log
  - actions: [job.artifacts]
    params:
      recursive: {help: "GitLab 19.3 lists one level even so."}
  - actions: [job.current, job.allowed_agents]
    usage: >-
      It works only when this server runs with a CI job's token.
  - {actions: [job.analytics], related: [job.history, pipeline.timings]}
  - {actions: [job.unschedule], related: [job.play, job.cancel], read_back: job.get}

domain_glossary:
  job:
    scope: Only jobs with these statuses, e.g. failed.
    ref: Only jobs of this branch.
    ref_name: Branch or tag, not a SHA. Its latest successful pipeline is used.
    job: Name as in .gitlab-ci.yml, not an id.
    job_token: A running job's CI_JOB_TOKEN. Omit to use your own token.
    path: Folder inside the artifacts. Omit for the top.
    recursive: Includes everything in subfolders.
    search_recent_successful_pipelines: Falls back to earlier successful pipelines if the latest lacks the job.
    force: Ends a job that is stuck in canceling.
    inputs: 'Values for the inputs that the job declares, as {name: value}.'
    job_inputs: 'Values for the inputs that the job declares, as {name: value}.'
    job_variables_attributes: 'Variables for this run only, as [{"key": "A", "value": "b"}].'
    job_variables_attributes.key: Letters, digits and _ only.
    job_variables_attributes.value: Overrides a project variable of that key, and is not masked.
    byte_offset: Skips this many bytes of the raw log. Older servers ignore it.
    byte_limit: At most 512000 bytes of the raw log. Older servers ignore it.
