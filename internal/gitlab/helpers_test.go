package gitlab

import (
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const testToken = "test-token.with.dots"

var (
	read  = Request{Method: http.MethodGet, Path: "/projects/g%2Fp/issues", Read: true}
	file  = Request{Method: http.MethodGet, Path: "/projects/g%2Fp/jobs/1/artifacts", Read: true, Raw: true}
	write = Request{Method: http.MethodPost, Path: "/projects/g%2Fp/issues", Body: []byte(`{"title":"x"}`)}
)

// server counts the requests that reach its handler.
type server struct {
	*httptest.Server
	hits atomic.Int32
}

func unstarted(t *testing.T, handler http.HandlerFunc) *server {
	s := &server{}
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.hits.Add(1)
		handler(w, r)
	}))
	s.Config.ErrorLog = log.New(io.Discard, "", 0)
	t.Cleanup(s.Close)
	return s
}

func serve(t *testing.T, handler http.HandlerFunc) *server {
	s := unstarted(t, handler)
	s.Start()
	return s
}

func (s *server) wantHits(t *testing.T, want int32) {
	t.Helper()
	if got := s.hits.Load(); got != want {
		t.Errorf("the server got %d requests, want %d", got, want)
	}
}

// respond answers with a fixed reply; headers are names and values in turn. The type is JSON unless they say otherwise.
func respond(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// inTurn uses each handler once, and the last from then on.
func inTurn(handlers ...http.HandlerFunc) http.HandlerFunc {
	var calls atomic.Int32
	return func(w http.ResponseWriter, r *http.Request) {
		handlers[min(int(calls.Add(1)), len(handlers))-1](w, r)
	}
}

func drop(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func hang(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body) // the server notices a closed connection only after the body
	<-r.Context().Done()
}

// begin sends the start of a reply, then goes on with next.
func begin(status int, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		respond(status, `[{"id":`)(w, r)
		w.(http.Flusher).Flush()
		next(w, r)
	}
}

func connect(t *testing.T, address string) *Client {
	return connectWith(t, Options{URL: address, Token: StaticToken(testToken), Headers: http.Header{"X-Gate": {"gate-secret"}}})
}

func connectWith(t *testing.T, o Options) *Client {
	t.Helper()
	c, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	c.limits.backoff = time.Millisecond
	c.wire.proxy = func(*http.Request) (*url.URL, error) { return nil, nil }
	t.Cleanup(c.CloseIdleConnections)
	return c
}

func fetch(t *testing.T, c *Client, r Request) (string, error) {
	response, err := c.Do(t.Context(), r)
	if err != nil {
		return "", err
	}
	data, err := response.Bytes()
	return string(data), err
}

func wantBody(t *testing.T, c *Client, r Request, want string) {
	t.Helper()
	if got, err := fetch(t, c, r); err != nil || got != want {
		t.Fatalf("got %.200q, %v; want %.200q", got, err, want)
	}
}

func wantFailure(t *testing.T, c *Client, r Request, kind ErrorKind, phrases ...string) {
	t.Helper()
	_, err := fetch(t, c, r)
	wantError(t, err, kind, phrases...)
}

// wantError also checks what holds for every error: one line, and no secret.
func wantError(t *testing.T, err error, kind ErrorKind, phrases ...string) {
	t.Helper()
	e, ok := errors.AsType[*Error](err)
	if !ok || e.Kind != kind {
		t.Fatalf("got %#v (%v), want kind %q", err, err, kind)
	}
	for _, phrase := range phrases {
		if !strings.Contains(e.Error(), phrase) {
			t.Errorf("%q lacks %q", e, phrase)
		}
	}
	for _, banned := range []string{testToken, "gate-secret", "signed-secret", "\n"} {
		if strings.Contains(e.Error(), banned) {
			t.Errorf("%q holds %q", e, banned)
		}
	}
}
