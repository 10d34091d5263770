# Operations that a person's token has no use for. The first matching reason is given.
exclude:
  - reason: Workhorse upload handshake
    routes: [POST|PUT /**/authorize]
  - reason: runner protocol
    routes: [POST /jobs/request, "* /jobs/{}/**", POST /runners/verify, DELETE /runners/managers, GET /runners/router/discovery]
  - reason: Geo node protocol
    routes: [/geo/**]
  - reason: package manager protocol
    routes:
      - /**/packages/cargo|composer|conan|debian|go|helm|maven|npm|nuget|pypi|rpm|rubygems/**
      - /**/packages/terraform/modules/**
  - reason: MLflow client protocol
    routes: [P/ml/mlflow/**]
  - reason: Unleash client protocol
    routes: [/feature_flags/unleash/**]
  - reason: editor settings sync protocol
    routes: [/vscode/**]
  - reason: Duo service protocol
    routes:
      - /ai/duo_workflows/ws|direct_access|revoke_token
      - /ai/duo_workflows/code_review/add_comments
      - POST /ai/duo_workflows/workflows/{}/audit_events|checkpoint_writes_batch|checkpoints
      - /ai/third_party_agents/direct_access
      - /code_suggestions/direct_access|connection_details
  - reason: internal to GitLab's own services
    routes:
      - /internal/**
      - /container_registry_event/**
      - /token_exchange
      - /rollouts/{}
      - /namespaces/{}/minutes|subscription_add_on_purchase/**
      - POST|PUT /namespaces/{}/gitlab_subscription
      - /user/{}/credit_card_validation
      - POST /usage_data/*
      - /swagger_doc/**
  - reason: callback from another service
    routes: [/integrations/**, /slack/trigger, POST P/integrations/*/trigger]
  - reason: GitLab's own MCP endpoint
    routes: [/mcp]
  - reason: legacy duplicate of a served route
    routes:
      - P/services/**
      - GET G/-/epics/**
      - PUT|DELETE PG/labels
      - PUT P/labels/promote
      - POST P/ref/{}/trigger/pipeline
      - GET /version
  - reason: headers of a served GET
    routes: [HEAD /**]
