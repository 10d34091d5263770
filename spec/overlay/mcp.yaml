# What the server offers beside tools.
mcp:
  # One read answers each resource, and the variables of a URI are that action's parameters. No two templates may match
  # one URI: {project_id} holds no slash, and a different word follows it in each.
  resources:
    - uri: gitlab://user/current
      name: current_user
      action: user.current
      type: text/markdown
      description: The user whose token is in use.
    - uri: gitlab://project/{project_id}
      name: project
      action: project.get
      type: text/markdown
      description: "A project, by id or by URL-encoded path: group%2Fproject."
    - uri: gitlab://project/{project_id}/issue/{issue_iid}
      name: issue
      action: issue.overview
      type: text/markdown
      description: An issue with its discussion.
    - uri: gitlab://project/{project_id}/merge_request/{merge_request_iid}
      name: merge_request
      action: merge_request.overview
      type: text/markdown
      description: A merge request with its approvals, pipeline and open threads.
    - uri: gitlab://project/{project_id}/pipeline/{pipeline_id}
      name: pipeline
      action: pipeline.get
      type: text/markdown
      description: A pipeline.
    - uri: gitlab://project/{project_id}/file/{ref}/{+file_path}
      name: file
      action: repository.raw_file
      type: text/plain
      description: A file at a branch, tag or commit; HEAD is the default branch.
    - uri: gitlab://project/{project_id}/wiki/{+slug}
      name: wiki_page
      action: wiki.get
      type: text/markdown
      description: A wiki page.
    - uri: gitlab://workspace/roots
      name: workspace_roots
      action: project.workspace
      type: application/json
      description: The local checkouts, and the project used when a call names none.
      roots: true # a client is first asked for its roots

  # A prompt's text is templates/prompts/NAME.md. It is offered only with the action that it needs, and its arguments
  # are that action's parameters. One marked `number` also takes a page's URL. One with `after` is a first day, by
  # default the last working day: that parameter gets the day before, because GitLab leaves out the day that it names.
  prompts:
    - name: review_merge_request
      title: Review a merge request
      needs: merge_request.diff
      arguments:
        - &project {name: project_id, description: "The project's path, id or URL. Default: the workspace's."}
        - {name: merge_request_iid, number: true, description: "Its number or URL. Default: the current branch's."}
    - name: fix_pipeline
      title: Explain and fix a failed pipeline
      needs: pipeline.diagnose
      arguments:
        - *project
        - {name: pipeline_id, number: true, description: "Its id or URL. Default: the current branch's newest."}
    - name: triage_issues
      title: Triage open issues
      needs: issue.list
      arguments:
        - *project
        - {name: labels, description: "Triage the issues with these labels. Default: those with none."}
    - name: standup
      title: Write my stand-up notes
      needs: user.events
      arguments:
        - {name: since, after: after, description: "The first day, as YYYY-MM-DD. Default: the last working day."}
    - name: release_notes
      title: Write release notes
      needs: repository.compare
      arguments:
        - *project
        - {name: from, description: "The previous tag. Default: the latest release's."}
        - {name: to, description: "The new tag or branch. Default: HEAD."}

  # The values of an argument are one field of a list. In `params`, $typed is what has been typed, $words is the same
  # unless it is all digits, $long the same unless it is too short for GitLab to find inside a name, $folder is its part
  # before the last slash, and any other $name is that argument. GitLab does the searching if it gets one of the first three;
  # otherwise the server does. An item whose field has the value in `folders` is offered with a slash at its end.
  completions:
    - arguments: [project_id]
      action: project.list
      field: path_with_namespace
      params: {search: $long, search_namespaces: true, membership: true, simple: true, order_by: last_activity_at}
    - arguments: [issue_iid]
      action: issue.list
      field: iid
      params: {project_id: $project_id, state: opened, search: $words}
    - arguments: [merge_request_iid]
      action: merge_request.list
      field: iid
      params: {project_id: $project_id, state: opened, search: $words}
    - {arguments: [pipeline_id], action: pipeline.list, field: id, params: {project_id: $project_id}}
    - {arguments: [ref], action: branch.list, field: name, params: {project_id: $project_id, search: $typed}}
    - {arguments: [from, to], action: tag.list, field: name, params: {project_id: $project_id, search: $typed}}
    - {arguments: [labels], action: label.list, field: name, params: {project_id: $project_id, search: $typed}}
    - {arguments: [slug], action: wiki.list, field: slug, params: {project_id: $project_id}}
    - arguments: [file_path]
      action: repository.tree
      field: path
      params: {project_id: $project_id, path: $folder, ref: $ref}
      folders: {type: tree}
