package engine

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/render"
)

// Session is one call from a client, with the steps that it makes. A [Handler] reaches GitLab only through it.
// It is safe for concurrent use.
type Session struct {
	engine    *Engine
	caller    *Caller
	instance  *Instance
	action    *catalog.Action // what the client asked for
	args      *bind.Arguments
	readsOnly bool
	picked    bool        // the call itself says which instance it is for
	wrote     atomic.Bool // a write may have reached GitLab
	located   sync.Map    // the answers of [lookup]

	mu      sync.Mutex
	notices []string
	found   *workspace.Workspace // nil until it is needed
	assumed string               // the notices of inference, which an error shows too
}

// job is one action on its way along the path: the client's own, or a step of it.
type job struct {
	action  *catalog.Action
	args    *bind.Arguments
	route   *catalog.Route
	step    bool
	verdict policy.Verdict
	// operation is what a GraphQL action sends for each page.
	operation operation
	// everywhere records that project_id was "*".
	everywhere bool
	// projectInferred records that the workspace gave project_id.
	projectInferred bool
}

func (s *Session) actionID() string {
	if s.action == nil {
		return ""
	}
	return s.action.ID
}

func (s *Session) client() *gitlab.Client { return s.instance.clientFor(s.caller) }

// serve takes the client's own call along the path.
func (s *Session) serve(ctx context.Context, given Params) (render.Output, error) {
	if s.readsOnly && s.action.Effect != catalog.Read {
		return render.Output{}, fmt.Errorf("%s is not a read: call it with gitlab_execute_action", s.action.ID)
	}
	if s.caller.Remote && changesServer(s.action) {
		return render.Output{}, fmt.Errorf("%s is refused: a caller over HTTP cannot change a shared server", s.action.ID)
	}
	if !s.engine.policy.Permits(s.action) {
		// Let the policy word its refusal before any lookup is made for the call.
		if _, err := s.engine.policy.Judge(ctx, policy.Call{Action: s.action}, lookup{s}); err != nil {
			return render.Output{}, err
		}
	}
	args, err := bind.Parse(s.action, given)
	if err != nil {
		err = errors.Join(err, s.engine.betterAction(s.action, given))
		return render.Output{}, errors.Join(s.checkOffered(ctx, s.action), s.invalid(ctx, s.action, err))
	}
	s.args = args
	where := pointers(args)
	instance, err := s.pickInstance(where)
	if err != nil {
		return render.Output{}, err
	}
	s.instance, s.picked = instance, where.Instance != "" || where.WebURL != ""

	own := &job{action: s.action, args: args}
	if err := s.followWorkspace(ctx, own); err != nil {
		return render.Output{}, err
	}
	if err := s.followCheckout(ctx, own); err != nil {
		return render.Output{}, err
	}
	s.sayWhere()
	reply, err := s.perform(ctx, own)
	if preview := (*previewed)(nil); errors.As(err, &preview) {
		return s.showPreview(preview)
	}
	if err != nil {
		return render.Output{}, s.suggestInstances(err)
	}
	defer reply.close()
	return s.show(own, reply)
}

// perform completes, judges and runs a job.
func (s *Session) perform(ctx context.Context, j *job) (*reply, error) {
	if err := s.instance.checkEnabled(); err != nil && !j.action.Local {
		return nil, err
	}
	if err := s.checkOffered(ctx, j.action); err != nil {
		return nil, err
	}
	if err := s.checkPaidParams(ctx, "", j.action.Params, j.args.Values); err != nil {
		return nil, err
	}
	if err := s.locate(ctx, j); err != nil {
		return nil, err
	}
	var err error
	if j.route, err = bind.Route(j.action, j.args.Values); err != nil {
		return nil, s.invalid(ctx, j.action, err)
	}
	if j.route != nil {
		if err := s.requireTier(ctx, j.action.ID+" on "+j.route.Path, j.route.Tier); err != nil {
			return nil, err
		}
		s.sayScope(j)
	}
	if err := s.translate(ctx, j); err != nil {
		return nil, err
	}
	if err := s.judge(ctx, j); err != nil {
		return nil, err
	}
	if j.action.Workflow {
		return s.runHandler(ctx, j)
	}
	if j.action.GraphQL != nil {
		return s.runGraphQL(ctx, j)
	}
	reply, err := s.runRoute(ctx, j)
	return reply, s.explain(ctx, j, err)
}

// invalid adds the action's signature, because many clients never show the model its schema.
func (s *Session) invalid(ctx context.Context, action *catalog.Action, cause error) error {
	return fmt.Errorf("%s: %w\nNothing was sent. Signature: %s", action.ID, cause, action.Signature(s.Tier(ctx)))
}
