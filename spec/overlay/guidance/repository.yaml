# Guidance for branches, commits, tags, releases, files, snippets and search.
annotate:
  - actions: [branch.list]
    usage: search takes ^ and $ to match the start or end of a name.
    example: {project_id: my-group/my-project, search: ^release}
    related: [branch.merged, branch.create, branch.protections, repository.compare]
  - actions: [branch.create]
    usage: >-
      branch is the new name and ref is where it starts. To branch and commit in one step, use repository.edit_files.
    example: {project_id: my-group/my-project, branch: fix-login, ref: main}
    related: [repository.edit_files, merge_request.create, branch.list]
  - actions: [branch.delete]
    usage: Commits that are on no other branch are lost. The default branch and protected ones are refused.
    example: {project_id: my-group/my-project, branch: fix-login}
    related: [branch.merged, branch.list, branch.unprotect]
  - actions: [branch.delete_merged]
    usage: >-
      It takes no list and runs in the background: see what it would delete with branch.merged first.
    example: {project_id: my-group/my-project}
    related: [branch.merged, branch.delete]
  - actions: [branch.protect]
    usage: >-
      name may hold a * wildcard. Levels: 0 no one, 30 Developer, 40 Maintainer (the default). The allowed_to lists need
      Premium.
    example: {project_id: my-group/my-project, name: "release/*", push_access_level: 0, merge_access_level: 40}
    related: [branch.protections, branch.update_protection, branch.unprotect]
    hints:
      - status: 409
        text: >-
          A rule of this name exists already: change it with branch.update_protection.
  - actions: [branch.update_protection]
    usage: >-
      Entries of the allowed_to lists are added to the current ones. To change one give its id from
      branch.get_protection; to remove it add _destroy true.
    example: {project_id: my-group/my-project, name: main, allowed_to_push: [{id: 12, _destroy: true},
      {access_level: 40}]}
    related: [branch.get_protection, branch.protect]
  - actions: [branch.get_protection]
    usage: >-
      name is the rule's own name: a branch covered by release/* is found under release/*.
    example: {project_id: my-group/my-project, name: main}
    hints:
      - status: 404
        text: >-
          No rule has exactly this name. A wildcard or a group's rule may still cover the branch: see
          branch.protections.
  - actions: [branch.unprotect]
    usage: name is the rule's own name, wildcard included. Afterwards any Developer can push to its branches.
    example: {project_id: my-group/my-project, name: "release/*"}
  - actions: [commit.list]
    usage: >-
      The branch goes in ref_name; without it the default branch is read. path gives one file's history, and ref_name
      takes a range such as v1.0..main.
    example: {project_id: my-group/my-project, ref_name: main, path: app/login.go, since: "2030-01-01T00:00:00Z"}
    related: [commit.get, commit.diff, repository.compare, search.commits]
  - actions: [commit.get]
    related: [commit.diff, commit.merge_requests, commit.refs, commit.statuses]
  - actions: [commit.create]
    usage: >-
      An update replaces the whole file; to change part of one, use repository.edit_files. start_branch creates branch.
      If one action fails, nothing is committed.
    example: {project_id: my-group/my-project, branch: add-docs, start_branch: main, commit_message: Add a guide,
      actions: [{action: create, file_path: docs/guide.md, content: "# Guide\n"}, {action: delete,
      file_path: GUIDE.txt}]}
    related: [repository.edit_files, merge_request.create, commit.get]
    hints:
      - status: 403
        text: The branch may be protected. Commit to a new one with start_branch, then open a merge request.
  - actions: [commit.cherry_pick]
    usage: It commits straight to branch, which must exist. dry_run finds conflicts without committing.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, branch: release/1.4,
      dry_run: true}
    related: [branch.create, commit.revert, merge_request.create]
    hints:
      - status: 400
        text: >-
          A conflict, or a change that the branch already has, cannot be settled through the API: use a local checkout.
  - actions: [commit.revert]
    usage: >-
      It commits straight to branch. For a protected one, revert on a new branch and open a merge request. dry_run finds
      conflicts.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, branch: revert-login}
    related: [branch.create, commit.cherry_pick, merge_request.create]
    hints:
      - status: 400
        text: >-
          A conflict, or a change that is already reverted, cannot be settled through the API: use a local checkout.
  - actions: [commit.create_comment]
    usage: The text goes in note, not body. For a line, give path, line and line_type together.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7,
      note: This broke the login test.}
    related: [commit.comments, commit.create_discussion]
  - actions: [commit.set_status]
    usage: This reports an outside system's result and starts nothing. Use the same name to update a status.
    example: {project_id: my-group/my-project, sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, state: success,
      name: external-lint}
    related: [commit.statuses]
  - actions: [commit.diff]
    related: [commit.get, repository.compare, repository.read_file]
  - actions: [tag.create]
    usage: message makes an annotated tag. A new tag may start a pipeline; it makes no release.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, ref: main, message: Version 1.4.0}
    related: [release.create, tag.list]
  - actions: [tag.delete]
    usage: A release on this tag goes with it.
    example: {project_id: my-group/my-project, tag_name: v1.4.0-rc1}
    related: [tag.list, release.get, tag.unprotect]
  - actions: [tag.list]
    usage: The most recently updated come first; order_by version sorts by version number.
    example: {project_id: my-group/my-project, order_by: version}
    related: [tag.create, release.list, repository.compare]
  - actions: [tag.protect]
    usage: >-
      name may hold a * wildcard. Levels: 0 no one, 30 Developer, 40 Maintainer (the default).
    example: {project_id: my-group/my-project, name: "v*", create_access_level: 40}
    hints:
      - status: 409
        text: A rule of this name exists already. To change it, unprotect it and protect it again.
  - actions: [release.create]
    usage: If the tag does not exist yet, give ref and it is created there. milestones are titles.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, ref: main, description: "## Changes",
      assets: {links: [{name: Linux binary, url: "https://example.com/app-linux"}]}}
    related: [repository.changelog, release.create_link, release.list, tag.list]
    hints:
      - status: 409
        text: >-
          This tag has a release already: change it with release.update.
  - actions: [release.update]
    usage: >-
      description and milestones replace what is there; an empty list removes the milestones. Assets are changed through
      their links.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, description: "## Changes"}
    related: [release.get, release.create_link]
  - actions: [release.create_link]
    usage: >-
      This stores a link, not a file: upload the file first with package.upload_generic. Its name and url must be unique
      in the release.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, name: Linux binary,
      url: "https://example.com/app-linux"}
    related: [package.upload_generic, release.links]
  - actions: [release.latest]
    usage: Latest means by release date, not by version number.
    example: {project_id: my-group/my-project}
    related: [release.list, release.get]
  - actions: [release.list]
    related: [release.latest, release.get, release.create, tag.list]
  - actions: [repository.tree]
    usage: It lists one folder unless recursive is set. To find a file by its content, use search.code.
    example: {project_id: my-group/my-project, path: app, recursive: true}
    related: [repository.read_file, search.code]
    hints:
      - status: 404
        text: The path or ref may not exist, or the repository may be empty.
  - actions: [repository.get_file]
    usage: >-
      Use it for last_commit_id and other metadata; repository.read_file is better for reading. Write file_path plainly,
      not URL-encoded.
    example: {project_id: my-group/my-project, file_path: app/login.go, ref: main}
    related: [repository.read_file, repository.raw_file, repository.update_file]
    hints:
      - status: 404
        text: >-
          "Commit Not Found" means a wrong ref and "File Not Found" a wrong path: repository.tree lists the paths.
  - actions: [repository.raw_file]
    usage: A file kept in Git LFS gives its pointer unless lfs is set.
    example: {project_id: my-group/my-project, file_path: app/login.go, ref: main}
    related: [repository.read_file, repository.tree, repository.blame]
    hints:
      - status: 404
        text: >-
          "Commit Not Found" means a wrong ref and "File Not Found" a wrong path: repository.tree lists the paths.
  - actions: [repository.create_file]
    usage: It fails if the file exists. start_branch creates branch; binary content needs encoding base64.
    example: {project_id: my-group/my-project, file_path: docs/guide.md, branch: add-docs, start_branch: main,
      commit_message: Add a guide, content: "# Guide\n"}
    related: [repository.edit_files, repository.update_file, commit.create]
    hints:
      - status: 403
        text: The branch may be protected. Commit to a new one with start_branch, then open a merge request.
  - actions: [repository.update_file]
    usage: >-
      content replaces the whole file; to change part of it, use repository.edit_files. last_commit_id stops you from
      overwriting someone's newer change.
    example: {project_id: my-group/my-project, file_path: VERSION, branch: bump, commit_message: Bump the version,
      content: "1.4.0\n"}
    related: [repository.edit_files, repository.get_file, commit.create]
    hints:
      - status: 403
        text: The branch may be protected. Commit to a new one with start_branch, then open a merge request.
  - actions: [repository.delete_file]
    usage: It deletes one file. For several in one commit, use commit.create.
    example: {project_id: my-group/my-project, file_path: GUIDE.txt, branch: add-docs,
      commit_message: Remove the old guide}
    related: [commit.create, repository.tree]
  - actions: [repository.compare]
    usage: >-
      Put the base in from and the newer ref in to; swapped, the result is often empty. It compares from their common
      ancestor unless straight is set.
    example: {project_id: my-group/my-project, from: main, to: fix-login}
    related: [repository.diverging_commits, commit.list, repository.merge_base]
  - actions: [repository.blame]
    usage: >-
      Give range with both ends: a whole file's blame is long.
    example: {project_id: my-group/my-project, file_path: app/login.go, range: {start: 40, end: 60}}
    related: [commit.get, commit.merge_requests, repository.read_file]
  - actions: [repository.changelog]
    usage: Only commits with a Changelog trailer are included. Without from, it starts at the previous version's tag.
    example: {project_id: my-group/my-project, version: 1.4.0}
    related: [repository.create_changelog, repository.compare, release.create]
  - actions: [repository.create_changelog]
    usage: >-
      It commits straight to the default branch unless branch is given. repository.changelog shows the text without
      committing.
    example: {project_id: my-group/my-project, version: 1.4.0, branch: release-notes}
    related: [repository.changelog]
  - actions: [repository.merge_base]
    usage: refs needs at least two.
    example: {project_id: my-group/my-project, refs: [main, fix-login]}
    related: [repository.compare, repository.diverging_commits]
  - actions: [repository.get_blobs]
    usage: Each file names its own ref.
    example: {project_id: my-group/my-project, files: [{path: go.mod, ref: main}, {path: README.md, ref: main}]}
    related: [repository.read_file, repository.tree]
  - actions: [repository.download_archive]
    usage: >-
      The reply is binary: give save_to. To read files, use repository.read_file.
    example: {project_id: my-group/my-project, sha: main, save_to: source.tar.gz}
    related: [repository.read_file, repository.tree]
  - actions: [repository.get_template]
    usage: name is the key from repository.templates, without a folder or .md.
    example: {project_id: my-group/my-project, type: issues, name: Bug}
    related: [repository.templates, issue.create]
  - actions: [repository.update_submodule]
    usage: submodule is its path in this repository; commit_sha is a full SHA of the other one.
    example: {project_id: my-group/my-project, submodule: vendor/lib,
      commit_sha: 9f2c4e1ab37d58e06c1f4a92d7b3e85c60a1d4f7, branch: main}
    related: [repository.tree]
  - actions: [snippet.create]
    usage: Give files, or else file_name with content, not both.
    example: {project_id: my-group/my-project, title: Restart script, visibility: private,
      files: [{file_path: restart.sh, content: systemctl restart app}]}
    related: [snippet.create_personal, snippet.list]
  - actions: [snippet.create_personal]
    usage: >-
      Give files, or else file_name with content, not both. Set visibility: the default may show it to other users.
    example: {title: Restart script, visibility: private, files: [{file_path: restart.sh,
      content: systemctl restart app}]}
    related: [snippet.create, snippet.list]
  - actions: [snippet.update]
    usage: >-
      A snippet of several files is changed through files, each with an action; content works only for a single file.
    example: {project_id: my-group/my-project, snippet_id: 9, files: [{action: update, file_path: restart.sh,
      content: systemctl reload app}]}
    related: [snippet.get, snippet.raw_file]
  - actions: [snippet.get]
    related: [snippet.raw, snippet.raw_file, snippet.get_personal]
  - actions: [search.code]
    usage: >-
      Beyond one project this needs advanced or exact code search (Premium). Narrow with filename:, path: or extension:
      inside search. Only the default branch is searched, unless ref is given.
    example: {project_id: my-group/my-project, search: "ResetPassword extension:go"}
    related: [repository.read_file, repository.tree, search.semantic]
  - actions: [search.commits]
    example: {project_id: my-group/my-project, search: password reset}
    related: [commit.list, commit.get]
  - actions: [search.notes]
    example: {project_id: my-group/my-project, search: flaky test}
    related: [search.issues, issue.notes]
  - actions: [search.wiki]
    example: {project_id: my-group/my-project, search: onboarding}
    related: [wiki.get, wiki.list]
  - actions: [search.issues]
    usage: It matches words only. To filter by label, assignee or milestone, use issue.list, which takes search too.
    example: {project_id: my-group/my-project, search: login, state: opened}
    related: [issue.list, issue.overview]
  - actions: [search.merge_requests]
    usage: It matches words only. To filter by label, author or branch, use merge_request.list, which takes search too.
    example: {project_id: my-group/my-project, search: login, state: merged}
    related: [merge_request.list, merge_request.overview]
  - actions: [search.projects]
    related: [project.list, project.get, group.projects]
  - actions: [search.users]
    related: [user.list, user.get]
  - actions: [search.milestones]
    related: [milestone.list]
  - actions: [search.snippets]
    related: [snippet.list, snippet.get_personal]
  - actions: [search.query]
    usage: >-
      Each scope has its own action, with a better table: prefer search.code, search.issues and the like.
    example: {project_id: my-group/my-project, scope: issues, search: login}
    related: [search.code, search.issues, search.merge_requests]
  - actions: [search.glql]
    usage: glql_yaml is a YAML document with a query key, not the bare query.
    example: {glql_yaml: "fields: title, state\nquery: group = \"my-group\" AND state = opened"}
    related: [issue.list, search.issues]
  - actions: [search.semantic]
    related: [search.code, repository.read_file]
  - actions: [branch.clear_protection]
    usage: >-
      Afterwards any Developer can push to the branch. A wildcard rule that covers it stays: use branch.unprotect for
      that.
    example: {project_id: my-group/my-project, branch: develop}
    related: [branch.unprotect, branch.protections]
  - actions: [tag.unprotect]
    usage: name is the rule's own name, wildcard included. Afterwards any Developer can create and delete those tags.
    example: {project_id: my-group/my-project, name: "v*"}
  - actions: [commit.signing_key]
    related: [commit.signature]
