domains:
  duo:
    summary: >-
      GitLab Duo: chat, code suggestions, agent flows and their sessions. Needs a Duo add-on or credits.
    tier: premium
    mounts:
      /ai: ""
      /ai/duo_workflows: ""
      /ai/duo_workflows/workflows: flows
      P/ai_agent: agent
    names:
      POST /chat/completions: chat
      POST /code_suggestions/completions: complete_code
      POST /code_suggestions/enabled: check_suggestions
      POST /ai/llm/git_command: generate_git_command
      POST /duo_code_review/evaluations: evaluate_review
      GET /ai/duo_workflows/list_tools: tools
      GET /ai/duo_workflows/workflows/{}/trace.jsonl: flow_trace
      GET /ai/duo_workflows/code_review/custom_instructions: review_instructions
    nouns:
      flow: Duo agent flow
      flow_callback: callback of Duo agent flows
      flow_event: event of a Duo agent flow
      flow_checkpoint: checkpoint of a Duo agent flow
      agent_session: AI agent session
      agent_identity: AI agent identity
    summaries:
      chat: Ask Duo Chat a question.
      complete_code: Get a code suggestion.
      check_suggestions: Check whether Code Suggestions is on for a project.
      generate_git_command: Get a Git command for a request in plain words.
      evaluate_review: Run Duo Code Review on a diff, for evaluation.
      flow_trace: Download the trace of a flow.
      create_flow: Start a Duo agent flow.
      create_agent_workflow: Start a Duo flow on behalf of an agent.
      flow_agent_privileges: List the privileges that a Duo agent flow can be given.
      review_instructions: List a project's custom instructions for Duo Code Review.
      tools: List the tools that Duo agent flows can call.

