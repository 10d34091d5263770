// Package mcptest starts the server for a test, in the process or as the built binary, and drives it with the official
// Go SDK.
package mcptest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/server"
)

// The last revision with a handshake, and the first without.
const (
	Legacy = "2025-11-25"
	Modern = "2026-07-28"
)

// Revisions are all the revisions of MCP that the server speaks.
var Revisions = []string{"2024-11-05", "2025-03-26", "2025-06-18", Legacy, Modern}

// Options describe the server and its client.
type Options struct {
	// Env is the server's whole environment. It must set GITLAB_URL, so that no test reaches GitLab.com.
	Env      map[string]string
	Revision string // empty means Modern
	Client   *mcp.ClientOptions
	// Roots are URIs. Without any, the client does not declare the capability.
	Roots []string
	Dir   string // the binary's working directory; empty means a new one
}

// Session is a connected client. It is closed when the test ends.
type Session struct {
	*mcp.ClientSession
	Client *mcp.Client
	t      testing.TB
	log    *LogBuffer
}

// Result is the outcome of a tool call.
type Result struct {
	Text    string
	IsError bool
}

// Start serves in this process, over pipes. Sessions are independent, so tests may run in parallel.
func Start(t testing.TB, o Options) *Session {
	t.Helper()
	requireURL(t, o)
	cfg, err := config.Load(nil, func(name string) string { return o.Env[name] })
	if err != nil {
		t.Fatalf("load the settings: %v", err)
	}
	log := &LogBuffer{}
	logger := slog.New(slog.NewTextHandler(log, nil))
	engine, err := app.New(cfg, logger)
	if err != nil {
		t.Fatalf("build the engine: %v", err)
	}
	session := Serve(t, server.New(cfg, engine, app.Version, logger), o)
	session.log = log
	return session
}

// Serve connects to a server that the test has built itself. It ignores o.Env.
func Serve(t testing.TB, s *server.Server, o Options) *Session {
	t.Helper()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { _ = serverOut.CloseWithError(s.ServeStdio(ctx, serverIn, serverOut)) })
	t.Cleanup(func() {
		cancel()
		serving.Wait()
	})
	return Connect(t, &mcp.IOTransport{Reader: clientIn, Writer: clientOut}, o)
}

// Connect opens a session over any transport. It ignores o.Env.
func Connect(t testing.TB, transport mcp.Transport, o Options) *Session {
	t.Helper()
	var options mcp.ClientOptions
	if o.Client != nil {
		options = *o.Client
	}
	if options.Capabilities == nil && len(o.Roots) == 0 {
		options.Capabilities = &mcp.ClientCapabilities{} // the SDK's default declares roots
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "mcptest", Version: "1"}, &options)
	for _, uri := range o.Roots {
		client.AddRoots(&mcp.Root{URI: uri}) //nolint:staticcheck // deprecated in MCP, and still what editors send
	}
	session, err := client.Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: o.Revision})
	if err != nil {
		t.Fatalf("connect: %v", err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return &Session{ClientSession: session, Client: client, t: t, log: &LogBuffer{}}
}

func requireURL(t testing.TB, o Options) {
	t.Helper()
	if o.Env["GITLAB_URL"] == "" {
		t.Fatal("mcptest: set GITLAB_URL in Options.Env to a server that the test started")
	}
}

// Call calls a tool, and fails the test on a protocol error. A string of arguments is taken as JSON.
func (s *Session) Call(tool string, arguments any) Result {
	s.t.Helper()
	if text, ok := arguments.(string); ok {
		arguments = json.RawMessage(text)
	}
	result, err := s.CallTool(s.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
	if err != nil {
		s.t.Fatalf("call %s: %v\n%s", tool, err, s.Log())
	}
	var texts []string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			texts = append(texts, text.Text)
		}
	}
	return Result{Text: strings.Join(texts, "\n"), IsError: result.IsError}
}

// MustCall is [Session.Call] for a call that must succeed. It returns the text.
func (s *Session) MustCall(tool string, arguments any) string {
	s.t.Helper()
	result := s.Call(tool, arguments)
	if result.IsError {
		s.t.Fatalf("%s failed: %s", tool, result.Text)
	}
	return result.Text
}

// Tools lists the tools.
func (s *Session) Tools() []*mcp.Tool {
	s.t.Helper()
	result, err := s.ListTools(s.t.Context(), nil)
	if err != nil {
		s.t.Fatalf("list tools: %v\n%s", err, s.Log())
	}
	return result.Tools
}

// Read returns the text of a resource.
func (s *Session) Read(uri string) string {
	s.t.Helper()
	result, err := s.ReadResource(s.t.Context(), &mcp.ReadResourceParams{URI: uri})
	if err != nil || len(result.Contents) != 1 {
		s.t.Fatalf("read %s: %v, %v", uri, result, err)
	}
	return result.Contents[0].Text
}

// Log returns what the server has logged so far.
func (s *Session) Log() string { return s.log.String() }

// LogBuffer collects a log that may be read while it is written.
type LogBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *LogBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *LogBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
