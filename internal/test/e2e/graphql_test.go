package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/test/gitlabtest"
)

const (
	workItem = project + `,"work_item_iid":4`
	task     = `{"id":"gid://gitlab/WorkItem/900","iid":"4","title":"Write docs","state":"OPEN","reference":"my-group/my-project#4",
		"workItemType":{"type":"Task"},"author":{"username":"maintainer"},"description":"The text.","widgets":[{},
		{"assignees":{"nodes":[{"username":"reviewer"}]}},{"labels":{"nodes":[{"label":"bug"},{"label":"docs"}]}},
		{"parent":{"iid":"1","title":"The epic","reference":"my-group#1"}}]}`
)

func TestAWorkItemIsFoundAsEverythingElseIs(t *testing.T) {
	r := newGraphQLRig(t)
	r.Reply("GET /projects/77", 200, `{"id":77,"path_with_namespace":"my-group/my-project"}`)
	r.Reply("GET /groups/78", 200, `{"id":78,"full_path":"my-group"}`)
	r.on("workItem(", `{"namespace":{"workItem":`+task+`}}`)
	for arguments, path := range map[string]string{
		workItem + `}`:                                                   "my-group/my-project",
		`{"project_id":77,"work_item_iid":"#4"}`:                         "my-group/my-project",
		`{"group_id":"78","work_item_iid":4}`:                            "my-group",
		`{"project_id":"my-group%2Fmy-project","work_item_iid":4}`:       "my-group/my-project",
		`{"web_url":"` + r.URL + `/my-group/my-project/-/work_items/4"}`: "my-group/my-project",
		`{"web_url":"` + r.URL + `/groups/my-group/-/epics/4"}`:          "my-group",
	} {
		r.ok("work_item.get", arguments, "type: Task", "@reviewer", "bug, docs", "my-group#1", "The text.")
		r.sent(`{"path":"` + path + `","work_item_iid":"4"}`)
	}
	r.fails("work_item.get", `{"work_item_iid":4}`, "project_id or group_id is required")
	r.fails("work_item.get", workItem+`,"group_id":"my-group"}`, "cannot be used together")
	r.on("workItem(", `{"namespace":{"workItem":null}}`)
	r.fails("work_item.get", workItem+`}`, "workItem not found for project_id=my-group/my-project work_item_iid=4")
	r.on("workItem(", `{"namespace":null}`)
	r.fails("work_item.notes", workItem+`}`, "namespace not found")
}

func TestFreeIsSentNoPaidField(t *testing.T) {
	r := newGraphQLRig(t, "GITLAB_TIER=free", "GITLAB_PROJECT=my-group/my-project")
	r.on("workItem(", `{"namespace":{"workItem":`+task+`}}`)
	r.ok("work_item.get", `{"work_item_iid":4}`, "Write docs")
	if sent := r.sent(`{"path":"my-group/my-project","work_item_iid":"4"}`); strings.Contains(sent.Query, "Weight") {
		t.Errorf("sent %s", sent.Query)
	}
	r.unchanged("work_item.update", workItem+`,"weight":3}`, "premium")
	r.fails("vulnerability.list_for_group", `{"group_id":"my-group"}`, "ultimate")
}

func TestConnectionsArePagedExactly(t *testing.T) {
	const total = 230
	r := newGraphQLRig(t)
	r.onEach("workItems(", func(variables map[string]any) string {
		after, _ := variables["after"].(string)
		first, _ := variables["first"].(float64)
		start, _ := strconv.Atoi(strings.TrimPrefix(after, "c"))
		end := min(total, start+int(first))
		var nodes []string
		for i := start; i < end; i++ {
			nodes = append(nodes, fmt.Sprintf(`{"iid":"%d","title":%q}`, i, strings.Repeat("long ", 60)))
		}
		return fmt.Sprintf(`{"data":{"namespace":{"workItems":{"count":%d,"pageInfo":{"hasNextPage":%t,"endCursor":"c%d"},"nodes":[%s]}}}}`,
			total, end < total, end, strings.Join(nodes, ","))
	})
	for options, next := range map[string]int{``: 0, `,"max_items":150`: 0, `,"per_page":7,"max_items":30`: 0, `,"offset":115`: 115} {
		for arguments := project + `,"output":"json"` + options + `}`; arguments != "null"; {
			var page struct {
				Data  []struct{ IID string }
				Next  json.RawMessage
				Total int
			}
			if err := json.Unmarshal([]byte(r.ok("work_item.list", arguments)), &page); err != nil || page.Total != total {
				t.Fatalf("%s: total %d, %v", arguments, page.Total, err)
			}
			for _, item := range page.Data {
				if item.IID != strconv.Itoa(next) {
					t.Fatalf("%s gave item %s, want %d", arguments, item.IID, next)
				}
				next++
			}
			arguments = string(page.Next)
		}
		if next != total {
			t.Errorf("%s ended at %d", options, next)
		}
	}
	r.fails("work_item.list", project+`,"page":2}`, "takes no page")
}

