domains:
  package:
    summary: >-
      The package and container (Docker) registries: packages and their files, generic uploads, images and tags,
      protection rules, dependency proxy cache, Debian distributions, model files, Maven virtual registries.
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
  - id: package.upload_model_file
    route: PUT /projects/{project_id}/packages/ml_models/{model_version_id}/files/{*file_name}
    summary: Upload a file to a version in the model registry.
    aliases: [publish machine learning model weights, add an artifact to an ml model]
    body: binary
    params:
      model_version_id: &model_version {help: "The version's id, or candidate:5 for the experiment run with that iid."}
      file: {type: file, required: true}
      status: {in: query, enum: [default, hidden]}
  - id: package.download_model_file
    route: GET /projects/{project_id}/packages/ml_models/{model_version_id}/files/{*file_name}
    summary: Download a file of a version in the model registry.
    aliases: [fetch machine learning model weights, get an artifact of an ml model]
    reply: file
    params:
      model_version_id: *model_version

  - id: package.cleanup_policy
    summary: Show how many duplicates of a package file a project keeps.
    aliases: [retention of duplicate package assets]
    field: project.packagesCleanupPolicy
    scopes: [project]
    select: "keep_duplicates: keepNDuplicatedPackageFiles nextRunAt"

  - id: package.update_cleanup_policy
    summary: Say how many duplicates of a package file a project keeps.
    usage: GitLab deletes the older duplicates at its next cleanup, for good.
    aliases: [clean up duplicate package assets automatically]
    mutation: updatePackagesCleanupPolicy
    scopes: [project]
    select: "packagesCleanupPolicy { keep_duplicates: keepNDuplicatedPackageFiles nextRunAt }"
    params:
      keep_duplicates: {wire: keepNDuplicatedPackageFiles, required: true, help: ALL_PACKAGE_FILES turns the cleanup off.}

annotate:
  - {actions: [package.rules, package.image_rules, package.tag_rules], aliases: [registry protection rules]}
  - {actions: [package.create_distribution], aliases: [set up an apt repository]}
  - {actions: [package.create_image_rule], aliases: [protect a container repository]}
  - {actions: [package.create_rule], aliases: [protect a package]}
  - {actions: [package.create_tag_rule], aliases: [protect image tags, make image tags immutable]}
  - actions: [package.delete]
    aliases: [unpublish a package, delete a package version]
    everyday: true
  - {actions: [package.delete_distribution], aliases: [remove an apt repository]}
  - {actions: [package.delete_file], aliases: [remove one asset of a package version]}
  - {actions: [package.delete_image], aliases: [delete a container repository, remove an image with all its tags]}
  - {actions: [package.delete_image_rule], aliases: [unprotect a container repository]}
  - {actions: [package.delete_image_tag], aliases: [delete an image tag, untag a docker image]}
  - actions: [package.delete_image_tags]
    usage: >-
      The patterns are regular expressions, not globs. It runs in the background, at most once an hour, and spares
      latest.
    example: {project_id: my-group/my-project, repository_id: 3, name_regex_delete: "review-.*", keep_n: 5,
      older_than: 30d}
    aliases: [delete old image tags in bulk, clean up the container registry]
    related: [package.image_tags, package.delete_image_tag]
  - {actions: [package.delete_rule], aliases: [unprotect a package]}
  - {actions: [package.delete_tag_rule], aliases: [unprotect image tags]}
  - {actions: [package.distribution_key], aliases: [gpg key of an apt repository]}
  - {actions: [package.distributions], aliases: [debian apt distributions]}
  - {actions: [package.download_file], aliases: [download one asset of a package version]}
  - actions: [package.download_generic]
    aliases: [download a package, fetch a binary from the generic registry]
    related: [package.list, package.files, package.upload_generic]
  - actions: [package.files]
    aliases: [assets of a package version, files inside a package]
    view: package_file
  - actions: [package.get]
    aliases: [package details]
    everyday: true
  - {actions: [package.get_distribution], aliases: [components and architectures of an apt repository]}
  - {actions: [package.get_image], aliases: [size and tag count of a docker image]}
  - {actions: [package.get_image_tag], aliases: [image digest and size, details of one tagged image]}
  - actions: [package.image_tags]
    usage: repository_id is the id from package.images. Sizes and dates are only in package.get_image_tag.
    example: {project_id: my-group/my-project, repository_id: 3}
    aliases: [image tags, versions of an image, tags in the container registry]
    everyday: true
    related: [package.images, package.get_image_tag, package.delete_image_tags]
  - actions: [package.images]
    aliases: [container registry, images, registry repositories]
    everyday: true
    related: [package.image_tags, package.get_image, package.list]
  - actions: [package.list]
    aliases: [packages, package registry, published packages and versions, libraries we published,
      artifacts in the registry]
    everyday: true
  - {actions: [package.pipelines], aliases: [which build published a package]}
  - actions: [package.purge_proxy_cache]
    usage: Every cached image goes, so the next pulls come from upstream and count against its rate limit.
    example: {group_id: my-group}
    aliases: [clear the dependency proxy]
    related: [package.images, group.get]
  - {actions: [package.update_distribution], aliases: [reconfigure an apt repository]}
  - {actions: [package.update_image_rule], aliases: [change who can push to a container repository]}
  - {actions: [package.update_rule], aliases: [change who can publish a protected package]}
  - {actions: [package.update_tag_rule], aliases: [change who can push protected image tags]}
  - actions: [package.upload_generic]
    usage: Uploading a name again adds a second file rather than replacing the first. It fails where duplicates are turned off.
    aliases: [publish a package, upload a file or binary to the package registry, store a build file in the registry]
    related: [package.download_generic, package.list, release.create_link]
  - actions: [package.list]
    params:
      order_by: {help: "Field to sort on; project_path needs group_id."}
  - actions: [package.create_rule, package.update_rule]
    params:
      minimum_access_level_for_delete: {help: "Lowest role that may delete. It needs the feature flag packages_protected_packages_delete, off by default."}
  - actions: [package.image_tags]
    params:
      pagination: {help: "keyset orders by name."}
      sort: {help: "With keyset: the direction."}
      last: {help: "With keyset: starts after the tag of this name."}
  - actions: [package.update_image_rule, package.update_tag_rule]
    usage: An empty or null level lifts that restriction.
  - {actions: [package.cleanup_policy], related: [package.update_cleanup_policy]}
  - {actions: [package.update_cleanup_policy], related: [package.cleanup_policy], read_back: package.cleanup_policy}

