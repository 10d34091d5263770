package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/advice"
	"gitlab-mcp/internal/engine/backend"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/localfile"
)

// maxUpload bounds a local file, which is held in memory so that a redirect can resend it.
const maxUpload = 100 << 20

// run is one call from a client, with the steps that it makes. Once it is connected, only its gate and its notices
// change, and both are safe for concurrent use.
type run struct {
	engine    *Engine
	caller    *Caller
	own       resolve.Draft // what the client asked for
	workspace *resolve.Workspace

	connection *instance.Connection
	resolver   *resolve.Resolver
	backend    backend.Backend
	gate       *gate
	readings   *advice.Readings
	budget     *backend.Budget
	recorder   *recorder

	mu       sync.Mutex
	notices  []string // the handlers'
	findings []string // what checking the steps' writes found
}

// Call runs one action. The error is an [*Error]. A result must be rendered or closed.
func (e *Engine) Call(ctx context.Context, caller *Caller, request Request) (result *Result, err error) {
	if caller == nil {
		caller = &Caller{}
	}
	e = e.narrowed(caller)
	r := &run{engine: e, caller: caller, workspace: &resolve.Workspace{
		Instances: e.setup.Instances, Principal: caller.Principal, Machine: e.setup.Machine, Roots: caller.Roots,
	}}
	started := time.Now()
	ctx, leave := e.room.Enter(ctx)
	defer func() {
		if err == nil {
			result.leave = leave
		} else {
			leave()
		}
		e.setup.Log.Debug("call", "action", r.actionID(), "failed", err != nil, "took", time.Since(started))
	}()
	defer r.finish(&err)

	given, err := bind.Decode(request.Arguments)
	if err == nil && request.Action == "" {
		request.Action, given, err = bind.Envelope(given)
	}
	if err != nil {
		return nil, err
	}
	r.own.Action, err = e.find(ctx, caller, request)
	if err != nil {
		return nil, err
	}
	if err := r.bind(ctx, given, request.ReadsOnly); err != nil {
		return nil, err
	}
	if err := r.connect(ctx); err != nil {
		return nil, err
	}
	r.own.Whole = r.own.Args.Options.JQ != ""
	if r.own.Args.Options.Each != nil {
		return r.each(ctx)
	}
	plan, answer, err := r.perform(ctx, &r.own)
	if previews, stop := r.gate.outcome(err); stop != nil {
		answer.close()
		if previews != nil {
			return r.previewResult(previews)
		}
		return nil, r.suggestInstances(r.wordQuestion(ctx, stop))
	}
	return r.result(ctx, plan, answer)
}

// finish is deferred. It turns a panic into an error, and an error into one that may be shown.
func (r *run) finish(err *error) {
	if cause := recover(); cause != nil {
		r.engine.setup.Log.Error("call panicked", "action", r.actionID(), "stack", string(debug.Stack()))
		*err = fmt.Errorf("internal error in %s: %v; check whether it took effect before trying again", r.actionID(), cause)
	}
	if *err != nil {
		*err = r.publicError(*err)
	}
}

func (r *run) actionID() string {
	if r.own.Action == nil {
		return ""
	}
	return r.own.Action.ID
}

// bind refuses an action that this caller can never run, and otherwise coerces its arguments.
func (r *run) bind(ctx context.Context, given Params, readsOnly bool) error {
	action := r.own.Action
	byDefault := r.engine.setup.Instances.Reachable(r.caller.Principal)[0].Connect(r.caller.Principal)
	switch {
	case readsOnly && action.Effect != catalog.Read:
		return fmt.Errorf("%s is %w", action.ID, ErrNotARead)
	case r.caller.Remote && changesServer(action):
		return fmt.Errorf("%s is refused: a caller over HTTP cannot change a shared server", action.ID)
	case !r.engine.policy.Permits(action): // refused before any lookup is made for the call
		if _, err := r.engine.policy.Judge(ctx, policy.Call{Action: action}, byDefault); err != nil {
			return err
		}
	}
	args, err := bind.Parse(action, given)
	if err != nil {
		err = errors.Join(err, r.engine.suggestAction(action, given), bind.SuggestEach(action, given))
		return errors.Join(r.engine.checkOffered(ctx, byDefault, action), withSignature(ctx, byDefault, action, err))
	}
	r.own.Args = args
	return checkFilter(action, args.Options.JQ, args.Options.Each != nil)
}

// connect chooses the instance, for the whole call.
func (r *run) connect(ctx context.Context) error {
	chosen, err := r.chooseInstance(ctx)
	if err != nil {
		return err
	}
	r.connection = chosen.Connect(r.caller.Principal)
	r.resolver = &resolve.Resolver{Catalog: r.engine.catalog, Reads: &Call{r}, Connection: r.connection, Workspace: r.workspace}
	r.backend = backend.Backend{Connection: r.connection, Redactor: r.engine.redactor, ReadFile: r.readFile}
	r.readings = &advice.Readings{}
	r.recorder = r.newRecorder()
	r.gate, r.budget = newGate(r.caller, r.own.Args.Options, r.engine.setup.Rules.StrictConsent), backend.NewBudget()
	return nil
}

// fork returns a run for one target of the call, or for the read that lists them. It shares the instance and the gate,
// and reports no progress of its own.
func (r *run) fork(action *catalog.Action) *run {
	quiet, resolver := *r.caller, *r.resolver
	quiet.Progress = nil
	forked := &run{
		engine: r.engine, caller: &quiet, own: resolve.Draft{Action: action}, workspace: r.workspace,
		connection: r.connection, resolver: &resolver, backend: r.backend, gate: r.gate, budget: r.budget, readings: r.readings,
		recorder: r.recorder,
	}
	resolver.Reads = &Call{forked}
	return forked
}

// perform takes a draft, the client's own or a step, through the stages. The plan is nil if none could be made.
func (r *run) perform(ctx context.Context, draft *resolve.Draft) (*Plan, *answer, error) {
	plan, err := r.plan(ctx, draft)
	if err != nil && !draft.Step {
		err = r.advise(ctx, err)
	}
	if err != nil {
		return nil, nil, err
	}
	if err := r.gate.pass(plan); err != nil {
		return plan, nil, err
	}
	answer, err := r.send(ctx, plan)
	return plan, answer, err
}

func (r *run) localFiles() (*localfile.Sandbox, error) {
	if r.caller.Remote {
		return nil, errors.New("this server's files are out of reach over HTTP: send content or content_base64, " +
			"and leave out path and save_to")
	}
	return r.engine.setup.Files, nil
}

func (r *run) readFile(path string) ([]byte, error) {
	files, err := r.localFiles()
	if err != nil {
		return nil, err
	}
	return files.Read(path, maxUpload)
}
