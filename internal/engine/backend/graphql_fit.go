package backend

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab/graphql"
)

// fitter sends the documents of one call, and asks for less where GitLab or the token cannot answer them whole.
type fitter struct {
	Backend
	action *catalog.Action
	values bind.Values

	unknown []string // the reply's fields that this GitLab's version or edition lacks
	narrow  bool     // the token sees projects and groups, but no namespace
}

// unknownNamesError is GitLab's refusal of a whole document, of which it has run nothing.
type unknownNamesError struct {
	error
	answer gjson.Result
}

func (e unknownNamesError) Unwrap() error { return e.error }

// send is [Backend.exchange] with a second try for a query that GitLab left unanswered. result is the path that the
// caller cannot do without.
func (f *fitter) send(ctx context.Context, o operation, result string) (gjson.Result, error) {
	data, err := f.sendKnown(ctx, &o, result)
	if err != nil || f.narrow || !graphql.LacksNamespace(data) || !o.document.OnlyReads() {
		return data, err
	}
	f.narrow = true
	if again, err := f.sendNarrowed(ctx, o); err == nil && !graphql.LacksNamespace(again) {
		return again, nil
	}
	f.narrow = false // it is not there at all
	return data, nil
}

// maxRejections bounds the tries for one document. GitLab may name only a few unknown names at a time.
const maxRejections = 6

// sendKnown sends a document that GitLab did not run again, without what the call does not use, and keeps that in o.
func (f *fitter) sendKnown(ctx context.Context, o *operation, result string) (gjson.Result, error) {
	isSet := func(variable string) bool {
		_, found := o.variables[variable]
		return found
	}
	for try := 1; ; try++ {
		data, err := f.sendNarrowed(ctx, *o)
		rejected, isRejected := errors.AsType[unknownNamesError](err)
		if !isRejected || try == maxRejections {
			return data, err
		}
		less, dropped, unfit := o.document.Without(rejected.answer, isSet)
		if unfit != nil || less.Text == o.document.Text || !less.Selects(result) {
			return data, err
		}
		o.document, f.unknown = less, append(f.unknown, dropped...)
	}
}

func (f *fitter) sendNarrowed(ctx context.Context, o operation) (data gjson.Result, err error) {
	if !f.narrow {
		return f.exchange(ctx, o)
	}
	o.document, err = o.document.WithoutNamespaces(f.rootField(o))
	if err != nil {
		return data, err
	}
	data, err = f.exchange(ctx, o)
	return graphql.AsFromNamespace(data), err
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
	if f.unknown != nil {
		notices = append(notices, "Left out, because this GitLab's version or edition lacks them: "+
			strings.Join(slices.Compact(slices.Sorted(slices.Values(f.unknown))), ", ")+".")
	}
	if f.narrow {
		notices = append(notices, "GitLab hides work item types from this token, as from any fine-grained one, and may hide authors.")
	}
	return notices
}
