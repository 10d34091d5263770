//nolint:staticcheck // roots and logging are deprecated in MCP, and still what editors use
package server_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/test/mcptest"
)

type elicitor = func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error)

func answering(action string, content map[string]any) elicitor {
	return func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
		if request.Params.Message != `Delete {"id":1}?` {
			return nil, errors.New("unexpected question " + request.Params.Message)
		}
		return &mcp.ElicitResult{Action: action, Content: content}, nil
	}
}

func TestConfirmation(t *testing.T) {
	cases := map[string]struct {
		user elicitor
		want string
	}{
		"accept":      {answering("accept", map[string]any{"confirm": true}), "deleted in [file:///work]"},
		"bare accept": {answering("accept", nil), "deleted in [file:///work]"},
		"unticked":    {answering("accept", map[string]any{"confirm": false}), "The user did not confirm"},
		"decline":     {answering("decline", nil), "The user did not confirm"},
		"cancel":      {answering("cancel", nil), "This call needs confirmation, and the client cancelled the form: nobody was asked"},
		"undeclared":  {nil, "needs confirm"},
	}
	for _, era := range eras {
		for name, c := range cases {
			t.Run(era+"/"+name, func(t *testing.T) {
				d := &deleter{}
				got := d.engine().serve(t, mcptest.Options{
					Revision: era, Roots: []string{"file:///work"}, Client: &mcp.ClientOptions{ElicitationHandler: c.user},
				}).Call("gitlab_project", `{"id":1}`)
				agreed := strings.HasPrefix(c.want, "deleted")
				if !strings.HasPrefix(got.Text, c.want) || got.IsError == agreed || (len(d.deleted) == 1) != agreed {
					t.Errorf("want %q, got %+v after deleting %v", c.want, got, d.deleted)
				}
			})
		}
	}
}

func TestClientThatOnlyOpensURLsIsNotAsked(t *testing.T) {
	for _, era := range eras {
		got := new(deleter).engine().serve(t, mcptest.Options{Revision: era, Client: &mcp.ClientOptions{
			Capabilities: &mcp.ClientCapabilities{Elicitation: &mcp.ElicitationCapabilities{URL: &mcp.URLElicitationCapabilities{}}},
		}}).Call("gitlab_project", `{"id":1}`)
		if got.Text != "needs confirm" {
			t.Errorf("%s: %+v", era, got)
		}
	}
}

func TestClientThatFailsToAskGetsAToolError(t *testing.T) {
	for want, user := range map[string]elicitor{
		"no dialog": func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return nil, errors.New("no dialog")
		},
		"none came within": func(ctx context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			<-ctx.Done()
			return answering("accept", nil)(ctx, request) // too late
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := &deleter{}
			got := d.engine().serve(t, mcptest.Options{
				Revision: mcptest.Legacy, Client: &mcp.ClientOptions{ElicitationHandler: user},
			}).Call("gitlab_project", `{"id":1}`)
			synctest.Wait()
			if !got.IsError || !strings.Contains(got.Text, want) || !strings.Contains(got.Text, "confirm: true") || d.deleted != nil {
				t.Errorf("want %q, got %+v after deleting %v", want, got, d.deleted)
			}
		})
	}
}

func TestAnswerCountsOnlyWithItsOwnFreshState(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const accept = `,"inputResponses":{"confirm":{"action":"accept","content":{"confirm":true}}}`
		d := &deleter{}
		s, other := d.engine().server(config.SurfaceMeta), d.engine().server(config.SurfaceMeta)
		stale := modernCall(t, s, `{"id":1}`, "").Get("requestState").Str
		time.Sleep(6 * time.Minute)
		state := modernCall(t, s, `{"id":1}`, "").Get("requestState").Str
		payload, _, _ := strings.Cut(state, ".")
		_, staleSignature, _ := strings.Cut(stale, ".")
		for name, bad := range map[string]string{
			"none":            "",
			"unsigned":        payload,
			"altered":         payload + "." + staleSignature,
			"expired":         stale,
			"another request": modernCall(t, s, `{"id":2}`, "").Get("requestState").Str,
			"another server":  modernCall(t, other, `{"id":1}`, "").Get("requestState").Str,
		} {
			got := modernCall(t, s, `{"id":1}`, accept+`,"requestState":"`+bad+`"`)
			if got.Get("resultType").Str != "input_required" || d.deleted != nil {
				t.Fatalf("%s: got %s after deleting %v", name, got, d.deleted)
			}
		}
		if got := modernCall(t, s, `{"id":1}`, `,"requestState":"`+state+`"`); !got.Get("inputRequests.confirm").Exists() || d.deleted != nil {
			t.Fatalf("state without an answer: %s", got)
		}
		if got := modernCall(t, s, `{"id":1}`, accept+`,"requestState":"`+state+`"`); len(d.deleted) != 1 {
			t.Fatalf("the right state: %s", got)
		}
		again := modernCall(t, s, `{"id":1}`, accept+`,"requestState":"`+state+`"`)
		if !again.Get("inputRequests.confirm").Exists() || len(d.deleted) != 1 {
			t.Fatalf("the same state again: %s", again)
		}
		if got := modernCall(t, s, `{"id":1}`, accept+`,"requestState":"`+again.Get("requestState").Str+`"`); len(d.deleted) != 2 {
			t.Fatalf("a second answer to a second question: %s", got)
		}
	})
}

