// Package engine is the one path that every call takes, from any surface, resource or workflow step:
// find the action, bind its arguments, ask the policy, run it, redact the reply and render it.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/local/localfile"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/render"
)

// Params are an action's arguments by name.
type Params = map[string]any

// Setup is what an [Engine] is made of.
type Setup struct {
	Catalog  *catalog.Catalog
	Registry *Registry // its actions join the catalog; may be nil
	Rules    policy.Rules
	// Custom holds the actions that the settings file declares.
	Custom  []*catalog.Action
	Version string // of this program
	// Instances are the configured GitLabs; the first is the default.
	Instances []*Instance
	Files     *localfile.Sandbox // nil refuses local files
	Machine   workspace.Machine  // where a project is inferred from, beside the client's roots
	Log       *slog.Logger
}

// Engine runs calls. It is safe for concurrent use and keeps nothing of one call for the next.
type Engine struct {
	catalog   *catalog.Catalog
	registry  *Registry
	policy    *policy.Policy
	redactor  *redact.Redactor
	instances []*Instance
	files     *localfile.Sandbox
	machine   workspace.Machine
	log       *slog.Logger
	version   string
}

// New checks the setup and returns its engine. It does not touch the network.
func New(setup Setup) (*Engine, error) {
	whole, err := setup.Catalog.With(slices.Concat(setup.Registry.Actions(), setup.Custom)...)
	if err != nil {
		return nil, err
	}
	rules, err := policy.New(whole, setup.Rules)
	if err != nil {
		return nil, err
	}
	if setup.Log == nil {
		setup.Log = slog.New(slog.DiscardHandler)
	}
	redactor := redact.New(whole)
	redactor.RevealReplies = setup.Rules.RevealSecrets
	return &Engine{
		catalog: whole, registry: setup.Registry, policy: rules, redactor: redactor,
		instances: setup.Instances, files: setup.Files, machine: setup.Machine, log: setup.Log, version: setup.Version,
	}, nil
}

// Request is one call as it arrives.
type Request struct {
	// Domain is set for a meta-tool; the action is then a name within it.
	Domain string
	// Action is an id, a tool's name or a name. It is empty when Arguments is the envelope {action, params}.
	Action    string
	Arguments json.RawMessage
	ReadsOnly bool
}

// Caller is who asks, and what their client can do.
type Caller struct {
	// Remote marks a caller over HTTP, who acts with their own Token and reaches nothing of the server's machine.
	Remote bool
	Token  string
	// Instance names the one instance that Token may go to. Empty means the default.
	Instance string
	// CanConfirm is set when the client can ask its user. Confirmed is the digest that the user agreed to.
	CanConfirm bool
	Confirmed  string
	// Roots returns the client's root URIs, or [ErrNeedsRoots]. This and the other functions may be nil.
	Roots    func(context.Context) ([]string, error)
	Progress func(done, total float64, message string)
	Notify   func(level, message string) error
}

// ErrNeedsRoots asks the surface to fetch the client's roots and call again. Nothing has been written.
var ErrNeedsRoots = errors.New("the client's roots are needed")

// Catalog returns every action, whatever the tier and the restrictions.
func (e *Engine) Catalog() *catalog.Catalog { return e.catalog }

// Offer returns what the caller is shown. It may wait briefly for the tier to be detected.
func (e *Engine) Offer(ctx context.Context, caller *Caller) catalog.Offer {
	offer := catalog.Offer{Catalog: e.catalog, Tier: e.listedTier(ctx, caller), Permits: e.policy.Permits}
	if caller != nil && caller.Remote {
		offer.Permits = func(a *catalog.Action) bool { return !changesServer(a) && e.policy.Permits(a) }
	}
	for _, instance := range e.reachable(caller) {
		offer.DotCom = offer.DotCom || instance.DotCom()
	}
	return offer
}

// Call runs one action and renders its result. The text of an error is masked, bounded and ready to show.
func (e *Engine) Call(ctx context.Context, caller *Caller, request Request) (output render.Output, err error) {
	if caller == nil {
		caller = &Caller{}
	}
	session := &Session{engine: e, caller: caller, instance: e.reachable(caller)[0]}
	started := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			e.log.Error("call panicked", "action", session.actionID(), "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error in %s: %v; check whether it took effect before trying again",
				session.actionID(), cause)
		}
		e.log.Debug("call", "action", session.actionID(), "failed", err != nil, "took", time.Since(started))
		err = session.present(err)
	}()

	given, err := bind.Decode(request.Arguments)
	if err == nil && request.Action == "" {
		request.Action, given, err = bind.Envelope(given)
	}
	if err != nil {
		return output, err
	}
	if session.action, err = e.find(ctx, caller, request); err != nil {
		return output, err
	}
	session.readsOnly = request.ReadsOnly
	return session.serve(ctx, given)
}

// shownError is an error whose text is safe to show, and whose cause can still be examined.
type shownError struct {
	text  string
	cause error
}

func (e *shownError) Error() string { return e.text }
func (e *shownError) Unwrap() error { return e.cause }

func (s *Session) present(err error) error {
	if err == nil {
		return nil
	}
	var values Params
	if s.args != nil {
		values = s.args.Values
	}
	return &shownError{render.Failure(s.engine.redactor.Message(s.action, values, err.Error()+s.remoteAdvice(err)+s.assumed)), err}
}
