package replay

import (
	"encoding/json"
	"net/url"
	"path"
	"slices"
	"strings"
)

// Reply is a scripted reply. In a script file it is one line:
//
//	{"request":"GET /projects/*/labels?search=bug","status":200,"body":[]}
type Reply struct {
	// Request is a method and a path without /api/v4, in which * stands for one segment. A query lists parameters
	// that the request must have.
	Request string `json:"request"`
	// Containing is text that the request's body must hold. It tells GraphQL requests apart.
	Containing string `json:"containing"`
	// Line limits the reply to one call. It then wins over the recording, even in a script file.
	Line    int               `json:"line"`
	Status  int               `json:"status"`
	Headers map[string]string `json:"headers"`
	// Body is a reply in JSON, Binary one that is not UTF-8, and Text any other.
	Body   json.RawMessage `json:"body"`
	Text   string          `json:"text"`
	Binary []byte          `json:"base64"`
}

func (r Reply) matches(line int, request Request) bool {
	pattern, query, _ := strings.Cut(r.Request, "?")
	matched, _ := path.Match(pattern, request.Method+" "+request.Path) // a bad pattern leaves the request unanswered
	wanted, err := url.ParseQuery(query)
	given, _ := url.ParseQuery(request.Query)
	for name, values := range wanted {
		matched = matched && slices.Equal(values, given[name])
	}
	return matched && err == nil && (r.Line == 0 || r.Line == line) && strings.Contains(request.Body, r.Containing)
}

// scripted returns the last of the replies that matches, or nil.
func scripted(replies []Reply, line int, request Request) *Exchange {
	for _, reply := range slices.Backward(replies) {
		if reply.matches(line, request) {
			return &Exchange{Status: reply.Status, Headers: reply.Headers, Reply: Body{Text: string(reply.Body) + reply.Text + string(reply.Binary)}}
		}
	}
	return nil
}
