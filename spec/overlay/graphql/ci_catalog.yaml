actions:
  - id: ci.catalog
    summary: Search the CI/CD catalog for projects that publish reusable components.
    aliases: [find ci components, browse the component catalog, reusable pipeline components]
    graphql: |
      query($search: String, $scope: CiCatalogResourceScope, $topics: [String!], $sort: CiCatalogResourceSort,
          $first: Int, $after: String) {
        ciCatalogResources(search: $search, scope: $scope, topics: $topics, sort: $sort, first: $first, after: $after) {
          count
          pageInfo { hasNextPage endCursor }
          nodes {
            full_path: fullPath name description topics star_count: starCount verification_level: verificationLevel
            latest_released_at: latestReleasedAt uses_in_30_days: last30DayUsageCount
          }
        }
      }
    result: ciCatalogResources
    params:
      search: {help: Words to find in a catalog project's name or description.}
      scope: {enum: [ALL, NAMESPACES], help: NAMESPACES keeps to the groups that you belong to.}
      topics: {help: Only catalog projects with these topics.}
      sort:
        enum: [USAGE_COUNT_DESC, STAR_COUNT_DESC, LATEST_RELEASED_AT_DESC, CREATED_DESC, NAME_ASC]
        help: "By use, stars, latest release, age or name."

  - id: ci.get_catalog_resource
    summary: Get a CI/CD catalog project's components, with their inputs and include paths.
    usage: project_id is the project that publishes the components, as full_path in ci.catalog.
    example: {project_id: components/opentofu}
    aliases: [inputs of a ci component, how to include a component]
    graphql: |
      query($project_id: ID!, $version: String) {
        ciCatalogResource(fullPath: $project_id) {
          full_path: fullPath name description star_count: starCount verification_level: verificationLevel
          versions(name: $version, first: 1) {
            nodes {
              name released_at: releasedAt
              components {
                pageInfo { hasNextPage }
                nodes { name include_path: includePath inputs { name type required default options description } }
              }
            }
          }
        }
      }
    result: ciCatalogResource
    params:
      version: {help: A release's name; the latest unless given.}

  - id: ci.catalog_versions
    summary: List the released versions of a CI/CD catalog project.
    aliases: [versions of a ci component, latest component release]
    graphql: |
      query($project_id: ID!, $first: Int, $after: String) {
        ciCatalogResource(fullPath: $project_id) {
          versions(first: $first, after: $after) {
            pageInfo { hasNextPage endCursor }
            nodes { name released_at: releasedAt author { username } commit { sha } }
          }
        }
      }
    result: ciCatalogResource.versions

views:
  catalog_resource:
    columns: [full_path, verification_level, star_count, uses_in_30_days, latest_released_at, description]
    fields: [full_path, name, verification_level, star_count, description, versions.name, versions.released_at,
      versions.components.include_path, versions.components.inputs.name, versions.components.inputs.type,
      versions.components.inputs.required, versions.components.inputs.default, versions.components.inputs.options,
      versions.components.inputs.description]
  catalog_version:
    columns: [name, released_at, author, commit.sha]

annotate:
  - {actions: [ci.catalog, ci.get_catalog_resource], view: catalog_resource, related: [ci.get_catalog_resource, ci.catalog, ci.catalog_versions]}
  - {actions: [ci.catalog_versions], view: catalog_version, related: [ci.get_catalog_resource, ci.catalog]}
