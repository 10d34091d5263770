package stdio

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/server/msglimit"
)

const initialize = `{"jsonrpc":"2.0","id":"init","method":"initialize","params":{"protocolVersion":"2025-11-25",` +
	`"capabilities":{"roots":{}},"clientInfo":{"name":"test","version":"1"}}}`

func toolCall(id int, name string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q}}`, id, name)
}

func ping(id int) string { return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"ping"}`, id) }

func testServer() *server.MCPServer {
	s := server.NewMCPServer("test", "1", server.WithToolCapabilities(true))
	add := func(name string, run func(context.Context) error) {
		s.AddTool(mcp.NewTool(name), func(ctx context.Context, _ mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultText("done"), run(ctx)
		})
	}
	add("slow", func(ctx context.Context) error {
		select {
		case <-time.After(time.Hour):
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	})
	add("panic", func(context.Context) error { panic("broken") })
	add("progress", func(ctx context.Context) error {
		return s.SendNotificationToClient(ctx, "notifications/progress", map[string]any{"progress": 1})
	})
	add("roots", func(ctx context.Context) error {
		_, err := s.RequestRoots(ctx, mcp.ListRootsRequest{})
		return err
	})
	return s
}

// exchange sends the lines, closes the input and returns all the output. Its clock is simulated.
func exchange(t *testing.T, lines ...string) []gjson.Result {
	t.Helper()
	var out strings.Builder
	synctest.Test(t, func(t *testing.T) {
		in := strings.NewReader(strings.Join(lines, "\n"))
		if err := Serve(t.Context(), testServer(), in, &out, slog.New(slog.DiscardHandler)); err != nil {
			t.Fatal(err)
		}
	})
	var messages []gjson.Result
	for line := range strings.Lines(out.String()) {
		if !json.Valid([]byte(line)) || gjson.Get(line, "[jsonrpc,0.jsonrpc]").Raw != `["2.0"]` {
			t.Fatalf("output is not JSON-RPC: %s", line)
		}
		messages = append(messages, gjson.Parse(line))
	}
	return messages
}

func TestSlowCallsBlockNothingAndFinishAfterInputEnds(t *testing.T) {
	var lines []string
	for id := range 50 {
		lines = append(lines, toolCall(id, "slow"))
	}
	got := exchange(t, append(lines, ping(99))...)
	if len(got) != 51 || got[0].Get("id").Int() != 99 {
		t.Fatalf("want the ping and then 50 results, got %v", got)
	}
	for _, message := range got[1:] {
		if message.Get("result.content.0.text").Str != "done" {
			t.Errorf("a call did not finish: %s", message)
		}
	}
}

func TestCancelledRequestIsNotAnswered(t *testing.T) {
	got := exchange(t, toolCall(1, "slow"), toolCall(2, "slow"),
		`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`,
		`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"2"}}`)
	if len(got) != 1 || got[0].Get("id").Int() != 2 || !got[0].Get("result").Exists() {
		t.Fatalf("want only the result of 2, got %v", got)
	}
}

func TestBadMessageIsRefusedAndTheNextIsServed(t *testing.T) {
	withParams := func(params string) string {
		return `{"method":"ping","params":{"id":5,"x":` + params + `},"jsonrpc":"2.0","id":7}`
	}
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for name, c := range map[string]struct{ line, id, message string }{
		"too long":      {withParams(`"` + strings.Repeat("a", msglimit.MaxBytes) + `"`), "7", "limit is 8388608"},
		"too deep":      {withParams(nested(msglimit.MaxDepth - 1)), "7", "limit is 64"},
		"deep enough":   {withParams(nested(msglimit.MaxDepth - 2)), "7", ""},
		"brackets":      {withParams(`"\"` + strings.Repeat("{", 200) + `\\"`), "7", ""},
		"not JSON":      {"hello", "", "not JSON"},
		"broken":        {withParams("nope"), "7", "not JSON"},
		"batch":         {"[" + ping(7) + "]", "", "Batches"},
		"null id":       {`{"jsonrpc":"2.0","id":null,"method":"ping"}`, "", "string or integer id"},
		"fractional id": {`{"jsonrpc":"2.0","id":1.5,"method":"ping"}`, "", "string or integer id"},
		"no method":     {`{"jsonrpc":"2.0","id":7}`, "7", "with a method"},
		"panic":         {toolCall(7, "panic"), "7", "Internal error"},
	} {
		t.Run(name, func(t *testing.T) {
			got := exchange(t, c.line, " \r", toolCall(8, "slow"))
			if len(got) != 2 || got[1].Get("id").Int() != 8 {
				t.Fatalf("want two answers, got %v", got)
			}
			message := got[0].Get("error.message").Str
			if got[0].Get("id").Raw != c.id || !strings.Contains(message, c.message) || (message == "") != (c.message == "") {
				t.Errorf("want id %s and error %q, got %s", c.id, c.message, got[0])
			}
		})
	}
}

func TestRequestsPastTheLimitOrWithATakenIDAreRefusedFirst(t *testing.T) {
	var lines []string
	for id := range MaxRequests + 1 {
		lines = append(lines, toolCall(id, "slow"))
	}
	got := exchange(t, append(lines, ping(0))...)
	if len(got) != MaxRequests+2 {
		t.Fatalf("got %d answers", len(got))
	}
	if got[0].Get("id").Int() != MaxRequests || !strings.Contains(got[0].Get("error.message").Str, "limit") {
		t.Errorf("want the limit, got %s", got[0])
	}
	if got[1].Get("id").Exists() || !strings.Contains(got[1].Get("error.message").Str, "already in use") {
		t.Errorf("want the taken id, got %s", got[1])
	}
}

func TestABatchIsAnsweredAsOneList(t *testing.T) {
	const cancel = `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":2}}`
	got := exchange(t, strings.Replace(initialize, "2025-11-25", "2025-03-26", 1),
		"["+toolCall(1, "slow")+","+toolCall(2, "slow")+","+cancel+",7,"+ping(3)+"]", "["+cancel+"]", "[]")
	if len(got) != 3 || !strings.Contains(got[1].Get("error.message").Str, "Batches") ||
		got[2].Get("#.[id,error.code]").Raw != `[[1],[-32600],[3]]` {
		t.Errorf("got %v", got)
	}
}

func TestProgressComesBeforeItsResult(t *testing.T) {
	for range 50 {
		got := exchange(t, initialize, toolCall(1, "progress"))
		if len(got) != 3 || got[1].Get("method").Str != "notifications/progress" {
			t.Fatalf("got %v", got)
		}
	}
}

func TestEndOfInputEndsQuestionsAndSubscriptions(t *testing.T) {
	got := exchange(t, initialize, toolCall(1, "roots"))
	if len(got) != 3 || !strings.Contains(got[2].Get("error.message").Str, "closed its input") {
		t.Errorf("question: got %v", got)
	}
	got = exchange(t, `{"jsonrpc":"2.0","id":1,"method":"subscriptions/listen","params":{"notifications":`+
		`{"toolsListChanged":true},"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28",`+
		`"io.modelcontextprotocol/clientCapabilities":{}}}}`)
	if len(got) != 2 || !got[1].Get("result").Exists() {
		t.Errorf("subscription: got %v", got)
	}
}

func TestServeReportsAClosedOutput(t *testing.T) {
	reader, out := io.Pipe()
	_ = reader.Close()
	err := Serve(t.Context(), testServer(), strings.NewReader(ping(1)), out, slog.New(slog.DiscardHandler))
	if err == nil || !strings.Contains(err.Error(), "write to the client") {
		t.Fatalf("got %v", err)
	}
}

// The outline of a JSON object is an object with the same keys and the same scalars.
func FuzzOutline(f *testing.F) {
	f.Add(initialize)
	f.Add(`{"a":"\\","b":[{"id":"]\""}],"id":3}`)
	f.Fuzz(func(t *testing.T, line string) {
		read, _ := readFrame(bufio.NewReaderSize(strings.NewReader(line), 16))
		var whole, outline map[string]json.RawMessage
		if json.Unmarshal(read.data, &whole) != nil {
			return
		}
		if err := json.Unmarshal(read.outline, &outline); err != nil || len(outline) != len(whole) {
			t.Fatalf("outline %s of %s: %v", read.outline, line, err)
		}
		for key, value := range whole {
			if value[0] != '{' && value[0] != '[' && string(outline[key]) != string(value) {
				t.Errorf("%s is %s in the outline, want %s", key, outline[key], value)
			}
		}
	})
}
