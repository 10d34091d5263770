package gen_test

import (
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

func TestParameters(t *testing.T) {
	result := build(t, "tiers: [{tier: premium, routes: [/**], params: [not.weight]}]",
		`GET /projects/{id}/widgets parameters: [
    {name: not, in: query, schema: {type: object}},
    {name: "not[labels]", in: query, required: true, schema: {type: array}},
    {name: "not[weight]", in: query, schema: {type: integer}},
    {name: owner, in: query, description: "Mutually exclusive with select.", schema: {oneOf: [{type: integer}, {type: string}]}},
    {name: a, in: query, description: "Mutually exclusive with b.", schema: {type: string, enum: [x, x, y], default: z}},
    {name: b, in: query, schema: {type: string, format: {odd: map}}},
    {name: select, in: query, schema: {type: string}}]`,
		"POST /groups/{id}/widgets/{iid}/retry "+jsonBody("{required: [group_id], properties: {z: {type: object}, group_id: {type: integer}}}"),
		"DELETE /widgets/{id} "+jsonBody("{properties: {hard: {type: boolean}}}"))

	const want = `{"type":"object","properties":{"project_id":{"type":"string"},` +
		`"not":{"type":"object","properties":{"labels":{"type":"array","items":{"type":"string"}}}},"owner":{"type":"string"},` +
		`"a":{"type":"string","enum":["x","y"]},"b":{"type":"string"},"gitlab_select":{"type":"string"},` +
		`"page":{"type":"integer"},"per_page":{"type":"integer"}},"required":["project_id"]}`
	list := find(t, result.Catalog, "widget.list")
	equal(t, "schema", string((&catalog.Param{Type: catalog.Object, Properties: list.Params}).Schema(catalog.SchemaStyle{})), want)
	equal(t, "paid member", list.Param("not").Property("weight").Tier, catalog.Premium)
	equal(t, "excludes", strings.Join(list.Param("b").Quirks().Excludes, ","), "a")
	equal(t, "wire", list.Routes[0].Field("gitlab_select").Wire, "select")

	retry := find(t, result.Catalog, "widget.retry").Routes[0]
	equal(t, "path", retry.Path, "/groups/{group_id}/widgets/{widget_iid}/retry")
	equal(t, "colliding field", *retry.Field("target_group_id"),
		catalog.Field{Param: "target_group_id", Wire: "group_id", In: catalog.InBody, Required: true, Type: catalog.Integer})

	remove := find(t, result.Catalog, "widget.delete")
	equal(t, "DELETE parameter", remove.Routes[0].Field("hard").In, catalog.InQuery)
	equal(t, "effect", remove.Effect, catalog.Destructive)
}

func TestRepairsAndExclusions(t *testing.T) {
	result := build(t, `
repairs: [{routes: [POST P/widgets], drop: [file], body: json, params: {title: {required: true}}}]
exclude: [{reason: handshake, routes: [/**/authorize]}]`,
		"POST /projects/{id}/widgets requestBody: {content: {multipart/form-data: {schema: "+
			"{required: [file], properties: {file: {type: string, format: binary}}}}}}",
		"POST /projects/{id}/widgets/authorize", "GET /groups/{id}/(-/)widgets", "GET /groups/{id}/widgets")
	create := find(t, result.Catalog, "widget.create")
	equal(t, "body", create.Routes[0].Body, catalog.BodyJSON)
	equal(t, "file kept", create.Param("file") != nil, false)
	equal(t, "title required", create.Param("title").Required, true)
	_, schema := result.Document.Find(&create.Routes[0]).Body()
	equal(t, "document's required", strings.Join(schema.Required, ","), "title")
	want := []catalog.Exclusion{
		{Method: "GET", Path: "/groups/{id}/widgets", Reason: "duplicate of a served route"},
		{Method: "POST", Path: "/projects/{id}/widgets/authorize", Reason: "handshake"},
	}
	if !slices.Equal(result.Catalog.Excluded, want) {
		t.Errorf("excluded = %v", result.Catalog.Excluded)
	}
}

func TestTiers(t *testing.T) {
	result := build(t, "tiers: [{tier: premium, routes: [G/widgets, /gizmos]}]",
		"GET /projects/{id}/widgets", "GET /groups/{id}/widgets", "GET /gizmos x-gitlab-tier: ultimate")
	list := find(t, result.Catalog, "widget.list")
	equal(t, "action", list.Tier, catalog.Free)
	equal(t, "group route", list.Routes[1].Tier, catalog.Premium)
	equal(t, "group_id", list.Param("group_id").Tier, catalog.Premium)
	equal(t, "marked", find(t, result.Catalog, "admin.gizmos").Tier, catalog.Ultimate)
}

func TestDeclaredRouteYieldsToTheDocument(t *testing.T) {
	const declared = `actions: [{id: widget.fetch, summary: Fetch., route: "GET /widgets/{*path}", params: {ours: {}}}]`
	for _, c := range []struct{ line, has, lacks string }{
		{"GET /other", "ours", "theirs"},
		{"GET /widgets/{path} parameters: [{name: theirs, in: query}]", "theirs", "ours"},
	} {
		result := build(t, declared, c.line)
		action := find(t, result.Catalog, "widget.fetch")
		equal(t, c.has, action.Param(c.has) != nil, true)
		equal(t, c.lacks, action.Param(c.lacks) != nil, false)
		equal(t, "location", action.Routes[0].Field("path").In, catalog.InGlob)
		equal(t, "in the document", result.Document.Find(&action.Routes[0]) != nil, true)
	}
}

func TestAnnotations(t *testing.T) {
	rules, err := overlay.Parse("o.yaml", []byte(`
actions: [{id: widget.close, preset: widget.update, summary: Close., fixed: {state: closed}, keep: [text]}]
annotate:
  - routes: ["PUT /widgets/{}"]
    aliases: [edit]
    related: [widget.tour, widget.gone]
    example: {text: hi, due: 2030-01-02}
    implies: [{param: state, equals: closed, action: widget.close}]
    params: {text: {role: quick_actions}, absent: {help: Never.}}
views: {widget: {entities: [Wid*], columns: [id]}}
glossary: {text: General., state: A state.}
domain_glossary: {widget: {text: Particular.}}
workflows: {widget.tour: {summary: Tour., uses: [widget.get]}}
---`+baseOverlay))
	if err != nil {
		t.Fatal(err)
	}
	in := gen.Input{Overlay: rules, Handlers: map[string][]catalog.Param{"widget.tour": nil}}
	in.Document = document("GET /projects/{id}", "GET /groups/{id}",
		`GET /widgets/{id} summary: Inspect a widget, responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}}`,
		"PUT /widgets/{id} "+jsonBody("{properties: {text: {type: string}, state: {type: string}, size: {type: integer, description: Their words.}}}"))
	result, err := gen.Build(in)
	if err != nil {
		t.Fatal(err)
	}
	get, update, preset := find(t, result.Catalog, "widget.get"), find(t, result.Catalog, "widget.update"), find(t, result.Catalog, "widget.close")
	equal(t, "summary", get.Summary, "Get a widget.")
	equal(t, "keywords", get.Keywords, "inspect")
	equal(t, "view", get.View.Columns[0], "id")
	equal(t, "read back", update.ReadBack, "widget.get")
	equal(t, "related, written then derived", strings.Join(update.Related, ","), "widget.tour,widget.get")
	equal(t, "example", update.Example, `{"text":"hi","due":"2030-01-02"}`)
	equal(t, "help", update.Param("text").Help+update.Param("state").Help+update.Param("size").Help, "Particular.A state.")
	equal(t, "inherited role", preset.Param("text").Role, catalog.RoleQuickActions)
	equal(t, "inherited implications", len(preset.Implies), 1)
	equal(t, "inherited aliases", len(preset.Aliases), 0)
	equal(t, "warnings", strings.Join(result.Warnings, "\n"),
		"o.yaml:6: \"widget.gone\" matches nothing\no.yaml:9: \"absent\" matches nothing")

	in.UpstreamText = true
	result, err = gen.Build(in)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "upstream help", find(t, result.Catalog, "widget.update").Param("size").Help, "Their words.")
}

