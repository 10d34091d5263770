domains:
  orbit:
    summary: >-
      GitLab Orbit, the knowledge graph of your groups: read its schema and query language, then query it. A query
      costs GitLab Credits.
    tier: premium
    dot_com_only: true

actions:
  - id: orbit.status
    route: GET /orbit/status
    summary: Check whether Orbit is available to you, and healthy.
    defaults: {response_format: raw}
    params:
      response_format: &format {enum: [raw, llm], help: "raw is JSON; llm is compact text."}
  - id: orbit.schema
    route: GET /orbit/schema
    summary: Get the node and edge types of Orbit's graph.
    defaults: {response_format: raw}
    params:
      expand: {help: "Node types to show in full, separated by commas."}
      response_format: *format
  - id: orbit.tools
    route: GET /orbit/tools
    summary: List the tools that Orbit offers to agents.
  - id: orbit.dsl
    route: GET /orbit/schema/dsl
    summary: Get the JSON Schema of Orbit's query language.
    defaults: {response_format: raw}
    params:
      response_format: *format
  - id: orbit.query
    route: POST /orbit/query
    summary: Query the Orbit graph; each query costs GitLab Credits.
    defaults: {response_format: raw}
    usage: Each query costs GitLab Credits. Read orbit.schema and orbit.dsl first.
    example: {query: {query_type: traversal, nodes: [{id: p, entity: Project, node_ids: [42], columns: [name]}], limit: 1}}
    params:
      query: {type: object, required: true, help: A query in the language that orbit.dsl describes. It is sent unchanged.}
      source_type: {help: "Where the query comes from, for GitLab's usage records."}
      response_format: *format
  - id: orbit.graph_status
    route: GET /orbit/graph_status
    summary: Get how much of a group or project Orbit has indexed.
    defaults: {response_format: raw}
    usage: Give exactly one of namespace_id, project_id and full_path.
    params:
      namespace_id: {type: integer, help: A group's numeric id.}
      project_id: {type: integer, help: A project's numeric id.}
      full_path: {help: The full path of a group or project.}
      response_format: *format

annotate:
  - actions: ["orbit.*"]
    hints:
      - {status: 403, text: Orbit needs Premium or Ultimate and a top-level group that has turned it on.}
      - {status: 404, text: "Orbit is in beta: it is switched off for you, or GitLab.com has withdrawn this route. Its GraphQL field orbit may still answer."}
  - {actions: [orbit.dsl], aliases: [knowledge graph query syntax]}
  - actions: [orbit.graph_status]
    aliases: [knowledge graph indexing progress]
    params:
      full_path: {excludes: [namespace_id, project_id]}
      namespace_id: {excludes: [project_id]}
  - {actions: [orbit.query], aliases: [query the knowledge graph]}
  - {actions: [orbit.schema], aliases: [knowledge graph ontology]}
  - {actions: [orbit.status], aliases: [is the knowledge graph up]}
  - {actions: [orbit.tools], aliases: [knowledge graph capabilities]}
