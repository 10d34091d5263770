# Checks that are known not to pass. The suite fails if one of them starts to.
server:
  # These call the suite's own test_* tools, which a real server does not have.
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream
  - server-stateless:sep-2575-server-no-log-without-loglevel
  # A warning: mcp-go leaves data.uri out of the error for a URI that matches no resource or template.
  - sep-2164-resource-not-found:sep-2164-data-uri
