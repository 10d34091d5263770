#!/bin/sh
# Runs the scenarios of the official MCP conformance suite that suit a real server against the HTTP mode. One of them
# calls a tool, so the server always points at the GitLab stand-in.
# Usage: interop/conformance.sh   (needs Node 22.19 or later; packages go to INTEROP_DIR, by default this folder)
set -eu

here=$(cd "$(dirname "$0")" && pwd)
packages=${INTEROP_DIR:-$here}
work=$(mktemp -d)
started=
# shellcheck disable=SC2086 # a list of process ids
trap 'kill $started 2>/dev/null || true; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

mkdir -p "$packages"
cmp -s "$here/package.json" "$packages/package.json" || cp "$here/package.json" "$packages"
(cd "$packages" && { npm ls >/dev/null 2>&1 || npm install --no-package-lock --no-audit --no-fund --ignore-scripts; })
(cd "$here/.." && go build -o "$work/" ./cmd/gitlab-mcp ./cmd/demo)

# await FILE SCRIPT prints what the sed script finds in the file, once it finds something.
await() {
	for _ in $(seq 300); do
		found=$(sed -n "$2" "$1" 2>/dev/null || true)
		[ -z "$found" ] || { echo "$found"; return; }
		sleep 0.1
	done
	echo "conformance: a process did not start: $(cat "$1")" >&2
	return 1
}

"$work/demo" -serve >"$work/gitlab" 2>&1 &
started=$!
token=$(await "$work/gitlab" 's/^export GITLAB_TOKEN=//p')
gitlab=$(await "$work/gitlab" 's/^export GITLAB_URL=//p')
env -i HOME="$work" GITLAB_URL="$gitlab" "$work/gitlab-mcp" --http 0 --http-rate-limit 0 2>"$work/server" &
started="$started $!"
port=$(await "$work/server" 's|.*"url":"http://127.0.0.1:\([0-9]*\)/mcp".*|\1|p')
GITLAB_TOKEN=$token node "$here/add-token.mjs" "$port" >"$work/proxy" &
started="$started $!"
url=$(await "$work/proxy" p)

failed=0
run() {
	revision=$1
	shift
	for scenario; do
		if (cd "$work" && node "$packages/node_modules/@modelcontextprotocol/conformance/dist/index.js" server --url "$url" \
			--scenario "$scenario" --spec-version "$revision" --expected-failures "$here/expected-failures.yml") >"$work/out" 2>&1 &&
			grep -q 'Passed: [1-9]' "$work/out"; then
			echo "ok    $revision $scenario: $(grep -o 'Passed: .*' "$work/out" | tail -1)"
		else
			failed=1
			echo "FAIL  $revision $scenario"
			cat "$work/out"
		fi
	done
}

run 2025-11-25 server-initialize ping logging-set-level tools-list resources-list prompts-list completion-complete \
	server-sse-multiple-streams dns-rebinding-protection server-session-lifecycle
run 2026-07-28 server-stateless tools-list resources-list prompts-list completion-complete dns-rebinding-protection \
	caching http-header-validation sep-2164-resource-not-found input-required-result-unsupported-methods
exit $failed
