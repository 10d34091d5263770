package engine

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// maxValueShown bounds each value in a question, so that none can hide another.
const maxValueShown = 200

// ConfirmationNeeded asks the surface to put Prompt to the user, and to call again with Digest as
// [Caller.Confirmed] if they agree. Nothing has been written.
type ConfirmationNeeded struct {
	Prompt string
	Digest string
	// Instead tells the model how to go on if the user cannot be asked after all.
	Instead string
	// Strict is set under strict consent.
	Strict bool

	held []*Plan // those that Prompt is yet to be worded for
}

func (c *ConfirmationNeeded) Error() string { return "the user's confirmation is needed: " + c.Prompt }

// digest identifies what the plans would do, and where, in any order. It is short enough for a model to copy.
func digest(plans ...*Plan) string {
	lines := make([]string, len(plans))
	for i, plan := range plans {
		// The values were decoded from JSON, so they encode.
		line, _ := textutil.JSON([]any{plan.instance.Name, plan.action.ID, plan.args.Values, plan.args.Options.Extra})
		lines[i] = string(line)
	}
	slices.Sort(lines)
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:12])
}

// askConsent returns the question about all that is held, or a refusal where the user cannot be asked. Asking runs the
// call again from the start, so it is too late once a write has been made.
func (g *gate) askConsent() error {
	var digests, ids []string
	for _, plan := range g.held {
		ids, digests = append(ids, plan.action.ID), append(digests, digest(plan))
	}
	if g.canConfirm && g.written == nil {
		return &ConfirmationNeeded{
			Digest: strings.Join(digests, " "), Instead: g.instead("confirm: true"), Strict: g.onlyUser, held: slices.Clone(g.held),
		}
	}
	why, done := "is destructive"+gravest(g.held).because(), ""
	if !destroys(gravest(g.held)) {
		why = "needs consent under GITLAB_CONFIRM=strict (" + strings.Join(risks(g.held...), "; ") + ")"
	}
	if g.written != nil {
		done = ". This call had already sent " + textutil.List(g.written, ", ")
	}
	if effects := warnings(g.held...); effects != nil {
		done += ".\n" + strings.Join(effects, " ")
	}
	return fmt.Errorf("%s %s and was not sent. Ask the user, then repeat the call with confirm: true; "+
		"preview: true shows the request%s", textutil.List(slices.Compact(ids), ", "), why, done)
}

// askConsentToAll is [gate.askConsent] for the targets of one call. Its question lacks the list of them.
func (g *gate) askConsentToAll(plans []*Plan, listing string, each *bind.Each, sum string) error {
	what := fmt.Sprintf("%s on %s", gravest(plans).action.ID, textutil.Count(len(plans), "target"))
	why, how := "needs consent", "confirm: true"
	if each.Digest != "" && each.Digest != sum {
		why = "is not what each.digest stands for: the targets or the values have changed"
	}
	if each.From != "" || each.Digest != "" {
		how += fmt.Sprintf(` and "digest": %q inside each`, sum)
	}
	if g.canConfirm && !g.consented {
		return &ConfirmationNeeded{
			Digest: sum, Instead: g.instead(how), Strict: g.onlyUser,
			Prompt: fmt.Sprintf("Run %s on %s?%s\n", what, plans[0].instance.BaseURL().Host, stakes(plans...)),
		}
	}
	return fmt.Errorf("%s (digest %s) %s, and nothing was sent.%s Show the user these, then repeat the call with %s; "+
		"preview: true lists them all.\n%s", what, sum, why, stakes(plans...), how, listing)
}

// instead says what to do when a form gets no answer, given the options that confirm the call.
func (g *gate) instead(how string) string {
	if g.onlyUser {
		return "Under GITLAB_CONFIRM=strict only the user's answer to the form counts, so repeating the call will not help in an " +
			"unattended run. For such runs, the user starts the server with GITLAB_CONFIRM=standard."
	}
	return "Ask the user yourself, and if they agree call again with " + how + "."
}

func destroys(plan *Plan) bool { return plan.verdict.Effect == catalog.Destructive }

// gravest returns the first of the plans with the greatest effect.
func gravest(plans []*Plan) *Plan {
	return slices.MaxFunc(plans, func(a, b *Plan) int { return cmp.Compare(a.verdict.Effect, b.verdict.Effect) })
}

// because says, in brackets, why a plan's effect is higher than its action's.
func (p *Plan) because() string {
	if p.verdict.Because == "" {
		return ""
	}
	return " (" + p.verdict.Because + ")"
}

// risks returns the plans' risks, each once.
func risks(plans ...*Plan) (all []string) {
	for _, plan := range plans {
		all = append(all, plan.verdict.Risks...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// stakes says what the plans put at stake, as sentences to add to a line.
func stakes(plans ...*Plan) string {
	sentences := []string{""}
	if worst := gravest(plans); destroys(worst) {
		sentences = append(sentences, "It is destructive"+worst.because()+".")
	}
	if all := risks(plans...); all != nil {
		sentences = append(sentences, "Mind that "+strings.Join(all, "; ")+".")
	}
	return strings.Join(append(sentences, warnings(plans...)...), " ")
}

// clipped returns a value as JSON, cut so that it cannot hide another.
func clipped(value any) string {
	encoded, _ := textutil.JSON(value) // it was decoded from JSON
	if runes := []rune(string(encoded)); len(runes) > maxValueShown {
		return string(runes[:maxValueShown]) + "…"
	}
	return string(encoded)
}

// noted returns a clipped value, followed by what it stands for if that is known.
func noted(value any, note string) string {
	if note == "" {
		return clipped(value)
	}
	return clipped(value) + " (" + note + ")"
}

// wordQuestion writes the prompt of an error that asks about held plans, and returns the error. The gate cannot, since
// naming their objects takes reads that pass through it.
func (r *run) wordQuestion(ctx context.Context, err error) error {
	needed, ok := errors.AsType[*ConfirmationNeeded](err)
	if !ok || needed.held == nil {
		return err
	}
	var questions []string
	for i, notes := range r.nameAll(ctx, needed.held) {
		questions = append(questions, r.question(needed.held[i], notes))
	}
	needed.Prompt = render.Visible(strings.Join(questions, "\n"))
	return err
}

// question words one plan for a person.
func (r *run) question(plan *Plan, notes map[string]string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Run %s on %s?%s\n", plan.action.ID, plan.instance.BaseURL().Host, stakes(plan))
	line := func(name string, value any) { fmt.Fprintf(&text, "%s: %s\n", name, noted(value, notes[name])) }
	shown := r.engine.redactor.Values(plan.action, plan.args.Values)
	for i := range plan.action.Params {
		if value, given := shown[plan.action.Params[i].Name]; given {
			line(plan.action.Params[i].Name, value)
		}
	}
	if extra := plan.args.Options.Extra; len(extra) > 0 {
		line(catalog.OptionExtra, r.engine.redactor.Values(plan.action, extra))
	}
	return text.String()
}
