package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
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

// digest identifies what the plans would do, and where.
func digest(plans []*Plan) string {
	sum := sha256.New()
	for _, plan := range plans {
		// The values were decoded from JSON, so they encode.
		_ = json.NewEncoder(sum).Encode([]any{plan.instance.Name, plan.action.ID, plan.args.Values, plan.args.Options.Extra})
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// askConsent returns the question about all that is held, or a refusal where the user cannot be asked. Asking runs the
// call again from the start, so it is too late once a write has been made.
func (g *gate) askConsent() error {
	var questions, digests, ids []string
	because := ""
	for _, group := range g.held {
		digests = append(digests, digest(group))
		for _, plan := range group {
			if plan.verdict.Because != "" {
				because = " (" + plan.verdict.Because + ")"
			}
			ids, questions = append(ids, plan.action.ID), append(questions, g.question(plan))
		}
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

// question words one plan for a person.
func (g *gate) question(plan *Plan) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Run %s on %s? It is %s", plan.action.ID, plan.instance.BaseURL().Host, plan.verdict.Effect)
	if plan.verdict.Because != "" {
		fmt.Fprintf(&text, " (%s)", plan.verdict.Because)
	}
	text.WriteString(strings.Join(append([]string{"."}, warnings(plan)...), " ") + "\n")
	line := func(name string, value any) {
		encoded, _ := textutil.JSON(value) // it was decoded from JSON
		if runes := []rune(string(encoded)); len(runes) > maxValueShown {
			encoded = []byte(string(runes[:maxValueShown]) + "…")
		}
		fmt.Fprintf(&text, "%s: %s\n", name, encoded)
	}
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
