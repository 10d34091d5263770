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
