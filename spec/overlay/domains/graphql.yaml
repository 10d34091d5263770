domains:
  graphql:
    summary: >-
      Any read-only GraphQL query, for what no other tool covers.
