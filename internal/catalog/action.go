// Package catalog describes everything the server can do. The generator fills these types as static Go data, so they
// hold no maps or functions and cost nothing at start. Values are shared: treat them as read-only.
package catalog

import (
	"cmp"
	"fmt"
	"strings"

	"gitlab-mcp/internal/catalog/vocabulary"
)

// Action is one thing a user can ask for. It runs a REST route, a GraphQL document or a registered handler.
type Action struct {
	ID        string   // domain.name
	FormerIDs []string // ids that a rename retired; they keep working
	Tier      Tier     // the lowest tier of its routes
	Effect    Effect
	Kind      Kind

	Summary  string
	Usage    string   // a note on what is easy to get wrong
	Example  string   // a JSON object of parameters
	Aliases  []string // other ways to ask for it, in plain words
	Keywords string   // further search words, separated by spaces
	Related  []string // ids
	Everyday bool     // ranks ahead of obscure twins in search

	// Enterprise marks a Free action that Community Edition lacks, and HasEnterpriseParams one that it has in part.
	Enterprise, HasEnterpriseParams bool
	// Dead says why GitLab no longer carries the action out. It can still be called, but search finds it only by its id.
	Dead string
	// MaxPageSize is the largest per_page of a list for which GitLab refuses its usual 100.
	MaxPageSize int

	// Local marks an action on this server itself, which writes nothing to GitLab. Only a deny-list restricts it.
	Local bool
	// Custom marks an action that the settings file declares.
	Custom bool

	Params []Param
	// Hidden describes the values that the routes send and a call cannot give, so that policy can judge them.
	Hidden []Param
	// Routes holds the twins of the action, most specific first. A call takes the first whose path it can fill.
	// For a workflow these are the routes that it may use.
	Routes  []Route
	GraphQL *GraphQL // of a KindGraphQL action
	Uses    []string // ids of the actions that a workflow may call

	Reply Reply
	View  *View // nil selects the general rule
	// ReadBack is the id of the read that shows the outcome of this write.
	ReadBack string
	// Checks is what is known about how GitLab treats this write. It may be nil.
	Checks *Checks
	// Hints explain failures that mean something particular for this action.
	Hints []Hint
	// Role is the lowest role that GitLab lets do this, where it is known. GroupRole replaces it in a group.
	Role, GroupRole string
	// Fallback answers for this read on a GitLab that lacks its route.
	Fallback *Fallback

	// MintsSecret marks a write whose reply holds a secret that GitLab never shows again.
	MintsSecret bool
	// SecretFields are reply fields masked for this action, beside [Catalog.SecretFields]. "*" is the whole body.
	SecretFields []string
	Implies      []Implication

	// Reach says what the action touches beside the projects and groups that its parameters name.
	Reach Reach
	// ConfinedBy names parameters outside the path that say where the action runs or puts its result. Under an
	// allow-list one of them must be given.
	ConfinedBy []string
}

// Kind says what carries an action out.
type Kind string

// The kinds of action.
const (
	KindREST    Kind = ""        // one of its routes
	KindGraphQL Kind = "graphql" // its document
	KindGo      Kind = "go"      // a registered handler; a workflow
)

// SendsGraphQL reports whether the action sends a document: its own, or one that the caller brings.
func (a *Action) SendsGraphQL() bool {
	return a.Kind == KindGraphQL || a.Kind == KindGo && a.Reach == ReachRaw
}

// Domain returns the part of the id before the dot.
func (a *Action) Domain() string {
	domain, _, _ := strings.Cut(a.ID, ".")
	return domain
}

// Name returns the part of the id after the dot.
func (a *Action) Name() string {
	_, name, _ := strings.Cut(a.ID, ".")
	return name
}

// ToolName returns the name of the action's individual tool.
func (a *Action) ToolName() string { return ToolPrefix + a.Domain() + "_" + a.Name() }

// Param returns the named parameter, or nil.
func (a *Action) Param(name string) *Param { return findParam(a.Params, name) }

