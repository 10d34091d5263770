domains:
  branch:
    summary: >-
      Git branches: list, create, delete, find or delete merged ones; protected branches (who may push and merge). To
      compare two, use repository.
    mounts:
      P/repository/branches: ""
      PG/protected_branches: protections
    names:
      DELETE P/repository/merged_branches: delete_merged
      POST PG/protected_branches: protect
      DELETE PG/protected_branches/{}: unprotect
      PUT P/repository/branches/{}/protect: set_developer_access
      PUT P/repository/branches/{}/unprotect: clear_protection
    summaries:
      delete_merged: Delete every unprotected branch that is merged into the default branch.
      protections: List the protected branches of a project or group.
      get_protection: Get who may push and merge to a protected branch.
      update_protection: Change who may push and merge to a protected branch.
      protect: Protect a branch or a wildcard of branches.
      unprotect: Remove the protection of a branch or wildcard.
      set_developer_access: Protect one branch, and say whether developers may push or merge.
      clear_protection: Remove the protection of one existing branch.
      get: Get a branch's head commit and whether it is merged or protected.
      delete: Delete one branch from a repository.
