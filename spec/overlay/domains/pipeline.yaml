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
      test_report: Get the test report of a pipeline, with every failed test case.
      test_report_summary: Count a pipeline's passed, failed and skipped tests.
      variables: List the variables that a pipeline was started with.

actions:
  # Workflows use these routes, so they must exist when generating from a document that is older than they are.
  - id: pipeline.trigger_jobs
    route: GET /projects/{project_id}/pipelines/{pipeline_id}/trigger_jobs
    summary: List the trigger jobs of a pipeline, on GitLab 19.2 and later.
    reply: list
    params:
      pipeline_id: {type: integer}
      page: {type: integer}
      per_page: {type: integer}
  - id: pipeline.errors
    summary: Get the configuration errors of a pipeline that failed without jobs, and why its trigger jobs failed.
    usage: It takes the pipeline's iid, which pipeline.get shows. pipeline.diagnose includes this.
    aliases: [error messages of a pipeline that never started]
    graphql: |
      query($project_id: ID!, $pipeline_iid: ID!) {
        project(fullPath: $project_id) {
          pipeline(iid: $pipeline_iid) {
            status failure_reason: failureReason messages: errorMessages { nodes { content } }
            failed_trigger_jobs: jobs(jobKind: BRIDGE, statuses: [FAILED]) { nodes { id name detailedStatus { tooltip } } }
          }
        }
      }
    result: project.pipeline
    lift: [content, detailedStatus]
    params:
      pipeline_iid: {type: integer, in_project: true, help: "The pipeline's iid, not the id in its URL."}

  - id: pipeline.analytics
    summary: Count a project's pipelines and their successes by day and month, with recent durations.
    usage: It covers all branches. The lists go by position, and durations are in minutes. For one branch use pipeline.timings.
    aliases: [pipeline success rate, ci/cd analytics, how many pipelines ran this month]
    field: project.pipelineAnalytics
    scopes: [project]
    select: >-
      days: monthPipelinesLabels total_by_day: monthPipelinesTotals successful_by_day: monthPipelinesSuccessful
      months: yearPipelinesLabels total_by_month: yearPipelinesTotals successful_by_month: yearPipelinesSuccessful
      commits: pipelineTimesLabels minutes_by_commit: pipelineTimesValues

  - id: pipeline.timings
    summary: List pipelines with the seconds that each ran and queued, which pipeline.list lacks.
    usage: With max_items and jq it gives a mean or a success rate for any branch and period.
    example: {project_id: my-group/my-project, ref: main, status: SUCCESS}
    aliases: [how long do pipelines take, average pipeline duration, is ci getting slower]
    field: project.pipelines
    scopes: [project]
    select: id ref status createdAt duration queuedDuration
    params:
      ref: &ref {help: Only pipelines of this branch or tag.}
      status: {enum: [SUCCESS, FAILED, CANCELED], help: Only those that ended so.}
      source: {help: "What started them, such as push or schedule."}
      updated_after: {help: Only those that last changed after this time.}
      updated_before: {help: Only those that last changed before this time.}

  - id: pipeline.percentiles
    summary: Get the median and 95th percentile of pipeline durations for a period, with counts by result.
    usage: It needs ClickHouse, which GitLab.com has and most other instances lack. There, use pipeline.timings.
    aliases: [p95 pipeline duration, median ci time]
    field: project.pipelineAnalytics.aggregate|group.pipelineAnalytics.aggregate
    scopes: [project, group]
    select: >-
      total: count(status: ANY) successful: count(status: SUCCESS) failed: count(status: FAILED)
      durationStatistics { median_seconds: p50 p95_seconds: p95 }
    lift: [durationStatistics]
    params:
      ref: *ref
      from_time: {help: The period's start; a week ago unless given.}
      to_time: {help: The period's end; now unless given.}

  - id: pipeline.inputs
    summary: List the inputs that a new pipeline on a branch takes, with their types and defaults.
    aliases: [which inputs does the pipeline accept, spec inputs of the ci configuration]
    field: project.ciPipelineCreationInputs
    scopes: [project]
    pending: true
    select: name type required default options regex description
    params:
      ref: {help: The branch or tag that it would run on.}

workflows:
  pipeline.diagnose:
    summary: "Explain why a pipeline failed: failed jobs with their log excerpts, and failed tests."
    usage: >-
      Follows child and downstream pipelines, and says whether a job fails on the target branch too. Name a pipeline, a job, a merge request or a ref; with none, it takes the
      workspace's branch, else the default branch.
    example: {project_id: my-group/my-project, merge_request_iid: 1}
    aliases: [why is the pipeline red, why did ci fail, debug a broken build, which tests failed,
      root cause of a pipeline failure, find out why a build is failing]
    everyday: true
    related: [job.trace, job.retry, pipeline.retry, pipeline.wait]
    uses: [pipeline.get, pipeline.list, pipeline.jobs, pipeline.bridges, pipeline.trigger_jobs, pipeline.test_report,
      pipeline.errors, job.get, job.get_trigger, job.history, job.trace, merge_request.get, merge_request.list,
      merge_request.pipelines, commit.get, project.get]
  pipeline.wait:
    summary: Wait until a pipeline finishes.
    usage: Also returns when it needs someone (manual) or is delayed (scheduled). After a timeout, call again.
    example: {project_id: my-group/my-project, pipeline_id: 1234, timeout_seconds: 50}
    aliases: [watch a pipeline, poll ci until it is done, block until the build completes]
    everyday: true
    related: [pipeline.diagnose, pipeline.create, job.wait]
    uses: [pipeline.get, pipeline.list, pipeline.jobs, pipeline.bridges, pipeline.trigger_jobs, merge_request.get,
      merge_request.list, merge_request.pipelines, commit.get]

annotate:
  - {actions: [pipeline.errors], related: [pipeline.diagnose, ci.lint]}
  - actions: [pipeline.bridges]
    fallback: {action: pipeline.trigger_jobs}
    usage: >-
      A downstream pipeline may be in another project: read it with its own project_id.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [downstream pipelines, child pipelines, multi project pipelines triggered,
      pipelines started or spawned by a pipeline, trigger jobs and what they launched]
    related: [pipeline.jobs, pipeline.diagnose, pipeline.get]
  - actions: [pipeline.cancel]
    usage: >-
      It succeeds even when nothing was running. The reply may show the earlier status.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [cancel a running pipeline, cancel all jobs of a pipeline]
    everyday: true
    related: [job.cancel, pipeline.retry]
  - actions: [pipeline.create]
    usage: >-
      variables is a list of key and value pairs, while inputs is an object. The call returns at once: follow it with
      pipeline.wait.
    example: {project_id: my-group/my-project, ref: main, variables: [{key: DEPLOY_ENV, value: staging}]}
    aliases: [run a pipeline, start a pipeline, run ci on a branch, run a pipeline with variables, build a branch,
      run the tests, manual pipeline, deploy a branch, run a new pipeline for a tag]
    everyday: true
    related: [pipeline.wait, ci.lint_committed, merge_request.create_pipeline, pipeline.retry]
  - actions: [pipeline.delete]
    usage: This cannot be undone. Child pipelines stay, but running ones are canceled. To stop a pipeline, cancel it.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [delete a pipeline, erase a ci run]
    everyday: true
    related: [pipeline.cancel]
  - actions: [pipeline.get]
    usage: pipeline_id is the id in the pipeline's URL, not its iid.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [pipeline status, pipeline details, is a pipeline done, how long a pipeline took, pipeline coverage]
    everyday: true
    related: [pipeline.diagnose, pipeline.jobs, pipeline.wait]
  - actions: [pipeline.jobs]
    usage: >-
      Trigger jobs and their downstream pipelines are missing here, so all may pass in a pipeline that failed: see
      pipeline.bridges, or pipeline.diagnose.
    example: {project_id: my-group/my-project, pipeline_id: 5120, scope: [failed]}
    aliases: [jobs in a pipeline, pipeline stages, failed jobs of a pipeline, which job failed, steps of a pipeline,
      status of each job in a pipeline]
    everyday: true
    related: [pipeline.diagnose, job.trace, pipeline.bridges, job.retry]
  - actions: [pipeline.latest]
    usage: Without ref it reads the default branch. Only a pipeline for the ref's newest commit counts.
    example: {project_id: my-group/my-project, ref: main}
    aliases: [latest pipeline, is the build passing, ci status of a branch, is a branch passing or failing,
      did the last pipeline pass]
    everyday: true
    related: [pipeline.diagnose, pipeline.list, pipeline.wait]
    params:
      ref: {help: Branch or tag. Omit for the default branch.}
  - actions: [pipeline.list]
    usage: >-
      The newest come first. Child pipelines are left out unless source is parent_pipeline. A merge request's are in
      merge_request.pipelines.
    example: {project_id: my-group/my-project, ref: main, status: failed}
    aliases: [pipelines, recent pipelines, pipeline history, failed pipelines, running pipelines, pipelines on a branch,
      pipelines for a commit, ci history, who triggered pipelines, builds today or this week]
    everyday: true
    related: [pipeline.diagnose, pipeline.latest, pipeline.jobs, merge_request.pipelines]
    params:
      username: {role: username}
      ref: {help: Only for this branch or tag. A merge request's are under refs/merge-requests/IID/head.}
      name: {help: 'Only those with this title (workflow:name).'}
      scope: {help: branches and tags give the latest of each ref; the others filter by progress.}
  - {actions: [pipeline.rename], aliases: [name a pipeline, set pipeline metadata]}
  - actions: [pipeline.retry]
    usage: >-
      It reruns the same commit with the same configuration, and does nothing if no job failed or was canceled. For a
      fresh run, use pipeline.create.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [retry a pipeline, retry all failed jobs, retry a failed pipeline]
    everyday: true
    related: [pipeline.wait, pipeline.diagnose, job.retry, pipeline.create]
  - actions: [pipeline.test_report]
    usage: >-
      Failed tests come first. It is empty unless jobs upload JUnit reports.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [test results, failing tests, unit test report, junit report, test cases and failures]
    everyday: true
    related: [pipeline.test_report_summary, pipeline.diagnose]
  - actions: [pipeline.test_report_summary]
    aliases: [test totals, how many tests passed or failed, test counts per suite]
  - {actions: [pipeline.trigger_jobs], aliases: [bridge jobs]}
  - actions: [pipeline.variables]
    usage: Only variables passed when it was started are listed; the project's own are in ci.variables.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    aliases: [variables passed to a pipeline, variables a pipeline ran with, inputs a pipeline was started with]
    related: [ci.variables, pipeline.get]
  - actions: [pipeline.list]
    params:
      yaml_errors: {help: "GitLab 19.3 finds none by this. Use status failed, then pipeline.diagnose."}
  - {actions: [pipeline.analytics, pipeline.percentiles], related: [pipeline.timings, job.analytics]}
  - {actions: [pipeline.timings], related: [pipeline.analytics, pipeline.jobs]}
  - {actions: [pipeline.inputs], related: [pipeline.create]}

domain_glossary:
  pipeline:
    ref: Branch or tag to run on; not a SHA.
    inputs: 'Values for the configuration''s spec:inputs, as {name: value}.'
    variables: 'For this run only, as [{"key": "A", "value": "b"}].'
    variables.key: Letters, digits and _ only.
    variables.value: Overrides a project variable of that key, and is not masked.
    scope: Only jobs with these statuses, e.g. failed.
    include_retried: Includes earlier attempts of retried jobs.
    name: Title shown in pipeline lists, like workflow:name.
    sha: Only for this commit; give the full SHA.
    source: Only those started this way, e.g. push. Child pipelines need parent_pipeline.
    status: Only those in this status; passed is "success".
    username: Only those started by this user; no @.
    yaml_errors: Only old ones whose configuration was invalid; GitLab no longer marks new ones.
