package engine

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/advice"
	"gitlab-mcp/internal/gitlab"
)

// advised is a failure with its advice.
type advised struct {
	text, advice string
	cause        error
}

func (a *advised) Error() string { return a.text + "\n" + a.advice }
func (a *advised) Unwrap() error { return a.cause }

func (r *run) caseOf(plan *Plan) advice.Case {
	return advice.Case{
		Catalog: r.engine.catalog, Client: r.connection.Client, Readings: r.readings,
		Action: plan.action, Route: plan.route, Values: plan.args.Values, Hints: plan.action.Hints,
	}
}

// advise adds the hint that the evidence supports to the failure that ends a call.
func (r *run) advise(ctx context.Context, err error) error {
	if _, done := errors.AsType[*advised](err); done {
		return err
	}
	// A lookup fails without a plan, and the hints of the action that it was made for do not apply to it.
	plan := &Plan{action: &catalog.Action{Effect: catalog.Read}, args: *r.own.Args}
	if failed, ok := errors.AsType[*refusal](err); ok {
		plan = failed.plan
	} else if r.own.Action.SendsGraphQL() {
		plan.action = r.own.Action
	}
	c := r.caseOf(plan)
	c.Said = err.Error()
	if plan.step && r.own.Action.Kind == catalog.KindGo {
		c.Hints = slices.Concat(r.own.Action.Hints, c.Hints)
	}
	failure, ofRequest := errors.AsType[*gitlab.Error](err)
	switch {
	case ofRequest && failure.Status >= http.StatusBadRequest:
		c.Status, c.Kind, c.Reason = failure.Status, failure.Kind, failure.Message
	case !ofRequest && plan.action.SendsGraphQL():
		c.Reason = err.Error()
	default:
		return err
	}
	hint := advice.Choose(ctx, c)
	if hint.Explain != "" {
		if answer, failed := (&Call{r}).step(ctx, hint.Explain, plan.identifiers(r.engine.catalog.Find(hint.Explain))); failed == nil {
			answer.close()
			hint.Text = strings.TrimSpace(hint.Text + "\n" + answer.prose)
		}
	}
	if hint.Text == "" {
		return err
	}
	text := err.Error()
	if hint.Cause != "" && ofRequest {
		text = strings.Replace(text, failure.Error(), failure.Because(hint.Cause), 1)
	}
	return &advised{text: text, advice: hint.Text, cause: err}
}

// annotate adds a notice where a read's answer could mislead, as an empty list for a ref that does not exist would.
func (r *run) annotate(ctx context.Context, plan *Plan, a *answer) {
	if plan.writes() || len(plan.action.Hints) == 0 {
		return
	}
	c := r.caseOf(plan)
	c.Reply = a.Data
	data := string(bytes.TrimSpace(a.Data))
	later := plan.args.Options.Offset > 0 || a.Next != nil || a.Total != nil && *a.Total > 0
	c.Status, c.Empty = http.StatusOK, (data == "[]" || data == "{}" && plan.action.Reply != catalog.ReplyList) && !later
	if hint := advice.Choose(ctx, c); hint.Text != "" {
		a.Notices = append(a.Notices, hint.Text)
	}
}
