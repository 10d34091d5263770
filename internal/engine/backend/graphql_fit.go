package backend

import (
	"context"
	"errors"
	"slices"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab/graphql"
)

// fitter sends the documents of one call, and asks for less where the edition or the token cannot answer them whole.
type fitter struct {
	Backend
	action *catalog.Action
	values bind.Values

	free   bool // the schema lacks the paid names, whatever the tier is set to
	narrow bool // the token sees projects and groups, but no namespace
}

// unknownNamesError is GitLab's refusal of a whole document, of which it has run nothing.
type unknownNamesError struct{ error }

func (e unknownNamesError) Unwrap() error { return e.error }

// send is [Backend.exchange] with a second try for a document that GitLab did not run, or a query that it left unanswered.
func (f *fitter) send(ctx context.Context, o operation) (gjson.Result, error) {
	data, err := f.sendFitted(ctx, o)
	if _, unknown := errors.AsType[unknownNamesError](err); unknown && !f.free && f.canDropPaid(o) {
		f.free = true
		data, err = f.sendFitted(ctx, o)
	}
	if err != nil || f.narrow || !graphql.LacksNamespace(data) || !o.document.OnlyReads() {
		return data, err
	}
	f.narrow = true
	if again, err := f.sendFitted(ctx, o); err == nil && !graphql.LacksNamespace(again) {
		return again, nil
	}
	f.narrow = false // it is not there at all
	return data, nil
}

func (f *fitter) sendFitted(ctx context.Context, o operation) (data gjson.Result, err error) {
	if f.free && f.canDropPaid(o) {
		o.document, err = graphql.Parse(f.action.GraphQL.FreeDocument)
	}
	if err == nil && f.narrow {
		o.document, err = o.document.WithoutNamespaces(f.rootField(o))
	}
	if err != nil {
		return data, err
	}
	data, err = f.exchange(ctx, o)
	if f.narrow {
		data = graphql.AsFromNamespace(data)
	}
	return data, err
}

// canDropPaid reports whether the operation has a Free form that carries all that the caller gave.
func (f *fitter) canDropPaid(o operation) bool {
	declared := f.action.GraphQL
	return declared.FreeDocument != "" && o.document.Text == declared.Document &&
		!slices.ContainsFunc(f.action.Params, func(p catalog.Param) bool { return p.Tier > catalog.Free && f.values[p.Name] != nil })
}

// rootField says whether the path that the operation asks for was given as a group or as a project.
func (f *fitter) rootField(o operation) string {
	path, _ := o.variables[o.document.NamespaceVariable()].(string)
	if slices.ContainsFunc(f.action.Params, func(p catalog.Param) bool { return p.Role == catalog.RoleNamespace && f.values[p.Name] == path }) {
		return "group"
	}
	return "project"
}

// notices says what the answer lacks because less was asked for.
func (f *fitter) notices() (notices []string) {
	if f.free {
		notices = append(notices, "This GitLab does not know the paid fields, as Community Edition does not, so they were left out. "+
			"Check GITLAB_TIER.")
	}
	if f.narrow {
		notices = append(notices, "GitLab hides work item types from this token, as from any fine-grained one, and may hide authors.")
	}
	return notices
}
