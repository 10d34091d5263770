package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

func TestTheExampleFileOnEverySurface(t *testing.T) {
	example, err := os.ReadFile("../../../examples/config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for surface, spell := range map[string]func(name, params string) (string, string){
		"individual": func(name, params string) (string, string) { return "gitlab_team_" + name, params },
		"meta": func(name, params string) (string, string) {
			return "gitlab_team", `{"action":"` + name + `","params":` + params + `}`
		},
		"dynamic": func(name, params string) (string, string) {
			return "gitlab_execute_action", `{"action":"team.` + name + `","params":` + params + `}`
		},
	} {
		r, partner := &rig{Server: gitlabtest.New(t), t: t}, gitlabtest.New(t)
		r.Reply("GET /projects/:id/issues", 200, `[{"iid":4,"title":"Late"}]`)
		partner.Handle("* /api/graphql", gitlabtest.Canned(http.StatusOK, `{"data":{"project":{"statistics":{"storageSize":4096}}}}`))
		file := strings.NewReplacer("https://gitlab.example.com", r.URL, "https://gitlab.partner.example", partner.URL).Replace(string(example))
		session := mcptest.Start(t, mcptest.Options{
			Env: environment(r.Server, settingsFile(t, file), "TOOL_SURFACE="+surface, "PARTNER_GITLAB_TOKEN="+partner.Token),
		})
		run := func(name, params string, wanted ...string) {
			r.expect(surface, session.MustCall(spell(name, params)), wanted)
		}

		run("overdue", project+`}`, "Late")
		r.expect(surface, r.last().Query.Encode(), []string{"due_date=overdue", "state=opened"})
		run("storage", `{"instance":"partner"}`, "4096", "my-group/platform/library")
		run("report_bug", `{"title":"Checkout fails","steps":"Pay twice."}`, "Checkout fails", "triage")
		r.expect(surface, string(r.last().Body), []string{`"description":"Pay twice."`})

		manifest, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "gitlab://tools/team.report_bug"})
		if err != nil {
			t.Fatal(err)
		}
		r.expect(surface, manifest.Contents[0].Text, []string{`"steps"`})
		if surface != "individual" {
			r.expect(surface, session.MustCall("gitlab_find_action", `{"query":"missed deadlines","limit":1}`), []string{"team.overdue"})
		}
	}
}

func declaring(t *testing.T, action string) string {
	t.Helper()
	return settingsFile(t, "actions:\n  - {id: team.x, summary: X., "+action+"}")
}

func TestDeclaredActionsAreUnderThePolicy(t *testing.T) {
	const (
		inside   = "GITLAB_ALLOWED_PROJECTS=" + gitlabtest.ProjectPath
		issue    = project + `,"issue_iid":1}`
		mutation = `graphql: 'mutation { workItemDelete(input: {id: "1"}) { errors } }'`
	)
	for _, c := range []struct{ action, setting, arguments, refusal string }{
		{`route: 'POST /projects/{project_id}/brand_new'`, "GITLAB_READ_ONLY=true", project + `}`, "read-only"},
		{`route: 'DELETE /projects/{project_id}/brand_new'`, "", project + `}`, "confirm: true"},
		{`route: 'POST /projects/{project_id}/brand_new', params: {note: {}}`, "", project + `,"note":"/close"}`, "quick action"},
		{`route: 'GET /projects/{p}/brand_new'`, inside, `{"p":"a/b"}`, "is outside"},
		{`route: 'GET /brand_new/{project_id}'`, inside, project + `}`, "cannot be shown"},
		{`route: 'GET /projects/{project_id}/brand_new/{*rest}'`, "", project + `,"rest":"../../../user"}`, `".."`},
		{`route: 'DELETE /projects/{p}/-/issues/1'`, "GITLAB_DENY_ACTIONS=issue.delete", `{"p":"a/b","confirm":true}`, "same as issue.delete"},
		{`route: 'PUT /projects/{project_id}/issues/{issue_iid}', fixed: {state_event: close}`, "GITLAB_DENY_ACTIONS=issue.close", issue, "same as issue.close"},
		{`route: 'POST /projects/{project_id}/access_tokens'`, "", project + `}`, "shows only once"},
		{`route: 'POST /projects/{project_id}/issues', params: {text: {wire: description}}`, "", project + `,"text":"/close"}`, "quick action"},
		{`route: 'GET /projects/77/issues'`, inside, `{}`, `"77"`},
		{`preset: issue.update, fixed: {description: /close}`, "GITLAB_DENY_ACTIONS=issue.close", issue, "same as issue.close"},
		{`preset: issue.update, keep: [], defaults: {description: /close}`, "", issue, "quick action"},
		{`preset: issue.create, fixed: {project_id: a/b}`, inside, `{"title":"x"}`, "is outside"},
		{`preset: issue.move, fixed: {to_project_id: 77}`, inside, issue, `to_project_id "77"`},
		{`preset: issue.delete`, "", issue, "confirm: true"},
		{`preset: issue.list`, "GITLAB_TOOLSETS=issue", project + `}`, "GITLAB_TOOLSETS"},
		{mutation, "", `{}`, "confirm: true"},
		{mutation, "GITLAB_DENY_ACTIONS=issue.delete", `{"confirm":true}`, "GITLAB_DENY_ACTIONS"},
		{`graphql: 'query($project_id: String) { project(fullPath: "a/b") { labels(searchTerm: $project_id) { count } } }'`, inside, project + `}`, "cannot be shown"},
	} {
		newRig(t, declaring(t, c.action), c.setting).refused("team.x", c.arguments, c.refusal)
	}

	r := newRig(t, inside, declaring(t, `preset: issue.create, fixed: {project_id: `+gitlabtest.ProjectPath+`}`))
	r.ok("team.x", `{"title":"Inside"}`, "Inside")
	r = newRig(t, inside, declaring(t, `route: 'get /projects/{project_id}/variables/DEPLOY_KEY'`))
	if text := r.ok("team.x", project+`}`, "DEPLOY_KEY"); strings.Contains(text, gitlabtest.SecretValue) {
		t.Errorf("the value is shown: %s", text)
	}
	r = newRig(t, inside, declaring(t, `route: 'POST /projects/{project_id}/brand_new', params: {size: {type: integer}}`))
	r.Reply("POST /projects/:id/brand_new", 201, `{"name":"made"}`)
	r.ok("team.x", project+`,"size":"3"}`, "made")
	r.expect("the body", string(r.last().Body), []string{`{"size":3}`})
}

