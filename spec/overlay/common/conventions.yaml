# The roles of common parameters, and the kinds of reply that the document does not tell.
annotate:
  - actions: ["*"]
    params:
      assignee_id: {role: user}
      assignee_ids: {role: user}
      reviewer_id: {role: user}
      reviewer_ids: {role: user}
      author_id: {role: user}
  - routes:
      - GET PG/avatar
      - GET PG/uploads/{}
      - GET PG/uploads/{}/{}
      - GET P/snapshot
      - GET P/repository/archive
      - GET P/merge_requests/{}/raw_diffs
      - GET P/jobs/{}/artifacts
      - GET /**/key.asc
      - GET P/google_cloud/setup/*
      - GET P/terraform/state/{}
      - GET P/terraform/state/{}/versions/{}
      - GET G/placeholder_reassignments
      - GET /license/usage_export
      - GET /usage_data/metric_definitions
      - GET /ai/duo_workflows/workflows/{}/trace.jsonl
    reply: file
  - routes:
      - GET /keys
      - GET /namespaces/{}/exists
      - GET P/repository/diverging_commits
      - GET /discover-cert-based-clusters
      - GET /job/allowed_agents
    reply: object
  - routes:
      - GET PG/export_relations/status
      - GET P/analytics/deployment_frequency
      - GET P/attestations/*
      - GET P/issues/*/closed_by
      - GET P/repository/files/*/blame
      - GET PG/dora/metrics
    reply: list
