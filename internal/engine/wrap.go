package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/textutil"
)

// Wrapper runs around the request of a generated action, once a client's call has passed the gate. A step sends the
// bare request. In takes the parameters that the wrapper needs. An [Answer] without Data passes GitLab's reply on.
type Wrapper[In any] = func(context.Context, *Call, In, Send) (Answer, error)

// Send sends a wrapped action's request with some values changed, and decodes the reply as [Call.Do] does. The changes
// are not judged again, so they may only spell the same values another way.
type Send func(ctx context.Context, changes Params, into any) error

// Wrap sets the wrapper of a REST action.
func Wrap[In any](r *Registry, id string, wrapper Wrapper[In]) {
	if r.wrappers == nil {
		r.wrappers = map[string]Wrapper[Params]{}
	}
	r.wrappers[id] = func(ctx context.Context, c *Call, params Params, send Send) (Answer, error) {
		var in In
		if err := bind.Into(params, &in); err != nil {
			return Answer{}, fmt.Errorf("%s: %w\nNothing was sent", id, err)
		}
		return wrapper(ctx, c, in, send)
	}
}

func (r *Registry) wrapper(plan *Plan) Wrapper[Params] {
	if r == nil || plan.step || plan.action.Kind != catalog.KindREST {
		return nil
	}
	return r.wrappers[plan.action.ID]
}

func (r *run) runWrapper(ctx context.Context, plan *Plan, wrapper Wrapper[Params]) (*answer, error) {
	last := &answer{}
	given, err := wrapper(ctx, &Call{r}, plan.args.Values, func(ctx context.Context, changes Params, into any) (err error) {
		changed := *plan
		changed.args.Values = maps.Clone(plan.args.Values)
		maps.Copy(changed.args.Values, changes)
		draft := &resolve.Draft{Action: plan.action, Route: plan.route, Args: &changed.args, Whole: r.own.Whole}
		changed.request, err = r.prepare(ctx, draft, plan.verdict)
		if err != nil {
			return err
		}
		sent, err := r.sendRequest(ctx, &changed)
		if err != nil {
			return err
		}
		last = sent
		return sent.decode(into, plan.writes())
	})
	if err != nil {
		last.close()
		return nil, err
	}
	if given.Data == nil {
		if given.Next != nil {
			last.Next = given.Next
		}
		return last, nil
	}
	data, err := textutil.JSON(given.Data)
	last.Data, last.prose, last.Next = json.RawMessage(r.engine.redactor.Reply(plan.action, data)), given.Text, given.Next
	return last, err
}
