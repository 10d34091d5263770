package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/gittest"
	"gitlab-mcp/internal/test/mcptest"
)

func saveFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func settingsFile(t *testing.T, text string) string {
	t.Helper()
	return "GITLAB_MCP_CONFIG=" + saveFile(t, filepath.Join(t.TempDir(), "config.yaml"), text)
}

// pair is a rig with a second instance, "work", whose token is in a file.
type pair struct {
	*rig
	work      *gitlabtest.Server
	tokenFile string
}

func newPair(t *testing.T, settings ...string) pair {
	t.Helper()
	work := gitlabtest.New(t)
	work.Bug.Title = "Only at work"
	tokenFile := saveFile(t, filepath.Join(t.TempDir(), "token"), work.User("maintainer").Token+"\n")
	file := fmt.Sprintf("instances:\n  work:\n    url: %s\n    token_file: '%s'\n    tier: free\n    headers: {X-Work: w}\n", work.URL, tokenFile)
	return pair{newRig(t, append(settings, "GITLAB_HEADERS=X-Home: h", settingsFile(t, file))...), work, tokenFile}
}

func TestACallPicksItsInstance(t *testing.T) {
	p := newPair(t)
	home := p.work.URL + "/" + gitlabtest.ProjectPath
	p.ok("issue.get", project+`,"issue_iid":1,"instance":"work"}`, "Only at work")
	p.ok("issue.get", `{"web_url":"`+home+`/-/issues/1"}`, "Only at work", `On instance "work"`)
	p.ok("issue.get", `{"project_id":"`+home+`","issue_iid":1}`, "Only at work")
	p.ok("issue.get", `{"each":["`+home+`/-/issues/1"]}`, "Only at work", `On instance "work"`)
	p.ok("issue.get", `{"each":{"from":"issue.list","params":{"web_url":"`+home+`"}}}`, "Only at work")
	p.fails("issue.get", `{"each":["`+home+`/-/issues/1",`+project+`,"issue_iid":1}]}`, `"work" and "default"`)
	p.fails("issue.get", `{"web_url":"`+home+`/-/issues/1","instance":"default"}`)
	p.fails("issue.get", project+`,"issue_iid":1,"instance":"office"}`, "use default, work")
	p.fails("epic.list", `{"group_id":"my-group","instance":"work"}`, "needs the GitLab premium tier")
	if sent := p.Requests(); len(sent) > 0 {
		t.Errorf("the default instance was sent %v", sent)
	}
	p.ok("issue.list", project+`,"per_page":1}`, `"instance":"default"`)
	p.fails("issue.get", project+`,"issue_iid":99}`, `went to the instance "default"`)

	check := func(server *gitlabtest.Server, token, own, foreign string) {
		for _, request := range server.Requests() {
			if !strings.Contains(fmt.Sprint(request.Header), token) || request.Header.Get(own) == "" || request.Header.Get(foreign) != "" {
				t.Errorf("%s had the headers %v", request, request.Header)
			}
		}
	}
	check(p.Server, p.Token, "X-Home", "X-Work")
	check(p.work, p.work.User("maintainer").Token, "X-Work", "X-Home")
}

func TestAWorkspaceRemotePicksItsInstance(t *testing.T) {
	home, work := &rig{Server: gitlabtest.New(t), t: t}, gitlabtest.New(t)
	work.Bug.Title = "Only at work"
	session := mcptest.Start(t, mcptest.Options{
		Env:   environment(home.Server, settingsFile(t, fmt.Sprintf("instances: {work: {url: '%s', token: %s}}", work.URL, work.Token))),
		Roots: []string{gittest.URI(checkout(t, work, origin...))},
	})
	for params, want := range map[string]string{
		`{"issue_iid":1}`:           "Only at work",
		project + `,"issue_iid":1}`: "Only at work",
		`{"each":[{"project_id":"my-group/my-project","issue_iid":1}]}`: "Only at work",
		project + `,"issue_iid":1,"instance":"default"}`:                home.Bug.Title,
	} {
		home.expect(params, session.MustCall("gitlab_issue", `{"action":"get","params":`+params+`}`), []string{want})
	}
}

