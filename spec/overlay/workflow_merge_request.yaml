# What the merge request workflows need from the generated actions, and where those point to a workflow.
repairs:
  # The manual has it, and before 17.9 it is the only way to a collapsed file's patch.
  - routes: [GET P/merge_requests/*/changes]
    params:
      access_raw_diffs: {type: boolean}

annotate:
  - actions: [merge_request.merge]
    related: [merge_request.readiness]
    hints:
      - {status: 401, text: "GitLab also answers so when the token is valid but its user may not merge into the target branch."}
      - {status: 405, explain: merge_request.readiness}
      - {status: 406, explain: merge_request.readiness}
      - {status: 422, explain: merge_request.readiness}
      - {status: 409, text: "Commits were pushed since that sha. Read merge_request.diff again before merging the new head."}
  - actions: [merge_request.approve]
    related: [merge_request.submit_review]
    hints:
      - status: 401
        text: "GitLab also answers so when the token is valid but its user has already approved, or may not approve this merge request."
      - {status: 409, text: "Commits were pushed since that sha. Read merge_request.diff again before approving the new head."}
  - actions: [merge_request.create_discussion]
    related: [merge_request.comment]
    hints:
      - {status: 400, text: "For a comment on a line, merge_request.comment works out the position from path and line."}
  - {actions: [merge_request.create_draft_note, "merge_request.publish_draft_note*"], related: [merge_request.submit_review]}
  - {actions: [merge_request.create_discussion_note, merge_request.resolve_discussion], related: [merge_request.reply]}
  - {actions: [merge_request.discussions], related: [merge_request.threads]}
  - {actions: [merge_request.get], related: [merge_request.overview]}
  - {actions: [merge_request.diffs, merge_request.changes, merge_request.raw_diffs], related: [merge_request.diff]}
  - actions: [merge_request.changes]
    params:
      access_raw_diffs: {help: "Ask git itself, which gives collapsed files too but is slower."}
