// Package engine is the one path that every call takes, from any surface, resource or workflow step:
//
//	Request → find → bind → resolve → route → judge → Plan → gate → send → Result → text
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/journal"
	"gitlab-mcp/internal/local/localfile"
	"gitlab-mcp/internal/local/workspace"
)

// Params are an action's arguments by name.
type Params = bind.Values

// Setup is what an [Engine] is made of.
type Setup struct {
	Catalog  *catalog.Catalog
	Registry *Registry // the handlers; its own actions join the catalog. It may be nil
	Rules    policy.Rules
	// Custom holds the actions that the settings file declares.
	Custom    []*catalog.Action
	Version   string // of this program
	Instances instance.Set
	Files     *localfile.Sandbox // nil refuses local files
	Machine   workspace.Machine  // where a project is inferred from, beside the client's roots
	Journal   *journal.Journal   // nil records nothing
	Log       *slog.Logger
}

// Engine runs calls. It is safe for concurrent use and keeps nothing of one call for the next.
type Engine struct {
	setup    Setup
	catalog  *catalog.Catalog
	policy   *policy.Policy
	redactor *redact.Redactor
	room     *gitlab.Room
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
	return &Engine{setup: setup, catalog: whole, policy: rules, redactor: redactor, room: gitlab.NewRoom()}, nil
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

// ErrNotARead refuses a write in a request that is for reads only.
var ErrNotARead = errors.New("not a read")

// Caller is who asks, and what their client can do. Nil is the local user with a client that can do nothing.
type Caller struct {
	instance.Principal
	Narrowing policy.Narrowing
	// Browsing is set while a client lists or searches what it is offered. Only then are the token's scopes asked for.
	Browsing bool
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

// Instances returns the configured GitLabs.
func (e *Engine) Instances() instance.Set { return e.setup.Instances }

// Offer returns what the caller is shown. It may wait briefly for the tier and the token's scopes.
func (e *Engine) Offer(ctx context.Context, caller *Caller) catalog.Offer {
	if caller == nil {
		caller = &Caller{}
	}
	who, rules := caller.Principal, e.narrowed(caller).policy
	listing := e.setup.Instances.Listing(ctx, who, caller.Browsing)
	journaled := e.setup.Journal != nil && !who.Remote
	return catalog.Offer{
		Catalog: e.catalog, Tier: listing.Tier, Community: listing.Community, Strict: e.setup.Rules.StrictConsent,
		DotCom: slices.ContainsFunc(e.setup.Instances.Reachable(who), func(i *instance.Instance) bool { return i.DotCom }),
		Permits: func(a *catalog.Action) bool {
			return (journaled || a.Domain() != catalog.JournalDomain) && (!who.Remote || !changesServer(a)) && rules.Permits(a) && listing.Permits(a)
		},
	}
}

// narrowed returns the engine as the caller has narrowed it, so that no part of a call can reach the wider policy.
func (e *Engine) narrowed(caller *Caller) *Engine {
	own := *e
	own.policy = e.policy.Narrow(caller.Narrowing)
	return &own
}

// changesServer marks the actions that a remote caller is neither shown nor allowed.
func changesServer(action *catalog.Action) bool { return action.Local && action.Effect != catalog.Read }
