package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/check"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/local/journal"
)

// recorder writes one call's entry in the journal. A nil one records nothing.
type recorder struct {
	journal  *journal.Journal
	id, call string
	instance string // the option that takes an undo to the same GitLab, if one is needed
	writes   atomic.Int64
}

// newRecorder returns nil for a remote caller, whose writes are not this machine's user's.
func (r *run) newRecorder() *recorder {
	if r.engine.setup.Journal == nil || r.caller.Remote || r.own.Action.Effect == catalog.Read {
		return nil
	}
	return &recorder{journal: r.engine.setup.Journal, id: journal.NewID(), call: r.own.Action.ID, instance: (&Call{r}).InstanceOption()}
}

// begin records a write as uncertain, and reads what it is about to replace.
func (r *recorder) begin(ctx context.Context, plan *Plan) (record journal.Record) {
	if r == nil || plan.check == nil {
		return record
	}
	plan.check.Remember(ctx)
	record = journal.Record{
		Entry: r.id, Call: r.call, Number: int(r.writes.Add(1)), Time: time.Now().UTC().Truncate(time.Second),
		GitLab: plan.instance.BaseURL().String(), Action: plan.action.ID, Target: plan.check.Target(), Outcome: journal.Uncertain,
	}
	_ = r.journal.Append(record) // its outcome is appended too, and a failure is told then
	return record
}

// fail records a write that GitLab refused. One whose outcome is unknown stays uncertain.
func (r *recorder) fail(record journal.Record, err error) {
	failure, _ := errors.AsType[*gitlab.Error](err)
	if record.Entry != "" && (failure == nil || failure.Kind != gitlab.OutcomeUnknown) {
		record.Outcome = journal.Failed
		_ = r.journal.Append(record) // there is nothing to undo
	}
}

// finish records a write that succeeded, and returns what its result says of that: what changed, and how to undo it.
func (r *recorder) finish(ctx context.Context, record journal.Record, plan *Plan, reply []byte) (notices []string) {
	if plan.check == nil {
		return nil
	}
	if r == nil {
		return changes(plan.check.Edits())
	}
	var (
		undoable bool
		failure  error
	)
	for i, trace := range plan.check.Traces(ctx, reply) {
		if i > 0 {
			record.Number = int(r.writes.Add(1))
		}
		record.Outcome, record.Summary = journal.Done, strings.Join(trace.Changes, "; ")
		record.Inverse, record.NoInverse, record.Target = trace.Inverse, trace.NoInverse, Params{}
		maps.Copy(record.Target, trace.Made)
		maps.Copy(record.Target, plan.check.Target())
		failure = errors.Join(failure, r.journal.Append(record))
		notices = append(notices, changeNotices(plan, trace)...)
		undoable = undoable || trace.Inverse != nil && (trace.Inverse.Restore != nil || plan.verdict.Effect == catalog.Destructive)
	}
	switch {
	case failure != nil:
		return append(notices, fmt.Sprintf("The write was made, but the journal could not record it, so it cannot be undone: %v.", failure))
	case undoable:
		params := Params{"id": r.id}
		if r.instance != "" {
			params[catalog.OptionInstance] = r.instance
		}
		return append(notices, fmt.Sprintf("Undo: %s %s", catalog.UndoID, label(params)))
	}
	return notices
}

func changeNotices(plan *Plan, trace check.Trace) []string {
	if trace.Unchanged {
		return []string{"Nothing changed: it was like this before the call."}
	}
	if trace.Changes == nil {
		return changes(plan.check.Edits())
	}
	notices := changes(trace.Changes)
	for _, why := range trace.Unkept {
		notices = append(notices, why+" An undo cannot bring it back.")
	}
	if trace.Shrank != "" {
		notices = append(notices, fmt.Sprintf("The new %s is much shorter than the one that it replaced. If you had read only "+
			"part of it, undo this, and use edits or append.", trace.Shrank))
	}
	return notices
}

func changes(all []string) []string {
	if all == nil {
		return nil
	}
	return []string{"Changed " + strings.Join(all, "; ")}
}
