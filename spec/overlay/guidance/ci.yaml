# Guidance for pipelines, jobs, runners, environments, feature flags and packages.
annotate:
  - actions: [pipeline.list]
    usage: >-
      The newest come first. Child pipelines are left out unless source is parent_pipeline. A merge request's are in
      merge_request.pipelines.
    example: {project_id: my-group/my-project, ref: main, status: failed}
    related: [pipeline.diagnose, pipeline.latest, pipeline.jobs, merge_request.pipelines]
  - actions: [pipeline.get]
    usage: pipeline_id is the id in the pipeline's URL, not its iid.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [pipeline.diagnose, pipeline.jobs, pipeline.wait]
  - actions: [pipeline.latest]
    usage: Without ref it reads the default branch. Only a pipeline for the ref's newest commit counts.
    example: {project_id: my-group/my-project, ref: main}
    related: [pipeline.diagnose, pipeline.list, pipeline.wait]
  - actions: [pipeline.create]
    usage: >-
      variables is a list of key and value pairs, while inputs is an object. The call returns at once: follow it with
      pipeline.wait.
    example: {project_id: my-group/my-project, ref: main, variables: [{key: DEPLOY_ENV, value: staging}]}
    related: [pipeline.wait, ci.lint_committed, merge_request.create_pipeline, pipeline.retry]
    hints:
      - status: 400
        text: If the configuration is invalid or its rules select no job, ci.lint_committed with dry_run shows why.
  - actions: [pipeline.retry]
    usage: >-
      It reruns the same commit with the same configuration, and does nothing if no job failed or was canceled. For a
      fresh run, use pipeline.create.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [pipeline.wait, pipeline.diagnose, job.retry, pipeline.create]
  - actions: [pipeline.cancel]
    usage: >-
      It succeeds even when nothing was running: read status in the reply.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [job.cancel, pipeline.retry]
  - actions: [pipeline.delete]
    usage: This cannot be undone, and child pipelines stay. To stop a pipeline, cancel it.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [pipeline.cancel]
    hints:
      - status: 403
        text: Deleting a pipeline needs the Owner role.
  - actions: [pipeline.jobs]
    usage: >-
      Trigger jobs and their downstream pipelines are missing here, so all may pass in a pipeline that failed: see
      pipeline.bridges, or pipeline.diagnose.
    example: {project_id: my-group/my-project, pipeline_id: 5120, scope: [failed]}
    related: [pipeline.diagnose, job.trace, pipeline.bridges, job.retry]
  - actions: [pipeline.bridges]
    usage: >-
      A downstream pipeline may be in another project: read it with its own project_id.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [pipeline.jobs, pipeline.diagnose, pipeline.get]
  - actions: [pipeline.test_report]
    usage: >-
      It is empty unless jobs upload JUnit reports, and long when they do. pipeline.test_report_summary gives the
      counts.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [pipeline.test_report_summary, pipeline.diagnose]
  - actions: [pipeline.variables]
    usage: Only variables passed when it was started are listed; the project's own are in ci.variables.
    example: {project_id: my-group/my-project, pipeline_id: 5120}
    related: [ci.variables, pipeline.get]
  - actions: [job.list]
    usage: This spans all pipelines, newest first. For one pipeline's jobs, use pipeline.jobs.
    example: {project_id: my-group/my-project, scope: [failed]}
    related: [pipeline.jobs, job.trace, job.get]
  - actions: [job.get]
    related: [job.trace, job.wait, job.retry, job.artifacts]
  - actions: [job.trace]
    usage: >-
      A log can be huge: use search or tail_lines. It is empty until the job starts.
    example: {project_id: my-group/my-project, job_id: 88012, search: error, context_lines: 3}
    related: [pipeline.diagnose, job.retry, job.artifacts, job.get]
  - actions: [job.play]
    usage: Only a manual or delayed job can be played; to run a finished one again, use job.retry.
    example: {project_id: my-group/my-project, job_id: 88012, job_variables_attributes: [{key: DEPLOY_ENV,
      value: staging}]}
    related: [job.wait, pipeline.jobs, job.retry]
    hints:
      - status: 400
        text: >-
          The job is not waiting to be started by hand: job.get shows its status.
  - actions: [job.retry]
    usage: >-
      The retry is a new job: follow the id in the reply, not the old one.
    example: {project_id: my-group/my-project, job_id: 88012}
    related: [job.wait, job.trace, pipeline.retry]
    hints:
      - status: 403
        text: >-
          GitLab also answers 403 when the job cannot be retried, such as one still running or already retried: see
          pipeline.jobs.
  - actions: [job.erase]
    usage: The log is lost too. To free space and keep it, use job.delete_artifacts.
    example: {project_id: my-group/my-project, job_id: 88012}
    related: [job.delete_artifacts, job.get]
  - actions: [job.artifacts]
    usage: It lists one folder unless recursive is set.
    example: {project_id: my-group/my-project, job_id: 88012, recursive: true}
    related: [job.download_artifact, job.download_archive, job.keep_artifacts]
  - actions: [job.download_artifact]
    usage: Text and images are shown; any other file needs save_to.
    example: {project_id: my-group/my-project, job_id: 88012, artifact_path: reports/junit.xml}
    related: [job.artifacts, job.download_archive, job.download_artifact_by_ref]
    hints:
      - status: 404
        text: >-
          The path may be wrong or the artifacts expired: job.artifacts lists what there is.
  - actions: [job.download_archive]
    usage: >-
      The reply is a zip file: give save_to. To read one file, use job.download_artifact.
    example: {project_id: my-group/my-project, job_id: 88012, save_to: artifacts.zip}
    related: [job.download_artifact, job.artifacts]
  - actions: [job.download_artifact_by_ref]
    usage: job is the job's name. The whole pipeline must have succeeded, not only that job.
    example: {project_id: my-group/my-project, ref_name: main, job: test, artifact_path: coverage.txt}
    related: [job.download_artifact, pipeline.latest]
  - actions: [job.download_archive_by_ref]
    usage: job is the job's name. The whole pipeline must have succeeded, not only that job.
    example: {project_id: my-group/my-project, ref_name: main, job: build, save_to: artifacts.zip}
    related: [job.download_artifact_by_ref, job.download_archive]
  - actions: [job.delete_project_artifacts]
    usage: >-
      It runs in the background, and spares logs and the artifacts that GitLab keeps for each ref's latest successful
      pipeline.
    example: {project_id: my-group/my-project}
    related: [job.delete_artifacts]
  - actions: [ci.lint]
    usage: >-
      content is the YAML as one string. Invalid YAML is not an error: read valid and errors in the reply. dry_run also
      applies rules.
    example: {project_id: my-group/my-project, content: "test:\n  script: make test\n"}
    related: [ci.lint_committed, repository.edit_files]
    hints:
      - status: 403
        text: This needs a token with the api scope; with read_api, use ci.lint_committed.
  - actions: [ci.lint_committed]
    usage: content_ref says where the file is read, and dry_run_ref which ref the simulated pipeline runs on.
    example: {project_id: my-group/my-project, content_ref: fix-ci, dry_run: true, dry_run_ref: fix-ci}
    related: [ci.lint, pipeline.create]
  - actions: [ci.variables]
    usage: >-
      Variables inherited from a group are not listed: ask again with its group_id.
    example: {project_id: my-group/my-project}
    related: [ci.create_variable, ci.update_variable, ci.instance_variables]
  - actions: [ci.create_variable]
    usage: >-
      A masked value must be one line of at least 8 characters. A protected variable reaches only pipelines on protected
      branches and tags.
    example: {project_id: my-group/my-project, key: DEPLOY_ENV, value: staging, environment_scope: "review/*"}
    related: [ci.variables, ci.update_variable]
  - actions: [ci.get_variable, ci.delete_variable]
    usage: When the key exists in several environment scopes, filter picks one.
    example: {project_id: my-group/my-project, key: DEPLOY_ENV, filter: {environment_scope: production}}
    hints:
      - status: 409
        text: >-
          Several variables have this key: give filter.environment_scope.
  - actions: [ci.update_variable]
    usage: filter.environment_scope picks the variable, while environment_scope moves it to another scope.
    example: {project_id: my-group/my-project, key: DEPLOY_ENV, value: production,
      filter: {environment_scope: production}}
    hints:
      - status: 409
        text: >-
          Several variables have this key: give filter.environment_scope.
  - actions: [ci.create_schedule]
    usage: >-
      cron has five fields and is read in UTC unless cron_timezone is given. Pipelines run with your permissions.
      Variables are added afterwards.
    example: {project_id: my-group/my-project, description: Nightly build, ref: main, cron: "0 2 * * *",
      cron_timezone: Europe/Berlin}
    related: [ci.create_schedule_variable, ci.play_schedule, ci.schedules]
  - actions: [ci.update_schedule]
    usage: active false pauses it.
    example: {project_id: my-group/my-project, pipeline_schedule_id: 13, active: false}
    hints:
      - status: 403
        text: >-
          Only its owner may edit a schedule: see ci.take_schedule_ownership.
  - actions: [ci.play_schedule]
    usage: >-
      The reply names no pipeline: find it with ci.schedule_pipelines.
    example: {project_id: my-group/my-project, pipeline_schedule_id: 13}
    related: [ci.schedule_pipelines, ci.schedules]
  - actions: [ci.trigger_pipeline]
    usage: >-
      token is a trigger token, not your access token, and variables is an object here. Without one, use
      pipeline.create.
    example: {project_id: my-group/my-project, token: TRIGGER_TOKEN, ref: main, variables: {DEPLOY_ENV: staging}}
    related: [pipeline.create, ci.triggers, pipeline.wait]
    hints:
      - status: 404
        text: GitLab also answers 404 when the trigger token is wrong.
  - actions: [ci.add_allowed_project]
    usage: project_id is the project being accessed; target_project_id is the one whose jobs get in.
    example: {project_id: my-group/my-project, target_project_id: 57}
    related: [ci.allowed_projects, ci.token_scope]
  - actions: [ci.add_allowed_group]
    usage: project_id is the project being accessed; target_group_id is the group whose jobs get in.
    example: {project_id: my-group/my-project, target_group_id: 9}
    related: [ci.allowed_groups, ci.token_scope]
  - actions: [ci.update_token_scope]
    usage: enabled false lets the jobs of any project in, whatever the allowlist says.
    example: {project_id: my-group/my-project, enabled: true}
    related: [ci.token_scope, ci.allowed_projects]
  - actions: [runner.create]
    usage: >-
      project_type needs project_id and group_type needs group_id. The token is shown once, and a machine must still
      register with it.
    example: {runner_type: project_type, project_id: 42, tag_list: [docker]}
    related: [runner.list, runner.update]
  - actions: [runner.update]
    usage: tag_list replaces the tags. paused true stops it from taking new jobs.
    example: {runner_id: 6, paused: true}
  - actions: [runner.delete]
    usage: It goes from every project that uses it. To take it off one, use runner.unassign.
    example: {runner_id: 6}
    related: [runner.unassign, runner.update]
  - actions: [environment.stop]
    usage: It runs the environment's on_stop job, which usually tears the deployment down; force skips that job.
    example: {project_id: my-group/my-project, environment_id: 8}
    related: [environment.list, environment.delete]
  - actions: [environment.delete]
    usage: Stop it first. Deleting removes GitLab's record and tears nothing down.
    example: {project_id: my-group/my-project, environment_id: 8}
    related: [environment.stop]
    hints:
      - status: 403
        text: >-
          GitLab also answers 403 when the environment is not stopped: see environment.stop.
  - actions: [environment.delete_review_apps]
    usage: It only reports what it would delete unless dry_run is false.
    example: {project_id: my-group/my-project, dry_run: false}
    related: [environment.list, environment.stop_stale]
  - actions: [environment.list]
    usage: >-
      name matches exactly and search a part; give only one. Stopped ones are included unless states says otherwise.
    example: {project_id: my-group/my-project, states: available}
    related: [environment.get, environment.deployments, environment.stop]
  - actions: [environment.deployments]
    usage: The oldest come first unless sort is desc. environment is a name.
    example: {project_id: my-group/my-project, environment: production, status: success, sort: desc}
    related: [environment.get, environment.deployment_merge_requests, environment.get_deployment]
  - actions: [environment.create_deployment]
    usage: This deploys nothing. To deploy, play the deploy job or run a pipeline.
    example: {project_id: my-group/my-project, environment: production, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      ref: main, tag: false, status: success}
    related: [job.play, pipeline.create, environment.deployments]
  - actions: [environment.approve_deployment]
    usage: >-
      Approval does not start the job: play it once every approval is in.
    example: {project_id: my-group/my-project, deployment_id: 64, status: approved}
    related: [environment.get_deployment, job.play]
  - actions: [environment.protect]
    usage: >-
      Each entry has one of access_level, user_id and group_id. For a group, name is a deployment tier such as
      production.
    example: {project_id: my-group/my-project, name: production, deploy_access_levels: [{access_level: 40}],
      approval_rules: [{group_id: 9, required_approvals: 1}]}
  - actions: [environment.update_protection]
    usage: >-
      Entries are added to the current ones. To change one give its id from environment.get_protection; to remove it add
      _destroy true.
    example: {project_id: my-group/my-project, name: production, deploy_access_levels: [{id: 12, _destroy: true}]}
    related: [environment.get_protection]
  - actions: [environment.create_freeze]
    usage: >-
      The start and end are cron expressions, not dates. Jobs are held back only if their rules test CI_DEPLOY_FREEZE.
    example: {project_id: my-group/my-project, freeze_start: "0 18 * * 5", freeze_end: "0 7 * * 1"}
  - actions: [environment.unlock_terraform_state]
    usage: >-
      Check that no run still holds the lock: two at once can corrupt the state.
    example: {project_id: my-group/my-project, name: production}
  - actions: [feature_flag.create]
    usage: A flag with no strategy is on for nobody. Strategy parameters are strings.
    example: {project_id: my-group/my-project, name: new_checkout, strategies: [{name: gradualRolloutUserId,
      parameters: {groupId: default, percentage: "25"}, scopes: [{environment_scope: production}]}]}
  - actions: [feature_flag.update]
    usage: >-
      feature_flag_name picks the flag and name renames it. A strategy without an id is added; to remove one give its id
      and _destroy true.
    example: {project_id: my-group/my-project, feature_flag_name: new_checkout, active: false}
  - actions: [feature_flag.create_user_list]
    usage: user_xids is one comma-separated string of your application's user ids, not GitLab's.
    example: {project_id: my-group/my-project, name: beta, user_xids: "u1,u2"}
  - actions: [package.images]
    related: [package.image_tags, package.get_image, package.list]
  - actions: [package.image_tags]
    usage: repository_id is the id from package.images. Sizes and dates are only in package.get_image_tag.
    example: {project_id: my-group/my-project, repository_id: 3}
    related: [package.images, package.get_image_tag, package.delete_image_tags]
  - actions: [package.delete_image_tags]
    usage: >-
      The patterns are regular expressions, not globs. It runs in the background, at most once an hour, and spares
      latest.
    example: {project_id: my-group/my-project, repository_id: 3, name_regex_delete: "review-.*", keep_n: 5,
      older_than: 30d}
    related: [package.image_tags, package.delete_image_tag]
  - actions: [package.upload_generic]
    usage: Uploading a name again adds a second file rather than replacing the first.
    related: [package.download_generic, package.list, release.create_link]
  - actions: [package.download_generic]
    related: [package.list, package.files, package.upload_generic]
  - actions: [dora.metrics]
    usage: One metric per call. Only production environments count unless environment_tiers is given.
    example: {project_id: my-group/my-project, metric: deployment_frequency, interval: monthly,
      start_date: "2030-01-01"}
    related: [environment.deployments, environment.deployment_frequency]
  - actions: [environment.deployment_merge_requests]
    usage: GitLab does not link merge requests to review app deployments, so their list is empty.
    example: {project_id: my-group/my-project, deployment_id: 64}
  - actions: [environment.stop_stale]
    usage: Protected environments are spared. Check what is affected with environment.list first.
    example: {project_id: my-group/my-project, before: "2030-01-01T00:00:00Z"}
    related: [environment.list, environment.stop]
  - actions: [environment.unprotect]
    usage: Its approval rules go too, and any Developer can then deploy to it.
    example: {project_id: my-group/my-project, name: staging}
  - actions: [environment.upload_terraform_state]
    usage: The file becomes the current state, and the next run plans against it. Download the present one first.
    related: [environment.get_terraform_state]
  - actions: [environment.add_cluster]
    usage: This is the deprecated way to connect a cluster; prefer environment.create_agent.
    example: {project_id: my-group/my-project, name: staging,
      platform_kubernetes_attributes: {api_url: "https://kube.example.com", token: CLUSTER_TOKEN}}
    related: [environment.create_agent, environment.clusters]
  - actions: [environment.create_agent_token]
    usage: The token is shown only once, and an agent can have two active ones.
    example: {project_id: my-group/my-project, agent_id: 2, name: staging}
  - actions: [environment.revoke_agent_token]
    usage: >-
      An agent that uses it is disconnected: install a new token first.
    related: [environment.create_agent_token]
  - actions: [runner.register]
    usage: >-
      Registration tokens are deprecated and often turned off: prefer runner.create. The runner's token is shown only
      once.
    related: [runner.create]
  - actions: [runner.reset_token, runner.reset_own_token]
    usage: The runner takes no jobs until its config.toml has the new token, which is shown only once.
    related: [runner.get]
  - actions: [runner.reset_registration_token, runner.reset_instance_registration_token]
    usage: Registered runners keep working; only new registrations need the new token.
    related: [runner.create, runner.reset_token]
  - actions: [runner.unassign]
    usage: >-
      The runner stays with its other projects. It cannot be taken off the project that owns it: delete it instead.
    example: {project_id: my-group/my-project, runner_id: 6}
    related: [runner.assign, runner.delete]
  - actions: [runner.unregister]
    usage: token is the runner's own, from its config.toml. With only its id, use runner.delete.
    related: [runner.delete]
  - actions: [runner_controller.create_token, runner_controller.rotate_token]
    usage: >-
      The new token is shown only once: store it in the controller's configuration.
  - actions: [runner_controller.revoke_token]
    usage: A controller that uses it can no longer connect.
  - actions: [package.purge_proxy_cache]
    usage: Every cached image goes, so the next pulls come from upstream and count against its rate limit.
    example: {group_id: my-group}
    related: [package.images, group.get]
  - actions: [ci.publish_component]
    usage: >-
      It is meant for a release job, with that job's token. Otherwise publish by running a tag pipeline that has a
      release job.
    example: {project_id: my-group/my-project, metadata: {components: [{name: lint, component_type: template,
      spec: {}}]}}
    related: [release.create, ci.lint]
  - actions: [ci.create_config]
    related: [ci.lint, repository.ci_templates]
