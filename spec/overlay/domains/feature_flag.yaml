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

annotate:
  - actions: ["feature_flag.*_user_list"]
    params:
      name: {help: Unique among the project's user lists.}
  - {actions: [feature_flag.get, feature_flag.create, feature_flag.delete], everyday: true}
  - actions: [feature_flag.create]
    usage: A flag with no strategy is on for nobody. Strategy parameters are strings.
    example: {project_id: my-group/my-project, name: new_checkout, strategies: [{name: gradualRolloutUserId,
      parameters: {groupId: default, percentage: "25"}, scopes: [{environment_scope: production}]}]}
    aliases: [add a feature toggle]
  - actions: [feature_flag.create_user_list]
    usage: user_xids is one comma-separated string of your application's user ids, not GitLab's.
    example: {project_id: my-group/my-project, name: beta, user_xids: "u1,u2"}
    aliases: [target a flag at certain users]
  - {actions: [feature_flag.delete], aliases: [retire a feature toggle]}
  - {actions: [feature_flag.delete_user_list], aliases: [remove a flag audience]}
  - {actions: [feature_flag.get], aliases: [is a feature toggle enabled]}
  - {actions: [feature_flag.get_user_list], aliases: [who is in a flag audience]}
  - actions: [feature_flag.list]
    aliases: [feature flags, which flags are enabled]
    everyday: true
    view: feature_flag
  - actions: [feature_flag.update]
    usage: >-
      feature_flag_name picks the flag and name renames it. A strategy without an id is added; to remove one give its id
      and _destroy true.
    example: {project_id: my-group/my-project, feature_flag_name: new_checkout, active: false}
    aliases: [enable a feature flag, disable a feature flag, flip a flag, change the rollout percentage or strategy,
      roll out a flag to a percentage of users]
    everyday: true
  - {actions: [feature_flag.update_user_list], aliases: [change who is in a flag audience]}
  - {actions: [feature_flag.user_lists], aliases: [flag audiences]}

domain_glossary:
  feature_flag:
    feature_flag_name: The flag's present name; flags have no id.
    name: 'What the code asks for: lowercase letters, digits, - and _.'
    active: false turns it off everywhere, whatever the strategies.
    strategies: Who gets the feature, and where; any one match is enough.
    strategies.name: default (everyone), flexibleRollout, gradualRolloutUserId, userWithId or gitlabUserList.
    strategies.parameters: 'Settings of the strategy, e.g. {"userIds": "a,b"}.'
    strategies.id: Existing entry to change; omit to add one.
    strategies.scopes.id: Existing entry to change; omit to add one.
    strategies.scopes: Environments where the strategy applies.
    strategies.scopes.environment_scope: E.g. production or review/*; * is all.
    strategies.user_list_id: 'For gitlabUserList: the list''s id, not its iid.'
    user_list_iid: The iid in feature_flag.user_lists, not the id.
    user_xids: Your application's user IDs, comma-separated; not GitLab's.
    description: What the flag switches, for your team.
    scope: Only flags that are on, or only those that are off.
