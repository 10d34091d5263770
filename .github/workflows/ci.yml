name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash # sets pipefail

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: go vet ./...
      - run: make test

  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make check-generated
      - run: make audit

  catalog-diff:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      # A pull request is checked out as a merge commit, whose first parent is the target branch.
      - run: make catalog-diff BASE=HEAD^1 | tee -a "$GITHUB_STEP_SUMMARY"

  # The variables and secrets are optional: see docs/releasing.md.
  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [test, drift]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      VERSION: ${{ github.ref_name }}
      REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      NPM_SCOPE: ${{ vars.NPM_SCOPE }}
      MCP_NAME: ${{ vars.MCP_NAME }}
      MAINTAINER: ${{ vars.MAINTAINER }}
      HOMEBREW_TAP: ${{ vars.HOMEBREW_TAP }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make dist
      - run: scripts/check-install
      - run: make release
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          HOMEBREW_TAP_TOKEN: ${{ secrets.HOMEBREW_TAP_TOKEN }}

  # Fails if the new document does not build or breaks a caller.
  newest-gitlab:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: Generate from the newest release
        run: |
          version=$(scripts/newest-gitlab)
          make generate GITLAB_VERSION="$version"
          git add --intent-to-add generated
          git diff --binary > refresh.patch
      - uses: actions/upload-artifact@v4
        with:
          name: refresh
          path: refresh.patch
      - run: make build
      - run: bin/gitlab-mcp catalog --tier ultimate --format json > /dev/null
      - run: make catalog-diff BASE=HEAD | tee -a "$GITHUB_STEP_SUMMARY"
      - run: make test
