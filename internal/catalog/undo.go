package catalog

import "slices"

// The journal's actions exist only for the local user.
const (
	JournalDomain = "journal"
	UndoID        = JournalDomain + ".undo"
)

// The parameters that change part of an update's long text.
const (
	Edits  = "edits"
	Append = "append"
)

// Undo is a write's inverse.
type Undo struct {
	Action string
	// Params is a JSON object that is laid over the write's identifiers. A text in it may be one ${path}.
	Params string
	// Restores has the action sent the values that the write replaced.
	Restores bool
	// Watch names the fields of a new object that must be as the write left them.
	Watch []string
	Lost  []Loss
}

// Loss is something that an inverse does not bring back, when all the conditions hold.
type Loss struct {
	When []Condition
	Text string
}

// NeedsBefore reports whether the inverse is made from the object as it was.
func (u *Undo) NeedsBefore() bool {
	return u.Restores || slices.Contains(FactsIn(u.Params), FactBefore)
}
