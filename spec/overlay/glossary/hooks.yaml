# Help for webhooks and integrations.
glossary:
  "*_events": Sends {} events.
  push_events: Sends pushes to branches; tags have tag_push_events.
  tag_push_events: Sends the creation and deletion of tags.
  issues_events: Sends issue changes, except for confidential issues.
  confidential_issues_events: Sends changes to confidential issues, with their text.
  note_events: Sends comments, except confidential ones.
  confidential_note_events: Sends internal comments and those on confidential issues.
  merge_requests_events: Sends merge request changes, such as opening, approval and merging.
  pipeline_events: Sends each change of a pipeline's status.
  job_events: Sends each change of a job's status.
  deployment_events: Sends the start and the result of deployments.
  wiki_page_events: Sends the creation, editing and deletion of wiki pages.
  releases_events: Sends the creation, editing and deletion of releases.
  milestone_events: Sends the creation, closing, reopening and deletion of milestones.
  emoji_events: Sends reactions as they are added or removed.
  feature_flag_events: Sends flags being turned on or off.
  member_events: Sends changes to the group's members.
  project_events: Sends the creation and deletion of projects in the group.
  subgroup_events: Sends the creation and deletion of subgroups.
  vulnerability_events: Sends new and changed vulnerabilities.
  resource_access_token_events: Warns of access tokens about to expire.
  resource_deploy_token_events: Warns of deploy tokens about to expire.
  hook_id: The id in the list of hooks.
  hook_log_id: The delivery's id in hook_events.
  push_events_branch_filter: Only pushes to matching branches fire; see branch_filter_strategy.
  branch_filter_strategy: How push_events_branch_filter is read.
  custom_headers: Sent with each delivery, as [{key, value}].
  custom_headers.key: E.g. Authorization.
  custom_headers.value: Cannot be read back.
  url_variables.value: Cannot be read back.
  url_variables: Secret parts of the URL, as [{key, value}].
  url_variables.key: Written as {key} in the URL.
  custom_webhook_template: JSON to send instead, with fields such as {{object_kind}}.
  enable_ssl_verification: false accepts any certificate from the receiver.
  signing_token: 'Signs deliveries: whsec_ and then 32 bytes in base64. Cannot be read back.'
  trigger: Kind of sample event; it is really delivered.
