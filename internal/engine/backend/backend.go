// Package backend turns a judged call into a REST or GraphQL request, sends it, follows its pages and masks its reply.
package backend

import (
	"context"
	"io"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/instance"
)

// Backend prepares the requests of one call.
type Backend struct {
	Connection *instance.Connection
	Redactor   *redact.Redactor
	ReadFile   bind.ReadFile
}

// Input is what a request is prepared from.
type Input struct {
	Action *catalog.Action
	Route  *catalog.Route // nil for GraphQL
	Args   *bind.Arguments
	Read   bool // the policy found that it changes nothing
	// AllOrNothing makes the failure of a later page an error, where otherwise the list ends with a notice.
	AllOrNothing bool
	// Whole, unless it is nil, has a list read to its end within that budget. Progress may be nil.
	Whole    *Budget
	Progress func(done, total float64, message string)
}

// Request is ready to be shown or sent.
type Request interface {
	Preview() (Preview, error)
	Send(context.Context) (*Reply, error)
}

// Preview is a request as a person may see it, with its secrets masked.
type Preview struct {
	Method string      `json:"method,omitempty"`
	URL    string      `json:"url,omitempty"`
	Body   bind.Values `json:"body,omitempty"`
	// OneForEach names the values for each of which such a request is sent, if there are several.
	OneForEach []string `json:"one_for_each,omitempty"`
}

// Reply is a masked answer: JSON, a stream, or neither.
type Reply struct {
	Data        []byte
	Stream      io.ReadCloser
	ContentType string
	Status      int // of a REST reply that is not a list; otherwise 0
	Notices     []string

	// A list's paging. The parameters are those that differ from the call's own.
	Pages Pages
	Next  bind.Values
	Total *int
	// Partial says what is missing from a list that was to be read whole.
	Partial string
}

// Close releases the stream, if there is one.
func (r *Reply) Close() {
	if r.Stream != nil {
		_ = r.Stream.Close()
	}
}
