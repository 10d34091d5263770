package gitlabtest

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
)

const always = -1

type override struct {
	pattern pattern
	handler http.HandlerFunc
	left    int // requests still to answer, or always
}

// Handle adds or replaces a route; the latest match wins. A pattern is a method
// (or *) and a path, as in "GET /projects/:id/jobs/:job_id/artifacts/*path":
// ":name" is one segment, "*name" the rest, and r.PathValue gives both unescaped.
// Paths are relative to /api/v4; those outside it (/api/graphql, /oauth/token)
// are written whole. The handler runs unauthenticated and may block, call the
// server's methods, or pass the request on to Builtin.
func (s *Server) Handle(pattern string, handler http.HandlerFunc) {
	s.HandleTimes(pattern, always, handler)
}

// HandleTimes is Handle for only the next so many matching requests.
func (s *Server) HandleTimes(pattern string, times int, handler http.HandlerFunc) {
	defer s.lock()()
	s.overrides = append(s.overrides, &override{parsePattern(pattern), handler, times})
}

// Reply gives a route a canned answer.
func (s *Server) Reply(pattern string, status int, body string) {
	s.Handle(pattern, Canned(status, body))
}

// Canned answers with body, as JSON if it is valid JSON. Headers are name, value pairs.
func Canned(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if json.Valid([]byte(body)) {
			w.Header().Set("Content-Type", "application/json")
		}
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func (s *Server) handlerFor(r *http.Request) http.HandlerFunc {
	for _, o := range slices.Backward(s.overrides) {
		values, ok := o.pattern.match(r.Method, r.URL.EscapedPath())
		if !ok || o.left == 0 {
			continue
		}
		if o.left != always {
			o.left--
		}
		for name, value := range values {
			r.SetPathValue(name, value)
		}
		return o.handler
	}
	return s.Builtin
}
