package gitlab

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const (
	restPrefix  = "/api/v4"
	graphQLPath = "/api/graphql"
)

// ParseURL returns the root of the instance that raw names: a host or an http(s) URL, with or without a subpath,
// a trailing slash or /api/v4. Its errors never repeat raw, which may hold a password or be a misplaced token.
func ParseURL(raw string) (*url.URL, error) {
	refuse := func(problem string) (*url.URL, error) {
		return nil, fmt.Errorf("the GitLab URL %s: set GITLAB_URL to the instance's root, such as https://gitlab.example.com", problem)
	}
	raw = strings.TrimSpace(raw)
	if strings.Contains(raw, "@") {
		return nil, errors.New("the GitLab URL holds a user name or password: leave only the instance's root in GITLAB_URL, and put the token in GITLAB_TOKEN")
	}
	if strings.Contains(raw, ",") {
		return refuse("lists several addresses")
	}
	if !strings.Contains(raw, "://") {
		raw = "https://" + strings.TrimPrefix(raw, "//")
	}
	u, err := url.Parse(raw)
	switch {
	case err != nil || !validHost(u):
		return refuse("has no valid host and port")
	case u.Scheme != "http" && u.Scheme != "https":
		return refuse("must start with https:// or http://")
	case u.RawQuery != "" || u.Fragment != "":
		return refuse("has a query or fragment")
	}
	segments := strings.FieldsFunc(u.Path, func(r rune) bool { return r == '/' })
	for i := range max(len(segments)-1, 0) {
		if segments[i] == "api" && slices.Contains([]string{"v3", "v4", "graphql"}, segments[i+1]) {
			segments = segments[:i]
			break
		}
	}
	root := &url.URL{Scheme: u.Scheme, Host: canonicalHost(u)}
	if slices.ContainsFunc(segments, func(s string) bool { return s == "-" || isDots(s) }) || root.Host == "gitlab.com" && len(segments) > 0 {
		return refuse("is the address of a page (a default project goes in GITLAB_PROJECT)")
	}
	if len(segments) > 0 {
		root.Path = "/" + strings.Join(segments, "/")
	}
	return root, nil
}

func validHost(u *url.URL) bool {
	name := u.Hostname()
	if name == "" || name == "http" || name == "https" { // a mistyped scheme
		return false
	}
	if strings.HasSuffix(u.Host, ":") || strings.ContainsAny(name, "\"'<>$%()*;&=!") {
		return false
	}
	if strings.ContainsAny(name, ":[]") && !strings.HasPrefix(u.Host, "[") {
		return false
	}
	port, err := strconv.ParseUint(u.Port(), 10, 16)
	return u.Port() == "" || err == nil && port > 0
}

// canonicalHost is u's host in lower case, without its scheme's default port.
func canonicalHost(u *url.URL) string {
	if u.Scheme == "https" {
		return strings.TrimSuffix(strings.ToLower(u.Host), ":443")
	}
	return strings.TrimSuffix(strings.ToLower(u.Host), ":80")
}

// origin is also all that an error may show of a foreign URL, whose path and query may be a signature.
func origin(u *url.URL) string { return u.Scheme + "://" + canonicalHost(u) }

func (c *Client) locate(r Request) (*url.URL, error) {
	path := restPrefix + r.Path
	if r.GraphQL {
		path = graphQLPath
	} else if r.FromRoot {
		path = r.Path
	}
	u, err := url.Parse(c.base.String() + path)
	// One stray character would make net/url escape the path afresh, turning every %2F into a slash.
	if err != nil || u.EscapedPath() != c.base.EscapedPath()+path || !r.GraphQL && !strings.HasPrefix(r.Path, "/") {
		return nil, errors.New("the request's path is not an escaped absolute path")
	}
	if climbs(u.Path) || slices.Contains(strings.Split(path, "/"), ".") {
		return nil, errors.New(`the request's path has a "." or ".." segment`)
	}
	u.RawQuery = r.Query.Encode()
	return u, nil
}

// EscapeSegment escapes value, once, as a single path segment. It refuses what would address another route:
// "", "." and "..", the last also between slashes, which some proxies decode.
func EscapeSegment(value string) (string, error) {
	switch {
	case value == "":
		return "", errors.New("a path value cannot be empty")
	case isDots(value):
		return "", fmt.Errorf("a path value cannot be %q", value)
	case climbs(value):
		return "", errors.New(`a path value cannot have a ".." part: give the path from its root`)
	}
	// PathEscape would leave "+", which GitLab may read as a space.
	return strings.ReplaceAll(url.QueryEscape(value), "+", "%20"), nil
}

// EscapeGlob escapes each segment of value and keeps the slashes between them.
func EscapeGlob(value string) (string, error) {
	segments := strings.Split(value, "/")
	if len(segments) > 1 && slices.Contains(segments, "") {
		return "", errors.New("a path value cannot have a leading, trailing or doubled slash")
	}
	for i, segment := range segments {
		var err error
		if segments[i], err = EscapeSegment(segment); err != nil {
			return "", err
		}
	}
	return strings.Join(segments, "/"), nil
}

// EscapeDots hides the dots of an escaped value from a route that would cut it there. At the end of a path GitLab looks
// for a format even after an escaped dot, so it is given one.
func EscapeDots(escaped string, endsPath bool) string {
	hidden := strings.ReplaceAll(escaped, ".", "%2E")
	if endsPath && hidden != escaped {
		return hidden + ".json"
	}
	return hidden
}

func isDots(segment string) bool { return segment == "." || segment == ".." }

func climbs(path string) bool {
	return slices.Contains(strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' }), "..")
}
