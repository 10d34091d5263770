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
    summaries:
      chat: Ask Duo Chat a question.
      complete_code: Get a code suggestion.
      check_suggestions: Check whether Code Suggestions is on for a project.
      generate_git_command: Get a Git command for a request in plain words.
      evaluate_review: Run Duo Code Review on a diff, for evaluation.
      flow_trace: Download the trace of a flow.