func TestNamesBecomeGlobalIDs(t *testing.T) {
	r := newGraphQLRig(t)
	r.Reply("GET /user", 200, `{"id":6,"username":"maintainer"}`)
	r.on("workItemCreate", `{"workItemCreate":{"errors":[],"workItem":`+task+`}}`)
	r.on("workItemUpdate", `{"workItemUpdate":{"errors":[],"workItem":`+task+`}}`)
	r.ok("work_item.create", project+`,"type":"key_result","title":"T","labels":"bug","assignee_ids":["me",8],
		"milestone":"V1","parent_iid":1,"description":"","weight":null}`, "Write docs")
	r.sent(`{"path":"my-group/my-project","type":"gid://gitlab/WorkItems::Type/7","title":"T",
		"labelsWidget":{"labelIds":["gid://gitlab/GroupLabel/2"]},"milestoneWidget":{"milestoneId":"gid://gitlab/Milestone/3"},
		"assigneesWidget":{"assigneeIds":["gid://gitlab/User/6","gid://gitlab/User/8"]},
		"hierarchyWidget":{"parentId":"gid://gitlab/WorkItem/900"}}`)

	r.onEach("workItem(iid:$value)", func(v map[string]any) string {
		return fmt.Sprintf(`{"data":{"namespace":{"workItem":{"id":"gid://gitlab/WorkItem/%s/%s"}}}}`, v["path"], v["value"])
	})
	const id = `{"work_item_iid":"gid://gitlab/WorkItem/my-group/my-project/4",`
	r.ok("work_item.update", workItem+`,"state_event":"close","parent_iid":1,"parent_group_id":"my-group"}`)
	r.sent(id + `"state_event":"CLOSE","hierarchyWidget":{"parentId":"gid://gitlab/WorkItem/my-group/1"}}`)
	r.ok("work_item.update", workItem+`,"title":"","milestone":"","due_date":"","parent_iid":null,"assignee_ids":["none"]}`)
	r.sent(id + `"milestoneWidget":{"milestoneId":null},"startAndDueDateWidget":{"dueDate":null},"hierarchyWidget":{"parentId":null},
		"assigneesWidget":{"assigneeIds":[]}}`)

	r.unchanged("work_item.create", project+`,"type":"Story","title":"T"}`, `"Story" not found`, `"Task", "Key Result"`)
	r.unchanged("work_item.update", workItem+`,"add_labels":["bug","bu"]}`, `add_labels: "bu" not found`)
	r.on("workItem(iid:$value)", `{"namespace":{"workItem":null}}`)
	r.unchanged("work_item.create_note", workItem+`,"body":"Hi"}`, "work_item_iid: workItem not found")
}

func TestGraphQLFailures(t *testing.T) {
	r := newGraphQLRig(t)
	r.onWhole("branchRules", `{"data":{"project":{"branchRules":{"nodes":[]}}},"errors":[{"message":"Timeout on BranchRule.name"}]}`)
	r.fails("branch.rules", project+`}`, "Timeout on BranchRule.name")
	r.onWhole("issues", `{"data":{"project":{"issues":{"nodes":[{"weight":null},{"weight":null}]}}},"errors":[
		{"message":"No","path":["project","issues","nodes",0,"weight"]},{"message":"No","path":["project","issues","nodes",1,"weight"]}]}`)
	lacks(t, r.fails("graphql.query", `{"query":"{project(fullPath:\"a/b\"){issues{nodes{weight}}}}"}`,
		"GitLab reported: No. This concerns project.issues.nodes.weight"), "weight, ")
	r.onWhole("branchRules", `{"data":{"proj`)
	r.fails("branch.rules", project+`}`, "not a GraphQL result")
	const create = project + `,"name":"main"}`
	r.on("branchRuleCreate", `{"branchRuleCreate":{"errors":["Name is taken"],"branchRule":null}}`)
	r.fails("branch.create_rule", create, "Name is taken")
	r.on("branchRuleCreate", `{"branchRuleCreate":null}`)
	r.fails("branch.create_rule", create, "not found")

	unavailable := gitlabtest.Canned(http.StatusBadGateway, "", "Retry-After", "0")
	r.on("branchRules", `{"project":{"branchRules":{"nodes":[{"name":"main","branchProtection":null}]}}}`)
	r.HandleTimes("POST /api/graphql", 1, unavailable)
	r.ok("branch.rules", project+`}`, "main")
	r.HandleTimes("POST /api/graphql", 1, unavailable)
	r.unchanged("branch.create_rule", create, `Check with branch.rules {"project_id":"my-group/my-project"}`)
}

