// Package check makes a write do what was asked, or say what differed. GitLab answers 2xx to much that it does not do,
// and does more than some calls ask. What is known of that is data, in [catalog.Checks].
//
// A [Write] takes these steps: Edit, Keep and Screen while it is planned, then Prepare and Verify around the request.
// For the journal, Remember and Traces go around those.
package check

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/gitlab"
)

// Reader runs a read along the whole call path, policy included.
type Reader interface {
	Do(ctx context.Context, id string, params bind.Values, into any) error
}

// Input is a REST or GraphQL write, and what checking it needs.
type Input struct {
	Catalog  *catalog.Catalog
	Redactor *redact.Redactor
	Reads    Reader

	Action *catalog.Action
	Route  *catalog.Route // nil for GraphQL
	// Args are still being completed when the write is made.
	Args *bind.Arguments
	Step bool // a workflow sends it
}

// Write is the checking of one write.
type Write struct {
	Input
	facts  facts
	edited map[string]string
	edits  []string // what each did

	given    bind.Values // as the caller spelled them, before names became ids; masked
	sent     bind.Values // masked
	resent   []string    // the parameters that Keep added
	commands []string
	notices  []string
}

// Target returns the masked values that name the write's object.
func (w *Write) Target() bind.Values {
	target := maps.Clone(w.sent)
	maps.DeleteFunc(target, func(name string, _ any) bool {
		return w.sets(name) || w.Route != nil && !w.Route.Scoped(name)
	})
	return target
}

// Report is what a write's result must say.
type Report struct {
	// Notices name first what GitLab dropped or changed, then what else it did.
	Notices []string
	// Settled says that the work is done although GitLab answered 202.
	Settled bool
}

// New starts checking a write whose route is chosen, and whose names are not yet looked up.
func New(in Input) *Write {
	w := &Write{Input: in, given: in.Redactor.Values(in.Action, in.Args.Values)}
	w.facts = facts{w, map[string]fact{catalog.FactReply: {err: errNoReply}}}
	w.facts.set(catalog.FactStep, in.Step)
	w.noteSent(nil)
	return w
}

// noteSent records the write's values. Only masked ones are compared, so that no notice can hold a secret.
func (w *Write) noteSent(commands []string) {
	values := bind.Values{}
	maps.Copy(values, w.Args.Options.Extra)
	maps.Copy(values, w.Args.Values)
	if w.Route != nil {
		values = bind.WithConstants(w.Route, values)
	}
	w.sent, _ = decode([]byte(encode(w.Redactor.Values(w.Action, values)))).(bind.Values)
	named := bind.Values{}
	for param, value := range w.sent {
		if name := sentName(w.Route, param); name != param || named[name] == nil {
			named[name] = value
		}
	}
	w.commands = commands
	w.facts.set(catalog.FactSent, named)
	w.facts.set(catalog.FactCommands, commands)
}

func (w *Write) outcomes() []catalog.Outcome {
	return slices.Concat(checksOf(w.Action).Outcomes, w.Catalog.Outcomes)
}

// Screen takes the write's final values and the quick actions in them, and refuses a write that GitLab would turn into
// a harmful one. Where the token or the policy may not find that out, the write goes ahead and Verify tells.
func (w *Write) Screen(ctx context.Context, commands []string) error {
	w.noteSent(commands)
	for _, outcome := range w.outcomes() {
		if outcome.Refuse == "" {
			continue
		}
		holds, err := w.facts.hold(ctx, outcome.When)
		if failure, ok := errors.AsType[*gitlab.Error](err); ok && failure.Status != http.StatusForbidden {
			return fmt.Errorf("%s was not sent, because a check that must come first failed: %w", w.Action.ID, err)
		}
		if holds {
			text, _ := w.facts.fill(ctx, outcome.Refuse) // the conditions have read what it names
			return fmt.Errorf("%s was not sent. %s", w.Action.ID, text)
		}
	}
	return nil
}

// Warnings returns the side effects that the write may have, as far as its own values tell. It reads nothing.
func (w *Write) Warnings() []string {
	warnings := slices.Clone(w.notices)
	for _, outcome := range w.outcomes() {
		// Conditions on the write's own values make no request.
		if outcome.Warning != "" && w.possible(context.Background(), &outcome, func(name string) bool { return !isOwn(name) }) {
			warnings = append(warnings, outcome.Warning)
		}
	}
	return warnings
}

func isOwn(fact string) bool {
	return fact == catalog.FactSent || fact == catalog.FactCommands || fact == catalog.FactStep
}

func isLater(fact string) bool { return fact == catalog.FactReply || fact == catalog.FactAfter }

// possible reports whether the outcome's conditions hold, leaving out those that need a fact which is still open.
func (w *Write) possible(ctx context.Context, outcome *catalog.Outcome, open func(fact string) bool) bool {
	holds, _ := w.facts.hold(ctx, slices.DeleteFunc(slices.Clone(outcome.When), func(c catalog.Condition) bool {
		return slices.ContainsFunc(c.Facts(), open)
	}))
	return holds
}

// Prepare makes the reads that would be too late after the write. One that fails only costs its notice.
func (w *Write) Prepare(ctx context.Context) {
	for _, outcome := range w.outcomes() {
		if outcome.Notice+outcome.Error == "" || !w.possible(ctx, &outcome, isLater) {
			continue
		}
		needed := outcome.Facts()
		for _, read := range checksOf(w.Action).Reads {
			if slices.Contains(needed, read.Name) {
				needed = append(needed, catalog.FactsIn(read.Params)...)
			}
		}
		for _, name := range slices.DeleteFunc(needed, isLater) {
			w.facts.fact(ctx, name)
		}
	}
}

// Verify reads the masked reply of a write that GitLab answered with success. It fails if GitLab refused inside that
// reply, or if nothing that an update asked for took effect.
func (w *Write) Verify(ctx context.Context, reply json.RawMessage) (Report, error) {
	if len(reply) > 0 {
		w.facts.known[catalog.FactReply] = fact{data: reply}
	}
	var report Report
	var failure error
	for _, outcome := range w.outcomes() {
		if outcome.Notice+outcome.Error == "" {
			continue
		}
		if holds, _ := w.facts.hold(ctx, outcome.When); !holds {
			continue
		}
		text, err := w.facts.fill(ctx, cmp.Or(outcome.Error, outcome.Notice))
		switch {
		case outcome.Error != "":
			failure = cmp.Or(failure, errors.New(text))
		case err == nil && !slices.Contains(report.Notices, text):
			report.Notices, report.Settled = append(report.Notices, text), report.Settled || outcome.Settled
		}
	}
	var differences []string
	if stale := checksOf(w.Action).Stale; failure == nil && (stale == nil || !w.possible(ctx, &catalog.Outcome{When: stale}, isLater)) {
		differences, failure = w.differences(decode(reply))
	}
	report.Notices = slices.Concat(differences, report.Notices)
	if failure != nil {
		for _, notice := range report.Notices {
			failure = fmt.Errorf("%w\n%s", failure, notice)
		}
		return Report{}, failure
	}
	report.Notices = append(report.Notices, w.notices...)
	return report, nil
}