annotate:
  - {actions: [duo.agent_sessions], aliases: [ai agent history]}
  - actions: [duo.chat]
    aliases: [ask duo, ask the ai assistant a question]
    related: [duo.generate_git_command, duo.create_flow]
  - {actions: [duo.check_suggestions], aliases: [is ai autocomplete enabled]}
  - actions: [duo.complete_code]
    usage: The code before and after the cursor goes in current_file.
    example: {current_file: {file_name: main.go, content_above_cursor: "func main() {"}}
    aliases: [ai code suggestions, autocomplete]
  - {actions: [duo.create_agent_identity], aliases: [register an external ai agent]}
  - {actions: [duo.create_agent_session], aliases: [record the start of an ai agent's work]}
  - {actions: [duo.create_agent_workflow], aliases: [launch an ai flow as an agent]}
  - {actions: [duo.create_flow], aliases: [start an ai agent]}
  - {actions: [duo.create_flow_callback], aliases: [register a url for ai flow results]}
  - {actions: [duo.create_flow_event], aliases: [send a signal to a running ai flow]}
  - {actions: [duo.delete_flow_callback], aliases: [unregister a url for ai flow results]}
  - actions: [duo.evaluate_review]
    usage: files_content maps each changed path to its full text. Nothing is posted on a merge request.
    example: {mr_title: Fix login, mr_description: Handles a reset password., diffs: "@@ -1 +1 @@\n-old\n+new\n",
      files_content: {app/login.go: "old\n"}}
    aliases: [try the ai reviewer on a diff]
  - {actions: [duo.flow_agent_privileges], aliases: [what ai agents may be allowed to do]}
  - {actions: [duo.flow_callbacks], aliases: [urls that receive ai flow results]}
  - {actions: [duo.flow_checkpoints], aliases: [saved states of an ai flow]}
  - {actions: [duo.flow_events], aliases: [signals sent to an ai flow]}
  - {actions: [duo.flow_trace], aliases: [transcript of an ai flow]}
  - {actions: [duo.generate_git_command], aliases: [ask ai for a git command]}
  - {actions: [duo.get_flow], aliases: [status of an ai flow]}
  - {actions: [duo.get_flow_callback], aliases: [one url that receives ai flow results]}
  - {actions: [duo.get_flow_checkpoint], aliases: [one saved state of an ai flow]}
  - {actions: [duo.resume_flow], aliases: [continue a paused ai agent]}
  - {actions: [duo.review_instructions], aliases: [ai code review guidelines]}
  - {actions: [duo.tools], aliases: [capabilities of ai agents]}
  - actions: [duo.update_agent_session]
    aliases: [record the outcome of an ai agent's work]
    params:
      status: {help: How the session ended.}
  - {actions: [duo.update_flow], aliases: [change the status of an ai flow]}
  - {actions: [duo.update_flow_event], aliases: [mark an ai flow signal as delivered]}

domain_glossary:
  duo:
    workflow_id: The flow's id, from the reply that created it.
    session_id: From duo.agent_sessions.
    agent_identity_id: From duo.create_agent_identity.
    checkpoint_ns: Only checkpoints of this LangGraph namespace.
    ai_catalog_item_consumer_id: Runs the catalog flow that was enabled under this id.
    client_subscription_id: Tags the answer for a GraphQL subscriber.
    source_branch: Branch that the flow's CI job checks out.
    checkpoint_id: From duo.flow_checkpoints.
    event_id: From duo.flow_events.
    flow_callback_id: From duo.flow_callbacks.
    agent_type: Which outside coding agent it is.
    machine_fingerprint: SHA-256 that identifies the machine, in hex.
    sync_type: How the session's record reached GitLab.
    idempotency_key: A UUID; repeating it makes no second session.
    jsonl_sha256: Checksum of the session's transcript.
    goal: The task, in plain words.
    workflow_definition: Which flow to run, e.g. software_development.
    start_workflow: Also runs it now, in a CI job.
    agent_privileges: Numeric ids of what the agent may do.
    pre_approved_agent_privileges: Those of them that need no confirmation.
    issue_id: 'The issue''s #number, despite the name.'
    merge_request_id: The merge request's !number, despite the name.
    namespace_id: Group to run in, instead of project_id.
    image: Docker image for the flow's CI job.
    environment: Where it runs, such as ide or web; not a deployment environment.
    content: The question, in plain words.
    prompt: What you want git to do, in plain words.
    resource_type: Kind of object that the question is about.
    resource_id: Global id of that object, or a commit's SHA.
    with_clean_history: Forgets the conversation before and after.
    additional_context: Extra material for the model to read.
    additional_context.category: Kind of material, e.g. file.
    additional_context.Category: Kind of material, e.g. file.
    context.type: Kind of material, e.g. file.
    additional_context.content: The material's text.
    additional_context.Content: The material's text.
    context.content: The material's text.
    additional_context.id: Identifies the material, such as by file name.
    context.name: Identifies the material, such as by file name.
    context: Other code for the model to read.
    current_file: The file being edited, split at the cursor.
    current_file.file_name: Its extension tells the language.
    current_file.content_above_cursor: All the text before the cursor.
    intent: completion continues the line; generation writes a block.
    project_path: Full path (group/project), not an ID.
    diffs: The changes, as unified diff text.
    files_content: 'The changed files in full, as {path: text}.'
    mr_title: Tells the reviewer what the change is meant to do.
    mr_description: Tells the reviewer what the change is meant to do.
    event_type: The signal to give the running flow.
    event_status: delivered once the flow has taken it.
    message: Your words to the agent.
    human_approval: true lets the paused flow go on; false refuses its request.
    status_event: A transition such as stop, not a status.
    url: Receives the flow's events as a POST; HTTPS only.
    token: Sent as X-Gitlab-Token for the receiver to check.
    full: Adds internal state such as the conversation.
    thread: One thread of the trace; omit for all.
    status: Only sessions at this stage.
    additional_context.metadata: Free-form facts about the attached item.
    stream: Sends the completion in pieces as it is generated.
    source: Which feature of GitLab started it.
    name: A label to tell the receivers apart.
