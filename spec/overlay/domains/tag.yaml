domains:
  tag:
    summary: >-
      Git tags, their signatures, and protected tags. Container image tags are under package.
    mounts:
      P/repository/tags: ""
      P/protected_tags: protections
    names:
      POST P/protected_tags: protect
      DELETE P/protected_tags/{}: unprotect
    summaries:
      protections: List the protected tags of a project.
      get_protection: Get who may create a protected tag.
      protect: Protect a tag or a wildcard of tags.
      unprotect: Remove the protection of a tag or wildcard.
      get: Get a tag's commit and message.
      delete: Delete a Git tag from a repository.