domain_glossary:
  package:
    package_id: The id in package.list, not the name.
    package_file_id: From package.files.
    repository_id: The image's id in package.images, not a Git repository.
    tag_name: The image's tag, e.g. latest; not a Git tag.
    package_name: Without version, e.g. my-tool.
    package_version: E.g. 1.4.0.
    file_name: Its name within the package, e.g. tool.tar.gz.
    file: The bytes to store.
    package_type: The registry's format, e.g. npm.
    status: hidden packages are left out of lists unless asked for.
    include_versionless: Adds entries without a version, such as Maven metadata.
    package_name_pattern: Names to guard; * is a wildcard, e.g. @scope/app-*.
    repository_path_pattern: Images to guard, starting with the project's path; * is a wildcard.
    tag_name_pattern: Tags to guard, as an RE2 pattern, e.g. ^v.*.
    minimum_access_level_for_*: Lowest role that may {}, by name, e.g. owner.
    package_protection_rule_id: The id in the matching list of rules.
    protection_rule_id: The id in the matching list of rules.
    name_regex: 'Deprecated: use name_regex_delete.'
    name_regex_delete: Tags to delete; .* is all.
    name_regex_keep: Tags to spare; wins over name_regex_delete.
    keep_n: Spares this many of the newest matches.
    older_than: Spares younger tags, e.g. 7d or 1month.
    tags: Adds the image's tags.
    tags_count: Adds how many tags it has.
    size: Adds its size in bytes, where the registry can tell.
    codename: The distribution's name in apt sources, e.g. bookworm.
    suite: Debian release class, e.g. stable.
    origin: Who publishes the Debian repository.
    label: Short title that apt shows for the repository.
    version: Debian release number, e.g. 12.5.
    components: E.g. main.
    architectures: E.g. amd64.
    valid_time_duration_seconds: Sets Valid-Until in the Release file.
    description: One line about the distribution, for its Release file.
