package server_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/server"
	"gitlab-mcp/internal/test/mcptest"
)

var echo = fakeEngine{run: func(_ context.Context, _ *engine.Caller, r engine.Request) (string, error) {
	return fmt.Sprintf("%s|%s|%t|%s", r.Domain, r.Action, r.ReadsOnly, r.Arguments), nil
}}

func names(tools []*mcp.Tool) []string {
	var all []string
	for _, tool := range tools {
		all = append(all, tool.Name)
	}
	return all
}

func TestEachSurfaceListsAndRoutesItsOwnTools(t *testing.T) {
	const (
		arguments = `{"id":9007199254740993,"x":null}`
		resolve   = "gitlab_resolve_project_from_remote"
	)
	for surface, c := range map[config.Surface]struct {
		listed  []string
		routed  map[string]string // unlisted tools of the surface too
		unknown []string
	}{
		config.SurfaceMeta: {
			[]string{"gitlab_find_action", "gitlab_read_action", "gitlab_project", resolve},
			map[string]string{
				"gitlab_project": "project||false", "gitlab_epic": "epic||false", "gitlab_read_action": "||true",
				resolve: "|project.resolve_from_remote|false",
			},
			[]string{"project", "gitlab_project_delete", "gitlab_execute_action"},
		},
		config.SurfaceIndividual: {
			[]string{"gitlab_project_delete", "gitlab_project_resolve_from_remote", resolve},
			map[string]string{"gitlab_epic_list": "|gitlab_epic_list|false", resolve: "|project.resolve_from_remote|false"},
			[]string{"gitlab_project", "gitlab_project.delete", "gitlab_project_delete ", "gitlab_find_action", "gitlab_read_action"},
		},
		config.SurfaceDynamic: {
			[]string{"gitlab_find_action", "gitlab_read_action", "gitlab_execute_action"},
			map[string]string{"gitlab_read_action": "||true", "gitlab_execute_action": "||false"},
			[]string{"gitlab_project", resolve},
		},
	} {
		session := mcptest.Serve(t, echo.server(surface), mcptest.Options{})
		for tool, want := range c.routed {
			if got := session.MustCall(tool, arguments); got != want+"|"+arguments {
				t.Errorf("%s: %s reached the engine as %s", surface, tool, got)
			}
		}
		for tool, want := range c.routed {
			if got := session.MustCall(tool, `{"wait_for_previous":true,`+arguments[1:]); got != want+"|"+arguments {
				t.Errorf("%s: with Gemini CLI's own argument, %s reached the engine as %s", surface, tool, got)
			}
		}
		for _, tool := range c.unknown {
			if _, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool}); err == nil {
				t.Errorf("%s: %q is not a protocol error", surface, tool)
			}
		}
		if got := names(session.Tools()); !slices.Equal(got, c.listed) {
			t.Errorf("%s lists %v, want %v", surface, got, c.listed)
		}
	}
}

func TestConnectingDoesNotWaitForTheTier(t *testing.T) {
	for _, era := range eras {
		synctest.Test(t, func(t *testing.T) { // reports a deadlock if it does
			eng := fakeEngine{tierKnown: make(chan struct{})}
			session := eng.serve(t, mcptest.Options{Revision: era})
			close(eng.tierKnown)
			if len(session.Tools()) != 4 {
				t.Errorf("%s lists %v", era, names(session.Tools()))
			}
		})
	}
}

func TestPanicIsAToolError(t *testing.T) {
	session := fakeEngine{run: func(context.Context, *engine.Caller, engine.Request) (string, error) { panic("broken") }}.
		serve(t, mcptest.Options{})
	for range server.MaxCalls + 1 { // each gives its place back
		if got := session.Call("gitlab_project", nil); !got.IsError || !strings.Contains(got.Text, "internal error") {
			t.Fatalf("got %+v", got)
		}
	}
}

func TestCallPastTheLimitIsRefusedWhileTheOthersRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		session := fakeEngine{run: func(context.Context, *engine.Caller, engine.Request) (string, error) {
			<-release
			return "done", nil
		}}.serve(t, mcptest.Options{})
		var calls sync.WaitGroup
		for range server.MaxCalls {
			calls.Go(func() {
				if got := session.Call("gitlab_project", nil); got.Text != "done" {
					t.Errorf("within the limit: %+v", got)
				}
			})
			synctest.Wait()
		}
		if got := session.Call("gitlab_project", nil); !got.IsError || !strings.Contains(got.Text, "128 calls are running") {
			t.Errorf("past the limit: %+v", got)
		}
		close(release)
		calls.Wait()
	})
}
