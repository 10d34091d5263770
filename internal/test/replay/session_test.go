package replay_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"gitlab-mcp/internal/test/replay"
)

// complaints keeps a test's errors instead of failing it.
type complaints struct {
	testing.TB
	mu   sync.Mutex
	text string
}

func (c *complaints) Errorf(format string, values ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.text += fmt.Sprintf(format, values...)
}

func (c *complaints) String() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.text
}

// snippetMove is a plain read from the middle of its process.
func snippetMove(t *testing.T) replay.Call {
	return replay.Load(t).Find(t, "admin.get_snippet_move", replay.Area("admin"), replay.Succeeded)
}

func TestOneCallRunsAloneWithOtherOptions(t *testing.T) {
	call := snippetMove(t)
	got := replay.Start(t, call).Run(call.With("select", "state").With("output", "json"))
	if !got.OK || !strings.Contains(got.Text, `"data":{"state":"finished"}`) || len(got.Changes) > 0 {
		t.Errorf("got %+v", got)
	}
	if params := snippetMove(t).Params; params["select"] != nil {
		t.Errorf("With changed the recording: %v", params)
	}
}

func TestARequestThatTheCallLacksNeedsAScript(t *testing.T) {
	call, failures := snippetMove(t).With("snippet_id", 9999), &complaints{TB: t}
	s := replay.Start(failures, call)
	s.Borrow()
	s.Reply("GET /snippets/*/repository_storage_moves/*?page=2", 200, `{}`)
	if got := s.Run(call); got.OK || !strings.Contains(failures.String(), "GET /snippets/9999/") {
		t.Errorf("got %+v and the failures %q", got, failures)
	}
	before := failures.String()
	s.Reply("GET /snippets/*/repository_storage_moves/*", 200, `{"state":"scripted"}`)
	for _, c := range []replay.Call{call, snippetMove(t)} {
		if got := s.Run(c); !strings.Contains(got.Text, "state: scripted") || failures.String() != before {
			t.Errorf("got %+v and the failures %q", got, failures)
		}
	}
}

func TestOnlyBorrowTakesReadsFromOtherLines(t *testing.T) {
	call, failures := snippetMove(t), &complaints{TB: t}
	call.Line, call.Exchanges = call.Line+1, nil
	if got := replay.Start(failures, call).Run(call); got.OK || failures.String() == "" {
		t.Errorf("without Borrow: %+v", got)
	}
	s := replay.Start(t, call)
	s.Borrow(replay.Reply{Request: "GET /snippets/*/*/*", Status: 404})
	if got := s.Run(call); !strings.Contains(got.Text, "state: finished") {
		t.Errorf("with Borrow: %+v", got)
	}
	call.User = "another"
	if got := s.Run(call); got.OK {
		t.Errorf("another user's read was borrowed: %+v", got)
	}
}

func TestAChangedWriteIsNoticed(t *testing.T) {
	call := replay.Load(t).Find(t, "issue.create", replay.Succeeded, func(c replay.Call) bool { return c.Params["labels"] == nil })
	call = call.With("title", "Another title")
	failures := &complaints{TB: t}
	if got := replay.Start(failures, call).Run(call); got.OK || !strings.Contains(failures.String(), "Another title") {
		t.Errorf("without Borrow: %+v", got)
	}
	s := replay.Start(t, call)
	s.Borrow()
	got := s.Run(call)
	if !got.OK || len(got.Changes) != 2 || !strings.Contains(got.Changes[1], "Another title") {
		t.Errorf("with Borrow: %+v", got)
	}
	got = s.Run(call.With("preview", true))
	if len(got.Changes) != 1 || !strings.HasPrefix(got.Changes[0], "not sent: POST") {
		t.Errorf("a write that was not sent: %+v", got)
	}
}

func TestRunEarlierRestoresWhatACallRestsOn(t *testing.T) {
	call := replay.Load(t).Find(t, "admin.metadata", replay.Failed, func(c replay.Call) bool { return c.Params["instance"] == "second" })
	s := replay.Start(t, call)
	s.RunEarlier(call, replay.Action("server.toggle_server"))
	got := s.Run(call)
	if got.OK || !strings.Contains(got.Text, "disabled") {
		t.Errorf("got %+v, recorded %q", got, call.Text)
	}
}
