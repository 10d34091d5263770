package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

const (
	readsAtOnce  = 16
	writesAtOnce = 4
	// silentLimit is how long targets are started for a client that takes no progress, and so gives up after a minute.
	silentLimit = 45 * time.Second
	// finishGrace lets a write that is on its way end, so that a cancelled call knows its outcome.
	finishGrace = 5 * time.Second
)

// target is one object of a call with each.
type target struct {
	action *catalog.Action
	params Params // laid over the call's other parameters
	given  Params // the two together
	run    *run
	plan   *Plan
	// The outcome. Neither is set for a target that was not started.
	result *Result
	err    error
}

// batch is a call with each.
type batch struct {
	*run
	targets []*target
	partial string // what the read of the targets left out, as the caller asked
	stop    error  // why no further targets were started
}

// each runs the client's action on many targets. Reads fail one by one; writes are all planned and pass the gate together
// before the first is sent.
func (r *run) each(ctx context.Context) (*Result, error) {
	each := r.own.Args.Options.Each
	b := &batch{run: r}
	all, err := b.targetsOf(ctx, each)
	if err != nil {
		return nil, err
	}
	for _, params := range all {
		b.targets = append(b.targets, &target{action: r.own.Action, params: params, given: bind.Overlay(r.own.Action, r.own.Args.Shared, params)})
	}
	if r.own.Action.Effect == catalog.Read && !r.own.Args.Options.Preview || len(all) == 0 {
		b.send(ctx, readsAtOnce, slices.Collect(slices.Chunk(b.targets, 1)))
		return b.result(ctx)
	}
	switch err := b.write(ctx, each); {
	case errors.Is(err, errPreviewed):
		return b.previewResult(r.gate.previewed)
	case err != nil:
		return nil, err
	}
	return b.result(ctx)
}

// write plans every target, takes them through the gate together, and sends them.
func (b *batch) write(ctx context.Context, each *bind.Each) error {
	plans, err := b.planAll(ctx)
	if err == nil {
		err = b.gate.passAll(plans, b.describe(nil), each)
	}
	if needed, ok := errors.AsType[*ConfirmationNeeded](err); ok {
		needed.Prompt = render.Visible(needed.Prompt + b.describe(b.nameAll(ctx, plans)))
	}
	if err == nil {
		b.send(ctx, writesAtOnce, b.lanes())
	}
	return err
}

// plan binds and judges one target.
func (b *batch) plan(ctx context.Context, t *target) (err error) {
	t.run = b.fork(t.action)
	defer t.run.finish(&err)
	if err := t.run.bindTarget(ctx, t.given); err != nil {
		return err
	}
	t.run.own.Whole = b.own.Whole
	t.run.own.Args.Options.AllowQuickActions = b.own.Args.Options.AllowQuickActions
	t.plan, err = t.run.plan(ctx, &t.run.own)
	return err
}

// planAll returns a plan for every target, or the refusals.
func (b *batch) planAll(ctx context.Context) (plans []*Plan, err error) {
	var group errgroup.Group
	group.SetLimit(readsAtOnce)
	for _, t := range b.targets {
		group.Go(func() error {
			t.err = b.plan(ctx, t)
			return t.err
		})
	}
	if group.Wait() != nil {
		return nil, b.failures("Nothing was sent, because of")
	}
	for _, t := range b.targets {
		plans = append(plans, t.plan)
	}
	return plans, nil
}

// lanes groups the writes that must go in order. Those to one issue or merge request do, and all others within one project
// or group, whose files, branches and settings depend on each other. A number and a path may be the same place.
func (b *batch) lanes() (lanes [][]*target) {
	place := func(t *target) string {
		values := t.plan.args.Values
		project, _ := bind.Text(values[catalog.ProjectID])
		group, _ := bind.Text(values[catalog.GroupID])
		return strings.ToLower(project + group)
	}
	numbered := func(t *target) bool { return textutil.OnlyDigits(place(t)) }
	sameForm := !slices.ContainsFunc(b.targets, func(t *target) bool { return numbered(t) != numbered(b.targets[0]) })
	index := map[string]int{}
	for _, t := range b.targets {
		key := ""
		if sameForm {
			key = place(t)
		}
		for _, name := range vocab.Words.ReferenceParams {
			if iid, _ := bind.Text(t.plan.args.Values[name]); iid != "" {
				key += "#" + iid
			}
		}
		if _, known := index[key]; !known {
			index[key], lanes = len(lanes), append(lanes, nil)
		}
		lanes[index[key]] = append(lanes[index[key]], t)
	}
	return lanes
}