func TestRestrictionsHoldOnEveryInstance(t *testing.T) {
	newPair(t, "GITLAB_READ_ONLY=true").fails("issue.create", project+`,"title":"x","instance":"work"}`, "read-only")

	id := gitlabtest.New(t).Project.ID
	p := newPair(t, fmt.Sprintf("GITLAB_ALLOWED_PROJECTS=%d,my-group/platform/*", id))
	p.ok("issue.get", project+`,"issue_iid":1}`)
	p.fails("issue.get", project+`,"issue_iid":1,"instance":"work"}`, "ids count only on the default instance")
	p.fails("issue.get", fmt.Sprintf(`{"project_id":%d,"issue_iid":1,"instance":"work"}`, id), "is outside")
	p.ok("project.get", `{"project_id":"my-group/platform/library","instance":"work"}`)
}

func TestADisabledInstanceRefusesItsCalls(t *testing.T) {
	p := newPair(t)
	listed := marshal(p.engine.Offer(t.Context(), nil).Export())
	p.ok("server.toggle_server", `{"name":"work","enabled":false}`, "is disabled")
	p.fails("user.current", `{"instance":"work"}`, `"work" is disabled`)
	p.fails("project.get", `{"web_url":"`+p.work.URL+`/my-group/my-project"}`, `"work" is disabled`)
	p.fails("project.resolve_from_remote", `{"remote_url":"`+p.work.URL+`/my-group/my-project.git"}`, `"work" is disabled`)
	p.fails("server.check_update", `{"instance":"work"}`, `"work" is disabled`)
	p.ok("server.status", `{"instance":"work"}`, "disabled")
	p.ok("server.toggle_server", `{"name":"default"}`, "is disabled")
	p.fails("user.current", `{}`, `"default" is disabled`)
	p.ok("server.restart_servers", `{}`)
	p.ok("server.list_servers", `{}`, "disabled, the default")
	if sent := append(p.Requests(), p.work.Requests()...); len(sent) > 0 {
		t.Errorf("sent %v", sent)
	}
	if marshal(p.engine.Offer(t.Context(), nil).Export()) != listed {
		t.Error("the tool list changed")
	}
	p.fails("server.toggle_server", `{"name":"https://other.test","enabled":true}`, "no instance is named")
	p.ok("server.toggle_server", `{"name":"work","enabled":true}`, "is enabled")
	p.ok("user.current", `{"instance":"work"}`, "maintainer")
}

func TestRestartRereadsCredentials(t *testing.T) {
	p := newPair(t)
	saveFile(t, p.tokenFile, p.work.User("developer").Token)
	p.ok("user.current", `{"instance":"work"}`, "maintainer")
	p.ok("server.restart_servers", `{}`)
	p.ok("user.current", `{"instance":"work"}`, "developer")
	saveFile(t, p.tokenFile, "")
	p.fails("server.restart_servers", `{}`, "keeps its old credentials", "token_file")
	p.ok("user.current", `{"instance":"work"}`, "developer")
}

func TestARemoteCallerCannotChangeOrInspectTheServer(t *testing.T) {
	p := newPair(t, "GITLAB_FILE_DIRS="+t.TempDir())
	p.caller = engine.Caller{Principal: instance.Principal{Remote: true, Token: p.User("guest").Token}}
	for _, id := range []string{"server.toggle_server", "server.restart_servers"} {
		p.fails(id, `{}`, "cannot change a shared server")
		if p.engine.Offer(t.Context(), &p.caller).Includes(p.engine.Catalog().Find(id)) {
			t.Errorf("%s is listed", id)
		}
	}
	p.fails("server.status", `{"instance":"work"}`, "your token is for")
	p.fails("project.get", `{"project_id":"`+p.work.URL+`/my-group/my-project"}`, "your token is for")
	shown := p.ok("server.status", `{"output":"json"}`, `"guest"`) + p.ok("server.list_servers", `{"output":"json"}`, "work")
	for _, private := range []string{"owner", p.Token, os.TempDir(), "X-Work"} {
		if strings.Contains(shown, private) {
			t.Errorf("%q is in %s", private, shown)
		}
	}
	if sent := p.work.Requests(); len(sent) > 0 {
		t.Errorf("another instance was sent %v", sent)
	}
}

func TestSuggestedCallsStayOnTheirInstance(t *testing.T) {
	partner, file := gitlabtest.New(t), filepath.Join(t.TempDir(), "config.yaml")
	settings := fmt.Sprintf("instances: {partner: {url: %q, token: %q}}", partner.URL, partner.Token)
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	p := partner.Project.AddPipeline("main", "failed")
	newRig(t, "GITLAB_MCP_CONFIG="+file).ok("pipeline.wait",
		fmt.Sprintf(`{"web_url":"%s/my-group/my-project/-/pipelines/%d"}`, partner.URL, p.ID),
		`pipeline.diagnose {"instance":"partner"`)
}
