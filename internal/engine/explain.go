package engine

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
)

// Error is how a call fails. Its text is masked, bounded and ready to show, and its cause can still be examined.
type Error struct {
	Action *catalog.Action // nil if the request named none that exists
	text   string
	cause  error
}

func (e *Error) Error() string { return screenedFailure(e.text) }
func (e *Error) Unwrap() error { return e.cause }

func (r *run) publicError(err error) error {
	var values Params
	if r.own.Args != nil {
		values = r.own.Args.Values
	}
	text := strings.Join(slices.Concat([]string{err.Error()}, r.findings, r.own.Assumptions), "\n")
	// A secret that is also a common word must not be masked in our own sentences, which would give it away.
	var ours []string
	if failure, ok := errors.AsType[*gitlab.Error](err); ok {
		ours = append(ours, failure.Cause())
	}
	if given, ok := errors.AsType[*advised](err); ok {
		ours = append(ours, given.advice)
	}
	masked := ""
	for _, sentence := range ours {
		if before, after, found := strings.Cut(text, sentence); found {
			masked, text = masked+r.engine.redactor.Message(r.own.Action, values, before)+r.engine.redactor.Message(nil, nil, sentence), after
		}
	}
	return &Error{Action: r.own.Action, text: render.Failure(masked + r.engine.redactor.Message(r.own.Action, values, text)), cause: err}
}

// suggestInstances adds to a "not found" that the call could have gone elsewhere.
func (r *run) suggestInstances(err error) error {
	if failure, ok := errors.AsType[*gitlab.Error](err); !ok || failure.Kind != gitlab.NotFound || !r.workspace.HadChoice() {
		return err
	}
	return fmt.Errorf("%w\nThe call went to the instance %q. To look on another, give instance: one of %s",
		err, r.connection.Instance.Name, strings.Join(r.engine.setup.Instances.Names(), ", "))
}

// refusal is a failure of the plan's request.
type refusal struct {
	error
	plan *Plan
}

func (f *refusal) Unwrap() error { return f.error }

// explain names the plan in its failure, and says how to check a write whose outcome is unknown.
func (r *run) explain(plan *Plan, err error) error {
	failure, ok := errors.AsType[*gitlab.Error](err)
	if !ok {
		return &refusal{err, plan}
	}
	err = fmt.Errorf("%s: %w", plan.describe(), err)
	if failure.Kind == gitlab.OutcomeUnknown {
		if check := r.engine.readBack(plan, nil); check != "" {
			err = fmt.Errorf("%w\nCheck with %s", err, check)
		}
	}
	if failure.Status == http.StatusNotFound && plan.route != nil {
		if misspelt := plan.misspeltPath(); misspelt != nil {
			return &advised{text: err.Error(), advice: misspelt.Error(), cause: err}
		}
	}
	return &refusal{err, plan}
}

// misspeltPath points out a path value that was escaped or rooted by the caller. It cannot be corrected beforehand,
// because a file may really be named a%20b.
func (p *Plan) misspeltPath() error {
	for _, field := range p.route.Fields {
		value, _ := p.args.Values[field.Param].(string)
		plain, err := url.PathUnescape(value)
		plain = strings.TrimPrefix(plain, "/")
		if err == nil && plain != value && p.route.Scoped(field.Param) {
			return fmt.Errorf("%s is taken literally, with no escapes and no leading slash: did you mean %.200q?", field.Param, plain)
		}
	}
	return nil
}

// describe names the plan's action and object, which shows what was inferred when a call fails.
func (p *Plan) describe() string {
	text := p.action.ID
	for i := range p.action.Params {
		name := p.action.Params[i].Name
		if value, _ := bind.Text(p.args.Values[name]); value != "" && p.route != nil && p.route.Scoped(name) {
			text += fmt.Sprintf(" %s=%.100s", name, value)
		}
	}
	return text
}
