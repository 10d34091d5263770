package gen_test

import (
	"strings"
	"testing"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/name"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

const baseOverlay = `
domains:
  project: {summary: Projects., mounts: {/projects: ""}}
  group: {summary: Groups., mounts: {/groups: ""}, apart: [G]}
  admin: {summary: The rest., mounts: {/: ""}}
  widget: {summary: Widgets.}
words: {verbs: [get, create, update, retry], destructive: [delete, purge], singletons: [settings]}
`

// document makes an OpenAPI document from lines of "METHOD /path", each optionally followed by the operation's YAML.
func document(lines ...string) []byte {
	var order []string
	operations := map[string][]string{}
	for _, line := range lines {
		parts := append(strings.SplitN(line, " ", 3), "")
		if operations[parts[1]] == nil {
			order = append(order, parts[1])
		}
		operations[parts[1]] = append(operations[parts[1]], strings.ToLower(parts[0])+": {"+parts[2]+"}")
	}
	text := "openapi: 3.0.0\ninfo: {title: Invented, version: 1.2.0}\ncomponents: {schemas: {Widget: {type: object}}}\npaths:\n"
	for _, path := range order {
		text += `  "/api/v4` + path + `": {` + strings.Join(operations[path], ", ") + "}\n"
	}
	return []byte(text)
}

func jsonBody(schema string) string {
	return "requestBody: {content: {application/json: {schema: " + schema + "}}}"
}

func tryBuild(more string, names name.Lock, lines ...string) (*gen.Result, error) {
	rules, err := overlay.Parse("o.yaml", []byte(more+"\n---"+baseOverlay))
	if err != nil {
		return nil, err
	}
	return gen.Build(gen.Input{Document: document(lines...), Overlay: rules, Names: names})
}

func build(t *testing.T, more string, lines ...string) *gen.Result {
	t.Helper()
	result, err := tryBuild(more, nil, lines...)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func find(t *testing.T, c *catalog.Catalog, id string) *catalog.Action {
	t.Helper()
	action := c.Find(id)
	if action == nil {
		t.Fatalf("no action %s", id)
	}
	return action
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error = %v, want one with %q", err, text)
	}
}
