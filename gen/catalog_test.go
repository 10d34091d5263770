package gen_test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/tiktoken-go/tokenizer"

	"gitlab-mcp/gen"
	"gitlab-mcp/gen/emit"
	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/name"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
	"gitlab-mcp/internal/test/sharedtest"
	"gitlab-mcp/internal/workflow"
)

// required lists the promised actions that are not workflows.
var required = map[string]string{
	"project": "list get create update delete archive unarchive fork star unstar transfer languages users forks starrers " +
		"hooks create_hook update_hook delete_hook",
	"issue": "list get create update delete close reopen subscribe unsubscribe move clone add_label remove_label " +
		"set_assignees add_time_spent reset_time_spent set_time_estimate reset_time_estimate",
	"merge_request": "list get create update merge close reopen rebase approve unapprove subscribe unsubscribe add_label " +
		"remove_label set_assignees set_reviewers add_time_spent reset_time_spent",
	"pipeline":  "list get create cancel retry delete variables test_report bridges",
	"job":       "list get play cancel retry erase trace artifacts download_artifact delete_artifacts delete_project_artifacts",
	"branch":    "list get create delete delete_merged",
	"commit":    "list get diff refs cherry_pick revert comments create_comment statuses merge_requests",
	"tag":       "list get create delete",
	"release":   "list get create update delete evidences",
	"label":     "list get create update delete subscribe unsubscribe",
	"milestone": "list get create update delete issues merge_requests",
	"member":    "list get add update remove all",
	"group":     "list get create update delete projects subgroups members labels milestones hooks",
	"search":    "code issues merge_requests commits milestones notes projects snippets users wiki",
	"user":      "get current list status activities",
	"wiki":      "list get create update delete",
	"todo":      "list mark_done mark_all_done",
	"orbit":     "status schema tools dsl query graph_status",
}

var readableID = regexp.MustCompile(`^[a-z]+(_[a-z]+)*\.[a-z]+(_[a-z]+)*$`)

func checkCatalog(t *testing.T, c *catalog.Catalog) {
	for domain, names := range required {
		for _, name := range strings.Fields(names) {
			if c.Find(domain+"."+name) == nil {
				t.Errorf("%s.%s is missing", domain, name)
			}
		}
	}
	for action := range c.Actions() {
		if !readableID.MatchString(action.ID) || len(action.ToolName()) > catalog.MaxToolName || c.Find(action.ToolName()) != action {
			t.Errorf("%s breaks the naming rules", action.ID)
		}
		if !strings.HasSuffix(action.Summary, ".") || !json.Valid(action.Schema(catalog.SchemaStyle{Tier: catalog.Ultimate})) {
			t.Errorf("%s lacks a summary or a schema", action.ID)
		}
		model.Walk(action.Params, func(dotted string, param *catalog.Param) {
			if !declare.ValidName(param.Name) || catalog.Option(dotted) != nil || (param.Type == catalog.Array) != (param.Items != nil) {
				t.Errorf("%s: parameter %s is not portable", action.ID, dotted)
			}
		})
		if action.Kind == catalog.KindGo {
			continue // its routes are those of its steps
		}
		for _, route := range action.Routes {
			checkRoute(t, action, &route)
		}
	}
}

func checkRoute(t *testing.T, action *catalog.Action, route *catalog.Route) {
	inPath := 0
	for _, field := range route.Fields {
		pathField := field.In == catalog.InPath || field.In == catalog.InGlob
		if pathField {
			inPath++
		}
		if action.Param(field.Param) == nil || pathField != route.Scoped(field.Param) ||
			(field.In == catalog.InBody && (route.Body == "" || !declare.HasBody(route.Method) && route.Method != http.MethodDelete)) {
			t.Errorf("%s: %s misplaces %s", action.ID, route.Path, field.Param)
		}
	}
	if inPath != strings.Count(route.Path, "{") || strings.ContainsAny(route.Path, "()") {
		t.Errorf("%s: %s cannot be filled", action.ID, route.Path)
	}
	if action.Effect != catalog.Read && len(action.Routes) > 1 && declare.ScopeOf(route.Path) == declare.Instance {
		t.Errorf("%s: leaving out an id would make this write instance-wide", action.ID)
	}
}

