domains:
  graphql:
    summary: >-
      Any read-only GraphQL query, for what no other tool covers.

workflows:
  graphql.query:
    summary: Run your own read-only GraphQL query, for data that no other action gives.
    usage: >-
      Mutations and subscriptions are refused. Projects and groups go by fullPath. Page a connection yourself, with
      first, after and pageInfo. An unknown field fails with the nearest names.
    example: {query: "query($path: ID!) { project(fullPath: $path) { timelogs(first: 20) { nodes { timeSpent spentAt } } } }",
      variables: {path: my-group/my-project}}
    aliases: [raw graphql, execute graphql, custom api query, introspect the graphql schema]
    related: [work_item.list, ci.catalog, branch.rules]