// Route is one REST endpoint of an action.
type Route struct {
	Method string
	// Path is relative to /api/v4. Its placeholders are parameter names.
	Path string
	Tier Tier
	Body Body
	// Fields says where each parameter that this route takes is sent, path parameters included.
	Fields []Field
	// Fixed values are always sent; Defaults are sent unless the call sets the same wire name.
	Fixed    []Value
	Defaults []Value
}

// Field returns the placement of the named parameter, or nil if the route does not take it.
func (r *Route) Field(param string) *Field {
	for i := range r.Fields {
		if r.Fields[i].Param == param {
			return &r.Fields[i]
		}
	}
	return nil
}

// WireField returns the field that GitLab knows by this name, or nil. One outside the path comes first.
func (r *Route) WireField(wire string) *Field {
	for i := range r.Fields {
		if field := &r.Fields[i]; field.WireName() == wire && field.InPayload() {
			return field
		}
	}
	if r.Scoped(wire) {
		return r.Field(wire)
	}
	return nil
}

// Scoped reports whether the path holds the named parameter.
func (r *Route) Scoped(param string) bool { return strings.Contains(r.Path, "{"+param+"}") }

// Field places one parameter in a request.
type Field struct {
	Param    string
	Wire     string // GitLab's name, when it differs from Param
	In       Location
	Required bool
	// Type is the route's own type, when it differs from the parameter's.
	Type Type
	// EscapeDots marks a path value that GitLab would cut at a plain dot.
	EscapeDots bool
}

// WireName returns the name that GitLab knows the field by.
func (f *Field) WireName() string { return cmp.Or(f.Wire, f.Param) }

// InPath reports whether the field fills a placeholder of the path.
func (f *Field) InPath() bool { return f.In == InPath || f.In == InGlob }

// InPayload reports whether the field travels in the query or the body.
func (f *Field) InPayload() bool { return !f.InPath() && f.In != InLocal }

// Value is a constant under its wire name. It travels in the body if the route has one, else in the query.
type Value struct {
	Name string
	JSON string
}

// View names the reply fields shown by default. Each is a dotted path.
type View struct {
	Columns []string // of a list
	Fields  []string // of one object
	Body    string   // the long text shown after the fields, byte for byte
}

// Hint is advice, with the evidence for it.
type Hint = vocabulary.Hint

// Fallback is another read, called with the same identifiers, whose reply holds the answer.
type Fallback struct {
	Action string
	Field  string // holds the answer; empty if the whole reply is it
	// Incomplete is a field that is true when GitLab left part of the answer out.
	Incomplete string
}

// Implication says that a call does more than its action's name tells, so that policy can judge it.
type Implication struct {
	// Param is a dotted path, through arrays, that must be given. Empty means every call.
	Param string
	// Equals narrows Param to one value. Empty means any.
	Equals string
	// OnlyCommands narrows Param to text that is nothing but quick actions.
	OnlyCommands bool
	// Action is the id of an action that the call amounts to. It may be empty.
	Action string
	// Effect raises the call's effect.
	Effect Effect
	Risk   Risk
	// Leaves marks a call that copies its project to a place outside GitLab, which an allow-list refuses.
	Leaves bool
}

// Reach tells an allow-list how to judge an action. The zero value touches what its parameters name, or else anything.
type Reach string

// The reaches.
const (
	// ReachNone touches no project unless a parameter names one: the current user, the version.
	ReachNone Reach = "none"
	// ReachOutside can touch projects that no parameter names.
	ReachOutside Reach = "outside"
	// ReachRaw sends a request of the caller's own making, which neither an allow-list nor a deny-list can judge.
	ReachRaw Reach = "raw"
)

// UnmarshalText reads a reach's name.
func (r *Reach) UnmarshalText(text []byte) error {
	*r = Reach(text)
	if *r != ReachNone && *r != ReachOutside && *r != ReachRaw {
		return fmt.Errorf("unknown reach %q: use none, outside or raw", text)
	}
	return nil
}
