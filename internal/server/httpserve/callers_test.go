package httpserve

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/instance/tier"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
	"gitlab-mcp/internal/workflow"
)

// balancer adds a token, and sends each request to the next replica.
type balancer struct {
	token    string
	replicas []*replica
	sent     atomic.Int64
}

func (b *balancer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+b.token)
	request.URL, _ = url.Parse(b.replicas[int(b.sent.Add(1))%len(b.replicas)].root + Path)
	return client.Transport.RoundTrip(request)
}

func connect(t *testing.T, token string, o mcptest.Options, replicas ...*replica) *mcptest.Session {
	t.Helper()
	through := &http.Client{Transport: &balancer{token: token, replicas: replicas}}
	return mcptest.Connect(t, &mcp.StreamableClientTransport{Endpoint: replicas[0].root + Path, HTTPClient: through}, o)
}

func TestEveryRevisionAcrossReplicas(t *testing.T) {
	stand := gitlabtest.New(t)
	a, b := prepare(t, stand).start(), prepare(t, stand).start()
	for _, revision := range mcptest.Revisions {
		session := connect(t, stand.User("developer").Token, mcptest.Options{Revision: revision}, a, b)
		texts := session.MustCall("gitlab_user", `{"action":"current"}`) + session.Read("gitlab://user/current")
		if len(session.Tools()) == 0 || strings.Count(texts, "/developer") != 2 {
			t.Errorf("%s: %s", revision, texts)
		}
	}
	for _, request := range stand.Requests() {
		if strings.Contains(fmt.Sprint(request.Header), stand.Token) {
			t.Errorf("%s was sent with the server's own token", request)
		}
	}
}

func TestEachCallerActsAsThemselves(t *testing.T) {
	stand := gitlabtest.New(t)
	stand.SetTier(gitlabtest.Ultimate)
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "a.txt"), []byte("local"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := prepare(t, stand, "GITLAB_FILE_DIRS="+folder).start()
	var callers sync.WaitGroup
	for i := range 40 {
		user := stand.AddUser(fmt.Sprintf("caller-%02d", i), gitlabtest.Developer)
		callers.Go(func() {
			got := r.post(whoAmI, "PRIVATE-TOKEN: "+user.Token, bearer("a-gateway's"), "Mcp-Session-Id: same")
			if !got.succeeded() || !strings.Contains(got.body, user.Username) {
				t.Errorf("%s got %v", user.Username, got)
			}
		})
	}
	callers.Wait()
	r.post(whoAmI, bearer("wrong")).expect(t, 200, `"isError":true`, "401", "PRIVATE-TOKEN header")

	// The first lets the detection finish, which a listing does not wait for.
	r.post(toolCall("epic.list", `"group_id":"my-group"`), bearer(stand.User("admin").Token))
	for token, paid := range map[string]bool{stand.User("admin").Token: true, "wrong": false} {
		listing := r.post(listTools, bearer(token)).expect(t, 200)
		if strings.Contains(listing.body, `"name":"gitlab_epic"`) != paid {
			t.Errorf("paid tools are listed: %t, want %t", !paid, paid)
		}
	}
	stand.ClearRequests()
	upload := toolCall("project.upload", fmt.Sprintf(`%s,"file":{"path":%q}`, project, filepath.Join(folder, "a.txt")))
	r.post(upload, bearer(stand.User("admin").Token)).expect(t, 200, `"isError":true`, "HTTP")
	if writes := stand.Writes(); len(writes) > 0 {
		t.Errorf("a file of the server was sent: %v", writes)
	}
}

