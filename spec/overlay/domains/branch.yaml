domains:
  branch:
    summary: >-
      Git branches and their protection rules.
    mounts:
      P/repository/branches: ""
      PG/protected_branches: protections
    names:
      DELETE P/repository/merged_branches: delete_merged
      POST PG/protected_branches: protect
      DELETE PG/protected_branches/{}: unprotect
      PUT P/repository/branches/{}/protect: set_developer_access
      PUT P/repository/branches/{}/unprotect: clear_protection
