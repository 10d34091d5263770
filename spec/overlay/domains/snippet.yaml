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
