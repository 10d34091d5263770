package e2e

import (
	"cmp"
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab/graphql"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/sharedtest"
)

var (
	routeValue   = regexp.MustCompile(`[:*]\w+|\{\w+\}`)
	routeOption  = regexp.MustCompile(`\([^()]*\)`)
	toDottedName = strings.NewReplacer("[]", "", "[", ".", "]", "")
)

// communityRoutes returns the dotted names that each route of Community Edition declares.
func communityRoutes(t *testing.T) map[string][]string {
	t.Helper()
	file, err := os.Open(sharedtest.Path(t, "data/routes-19.3-ce.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	routes := map[string][]string{}
	for decoder := json.NewDecoder(file); decoder.More(); {
		var route struct {
			Method, Path string
			Params       map[string]struct{}
		}
		if err := decoder.Decode(&route); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{routeOption.ReplaceAllString(route.Path, ""), strings.NewReplacer("(", "", ")", "").Replace(route.Path)} {
			key := route.Method + routeValue.ReplaceAllString(path, "{}")
			routes[key] = append(routes[key], "")
			for name := range route.Params {
				routes[key] = append(routes[key], toDottedName.Replace(name))
			}
		}
	}
	return routes
}

// undeclared holds what GitLab's handlers read without declaring it, by the end of the route. "*" is a whole body.
var undeclared = map[string]string{
	"/repository/commits": "*", "/repository/files/{}": "*", "/changes": "access_raw_diffs", "/add_spent_time": "summary",
	"DELETE/projects/{}": "permanently_remove full_path", "DELETE/groups/{}": "permanently_remove full_path",
	"/search": "order_by sort search_type", "/groups/{}/projects": "topic", "/discussions": "commit_id",
	"/milestones": "search_title containing_date start_date end_date", "/tags": "pagination sort last",
	"/variables/{}": "filter",
}

func readsUndeclared(route, name string) bool {
	for end, names := range undeclared {
		if strings.HasSuffix(route, end) && (names == "*" || slices.Contains(strings.Fields(names), name)) {
			return true
		}
	}
	return name == "page" || name == catalog.PerPage
}

func TestEditionMarksMatchCommunityRoutes(t *testing.T) {
	routes, marked := communityRoutes(t), 0
	for action := range generated.Catalog.Actions() {
		if action.Kind != catalog.KindREST || generated.Catalog.Domain(action.Domain()).Needs(action).Tier > catalog.Free {
			continue
		}
		for _, route := range action.Routes {
			key := route.Method + routeValue.ReplaceAllString(route.Path, "{}")
			declared, mounted := routes[key]
			if route.Tier == catalog.Free && action.Dead == "" && mounted == action.Enterprise {
				t.Errorf("%s: Community Edition has %s: %t, but enterprise is %t", action.ID, key, mounted, action.Enterprise)
			}
			var compare func(name string, param *catalog.Param)
			compare = func(name string, param *catalog.Param) {
				has := slices.ContainsFunc(declared, func(d string) bool { return d == name || strings.HasPrefix(d, name+".") })
				if param.Tier > catalog.Free || param.Quirks().Ignored != "" || readsUndeclared(key, name) {
					return
				}
				if has == param.Enterprise {
					t.Errorf("%s: %s declares %s: %t, but enterprise is %t", action.ID, key, name, has, param.Enterprise)
				}
				if param.Enterprise {
					marked++
				}
				members := cmp.Or(param.Items, param).Properties
				for i := 0; i < len(members) && slices.ContainsFunc(declared, func(d string) bool { return strings.HasPrefix(d, name+".") }); i++ {
					compare(name+"."+members[i].Name, &members[i])
				}
			}
			for _, field := range route.Fields {
				if param := action.Param(field.Param); mounted && route.Tier == catalog.Free && field.InPayload() && param.Type != catalog.File {
					compare(field.WireName(), param)
				}
			}
		}
	}
	if t.Logf("%d marked parameters", marked); marked < 200 {
		t.Error("too few parameters were compared to prove anything")
	}
}

// onlyOfNamespaces matches the documents that no project can answer, and so no fine-grained token.
var onlyOfNamespaces = regexp.MustCompile(`\{(customFields|lifecycles|rootNamespace)\b`)

func TestDocumentsFitTheSchemaOfTheirEdition(t *testing.T) {
	load := func(name string) *ast.Schema {
		text, err := os.ReadFile(sharedtest.Path(t, name))
		if err != nil {
			t.Fatal(err)
		}
		return gqlparser.MustLoadSchema(&ast.Source{Input: string(text)})
	}
	community, enterprise := load("spec/gitlab-19.3-ce.graphql"), load("spec/gitlab-19.3.graphql")
	for action := range graphQLActions {
		fits := func(schema *ast.Schema, text string, tier catalog.Tier) (problems []error) {
			texts := []string{text}
			for _, id := range action.GraphQL.IDs {
				if id.Lookup != nil && action.Param(id.Param).Tier <= tier {
					texts = append(texts, id.Lookup.Document)
				}
			}
			for _, text := range slices.Clone(texts) {
				if onlyOfNamespaces.MatchString(text) {
					continue
				}
				for _, root := range []string{"project", "group"} {
					document, _ := graphql.Parse(text)
					narrow, err := document.WithoutNamespaces(root)
					if err != nil {
						t.Fatalf("%s: %v", action.ID, err)
					}
					texts = append(texts, narrow.Text)
				}
			}
			for _, text := range texts {
				if _, found := gqlparser.LoadQueryWithRules(schema, text, nil); found != nil {
					problems = append(problems, found)
				}
			}
			return problems
		}
		if problems := fits(enterprise, action.GraphQL.Document, catalog.Ultimate); problems != nil {
			t.Errorf("%s on Enterprise Edition: %v", action.ID, problems)
		}
		problems := fits(community, cmp.Or(action.GraphQL.FreeDocument, action.GraphQL.Document), catalog.Free)
		if needs := generated.Catalog.Domain(action.Domain()).Needs(action); needs.Enterprise != (problems != nil) {
			t.Errorf("%s: enterprise is %t, but Community Edition says: %v", action.ID, needs.Enterprise, problems)
		}
	}
}

func TestCommunityEditionIsNotTheFreeTier(t *testing.T) {
	for name, c := range map[string]struct {
		edition gitlabtest.Tier
		setting string
		hides   bool
	}{
		"community":  {gitlabtest.Free, "", true},
		"unlicensed": {gitlabtest.Unlicensed, "", false},
		"not asked":  {gitlabtest.Free, "free", false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "GITLAB_TIER="+c.setting)
			r.SetTier(c.edition)
			r.Reply("GET /licenses", 200, `[]`)
			r.Reply("PUT /application/settings", 200, `{"maintenance_mode":true}`)
			offer := r.engine.Offer(t.Context(), nil)
			settings := offer.Shown(offer.Catalog.Find("admin.update_settings")).Signature(offer.Tier)
			if offer.Includes(offer.Catalog.Find("admin.licenses")) == c.hides || strings.Contains(settings, "maintenance_mode") == c.hides ||
				!strings.Contains(settings, "signup_enabled") {
				t.Errorf("the offer is %+v, with %s", offer, settings)
			}
			if !c.hides {
				r.ok("admin.licenses", `{}`)
				r.ok("admin.update_settings", `{"maintenance_mode":true,"confirm":true}`)
				return
			}
			if asked := r.Requests(); len(asked) != 2 {
				t.Errorf("detection took %v", asked)
			}
			r.refused("admin.licenses", `{}`, "only in Enterprise Edition", "Community Edition")
			r.refused("admin.update_settings", `{"maintenance_mode":true}`, "parameter maintenance_mode", "Community Edition")
			if text := r.fails("epic.list", `{"group_id":"my-group"}`, "premium", "Community Edition"); strings.Contains(text, "GITLAB_TIER") {
				t.Errorf("no setting can help, but: %s", text)
			}
		})
	}
}

