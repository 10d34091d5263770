package catalog

import (
	"slices"
	"strings"
)

// Checks is what is known about how GitLab treats a write, beyond what its status says. It names values as GitLab does,
// so a preset shares its base action's. In a GraphQL action it names them by their parameters.
type Checks struct {
	// Shown places the values that the reply does not show under their own names.
	Shown []Shown
	// Within is a reply field that holds further values under their own names.
	Within string
	// Complete says that the reply shows every value that GitLab took.
	Complete bool
	// Stale holds when the reply does not yet show the write.
	Stale []Condition
	// Kept lists what an update resets when it is left out.
	Kept []Kept
	// OneByOne names lists with commas that GitLab treats otherwise than single values. Each item gets its own request.
	OneByOne []string
	Reads    []CheckRead
	Outcomes []Outcome
	// Text is the parameter of an update that [Edits] and [Append] change.
	Text string
	Undo *Undo // nil if the write has no inverse
}

// Shown says where an object shows one value of a write.
type Shown struct {
	Name string
	// Path is dotted, and passes through lists: assignees.id.
	Path    string
	Compare Comparison
	// States pairs each value of an event with the state that it leads to.
	States []State
	// Expected says that a reply without the field has not taken the value.
	Expected bool
	// Because says why GitLab may drop the value.
	Because string
}

// State pairs an event, such as close, with its outcome, such as closed.
type State struct{ Event, State string }

// Comparison says how a value relates to the field that shows it. The zero value is equality.
type Comparison string

// The comparisons.
const (
	CompareAdds    Comparison = "adds"    // the field's list has these items
	CompareRemoves Comparison = "removes" // the field's list lacks them
	CompareEnding  Comparison = "ending"  // the field's text ends with the value
	CompareSlug    Comparison = "slug"    // the field is the value as a path, with hyphens for spaces
	CompareNever   Comparison = "never"   // a field of that name means something else
)

// Kept is a value that an update reads and sends again.
type Kept struct {
	// Name is dotted for a member of the items of a list, which are told apart by id.
	Name string
	// From is the field that holds it, if that has another name.
	From string
	// Members keeps the other members of an object that the call gives, and leaves one that it omits alone.
	Members bool
	When    []Condition
	Notice  string
}

// CheckRead is a read whose answer conditions and texts use, under its name. It is made only when one needs it.
type CheckRead struct {
	Name   string
	Action string
	// Params is a JSON object that is laid over the write's identifiers. A text in it may be one ${path}.
	Params string
}

// The first parts of the paths in a [Condition], beside the names of an action's reads.
const (
	FactSent     = "sent"     // the write's values
	FactCommands = "commands" // the quick actions in its text
	FactStep     = "step"     // true if a workflow sends it
	FactBefore   = "before"   // the object, read before the write
	FactReply    = "reply"
	FactAfter    = "after" // the object, read after the write
)

// Outcome is something to say about a write when all its conditions hold. ${path} in a text stands for a value.
type Outcome struct {
	When []Condition
	// Refuse stops the write before it is sent.
	Refuse string
	// Warning is part of the usage, and of the preview unless the write's own values rule it out.
	Warning string
	// Notice goes with the result, and Error makes the result a failure.
	Notice, Error string
	// Settled says that the work is done although GitLab answered 202.
	Settled bool
}

// Condition tests the value at a gjson path. "a - b" is the items of one list that another lacks.
type Condition struct {
	Path string
	// Op is ==, !=, <, ~ (a regular expression) or !~. Empty asks for a value that is not empty or false, and ! for none.
	Op string
	// Value is text, or one ${path}.
	Value string
}

// ReplaceFacts returns the text with each ${path} replaced by what value gives for the path.
func ReplaceFacts(text string, value func(path string) string) string {
	var out strings.Builder
	for {
		start, rest, found := strings.Cut(text, "${")
		out.WriteString(start)
		if !found {
			return out.String()
		}
		var path string
		path, text, _ = strings.Cut(rest, "}")
		out.WriteString(value(path))
	}
}

// FactsIn returns the first part of each ${path} in the texts.
func FactsIn(texts ...string) (names []string) {
	ReplaceFacts(strings.Join(texts, " "), func(path string) string {
		for operand := range strings.SplitSeq(path, " - ") {
			name, _, _ := strings.Cut(operand, ".")
			names = append(names, name)
		}
		return ""
	})
	return names
}

// Facts returns the first part of each path that the condition uses.
func (c Condition) Facts() []string { return FactsIn("${"+c.Path+"}", c.Value) }

// Facts returns the first part of each path that the outcome's conditions and texts use.
func (o *Outcome) Facts() (names []string) {
	for _, condition := range o.When {
		names = append(names, condition.Facts()...)
	}
	return append(names, FactsIn(o.Refuse, o.Notice, o.Error)...)
}

// Unreadable returns the facts that the checks use and that nothing provides.
func (c *Checks) Unreadable(hasReadBack bool) []string {
	var used []string
	if len(c.Kept) > 0 {
		used = append(used, FactBefore)
	}
	for i := range c.Outcomes {
		used = append(used, c.Outcomes[i].Facts()...)
	}
	slices.Sort(used)
	return slices.DeleteFunc(slices.Compact(used), func(name string) bool {
		return slices.Contains([]string{FactSent, FactCommands, FactStep, FactReply}, name) ||
			hasReadBack && (name == FactBefore || name == FactAfter) ||
			slices.ContainsFunc(c.Reads, func(read CheckRead) bool { return read.Name == name })
	})
}
