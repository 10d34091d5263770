package vocabulary

import "strings"

// Hint is advice, and the evidence that must hold for it to be given. spec/overlay/advice/general.yaml explains each key.
type Hint struct {
	Status int
	Reason string
	When   []string
	Cause  string
	Text   string
	// Explain is the id of a read, called with the same identifiers, whose answer says more.
	Explain string
	// Last puts a general hint after the action's own.
	Last bool
}

// Facts are the names that a hint's conditions and text may use, beside given.PARAMETER, reply.PATH and the groups of its reason.
var Facts = []string{
	"empty", "write", "paid", "enterprise", "sent", "place", "object", "list", "needs", "no_route", "said",
	"community", "older", "lacks_scope", "user", "token_problem", "admin",
	"role", "role_too_low", "archived", "deleting", "feature_off", "no_commits", "new_path", "unknown_ref",
}

// Condition is one entry of [Hint.When]: "FACT", "FACT ~ PATTERN", or either after "no ".
type Condition struct {
	Fact, Pattern string
	Negated       bool
}

// ParseCondition splits a condition. One without a pattern holds when the fact is not empty.
func ParseCondition(text string) Condition {
	text, negated := strings.CutPrefix(text, "no ")
	fact, pattern, found := strings.Cut(text, " ~ ")
	if !found {
		pattern = "."
	}
	return Condition{Fact: fact, Pattern: pattern, Negated: negated}
}
