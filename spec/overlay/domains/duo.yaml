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
