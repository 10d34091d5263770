package overlay

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog/vocabulary"
)

// Hint is a [vocabulary.Hint] of one action.
type Hint struct {
	Status  int      `yaml:"status"`
	Reason  string   `yaml:"reason"`
	When    []string `yaml:"when"`
	Cause   string   `yaml:"cause"`
	Text    string   `yaml:"text"`
	Explain *Pattern `yaml:"explain"`
}

// Build returns the hint, given the id that its Explain stands for.
func (h Hint) Build(explain string) vocabulary.Hint {
	return vocabulary.Hint{Status: h.Status, Reason: h.Reason, When: h.When, Cause: h.Cause, Text: h.Text, Explain: explain}
}

// CheckHint refuses a pattern that does not compile, and a fact or a group that does not exist.
func CheckHint(hint vocabulary.Hint) error {
	reason, err := regexp.Compile(hint.Reason)
	if err != nil {
		return fmt.Errorf("a hint's reason: %w", err)
	}
	var faults []error
	checkFact := func(name string) string {
		if !slices.Contains(vocabulary.Facts, name) && !strings.HasPrefix(name, "given.") && !strings.HasPrefix(name, "reply.") {
			faults = append(faults, fmt.Errorf("a hint names %q: use given.PARAMETER, reply.PATH or one of %s", name, strings.Join(vocabulary.Facts, ", ")))
		}
		return ""
	}
	for _, text := range hint.When {
		condition := vocabulary.ParseCondition(text)
		checkFact(condition.Fact)
		_, err := regexp.Compile(condition.Pattern)
		faults = append(faults, err)
	}
	os.Expand(hint.Text, func(name string) string {
		if group, err := strconv.ParseUint(name, 10, 8); err == nil && int(group) <= reason.NumSubexp() {
			return ""
		}
		return checkFact(name)
	})
	return errors.Join(faults...)
}

// checkAdvice checks the annotation's hints and roles.
func (a *Annotation) checkAdvice() error {
	var faults []error
	for _, hint := range a.Hints {
		faults = append(faults, CheckHint(hint.Build("")))
	}
	roles := []string{"guest", "planner", "reporter", "developer", "maintainer", "owner", "admin"}
	for _, role := range []string{a.Role, a.GroupRole} {
		if role != "" && !slices.Contains(roles, role) {
			faults = append(faults, fmt.Errorf("there is no role %q: use one of %s", role, strings.Join(roles, ", ")))
		}
	}
	return errors.Join(faults...)
}
