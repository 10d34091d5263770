# Help for credentials, approvals, epics, security and compliance.
glossary:
  protected_branch_ids: Limits it to these, by id from branch.protections.

domain_glossary:
  access:
    name: Label to recognize it by.
    title: Label for the key.
    token_id: The id in the matching list of tokens, not the token itself.
    impersonation_token_id: From access.impersonation_tokens.
    application_id: The numeric id in the list, not the OAuth client ID.
    key_id: The id in the list of deploy keys.
    key: The public key as one line, e.g. ssh-ed25519 AAAA.
    can_push: Without it the key can only clone and fetch.
    public: Only keys that any project may enable.
    scopes: What it may do, e.g. read_api, api or write_repository.
    granular_scopes: Fine-grained permissions, instead of scopes.
    granular_scopes.access: Which projects or groups the permissions reach.
    granular_scopes.permissions: Names such as read_job.
    granular_scopes.project_ids: Numeric IDs, for access selected_memberships.
    granular_scopes.group_ids: Numeric IDs, for access selected_memberships.
    redirect_uri: Callback URL; it must match the client's exactly.
    confidential: false for apps that cannot keep a secret, such as mobile ones.
    state: inactive tokens are expired or revoked.
    active: true leaves out expired and revoked tokens.
    description: A reminder of what will use the credential.
    username: The bot's handle; omit to have one generated.
    email: Where the bot's mail goes; omit for a generated no-reply address.
  approval:
    approval_rule_id: The id in the matching list of rules; a merge request's differ from its project's.
    approval_project_rule_id: Project rule to copy the name and approvers from.
    approvals_required: '0 makes approval optional.'
    name: Shown in the merge request's approvals.
    user_ids: Approvers, by username or numeric ID. Replaces the set.
    usernames: Approvers, without @.
    group_ids: Groups whose members may approve, by numeric ID. Replaces the set.
    users: 'Deprecated: use user_ids.'
    groups: 'Deprecated: use group_ids.'
    applies_to_all_protected_branches: Overrides protected_branch_ids.
    rule_type: regular names approvers; any_approver accepts anyone eligible.
    report_type: For rule_type report_approver, e.g. code_coverage.
    remove_hidden_groups: Drops approver groups that you cannot see.
    scanners: Narrows which findings make the rule apply.
    severity_levels: Narrows which findings make the rule apply.
    vulnerability_states: Narrows which findings make the rule apply.
    vulnerabilities_allowed: Findings tolerated before the rule applies.
    coverage_minimum_threshold: Percentage below which the rule applies.
    merge_requests_author_approval: true lets authors approve their own.
    merge_requests_disable_committers_approval: true bars those who added commits from approving.
    selective_code_owner_removals: A push drops only the approvals of owners whose files it changed.
    target_branch: Only rules that apply to this branch.
  audit_event:
    audit_event_id: From audit_event.list.
    entity_type: User, Group or Project.
    entity_id: Numeric ID; needs entity_type.
  compliance:
    name: The license's name, e.g. MIT.
    approval_status: Whether dependencies may use the license.
    managed_license_id: From compliance.licenses.
    control_id: Numeric ID of an external control in a compliance framework.
    status: The outside check's result.
    csp_namespace_id: Numeric ID of the top-level group whose policies govern the instance.
    subject_digest: The artifact's SHA-256, in hex.
    attestation_iid: Its number within the project, from compliance.attestations.
  dependency:
    id: The dependency's occurrence id, not a vulnerability's.
    export_id: From the reply that started the export.
    export_type: Format of the file, e.g. sbom for CycloneDX.
  dora:
    metric: deployment_frequency, lead_time_for_changes, time_to_restore_service or change_failure_rate.
    interval: all, monthly or daily buckets.
    environment_tiers: Omit to count production only.
  epic:
    epic_id: The epic's global id, not its &number.
    title: One line, up to 255 characters.
    description: Markdown; replaces the whole text. A /command line is a quick action.
    search: Words to find in the title or description.
    state: Open ones are "opened".
    child_epic_id: The child's global id, not its &number.
    parent_id: The parent epic's global id, not its &number.
    epic_issue_id: The epic_issue_id in epic.issues, not the issue's id.
    related_epic_link_id: From epic.links; not the other epic's own id.
    target_group_id: Path or ID of the other epic's group.
    target_epic_iid: The other epic's &number.
    link_type: Read as "this epic blocks the target".
    start_date: 'Deprecated: use start_date_fixed.'
    end_date: 'Deprecated: use due_date_fixed.'
    "*_date_fixed": YYYY-MM-DD; counts only with {}_date_is_fixed.
    "*_date_is_fixed": false inherits the {} date from milestones and children.
    move_after_id: 'Its new neighbor: a child epic''s global id, or an issue''s epic_issue_id.'
    move_before_id: 'Its new neighbor: a child epic''s global id, or an issue''s epic_issue_id.'
    confidential: true hides it from guests and non-members.
  identity:
    uid: The user's present ID at the identity provider.
    extern_uid: The ID that replaces uid.
    cn: The LDAP group's common name. Not with filter.
    filter: LDAP query that selects users, instead of cn.
    provider: The server's name in GitLab's configuration, e.g. ldapmain or saml.
    saml_group_name: Exactly as the identity provider sends it.
    group_access: '10 guest, 15 planner, 20 reporter, 30 developer, 40 maintainer, 50 owner.'
  member_role:
    member_role_id: The id in the matching list of roles.
    base_access_level: 'Role that it adds to: 10 guest, 15 planner, 20 reporter, 30 developer, 40 maintainer.'
    admin_security_attributes: Grants editing security categories and their attributes.
    update_sec_ai_workflow_settings: Grants switching Duo's security flows on and off.
    admin_ai_catalog_item_consumer: Grants turning catalog agents and flows on in a project.
    admin_merge_request: Grants approving merge requests.
    admin_vulnerability: Grants changing a vulnerability's status and severity.
    read_admin_*: Grants viewing {} in the Admin area.
    name: Shown in the role picker.
    description: Tells owners whom the role is meant for.
    read_crm_contact: Grants viewing customer relations contacts.
  merge_train:
    sha: The head commit that you reviewed. Fails if the branch has moved since.
    when_pipeline_succeeds: 'Deprecated: use auto_merge.'
    auto_merge: Joins the train once checks pass, instead of now.
    scope: active is still queued; complete has merged.
    target_branch: Each branch has its own train.
  status_check:
    check_id: From status_check.list.
    external_status_check_id: From status_check.list.
    name: Shown on merge requests; unique in the project.
    external_url: Receives each merge request change as a POST.
    shared_secret: Key that signs those requests (HMAC-SHA256).
    sha: The merge request's current head; an older one fails with 409.
    status: The outside check's verdict.
  vulnerability:
    vulnerability_id: The id in vulnerability.list, not a finding's or a CVE.
    finding_id: Numeric id of the finding to promote.
    vulnerability_export_id: From the reply that started the export.
    vulnerability_archive_export_id: From the reply that started the export.
    issue_link_id: The vulnerability_link_id in vulnerability.issue_links; not the issue's own id.
    target_issue_iid: 'The issue''s #number.'
    target_project_id: The issue's project, if it is another one.
    link_type: created marks the one issue raised for it; others are related.
    comment: Reason, kept in its history.
    confidence_score: '0 to 100: how likely it is a false positive.'
    description: The reasoning behind the score.
    sast_endpoint: Route of the scanning service, normally scan.
    origin: The tool that judged it.
    content: The source text itself.
    pipeline_id: Global id of the pipeline whose reports to read.
    scope: all includes dismissed findings.
    report_data: Charts and figures that GitLab's web page supplies for a PDF; omit otherwise.
    report_data.vulnerabilities_by_age: The PDF's chart of how long they have been open.
    report_data.vulnerabilities_by_severity_count.critical: Figures for the PDF's most severe card.
    report_data.vulnerabilities_by_severity_count.high: Figures for the PDF's second severity card.
    report_data.vulnerabilities_by_severity_count.medium: Figures for the PDF's third severity card.
    report_data.vulnerabilities_by_severity_count.low: Figures for the PDF's fourth severity card.
    report_data.vulnerabilities_by_severity_count.info: Figures for the PDF's informational card.
    report_data.vulnerabilities_by_severity_count.unknown: Figures for the PDF's unrated card.
    count: How many of that severity are open.
    medianAge: Days that the middle one of that severity has been open.
    severity: Only these levels, e.g. critical or high.
  enterprise_user:
    name: Full name, as shown on the profile.
    email: New primary address, on a domain that the group has verified.

annotate:
  - actions: [access.create_application, access.create_instance_application, access.update_application]
    params:
      scopes: {help: 'Separated by spaces, e.g. "openid read_user".'}
      name: {help: Shown to users when they authorize it.}
  - actions: [access.create_deploy_token]
    params:
      scopes: {help: 'E.g. read_repository, read_registry or write_package_registry.'}
      username: {help: Login to use with the token; omit to have one made.}
  - actions: [access.create_deploy_key, access.create_instance_deploy_key, access.create_deploy_token]
    params:
      expires_at: {help: 'When it stops working (2026-01-31T09:00:00Z).'}
  - actions: [access.personal_tokens]
    params:
      user_id: {help: 'Only this user''s tokens, by numeric ID. Other users need an administrator.'}
  - actions: [access.*service_account, access.*service_account_token*]
    params:
      user_id: {help: The account's id in access.service_accounts.}
