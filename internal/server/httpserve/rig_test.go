package httpserve

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

func TestMain(m *testing.M) { mcptest.Main(m) }

const (
	ping      = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	listTools = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
	project   = `"project_id":"` + gitlabtest.ProjectPath + `"`
)

var whoAmI = toolCall("user.current", "")

// toolCall is a legacy call of an action through its meta-tool.
func toolCall(id, params string) string {
	domain, action, _ := strings.Cut(id, ".")
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"gitlab_%s","arguments":`+
		`{"action":%q,"params":{%s}}}}`, domain, action, params)
}

// replica is a server in this process.
type replica struct {
	*Server
	t    *testing.T
	root string
	logs mcptest.LogBuffer
	stop func() error // returns when Serve has
}

// prepare builds a replica whose own settings hold the owner's token. Further settings are written NAME=value.
func prepare(t *testing.T, gitlab *gitlabtest.Server, settings ...string) *replica {
	t.Helper()
	env := gitlab.Env(append([]string{"GITLAB_MCP_HTTP=0"}, settings...)...)
	cfg, err := config.Load(nil, func(name string) string { return env[name] })
	if err != nil {
		t.Fatal(err)
	}
	r := &replica{t: t}
	log := slog.New(slog.NewJSONHandler(&r.logs, nil))
	engine, err := app.New(cfg, log)
	if err != nil {
		t.Fatal(err)
	}
	r.Server = New(cfg, engine, "test", log)
	return r
}

func (r *replica) start() *replica {
	r.t.Helper()
	listener, err := r.Listen()
	if err != nil {
		r.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- r.Serve(ctx, listener) }()
	r.root = "http://" + listener.Addr().String()
	r.stop = sync.OnceValue(func() error { cancel(); return <-served })
	r.t.Cleanup(func() {
		client.CloseIdleConnections()
		_ = r.stop()
	})
	return r
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}}

type answer struct {
	status int
	header http.Header
	body   string
	err    error
}

// succeeded reports whether a plain answer is a result, and no tool error.
func (a answer) succeeded() bool {
	result := gjson.Get(a.body, "result")
	return a.status == http.StatusOK && result.Exists() && !result.Get("isError").Bool()
}

func (a answer) expect(t testing.TB, status int, wanted ...string) answer {
	t.Helper()
	if a.err != nil || a.status != status {
		t.Fatalf("got %d, %v, want %d: %.500s", a.status, a.err, status, a.body)
	}
	for _, want := range wanted {
		if !strings.Contains(a.body, want) {
			t.Errorf("%q is not in: %.1500s", want, a.body)
		}
	}
	return a
}

// send makes a request. Headers are written "Name: value".
func send(ctx context.Context, method, url string, body io.Reader, headers ...string) answer {
	request, err := http.NewRequestWithContext(ctx, method, url, body)
	if err != nil {
		return answer{err: err}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	for _, header := range headers {
		if name, value, _ := strings.Cut(header, ": "); name == "Host" {
			request.Host = value
		} else {
			request.Header.Add(name, value)
		}
	}
	response, err := client.Do(request)
	if err != nil {
		return answer{err: err}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(text), err}
}

func (r *replica) post(body string, headers ...string) answer {
	return send(r.t.Context(), http.MethodPost, r.root+Path, strings.NewReader(body), headers...)
}

func (r *replica) get(path string, headers ...string) answer {
	return send(r.t.Context(), http.MethodGet, r.root+path, nil, headers...)
}

// postLater returns at once, with the way to wait for the answer.
func (r *replica) postLater(body string, headers ...string) func() answer {
	answered := make(chan answer, 1)
	go func() { answered <- r.post(body, headers...) }()
	return func() answer { return <-answered }
}

func bearer(token string) string { return "Authorization: Bearer " + token }

// slowProject is a call that [hold] keeps waiting.
var slowProject = toolCall("project.get", project)

// hold makes GitLab keep each read of a project until release, or until it is abandoned.
func hold(t *testing.T, gitlab *gitlabtest.Server) (arrived <-chan struct{}, release func()) {
	arrivals, released := make(chan struct{}, 256), make(chan struct{})
	gitlab.Handle("GET /projects/:id", func(w http.ResponseWriter, r *http.Request) {
		arrivals <- struct{}{}
		select {
		case <-released:
			gitlab.Builtin(w, r)
		case <-r.Context().Done():
		}
	})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return arrivals, release
}
