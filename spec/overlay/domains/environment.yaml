domains:
  environment:
    summary: >-
      Environments and deployments (what is deployed where, stop, approve), protected environments, deploy freezes,
      Kubernetes agents and clusters, and Terraform state.
    mounts:
      P/environments: ""
      P/deployments: deployments
      P/freeze_periods: freezes
      PG/protected_environments: protections
      P/cluster_agents: agents
      PG/clusters: clusters
      P/terraform/state: terraform_states
      P/terraform/state_protection_rules: terraform_rules
    names:
      POST PG/protected_environments: protect
      DELETE PG/protected_environments/{}: unprotect
      POST P/deployments/{}/approval: approve_deployment
      POST PG/clusters/user: add_cluster
      GET /discover-cert-based-clusters: find_clusters
      GET P/analytics/deployment_frequency: deployment_frequency
      POST P/terraform/state/{}: upload_terraform_state
      DELETE P/terraform/state/{}/lock: unlock_terraform_state
      GET P/terraform/state/{}/versions/{}: get_terraform_version
      DELETE P/terraform/state/{}/versions/{}: delete_terraform_version
      DELETE P/cluster_agents/{}/tokens/{}: revoke_agent_token
    nouns:
      agent: Kubernetes agent
      agent_token: token of a Kubernetes agent
      agent_url: URL configuration of a Kubernetes agent
      cluster: certificate-based Kubernetes cluster
      terraform_rule: Terraform state protection rule
      terraform_version: version of a Terraform state
    summaries:
      stop_stale: Stop every environment that was last used before a date.
      delete_review_apps: Schedule stopped review apps for deletion.
      approve_deployment: Approve or reject a blocked deployment.
      protections: List the protected environments of a project or group.
      deployment_frequency: Count the deployments to an environment over time.
      find_clusters: Find the certificate-based clusters under a group.
      agents: List the Kubernetes agents of a project.
      deployment_merge_requests: List the merge requests that a deployment shipped.
      get: Get an environment and its last deployment.
      create_deployment: Record a deployment that was made outside GitLab CI/CD.
      update_deployment: Change the status of a deployment.
      get_protection: Get who may deploy to a protected environment.
      update_protection: Change who may deploy to a protected environment, and who must approve.
      get_terraform_state: Download the current version of a Terraform state.
      get_terraform_version: Download an earlier version of a Terraform state.
      stop: Stop an environment, running its teardown job.
      delete: Delete a stopped environment.
      update: Change an environment's URL, tier or other settings.
