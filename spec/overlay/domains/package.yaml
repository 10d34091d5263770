domains:
  package:
    summary: >-
      The package and container (Docker) registries: packages and their files, generic uploads, images and tags,
      protection rules, dependency proxy cache, Debian distributions.
    mounts:
      PG/packages: ""
      PG/registry/repositories: images
      P/packages/protection/rules: rules
      P/registry/protection/repository/rules: image_rules
      P/registry/protection/tag/rules: tag_rules
      P/debian_distributions: distributions
      G/-/debian_distributions: distributions
    names:
      GET /registry/repositories/{}: get_image
      DELETE G/dependency_proxy/cache: purge_proxy_cache
    nouns:
      distribution: Debian distribution
      rule: package protection rule
      image_rule: container repository protection rule
      tag_rule: container tag protection rule
      image_tag: tag of a container repository
    summaries:
      images: List the container repositories of a project or group.
      get_image: Get a container repository.
      delete_image: Delete a container repository.
      image_tags: List the tags of a container repository.
      delete_image_tags: Delete container tags in bulk, by pattern and age.
      purge_proxy_cache: Purge a group's dependency proxy cache.
      rules: List a project's package protection rules.
      image_rules: List a project's container repository protection rules.
      tag_rules: List a project's container tag protection rules.
      distributions: List the Debian distributions of a project or group.
      distribution_key: Get the public signing key of a Debian distribution.
      pipelines: List the pipelines that published a package.
      get: Get one version of a package, with its other versions.
      delete: Delete one version of a package, with its files.
      download_file: Download one file of a package by its id.

actions:
  - id: package.upload_generic
    route: PUT /projects/{project_id}/packages/generic/{package_name}/{package_version}/{*file_name}
    summary: Publish a file in a generic package.
    body: binary
    defaults: {select: package_file}
    params:
      file: {type: file, required: true}
      status: {in: query, enum: [default, hidden]}
      gitlab_select: {wire: select, in: query, enum: [package_file], help: Answer with the stored file's details.}
  - id: package.download_generic
    route: GET /projects/{project_id}/packages/generic/{package_name}/{package_version}/{*file_name}
    summary: Download a file of a generic package.
    reply: file
