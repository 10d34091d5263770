package engine

import (
	"context"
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

func (e *Error) Error() string { return e.text }
func (e *Error) Unwrap() error { return e.cause }

func (r *run) publicError(err error) error {
	var values Params
	if r.own.Args != nil {
		values = r.own.Args.Values
	}
	text := strings.Join(slices.Concat([]string{err.Error()}, r.findings, r.own.Assumptions), "\n")
	return &Error{Action: r.own.Action, text: render.Failure(r.engine.redactor.Message(r.own.Action, values, text)), cause: err}
}

// suggestInstances adds to a "not found" that the call could have gone elsewhere.
func (r *run) suggestInstances(err error) error {
	if failure, ok := errors.AsType[*gitlab.Error](err); !ok || failure.Kind != gitlab.NotFound || !r.workspace.HadChoice() {
		return err
	}
	return fmt.Errorf("%w\nThe call went to the instance %q. To look on another, give instance: one of %s",
		err, r.connection.Instance.Name, strings.Join(r.engine.setup.Instances.Names(), ", "))
}

// explain adds what the catalog knows about a failure, and how to check a write whose outcome is unknown.
func (r *run) explain(ctx context.Context, plan *Plan, err error) error {
	failure, ok := errors.AsType[*gitlab.Error](err)
	if !ok {
		return err
	}
	err = fmt.Errorf("%s: %w", plan.describe(), err)
	if failure.Kind == gitlab.OutcomeUnknown {
		if check := r.engine.readBack(plan, nil); check != "" {
			return fmt.Errorf("%w\nCheck with %s", err, check)
		}
	}
	if failure.Status == http.StatusNotFound && plan.route != nil {
		err = errors.Join(err, plan.misspeltPath())
	}
	for _, hint := range plan.action.Hints {
		if hint.Status != failure.Status {
			continue
		}
		if hint.Text != "" {
			err = fmt.Errorf("%w\n%s", err, hint.Text)
		}
		if hint.Explain == "" || plan.step {
			continue
		}
		if answer, failed := (&Call{r}).step(ctx, hint.Explain, plan.identifiers(r.engine.catalog.Find(hint.Explain))); failed == nil {
			answer.close()
			err = fmt.Errorf("%w\n%s", err, answer.prose)
		}
	}
	return err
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
