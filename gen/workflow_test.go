package gen_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/name"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

type tourInput struct {
	Project string `json:"project_id"`
	Text    string `json:"text" help:"Its own."`
	Force   bool   `json:"force"`
}

// buildWorkflows builds a small catalog in which each of the ids has a handler.
func buildWorkflows(more string, names name.Lock, ids ...string) (*gen.Result, error) {
	rules, err := overlay.Parse("o.yaml", []byte(more+"\n---"+baseOverlay))
	if err != nil {
		return nil, err
	}
	handlers := map[string][]catalog.Param{}
	for _, id := range ids {
		handlers[id] = catalog.ParamsOf[tourInput]()
	}
	return gen.Build(gen.Input{
		Overlay: rules, Names: names, Handlers: handlers,
		Document: document("GET /projects/{id}", "GET /groups/{id}", "GET /widgets/{id}", "POST /widgets"),
	})
}

func TestWorkflowsAreAnnotated(t *testing.T) {
	result, err := buildWorkflows(`
workflows:
  widget.grand_tour: {summary: Tour twice., uses: [widget.tour, project.get]}
  widget.tour: {summary: Tour., reply: list, view: brief, aliases: [walk], related: [widget.get], uses: [widget.get, widget.create]}
  widget.ping: {summary: Ping.}
views: {brief: {columns: [id]}}
glossary: {project_id: A project., text: General.}
annotate:
  - {actions: [widget.tour], aliases: [stroll], implies: [{param: force, effect: destructive}]}
  - {actions: [widget.ping], on_server: true, effect: write}
  - {actions: ["widget.*"], aliases: [for routes]}`, nil, "widget.tour", "widget.grand_tour", "widget.ping")
	if err != nil {
		t.Fatal(err)
	}
	tour, grand, ping := find(t, result.Catalog, "widget.tour"), find(t, result.Catalog, "widget.grand_tour"), find(t, result.Catalog, "widget.ping")
	equal(t, "aliases, by its id and by no glob", strings.Join(tour.Aliases, ","), "walk,stroll")
	equal(t, "related, as written", strings.Join(tour.Related, ","), "widget.get")
	equal(t, "view", tour.View.Columns[0], "id")
	equal(t, "parameters, the handler's alone", len(tour.Params), 3)
	equal(t, "help", tour.Param("project_id").Help+tour.Param("text").Help, "A project.Its own.")
	equal(t, "implied", tour.Implies[0].Effect, catalog.Destructive)
	equal(t, "effect of its steps", tour.Effect, catalog.Write)
	equal(t, "effect through a workflow", grand.Effect, catalog.Write)
	equal(t, "routes through a workflow", len(grand.Routes), 3)
	equal(t, "written policy", ping.Local && ping.Effect == catalog.Write, true)
	equal(t, "warnings", strings.Join(result.Warnings, "\n"), "")
}

func TestWorkflowOutlivesItsRoutes(t *testing.T) {
	result, err := buildWorkflows(`
domains: {gadget: {summary: G., names: {POST /widgets: make}}}
workflows: {widget.tidy: {summary: Tidy., uses: [widget.create, widget.delete]}}`,
		name.Lock{"POST /widgets": {"widget.create"}}, "widget.tidy")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "warned", strings.Contains(strings.Join(result.Warnings, "\n"), "o.yaml:3: workflow widget.tidy uses widget.delete"), true)
	equal(t, "uses", strings.Join(find(t, result.Catalog, "widget.tidy").Uses, " "), "gadget.make")
}

func TestWorkflowNeedsBothHalves(t *testing.T) {
	result, err := buildWorkflows("workflows: {widget.declared: {summary: D.}}", nil, "widget.handled")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"o.yaml:1: workflow widget.declared has no handler", "widget.handled has no declaration"} {
		equal(t, want, strings.Contains(strings.Join(result.Warnings, "\n"), want), true)
	}
	equal(t, "left out", result.Catalog.Find("widget.declared") == nil && result.Catalog.Find("widget.handled") == nil, true)
}

func TestBadWorkflows(t *testing.T) {
	for rules, want := range map[string]string{
		"workflows: {widget.a: {}}":                                                                         "needs a summary",
		"workflows: {Tour: {summary: T.}}":                                                                  "must be domain.name",
		"workflows: {widget.a: {summary: A., steps: []}}":                                                   `unknown key "steps"`,
		"workflows: {widget.a: {summary: A., routes: [GET /widgets]}}":                                      "cannot have",
		"workflows: {widget.a: {summary: A., example: [1]}}":                                                "must be a mapping",
		"workflows: {widget.a: {summary: A.}}\n---\nworkflows: {widget.a: {summary: A.}}":                   "declared twice",
		"workflows: {widget.a: {summary: A., uses: [widget.b]}, widget.b: {summary: B., uses: [widget.a]}}": "in a circle",
		"workflows: {widget.a: {summary: A.}}\nactions: [{id: widget.a, preset: widget.get, summary: A.}]":  "already an action",
		"workflows: {gizmo.a: {summary: A.}}":                                                               "needs the domain gizmo",
	} {
		_, err := buildWorkflows(rules, nil, "widget.a", "widget.b", "gizmo.a")
		wantError(t, err, want)
	}
}

// The overlay of the first release declares no workflows, since their words were in Go.
func TestAnOverlayWithoutWorkflowsGetsTheCheckouts(t *testing.T) {
	o, _ := checkout(t)
	write(t, filepath.Join(o.Root, "spec/overlay/workflows.yaml"), `
domains: {server: {summary: This server.}}
workflows:
  widget.tour: {summary: Tour the widgets., view: brief, uses: [widget.get]}
  server.ping: {summary: Ping.}
views: {brief: {columns: [nickname]}}
annotate:
  - {actions: [widget.tour, widget.get], effect: destructive}
  - {actions: [widget.get], fallback: {action: widget.melt}}`)
	write(t, filepath.Join(o.Root, "document.yaml"), string(topicDocument))
	o.OverlayDir, o.Spec = topicOverlay, filepath.Join(o.Root, "document.yaml")
	o.Handlers = map[string][]catalog.Param{"widget.tour": nil, "server.ping": nil}
	files := run(t, o)
	table := strings.Join(strings.Fields(files["generated/widget_actions.go"]), " ")
	for _, want := range []string{`Effect: catalog.Destructive, Kind: "go", Summary: "Tour the widgets."`, `Related: []string{"widget.tour"`} {
		equal(t, "table has "+want, strings.Contains(table, want), true)
	}
	equal(t, "policy of other actions is copied", strings.Contains(table, `ID: "widget.get", Effect:`), false)
	equal(t, "fallback of a step", strings.Contains(table, `Fallback{Action: "widget.melt"}`), true)
	equal(t, "view", strings.Contains(files["generated/views.go"], "nickname"), true)
	equal(t, "domain", strings.Contains(files["generated/tools/server.json"], "gitlab_server_ping"), true)

	o.Check = true
	if err := gen.Run(t.Context(), o, io.Discard); err != nil {
		t.Errorf("check: %v", err)
	}
	if err := os.RemoveAll(filepath.Join(o.Root, "spec/overlay")); err != nil {
		t.Fatal(err)
	}
	wantError(t, gen.Run(t.Context(), o, io.Discard), "declares no workflow server.ping")
}
