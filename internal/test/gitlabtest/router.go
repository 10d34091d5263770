package gitlabtest

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
)

type pattern struct {
	method   string
	segments []string
}

func parsePattern(text string) pattern {
	method, path, ok := strings.Cut(text, " ")
	if !ok {
		panic("gitlabtest: the pattern " + text + " needs a method and a path")
	}
	return pattern{method, strings.Split(path, "/")}
}

func (p pattern) path() string   { return strings.Join(p.segments, "/") }
func (p pattern) String() string { return p.method + " " + p.path() }

// match splits before it unescapes, so only %2F keeps a slash inside a value.
func (p pattern) match(method, escapedPath string) (map[string]string, bool) {
	if method == http.MethodHead && p.method == http.MethodGet {
		method = http.MethodGet
	}
	if p.method != "*" && p.method != method {
		return nil, false
	}
	segments := strings.Split(strings.TrimSuffix(strings.TrimPrefix(escapedPath, apiRoot), "/"), "/")
	values := map[string]string{}
	for i, want := range p.segments {
		switch {
		case i >= len(segments):
			return nil, false
		case strings.HasPrefix(want, "*"):
			values[want[1:]] = unescape(strings.Join(segments[i:], "/"))
			return values, true
		case strings.HasPrefix(want, ":") && segments[i] != "":
			values[want[1:]] = unescape(segments[i])
		case want != segments[i]:
			return nil, false
		}
	}
	return values, len(segments) == len(p.segments)
}

func unescape(escaped string) string {
	value, _ := url.PathUnescape(escaped) // net/http has refused bad escapes already
	return value
}

// route is a built-in route. The first match wins, so literal paths come first.
type route struct {
	pattern pattern
	role    Role // the least role that may call it
	handle  func(*call) reply
	check   func(params) // runs before the token is looked at
	dotted  []string     // the path values that may hold a plain dot
}

func on(text string, role Role, handle func(*call) reply) route {
	return route{parsePattern(text), role, handle, func(params) {}, dottedValues}
}

func (r route) checking(check func(params)) route {
	r.check = check
	return r
}

// withDots replaces the usual list of the values that may hold a plain dot.
func (r route) withDots(names ...string) route {
	r.dotted = names
	return r
}

var dottedValues = []string{":id", ":namespace", ":label", ":branch", ":tag", ":path", ":sha", ":filename", "*slug"}

// match treats the dots in other values as GitLab's router does. Within the path they must be written %2E.
// In the last segment a dot starts a format suffix, even as %2E, unless .json follows.
func (r route) match(method, escapedPath string) (map[string]string, bool) {
	values, ok := r.pattern.match(method, escapedPath)
	if !ok {
		return nil, false
	}
	sent := strings.Split(strings.TrimPrefix(escapedPath, apiRoot), "/")
	for i, segment := range r.pattern.segments {
		if !strings.HasPrefix(segment, ":") || slices.Contains(r.dotted, segment) {
			continue
		}
		value, hasSuffix := sent[i], false
		if i == len(r.pattern.segments)-1 {
			if value, hasSuffix = strings.CutSuffix(value, ".json"); !hasSuffix {
				value, _, _ = strings.Cut(strings.ReplaceAll(value, "%2E", "."), ".")
			}
		}
		if strings.Contains(value, ".") {
			return nil, false
		}
		values[segment[1:]] = unescape(value)
	}
	return values, true
}

// Builtin answers as the stand-in does when no route is overridden.
func (s *Server) Builtin(w http.ResponseWriter, r *http.Request) {
	unlock := s.lock()
	status, body := func() (int, []byte) {
		defer unlock()
		return s.dispatch(w.Header(), r).encode(w.Header())
	}()
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

func (s *Server) dispatch(header http.Header, r *http.Request) (answer reply) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case reply:
			answer = stop
		default:
			panic(stop)
		}
	}()
	if slices.Contains(strings.Split(r.URL.Path, "/"), "..") {
		return reply{http.StatusBadRequest, blob{"text/plain", []byte("Potential path traversal attempt detected.")}}
	}
	if answer, known := s.graphQL(r); known {
		return answer
	}
	if !strings.HasPrefix(r.URL.Path, apiRoot+"/") {
		return reply{http.StatusNotFound, blob{"text/html", []byte("<!DOCTYPE html><title>Not Found</title>")}}
	}
	for _, route := range s.routes {
		if path, ok := route.match(r.Method, r.URL.EscapedPath()); ok {
			c := &call{server: s, request: r, header: header, path: path, params: readParams(r)}
			route.check(c.params)
			c.user = s.authenticate(r, route)
			enter(c, route)
			return present(c, route, route.handle(c))
		}
	}
	return noRoute()
}
