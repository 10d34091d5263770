package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// outcome is one target's row in JSON.
type outcome struct {
	Target  Params          `json:"target"`
	OK      bool            `json:"ok"`
	Data    json.RawMessage `json:"data,omitempty"`
	Error   string          `json:"error,omitempty"`
	Notices []string        `json:"notices,omitempty"`
	// Uncertain marks a write that may have taken effect although it failed, and More a list that goes on.
	Uncertain bool `json:"uncertain,omitempty"`
	More      bool `json:"more,omitempty"`
}

// result gathers the targets' outcomes. It is an error only if every target failed.
func (b *batch) result(ctx context.Context) (*Result, error) {
	if len(b.targets) > 0 && !slices.ContainsFunc(b.targets, func(t *target) bool { return t.err == nil }) {
		return nil, b.failures("It failed for")
	}
	options := b.own.Args.Options
	outcomes, rows := make([]outcome, len(b.targets)), make([]render.TargetRow, len(b.targets))
	shared := b.sharedNotices()
	for i, t := range b.targets {
		if errors.Is(t.err, ErrNeedsRoots) && b.own.Action.Effect == catalog.Read {
			return nil, t.err
		}
		outcomes[i] = b.outcome(t, shared)
		rows[i] = render.TargetRow{Target: outcomes[i].Target, Error: outcomes[i].Error, Notices: outcomes[i].Notices, More: outcomes[i].More}
		if outcomes[i].OK {
			rows[i].Data, rows[i].Prose, rows[i].Changed = outcomes[i].Data, t.result.Prose, t.result.Show.Changed
			if len(options.Select) > 0 && options.JQ == "" {
				outcomes[i].Data = render.Select(outcomes[i].Data, options.Select)
			}
		}
	}
	result := b.newResult(shared...)
	result.Notices = slices.Concat(b.summary(outcomes), result.Notices)
	result.Data, _ = textutil.JSON(outcomes) // all of it was JSON
	result.Partial = b.whyPartial(outcomes)
	if b.own.Action.Effect == catalog.Read {
		result.Show.Offset, result.Show.Resume = options.Offset, b.resume
	} else {
		result.Unwritten = len(slices.DeleteFunc(slices.Clone(outcomes), func(row outcome) bool { return row.OK }))
	}
	if options.JQ != "" {
		result.Notices = slices.DeleteFunc(result.Notices, func(n string) bool { return strings.HasSuffix(n, " done.") })
		result.Notices = append(result.Notices, b.lacking()...)
		result.Show.Select = options.Select
		return result, result.filter(ctx, options.JQ)
	}
	if len(rows) > 0 {
		result.Prose = render.Targets(rows, b.own.Action.View, options.Select, b.own.Action.Effect != catalog.Read)
	}
	return result, nil
}

func (b *batch) outcome(t *target, shared []string) outcome {
	row := outcome{Target: b.shown(t), OK: t.err == nil && t.result != nil}
	switch failure, _ := errors.AsType[*gitlab.Error](t.err); {
	case row.OK:
		row.Data, _ = t.result.value() // its file has been read
		row.Notices = slices.DeleteFunc(slices.Clone(t.result.Notices), func(n string) bool { return slices.Contains(shared, n) })
		row.More = t.result.Next != nil || t.result.Partial != ""
	case t.err == nil:
		row.Error = "not started"
	default:
		row.Error = t.err.Error()
		row.Uncertain = t.plan != nil && t.plan.writes() && (failure != nil && failure.Kind == gitlab.OutcomeUnknown || errors.Is(t.err, context.Canceled))
	}
	return row
}

// sharedNotices returns the notices that every successful target has, to be said once.
func (b *batch) sharedNotices() (shared []string) {
	first := true
	for _, t := range b.targets {
		switch {
		case t.err != nil || t.result == nil:
		case first:
			shared, first = slices.Clone(t.result.Notices), false
		default:
			shared = slices.DeleteFunc(shared, func(notice string) bool { return !slices.Contains(t.result.Notices, notice) })
		}
	}
	return shared
}

