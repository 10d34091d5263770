package gitlabmcp

import (
	"context"
	"fmt"
	"io"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Params are an action's arguments by name. Any value that encodes as JSON will do.
type Params = map[string]any

// Effect is the most that an action may do. It has no default.
type Effect string

// The effects.
const (
	Read  Effect = "read"
	Write Effect = "write"
	// Destructive needs the user's consent, which then covers every step of the handler.
	Destructive Effect = "destructive"
)

// Spec describes an action to models and to the policy.
type Spec struct {
	ID      string // domain.name, such as team.standup
	Summary string // one sentence
	Usage   string // what is easy to get wrong; optional
	Effect  Effect
	// Uses holds the ids of the actions that the handler calls. It cannot write through any other.
	Uses []string
	// Aliases are other ways to ask for the action, in plain words.
	Aliases []string
}

// Answer is a handler's result. Data is encoded as JSON; Text, if there is any, is what a model reads by default.
type Answer struct {
	Data any
	Text string
}

// Action is an action that is written in Go. [NewAction] makes one.
type Action struct{ add app.Extension }

// NewAction returns an action whose parameters are the fields of the struct In. A field is named by its json tag, and
// may have the tags help, enum (separated by commas), required:"true" and default, which is applied. [New] and [Main]
// refuse an action that is incomplete.
func NewAction[In any](spec Spec, run func(context.Context, *Call, In) (Answer, error)) Action {
	return Action{add: func(registry *engine.Registry) error {
		action := catalog.Action{ID: spec.ID, Summary: spec.Summary, Usage: spec.Usage, Uses: spec.Uses, Aliases: spec.Aliases}
		switch {
		case action.Effect.UnmarshalText([]byte(spec.Effect)) != nil:
			return fmt.Errorf("action %q needs an Effect: Read, Write or Destructive", spec.ID)
		case spec.Summary == "" || run == nil:
			return fmt.Errorf("action %q needs a Summary and a handler", spec.ID)
		}
		if err := catalog.CheckInput[In](); err != nil {
			return fmt.Errorf("action %q: %w", spec.ID, err)
		}
		engine.Register(registry, action, func(ctx context.Context, call *engine.Call, in In) (engine.Answer, error) {
			answer, err := run(ctx, &Call{call}, in)
			return engine.Answer{Data: answer.Data, Text: answer.Text}, err
		})
		return nil
	}}
}

func extensions(actions []Action) (all []app.Extension) {
	for _, action := range actions {
		if action.add != nil {
			all = append(all, action.add)
		}
	}
	return all
}

// Call is a handler's way to GitLab and to the client. It is safe for concurrent use, and its errors are [*Error]s. A
// step that is previewed or lacks consent fails, and the whole call ends with that, whatever the handler returns.
type Call struct{ call *engine.Call }

// Do runs another action, and decodes its masked JSON into a pointer, which may be nil.
func (c *Call) Do(ctx context.Context, id string, params Params, into any) error {
	return newError(c.call.Do(ctx, id, params, into))
}

// All is [Call.Do] for a list. It follows pages up to max_items, by default 1,000, and reports whether more remain.
func (c *Call) All(ctx context.Context, id string, params Params, into any) (more bool, err error) {
	more, err = c.call.All(ctx, id, params, into)
	return more, newError(err)
}

// Open runs an action that answers with a file or a log. The caller closes the stream.
func (c *Call) Open(ctx context.Context, id string, params Params) (io.ReadCloser, error) {
	stream, err := c.call.Open(ctx, id, params)
	return stream, newError(err)
}

// Notice adds a sentence to the call's result.
func (c *Call) Notice(format string, args ...any) { c.call.Notice(format, args...) }

// Progress tells the client how far a long call has come, if it asked to know.
func (c *Call) Progress(done, total float64, message string) { c.call.Progress(done, total, message) }
