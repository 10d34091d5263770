package live

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// patience is how long a background job may take. The stand-in's pauses take no time.
const (
	patience = 2 * time.Minute
	interval = time.Second
)

// newClient trusts GITLAB_CA_CERT as the product does. It follows no redirect, which could take the token elsewhere.
func newClient(t testing.TB) *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	if file := os.Getenv("GITLAB_CA_CERT"); file != "" {
		certificates, err := os.ReadFile(file)
		roots := x509.NewCertPool()
		if err != nil || !roots.AppendCertsFromPEM(certificates) {
			t.Fatalf("GITLAB_CA_CERT names no PEM file: %s", file)
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	}
	return &http.Client{
		Transport: transport, Timeout: patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// Escape makes text one value of a request's path.
func Escape(text string) string { return strings.ReplaceAll(url.PathEscape(text), "$", "%24") }

// Try sends a request such as "PUT $P/issues/1" straight to GitLab, and waits out a rate limit.
func (w *World) Try(request string, body Fields) (status int, reply gjson.Result) {
	w.t.Helper()
	places := strings.NewReplacer("$P", fmt.Sprint("/projects/", w.Project.ID), "$G", fmt.Sprint("/groups/", w.Group.ID))
	method, path, _ := strings.Cut(places.Replace(request), " ")
	w.Await(func() string {
		var err error
		if status, reply, err = w.send(method, path, body); err != nil {
			w.t.Fatalf("%s: %v", request, err)
		}
		return problemIf(status == http.StatusTooManyRequests, "%s meets a rate limit", request)
	})
	return status, reply
}

func (w *World) send(method, path string, body Fields) (int, gjson.Result, error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return 0, gjson.Result{}, err
		}
	}
	request, err := http.NewRequest(method, w.gitlab.url+"/api/v4"+path, &content) // no context: cleanups outlive the test's
	if err != nil {
		return 0, gjson.Result{}, err
	}
	request.Header.Set("Authorization", "Bearer "+w.token)
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := w.gitlab.client.Do(request)
	if err != nil {
		return 0, gjson.Result{}, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		return response.StatusCode, gjson.Result{Type: gjson.String, Raw: string(data), Str: string(data)}, err
	}
	return response.StatusCode, gjson.ParseBytes(data), err
}

// API is [World.Try] for a request that must succeed. A reply that is not JSON comes as a string.
func (w *World) API(request string, body Fields) gjson.Result {
	w.t.Helper()
	status, reply := w.Try(request, body)
	if status >= http.StatusMultipleChoices {
		w.t.Fatalf("%s: %d %s", request, status, reply.Raw)
	}
	return reply
}

// Await repeats check until it names no problem, and fails the test with the last one if that takes too long.
func (w *World) Await(check func() (problem string)) {
	w.t.Helper()
	problem := check()
	for waited := time.Duration(0); problem != ""; waited += interval {
		if waited >= patience {
			w.t.Fatalf("after %s: %s", patience, problem)
		}
		w.gitlab.pause(interval)
		problem = check()
	}
}

func problemIf(wrong bool, format string, arguments ...any) string {
	if !wrong {
		return ""
	}
	return fmt.Sprintf(format, arguments...)
}

// Expect reads a path until the gjson query picks want from the reply. Null and absent read as "".
func (w *World) Expect(path, query string, want any) {
	w.t.Helper()
	w.Await(func() string {
		status, reply := w.Try("GET "+path, nil)
		got := reply.Get(query).String()
		return problemIf(status != http.StatusOK || got != fmt.Sprint(want), "%s of %s is %q, not %q: %d %.500s", query, path, got, fmt.Sprint(want), status, reply.Raw)
	})
}

// deleteAtEnd accepts that the scenario has deleted the object itself.
func (w *World) deleteAtEnd(format string, id int64) {
	w.t.Cleanup(func() {
		request := "DELETE " + fmt.Sprintf(format, id)
		status, reply := w.Try(request, nil)
		if status >= http.StatusMultipleChoices && status != http.StatusNotFound && !strings.Contains(reply.Raw, "already been marked") {
			w.t.Errorf("%s failed, so do it yourself: %d %s", request, status, reply.Raw)
		}
	})
}
