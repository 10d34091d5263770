package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"gitlab-mcp/internal/engine/bind"
)

// errPreviewed is what a handler's step gets in a preview, so that the handler can stop.
var errPreviewed = errors.New("it was previewed, not sent")

// gate decides, for every plan of a call, whether it is sent, shown or held for consent. It remembers what it stopped,
// and the call ends with that whatever a handler does with the error. After a stop, no write passes.
type gate struct {
	options    bind.Options // of the client's call
	canConfirm bool
	// onlyUser is set when confirm does not count, because consent is strict and the user can be asked.
	onlyUser bool

	mu        sync.Mutex
	consents  []string // digests that the user agreed to and that are not yet used
	consented bool     // to the whole call
	announced *Plan    // see [gate.announces]
	written   []string // the actions of the writes that passed
	previewed []*Plan
	held      []*Plan // for consent
	stop      error   // what the first of those was told
}

func newGate(caller *Caller, options bind.Options, strict bool) *gate {
	onlyUser := strict && caller.CanConfirm
	return &gate{
		options: options, canConfirm: caller.CanConfirm, onlyUser: onlyUser,
		consents: strings.Fields(caller.Confirmed), consented: options.Confirm && !onlyUser,
	}
}

// pass returns nil if the plan may be sent.
func (g *gate) pass(plan *Plan) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.shows(plan):
		g.previewed = append(g.previewed, plan)
		return errPreviewed
	case !plan.writes() || g.previews(plan):
		return nil
	case g.announces(plan) && !plan.verdict.NeedsConsent:
		g.announced = plan
		return g.stop
	}
	before := len(g.held)
	if plan.step && g.announced != nil && !g.useConsent(g.announced) {
		g.held, g.announced = append(g.held, g.announced), nil
	}
	if plan.verdict.NeedsConsent && !g.useConsent(plan) {
		g.held = append(g.held, plan)
	}
	switch {
	case len(g.held) > before:
		g.stop = cmp.Or(g.stop, g.askConsent())
	case g.stop == nil && plan.request != nil:
		g.written = append(g.written, plan.action.ID)
	}
	return g.stop
}

// passAll is [gate.pass] for the targets of one call, which pass or stop together. Several writes always need consent.
// Where a read chose the targets, confirm counts only with the digest of those that were shown.
func (g *gate) passAll(plans []*Plan, listing string, each *bind.Each) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	sum := digest(plans...)
	switch {
	case slices.ContainsFunc(plans, g.previews):
		g.previewed = plans
		return errPreviewed
	case slices.Contains(g.consents, sum):
		g.consented = true
		return nil
	case each.Digest != "" && each.Digest != sum:
	case len(plans) == 1 && !plans[0].verdict.NeedsConsent && !g.announces(plans[0]):
		g.canConfirm = false // a target's failure is a row of the result, which cannot be a question
		return nil
	case g.consented && (each.From == "" || each.Digest == sum):
		return nil
	}
	return g.askConsentToAll(plans, listing, each, sum)
}

// announces reports whether the plan is a handler's, called with a confirm that does not count. It may have a step that
// needs consent after one that writes, when it is too late to ask, so the user is asked about it before its first write.
func (g *gate) announces(plan *Plan) bool {
	return g.onlyUser && g.options.Confirm && plan.request == nil && !plan.step
}

// previews reports whether the plan may send nothing. The reads that prepare a write are still made.
func (g *gate) previews(plan *Plan) bool {
	return plan.verdict.PreviewOnly || g.options.Preview && (!plan.step || plan.writes())
}

// shows reports whether the plan itself is the preview. A handler that writes through steps runs, so that its reads
// shape the requests that are shown.
func (g *gate) shows(plan *Plan) bool {
	return g.previews(plan) && (plan.request != nil || !plan.writes() || len(plan.action.Uses) == 0)
}

// useConsent reports whether the user agreed to exactly this plan. Consent to the client's own action covers its
// steps; consent to a step covers that step, once.
func (g *gate) useConsent(plan *Plan) bool {
	if g.consented {
		return true
	}
	i := slices.Index(g.consents, digest(plan))
	if i < 0 || g.stop != nil {
		return false
	}
	g.consents, g.consented = slices.Delete(g.consents, i, i+1), !plan.step
	return true
}

// outcome returns how the call ends, given the error of its own plan: with the plans to show, or with an error. stop
// is nil only if the call succeeded and the gate stopped nothing.
func (g *gate) outcome(err error) (previews []*Plan, stop error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.previewed != nil:
		return g.previewed, errPreviewed
	case g.held == nil, len(g.held) == 1 && errors.Is(err, g.stop): // the handler may have added what it had done
		return nil, err
	}
	return nil, g.askConsent()
}
