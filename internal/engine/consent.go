package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
)

// maxValueShown bounds each value in a question, so that none can hide another.
const maxValueShown = 200

// ConfirmationNeeded asks the surface to put Prompt to the user, and to call again with Digest as
// [Caller.Confirmed] if they agree. Nothing has been written.
type ConfirmationNeeded struct {
	Prompt string
	Digest string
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
	var questions, digests, ids []string
	because := ""
	for _, plan := range g.held {
		because = cmp.Or(plan.because(), because)
		ids, digests, questions = append(ids, plan.action.ID), append(digests, digest(plan)), append(questions, g.question(plan))
	}
	if g.canConfirm && g.written == nil {
		return &ConfirmationNeeded{Digest: strings.Join(digests, " "), Prompt: strings.Join(questions, "\n")}
	}
	done := ""
	if g.written != nil {
		done = ". This call had already sent " + textutil.List(g.written, ", ")
	}
	return fmt.Errorf("%s is destructive%s and was not sent. Ask the user, then repeat the call with confirm: true; "+
		"preview: true shows the request%s", textutil.List(slices.Compact(ids), ", "), because, done)
}

// askConsentToAll is [gate.askConsent] for the targets of one call.
func (g *gate) askConsentToAll(plans []*Plan, listing string, each *bind.Each, sum string) error {
	worst := slices.MaxFunc(plans, func(a, b *Plan) int { return cmp.Compare(a.verdict.Effect, b.verdict.Effect) })
	what, danger := fmt.Sprintf("%s on %s", worst.action.ID, textutil.Count(len(plans), "target")), ""
	if destroys(worst) {
		danger = " It is destructive" + worst.because() + "."
	}
	danger += sideEffects(plans...)
	if g.canConfirm && !g.options.Confirm {
		return &ConfirmationNeeded{Digest: sum, Prompt: fmt.Sprintf("Run %s on %s?%s\n%s", what, worst.instance.BaseURL().Host, danger, listing)}
	}
	why, how := "needs consent", "confirm: true"
	if each.Digest != "" && each.Digest != sum {
		why = "is not what each.digest stands for: the targets or the values have changed"
	}
	if each.From != "" || each.Digest != "" {
		how += fmt.Sprintf(` and "digest": %q inside each`, sum)
	}
	return fmt.Errorf("%s (digest %s) %s, and nothing was sent.%s Show the user these, then repeat the call with %s; "+
		"preview: true lists them all.\n%s", what, sum, why, danger, how, listing)
}

// because says, in brackets, why a plan's effect is higher than its action's.
func (p *Plan) because() string {
	if p.verdict.Because == "" {
		return ""
	}
	return " (" + p.verdict.Because + ")"
}

// sideEffects returns the plans' warnings as sentences to add to a line.
func sideEffects(plans ...*Plan) string {
	return strings.Join(append([]string{""}, warnings(plans...)...), " ")
}

// clipped returns a value as JSON, cut so that it cannot hide another.
func clipped(value any) string {
	encoded, _ := textutil.JSON(value) // it was decoded from JSON
	if runes := []rune(string(encoded)); len(runes) > maxValueShown {
		return string(runes[:maxValueShown]) + "…"
	}
	return string(encoded)
}

// question words one plan for a person.
func (g *gate) question(plan *Plan) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Run %s on %s? It is %s%s.%s\n",
		plan.action.ID, plan.instance.BaseURL().Host, plan.verdict.Effect, plan.because(), sideEffects(plan))
	line := func(name string, value any) { fmt.Fprintf(&text, "%s: %s\n", name, clipped(value)) }
	shown := g.redactor.Values(plan.action, plan.args.Values)
	for i := range plan.action.Params {
		if value, given := shown[plan.action.Params[i].Name]; given {
			line(plan.action.Params[i].Name, value)
		}
	}
	if extra := plan.args.Options.Extra; len(extra) > 0 {
		line(catalog.OptionExtra, g.redactor.Values(plan.action, extra))
	}
	return text.String()
}
