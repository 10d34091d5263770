// Package overlay reads what we know about GitLab beyond its document, and tracks which of those rules were used.
package overlay

import (
	"cmp"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
	"gitlab-mcp/internal/catalog/vocabulary"
)

// Overlay is every file of the overlay, merged in path order. spec/overlay/README.md describes the sections.
type Overlay struct {
	Domains        Table[Domain]        `yaml:"domains"`
	Words          Words                `yaml:"words"`
	PathNames      Table[string]        `yaml:"path_names"`
	Repairs        []Repair             `yaml:"repairs"`
	Exclude        []Exclusion          `yaml:"exclude"`
	Tiers          []TierRule           `yaml:"tiers"`
	Actions        []Declared           `yaml:"actions"`
	Lookups        Table[Lookup]        `yaml:"lookups"`
	Workflows      Table[Workflow]      `yaml:"workflows"`
	Annotate       []Annotation         `yaml:"annotate"`
	Writes         []WriteRule          `yaml:"writes"`
	Views          Table[View]          `yaml:"views"`
	Glossary       Table[string]        `yaml:"glossary"`
	DomainGlossary Table[Table[string]] `yaml:"domain_glossary"`
	SecretFields   []string             `yaml:"secret_fields"`
	QuickActions   []QuickAction        `yaml:"quick_actions"`
	Synonyms       [][]string           `yaml:"synonyms"`

	Vocabulary vocabulary.Words `yaml:"vocabulary"`
	MCP        vocabulary.MCP   `yaml:"mcp"`

	// Schema is the text of [SchemaFile].
	Schema []byte `yaml:"-"`

	patterns []*Pattern
}

// Domain is one meta-tool and the routes that it gathers.
type Domain struct {
	Summary    string       `yaml:"summary"`
	Noun       string       `yaml:"noun"` // its own object in a sentence; by default its name
	Tier       catalog.Tier `yaml:"tier"`
	DotComOnly bool         `yaml:"dot_com_only"`
	// Mounts maps a path prefix to the noun that stands for it in names. "" is the domain's own object.
	Mounts Table[string] `yaml:"mounts"`
	// Names maps a route to its action's name, where the rule reads badly or reads should be joined.
	Names Table[string] `yaml:"names"`
	// Nouns maps the singular object of a name to its phrase, which may name its owner: "token of an agent".
	Nouns Table[string] `yaml:"nouns"`
	// Summaries maps an action's name to its summary, where the composed one reads badly.
	Summaries Table[string] `yaml:"summaries"`
	// Apart lists group routes that stay here although they have a project twin.
	Apart Patterns `yaml:"apart"`
}

// Words is the vocabulary of the naming rules.
type Words struct {
	Verbs       []string      `yaml:"verbs"`
	Destructive []string      `yaml:"destructive"` // verbs too
	Singletons  []string      `yaml:"singletons"`  // plural words that name one object
	Segments    Table[string] `yaml:"segments"`    // path segments, as names spell them
	Spellings   Table[string] `yaml:"spellings"`   // words of names, as sentences spell them
	Common      []string      `yaml:"common"`      // words too common to be keywords
	// Sentences maps a name that several domains share to its summary. {} stands for the domain's own object.
	Sentences Table[string] `yaml:"sentences"`
}

// IsVerb reports whether a word of a name or path is a verb.
func (w *Words) IsVerb(word string) bool {
	return slices.Contains(w.Verbs, word) || slices.Contains(w.Destructive, word)
}

// Repair corrects the operations that it matches.
type Repair struct {
	Routes   Patterns       `yaml:"routes"`
	Body     catalog.Body   `yaml:"body"`
	Drop     Patterns       `yaml:"drop"`
	Optional Patterns       `yaml:"optional"`
	Params   declare.Params `yaml:"params"` // added, or replaced whole
}

// Exclusion keeps routes out of the catalog.
type Exclusion struct {
	Reason string   `yaml:"reason"`
	Routes Patterns `yaml:"routes"`
}

// TierRule gives routes their tier or, with Params, only those parameters of them.
type TierRule struct {
	Tier   catalog.Tier `yaml:"tier"`
	Routes Patterns     `yaml:"routes"`
	Params Patterns     `yaml:"params"`
}

// Declared is a declared action. At is its id, with its place in the overlay.
type Declared struct {
	declare.Action
	Derivation
	At *Pattern `yaml:"-"`
}

