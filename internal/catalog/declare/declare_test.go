package declare_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

const update = `{id: box.update, summary: S., route: "PUT /projects/{project_id}/boxes/{*path}",
  params: {labels: {type: array}, add_labels: {type: array}, state: {}, dry: {in: query, wire: dry_run}}}`

func build(text string, base *catalog.Action) (*catalog.Action, error) {
	var declared declare.Action
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&declared); err != nil {
		return nil, err
	}
	return declared.Build(func(id string) *catalog.Action {
		if base == nil || id != base.ID {
			return nil
		}
		return base
	})
}

func mustBuild(t testing.TB, text string, base *catalog.Action) *catalog.Action {
	t.Helper()
	action, err := build(text, base)
	if err != nil {
		t.Fatal(err)
	}
	return action
}

func TestRouteAndPreset(t *testing.T) {
	base := mustBuild(t, update, nil)
	if base.Effect != catalog.Write || base.Param("project_id").Role != catalog.RoleProject || base.Routes[0].Field("dry").WireName() != "dry_run" {
		t.Errorf("base = %+v", base)
	}
	preset := mustBuild(t, `{id: box.tag, summary: S., preset: box.update, fixed: {state: open},
	  keep: [], require: [add_labels], rename: {add_labels: labels}}`, base)
	want := catalog.Route{
		Method: "PUT", Path: "/projects/{project_id}/boxes/{path}", Body: catalog.BodyJSON,
		Fields: []catalog.Field{
			{Param: "project_id", In: catalog.InPath, Required: true},
			{Param: "path", In: catalog.InGlob, Required: true},
			{Param: "labels", Wire: "add_labels", In: catalog.InBody, Required: true},
		},
		Fixed: []catalog.Value{{Name: "state", JSON: `"open"`}},
	}
	if !reflect.DeepEqual(preset.Routes[0], want) || len(preset.Params) != 3 || !preset.Param("labels").Required {
		t.Errorf("preset = %+v", preset)
	}
	if !reflect.DeepEqual(base, mustBuild(t, update, nil)) {
		t.Error("the preset changed its base")
	}
}

func TestRefusals(t *testing.T) {
	base := mustBuild(t, update, nil)
	for text, want := range map[string]string{
		``:                                            "exactly one of route, graphql and preset",
		`route: FETCH /a`:                             "must be a method and a path",
		`route: GET /a/../b`:                          "plain word",
		`route: "GET /a?sudo=1"`:                      "plain word",
		`route: "GET /{a}/{a}"`:                       "twice",
		`route: GET /a, keep: []`:                     "belong to a preset",
		`route: GET /a, reply: table`:                 "unknown reply",
		`route: GET /a, params: {confirm: {}}`:        "is an option",
		`route: GET /a, params: {x: {type: text}}`:    "unknown type",
		`route: GET /a, params: {x: {type: file}}`:    "needs a body",
		`route: PUT /a, body: binary`:                 "one file parameter",
		`preset: box.gone`:                            "does not exist",
		`preset: box.update, keep: [size]`:            "parameter size",
		`preset: box.update, scopes: [group]`:         "group route",
		`preset: box.update, fixed: {path: x}`:        "cannot be fixed",
		`preset: box.update, rename: {state: labels}`: "two parameters",
	} {
		if _, err := build("{id: box.x, summary: S., "+text+"}", base); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error = %v, want %q", text, err, want)
		}
	}
}

func FuzzBuild(f *testing.F) {
	base := mustBuild(f, update, nil)
	f.Add(update)
	f.Add(`{id: a.b, summary: S., preset: box.update, example: {a: [1, null]}, rename: {state: s}}`)
	f.Fuzz(func(t *testing.T, text string) {
		action, err := build(text, base)
		if err == nil && (!json.Valid(action.Schema(catalog.SchemaStyle{})) || (action.Example != "" && !json.Valid([]byte(action.Example)))) {
			t.Errorf("%q gives invalid JSON", text)
		}
	})
}
