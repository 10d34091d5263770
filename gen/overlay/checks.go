package overlay

import (
	"fmt"
	"regexp"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// WriteRule adds to the [catalog.Checks] of the writes that its ids or routes match. The outcomes of a rule with neither
// apply to every write.
type WriteRule struct {
	Actions Patterns `yaml:"actions"`
	Routes  Patterns `yaml:"routes"`

	Shown    Table[Shown] `yaml:"shown"`
	Within   string       `yaml:"within"`
	Complete bool         `yaml:"complete"`
	Stale    []Condition  `yaml:"stale"`
	Keep     Table[Kept]  `yaml:"keep"`
	// HarmlessDefaults names the parameters of an update whose default resets nothing.
	HarmlessDefaults Patterns         `yaml:"harmless_defaults"`
	OneByOne         []string         `yaml:"one_by_one"`
	Reads            Table[CheckRead] `yaml:"reads"`
	Outcomes         []Outcome        `yaml:"outcomes"`
	// Text names the parameter that edits and append change.
	Text string `yaml:"text"`
	Undo *Undo  `yaml:"undo"`
}

// Undo is a [catalog.Undo]. By is a name within the write's domain.
type Undo struct {
	By       string       `yaml:"by"`
	Params   declare.JSON `yaml:"params"`
	Restores bool         `yaml:"restores"`
	Watch    []string     `yaml:"watch"`
	Lost     []Loss       `yaml:"lost"`
}

// Loss is a [catalog.Loss].
type Loss struct {
	When []Condition `yaml:"when"`
	Text string      `yaml:"text"`
}

// Shown is a [catalog.Shown].
type Shown struct {
	At       string            `yaml:"at"`
	Compare  Comparison        `yaml:"compare"`
	States   map[string]string `yaml:"states"`
	Expected bool              `yaml:"expected"`
	Because  string            `yaml:"because"`
}

// Comparison is a [catalog.Comparison].
type Comparison catalog.Comparison

// UnmarshalText refuses an unknown name.
func (c *Comparison) UnmarshalText(text []byte) error {
	switch catalog.Comparison(text) {
	case catalog.CompareAdds, catalog.CompareRemoves, catalog.CompareEnding, catalog.CompareSlug, catalog.CompareNever:
		*c = Comparison(text)
		return nil
	}
	return fmt.Errorf("unknown comparison %q: use adds, removes, ending, slug or never", text)
}

// Kept is a [catalog.Kept].
type Kept struct {
	From    string      `yaml:"from"`
	Members bool        `yaml:"members"`
	When    []Condition `yaml:"when"`
	Notice  string      `yaml:"notice"`
}

// CheckRead is a [catalog.CheckRead].
type CheckRead struct {
	Action *Pattern     `yaml:"action"`
	Params declare.JSON `yaml:"params"`
}

// Outcome is a [catalog.Outcome].
type Outcome struct {
	When    []Condition `yaml:"when"`
	Refuse  string      `yaml:"refuse"`
	Warning string      `yaml:"warning"`
	Notice  string      `yaml:"notice"`
	Error   string      `yaml:"error"`
	Settled bool        `yaml:"settled"`
}

// Condition is a [catalog.Condition], written "path", "no path" or "path op value".
type Condition catalog.Condition

var conditionForm = regexp.MustCompile(`^(no )?(\S+(?: - \S+)?)(?: (==|!=|<|~|!~) (.+))?$`)

// UnmarshalText parses the condition.
func (c *Condition) UnmarshalText(text []byte) error {
	parts := conditionForm.FindStringSubmatch(string(text))
	if parts == nil || parts[1] != "" && parts[3] != "" {
		return fmt.Errorf(`the condition %q must be "path", "no path" or "path op value", with op one of ==, !=, <, ~ and !~`, text)
	}
	*c = Condition{Path: parts[2], Op: parts[3], Value: parts[4]}
	if parts[1] != "" {
		c.Op = "!"
	}
	if strings.HasSuffix(c.Op, "~") {
		_, err := regexp.Compile(c.Value)
		return err
	}
	return nil
}
