package engine

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/backend"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/check"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/instance"
)

// Plan is what one action would do: what is sent, where, and the policy's verdict. Making it changes nothing in GitLab,
// and nothing changes it once it is made.
type Plan struct {
	action     *catalog.Action
	instance   *instance.Instance
	route      *catalog.Route // nil unless the action is REST
	args       bind.Arguments
	verdict    policy.Verdict
	request    backend.Request // nil for an action in Go
	check      *check.Write    // nil unless the request writes
	step       bool            // a handler or a lookup asked for it, not the client
	everywhere bool            // project_id was "*"
}

func (p *Plan) writes() bool { return p.verdict.Effect != catalog.Read }

// identifiers returns the values that name the plan's object and that another action takes.
func (p *Plan) identifiers(other *catalog.Action) Params {
	return bind.Identifiers(p.route, p.args.Values, other)
}

// plan completes a draft, judges it and prepares its request.
func (r *run) plan(ctx context.Context, draft *resolve.Draft) (*Plan, error) {
	plan, err := r.stages(ctx, draft)
	if invalid, ok := errors.AsType[*bind.InvalidError](err); ok {
		err = withSignature(ctx, r.connection, draft.Action, invalid.Cause)
	}
	return plan, err
}

func (r *run) stages(ctx context.Context, draft *resolve.Draft) (*Plan, error) {
	for _, stage := range []func(context.Context, *resolve.Draft) error{
		r.checkAvailable, noteFutile, r.resolver.Locate, r.resolver.Route, r.checkEdition,
	} {
		if err := stage(ctx, draft); err != nil {
			return nil, err
		}
	}
	write, err := r.startCheck(ctx, draft)
	if err != nil {
		return nil, err
	}
	if err := r.resolver.Translate(ctx, draft); err != nil {
		return nil, err
	}
	verdict, err := r.judge(ctx, draft, write.Edited())
	if err == nil && write != nil {
		err = write.Screen(ctx, r.engine.policy.Commands(draft.Action, draft.Args.Values, write.Edited()))
	}
	if err != nil {
		return nil, err
	}
	request, err := r.prepare(ctx, draft, verdict)
	if err != nil {
		return nil, err
	}
	return &Plan{
		action: draft.Action, instance: r.connection.Instance, route: draft.Route, args: *draft.Args,
		verdict: verdict, request: request, check: write, step: draft.Step, everywhere: draft.Everywhere,
	}, nil
}

// judge asks the policy about what the draft would send.
func (r *run) judge(ctx context.Context, draft *resolve.Draft, edited map[string]string) (policy.Verdict, error) {
	judged := policy.Call{
		Action: draft.Action, Route: draft.Route, Values: draft.Args.Values, Extra: draft.Args.Options.Extra,
		AllowQuickActions: r.own.Args.Options.AllowQuickActions, Edited: edited,
		OtherGitLab: !r.connection.Instance.SameGitLab(r.engine.setup.Instances[0]),
	}
	if draft.Route != nil {
		judged.Values = bind.WithConstants(draft.Route, draft.Args.Values)
	}
	if draft.Step {
		judged.Via = r.own.Action
	}
	verdict, err := r.engine.policy.Judge(ctx, judged, r.connection)
	if err != nil || verdict.Effect == catalog.Read || r.own.Action.Effect != catalog.Read {
		return verdict, err
	}
	// A GET that counts as a write only refreshes GitLab's own state. A read may use one wherever writes are allowed.
	if draft.Step && draft.Route != nil && draft.Route.Method == http.MethodGet && verdict.Effect == catalog.Write && !verdict.PreviewOnly {
		verdict.Effect = catalog.Read
		return verdict, nil
	}
	return verdict, fmt.Errorf("%s is declared a read, so it may not write through %s", r.own.Action.ID, draft.Action.ID)
}

// prepare returns the request of the action's kind.
func (r *run) prepare(ctx context.Context, draft *resolve.Draft, verdict policy.Verdict) (backend.Request, error) {
	in := backend.Input{
		Action: draft.Action, Route: draft.Route, Args: draft.Args, Read: verdict.Effect == catalog.Read, AllOrNothing: draft.Step,
	}
	if draft.Whole {
		in.Whole, in.Progress = r.budget, r.caller.Progress
	}
	switch {
	case draft.Action.Kind == catalog.KindREST:
		return r.prepareREST(in)
	case draft.Action.Kind == catalog.KindGraphQL:
		return r.backend.PrepareGraphQL(ctx, in)
	case len(draft.Args.Options.Extra) > 0:
		return nil, fmt.Errorf("%s makes several requests, so it takes no extra: leave it out", draft.Action.ID)
	}
	return nil, nil
}

// withSignature adds the action's signature to a fault in its arguments, because many clients never show the model its
// schema.
func withSignature(ctx context.Context, on *instance.Connection, action *catalog.Action, cause error) error {
	have := on.Decision(ctx)
	signature := catalog.Offer{Community: have.Community()}.Shown(action).Signature(have.Tier)
	return fmt.Errorf("%s: %w\nNothing was sent. Signature: %s", action.ID, cause, signature)
}