func TestGraphQLWritesKeepToThePolicy(t *testing.T) {
	r := newGraphQLRig(t)
	r.ok("work_item.update", workItem+`,"title":"New","preview":true}`, "POST "+r.URL+"/api/graphql", "gid://gitlab/WorkItem/900")
	r.noMutation()
	r.unchanged("work_item.delete", workItem+`}`, "confirm: true")
	r.unchanged("work_item.create_note", workItem+`,"body":"/close"}`, "allow_quick_actions")
	r.unchanged("work_item.update", workItem+`,"description":"/close"}`, "allow_quick_actions")
	r.on("workItemDelete", `{"workItemDelete":{"errors":[]}}`)
	r.ok("work_item.delete", workItem+`,"confirm":true}`, "Done")
	r.sent(`{"work_item_iid":"gid://gitlab/WorkItem/900"}`)

	r = newGraphQLRig(t, "GITLAB_SAFE_MODE=true")
	r.ok("work_item.delete", workItem+`}`, "safe mode")
	r.noMutation()
	newGraphQLRig(t, "GITLAB_READ_ONLY=true").unchanged("work_item.update", workItem+`,"title":"T"}`, "read-only")

	for denied, calls := range map[string][][2]string{
		"issue.close": {
			{"work_item.update", workItem + `,"state_event":"close"}`},
			{"work_item.create_note", workItem + `,"body":"/close","allow_quick_actions":true}`},
		},
		"issue.update":      {{"work_item.update", workItem + `,"title":"T"}`}},
		"issue.create":      {{"work_item.create", project + `,"type":"Issue","title":"T"}`}},
		"epic.create":       {{"work_item.create", `{"group_id":"my-group","type":"EPIC","title":"T"}`}},
		"issue.create_note": {{"work_item.create_note", workItem + `,"body":"Hi"}`}},
		"epic.delete":       {{"work_item.delete", workItem + `,"confirm":true}`}},
		"branch.unprotect":  {{"branch.delete_rule", project + `,"name":"main","confirm":true}`}},
	} {
		r = newGraphQLRig(t, "GITLAB_DENY_ACTIONS="+denied)
		for _, call := range calls {
			r.unchanged(call[0], call[1], denied)
		}
		r.fails("graphql.query", `{"query":"{currentUser{id}}"}`, "GITLAB_DENY_ACTIONS")
	}

	r = newGraphQLRig(t, "GITLAB_ALLOWED_PROJECTS=my-group/my-project")
	r.on("workItemUpdate", `{"workItemUpdate":{"errors":[],"workItem":`+task+`}}`)
	r.ok("work_item.update", workItem+`,"title":"T"}`)
	r.unchanged("work_item.update", `{"project_id":"other/app","work_item_iid":4,"title":"T"}`, "outside")
	r.unchanged("work_item.update", workItem+`,"parent_iid":1,"parent_group_id":"other"}`, "outside")
	r.unchanged("work_item.create_link", workItem+`,"target_iids":[1],"target_project_id":"other/app"}`, "outside")
	r.unchanged("work_item.update", project+`,"work_item_iid":"gid://gitlab/WorkItem/1","title":"T"}`, "work_item_iid")
	r.fails("graphql.query", `{"query":"{currentUser{id}}"}`, "GITLAB_ALLOWED_PROJECTS")
}

