# What an update resets when it is left out. The generator warns of each update with a default that is not listed here.
writes:
  - actions: [wiki.update]
    keep:
      format: {}
      title: {from: slug} # the reply's title has no folder, and without one the page moves to the top
  - actions: [release.update_link]
    keep: {link_type: {}}
  - actions: [admin.update_cluster, environment.update_cluster]
    keep: {namespace_per_environment: {}}
  - actions: [environment.update_protection]
    keep: {required_approval_count: {}, approval_rules.required_approvals: {}}
  - actions: [user.update_status]
    reads: {before: {action: user.status, params: {user_id: me}}}
    keep: {emoji: {}, message: {}, availability: {}}
  - actions: [group.update]
    reads: {before: {action: group.get, params: {with_projects: false}}}
    keep: {default_branch_protection_defaults: {members: true}}
  - actions: [admin.update_settings]
    keep: {default_branch_protection_defaults: {members: true}}
  - actions: [merge_request.update]
    keep:
      draft:
        when: [sent.title, 'sent.title !~ (?i)^\s*(draft:|\[draft\]|\(draft\))', before.draft]
        notice: "It is still a draft, so the title keeps its prefix. draft: false marks it as ready."

  # These defaults pick the object, or belong to something new.
  - {actions: ["admin.*_background_*"], harmless_defaults: [database]}
  - {actions: [epic.reorder_issue], harmless_defaults: [page, per_page]}
  - {actions: [member.approve_request], harmless_defaults: [access_level]}

annotate:
  # An integration that inherits its settings ignores those that it is sent.
  - {actions: ["integration.set_*"], defaults: {use_inherited_settings: false}}
