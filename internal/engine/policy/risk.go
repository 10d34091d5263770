package policy

import (
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// noteRisk records that the subject, a parameter or a quick action, brings a risk. An empty subject is the action itself.
func (v *Verdict) noteRisk(subject string, risk catalog.Risk) {
	if risk == "" {
		return
	}
	if subject == "" {
		v.Risks = append(v.Risks, "it "+risk.Phrase())
		return
	}
	if text := subject + " " + risk.Phrase(); !slices.Contains(v.Risks, text) {
		v.Risks, v.Notices = append(v.Risks, text), append(v.Notices, "Mind that "+text+".")
	}
}

// weigh adds the risks of a write, and decides whether it needs consent.
func (p *Policy) weigh(c *Call, implied []catalog.Implication, verdict *Verdict) {
	for _, implication := range implied {
		verdict.noteRisk(condition(implication), implication.Risk)
	}
	if len(c.Extra) > 0 && p.rules.StrictConsent {
		verdict.Risks = append(verdict.Risks, "what extra does cannot be checked")
	}
	verdict.NeedsConsent = verdict.Effect == catalog.Destructive || p.rules.StrictConsent && len(verdict.Risks) > 0
}

// checkLeaving refuses a call that would copy an allowed project to a place that no list of projects can name.
func (l *allowList) checkLeaving(implied []catalog.Implication) error {
	i := slices.IndexFunc(implied, func(i catalog.Implication) bool { return i.Leaves })
	if l == nil || i < 0 {
		return nil
	}
	return fmt.Errorf("%s sends the project's data outside %s: leave it out", condition(implied[i]), l.setting)
}

// condition words the values for which an implication holds. It is empty if that is every call.
func condition(implication catalog.Implication) string {
	return strings.TrimSuffix(implication.Param+"="+implication.Equals, "=")
}
