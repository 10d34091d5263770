domains:
  release:
    summary: >-
      Releases: list, latest, create, edit; their notes, asset links and evidence. To generate a changelog, use
      repository.
    mounts:
      PG/releases: ""
    names:
      GET P/releases/{}/assets/links: links
      POST P/releases/{}/assets/links: create_link
      GET P/releases/{}/assets/links/{}: get_link
      PUT P/releases/{}/assets/links/{}: update_link
      DELETE P/releases/{}/assets/links/{}: delete_link
    nouns:
      link: asset link
    summaries:
      create_evidence: Collect new evidence for a release.
      links: List the asset links of a release.
      update: Edit a release's name, notes, date or milestones.
      delete: Delete a release, keeping its tag.
      get: Get a release's notes and assets by its tag.

actions:
  - id: release.latest
    route: GET /projects/{project_id}/releases/permalink/latest
    summary: Get the latest release of a project.
  - id: release.download_asset
    route: GET /projects/{project_id}/releases/{tag_name}/downloads/{*direct_asset_path}
    summary: Download a release's asset by its direct path.
    reply: file
    params:
      direct_asset_path: {help: "The link's direct_asset_path, without the leading slash."}
  - {id: release.evidences, preset: release.get, summary: List the evidence collected for a release., keep: []}

annotate:
  - actions: [release.create_link, release.update_link]
    params:
      name: {help: Text of the link; unique in the release.}
  - actions: [release.create]
    usage: If the tag does not exist yet, give ref and it is created there. milestones are titles.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, ref: main, description: "## Changes",
      assets: {links: [{name: Linux binary, url: "https://example.com/app-linux"}]}}
    aliases: [publish a release, cut a release, ship a new version, release a version from a tag, announce a version,
      make a release with notes]
    everyday: true
    related: [repository.changelog, release.create_link, release.list, tag.list]
  - {actions: [release.create_evidence], aliases: [collect release evidence]}
  - actions: [release.create_link]
    usage: >-
      This stores a link, not a file: upload the file first with package.upload_generic. Its name and url must be unique
      in the release.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, name: Linux binary,
      url: "https://example.com/app-linux"}
    aliases: [add an asset to a release, attach a file or binary to a release, add a download link]
    related: [package.upload_generic, release.links]
  - actions: [release.delete]
    aliases: [unpublish a release]
    everyday: true
  - {actions: [release.delete_link], aliases: [remove a release asset, detach a file from a release]}
  - {actions: [release.download_asset], aliases: [download a binary attached to a release]}
  - actions: [release.evidences]
    aliases: [audit snapshots of a release]
    view: release_evidences
  - actions: [release.get]
    aliases: [release details, release notes of a version]
    everyday: true
  - {actions: [release.get_link], aliases: [url of one release asset]}
  - actions: [release.latest]
    usage: Latest means by release date, not by version number.
    example: {project_id: my-group/my-project}
    aliases: [latest release, current version released, latest version of a project]
    everyday: true
    related: [release.list, release.get]
    view: release
  - actions: [release.links]
    aliases: [release assets, release downloads, files attached to a release, download links of a release]
  - actions: [release.list]
    aliases: [releases, release history, versions released, what has shipped]
    everyday: true
    related: [release.latest, release.get, release.create, tag.list]
  - actions: [release.update]
    usage: >-
      description and milestones replace what is there; an empty list removes the milestones. Assets are changed through
      their links.
    example: {project_id: my-group/my-project, tag_name: v1.4.0, description: "## Changes"}
    aliases: [edit release notes, change a release description]
    everyday: true
    related: [release.get, release.create_link]
  - {actions: [release.update_link], aliases: [change a release asset, edit the url or name of a release link]}

views:
  release_evidences: {fields: [tag_name, name, released_at, evidences]}

domain_glossary:
  release:
    tag_name: The release's Git tag, unescaped, e.g. v1.4.0. Releases have no other id.
    name: Title shown instead of the tag's name.
    description: Release notes in Markdown; replaces the whole text.
    ref: Branch or SHA to tag. Needed only if tag_name does not exist yet.
    tag_message: Annotates the tag, if this call creates it.
    released_at: ISO 8601 time. A future one marks the release as upcoming.
    milestones: Titles, not ids. Replaces the set; [] clears.
    milestone_ids: Global ids, instead of milestones.
    assets: Downloads to list with the release, under links.
    assets.links: Each points at a file stored elsewhere; nothing is uploaded.
    assets.links.name: Text of the link; unique in the release.
    url: Where the file is stored; unique in the release.
    direct_asset_path: Path for a permanent URL under the release's /downloads, e.g. /bin/app.
    filepath: 'Deprecated: use direct_asset_path.'
    link_type: 'Heading to list it under: other, runbook, image or package.'
    link_id: From release.links.
    include_html_description: Adds the notes rendered as description_html.
    simple: Returns only a few fields of each.
    legacy_catalog_publish: 'Internal to GitLab: use ci.publish_component.'
