VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX ?= $(HOME)/.local
BINDIR ?= $(PREFIX)/bin
GOLANGCI_LINT ?= golangci-lint
# Only the packages that handle each byte of a reply are inlined. That takes a tenth off the binary, and so off the
# resident memory. GoReleaser reads this variable too.
INLINED := runtime internal/... strings bytes slices unicode/... compress/... encoding/json github.com/tidwall/... \
	github.com/itchyny/gojq $(addprefix gitlab-mcp/internal/,render/... engine/redact catalog/vocabulary)
export COMPILER_FLAGS := -gcflags=all=-l $(INLINED:%=-gcflags=%=)
BUILD := CGO_ENABLED=0 go build -trimpath $(COMPILER_FLAGS) -ldflags '-s -w -X gitlab-mcp/internal/app.Version=$(VERSION)'

# The generator reads these from its environment, so that no value passes through a shell.
export SPEC GITLAB_VERSION GITLAB_SPEC_DIR GRAPHQL_SCHEMA GRAPHQL_CE_SCHEMA UPSTREAM_TEXT BASE

.PHONY: dist release check-bundle interop bench build install demo test test-live lint generate docs check-generated catalog-diff audit

build:
	$(BUILD) -o bin/gitlab-mcp ./cmd/gitlab-mcp

install: build
	install -d '$(DESTDIR)$(BINDIR)'
	install -m 755 bin/gitlab-mcp '$(DESTDIR)$(BINDIR)/gitlab-mcp'
	@echo 'Installed $(DESTDIR)$(BINDIR)/gitlab-mcp'

demo: build
	@go run ./cmd/demo bin/gitlab-mcp

# The race detector needs a C compiler; without one the tests run without it.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)

test:
	GITLAB_TEST_URL= GITLAB_TEST_TOKEN= go test $(RACE) -timeout 30m ./...

test-live:
	@test -n "$$GITLAB_TEST_URL" || { echo 'Set GITLAB_TEST_URL and GITLAB_TEST_TOKEN: see docs/limits.md.' >&2; exit 2; }
	go test -count=1 -parallel 2 -timeout 60m -v ./internal/test/live

lint:
	go vet ./...
	$(GOLANGCI_LINT) run ./...

# The generator links generated/vocab. An empty one stands in while that is missing.
generate:
	go run $(if $(wildcard generated/vocab/vocab.go),,-overlay gen/bootstrap/overlay.json) ./cmd/generate

# Rewrites the manual's table of settings, and the outputs of its examples.
docs:
	go test ./internal/app/config -run TestTheManual -update
	go test ./internal/test/doctest -run TestShellExamplesRun -update

check-generated:
	go run ./cmd/generate -check

catalog-diff:
	@go run ./cmd/catalog_diff

audit:
	go run ./cmd/audit_discovery_completeness/ -check

# Needs Node for the peer. Run it on an otherwise idle machine. It measures an installed copy, because Linux maps
# the file that the linker has just written in larger pieces.
bench: build
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o bin/bare ./bench/bare
	npm install --prefix bench --silent --no-audit --no-fund --no-package-lock --ignore-scripts
	install bin/gitlab-mcp bin/installed
	@go run ./bench -ours bin/installed -only '$(ONLY)' -document "$${GITLAB_SPEC_DIR:-../shared/spec}/gitlab-19.3.yaml"

dist release: export VERSION := $(VERSION)

dist:
	scripts/release

# Publishes. CI runs it for a tag.
release:
	scripts/release --publish

# These two need Node 22.19 or later. check-bundle reads what dist has made. interop runs the coding agents only
# where it can make a network namespace, which takes Linux, unshare and ip.
check-bundle: interop/node_modules
	rm -rf bin/bundle
	interop/node_modules/.bin/mcpb unpack dist/*.mcpb bin/bundle
	interop/node_modules/.bin/mcpb validate bin/bundle/manifest.json

interop: build interop/node_modules
	go build -o bin/demo ./cmd/demo
	node --test --test-timeout 600000 --test-reporter spec interop/*.test.mjs

# Not npm ci, which fails when the lock lacks an optional package of another platform.
interop/node_modules: interop/package.json interop/package-lock.json
	cd interop && npm install --no-save --engine-strict --ignore-scripts --no-audit --no-fund
	touch $@