func TestBadOverlays(t *testing.T) {
	for text, want := range map[string]string{
		"\nanotate: []": `o.yaml:2: unknown key "anotate"`,
		"annotate:\n  - actions: [a]\n    params:\n      x: {hlep: y}":              `o.yaml:4: unknown key "hlep"`,
		"\ntiers: [{tier: gold}]":                                                   `o.yaml:2: tiers: unknown tier "gold"`,
		"annotate: [{actions: [a], params: {x: {role: boss}}}]":                     `o.yaml:1: unknown role "boss"`,
		"annotate: [{usage: x}]":                                                    "neither actions nor routes",
		"exclude: [{routes: [/a]}]":                                                 "o.yaml:1: an exclusion needs a reason",
		"domains: {a: {summary: A., names: {GET /a: getV2}}}":                       `o.yaml:1: name "getV2"`,
		"actions: [{id: a.b, summary: S., route: GET /b}]":                          "o.yaml:1: a.b must be one of the overlay's domains",
		"actions: [{id: admin.b, summary: S., route: GET /b, params: {x: {y: z}}}]": `o.yaml:1: unknown key "y"`,
		"actions: [{id: admin.a, summary: S., preset: admin.a}]":                    "",
		"exclude: [": "o.yaml:",
	} {
		result, err := tryBuild(text, nil, "GET /apples")
		if want != "" {
			wantError(t, err, want)
		} else if err != nil || !strings.Contains(result.Warnings[0], "does not exist") {
			t.Errorf("a preset without its base must be a warning; error = %v", err)
		}
	}
}

func TestBadDocuments(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "empty",
		"<html>Sign in</html>":       "not an OpenAPI 3 document",
		"swagger: '2.0'":             "not an OpenAPI 3 document",
		"openapi: 3.0.0\npaths: [":   "not YAML",
		"openapi: 3.0.0":             "no paths",
		"openapi: 3.0.0\nx: &x [*x]": "without end",
		string(document("POST /a " + jsonBody("{$ref: 'other.yaml'}"))): "not a readable",
		string(document("GET /a x-gitlab-tier: gold")):                  `unknown tier "gold"`,
	} {
		rules, err := overlay.Parse("o.yaml", []byte(baseOverlay))
		if err != nil {
			t.Fatal(err)
		}
		_, err = gen.Build(gen.Input{Document: []byte(text), Overlay: rules})
		wantError(t, err, want)
	}
}
