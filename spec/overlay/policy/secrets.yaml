# Which fields are secret, and which actions create a secret that GitLab shows only once.
# A dotted name is a field after the one that holds it, both in snake case. Those are GraphQL's, and count in REST too.
secret_fields: ["*variables.value", "*headers.value", "inputs.value", "*destinations.config", create_note_email,
  token, "*_token", "!*page_token", "*password", "*_secret", "*api_key", "*private_key", "*secret_key",
  "*secret_access_key", sentry_dsn, runnersToken, raw_metadata, raw_source_code_extract]

annotate:
  # Parameters that the names above do not already cover.
  - actions: ["*"]
    params:
      "token|*_token|*.token|*password|*_secret|*api_key|*private_key|*secret_key|*secret_access_key": {role: secret}
      "*client_key|*client_key_pass|*signing_key|*license_key|*json_key_string": {role: secret}
      "user_key|user_provided_key|service_account_key|webhook": {role: secret}
      "url_variables.value|custom_headers.value|variables.value|job_variables_attributes.value": {role: secret}
      page_token: {role: ""}
  - routes: ["* /**/hooks/{}/url_variables/{}", "* /**/hooks/{}/custom_headers/{}"]
    params:
      value: {role: secret}
  - actions: [pipeline.create, ci.trigger_pipeline, job.play, job.retry]
    params:
      "*inputs": {role: secret}
  - routes: ["POST|PUT P/pages/domains/**"]
    params:
      key: {role: secret}
  - actions: [ci.create_secure_file, environment.upload_terraform_state, ci.trigger_pipeline, admin.add_license]
    params:
      "file|variables|license": {role: secret}

  # GitLab returns a variable's value even when the variable is masked.
  - routes: ["* /**/variables/**", "* P/pipeline_schedules/{}", "POST P/pipeline_schedules", "POST P/pipeline_schedules/{}/take_ownership"]
    secret_fields: [value]
  - routes: ["* /**/hooks/{}/events"]
    secret_fields: [request_headers, response_headers, value]
  - routes: ["* P/error_tracking/client_keys/**"]
    secret_fields: [public_key]
  - routes: ["* /application/settings"]
    secret_fields: ["*client_key", "*client_key_pass", "*signing_key", "*aws_access_key", "*_dsn",
      "*exchange_key", "*connection_string", "*_credentials"]
  - routes: ["* PG/integrations/**"]
    secret_fields: [webhook, user_key, service_account_key, "*license_key"]
  - routes: ["* /user/support_pin", "* /users/{}/support_pin"]
    secret_fields: [pin]
  - routes: ["* /applications/**", "* /user/applications/**"]
    secret_fields: [secret]

  - routes:
      - GET P/terraform/state/{}
      - GET P/terraform/state/{}/versions/{}
      - GET P/secure_files/{}/download
    secret_fields: ["*"]

  - routes:
      - POST /**/access_tokens|personal_access_tokens|impersonation_tokens|deploy_tokens|tokens
      - POST /**/rotate|renew-secret|reset_authentication_token|reset_registration_token
      - POST /applications
      - POST /user/applications|runners
      - POST /runners
    mints_secret: true
  # A later release's kinds of token are shown only once, like today's.
  - {routes: ["POST /**/*_tokens|regenerate*_token|rotate*_token|reset*_token"], mints_secret: true}
  - actions: [access.identify_token]
    params:
      token: {role: secret}