// UnmarshalYAML reads the declaration and notes its line.
func (d *Declared) UnmarshalYAML(decode func(any) error) error {
	var node declare.Node
	if err := decode(&node); err != nil {
		return err
	}
	err := cmp.Or(decode(&d.Action), decode(&d.Derivation))
	d.At = &Pattern{Text: d.ID, Line: node.Line}
	return err
}

// Annotation adds knowledge to the actions that its ids or routes match.
type Annotation struct {
	Actions Patterns `yaml:"actions"`
	Routes  Patterns `yaml:"routes"`
	Limits  `yaml:",inline"`

	Summary      string           `yaml:"summary"`
	Usage        string           `yaml:"usage"`
	Example      declare.JSON     `yaml:"example"`
	Aliases      []string         `yaml:"aliases"`
	Related      Patterns         `yaml:"related"`
	Everyday     *bool            `yaml:"everyday"`
	Effect       *catalog.Effect  `yaml:"effect"`
	Reply        declare.Reply    `yaml:"reply"`
	View         *Pattern         `yaml:"view"`
	ReadBack     *Pattern         `yaml:"read_back"`
	Hints        []Hint           `yaml:"hints"`
	Role         string           `yaml:"role"`
	GroupRole    string           `yaml:"group_role"`
	Fallback     *Fallback        `yaml:"fallback"`
	Defaults     declare.Values   `yaml:"defaults"`
	MintsSecret  *bool            `yaml:"mints_secret"`
	SecretFields []string         `yaml:"secret_fields"`
	Implies      []Implication    `yaml:"implies"`
	Reach        *catalog.Reach   `yaml:"reach"`
	OnServer     *bool            `yaml:"on_server"` // sets [catalog.Action.Local]
	ConfinedBy   Patterns         `yaml:"confined_by"`
	EscapeDots   Patterns         `yaml:"escape_dots"` // path values, on the matched routes
	Numeric      Patterns         `yaml:"numeric"`     // likewise
	Params       Table[ParamNote] `yaml:"params"`
	Local        declare.Params   `yaml:"local"` // parameters that the server reads and never sends
}

// Fallback is a [catalog.Fallback].
type Fallback struct {
	Action     *Pattern `yaml:"action"`
	Field      string   `yaml:"field"`
	Incomplete string   `yaml:"incomplete"`
}

// Implication is a [catalog.Implication].
type Implication struct {
	Param        *Pattern       `yaml:"param"`
	Equals       string         `yaml:"equals"`
	OnlyCommands bool           `yaml:"only_commands"`
	Action       *Pattern       `yaml:"action"`
	Effect       catalog.Effect `yaml:"effect"`
	Risk         catalog.Risk   `yaml:"risk"`
	Leaves       bool           `yaml:"leaves"`
}

// ParamNote changes a parameter.
type ParamNote struct {
	Help     string        `yaml:"help"`
	Role     *catalog.Role `yaml:"role"`
	Tier     *catalog.Tier `yaml:"tier"`
	Required *bool         `yaml:"required"`
	Excludes Patterns      `yaml:"excludes"`

	Enum       []string `yaml:"enum"`
	Ignored    string   `yaml:"ignored"`
	FormerName string   `yaml:"former_name"`

	OlderName  string `yaml:"older_name"`
	NeverEmpty *bool  `yaml:"never_empty"`

	NeverEmptyIf declare.Values   `yaml:"never_empty_if"`
	ClearedBy    declare.Values   `yaml:"cleared_by"`
	List         catalog.ListForm `yaml:"list"`
	Format       Format           `yaml:"format"`
	Adapter      catalog.Adapter  `yaml:"adapter"`
	ByName       *NameLookup      `yaml:"by_name"`
}

// View is a [catalog.View], and the response schemas that it is the default for.
type View struct {
	Entities Patterns `yaml:"entities"`
	Columns  []string `yaml:"columns"`
	Fields   []string `yaml:"fields"`
	Body     string   `yaml:"body"`
}

// QuickAction is a [catalog.QuickAction] with all its spellings.
type QuickAction struct {
	Commands []string        `yaml:"commands"`
	Actions  Patterns        `yaml:"actions"`
	Own      Patterns        `yaml:"own"`
	Effect   *catalog.Effect `yaml:"effect"` // write by default
	Risk     catalog.Risk    `yaml:"risk"`
	Leaves   bool            `yaml:"leaves"`
}
