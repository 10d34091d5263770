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

annotate:
  - actions: [tag.create]
    usage: message makes an annotated tag. A new tag may start a pipeline; it makes no release.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, ref: main, message: Version 1.4.0}
    aliases: [tag a commit, tag a version, tag a release, push a git tag, tag a branch, mark a commit with a version,
      annotated tag, tag the head of a branch]
    everyday: true
    related: [release.create, tag.list]
  - actions: [tag.delete]
    example: {project_id: my-group/my-project, tag_name: v1.4.0-rc1}
    aliases: [delete a tag, remove a remote tag]
    everyday: true
    related: [tag.list, release.get, tag.unprotect]
  - actions: [tag.get]
    aliases: [which commit a tag points to, message and release notes of a tag]
    everyday: true
  - actions: [tag.list]
    usage: The most recently updated come first; order_by version sorts by version number.
    example: {project_id: my-group/my-project, order_by: version}
    aliases: [tags, git tags, tagged versions, latest tag]
    everyday: true
    related: [tag.create, release.list, repository.compare]
  - actions: [tag.protect]
    usage: >-
      name may hold a * wildcard. Levels: 0 no one, 30 Developer, 40 Maintainer (the default).
    example: {project_id: my-group/my-project, name: "v*", create_access_level: 40}
    aliases: [restrict who can create tags, add tag protection, prevent tags from being deleted or overwritten,
      allow only maintainers to tag]
  - actions: [tag.protections]
    aliases: [protected tags]
    view: protected_tag
  - {actions: [tag.get_protection, tag.protections], aliases: [who can create or push tags]}
  - {actions: [tag.get_protection], aliases: [is a tag protected]}
  - {actions: [tag.signature], aliases: [verify a tag signature]}
  - actions: [tag.unprotect]
    usage: name is the rule's own name, wildcard included. Afterwards any Developer can create and delete those tags.
    example: {project_id: my-group/my-project, name: "v*"}
    aliases: [remove tag protection, let anyone create a tag]
  - actions: [tag.protect]
    params:
      allowed_to_create: {help: "Each entry has one id or level. On Free only deploy_key_id."}

domain_glossary:
  tag:
    tag_name: Name as in git, unescaped, e.g. v1.4.0.
    ref: Branch, tag or SHA to tag.
    message: Makes it an annotated tag; omit for a lightweight one.
    name: Tag name, or a wildcard such as v*.
    search: Part of the name; ^text anchors the start and text$ the end.
    create_access_level: 'Who may create matching tags: 0 no one, 30 developers, 40 maintainers.'
    allowed_to_create: Each {user_id}, {group_id}, {deploy_key_id} or {access_level}.
