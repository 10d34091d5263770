# Help for environments, runners, packages, feature flags and snippets.
glossary:
  cluster_id: The id in the list of clusters.
  managed: Lets GitLab create namespaces and service accounts in the cluster.
  management_project_id: Project whose jobs get cluster-admin rights.
  namespace_per_environment: false shares one Kubernetes namespace per project.
  platform_kubernetes_attributes: 'How GitLab reaches the cluster: api_url and token at least.'
  platform_kubernetes_attributes.api_url: The API server's base URL, without /api/v1.
  platform_kubernetes_attributes.token: Of a service account with cluster-admin rights.
  platform_kubernetes_attributes.ca_cert: PEM; for a self-signed API server.
  platform_kubernetes_attributes.namespace: Kubernetes namespace to deploy to, not a GitLab one.
  runner_id: The id in runner.list, not the short token in job logs.
  snippet_id: The number in $123 or in its URL.
  _destroy: true removes the entry with this id.
