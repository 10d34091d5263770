package engine

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
)

// errPreviewed is what a handler's step gets in a preview, so that the handler can stop.
var errPreviewed = errors.New("it was previewed, not sent")

// gate decides, for every plan of a call, whether it is sent, shown or held for consent. It remembers what it stopped,
// and the call ends with that whatever a handler does with the error. After a stop, no write passes.
type gate struct {
	options    bind.Options // of the client's call
	canConfirm bool
	redactor   *redact.Redactor

	mu        sync.Mutex
	consents  []string // digests that the user agreed to and that are not yet used
	consented bool     // to the whole call
	written   []string // the actions of the writes that passed
	previewed []*Plan
	held      [][]*Plan // each group needs one consent
	stop      error     // what the first held group was told
}

func newGate(caller *Caller, options bind.Options, redactor *redact.Redactor) *gate {
	return &gate{
		options: options, canConfirm: caller.CanConfirm, redactor: redactor,
		consents: strings.Fields(caller.Confirmed), consented: options.Confirm,
	}
}

// pass returns nil if all the plans may be sent. They pass or stop together.
func (g *gate) pass(plans ...*Plan) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if slices.ContainsFunc(plans, g.shows) {
		g.previewed = append(g.previewed, plans...)
		return errPreviewed
	}
	if !slices.ContainsFunc(plans, (*Plan).writes) || slices.ContainsFunc(plans, g.previews) {
		return nil
	}
	if slices.ContainsFunc(plans, destroys) && !g.useConsent(plans) {
		g.held = append(g.held, plans)
		if g.stop == nil {
			g.stop = g.askConsent()
		}
	}
	if g.stop != nil {
		return g.stop
	}
	for _, plan := range plans {
		if plan.request != nil {
			g.written = append(g.written, plan.action.ID)
		}
	}
	return nil
}

func destroys(plan *Plan) bool { return plan.verdict.Effect == catalog.Destructive }

// previews reports whether the plan may send nothing. The reads that prepare a write are still made.
func (g *gate) previews(plan *Plan) bool {
	return plan.verdict.PreviewOnly || g.options.Preview && (!plan.step || plan.writes())
}

// shows reports whether the plan itself is the preview. A handler that writes through steps runs, so that its reads
// shape the requests that are shown.
func (g *gate) shows(plan *Plan) bool {
	return g.previews(plan) && (plan.request != nil || !plan.writes() || len(plan.action.Uses) == 0)
}

// useConsent reports whether the user agreed to exactly these plans. Consent to the client's own action covers its
// steps; consent to a step covers that step, once.
func (g *gate) useConsent(plans []*Plan) bool {
	if g.consented {
		return true
	}
	i := slices.Index(g.consents, digest(plans))
	if i < 0 || g.stop != nil {
		return false
	}
	g.consents, g.consented = slices.Delete(g.consents, i, i+1), !plans[0].step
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
