package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/server"
	"gitlab-mcp/internal/test/mcptest"
)

func TestMain(m *testing.M) { mcptest.Main(m) }

var eras = []string{mcptest.Legacy, mcptest.Modern}

var smallCatalog = catalog.Catalog{Domains: []catalog.Domain{
	{Name: "epic", Tier: catalog.Premium, Actions: []*catalog.Action{{ID: "epic.list", Tier: catalog.Premium}}},
	{Name: "project", Actions: []*catalog.Action{
		{ID: "project.delete", Effect: catalog.Destructive},
		{ID: "project.resolve_from_remote", Params: []catalog.Param{{Name: "remote_url", Type: catalog.String}}},
	}},
}}

// fakeEngine runs a function of the test's in place of every action.
type fakeEngine struct {
	run       func(context.Context, *engine.Caller, engine.Request) (string, error)
	tierKnown chan struct{} // nil: known from the start
}

func (fakeEngine) Catalog() *catalog.Catalog { return &smallCatalog }

func (e fakeEngine) Offer(context.Context, *engine.Caller) catalog.Offer {
	if e.tierKnown != nil {
		<-e.tierKnown
	}
	return catalog.Offer{Catalog: &smallCatalog}
}

func (e fakeEngine) Call(ctx context.Context, caller *engine.Caller, request engine.Request) (*engine.Result, error) {
	text, err := e.run(ctx, caller, request)
	return &engine.Result{Prose: text}, err
}

func (e fakeEngine) server(surface config.Surface) *server.Server {
	return server.New(&config.Config{ToolSurface: surface}, e, "test", slog.New(slog.DiscardHandler))
}

func (e fakeEngine) serve(t *testing.T, o mcptest.Options) *mcptest.Session {
	t.Helper()
	return mcptest.Serve(t, e.server(config.SurfaceMeta), o)
}

// deleter is an engine that needs the roots, and then a confirmation of its arguments.
type deleter struct {
	sync.Mutex
	deleted []string
}

func (d *deleter) engine() fakeEngine {
	return fakeEngine{run: func(ctx context.Context, caller *engine.Caller, request engine.Request) (string, error) {
		roots, err := listRoots(ctx, caller, request)
		digest := string(request.Arguments)
		switch {
		case err != nil:
			return "", err
		case !caller.CanConfirm:
			return "", fmt.Errorf("needs confirm")
		case caller.Confirmed != digest:
			return "", &engine.ConfirmationNeeded{Prompt: "Delete " + digest + "?", Digest: digest, Instead: "Use confirm: true."}
		}
		d.Lock()
		defer d.Unlock()
		d.deleted = append(d.deleted, digest)
		return "deleted in " + roots, nil
	}}
}

func listRoots(ctx context.Context, caller *engine.Caller, _ engine.Request) (string, error) {
	if caller.Roots == nil {
		return "undeclared", nil
	}
	roots, err := caller.Roots(ctx)
	return "[" + strings.Join(roots, " ") + "]", err
}

// modernCall sends one tools/call of a client that can elicit, with further members in its params.
func modernCall(t *testing.T, s *server.Server, arguments, more string) gjson.Result {
	t.Helper()
	response, err := json.Marshal(s.MCP().HandleMessage(t.Context(), []byte(`{"jsonrpc":"2.0","id":1,"method":"tools/call",`+
		`"params":{"name":"gitlab_project","arguments":`+arguments+more+`,"_meta":{`+
		`"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{"elicitation":{}}}}}`)))
	if err != nil || !gjson.GetBytes(response, "result").Exists() {
		t.Fatalf("%s, %v", response, err)
	}
	return gjson.GetBytes(response, "result")
}
