actions:
  - id: vulnerability.list_for_group
    summary: List the vulnerabilities across a group's projects, the most severe first.
    usage: Dismissed and resolved ones are included unless state is given. The number that ends id is the vulnerability_id.
    example: {group_id: my-group, severity: [CRITICAL, HIGH], state: [DETECTED, CONFIRMED]}
    aliases: [group vulnerability report, critical vulnerabilities in a group, security findings across projects]
    tier: ultimate
    graphql: |
      query($group_id: ID!, $severity: [VulnerabilitySeverity!], $state: [VulnerabilityState!],
          $report_type: [VulnerabilityReportType!], $has_issues: Boolean, $has_resolution: Boolean,
          $sort: VulnerabilitySort, $first: Int, $after: String) {
        group(fullPath: $group_id) {
          vulnerabilities(severity: $severity, state: $state, reportType: $report_type, hasIssues: $has_issues,
              hasResolution: $has_resolution, sort: $sort, first: $first, after: $after) {
            pageInfo { hasNextPage endCursor }
            nodes {
              id title severity state report_type: reportType detected_at: detectedAt web_url: webUrl
              project { project_path: fullPath }
              primaryIdentifier { identifier: name }
              location {
                ... on VulnerabilityLocationSast { file line: startLine }
                ... on VulnerabilityLocationSecretDetection { file line: startLine }
                ... on VulnerabilityLocationDependencyScanning { file }
                ... on VulnerabilityLocationContainerScanning { image }
              }
            }
          }
        }
      }
    result: group.vulnerabilities
    lift: [project, primaryIdentifier, location]
    params:
      group_id: {}
      severity: {enum: [CRITICAL, HIGH, MEDIUM, LOW, INFO, UNKNOWN], help: Only those rated at one of these levels.}
      state: &state {enum: [DETECTED, CONFIRMED, RESOLVED, DISMISSED], help: DETECTED and CONFIRMED are the ones still open.}
      report_type: &report_type
        enum: [SAST, DAST, DEPENDENCY_SCANNING, CONTAINER_SCANNING, SECRET_DETECTION, COVERAGE_FUZZING, API_FUZZING,
          CLUSTER_IMAGE_SCANNING, CONTAINER_SCANNING_FOR_REGISTRY, GENERIC]
        help: Only those found by these kinds of scan.
      has_issues: {help: "True for those with a linked issue, false for those without."}
      has_resolution: {help: True for those that the default branch no longer shows.}
      sort: {enum: [severity_desc, severity_asc, detected_desc, detected_asc], help: By severity or by when it was found.}

  - id: vulnerability.counts_for_group
    summary: Count a group's vulnerabilities by severity.
    aliases: [how many critical vulnerabilities, security posture of a group]
    tier: ultimate
    graphql: |
      query($group_id: ID!, $state: [VulnerabilityState!], $report_type: [VulnerabilityReportType!]) {
        group(fullPath: $group_id) {
          vulnerabilitySeveritiesCount(state: $state, reportType: $report_type) { critical high medium low info unknown }
        }
      }
    result: group.vulnerabilitySeveritiesCount
    params: {group_id: {}, state: *state, report_type: *report_type}

views:
  group_vulnerability:
    columns: [id, severity, state, title, project_path, report_type, identifier, file, line, image]

annotate:
  - actions: [vulnerability.list_for_group]
    view: group_vulnerability
    related: [vulnerability.get, vulnerability.counts_for_group, vulnerability.list]
  - {actions: [vulnerability.counts_for_group], related: [vulnerability.list_for_group, vulnerability.list]}
