package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

func TestStatusUnderEveryRestriction(t *testing.T) {
	r := newRig(t, "GITLAB_READ_ONLY=true", "GITLAB_SAFE_MODE=true", "GITLAB_TOOLSETS=issue",
		"GITLAB_ALLOWED_PROJECTS=a/b", "GITLAB_DENY_ACTIONS=server.notify")
	r.SetVersion("99.2.1")
	r.ok("server.status", `{}`, "gitlab-mcp: dev", "GitLab: 99.2.1", "outgrown", "user: owner", "scopes: api",
		"tier: ultimate (from the settings)", "GITLAB_READ_ONLY", "a/b")
	r.ok("server.check_update", `{}`, "make generate GITLAB_VERSION=99.2.0")
	r.fails("server.restart_servers", `{}`, "GITLAB_READ_ONLY")
	newRig(t, "GITLAB_SAFE_MODE=true", "GITLAB_TOOLSETS=issue", "GITLAB_ALLOWED_PROJECTS=a/b").ok("server.restart_servers", `{}`, "Dropped")
	r.fails("server.notify", `{"message":"x"}`, "GITLAB_DENY_ACTIONS")
	if writes := r.Writes(); len(writes) > 0 {
		t.Errorf("sent %v", writes)
	}
}

func TestStatusSaysWhetherTheUserIsAnAdministrator(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /user", 200, `{"username":"ann"}`)
	r.ok("server.status", `{}`, "administrator: no")
	r = newRig(t)
	r.Reply("GET /user", 200, `{"username":"root","is_admin":true}`)
	r.ok("server.status", `{}`, "administrator: yes")
	r.ok("server.status", `{"output":"json"}`, `"is_admin":true`)
}

func TestStatusOutlivesItsProbes(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /metadata", 404, `{"error":"404 Not Found"}`)
	r.Reply("GET /personal_access_tokens/self", 400, `{"message":"wrong kind of token"}`)
	r.SetVersion("15.1.0")
	r.ok("server.status", `{}`, "GitLab: 15.1.0", "user: owner", "scopes: unknown", "did not describe it as an OAuth token")
	newRig(t, "GITLAB_TOKEN=expired").ok("server.status", `{}`, "user: unknown", "401", "could not read user: as for version")
}

func TestTheReadToolRefusesAWriteAndNamesItsTool(t *testing.T) {
	for surface, tool := range map[string]string{"meta": "gitlab_issue", "dynamic": "gitlab_execute_action"} {
		gitlab := gitlabtest.New(t)
		session := mcptest.Start(t, mcptest.Options{Env: environment(gitlab, "TOOL_SURFACE="+surface)})
		const params = `","params":{"project_id":1001,"issue_iid":"1","confirm":true}}`
		session.MustCall("gitlab_read_action", `{"action":"issue.get`+params)
		got := session.Call("gitlab_read_action", `{"action":"issue.delete`+params)
		if !got.IsError || got.Text != "issue.delete is not a read: call it with "+tool || len(gitlab.Writes()) > 0 {
			t.Errorf("%s: %+v after %v", surface, got, gitlab.Writes())
		}
	}
}

func TestServerToolIsAnnotatedTruly(t *testing.T) {
	env := environment(gitlabtest.New(t), "GITLAB_TOOLSETS=issue")
	listed, err := mcptest.Start(t, mcptest.Options{Env: env}).ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(listed.Tools, func(tool *mcp.Tool) bool { return tool.Name == "gitlab_server" })
	if i < 0 {
		t.Fatal("gitlab_server is not listed")
	}
	if tool := listed.Tools[i]; tool.Annotations.ReadOnlyHint || *tool.Annotations.DestructiveHint || !strings.Contains(tool.Description, "MCP server") {
		t.Errorf("%s: %+v", tool.Description, tool.Annotations)
	}
}

func TestNotifyArrivesOrSaysWhyNot(t *testing.T) {
	for _, era := range []string{mcptest.Legacy, mcptest.Modern} {
		heard := make(chan *mcp.LoggingMessageParams, 3) //nolint:staticcheck // server.notify uses the deprecated logging feature
		session := mcptest.Start(t, mcptest.Options{Env: environment(gitlabtest.New(t)), Revision: era, Client: &mcp.ClientOptions{
			LoggingMessageHandler: func(_ context.Context, r *mcp.LoggingMessageRequest) { heard <- r.Params },
		}})
		if text := session.MustCall("gitlab_server", `{"action":"notify","params":{"message":"quiet","level":"debug"}}`); !strings.Contains(text, "Not sent: the client") {
			t.Errorf("%s: %s", era, text)
		}
		_, err := session.CallTool(t.Context(), &mcp.CallToolParams{
			Name: "gitlab_server", Meta: mcp.Meta{"io.modelcontextprotocol/logLevel": "info"},
			Arguments: map[string]any{"action": "notify", "params": map[string]any{"message": "look", "level": "warning"}},
		})
		if err != nil {
			t.Fatal(err)
		}
		select {
		case message := <-heard:
			if message.Data != "look" || message.Level != "warning" {
				t.Errorf("%s: %+v", era, message)
			}
		case <-time.After(30 * time.Second):
			t.Errorf("%s: no message arrived", era)
		}
	}
}
