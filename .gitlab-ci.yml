workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "schedule"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_TAG

default:
  image: golang:1.26
  interruptible: true
  cache:
    key:
      files: [go.sum, spec/gitlab.lock]
    paths: [.tools/mod, spec/cache]

variables:
  GOMODCACHE: $CI_PROJECT_DIR/.tools/mod

test:
  script:
    - go vet ./...
    - make test

drift:
  script:
    - make check-generated
    - make audit

catalog-diff:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
    BASE: $CI_MERGE_REQUEST_DIFF_BASE_SHA
  script:
    - make catalog-diff | tee catalog-diff.md # the runner's bash sets pipefail
  artifacts:
    when: always
    expose_as: Catalog changes
    paths: [catalog-diff.md]

# The optional variables are in docs/releasing.md. Protect the tags, and the variables that hold tokens.
release:
  stage: deploy
  rules:
    - if: $CI_COMMIT_TAG =~ /^v[0-9]/ && $CI_PIPELINE_SOURCE != "schedule"
  interruptible: false
  variables:
    GIT_DEPTH: "0"
    VERSION: $CI_COMMIT_TAG
    REPOSITORY_URL: $CI_PROJECT_URL
  script:
    - apt-get update -qq && apt-get install -qq -y --no-install-recommends npm
    - make dist
    - scripts/check-install
    - GORELEASER_FORCE_TOKEN=gitlab GITLAB_TOKEN=$CI_JOB_TOKEN make release

# Add a schedule under Build > Pipeline schedules. The job fails if the new document does not build or breaks a caller.
newest-gitlab:
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - version=$(scripts/newest-gitlab)
    - make generate GITLAB_VERSION="$version"
    - git add --intent-to-add generated
    - git diff --binary > refresh.patch
    - make build
    - bin/gitlab-mcp catalog --tier ultimate --format json > /dev/null
    - make catalog-diff BASE=HEAD | tee catalog-diff.md
    - make test
  artifacts:
    when: always
    paths: [catalog-diff.md, refresh.patch]
