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

views:
  release_evidences: {fields: [tag_name, name, released_at, evidences]}

annotate:
  - {actions: [release.evidences], view: release_evidences}
  - {actions: [release.latest], view: release}