func TestCommittedCatalog(t *testing.T) {
	c := &generated.Catalog
	checkCatalog(t, c)
	domains := func(tier catalog.Tier) int { // GitLab's, so not the server's own
		offered := catalog.Offer{Catalog: c, Tier: tier}.Domains()
		return len(slices.DeleteFunc(offered, func(domain catalog.Domain) bool { return domain.Name == "server" }))
	}
	if free, paid := domains(catalog.Free), domains(catalog.Ultimate)-domains(catalog.Free); free > 32 || paid != 16 {
		t.Errorf("%d Free and %d paid domains, want at most 32 and exactly 16", free, paid)
	}
	for id, effect := range map[string]catalog.Effect{
		"merge_request.merge": catalog.Destructive, "job.erase": catalog.Destructive, "project.transfer": catalog.Destructive,
		"merge_request.merge_ref": catalog.Write, "ci.lint": catalog.Read, "orbit.query": catalog.Read, "release.evidences": catalog.Read,
	} {
		equal(t, id, find(t, c, id).Effect, effect)
	}
}

func TestFreeNamesStaySmall(t *testing.T) {
	codec, err := tokenizer.Get(tokenizer.O200kBase)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for action := range (catalog.Offer{Catalog: &generated.Catalog}).Actions() {
		names = append(names, action.Name())
	}
	tokens, err := codec.Count(`["` + strings.Join(names, `","`) + `"]`)
	t.Logf("%d names, %d tokens", len(names), tokens)
	if err != nil || tokens > 4500 {
		t.Errorf("the names take %d tokens, want at most 4500; error = %v", tokens, err)
	}
}

func buildReal(t *testing.T, version string) (*gen.Result, name.Lock) {
	data, err := os.ReadFile(sharedtest.Path(t, "spec/gitlab-"+version+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	rules, err := overlay.Read(filepath.Join(sharedtest.Root(t), "spec", "overlay"))
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(filepath.Join(sharedtest.Root(t), "spec", name.LockFile))
	if err != nil {
		t.Fatal(err)
	}
	lock, err := name.ParseLock(name.LockFile, text)
	if err != nil {
		t.Fatal(err)
	}
	result, err := gen.Build(gen.Input{Document: data, Overlay: rules, Names: lock, Handlers: workflow.Inputs()})
	if err != nil {
		t.Fatal(err)
	}
	return result, lock
}

func TestRealDocuments(t *testing.T) {
	// 18.9 also lists a catch-all under the method "*", which is not an operation.
	for version, operations := range map[string]int{"18.9": 1832, "19.0": 1699, "19.3": 1752} {
		t.Run(version, func(t *testing.T) {
			result, lock := buildReal(t, version)
			checkCatalog(t, result.Catalog)
			served := map[string]bool{}
			for action := range result.Catalog.Actions() {
				for _, route := range action.Routes {
					if operation := result.Document.Find(&route); operation == nil {
						t.Errorf("%s: %s is not in the repaired document", action.ID, route.Path)
					} else if operation.Written != "" {
						served[operation.Route.String()] = true
					}
				}
			}
			equal(t, "served and excluded", len(served)+len(result.Catalog.Excluded), operations)
			for route, ids := range lock {
				if !slices.Equal(result.Names[route], ids) && served[route] {
					t.Errorf("%s changed its id from %v to %v", route, ids, result.Names[route])
				}
			}
			if version != "19.3" {
				return
			}
			for _, operation := range result.Document.Operations {
				// GitLab's examples, defaults and Ruby patterns do not all fit their schemas.
				err := operation.Validate(t.Context(), openapi3.DisableExamplesValidation(),
					openapi3.DisableSchemaDefaultsValidation(), openapi3.DisableSchemaPatternValidation())
				if err != nil && served[operation.Route.String()] {
					t.Errorf("%s is invalid after repair: %v", operation.Route, err)
				}
			}
			if len(served) < 1400 {
				t.Errorf("%d operations are served, want at least 1400", len(served))
			}
		})
	}
}

func TestOutputIsDeterministic(t *testing.T) {
	var outputs [2]emit.Files
	for i := range outputs {
		result, _ := buildReal(t, "19.3")
		var err error
		outputs[i], err = emit.Render(result.Catalog)
		if err != nil {
			t.Fatal(err)
		}
	}
	for file, content := range outputs[0] {
		equal(t, file+" repeats", string(outputs[1][file]) == string(content), true)
	}
}
