package replay

import (
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

const graphQLPath = "/api/graphql"

// Request is a request in a form that can be compared: the keys of its query and of its body are sorted.
type Request struct {
	Method string
	Path   string // escaped, and without /api/v4
	Query  string
	Body   string
}

func newRequest(method, target, contentType, body string) Request {
	path, query, _ := strings.Cut(target, "?")
	if values, err := url.ParseQuery(query); err == nil {
		if found := cacheBreaker.FindStringSubmatch(values.Get("regex")); found != nil && found[1] == "." {
			values.Del("regex")
		} else if found != nil {
			values.Set("regex", found[1])
		}
		query = values.Encode()
	}
	return Request{method, strings.TrimPrefix(path, "/api/v4"), query, sortedBody(contentType, body)}
}

func (x *Exchange) request() Request {
	return newRequest(x.Method, x.Path, x.ContentType, x.Request.String())
}

func (r Request) String() string {
	return strings.TrimSpace(strings.TrimSuffix(r.Method+" "+r.Path+"?"+r.Query, "?") + " " + r.Body)
}

// Reads reports whether the request changes nothing in GitLab.
func (r Request) Reads() bool {
	if r.Path == graphQLPath {
		return !mutation.MatchString(gjson.Get(r.Body, "query").Str)
	}
	return r.Method == http.MethodGet || r.Method == http.MethodHead
}

var (
	// cacheBreaker is a branch pattern with the random alternative that gets past GitLab's cache.
	cacheBreaker = regexp.MustCompile(`^(.*)\|[A-Z2-7]{26}$`)
	mutation     = regexp.MustCompile(`(?m)^\s*mutation\b`)
	firstField   = regexp.MustCompile(`\{\s*(?:\w+\s*:\s*)?(\w+)`)
)

// route is what stays the same when a request only gains, loses or changes a parameter.
func (r Request) route() string {
	route := r.Method + " " + r.Path
	if field := firstField.FindStringSubmatch(gjson.Get(r.Body, "query").Str); r.Path == graphQLPath && field != nil {
		route += " " + field[1]
	}
	return route
}

func sortedBody(contentType, body string) string {
	if parts := formParts(contentType, body); parts != nil {
		var lines []string
		for _, p := range parts {
			lines = append(lines, fmt.Sprintf("%s(%s)=%q", p.name, p.filename, p.content))
		}
		slices.Sort(lines)
		return strings.Join(lines, " ")
	}
	decoder := json.NewDecoder(strings.NewReader(body))
	decoder.UseNumber()
	var value any
	if !strings.HasPrefix(contentType, "application/json") || decoder.Decode(&value) != nil {
		return body
	}
	var sorted strings.Builder
	encoder := json.NewEncoder(&sorted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // what was decoded can be encoded
	return strings.TrimSpace(sorted.String())
}

type formPart struct{ name, filename, content string }

// formParts returns the parts of a multipart body, and nil for any other body.
func formParts(contentType, body string) (parts []formPart) {
	_, params, _ := mime.ParseMediaType(contentType)
	reader := multipart.NewReader(strings.NewReader(body), params["boundary"])
	for {
		part, err := reader.NextPart()
		if err != nil {
			return parts
		}
		content, _ := io.ReadAll(part) // a cut part shows as a difference
		parts = append(parts, formPart{part.FormName(), part.FileName(), string(content)})
	}
}