func TestTokenGoesOnlyToItsInstance(t *testing.T) {
	stands := map[string]*gitlabtest.Server{"first": gitlabtest.New(t), "second": gitlabtest.New(t)}
	setup := engine.Setup{Catalog: &generated.Catalog, Registry: workflow.Registry()}
	for _, name := range []string{"first", "second"} {
		own, err := gitlab.New(gitlab.Options{URL: stands[name].URL})
		if err != nil {
			t.Fatal(err)
		}
		setup.Instances = append(setup.Instances, &instance.Instance{Name: name, Client: own, Tiers: tier.New(tier.Options{Client: own})})
	}
	eng, err := engine.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	r := prepare(t, stands["first"])
	r.Server = New(&config.Config{ToolSurface: config.SurfaceMeta, HTTP: r.settings}, eng, "test", r.log)
	r.start()
	for own, other := range map[string]string{"first": "second", "second": "first"} {
		user := stands[own].AddUser("only-"+own, gitlabtest.Developer)
		stands[own].Update(func() { user.Token = "token-for-" + own })
		headers := []string{bearer(user.Token)}
		if own == "second" {
			headers = append(headers, "GitLab-Instance: second")
		}
		page := func(name string) string { return stands[name].URL + "/" + gitlabtest.ProjectPath }
		r.post(listTools, headers...).expect(t, 200, "gitlab_issue")
		r.post(whoAmI, headers...).expect(t, 200, user.Username)
		r.post(toolCall("project.get", `"web_url":"`+page(own)+`"`), headers...).expect(t, 200, "default_branch")
		for _, params := range []string{project + `,"instance":"` + other + `"`, `"web_url":"` + page(other) + `"`} {
			r.post(toolCall("project.get", params), headers...).expect(t, 200, `"isError":true`, "GitLab-Instance: "+other)
		}
		r.post(toolCall("project.resolve_from_remote", `"remote_url":"`+page(other)+`.git"`), headers...).expect(t, 200, "result")
		for _, request := range stands[other].Requests() {
			if strings.Contains(fmt.Sprint(request.Header), user.Token) {
				t.Errorf("%s got the token for %s in %s", other, own, request)
			}
		}
	}
}

const deleteIssue = `{"action":"delete","params":{` + project + `,"issue_iid":2}}`

func TestConfirmationAcrossReplicas(t *testing.T) {
	for revision, wantAsked := range map[string]int{mcptest.Legacy: 0, mcptest.Modern: 1} {
		stand, asked := gitlabtest.New(t), 0
		a, b := prepare(t, stand, "GITLAB_TIER=free").start(), prepare(t, stand, "GITLAB_TIER=free").start()
		session := connect(t, stand.Token, mcptest.Options{Revision: revision, Roots: []string{"file:///work"}, Client: &mcp.ClientOptions{
			ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
				asked++
				return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}, nil
			},
		}}, a, b)
		result := session.Call("gitlab_issue", deleteIssue)
		if asked != wantAsked || len(stand.Writes()) != wantAsked || strings.Contains(result.Text, "confirm: true") != (wantAsked == 0) {
			t.Errorf("%s: asked %d times, wrote %v: %v", revision, asked, stand.Writes(), result)
		}
		if result = session.Call("gitlab_issue", `{"action":"get","params":{"issue_iid":1}}`); !strings.Contains(result.Text, "Give project_id") {
			t.Errorf("%s: without a project: %v", revision, result)
		}
	}
}

func TestConfirmationIsGoodForOneCaller(t *testing.T) {
	stand := gitlabtest.New(t)
	r := prepare(t, stand, "GITLAB_TIER=free").start()
	post := func(token, state string) answer {
		return r.post(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"gitlab_issue","arguments":`+deleteIssue+
			`,"requestState":"`+state+`","inputResponses":{"confirm":{"action":"accept"}},"_meta":{`+
			`"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{"elicitation":{}}}}}`,
			bearer(token), "Mcp-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", "Mcp-Name: gitlab_issue")
	}
	state := gjson.Get(post(stand.Token, "").expect(t, 200, "input_required").body, "result.requestState").String()
	post(stand.User("admin").Token, state).expect(t, 200, "input_required")
	if writes := stand.Writes(); len(writes) > 0 {
		t.Fatalf("another caller's confirmation sent %v", writes)
	}
	if got := post(stand.Token, state); !got.succeeded() || len(stand.Writes()) != 1 {
		t.Errorf("the caller's own confirmation: %s", got.body)
	}
}

func TestCancellationReachesOnlyItsOwnClient(t *testing.T) {
	stand := gitlabtest.New(t)
	r := prepare(t, stand, "GITLAB_TIER=free").start()
	owner, guest := bearer(stand.Token), bearer(stand.User("guest").Token)
	open := func() string {
		opened := r.post(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25"}}`, owner)
		return "Mcp-Session-Id: " + opened.header.Get("Mcp-Session-Id")
	}
	first, second := open(), open()
	arrived, release := hold(t, stand)
	cancelled, spared, unlabelled := r.postLater(slowProject, owner, first), r.postLater(slowProject, owner, second), r.postLater(slowProject, owner)
	for range 3 {
		<-arrived
	}
	for _, headers := range [][]string{{guest}, {guest, second}, {owner}, {owner, first}} {
		r.post(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`, headers...).expect(t, 202)
	}
	if got := cancelled(); got.succeeded() {
		t.Errorf("the cancelled call got %s", got.body)
	}
	release()
	if a, b := spared(), unlabelled(); !a.succeeded() || !b.succeeded() {
		t.Errorf("the others got %s and %s", a.body, b.body)
	}
}
