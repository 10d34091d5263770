domains:
  server:
    summary: >-
      This MCP server itself: connection, restrictions and configured GitLab instances. It changes nothing in GitLab.

workflows:
  server.check_update:
    summary: Check whether GitLab has outgrown this MCP server's catalog, and how to refresh it.
    aliases: [is the mcp server out of date, upgrade the mcp server]
    related: [server.status]
  server.list_servers:
    summary: List the GitLab instances that this MCP server is configured for.
    usage: Any action takes one of the names as its instance option.
    aliases: [which gitlabs can I reach, configured hosts]
    related: [server.status, server.toggle_server]
  server.notify:
    summary: Send the MCP client a log message at a level.
    usage: It reaches nobody on GitLab. The result says whether the client could receive it.
    example: {message: The review is ready., level: notice}
    aliases: [show a message in the client]
    related: [server.status]
  server.restart_servers:
    summary: "Reconnect this MCP server: drop connections and caches, and reread credentials."
    usage: Other settings, environment variables and the tool list change only with a new process.
    aliases: [reload credentials, reset mcp connections]
    related: [server.status]
  server.status:
    summary: "Show this MCP server's connection: versions, user, token scopes, tier and restrictions."
    aliases: [test the connection, why are tools missing, mcp server health]
    related: [server.list_servers, server.check_update]
  server.toggle_server:
    summary: Enable or disable a configured GitLab instance in this MCP server.
    usage: A disabled instance refuses its calls until it is enabled or the process ends. No other takes them.
    example: {name: default, enabled: false}
    aliases: [switch off a gitlab connection, switch a gitlab connection back on]
    related: [server.list_servers]
