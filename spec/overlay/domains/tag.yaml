domains:
  tag:
    summary: >-
      Git tags, their signatures and protection rules.
    mounts:
      P/repository/tags: ""
      P/protected_tags: protections
    names:
      POST P/protected_tags: protect
      DELETE P/protected_tags/{}: unprotect
