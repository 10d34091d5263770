package httpserve

import (
	"bufio"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

// stream posts a message and returns the way to read its answer up to the next line that holds a text.
func (r *replica) stream(body, token string) (until func(string) string) {
	request, _ := http.NewRequestWithContext(r.t.Context(), http.MethodPost, r.root+Path, strings.NewReader(body))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {eventStream}, privateToken: {token}}
	response, err := client.Do(request)
	if err != nil || response.Header.Get("Content-Type") != eventStream || response.Header.Get("X-Accel-Buffering") != "no" {
		r.t.Fatalf("no stream: %v, %v", response, err)
	}
	r.t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func(text string) string {
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return lines.Text()
			}
		}
		r.t.Fatalf("the stream ended without %q: %v", text, lines.Err())
		return ""
	}
}

func TestSlowCallGetsAHeartbeat(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := prepare(t, gitlab, "GITLAB_TIER=free")
	r.heartbeat = 5 * time.Millisecond
	_, release := hold(t, gitlab)
	until := r.start().stream(slowProject, gitlab.Token)
	until(": waiting")
	until(": waiting")
	release()
	if data := strings.TrimPrefix(until("data: "), "data: "); !(answer{status: 200, body: data}).succeeded() || !gjson.Valid(data) {
		t.Errorf("the answer: %s", data)
	}
}

func TestShutdownLetsCallsFinish(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := prepare(t, gitlab, "GITLAB_TIER=free").start()
	arrived, release := hold(t, gitlab)
	call := r.postLater(slowProject, bearer(gitlab.Token))
	<-arrived
	go func() { _ = r.stop() }()
	for r.get("/healthz").err == nil {
		time.Sleep(time.Millisecond)
	}
	release()
	if got, err := call(), r.stop(); !got.succeeded() || err != nil {
		t.Errorf("%v, %v", got, err)
	}
}

func TestWaitStreamsProgressUntilShutdown(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r := prepare(t, gitlab, "GITLAB_TIER=free")
	r.grace = time.Millisecond
	wait := toolCall("pipeline.wait", fmt.Sprintf(`%s,"pipeline_id":%d`, project, gitlab.Project.AddPipeline("main", "running").ID))
	until := r.start().stream(strings.Replace(wait, `"name"`, `"_meta":{"progressToken":"mine"},"name"`, 1), gitlab.Token)
	until(`"progressToken":"mine"`)
	arrived, _ := hold(t, gitlab)
	plain := r.postLater(slowProject, bearer(gitlab.Token))
	<-arrived
	if err := r.stop(); err != nil {
		t.Error(err)
	}
	until("shut down during this call")
	plain().expect(t, 200, `"id":1`, "shut down during this call")
}

func TestMetricsAndLogsHoldNothingOfTheCallers(t *testing.T) {
	gitlab := gitlabtest.New(t)
	r, token := prepare(t, gitlab).start(), gitlab.User("developer").Token
	for _, body := range []string{
		toolCall("issue.create", project+`,"title":"private"`), toolCall("issue.private", ""), toolCall("private.get", ""),
		`{"jsonrpc":"2.0","id":"private","method":"private"}`,
	} {
		r.post(body, bearer(token)).expect(t, 200)
	}
	r.post(ping).expect(t, 401)
	metrics := r.get("/metrics").expect(t, 200,
		"# TYPE gitlab_mcp_requests_total counter\n", "gitlab_mcp_requests_in_flight 0\n",
		`gitlab_mcp_requests_total{method="tools/call",status="200"} 3`, `gitlab_mcp_requests_total{method="none",status="401"} 1`,
		`gitlab_mcp_request_duration_seconds_bucket{method="other",le="+Inf"} 1`,
		`gitlab_mcp_tool_calls_total{tool="gitlab_issue",outcome="ok"} 1`, `gitlab_mcp_tool_calls_total{tool="gitlab_issue",outcome="error"} 1`)
	logs := r.logs.String()
	for _, secret := range []string{token, gitlab.Token, "private"} {
		if strings.Contains(logs+metrics.body, secret) {
			t.Errorf("%q is in:\n%s%s", secret, logs, metrics.body)
		}
	}
	if !strings.Contains(logs, `"action":"issue.create","outcome":"ok"`) || !strings.Contains(logs, "token is not used") {
		t.Errorf("the log:\n%s", logs)
	}
}

func TestTLS(t *testing.T) {
	lender := httptest.NewUnstartedServer(nil) // of a certificate, and of a client that trusts it
	lender.EnableHTTP2 = true
	lender.StartTLS()
	defer lender.Close()
	pair := lender.TLS.Certificates[0]
	key, _ := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	file := func(kind string, der []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	gitlab, certFile := gitlabtest.New(t), file("CERTIFICATE", pair.Certificate[0])
	cert := "GITLAB_MCP_HTTP_TLS_CERT=" + certFile
	for want, keyFile := range map[string]string{"needs both": "", "matching pair": certFile} {
		if _, err := prepare(t, gitlab, cert, "GITLAB_MCP_HTTP_TLS_KEY="+keyFile).Listen(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	r := prepare(t, gitlab, cert, "GITLAB_MCP_HTTP_TLS_KEY="+file("PRIVATE KEY", key)).start()
	request, _ := http.NewRequest(http.MethodPost, strings.Replace(r.root, "http", "https", 1)+Path, strings.NewReader(ping))
	request.Header = http.Header{"Content-Type": {"application/json"}, privateToken: {gitlab.Token}}
	response, err := lender.Client().Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || response.ProtoMajor != 2 {
		t.Errorf("got %s over %s", response.Status, response.Proto)
	}
}
