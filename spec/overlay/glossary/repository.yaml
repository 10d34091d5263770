# Help for files, commits, branches, tags, releases and wikis.
glossary:
  author_email: Recorded as the commit's author instead of your address.
  author_name: Recorded as the commit's author instead of your name.
  start_branch: Creates branch from this one. Omit if branch exists.
  last_commit_id: The file's last_commit_id when you read it. Fails with 400 if it changed since.
  execute_filemode: Sets or clears the executable bit.
  encoding: Use base64 for binary content.
  file_path: From the repository root, unescaped, e.g. src/main.go.
  allowed_to_push.deploy_key_id: &deploy_key A deploy key that is enabled for the project and may write.
  allowed_to_create.deploy_key_id: *deploy_key
  allowed_to_push.id: &entry An existing entry, to change or remove it.
  allowed_to_create.id: *entry
  allowed_to_push._destroy: &destroy Removes the entry with this id.
  allowed_to_create._destroy: *destroy
