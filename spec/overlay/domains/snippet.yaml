domains:
  snippet:
    summary: >-
      Snippets of a project, and personal ones: content, comments and reactions.
    mounts:
      P/snippets: ""
      /snippets: personal
    names:
      GET P/snippets: list
      GET /snippets: list
      GET /snippets/all: all
      GET /snippets/public: public
      GET P/snippets/{}/files/{}/{}/raw: raw_file
      GET /snippets/{}/raw: raw_personal
      GET /snippets/{}/files/{}/{}/raw: raw_personal_file
    summaries:
      all: List every snippet that you can see.
      public: List public snippets.
      raw: Get the content of a project snippet.
      raw_file: Get one file of a project snippet.
      delete_personal: Delete a personal snippet with its files.
      raw_personal: Get the content of a personal snippet.
      raw_personal_file: Get one file of a personal snippet.
      list: List a project's snippets, or your own.
      get: Get a project snippet.
      update: Edit a project snippet or its files.
      delete: Delete a project snippet.
      personal_user_agent: Get the IP address and browser that created a personal snippet, as an administrator.
      create_personal: Create a personal snippet, outside any project.
      get_personal: Get a personal snippet's title and list of files.
      update_personal: Edit a personal snippet or its files.

annotate:
  - {actions: [snippet.get, snippet.update, snippet.delete], everyday: true}
  - {actions: [snippet.all], aliases: [every gist visible to me]}
  - actions: [snippet.create]
    usage: Give files, or else file_name with content, not both.
    example: {project_id: my-group/my-project, title: Restart script, visibility: private,
      files: [{file_path: restart.sh, content: systemctl restart app}]}
    aliases: [share a code snippet, save code as a snippet, paste some text]
    everyday: true
    related: [snippet.create_personal, snippet.list]
  - actions: [snippet.create_personal]
    usage: >-
      Give files, or else file_name with content, not both. Set visibility: the default may show it to other users.
    example: {title: Restart script, visibility: private, files: [{file_path: restart.sh,
      content: systemctl restart app}]}
    aliases: [create a private snippet of my own]
    related: [snippet.create, snippet.list]
  - {actions: [snippet.delete], aliases: [remove a gist]}
  - {actions: [snippet.delete_personal], aliases: [remove a gist that has no project]}
  - actions: [snippet.get]
    aliases: [gist details]
    related: [snippet.raw, snippet.raw_file, snippet.get_personal]
  - {actions: [snippet.get_personal], aliases: [details of a gist that has no project]}
  - actions: [snippet.list]
    aliases: [snippets, snippets I created]
    everyday: true
  - {actions: [snippet.notes], aliases: [comments, read the comments, what people said, who commented, latest comment]}
  - {actions: [snippet.public], aliases: [explore public snippets]}
  - actions: [snippet.raw]
    usage: Of several files it gives only the first. snippet.get lists them, and snippet.raw_file reads any.
    aliases: [snippet content, download a snippet, code in a snippet]
    everyday: true
  - {actions: [snippet.raw_file], aliases: [one file of a multi file gist]}
  - actions: [snippet.raw_personal]
    usage: Of several files it gives only the first. snippet.raw_personal_file reads any.
    aliases: [text of a gist that has no project]
  - {actions: [snippet.raw_personal_file], aliases: [one file of a gist that has no project]}
  - actions: [snippet.update]
    usage: >-
      A snippet of several files is changed through files, each with an action; content works only for a single file.
    example: {project_id: my-group/my-project, snippet_id: 9, files: [{action: update, file_path: restart.sh,
      content: systemctl reload app}]}
    aliases: [change a snippet's title or visibility]
    related: [snippet.get, snippet.raw_file]
  - {actions: [snippet.update_personal], aliases: [edit a gist that has no project]}
  - actions: [snippet.raw]
    usage: It gives the first file only. snippet.get lists the files, and snippet.raw_file reads any of them.
  - actions: [snippet.raw_personal]
    usage: It gives the first file only. snippet.get_personal lists the files, and snippet.raw_personal_file reads any of them.

domain_glossary:
  snippet:
    title: One line, shown in lists.
    content: Text of a one-file snippet. Prefer files.
    file_name: Name for content; its extension picks the highlighting.
    files: Instead of content and file_name.
    files.file_path: Name within the snippet, unescaped.
    file_path: Name within the snippet, unescaped.
    files.content: The whole file, not a patch.
    files.action: What to do to the file; move needs previous_path.
    files.previous_path: For move, the old name.
    ref: Branch or SHA in the snippet's repository, usually main.
    description: Markdown shown above the files.