// interceptRoots counts the client's roots/list requests and lets before fail or delay them.
func interceptRoots(session *mcptest.Session, before func(context.Context) error) *atomic.Int32 {
	var asked atomic.Int32
	session.Client.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			if method == "roots/list" {
				asked.Add(1)
				if err := before(ctx); err != nil {
					return nil, err
				}
			}
			return next(ctx, method, request)
		}
	})
	return &asked
}

func TestRootsFollowTheClient(t *testing.T) {
	for _, era := range eras {
		synctest.Test(t, func(t *testing.T) {
			eng := fakeEngine{run: listRoots}
			if got := eng.serve(t, mcptest.Options{Revision: era}).MustCall("gitlab_project", nil); got != "undeclared" {
				t.Errorf("%s, no capability: %s", era, got)
			}
			session := eng.serve(t, mcptest.Options{Revision: era, Roots: []string{"file:///a"}})
			asked := interceptRoots(session, func(context.Context) error { return nil })
			for range 2 {
				if got := session.MustCall("gitlab_project", nil); got != "[file:///a]" {
					t.Errorf("%s: %s", era, got)
				}
			}
			if era == mcptest.Legacy && asked.Load() != 1 {
				t.Errorf("asked %d times, want once", asked.Load())
			}
			session.Client.AddRoots(&mcp.Root{URI: "file:///b"})
			synctest.Wait()
			if got := session.MustCall("gitlab_project", nil); got != "[file:///a file:///b]" {
				t.Errorf("%s, after a change: %s", era, got)
			}
		})
	}
}

func TestClientThatFailsToListRootsHasNone(t *testing.T) {
	for name, fail := range map[string]func(context.Context) error{
		"error":   func(context.Context) error { return errors.New("no workspace") },
		"silence": func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() },
	} {
		synctest.Test(t, func(t *testing.T) {
			session := fakeEngine{run: listRoots}.serve(t, mcptest.Options{Revision: mcptest.Legacy, Roots: []string{"file:///a"}})
			asked := interceptRoots(session, fail)
			for range 2 {
				if got := session.MustCall("gitlab_project", nil); got != "[]" || asked.Load() != 1 {
					t.Errorf("%s: %s after %d questions", name, got, asked.Load())
				}
			}
		})
	}
}

func TestProgressAndMessagesReachTheClient(t *testing.T) {
	eng := fakeEngine{run: func(_ context.Context, caller *engine.Caller, _ engine.Request) (string, error) {
		if caller.Progress == nil {
			return "quiet", nil
		}
		caller.Progress(1, 2, "half")
		return "done", caller.Notify("warning", "look")
	}}
	for _, era := range eras {
		synctest.Test(t, func(t *testing.T) {
			var progress mcp.ProgressNotificationParams
			var message mcp.LoggingMessageParams
			session := eng.serve(t, mcptest.Options{Revision: era, Client: &mcp.ClientOptions{
				ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) { progress = *r.Params },
				LoggingMessageHandler:       func(_ context.Context, r *mcp.LoggingMessageRequest) { message = *r.Params },
			}})
			if got := session.MustCall("gitlab_project", nil); got != "quiet" {
				t.Errorf("%s, without a token: %s", era, got)
			}
			meta := mcp.Meta{"progressToken": "p", "io.modelcontextprotocol/logLevel": "info"}
			if _, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "gitlab_project", Meta: meta}); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			if progress.ProgressToken != "p" || progress.Total != 2 || progress.Message != "half" || message.Data != "look" {
				t.Errorf("%s: %+v, %+v", era, progress, message)
			}
		})
	}
}