func TestAnEnterpriseParameterOnCommunityEdition(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=")
	r.SetTier(gitlabtest.Free)
	r.Reply("PUT /application/settings", 200, `{"signup_enabled":true}`)
	r.ok("admin.update_settings", `{"signup_enabled":true,"maintenance_mode":true,"confirm":true}`, "Community Edition", "has: maintenance_mode.")
	if writes := r.Writes(); len(writes) != 1 || string(writes[0].Body) != `{"maintenance_mode":true,"signup_enabled":true}` {
		t.Errorf("sent %v", writes)
	}
	r.ok("merge_request.approve", project+`,"merge_request_iid":1,"approval_password":"secret"}`, "Community Edition", "has: approval_password.")
	r.ok("member.all", project+`,"state":"active"}`, "Community Edition", "has: state.")

	r.refused("project.update", project+`,"web_based_commit_signing_enabled":true}`, "parameter web_based_commit_signing_enabled", "Community Edition")
	r.refused("member.all", project+`,"state":"awaiting"}`, "parameter state", "Community Edition")
	r.refused("merge_request.list", project+`,"approved_by_usernames":["owner"]}`, "parameter approved_by_usernames", "Community Edition")
	r.refused("admin.clear_sidekiq_queue", `{"queue_name":"default","user":"a","ai_resource":"b","confirm":true}`, "parameter ai_resource")
}

