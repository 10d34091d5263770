package golden_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/server/surface"
	"gitlab-mcp/internal/test/mcptest"
	"gitlab-mcp/internal/test/sharedtest"
)

var individualOnUltimate = []string{"TOOL_SURFACE=individual", "GITLAB_TIER=ultimate"}

func readEmitted(t *testing.T, path ...string) gjson.Result {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(sharedtest.Root(t), "generated", filepath.Join(path...)))
	if err != nil {
		t.Fatal(err)
	}
	return gjson.ParseBytes(data)
}

// emittedTools returns the definitions in generated/tools by name.
func emittedTools(t *testing.T) map[string]gjson.Result {
	files, err := os.ReadDir(filepath.Join(sharedtest.Root(t), "generated", "tools"))
	if err != nil {
		t.Fatal(err)
	}
	tools := map[string]gjson.Result{}
	for _, file := range files {
		for _, tool := range readEmitted(t, "tools", file.Name()).Array() {
			tools[tool.Get("name").Str] = tool
		}
	}
	return tools
}

// canonical returns JSON with sorted keys and one way of escaping.
func canonical(t *testing.T, value gjson.Result) string {
	t.Helper()
	text, err := json.Marshal(value.Value())
	if err != nil || !value.IsObject() {
		t.Fatalf("%q is no JSON object: %v", value.Raw, err)
	}
	return string(text)
}

// dotComTools returns the tools that only GitLab.com is offered, which a loopback server cannot be.
func dotComTools(t *testing.T) (tools []gjson.Result) {
	only := &catalog.Catalog{}
	for _, domain := range generated.Catalog.Domains {
		if domain.DotComOnly {
			only.Domains = append(only.Domains, domain)
		}
	}
	listed, err := json.Marshal(surface.New(&config.Config{ToolSurface: config.SurfaceIndividual}, only).Tools(catalog.Whole(only)))
	if err != nil {
		t.Fatal(err)
	}
	return gjson.ParseBytes(listed).Array()
}

func TestServedToolsAreTheEmittedOnes(t *testing.T) {
	_, served := listTools(newRecord(t), individualOnUltimate...)
	emitted := emittedTools(t)
	for _, tool := range append(served, dotComTools(t)...) {
		name := tool.Get("name").Str
		if !emitted[name].Exists() {
			t.Errorf("%s is served but not emitted: run make generate", name)
		} else if got, want := canonical(t, tool), canonical(t, emitted[name]); got != want {
			t.Errorf("served:\n%s\nemitted:\n%s", got, want)
		}
		delete(emitted, name)
	}
	for name := range emitted {
		t.Errorf("%s is emitted but not served", name)
	}
}

func TestManifestSchemasAreTheEmittedOnes(t *testing.T) {
	session := mcptest.StartBinary(t, mcptest.Options{Env: newRecord(t).Env(individualOnUltimate...)})
	tools, entries := emittedTools(t), gjson.Get(session.Read(surface.ManifestURI), "entries").Array()
	if want := len(tools) - len(dotComTools(t)) - 1; len(entries) != want { // one action has two tools
		t.Fatalf("the manifest has %d entries, want %d", len(entries), want)
	}
	for _, entry := range entries {
		action := catalog.Action{ID: entry.Get("id").Str}
		got := canonical(t, gjson.Get(session.Read(surface.ManifestURI+"/"+action.ID), "input_schema"))
		if want := canonical(t, readEmitted(t, "schemas", action.Domain(), action.Name()+".json")); got != want {
			t.Errorf("%s has the schema\n%s\nand its file\n%s", action.ID, got, want)
		}
		if want := canonical(t, tools[entry.Get("tool").Str].Get("inputSchema")); got != want {
			t.Errorf("%s has the schema\n%s\nand its tool\n%s", action.ID, got, want)
		}
	}
}
