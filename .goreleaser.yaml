# Run by make dist and make release. The settings in the environment are those of docs/releasing.md.
version: 2
project_name: gitlab-mcp

env:
  - REPOSITORY_URL={{ envOrDefault "REPOSITORY_URL" "" }}
  - HOMEBREW_TAP={{ envOrDefault "HOMEBREW_TAP" "" }}

# Packages need a semantic version. One that is not a release's becomes a build of 0.0.0.
snapshot:
  version_template: >-
    {{ if filter .Env.VERSION `^v?[0-9]+[.][0-9]+[.][0-9]+([-+][0-9A-Za-z.+-]+)?$` }}{{ trimprefix .Env.VERSION "v" }}
    {{- else }}0.0.0+{{ replace .Env.VERSION "_" "-" }}{{ end }}

before:
  hooks:
    - go run ./cmd/pack prepare

builds:
  - id: build
    main: ./cmd/gitlab-mcp
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    env: [CGO_ENABLED=0, "GOFLAGS=-buildvcs=false {{ .Env.COMPILER_FLAGS }}", GOWORK=off]
    flags: [-trimpath]
    mod_timestamp: "1577836800" # the time below
    ldflags: ["-s -w -X gitlab-mcp/internal/app.Version={{ .Env.VERSION }}"]

# For the Claude Desktop extension. Its hook is the only one that runs after all builds and before the checksums.
universal_binaries:
  - id: universal
    ids: [build]
    hooks:
      post: go run ./cmd/pack packages {{ .Version }}

archives:
  - ids: [build]
    name_template: &name "gitlab-mcp_{{ .Env.VERSION }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    format_overrides:
      - { goos: windows, formats: [zip] }
    # Fixed, so that the same sources give the same bytes.
    builds_info: { owner: root, group: root }
    files:
      - { src: bin/THIRD-PARTY-NOTICES.txt, strip_parent: true, info: &page { owner: root, group: root, mode: 0644, mtime: &time "2020-01-01T00:00:00Z" } }
      - { src: "{README.md,LICENSE*}", info: *page }
      - { src: docs/*.md, info: *page }
      - { src: examples/*.yaml, info: *page }
      - { src: generated/reference/*.md, info: *page }

nfpms:
  - ids: [build]
    formats: [deb, rpm]
    file_name_template: *name
    description: &description MCP server and command line for GitLab
    homepage: "{{ .Env.REPOSITORY_URL }}"
    maintainer: '{{ or (envOrDefault "MAINTAINER" "") "The gitlab-mcp project" }}'
    section: devel
    recommends: [ca-certificates]
    mtime: *time
    rpm: { buildhost: localhost }
    contents:
      - { src: bin/THIRD-PARTY-NOTICES.txt, dst: /usr/share/doc/gitlab-mcp/, file_info: *page }
      - { src: "{README.md,LICENSE*}", dst: /usr/share/doc/gitlab-mcp/, file_info: *page }
      - { src: docs/*.md, dst: /usr/share/doc/gitlab-mcp/docs/, file_info: *page }

sboms:
  - artifacts: archive
    env: [SYFT_CHECK_FOR_APP_UPDATE=false]

checksum:
  name_template: SHA256SUMS
  extra_files:
    - glob: dist/*.{mcpb,tgz}
    - glob: dist/server*.json

homebrew_casks:
  - description: *description
    homepage: "{{ .Env.REPOSITORY_URL }}"
    url:
      template: >-
        {{ .Env.REPOSITORY_URL }}/
        {{- if or (isEnvSet "GITHUB_ACTIONS") (contains .Env.REPOSITORY_URL "://github.com/") }}releases/download/{{ .Env.VERSION }}
        {{- else }}-/releases/{{ .Env.VERSION }}/downloads{{ end }}/{{ .ArtifactName }}
    # Each archive holds a folder of its own name.
    custom_block: |
      arch arm: "arm64", intel: "amd64"
      os macos: "darwin", linux: "linux"
    binary: "gitlab-mcp_{{ .Env.VERSION }}_#{os}_#{arch}/gitlab-mcp"
    skip_upload: "{{ if .Env.HOMEBREW_TAP }}auto{{ else }}true{{ end }}"
    repository:
      owner: "{{ dir .Env.HOMEBREW_TAP }}"
      name: "{{ base .Env.HOMEBREW_TAP }}"
      token: "{{ .Env.HOMEBREW_TAP_TOKEN }}"

# The repository is the checkout's remote.
release:
  disable: "{{ .IsSnapshot }}"
  prerelease: auto
  extra_files:
    - glob: dist/*.{mcpb,tgz}
    - glob: dist/server*.json
    - glob: dist/homebrew/Casks/*.rb

gitlab_urls:
  api: '{{ envOrDefault "CI_API_V4_URL" "" }}'
  download: '{{ envOrDefault "CI_SERVER_URL" "" }}'
  use_job_token: true
  use_package_registry: true
