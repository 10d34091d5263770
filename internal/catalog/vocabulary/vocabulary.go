// Package vocabulary holds the types of the overlay's sections vocabulary and mcp. Their values are in generated/vocab,
// and spec/overlay/vocabulary.yaml and mcp.yaml explain each key.
package vocabulary

import "strings"

// Names is a list of names, in which a leading * stands for any start.
type Names []string

// Match reports whether the name is in the list.
func (n Names) Match(name string) bool {
	for _, known := range n {
		if known == name || known[0] == '*' && strings.HasSuffix(name, known[1:]) {
			return true
		}
	}
	return false
}

// Words is what the runtime knows about GitLab's names, apart from any one action.
type Words struct {
	// The sections of web URLs.
	NumberedPages map[string][]string `yaml:"numbered_pages"`
	NamedPages    map[string][]string `yaml:"named_pages"`
	FilePages     Names               `yaml:"file_pages"`
	PageAliases   map[string]string   `yaml:"page_aliases"`
	PageViews     map[string][]string `yaml:"page_views"`
	UnnamedPages  []string            `yaml:"unnamed_pages"`
	ProjectPages  Names               `yaml:"project_pages"`
	ListPages     map[string][]string `yaml:"list_pages"`
	QueryParams   map[string]string   `yaml:"query_params"`
	LayoutKeys    Names               `yaml:"layout_keys"`
	RefParams     []string            `yaml:"ref_params"`
	PathParams    []string            `yaml:"path_params"`
	// Parameters.
	AccessLevels    map[string]string `yaml:"access_levels"`
	Sigils          []Sigil           `yaml:"sigils"`
	ReferenceParams []string          `yaml:"reference_params"`
	MarkdownParams  Names             `yaml:"markdown_params"`
	FutureParams    Names             `yaml:"future_params"`
	Confusable      []Names           `yaml:"confusable"`
	WeakWords       Names             `yaml:"weak_words"`
	// Advice.
	Hints           []Hint            `yaml:"hints"`
	FeatureSettings map[string]string `yaml:"feature_settings"`
	// The fields of replies.
	ProseFields     Names             `yaml:"prose_fields"`
	ProseLists      Names             `yaml:"prose_lists"`
	LineLists       Names             `yaml:"line_lists"`
	NoiseFields     Names             `yaml:"noise_fields"`
	TimeFields      Names             `yaml:"time_fields"`
	ShownWhenFalse  Names             `yaml:"shown_when_false"`
	UsualValues     map[string]string `yaml:"usual_values"`
	NonUserFields   Names             `yaml:"non_user_fields"`
	IDFields        []string          `yaml:"id_fields"`
	TitleFields     []string          `yaml:"title_fields"`
	TitleIDFields   []string          `yaml:"title_id_fields"`
	AddressColumns  Names             `yaml:"address_columns"`
	FavouredColumns Names             `yaml:"favoured_columns"`
	Rows            []Row             `yaml:"rows"`
	// Secrets and effects.
	TokenPrefixes        []string `yaml:"token_prefixes"`
	CredentialSuffixes   []string `yaml:"credential_suffixes"`
	CredentialNames      Names    `yaml:"credential_names"`
	NamingFields         []string `yaml:"naming_fields"`
	NonCredentials       Names    `yaml:"non_credentials"`
	DestructiveMutations []string `yaml:"destructive_mutations"`
	// Search.
	Shapes        []Shape             `yaml:"shapes"`
	Stems         map[string]string   `yaml:"stems"`
	FunctionWords map[string][]string `yaml:"function_words"`
	Objects       []string            `yaml:"objects"`
	Titled        []string            `yaml:"titled"`
	Asides        []string            `yaml:"asides"`
}

// Row says how the rows of some lists name themselves to another action.
type Row struct {
	// Lists holds ids, names of actions, or a route's last segment after a slash.
	Lists []string `yaml:"lists"`
	// Names maps parameters to the fields that name the row, and Within to those that name what holds it.
	Names  map[string]string `yaml:"names"`
	Within map[string]string `yaml:"within"`
}

// Sigil is a mark before a number, as in #12.
type Sigil struct {
	Mark, Domain string
	OnlyIn       string `yaml:"only_in"`
	RefusedIn    string `yaml:"refused_in"`
}

// Shape recognises a literal of a search by a regular expression. Kind is what it names, or "" if it says nothing.
type Shape struct{ Pattern, Kind string }

// WordRoles are the keys of [Words.FunctionWords], in the order of search's constants.
var WordRoles = [...]string{"filler", "light", "asks", "preposition", "particle", "quotes", "joins", "determiner", "pronoun", "wishes", "qualifies"}

// MCP is what the server offers beside tools.
type MCP struct {
	Resources   []Resource
	Prompts     []Prompt
	Completions []Completion
}

// Resource is answered by one read. The variables of its URI are that action's parameters.
type Resource struct {
	URI, Name, Action, Type, Description string
	Roots                                bool // the read needs the client's roots, and is shown as JSON
}

// Prompt is a task whose text is templates/prompts/NAME.md. It is offered only with the action that it Needs.
type Prompt struct {
	Name, Title, Needs string
	Arguments          []Argument
}

// Argument is an optional argument of a prompt.
type Argument struct {
	Name, Description string
	Number            bool   // a number or a page's URL
	After             string // if set, the argument is a first day, and this parameter takes the day before
}

// Completion names the list that holds the values of some arguments.
type Completion struct {
	Arguments       []string
	Action, Field   string
	Params, Folders map[string]string
}

// RoleName returns the name of an access level, which is given in decimal, or "" if it has none.
func (w *Words) RoleName(level string) string {
	for name, number := range w.AccessLevels {
		if number == level {
			return name
		}
	}
	return ""
}
