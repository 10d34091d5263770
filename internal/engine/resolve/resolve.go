// Package resolve completes a call before it is judged: it chooses the instance, fills in the project and what the
// current branch tells, and turns names into the ids that GitLab takes. It only reads.
package resolve

import (
	"context"
	"fmt"
	"maps"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/textutil"
)

// Reader runs a read along the whole call path, policy included. The engine satisfies it, so resolving may recurse.
type Reader interface {
	Do(ctx context.Context, id string, params bind.Values, into any) error
	All(ctx context.Context, id string, params bind.Values, into any) (more bool, err error)
	Notice(format string, args ...any)
}

// Resolver completes the drafts of one call.
type Resolver struct {
	Catalog    *catalog.Catalog
	Reads      Reader
	Connection *instance.Connection
	Workspace  *Workspace
}

// Draft is an action with its arguments, while they are still being completed.
type Draft struct {
	Action *catalog.Action
	Args   *bind.Arguments
	// Route is set by [Resolver.Route], for a REST action.
	Route *catalog.Route
	// Step marks a draft that a handler or a lookup made. It runs exactly where it says.
	Step bool
	// Whole asks for a list to its end, for a figure over it.
	Whole bool
	// Everywhere records that project_id was "*".
	Everywhere bool
	// Notices are for the result. Assumptions are those of them that a failure must show too.
	Notices, Assumptions []string

	projectInferred bool  // the workspace gave project_id
	noProject       error // why none could be inferred
}

// Assume tells the caller something about the call, in its result or in its error.
func (d *Draft) Assume(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	d.Notices, d.Assumptions = append(d.Notices, text), append(d.Assumptions, text)
}

// set coerces values that the server found as if the caller had given them.
func (d *Draft) set(found bind.Values) error {
	parsed, err := bind.Parse(d.Action, found)
	if err == nil {
		maps.Copy(d.Args.Values, parsed.Values)
	}
	return err
}

// address makes the path take an id in place of a parameter's value.
func (d *Draft) address(param *catalog.Param, id string) {
	d.Args.PathIDs = map[string]string{param.Name: id}
}

func isPath(idOrPath string) bool { return !textutil.OnlyDigits(idOrPath) }
