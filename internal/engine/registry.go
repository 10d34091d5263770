package engine

import (
	"context"
	"fmt"
	"io"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// Handler runs an action that needs several requests or real logic. Its params are coerced and checked against the
// action's schema. It may run long; an error or a panic becomes a tool error.
type Handler func(ctx context.Context, s *Session, params Params) (Answer, error)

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

// Registry holds the actions that are written in Go. The zero value is empty and ready; so is a nil one, for reading.
type Registry struct {
	actions  []*catalog.Action
	handlers map[string]Handler
}

// Register adds an action with its handler. The action needs an ID, a Summary, an Effect, its Params, and in Uses the
// actions that the handler calls. [New] reports an id that is invalid or taken.
func (r *Registry) Register(action catalog.Action, handler Handler) {
	if r.handlers == nil {
		r.handlers = map[string]Handler{}
	}
	action.Workflow = true
	r.actions = append(r.actions, &action)
	r.handlers[action.ID] = handler
}

// Register adds an action whose parameters are the fields of In, as [catalog.ParamsOf] reads them.
func Register[In any](r *Registry, action catalog.Action, handler func(context.Context, *Session, In) (Answer, error)) {
	action.Params = catalog.ParamsOf[In]()
	r.Register(action, func(ctx context.Context, s *Session, params Params) (Answer, error) {
		var in In
		if err := bind.Into(params, &in); err != nil {
			return Answer{}, s.invalid(ctx, &action, err)
		}
		return handler(ctx, s, in)
	})
}

// Actions returns the registered actions.
func (r *Registry) Actions() []*catalog.Action {
	if r == nil {
		return nil
	}
	return r.actions
}

func (s *Session) runHandler(ctx context.Context, j *job) (*reply, error) {
	if len(j.args.Options.Extra) > 0 {
		return nil, fmt.Errorf("%s makes several requests, so it takes no extra: leave it out", j.action.ID)
	}
	// A write is previewed at its first writing step, once the reads before it have shaped the request.
	if s.previews(j) && (j.verdict.Effect == catalog.Read || len(j.action.Uses) == 0) {
		return nil, s.preview(j)
	}
	if err := s.requireConsent(j); err != nil {
		return nil, err
	}
	answer, err := s.engine.registry.handlers[j.action.ID](ctx, s, j.args.Values)
	if err != nil {
		return nil, err
	}
	result := &reply{prose: answer.Text, image: answer.Image, stream: answer.File, next: answer.Next}
	if answer.Data != nil {
		data, err := textutil.JSON(answer.Data)
		if err != nil {
			return nil, fmt.Errorf("%s ran, but its result cannot be encoded: %w", j.action.ID, err)
		}
		result.data = s.engine.redactor.Reply(j.action, data)
	}
	return result, nil
}
