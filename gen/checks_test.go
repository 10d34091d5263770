package gen_test

import (
	"strings"
	"testing"
)

func TestAnUpdatesDefaultIsFlaggedUntilTheOverlayKnowsIt(t *testing.T) {
	lines := []string{
		"GET /projects/{id}/widgets/{widget_id}",
		"PUT /projects/{id}/widgets/{widget_id} " + jsonBody("{properties: {size: {type: integer}, kind: {type: string, default: plain}, "+
			"parts: {type: array, items: {properties: {count: {type: integer, default: 1}}}}}}"),
		"POST /projects/{id}/widgets " + jsonBody("{properties: {colour: {type: string, default: red}}}"),
	}
	flagged := func(more string) (names string) {
		for _, warning := range build(t, more, lines...).Warnings {
			if name, found := strings.CutPrefix(warning, "widget.update has a default for "); found || strings.Contains(warning, "default") {
				names += strings.Fields(name)[0]
			}
		}
		return names
	}
	equal(t, "unknown", flagged(""), "kind,parts.count,")
	equal(t, "kept", flagged("writes: [{actions: [widget.update], keep: {kind: {}}}]"), "parts.count,")
	equal(t, "all known", flagged("writes: [{actions: [widget.update], keep: {kind: {}}, harmless_defaults: [parts.count]}]"), "")
}

func TestChecksAreChecked(t *testing.T) {
	const route = "DELETE /projects/{id}/widgets/{widget_id}"
	result := build(t, `writes: [{actions: [widget.delete], outcomes: [{when: [replay.id], warning: It is loud.}]}]`, route)
	equal(t, "usage", find(t, result.Catalog, "widget.delete").Usage, "It is loud.")
	equal(t, "unknown fact", strings.Contains(strings.Join(result.Warnings, "\n"), "the checks of widget.delete use replay"), true)

	for rule, want := range map[string]string{
		`outcomes: [{when: ["reply.id is 3"]}]`: "must be",
		`outcomes: [{when: ["reply.id ~ ("]}]`:  "missing closing )",
		`shown: {a: {compare: alike}}`:          "unknown comparison",
	} {
		_, err := tryBuild("writes: [{actions: [widget.delete], "+rule+"}]", nil, route)
		wantError(t, err, want)
	}
}
