domains:
  wiki:
    summary: >-
      Wiki pages of a project or group, their attachments and comments.
    noun: wiki page
    mounts:
      PG/wikis: ""
      PG/wiki_pages: ""
    names:
      POST PG/wikis/attachments: upload_attachment
    summaries:
      upload_attachment: Upload a file to a wiki.
      get: Read a wiki page of a project or group.
      update: Replace the content of a wiki page, or rename it.
