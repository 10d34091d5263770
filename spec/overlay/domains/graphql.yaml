domains:
  graphql:
    summary: >-
      Any GraphQL query or mutation, for what no other tool covers.