// send runs the lanes side by side, and the targets of each in order, until all are done or the run is stopped.
func (b *batch) send(ctx context.Context, atOnce int, lanes [][]*target) {
	starting, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if b.caller.Progress == nil {
		defer time.AfterFunc(silentLimit, func() { stop(fmt.Errorf("%s had passed", silentLimit)) }).Stop()
	}
	if b.own.Action.Effect != catalog.Read {
		lasting, end := context.WithCancel(context.WithoutCancel(ctx))
		defer end()
		defer context.AfterFunc(ctx, func() { time.AfterFunc(finishGrace, end) })()
		ctx = lasting
	}
	var (
		group    errgroup.Group
		counting sync.Mutex
		done     float64
	)
	group.SetLimit(atOnce)
	for _, lane := range lanes {
		group.Go(func() error {
			for i, t := range lane {
				if starting.Err() != nil {
					break
				}
				t.result, t.err = b.perform(ctx, t, lane[:i])
				if failure, ok := errors.AsType[*gitlab.Error](t.err); ok && endsTheRun(failure) {
					stop(fmt.Errorf("of a failure (%s)", failure.Kind))
				}
				counting.Lock()
				done++
				(&Call{b.run}).Progress(done, float64(len(b.targets)), fmt.Sprintf("%.0f of %d targets", done, len(b.targets)))
				counting.Unlock()
			}
			return nil //nolint:nilerr // why the run stopped is read below
		})
	}
	_ = group.Wait() // failures are the targets' own
	b.stop = context.Cause(starting)
	if errors.Is(b.stop, context.Canceled) {
		b.stop = errors.New("the call was cancelled")
	}
}

// endsTheRun reports whether further targets would fail alike, or add to what is uncertain.
func endsTheRun(failure *gitlab.Error) bool {
	return slices.Contains([]gitlab.ErrorKind{gitlab.TokenExpired, gitlab.TokenRevoked, gitlab.RateLimited, gitlab.OutcomeUnknown}, failure.Kind)
}

// perform sends one target. It is planned now if it is a read. One of several writes is planned again if its plan holds
// what was read of the object, or an earlier write of its lane went there: that may be out of date by its turn.
func (b *batch) perform(ctx context.Context, t *target, earlier []*target) (result *Result, err error) {
	sameObject := func(other *target) bool {
		return other.plan != nil && label(other.plan.identifiers(t.plan.action)) == label(t.plan.identifiers(t.plan.action))
	}
	if t.plan == nil || len(b.targets) > 1 && t.plan.check.HasRead() || slices.ContainsFunc(earlier, sameObject) {
		if err := b.plan(ctx, t); err != nil {
			return nil, err
		}
	}
	defer t.run.finish(&err)
	answer, err := t.run.send(ctx, t.plan)
	if err != nil {
		return nil, err
	}
	result, err = t.run.result(ctx, t.plan, answer)
	if err != nil {
		return nil, err
	}
	data, err := result.value()
	if err == nil && !t.plan.writes() {
		err = b.budget.Spend(len(data))
	}
	return result, err
}

// failures returns an error that gives each distinct failure once, with its targets.
func (b *batch) failures(lead string) error {
	var (
		causes  []error
		targets = map[string][]string{}
	)
	for _, t := range b.targets {
		if t.err == nil {
			continue
		}
		if errors.Is(t.err, ErrNeedsRoots) {
			return t.err
		}
		if targets[t.err.Error()] == nil {
			causes = append(causes, t.err)
		}
		targets[t.err.Error()] = append(targets[t.err.Error()], b.label(t))
	}
	failed := 0
	for i, cause := range causes {
		failed += len(targets[cause.Error()])
		causes[i] = fmt.Errorf("%s: %w", textutil.List(targets[cause.Error()], ", "), cause)
	}
	return fmt.Errorf("%s %d of %s:\n%w", lead, failed, textutil.Count(len(b.targets), "target"), errors.Join(causes...))
}

// shown returns a target's own parameters with their secrets masked.
func (b *batch) shown(t *target) Params { return b.engine.redactor.Values(t.action, t.params) }

func (b *batch) label(t *target) string { return textutil.Clip(label(b.shown(t)), 2*maxValueShown) }

// describe lists for a person what all the plans share, and then what each has of its own. The notes on each plan's
// parameters may be nil.
func (b *batch) describe(notes []map[string]string) string {
	if notes == nil {
		notes = make([]map[string]string, len(b.targets))
	}
	values := make([]Params, len(b.targets))
	for i, t := range b.targets {
		values[i] = b.engine.redactor.Values(t.plan.action, t.plan.args.Values)
		if extra := t.plan.args.Options.Extra; len(extra) > 0 {
			values[i][catalog.OptionExtra] = b.engine.redactor.Values(t.plan.action, extra)
		}
		for name, value := range b.shown(t) { // a username says more than the id that it became
			if _, sent := values[i][name]; sent {
				values[i][name] = value
			}
		}
	}
	shared := maps.Clone(values[0])
	maps.DeleteFunc(shared, func(name string, value any) bool {
		return slices.ContainsFunc(values, func(other Params) bool { return !reflect.DeepEqual(other[name], value) }) ||
			slices.ContainsFunc(notes, func(other map[string]string) bool { return other[name] != notes[0][name] })
	})
	var text strings.Builder
	mixed := slices.ContainsFunc(b.targets, func(t *target) bool { return t.action != b.targets[0].action })
	for _, name := range slices.Sorted(maps.Keys(shared)) {
		fmt.Fprintf(&text, "%s: %s\n", name, noted(shared[name], notes[0][name]))
	}
	for i, own := range values {
		var pairs []string
		if mixed {
			pairs = append(pairs, b.targets[i].action.ID)
		}
		for _, name := range slices.Sorted(maps.Keys(own)) {
			if _, isShared := shared[name]; !isShared {
				pairs = append(pairs, name+"="+noted(own[name], notes[i][name]))
			}
		}
		fmt.Fprintf(&text, "- %s\n", cmp.Or(strings.Join(pairs, " "), "as above"))
	}
	return text.String()
}