// summary says how many targets ended in each way, and how to finish those that were not started.
func (b *batch) summary(outcomes []outcome) []string {
	var (
		done      int
		uncertain []string
		rest      []Params
	)
	for i, row := range outcomes {
		switch t := b.targets[i]; {
		case row.OK:
			done++
		case row.Uncertain:
			uncertain = append(uncertain, b.label(t))
		case t.err == nil:
			rest = append(rest, row.Target)
		}
	}
	if len(outcomes) == 0 {
		return []string{"each has no targets, so nothing was done."}
	}
	notices := []string{fmt.Sprintf("%d of %s done.", done, textutil.Count(len(outcomes), "target"))}
	if failed := len(outcomes) - done - len(uncertain) - len(rest); failed > 0 {
		notices[0] += fmt.Sprintf(" %d FAILED.", failed)
	}
	if uncertain != nil {
		notices = append(notices, "Uncertain, so read these before repeating them: "+textutil.List(uncertain, ", "))
	}
	if rest != nil {
		notices[0] += fmt.Sprintf(" %d not started, because %v.", len(rest), b.stop)
		finish, _ := textutil.JSON(rest) // it was decoded from JSON
		if len(finish) > maxRestShown {
			finish = []byte(`the targets marked "not started"`)
		}
		notices = append(notices, fmt.Sprintf("To finish, repeat the call with each: %s", finish))
	}
	return notices
}

// Bounds on what is said of the targets that a figure lacks.
const (
	maxLackingNamed = 10
	maxLackingCause = 400
)

// lacking names the targets that failed, since a jq program seldom keeps their rows.
func (b *batch) lacking() []string {
	failed := slices.DeleteFunc(slices.Clone(b.targets), func(t *target) bool { return t.err == nil })
	if len(failed) == 0 {
		return nil
	}
	var labels []string
	for _, t := range failed[:min(len(failed), maxLackingNamed)] {
		labels = append(labels, b.label(t))
	}
	if more := len(failed) - len(labels); more > 0 {
		labels = append(labels, fmt.Sprintf("and %d more", more))
	}
	cause := textutil.Clip(strings.Join(strings.Fields(failed[0].err.Error()), " "), maxLackingCause)
	return []string{fmt.Sprintf("It failed for %s. The first: %s", strings.Join(labels, ", "), cause)}
}

// maxRestShown keeps the each that finishes a run within the room for notices.
const maxRestShown = 2000

// whyPartial says what a figure over the outcomes would lack.
func (b *batch) whyPartial(outcomes []outcome) string {
	failed, cut := 0, 0
	for _, row := range outcomes {
		if !row.OK {
			failed++
		}
		if row.More {
			cut++
		}
	}
	switch {
	case failed > 0:
		return fmt.Sprintf("%d of %s gave no data", failed, textutil.Count(len(outcomes), "target"))
	case cut > 0 && b.own.Args.Options.MaxItems == 0:
		return fmt.Sprintf("the lists of %s were not read to their ends", textutil.Count(cut, "target"))
	case cut > 0:
		return fmt.Sprintf("max_items cut the lists of %s", textutil.Count(cut, "target"))
	}
	return b.partial
}

// resume returns the parameters that continue a cut table.
func (b *batch) resume(offset int) Params {
	params := b.engine.continuation(&Plan{action: b.own.Action, instance: b.connection.Instance, args: *b.own.Args}, Params{catalog.OptionOffset: offset})
	params[catalog.OptionEach] = b.own.Args.Options.Each
	return params
}

// previewResult lists the targets, with the first one's request and the digest that confirms them all.
func (b *batch) previewResult(plans []*Plan) (*Result, error) {
	result, err := b.run.previewResult(plans[:1])
	if err != nil {
		return nil, err
	}
	listed := struct {
		preview
		Digest  string   `json:"digest"`
		Targets []Params `json:"targets"`
	}{Digest: digest(plans...)}
	listed.preview, _ = b.preview(plans[0]) // it has just been made
	for _, t := range b.targets {
		listed.Targets = append(listed.Targets, b.shown(t))
	}
	result.Data, err = textutil.JSON(listed)
	text := fmt.Sprintf("%s on %s, digest %s\n%s", b.own.Action.ID, textutil.Count(len(plans), "target"), listed.Digest, b.describe(nil))
	if result.Prose != "" {
		text += "The first is " + result.Prose
	}
	result.Prose = text
	return result, err
}
