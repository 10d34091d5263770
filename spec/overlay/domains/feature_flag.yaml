domains:
  feature_flag:
    summary: >-
      A project's feature flags and their user lists. GitLab's own flags are under admin.
    mounts:
      P/feature_flags: ""
      P/feature_flags_user_lists: user_lists
    nouns:
      user_list: feature flag user list
    summaries:
      update: Turn a feature flag on or off, or change its strategies.
      get: Get a feature flag's state and strategies.
      delete: Delete a feature flag with its strategies.
