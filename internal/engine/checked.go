package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/backend"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/check"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/gitlab"
)

// startCheck begins the checking of a write that is a request, and adds the values that GitLab would reset. For any
// other draft it returns nil.
func (r *run) startCheck(ctx context.Context, draft *resolve.Draft) (*check.Write, error) {
	if draft.Action.Effect == catalog.Read || draft.Action.Kind == catalog.KindGo {
		return nil, nil
	}
	write := check.New(check.Input{
		Catalog: r.engine.catalog, Redactor: r.engine.redactor, Reads: &Call{r},
		Action: draft.Action, Route: draft.Route, Args: draft.Args, Step: draft.Step,
	})
	if err := write.Edit(ctx); err != nil {
		return nil, err
	}
	return write, write.Keep(ctx)
}

// warnings returns the side effects that the plans may have.
func warnings(plans ...*Plan) (all []string) {
	for _, plan := range plans {
		if plan.check == nil {
			continue
		}
		for _, warning := range plan.check.Warnings() {
			if !slices.Contains(all, warning) {
				all = append(all, warning)
			}
		}
	}
	return all
}

// verify holds a reply against its write. What a step's reply shows goes to the call's result.
func (r *run) verify(ctx context.Context, plan *Plan, reply *backend.Reply) (*answer, error) {
	if plan.check == nil {
		return &answer{Reply: *reply}, nil
	}
	report, err := plan.check.Verify(ctx, reply.Data)
	if err != nil {
		reply.Close()
		return nil, fmt.Errorf("%s: %w", plan.describe(), err)
	}
	if !r.engine.setup.Rules.StrictConsent { // or else the question has said it
		report.Notices = append(report.Notices, plan.verdict.Notices...)
	}
	if report.Settled {
		reply.Notices = slices.DeleteFunc(reply.Notices, func(notice string) bool { return notice == backend.AcceptedNotice })
	}
	if !plan.step {
		return &answer{Reply: *reply, findings: report.Notices}, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, notice := range report.Notices {
		r.findings = append(r.findings, plan.action.ID+": "+notice)
	}
	return &answer{Reply: *reply}, nil
}

// oneByOne is a write that is sent once for each item of a list.
type oneByOne struct {
	items    []string // each as parameter=value
	requests []backend.Request
}

// prepareREST returns the route's request, or one for each item where [catalog.Checks.OneByOne] asks for that.
func (r *run) prepareREST(in backend.Input) (backend.Request, error) {
	if in.Action.Checks == nil {
		return r.backend.PrepareREST(in)
	}
	for _, name := range in.Action.Checks.OneByOne {
		field := in.Route.WireField(name)
		if field == nil {
			continue
		}
		list, _ := bind.Text(in.Args.Values[field.Param])
		if !strings.Contains(list, ",") {
			continue
		}
		all := &oneByOne{}
		for _, item := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
			single, args := in, *in.Args
			single.Args, args.Values = &args, maps.Clone(args.Values)
			args.Values[field.Param] = item
			request, err := r.backend.PrepareREST(single)
			if err != nil {
				return nil, err
			}
			all.items, all.requests = append(all.items, fmt.Sprintf("%s=%.100q", field.Param, item)), append(all.requests, request)
		}
		if all.requests != nil {
			return all, nil
		}
	}
	return r.backend.PrepareREST(in)
}

// Preview shows the first request, and names the items.
func (o *oneByOne) Preview() (backend.Preview, error) {
	shown, err := o.requests[0].Preview()
	shown.OneForEach = o.items
	return shown, err
}

// Send answers with the list of the replies, and a notice for each item that GitLab refused. It fails if GitLab took
// none, and stops at a failure that is not a refusal.
func (o *oneByOne) Send(ctx context.Context) (*backend.Reply, error) {
	var replies, notices []string
	var failures []error
	for i, request := range o.requests {
		reply, err := request.Send(ctx)
		if err == nil {
			reply.Close()
			replies = append(replies, string(reply.Data))
			continue
		}
		failures = append(failures, fmt.Errorf("%s: %w", o.items[i], err))
		cause, _, _ := strings.Cut(err.Error(), "\n")
		notices = append(notices, fmt.Sprintf("%s failed: %s", o.items[i], cause))
		if failure, ok := errors.AsType[*gitlab.Error](err); !ok || failure.Status < 400 || failure.Status > 422 {
			if rest := o.items[i+1:]; len(rest) > 0 {
				notices = append(notices, "Not sent: "+strings.Join(rest, ", ")+".")
				failures = append(failures, errors.New(notices[len(notices)-1]))
			}
			break
		}
	}
	if replies == nil {
		return nil, errors.Join(failures...)
	}
	replies = slices.DeleteFunc(replies, func(data string) bool { return data == "" })
	return &backend.Reply{Data: []byte("[" + strings.Join(replies, ",") + "]"), Notices: notices}, nil
}
