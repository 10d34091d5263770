domains:
  status_check:
    summary: >-
      External status checks: a project's services, and their results on a merge request.
    tier: ultimate
    mounts:
      P/external_status_checks: ""
    names:
      GET P/merge_requests/{}/status_checks: results
      POST P/merge_requests/{}/status_check_responses: set_result
      POST P/merge_requests/{}/status_checks/{}/retry: retry
    summaries:
      results: List the status checks of a merge request.
      set_result: Report a status check's result on a merge request.
      list: List the external status check services of a project.
      create: Add an external status check service to a project.
      update: Change an external status check service of a project.
      delete: Remove an external status check service from a project.
      retry: Retry a failed status check on a merge request.

annotate:
  - {actions: [status_check.create], aliases: [add a compliance gate]}
  - {actions: [status_check.delete], aliases: [remove a compliance gate]}
  - {actions: [status_check.list], aliases: [external checks of a project]}
  - {actions: [status_check.results], aliases: [external status checks of a merge request]}
  - {actions: [status_check.retry], aliases: [rerun an external check]}
  - actions: [status_check.set_result]
    usage: sha must be the current head of the source branch.
    example: {project_id: my-group/my-project, merge_request_iid: 7, external_status_check_id: 2,
      sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, status: passed}
    aliases: [pass or fail an external check]
    related: [status_check.results, merge_request.get]
  - {actions: [status_check.update], aliases: [change the url of a compliance gate]}

domain_glossary:
  status_check:
    check_id: From status_check.list.
    external_status_check_id: From status_check.list.
    name: Shown on merge requests; unique in the project.
    external_url: Receives each merge request change as a POST.
    shared_secret: Key that signs those requests (HMAC-SHA256).
    sha: The merge request's current head; an older one fails with 409.
    status: The outside check's verdict.
