# Branches, commits, files, tags, releases and search.
annotate:
  - actions: [branch.list]
    everyday: true
    aliases: [branches, git branch, which branches there are, old branches, find a branch by name, all existing branches,
      active branches, remote branches]
  - actions: [branch.get]
    everyday: true
    aliases: [branch details, check whether a branch exists, head or tip commit of a branch, is a branch merged]
  - actions: [branch.create]
    everyday: true
    aliases: [new branch, branch off, "create a branch from another branch, tag or commit", checkout a new branch,
      git switch]
  - {actions: [branch.delete], everyday: true, aliases: [delete a branch, delete a remote branch]}
  - {actions: [branch.delete_merged], everyday: true, aliases: [delete all merged branches, tidy merged branches]}
  - actions: [branch.protect]
    everyday: true
    aliases: [protect a branch, prevent pushes to a branch, block force push, restrict who can push or merge,
      add branch protection, stop direct pushes, make a branch read only]
  - actions: [branch.unprotect]
    everyday: true
    aliases: [remove branch protection, unlock a branch, lift protection, let anyone push to a branch]
  - {actions: [branch.protections], everyday: true, aliases: [protected branches, branch protection rules]}
  - actions: [branch.get_protection]
    aliases: [who can push to a branch, who can merge to a branch, is a branch protected]
  - actions: [branch.update_protection]
    aliases: [change branch protection, allow force push, require code owner approval, change who can push or merge]
  - actions: [commit.list]
    everyday: true
    aliases: [commits, commit history, commit log, git log of a branch, recent commits, file history, commits by an author,
      commits that touched a file, what was pushed, branch history, latest changes on a branch,
      who changed a file and when, latest commit of a branch, commits since a date]
  - actions: [commit.get]
    everyday: true
    aliases: [commit details, git show, commit message and author, look up a commit by sha]
  - {actions: [commit.diff], everyday: true, aliases: [commit diff, what a commit changed, files changed by a commit]}
  - actions: [commit.create]
    everyday: true
    aliases: [commit, commit changes, push changes to a branch, commit multiple files, push files,
      change several files in one commit, move or rename a file, git push]
  - actions: [commit.cherry_pick]
    everyday: true
    aliases: [cherry pick, apply a commit to another branch, copy a commit onto a branch, port a fix,
      bring a commit into another branch]
  - actions: [commit.revert]
    everyday: true
    aliases: [revert, git revert a bad commit, undo a change that was merged, revert a merge request]
  - actions: [commit.refs]
    aliases: [branches or tags containing a commit, which release includes a commit, where a commit landed]
  - actions: [commit.merge_requests]
    aliases: [merge request that introduced a commit, merge request a commit came from, merge requests containing a commit]
  - {actions: [commit.statuses], aliases: [build status of a commit, checks on a commit, did a commit pass]}
  - actions: [commit.set_status]
    aliases: [report a build status, mark a commit as passed or failed, post an external ci result]
  - {actions: [commit.signature], aliases: [verify a commit signature, is a commit gpg verified]}
  - {actions: [commit.comments], everyday: true, aliases: [comments on a commit]}
  - {actions: [commit.create_comment], everyday: true, aliases: [comment on a commit, annotate a line of a commit]}
  - {actions: [commit.sequence], aliases: [count the commits, commit depth]}
  - actions: [repository.tree]
    everyday: true
    aliases: [list files, files in a directory, directory contents, browse the repository, project structure,
      repository layout, what files there are, ls, top level or root files, files under a path]
  - actions: [repository.raw_file]
    everyday: true
    aliases: [read a file, file contents, cat a file, open a file, view the source code of a file, download a file,
      file on a branch]
  - actions: [repository.get_file]
    everyday: true
    aliases: [file metadata, file size and last commit, does a file exist]
  - actions: [repository.create_file]
    everyday: true
    aliases: [new file, commit a new file, upload a file to the repository, add a file on a branch]
  - actions: [repository.update_file]
    everyday: true
    aliases: [edit a file, change the contents of a file, commit a change to a file, save new content to an existing file]
  - {actions: [repository.delete_file], everyday: true, aliases: [delete a file, remove a file from the repository]}
  - actions: [repository.blame]
    everyday: true
    aliases: [git blame, who wrote a line, who changed a line of code, who last modified a file, annotate a file]
  - actions: [repository.compare]
    everyday: true
    aliases: [compare branches, compare tags, git diff, diff between two commits,
      what changed between two versions or releases, commits between two refs, commits in a branch but not in another,
      what one branch has that another lacks, what is new since a tag, unreleased changes]
  - {actions: [repository.merge_base], aliases: [common ancestor, where branches diverged, fork point]}
  - {actions: [repository.diverging_commits], aliases: [commits ahead and behind, how far a branch has diverged]}
  - actions: [repository.contributors]
    everyday: true
    aliases: [contributors, top committers, who contributed most, commit counts per author, git shortlog,
      people who committed, who worked on a repository]
  - actions: [repository.download_archive]
    everyday: true
    aliases: [download the repository, download the source code as a zip, git archive, zip of a repository,
      snapshot of the code at a ref]
  - {actions: [repository.changelog], aliases: [generate a changelog, preview release notes]}
  - {actions: [repository.create_changelog], aliases: [commit the changelog, update the changelog file]}
  - {actions: [repository.update_submodule], aliases: [point a submodule at a commit]}
  - {actions: [repository.templates], aliases: [issue templates, merge request templates, description templates]}
  - {actions: [repository.get_template], aliases: [read an issue or merge request template]}
  - {actions: [repository.ci_templates], aliases: [starter pipeline templates]}
  - {actions: [repository.licenses], aliases: [open source license templates]}
  - {actions: [repository.get_license], aliases: [text of an open source license such as mit or apache]}
  - {actions: [repository.raw_blob], aliases: [content of a git object by sha]}
  - {actions: [repository.health], aliases: [git storage health and size]}
  - {actions: [tag.list], everyday: true, aliases: [tags, git tags, tagged versions, latest tag]}
  - {actions: [tag.get], everyday: true, aliases: [which commit a tag points to]}
  - actions: [tag.create]
    everyday: true
    aliases: [tag a commit, tag a version, tag a release, push a git tag, tag a branch, mark a commit with a version,
      annotated tag]
  - {actions: [tag.delete], everyday: true, aliases: [delete a tag]}
  - {actions: [tag.protect], aliases: [restrict who can create tags, add tag protection]}
  - {actions: [tag.unprotect], aliases: [remove tag protection]}
  - {actions: [tag.protections], aliases: [protected tags]}
  - {actions: [tag.signature], aliases: [verify a tag signature]}
  - {actions: [release.list], everyday: true, aliases: [releases, release history, versions released, what has shipped]}
  - actions: [release.latest]
    everyday: true
    aliases: [latest release, current version released, latest version of a project]
  - {actions: [release.get], everyday: true, aliases: [release details, release notes of a version]}
  - actions: [release.create]
    everyday: true
    aliases: [publish a release, cut a release, ship a new version, release a version from a tag, announce a version,
      make a release with notes]
  - {actions: [release.update], everyday: true, aliases: [edit release notes, change a release description]}
  - {actions: [release.delete], everyday: true, aliases: [unpublish a release]}
  - {actions: [release.links], aliases: [release assets, release downloads, files attached to a release]}
  - actions: [release.create_link]
    aliases: [add an asset to a release, attach a file or binary to a release, add a download link]
  - {actions: [release.update_link], aliases: [change a release asset]}
  - {actions: [release.delete_link], aliases: [remove a release asset]}
  - {actions: [release.create_evidence], aliases: [collect release evidence]}
  - actions: [search.code]
    everyday: true
    aliases: [search code, find a string in files, find where a function or class is defined, where is a symbol used,
      find usages or references, which files contain a word, git grep, search the repository for text, find a file by name,
      which projects use or import something, search inside files]
  - actions: [search.issues]
    everyday: true
    aliases: [search issues by keyword, find issues about a topic, find similar or duplicate issues,
      issues that mention a word]
  - actions: [search.merge_requests]
    everyday: true
    aliases: [search merge requests by keyword, find merge requests about a topic]
  - {actions: [search.commits], everyday: true, aliases: [search commit messages, find a commit by its message]}
  - {actions: [search.projects], everyday: true, aliases: [find a project by name, search for repositories]}
  - {actions: [search.users], everyday: true, aliases: [find a user by name]}
  - {actions: [search.notes], aliases: [search comments, comments that mention a word]}
  - {actions: [search.wiki], aliases: [find in the wiki, wiki pages that mention a word]}
  - {actions: [search.query], everyday: true, aliases: [global search, search all of gitlab, search by keyword]}
  - {actions: [search.semantic], aliases: [search code by meaning, natural language code search]}
  - {actions: [search.glql], aliases: [gitlab query language]}
  - {actions: [repository.gitignores], aliases: [gitignore templates]}
  - {actions: [branch.protect], aliases: [nobody may delete or push to a branch]}
  - {actions: [branch.update_protection], aliases: [allow a role to push or merge to a protected branch]}
  - {actions: [repository.diverging_commits], aliases: [is a branch behind or ahead]}
