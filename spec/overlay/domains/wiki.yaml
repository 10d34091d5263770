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

annotate:
  - actions: [wiki.create]
    usage: Slashes in the title make folders.
    example: {project_id: my-group/my-project, title: guides/Getting started, content: "# Getting started"}
    aliases: [new wiki page, document something in the wiki, write a wiki article]
    everyday: true
  - actions: [wiki.delete]
    aliases: [delete a wiki page]
    everyday: true
  - actions: [wiki.get]
    usage: slug is the page's path as wiki.list shows it, not its title.
    example: {project_id: my-group/my-project, slug: guides/Getting-started}
    aliases: [read a wiki page, wiki page content, wiki article]
    everyday: true
    related: [wiki.list, wiki.update, search.wiki]
  - actions: [wiki.list]
    aliases: [wiki pages, what is in the wiki, wiki index]
    everyday: true
  - {actions: [wiki.notes], aliases: [comments, read the comments, what people said, who commented, latest comment]}
  - actions: [wiki.update]
    usage: content replaces the whole page, so read it first. A new title changes the slug.
    example: {project_id: my-group/my-project, slug: guides/Getting-started, content: "# Getting started"}
    aliases: [edit a wiki page, append to a wiki page]
    everyday: true
    related: [wiki.get, wiki.list]
    params:
      title: {role: page_title, help: "New title. The page stays in its folder unless this has a slash: dir/Title, or /Title for the top."}
  - actions: [wiki.upload_attachment]
    usage: >-
      This only stores the file: put the Markdown link from the reply into a page.
    aliases: [attach a file to the wiki, upload a picture or image to the wiki, add an image to the wiki]
    related: [wiki.update]

domain_glossary:
  wiki:
    slug: The page's slug from wiki.list, unescaped, e.g. guides/setup; not its title.
    title: Also decides the slug, so changing it moves the page. Slashes make folders.
    content: The whole page, not a patch.
    format: Markup that content is written in.
    front_matter: Metadata kept at the top of the page.
    front_matter.title: Title to display, which leaves the slug alone.
    version: Commit SHA of an earlier revision.
    render_html: Returns HTML instead of the source.
    with_content: Adds every page's text; can be large.
    wiki_page_meta_id: The wiki_page_meta_id in wiki.get, not the slug.
    file: Committed under uploads/; the reply has the Markdown that links to it.
    branch: Branch of the wiki's repository; omit for its default.
