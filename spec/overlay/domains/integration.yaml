domains:
  integration:
    summary: >-
      Integrations of a project or group (Jira, Slack, Jenkins and others): list, get or delete one by slug;
      set_<name> turns one on or changes it.
    mounts:
      PG/integrations: ""
    nouns:
      custom_issue_tracker: custom issue tracker
      diffblue_cover: Diffblue Cover
      emails_on_push: emails-on-push
      git_guardian: GitGuardian
      google_artifact_registry: Google Artifact Registry
      google_play: Google Play
      google_workload_identity: Google Cloud workload identity
      hangouts_chat: Google Chat
      jira_cloud_app: Jira Cloud app
      pipelines_email: pipeline status email
      slack_app: GitLab for Slack app
      squash_tm: Squash TM
      unify_circuit: Unify Circuit
    summaries:
      delete: Turn off an integration and clear its settings.
      list: List the active integrations of a project or group.
      get: Get the settings of one integration of a project or group.
      set_apple_app_store: Set up the Apple App Store integration for a project or group.
      set_slack: Set up Slack notifications by webhook for a project or group.
      set_mattermost: Set up Mattermost notifications for a project or group.
      set_mattermost_commands: Set up Mattermost slash commands for a project or group.
