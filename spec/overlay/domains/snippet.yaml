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
