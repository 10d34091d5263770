package engine

import (
	"context"
	"io"
	"iter"
	"maps"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/render"
)

// Handler runs an action that needs several requests or real logic. In is a struct that declares its parameters, as
// [catalog.ParamsOf] reads them; they arrive coerced and checked, with their defaults. It may run long; an error or a
// panic becomes a tool error.
type Handler[In any] = func(context.Context, *Call, In) (Answer, error)

// Answer is a handler's result.
type Answer struct {
	// Data is encoded as JSON for `output: json` and `select`, and rendered by the general rule if there is no Text.
	Data any
	// Text is shown by default. GitLab's words in it must have passed through render.Cell or render.Quote.
	Text  string
	Image *render.Image
	// File, instead of the others, is passed on like a file that GitLab sent, and closed.
	File io.ReadCloser
	// Next holds the parameters to change to get what follows this answer.
	Next Params
}

// Registry holds the handlers, by their action's id. The zero value is empty and ready; so is a nil one, for reading.
type Registry struct {
	handlers map[string]registered
	wrappers map[string]Wrapper[Params]
	actions  []*catalog.Action
}

type registered struct {
	run    Handler[Params]
	params func() []catalog.Param
}

// Handle sets the handler of an action that the catalog has.
func Handle[In any](r *Registry, id string, handler Handler[In]) {
	if r.handlers == nil {
		r.handlers = map[string]registered{}
	}
	r.handlers[id] = registered{params: catalog.ParamsOf[In], run: func(ctx context.Context, c *Call, params Params) (Answer, error) {
		var in In
		if err := bind.Into(params, &in); err != nil {
			return Answer{}, &bind.InvalidError{Cause: err}
		}
		return handler(ctx, c, in)
	}}
}

// Register adds an action to the catalog, with its handler. The action needs an ID, a Summary, an Effect, and in Uses
// the actions that the handler calls. [New] reports an id that is invalid or taken.
func Register[In any](r *Registry, action catalog.Action, handler Handler[In]) {
	Handle(r, action.ID, handler)
	action.Kind, action.Params = catalog.KindGo, r.Params(action.ID)
	r.actions = append(r.actions, &action)
}

// IDs yields the id of each action that has a handler.
func (r *Registry) IDs() iter.Seq[string] { return maps.Keys(r.handlers) }

// Params returns the parameters that a handler's input declares.
func (r *Registry) Params(id string) []catalog.Param {
	if r.handler(id) == nil {
		return nil
	}
	return r.handlers[id].params()
}

// Actions returns the actions that [Register] added.
func (r *Registry) Actions() []*catalog.Action {
	if r == nil {
		return nil
	}
	return r.actions
}

func (r *Registry) handler(id string) Handler[Params] {
	if r == nil {
		return nil
	}
	return r.handlers[id].run
}
