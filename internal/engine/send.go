package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/backend"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/local/journal"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// answer is what sending a plan gave, already masked.
type answer struct {
	backend.Reply
	prose string // a handler's own text
	image *render.Image
	// findings say what GitLab dropped, changed or did besides. They come before all other notices.
	findings []string
	// incomplete says that GitLab left out part of a list, and that no page holds it.
	incomplete bool
}

func (a *answer) close() {
	if a != nil {
		a.Close()
	}
}

// send carries out a plan that has passed the gate. Nothing else sends one.
func (r *run) send(ctx context.Context, plan *Plan) (*answer, error) {
	answer, err := r.carryOut(ctx, plan)
	switch {
	case plan.step: // a handler may expect the failure, and evidence costs requests
	case err != nil:
		err = r.advise(ctx, err)
	default:
		r.annotate(ctx, plan, answer)
	}
	return answer, err
}

func (r *run) carryOut(ctx context.Context, plan *Plan) (*answer, error) {
	if plan.request == nil {
		return r.runHandler(ctx, plan)
	}
	if wrapper := r.engine.setup.Registry.wrapper(plan); wrapper != nil {
		return r.runWrapper(ctx, plan, wrapper)
	}
	return r.sendRequest(ctx, plan)
}

func (r *run) sendRequest(ctx context.Context, plan *Plan) (*answer, error) {
	if plan.check != nil {
		plan.check.Prepare(ctx)
	}
	record := r.recorder.begin(ctx, plan)
	reply, err := plan.request.Send(ctx)
	if err == nil {
		return r.accept(ctx, plan, reply, record)
	}
	r.recorder.fail(record, err)
	if failure, ok := errors.AsType[*gitlab.Error](err); ok && failure.Kind == gitlab.OutcomeUnknown && ctx.Err() != nil {
		// The caller may never see the error.
		r.engine.setup.Log.Warn("a write was cut off, and its outcome is uncertain: check it before repeating it", "action", plan.action.ID)
	}
	if plan.fallsBack(err) {
		return r.fallBack(ctx, plan)
	}
	return nil, r.explain(plan, err)
}

// accept checks a reply, and records a write's outcome.
func (r *run) accept(ctx context.Context, plan *Plan, reply *backend.Reply, record journal.Record) (*answer, error) {
	checked, err := r.verify(ctx, plan, reply)
	if err != nil {
		r.recorder.fail(record, err)
		return nil, err
	}
	checked.Notices = append(r.recorder.finish(ctx, record, plan, reply.Data), checked.Notices...)
	return checked, nil
}

// fallsBack reports whether the action's fallback may answer after this failure. A step also tries it when GitLab has the
// route and fails on it, as some versions do, because its caller cannot choose another.
func (p *Plan) fallsBack(err error) bool {
	failure, ok := errors.AsType[*gitlab.Error](err)
	return ok && p.action.Fallback != nil && (failure.Kind == gitlab.NoRoute ||
		p.step && slices.Contains([]gitlab.ErrorKind{gitlab.NotFound, gitlab.Refused, gitlab.ServerFailure}, failure.Kind))
}

// fallBack reads a list from the action that another version of GitLab has for it.
func (r *run) fallBack(ctx context.Context, plan *Plan) (*answer, error) {
	other := plan.action.Fallback
	params := plan.identifiers(r.engine.catalog.Find(other.Action))
	if other.Field == "" {
		params[catalog.OptionMaxItems] = max(plan.args.Options.MaxItems, catalog.MaxItems)
	}
	whole, err := (&Call{r}).step(ctx, other.Action, params)
	if err != nil {
		return nil, err
	}
	list, notice := &answer{incomplete: whole.Next != nil}, "This GitLab no longer has %s, so %s answered, without pages."
	list.Data = whole.Data
	if other.Field != "" {
		notice = "This GitLab is too old for %s, so %s answered, without pages."
		list.Data, list.incomplete = []byte(gjson.GetBytes(whole.Data, other.Field).Raw), gjson.GetBytes(whole.Data, other.Incomplete).Bool()
	}
	notice = fmt.Sprintf(notice, plan.action.ID, other.Action)
	if list.incomplete {
		notice += fmt.Sprintf(" GitLab left part of it out (%s).", cmp.Or(other.Incomplete, "later pages"))
	}
	list.Notices = []string{notice}
	return list, nil
}

func (r *run) runHandler(ctx context.Context, plan *Plan) (*answer, error) {
	handler := r.engine.setup.Registry.handler(plan.action.ID)
	if handler == nil {
		return nil, fmt.Errorf("%s has no handler in this build", plan.action.ID)
	}
	values, _ := bind.WithDefaults(plan.action.Params, plan.args.Values).(Params)
	given, err := handler(ctx, &Call{r}, values)
	if invalid, ok := errors.AsType[*bind.InvalidError](err); ok {
		return nil, withSignature(ctx, r.connection, plan.action, invalid.Cause)
	}
	if err != nil {
		return nil, err
	}
	result := &answer{Reply: backend.Reply{Stream: given.File, Next: given.Next}, prose: given.Text, image: given.Image}
	if given.Data != nil {
		data, err := textutil.JSON(given.Data)
		if err != nil {
			return nil, fmt.Errorf("%s ran, but its result cannot be encoded: %w", plan.action.ID, err)
		}
		result.Data = r.engine.redactor.Reply(plan.action, data)
	}
	return result, nil
}