func TestATierThatIsSetTooHigh(t *testing.T) {
	r := newRig(t)
	r.SetTier(gitlabtest.Free)
	r.ok("server.status", `{}`, "Community Edition", "Unset GITLAB_TIER")
	sent := answerDocuments(r, func(q graphQLRequest) string {
		switch {
		case strings.Contains(q.Query, "WorkItemWidgetWeight"):
			at := `"query","namespace"`
			if strings.HasPrefix(q.Query, "mutation") {
				at = `"mutation","workItemUpdate"`
			}
			return `{"errors":[{"message":"No such type WorkItemWidgetWeight","extensions":{"code":"undefinedType"},
				"path":[` + at + `,"workItem","widgets","... on WorkItemWidgetWeight"]}]}`
		case strings.HasPrefix(q.Query, "mutation"):
			return `{"data":{"workItemUpdate":{"errors":[],"workItem":{"iid":"1","title":"New"}}}}`
		}
		return `{"data":{"namespace":{"workItem":{"id":"gid://gitlab/WorkItem/9","title":"Old"}}}}`
	})
	r.ok("work_item.get", project+`,"work_item_iid":1}`, "Old", "lacks them: weight")
	r.ok("work_item.update", project+`,"work_item_iid":1,"title":"New"}`, "New")
	*sent = nil
	r.fails("work_item.update", project+`,"work_item_iid":1,"title":"New","weight":3}`, "edition")
	for _, change := range (*sent)[1:] {
		if !strings.Contains(change.Query, "weightWidget:$weightWidget") || change.Variables["weightWidget"] == nil {
			t.Errorf("a change with a weight must not be repeated without it: %v", change)
		}
	}
}

// The answers are those that GitLab 19.3 gave to such a token.
func TestWorkItemsWithAFineGrainedToken(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=free")
	const item = `{"id":"gid://gitlab/WorkItem/9","iid":"7","title":"An issue","author":null}`
	sent := answerDocuments(r, func(q graphQLRequest) string {
		switch {
		case strings.Contains(q.Query, "{namespace(") || q.Variables["path"] == "no/such":
			return `{"data":{"namespace":null}}`
		case strings.Contains(q.Query, "workItemType{"):
			return `{"errors":[{"message":"Cannot return null for non-nullable field WorkItem.workItemType"}],"data":{}}`
		case strings.Contains(q.Query, "workItemTypes"):
			return `{"data":{"namespace":{"workItemTypes":{"nodes":[]}}}}`
		case strings.Contains(q.Query, "workItemCreate"):
			return `{"data":{"workItemCreate":{"errors":[],"workItem":` + item + `}}}`
		case strings.Contains(q.Query, "workItemUpdate"):
			return `{"data":{"workItemUpdate":{"errors":[],"workItem":` + item + `}}}`
		case q.Variables["work_item_iid"] == "9999":
			return `{"data":{"namespace":{"workItem":{"nodes":[]}}}}`
		case strings.Contains(q.Query, "workItem:workItems("):
			return `{"data":{"namespace":{"workItem":{"nodes":[` + item + `]}}}}`
		}
		return `{"data":{"namespace":{"workItems":{"nodes":[` + item + `]}}}}`
	})
	r.ok("work_item.list", project+`}`, "An issue", "fine-grained")
	r.ok("work_item.get", project+`,"work_item_iid":7}`, "title: An issue")
	r.ok("work_item.update", project+`,"work_item_iid":7,"title":"An issue"}`, "An issue")
	r.ok("work_item.create", project+`,"type":"task","title":"An issue"}`, "An issue")
	if last := (*sent)[len(*sent)-1]; last.Variables["type"] != "gid://gitlab/WorkItems::Type/5" {
		t.Errorf("a task was created with %v", last.Variables)
	}
	r.fails("work_item.get", project+`,"work_item_iid":9999}`, "workItem not found")
	r.fails("work_item.get", `{"project_id":"no/such","work_item_iid":7}`, "namespace not found")
}

// answerDocuments answers GraphQL, and returns where the requests are gathered.
func answerDocuments(r *rig, answer func(graphQLRequest) string) *[]graphQLRequest {
	var sent []graphQLRequest
	r.Handle("POST /api/graphql", func(w http.ResponseWriter, incoming *http.Request) {
		var request graphQLRequest
		if err := json.NewDecoder(incoming.Body).Decode(&request); err != nil {
			r.t.Error(err)
		}
		sent = append(sent, request)
		gitlabtest.Canned(http.StatusOK, answer(request))(w, incoming)
	})
	return &sent
}
