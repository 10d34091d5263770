// Package gitlabtest is a small, stateful and strict stand-in for GitLab's REST
// API, served on loopback.
//
// Its answers are held to those of a real GitLab 19.3 by recording_test.go, and [Habits] adds that one's delays.
//
// A new server holds the project my-group/my-project; [Seed] lists what is in it.
// Methods are safe while requests are in flight. Exported fields of the state may
// be read and set between requests, or at any time inside [Server.Update].
// Methods that arrange state panic when given something that does not exist.
package gitlabtest

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

const apiRoot = "/api/v4"

// Server is one GitLab instance.
type Server struct {
	URL   string // the instance root, without /api/v4
	Token string // the token of the user "owner"
	Seed

	http   *http.Server
	routes []route

	mu         sync.Mutex
	overrides  []*override
	requests   []Request
	tier       Tier
	version    string
	habits     Habits
	waited     time.Duration
	lastID     int
	lastUserID int
	lastTime   time.Time
	users      []*User
	groups     []*Group
	projects   []*Project
	todos      []*todo
	oauth      oauthState
}

// Request is a request as it arrived.
type Request struct {
	Method string
	Path   string // still escaped, with /api/v4
	Query  url.Values
	Header http.Header
	Body   []byte
}

// String gives the method and the path below /api/v4, as in "GET /projects/1".
func (r Request) String() string {
	return r.Method + " " + strings.TrimPrefix(r.Path, apiRoot)
}

// TB is the part of testing.TB that New needs.
type TB interface {
	Helper()
	Cleanup(func())
	Fatal(args ...any)
}

// New starts a server that closes when the test ends.
func New(t TB) *Server {
	t.Helper()
	s, err := Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// Env returns the variables that point gitlab-mcp at the stand-in, with more settings written NAME=value. Later ones win.
func (s *Server) Env(settings ...string) map[string]string {
	env := map[string]string{"GITLAB_URL": s.URL, "GITLAB_TOKEN": s.Token}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		env[name] = value
	}
	return env
}

// Start starts a seeded server on a free loopback port. The caller closes it.
func Start() (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the GitLab stand-in: %w", err)
	}
	s := &Server{URL: "http://" + listener.Addr().String(), tier: Free, version: "19.3.0", lastID: 1000, routes: builtinRoutes()}
	s.seed()
	s.http = &http.Server{Handler: http.HandlerFunc(s.serve), ReadHeaderTimeout: time.Minute}
	go func() { _ = s.http.Serve(listener) }() // returns when Close is called
	return s, nil
}

// Close stops the server and drops its connections.
func (s *Server) Close() { _ = s.http.Close() }

// Update runs change while no request is being answered. It is for exported
// fields: change must not call this package's methods.
func (s *Server) Update(change func()) {
	defer s.lock()()
	change()
}

// Requests returns the requests since the start or ClearRequests, oldest first.
func (s *Server) Requests() []Request {
	defer s.lock()()
	return slices.Clone(s.requests)
}

// Writes returns the logged requests whose method is neither GET nor HEAD.
func (s *Server) Writes() []Request {
	return filter(s.Requests(), func(r Request) bool { return !isRead(r.Method) })
}

// RequestsTo returns the logged requests that match a pattern, as given to Handle.
func (s *Server) RequestsTo(text string) []Request {
	p := parsePattern(text)
	return filter(s.Requests(), func(r Request) bool {
		_, ok := p.match(r.Method, r.Path)
		return ok
	})
}

// ClearRequests empties the request log.
func (s *Server) ClearRequests() {
	defer s.lock()()
	s.requests = nil
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	unlock := s.lock()
	s.requests = append(s.requests, Request{r.Method, r.URL.EscapedPath(), r.URL.Query(), r.Header.Clone(), body})
	handle, distance := s.handlerFor(r), s.habits.Distance
	unlock()
	time.Sleep(distance)
	handle(w, r)
}

func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// nextID is unique across kinds and far from any iid, so a mix-up finds nothing.
func (s *Server) nextID() int {
	s.lastID++
	return s.lastID
}

// now never repeats, so ordering by time is stable.
func (s *Server) now() time.Time {
	now := time.Now().Add(s.waited).UTC().Truncate(time.Millisecond)
	if !now.After(s.lastTime) {
		now = s.lastTime.Add(time.Millisecond)
	}
	s.lastTime = now
	return now
}

func (s *Server) today() string { return s.now().Format(time.DateOnly) }

func isRead(method string) bool { return method == http.MethodGet || method == http.MethodHead }