func TestARawQueryOnlyReads(t *testing.T) {
	r := newGraphQLRig(t, "GITLAB_READ_ONLY=true")
	for _, query := range []string{
		`mutation { a }`, "\uFEFF # query\n,mutation M{a}", `query Q { a } mutation M { a }`, `subscription { a }`,
		`fragment F on Mutation { a } mutation { ...F }`, `MUTATION { a }`, `{ a`, `fragment F on Query { a }`,
		`query A { a } query B { b }`, strings.Repeat("{a", 20000),
	} {
		r.fails("graphql.query", marshal(map[string]any{"query": query}), "sent")
	}
	r.fails("graphql.query", `{"query":"query Q { a }","operation_name":"M"}`, "operation_name")
	if arrived := r.take(); len(arrived) > 0 {
		t.Errorf("sent %v", arrived)
	}
	const data = `{"project":{"id":"gid://gitlab/Project/1","avatarUrl":null,"description":"","labels":{"nodes":[]}}}`
	r.on("project(", data)
	r.ok("graphql.query", marshal(map[string]any{
		"query":     "query A { echo(text: \"mutation\") } # mutation {\nquery B($p: ID!) { project(fullPath: $p) { id avatarUrl description labels { nodes { id } } } }",
		"variables": `{"p":"a/b"}`, "operation_name": "B",
	}), data)
	r.sent(`{"p":"a/b"}`)
	r.on("project(", `{"project":null}`)
	r.fails("graphql.query", `{"query":"{project(fullPath:\"a/b\"){id}}"}`, "project not found")
}

func TestARawQueryShowsNoSecret(t *testing.T) {
	r := newGraphQLRig(t)
	r.on("project(", `{"p":{"v":{"e":[{"n":{"key":"DEPLOY","title":"hunter2"}}]},"t":{"nodes":[{"x":"hunter2"}]},
		"u":"https://user:hunter2@example.test/a.git"}}`)
	query := `{ p: project(fullPath: "a/b") { v: ciVariables { e: edges { n: node { key ...F } } }
		t: pipelineTriggers { nodes { ... on PipelineTrigger { x: token } } } u: httpUrlToRepo } }
		fragment F on CiProjectVariable { title: value }`
	for _, output := range []string{"text", "json"} {
		text := r.ok("graphql.query", marshal(map[string]any{"query": query, "output": output}), "DEPLOY", redact.Mask, "example.test")
		if strings.Contains(text, "hunter2") {
			t.Errorf("a secret is shown: %s", text)
		}
	}
}

func TestGraphQLRepliesAreReadable(t *testing.T) {
	r := newGraphQLRig(t)
	const brief = `{"iid":"5","title":"A child","state":"OPEN","reference":"g/p#5","workItemType":{"type":"Task"}}`
	for _, c := range []struct {
		id, arguments, data string
		wanted              []string
	}{
		{"work_item.list", project, `{"namespace":{"workItems":{"count":1,"nodes":[` + task + `,null]}}}`, []string{"Write docs", "@reviewer", "bug, docs"}},
		{"work_item.hierarchy", workItem, `{"namespace":{"workItem":{"iid":"4","widgets":[{},{"parent":` + brief +
			`,"ancestors":{"nodes":[]},"children":{"pageInfo":{"hasNextPage":true},"nodes":[` + brief + `]}}]}}}`,
			[]string{"g/p#5", "first page is shown of: children"}},
		{"work_item.notes", workItem, `{"namespace":{"workItem":{"widgets":[{},{"notes":{"nodes":[
			{"author":{"username":"reviewer"},"system":false,"body":"One\ntwo"}]}}]}}}`, []string{"@reviewer", "two"}},
		{"ci.get_catalog_resource", project, `{"ciCatalogResource":{"full_path":"g/p","versions":{"nodes":[{"name":"1.0.0","components":
			{"nodes":[{"name":"lint","include_path":"g/p/lint@1.0.0","inputs":[{"name":"stage","type":"STRING","required":false,
			"default":"test","description":"Where it runs."},{"name":"image","type":"STRING","required":true}]}]}}]}}}`,
			[]string{"g/p/lint@1.0.0", "stage", "Where it runs."}},
		{"branch.rules", project, `{"project":{"branchRules":{"nodes":[{"name":"main","squashOption":{"squash":"Require"},
			"branchProtection":{"push":{"nodes":[{"who":"Maintainers"}]}},"approval_rules":{"nodes":[{"name":"QA","approvals_required":2}]}}]}}}`,
			[]string{"Maintainers", "Require", "QA"}},
		{"vulnerability.list_for_group", `{"group_id":"my-group"`, `{"group":{"vulnerabilities":{"nodes":[{"id":"gid://gitlab/Vulnerability/3",
			"severity":"HIGH","project":{"project_path":"g/p"},"location":{"file":"go.mod"}}]}}}`, []string{"HIGH", "g/p", "go.mod"}},
	} {
		r.on("query", c.data)
		t.Log(r.ok(c.id, c.arguments+`}`, c.wanted...))
	}
}
