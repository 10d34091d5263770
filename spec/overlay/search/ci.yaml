# Pipelines, jobs, CI settings, runners, environments, feature flags and registries.
annotate:
  - actions: [pipeline.list]
    everyday: true
    aliases: [pipelines, recent pipelines, pipeline history, failed pipelines, running pipelines, pipelines on a branch,
      pipelines for a commit, ci history, who triggered pipelines, builds today or this week]
  - actions: [pipeline.get]
    everyday: true
    aliases: [pipeline status, pipeline details, is a pipeline done, how long a pipeline took, pipeline coverage]
  - actions: [pipeline.latest]
    everyday: true
    aliases: [latest pipeline, is the build passing, ci status of a branch, is a branch passing or failing,
      did the last pipeline pass]
  - actions: [pipeline.create]
    everyday: true
    aliases: [run a pipeline, start a pipeline, run ci on a branch, run a pipeline with variables, build a branch,
      run the tests, manual pipeline, deploy a branch, run a new pipeline for a tag]
  - actions: [pipeline.retry]
    everyday: true
    aliases: [retry a pipeline, retry all failed jobs, retry a failed pipeline]
  - {actions: [pipeline.cancel], everyday: true, aliases: [cancel a running pipeline, cancel all jobs of a pipeline]}
  - {actions: [pipeline.delete], everyday: true, aliases: [delete a pipeline]}
  - actions: [pipeline.jobs]
    everyday: true
    aliases: [jobs in a pipeline, pipeline stages, failed jobs of a pipeline, which job failed, steps of a pipeline,
      status of each job in a pipeline]
  - actions: [pipeline.test_report]
    everyday: true
    aliases: [test results, failing tests, unit test report, junit report, test cases and failures]
  - {actions: [pipeline.test_report_summary], aliases: [test totals, how many tests passed or failed]}
  - {actions: [pipeline.bridges], aliases: [downstream pipelines, child pipelines, multi project pipelines triggered]}
  - {actions: [pipeline.variables], aliases: [variables passed to a pipeline, variables a pipeline ran with]}
  - {actions: [pipeline.rename], aliases: [name a pipeline, set pipeline metadata]}
  - actions: [job.list]
    everyday: true
    aliases: [jobs, failed jobs, running or pending jobs, recent jobs of a project, manual jobs, job queue, job history]
  - {actions: [job.get], everyday: true, aliases: [job status, job details, job duration, which runner ran a job]}
  - actions: [job.trace]
    everyday: true
    aliases: [job log, build log, pipeline logs, why a job failed, error message of a failed job, tail a log,
      search a job log, what a job printed]
  - {actions: [job.retry], everyday: true, aliases: [retry a job, retry a failed or flaky job, run a single job again]}
  - {actions: [job.cancel], everyday: true, aliases: [cancel a running or stuck job]}
  - actions: [job.play]
    everyday: true
    aliases: [run a manual job, start a job, trigger a manual step, run the deploy job, unblock a manual action,
      approve a manual job, start a job waiting for manual action]
  - {actions: [job.erase], aliases: [delete a job log, erase a job's log and artifacts]}
  - {actions: [job.artifacts], aliases: [artifacts of a job, list the files in the artifacts, what a job produced]}
  - actions: [job.download_archive]
    everyday: true
    aliases: [download artifacts, download job artifacts as a zip, get the artifacts, compiled binaries of a job]
  - {actions: [job.download_archive_by_ref], aliases: [download the latest artifacts of a branch]}
  - actions: [job.download_artifact]
    aliases: [download a single file from the artifacts, read a report in the artifacts]
  - {actions: [job.download_artifact_by_ref], aliases: [download a file from the latest artifacts of a branch]}
  - {actions: [job.keep_artifacts], aliases: [keep artifacts forever, stop artifacts expiring]}
  - {actions: [job.delete_artifacts], aliases: [delete the artifacts of a job]}
  - {actions: [job.delete_project_artifacts], aliases: [delete all old artifacts, free artifact storage space]}
  - {actions: [job.current], aliases: [job that a job token belongs to]}
  - actions: [ci.lint]
    everyday: true
    aliases: [validate ci yaml, check the pipeline configuration, is the ci file valid, errors in the ci config,
      dry run a pipeline, lint yaml]
  - actions: [ci.lint_committed]
    aliases: [validate the ci config in the repository, merged or expanded ci yaml with includes]
  - actions: [ci.variables]
    everyday: true
    aliases: [ci variables, project variables, group variables, secrets, pipeline secrets configured]
  - {actions: [ci.get_variable], everyday: true, aliases: [value of a variable, read a secret]}
  - actions: [ci.create_variable]
    everyday: true
    aliases: [add a variable, set a ci variable, add a masked or protected variable, store a password or api key for ci,
      add a secret to a project or group, give pipelines a credential or token, pass a setting to every job]
  - actions: [ci.update_variable]
    everyday: true
    aliases: [change a variable's value, mask or protect a variable, rotate a ci secret]
  - {actions: [ci.delete_variable], everyday: true, aliases: [delete a variable]}
  - {actions: [ci.schedules], everyday: true, aliases: [schedules, scheduled pipelines]}
  - {actions: [ci.get_schedule], aliases: [when a schedule runs next]}
  - actions: [ci.create_schedule]
    everyday: true
    aliases: [schedule a pipeline, set up a scheduled build, run a pipeline on a schedule, schedule a job,
      run ci automatically at a set time]
  - actions: [ci.update_schedule]
    everyday: true
    aliases: [change when a scheduled pipeline runs, disable a schedule, enable a schedule, change the schedule time]
  - {actions: [ci.delete_schedule], everyday: true, aliases: [delete a scheduled pipeline, unschedule]}
  - {actions: [ci.play_schedule], aliases: [run a schedule now, run a scheduled pipeline immediately]}
  - {actions: [ci.take_schedule_ownership], aliases: [take over a schedule, own a schedule]}
  - {actions: [ci.schedule_pipelines], aliases: [pipelines a schedule ran, past runs of a schedule]}
  - {actions: [ci.triggers], aliases: [trigger tokens]}
  - {actions: [ci.create_trigger], aliases: [create a pipeline trigger token]}
  - {actions: [ci.delete_trigger], aliases: [revoke a trigger token]}
  - {actions: [ci.trigger_pipeline], aliases: [run a pipeline using a trigger token, trigger from an external system]}
  - {actions: [ci.secure_files], aliases: [signing certificates and provisioning profiles]}
  - {actions: [ci.create_secure_file], aliases: [upload a secure file, upload a certificate or keystore for ci]}
  - {actions: [ci.token_scope], aliases: [job token access settings]}
  - {actions: [ci.update_token_scope], aliases: [limit job token access]}
  - {actions: [ci.allowed_projects, ci.allowed_groups], aliases: [job token allowlist]}
  - actions: [ci.add_allowed_project, ci.add_allowed_group]
    aliases: [add to the job token allowlist, allow job token access]
  - {actions: [ci.remove_allowed_project, ci.remove_allowed_group], aliases: [remove from the job token allowlist]}
  - {actions: [ci.resource_groups], aliases: [concurrency locks]}
  - {actions: [ci.resource_group_queue], aliases: [upcoming jobs waiting for a resource group]}
  - {actions: [ci.update_resource_group], aliases: [change the process mode]}
  - {actions: [ci.publish_component], aliases: [publish to the ci catalog]}
  - actions: [runner.list]
    everyday: true
    aliases: [runners, online or offline runners, runners of a project or group, my runners, shared runners,
      runners that can run our jobs, ci capacity]
  - {actions: [runner.all], aliases: [all runners of the instance]}
  - {actions: [runner.get], everyday: true, aliases: [runner details, runner status and tags]}
  - {actions: [runner.create], everyday: true, aliases: [register a new runner, get a runner token]}
  - actions: [runner.update]
    everyday: true
    aliases: [pause or resume a runner, unpause a runner, change runner tags, take a runner offline or online,
      stop a runner picking up jobs, lock a runner]
  - {actions: [runner.delete], everyday: true, aliases: [delete a runner]}
  - {actions: [runner.assign], aliases: [enable a runner in a project, attach a runner to a project]}
  - {actions: [runner.unassign], aliases: [disable a runner in a project, remove a runner from a project]}
  - {actions: [runner.jobs], aliases: [jobs a runner ran, what a runner is doing, is a runner busy]}
  - {actions: [runner.managers], aliases: [machines behind a runner]}
  - {actions: [runner.reset_token], aliases: [rotate a runner token]}
  - {actions: [environment.list], everyday: true, aliases: [environments, where the app is deployed, deploy targets]}
  - actions: [environment.get]
    everyday: true
    aliases: [environment details, what is running or live in an environment, environment url]
  - {actions: [environment.create, environment.delete], everyday: true}
  - {actions: [environment.stop], everyday: true, aliases: [stop an environment]}
  - {actions: [environment.stop_stale], aliases: [stop old environments]}
  - {actions: [environment.delete_review_apps], aliases: [delete stopped review apps]}
  - actions: [environment.deployments]
    everyday: true
    aliases: [deployments, deployment history, latest deployment to an environment, what was deployed,
      who deployed and when]
  - {actions: [environment.create_deployment], aliases: [deploy to an environment]}
  - {actions: [environment.update_deployment], aliases: [mark a deployment as successful or failed]}
  - {actions: [environment.approve_deployment], aliases: [approve or reject a deployment]}
  - actions: [environment.deployment_merge_requests]
    aliases: [merge requests shipped in a deployment, what a deployment included]
  - {actions: [environment.protect], aliases: [restrict who can deploy, require approval for deployments]}
  - {actions: [environment.protections], aliases: [protected environments, who can deploy]}
  - {actions: [environment.freezes], aliases: [deploy freeze periods, freeze windows]}
  - actions: [environment.create_freeze]
    aliases: [freeze deployments, add a freeze period or window, prevent deployments for a period, code freeze,
      no deployments during a holiday or weekend]
  - {actions: [environment.delete_freeze], aliases: [lift a deploy freeze, unfreeze]}
  - {actions: [environment.agents], aliases: [kubernetes agents]}
  - {actions: [environment.create_agent], aliases: [register a kubernetes agent, connect a cluster]}
  - {actions: [environment.get_terraform_state], aliases: [download terraform state]}
  - actions: [environment.unlock_terraform_state]
    aliases: [force unlock terraform, remove a terraform lock, release the terraform state lock]
  - {actions: [feature_flag.list], everyday: true, aliases: [feature flags, which flags are enabled]}
  - {actions: [feature_flag.get, feature_flag.create, feature_flag.delete], everyday: true}
  - actions: [feature_flag.update]
    everyday: true
    aliases: [enable a feature flag, disable a feature flag, flip a flag, change the rollout percentage or strategy]
  - actions: [package.list]
    everyday: true
    aliases: [packages, package registry, published packages and versions, libraries we published,
      artifacts in the registry]
  - {actions: [package.get], everyday: true}
  - {actions: [package.delete], everyday: true, aliases: [unpublish a package, delete a package version]}
  - {actions: [package.upload_generic], aliases: [publish a package, upload a file or binary to the package registry]}
  - {actions: [package.download_generic], aliases: [download a package]}
  - {actions: [package.images], everyday: true, aliases: [container registry, images, registry repositories]}
  - actions: [package.image_tags]
    everyday: true
    aliases: [image tags, versions of an image, tags in the container registry]
  - {actions: [package.get_image_tag], aliases: [image digest and size]}
  - {actions: [package.delete_image], aliases: [delete a container repository]}
  - {actions: [package.delete_image_tag], aliases: [delete an image tag]}
  - {actions: [package.delete_image_tags], aliases: [delete old image tags in bulk, clean up the container registry]}
  - {actions: [package.purge_proxy_cache], aliases: [clear the dependency proxy]}
  - {actions: [package.rules, package.image_rules, package.tag_rules], aliases: [registry protection rules]}
  - {actions: [package.create_rule], aliases: [protect a package]}
  - {actions: [package.create_image_rule], aliases: [protect a container repository]}
  - {actions: [package.create_tag_rule], aliases: [protect image tags, make image tags immutable]}
  - {actions: [package.distributions], aliases: [debian apt distributions]}
  - actions: [dora.metrics]
    aliases: [dora, deployment frequency, lead time, change failure rate, time to restore service, mttr,
      devops performance]
  - {actions: [ci.create_config], aliases: [set up ci for a project, add a ci yaml]}
  - {actions: [runner.projects], aliases: [which projects use a runner]}
  - {actions: [runner.register], aliases: [register a runner using a registration token]}
  - {actions: [environment.update], aliases: [change an environment's url or tier]}
  - {actions: [environment.get_deployment], aliases: [deployment status]}
  - {actions: [environment.deployment_frequency], aliases: [how often we deploy]}
  - {actions: [environment.lock_terraform_state], aliases: [acquire a terraform lock]}
  - {actions: [package.files], aliases: [assets of a package version]}
  - {actions: [feature_flag.create_user_list], aliases: [target a flag at certain users]}
  - {actions: [runner.assign], aliases: [allow the use of a runner in a project]}
  - {actions: [runner.jobs], aliases: [work done by a runner]}
  - {actions: [job.trace], aliases: [lines at the end of a job's output]}
  - {actions: [ci.update_variable], aliases: [limit a variable to an environment]}
  - {actions: [ci.delete_variable], aliases: [remove a secret from ci]}
  - {actions: [ci.create_variable], aliases: [let pipelines use a secret]}