func TestABadDeclarationStopsTheStart(t *testing.T) {
	for action, phrase := range map[string]string{
		`route: 'POST /brand_new', effect: read`:                             "effect cannot be read",
		`route: 'DELETE /brand_new', effect: write`:                          "effect cannot be write",
		`route: 'POST /projects/{p}/jobs/{j}/erase', effect: write`:          "job.erase is destructive",
		`preset: issue.update, effect: read`:                                 "issue.update is write",
		`graphql: 'mutation { destroyNote { errors } }', effect: write`:      "is destructive",
		`route: 'GET /../../users/sign_in'`:                                  "path segment",
		`route: 'GET /%2e%2e/x'`:                                             "path segment",
		`route: 'GET //other.test/x'`:                                        "path segment",
		`route: 'GET /user?sudo=root'`:                                       "path segment",
		`route: 'GET /api/v4/user'`:                                          "below /api/v4",
		`route: 'GET /user', fixed: {sudo: root}`:                            "who is asking",
		`route: 'GET /brand_new', params: {a: {wire: private_token}}`:        "who is asking",
		`route: 'POST /brand_new', defaults: {_method: DELETE}`:              "who is asking",
		`route: 'GET /user', params: {a: {wire: 'sudo[]'}}`:                  "plain name",
		`preset: user.current, defaults: {sudo: root}`:                       "does not take",
		`route: 'GET /projects/{p}/{what}'`:                                  "could reach",
		`route: 'GET /{*anything}'`:                                          "could reach",
		`route: 'GET /projects/{p}/variables.json'`:                          "could reach",
		`route: 'GET /projects/{p}/variables', reply: file`:                  "secrets are masked",
		`route: 'GET /users/{project_id}/projects'`:                          "call it that",
		`route: 'POST /jobs/request'`:                                        "left out on purpose",
		`preset: issue.lisst`:                                                "does not exist",
		`preset: issue.list, fixed: {state: sleeping}`:                       "does not suit",
		`preset: issue.list, example: {colour: red}`:                         "example",
		`preset: issue.list, former_ids: [issue.get]`:                        "former id",
		"preset: user.current}\n  - {id: team.x, summary: X., route: GET /x": "clashes",
	} {
		env := environment(&gitlabtest.Server{URL: "http://127.0.0.1:1"}, declaring(t, action))
		_, err := newEngine(env, "")
		place := []string{"config.yaml:2: ", "config.yaml:3: "}[strings.Count(action, "\n")]
		if err == nil || !strings.Contains(err.Error(), phrase) || !strings.Contains(err.Error(), place) {
			t.Errorf("%s: got %v, want %q", action, err, phrase)
		}
	}
}
