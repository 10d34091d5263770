package gen_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/load"
	"gitlab-mcp/gen/name"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

func TestOddRoutesGetReadableNames(t *testing.T) {
	const widgets = "/projects/{id}/widgets"
	cases := []struct {
		line, id, summary string
		effect            catalog.Effect
	}{
		{"POST " + widgets + "/bulk_delete", "widget.delete_in_bulk", "Delete the widgets from a project in bulk.", catalog.Destructive},
		{"POST " + widgets + "/{w}/force_retry", "widget.retry_by_force", "Retry a widget by force.", catalog.Write},
		{"POST " + widgets + "/{w}/purge_caches", "widget.purge_caches", "Purge the caches of a widget.", catalog.Destructive},
		{"POST " + widgets + "/{w}/retry", "widget.retry", "Retry a widget.", catalog.Write},
		{"POST /widgets/{w}/retry", "widget.retry_for_instance", "Retry a widget.", catalog.Write},
		{"GET " + widgets + "/{w}/k8s-pods", "widget.kubernetes_pods", "List the kubernetes pods of a widget.", catalog.Read},
		{"GET " + widgets + "/{w}/s3", "widget.s_three", "", catalog.Read},
		{"GET " + widgets + "/{w}/v2/report", "widget.report", "", catalog.Read},
		{"GET " + widgets + "/{w}/v3/report", "widget.report_version_three", "", catalog.Read},
	}
	lines := []string{"OPTIONS " + widgets}
	for _, c := range cases {
		lines = append(lines, c.line)
	}
	result := build(t, "", lines...)
	for _, c := range cases {
		action := find(t, result.Catalog, c.id)
		equal(t, c.id+" effect", action.Effect, c.effect)
		if c.summary != "" {
			equal(t, c.id+" summary", action.Summary, c.summary)
		}
	}
	equal(t, "excluded", result.Catalog.Excluded[0].Method, "OPTIONS")
}

func TestNamesNeverRunOut(t *testing.T) {
	lines := []string{"GET /parts", "GET /widgets/part_list"} // widget_part.list and widget.part_list are one tool
	for i := range 15 {
		lines = append(lines, fmt.Sprintf("GET /widgets/x%d/%s", i, strings.Repeat("long", 15)))
	}
	result := build(t, `domains: {widget_part: {summary: P., mounts: {/parts: ""}}}`, lines...)
	equal(t, "actions", len(slices.Collect(result.Catalog.Actions())), len(lines))
}

func TestRenameKeepsPresetsAndPolicy(t *testing.T) {
	const rules = `
domains: {gadget: {summary: G., names: {POST /widgets: make}}}
actions: [{id: widget.quick, preset: widget.create, summary: Quickly.}]
annotate:
  - {actions: [widget.create], effect: destructive}
  - {actions: [widget.list], implies: [{action: widget.create}]}
quick_actions: [{commands: [make], actions: [widget.create]}]`
	result, err := tryBuild(rules, name.Lock{"POST /widgets": {"widget.create"}}, "POST /widgets", "GET /widgets")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "effect", find(t, result.Catalog, "gadget.make").Effect, catalog.Destructive)
	equal(t, "preset's effect", find(t, result.Catalog, "widget.quick").Effect, catalog.Destructive)
	equal(t, "implied", find(t, result.Catalog, "widget.list").Implies[0].Action, "gadget.make")
	equal(t, "quick action", result.Catalog.QuickActions[0].Actions[0], "gadget.make")
}

func TestDeclaredParamsStayUntilTheDocumentHasItsOwn(t *testing.T) {
	const rules = "actions: [{id: widget.ask, route: POST /widgets/ask, summary: Ask., params: {question: {required: true}}}]"
	bare := find(t, build(t, rules, "POST /widgets/ask").Catalog, "widget.ask")
	equal(t, "ours, in a bare route", bare.Param("question") != nil, true)
	described := find(t, build(t, rules, "POST /widgets/ask "+jsonBody("{properties: {query: {type: string}}}")).Catalog, "widget.ask")
	equal(t, "ours, in a described route", described.Param("question") != nil, false)
}

func TestComposedAndRecursiveSchemas(t *testing.T) {
	const node = "{$ref: '#/components/schemas/Widget'}"
	text := strings.Replace(string(document("POST /widgets "+jsonBody("{allOf: ["+node+", {required: [b], properties: {b: {type: integer}}}]}"))),
		"Widget: {type: object}", "Widget: {type: object, properties: {parent: "+node+"}}", 1)
	rules, err := overlay.Parse("o.yaml", []byte(baseOverlay))
	if err != nil {
		t.Fatal(err)
	}
	result, err := gen.Build(gen.Input{Document: []byte(text), Overlay: rules})
	if err != nil {
		t.Fatal(err)
	}
	action := find(t, result.Catalog, "widget.create")
	equal(t, "b required", action.Param("b").Required, true)
	equal(t, "members where it recurs", len(action.Param("parent").Property("parent").Properties), 0)
}

func TestJSONDocumentWithEmoji(t *testing.T) {
	spec, err := load.Parse([]byte(`{"openapi": "3.0.0", "info": {"title": "\ud83d\ude00 a\/b \\ud83d"}, "paths": {"/a": {"get": {}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "title", spec.Info.Title, "\U0001F600 a/b \\ud83d")
}

func TestHollowInputsAreRefused(t *testing.T) {
	_, err := load.Parse([]byte(`{"openapi": "3.0.0", "paths": {"/a": {}}}`))
	wantError(t, err, "no paths with an operation")
	wantError(t, gen.Run(t.Context(), gen.Options{Root: t.TempDir(), OverlayDir: t.TempDir()}, io.Discard), "defines no domains")
}
