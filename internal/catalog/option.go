package catalog

import "slices"

// The options that every action takes beside its parameters.
const (
	OptionWebURL            = "web_url"
	OptionSelect            = "select"
	OptionOutput            = "output"
	OptionMaxItems          = "max_items"
	OptionOffset            = "offset"
	OptionConfirm           = "confirm"
	OptionPreview           = "preview"
	OptionAllowQuickActions = "allow_quick_actions"
	OptionExtra             = "extra"
	OptionInstance          = "instance"
	OptionJQ                = "jq"
	OptionEach              = "each"
)

// MaxItems bounds [OptionMaxItems].
const MaxItems = 1000

// Options describes each option. A GitLab parameter with one of these names is renamed gitlab_<name>.
var Options = []Param{
	{Name: OptionWebURL, Type: String, Help: "A pasted GitLab page; fills project, group, iid, ref and path."},
	{Name: OptionSelect, Type: Array, Items: &Param{Type: String}, Help: "Fields to return, dotted if nested; * for all."},
	{Name: OptionOutput, Type: String, Enum: []string{"text", "json"}, Help: "json gives {data, next, total}."},
	{Name: OptionMaxItems, Type: Integer, Help: "Follow pages up to this many items (at most 1000)."},
	{Name: OptionOffset, Type: Integer, Help: "Continue a cut read: items of a list, characters of text."},
	{Name: OptionConfirm, Type: Boolean, Help: "Set true once the user has agreed to this destructive call."},
	{Name: OptionPreview, Type: Boolean, Help: "Show the request and send nothing."},
	{Name: OptionAllowQuickActions, Type: Boolean, Help: "Let text with /close, /merge and the like run them."},
	{Name: OptionExtra, Type: Object, Help: "Parameters that the catalog lacks, sent as they are."},
	{Name: OptionInstance, Type: String, Help: "Which configured GitLab."},
	{Name: OptionJQ, Type: String, Help: "A jq program over a read's whole data, all pages; adds epoch, median and count_by(f)."},
	{Name: OptionEach, Type: Array, Items: &Param{Type: Object}, Help: "Run on many targets: [{params}, …], or {from: a list's id, params}."},
}

// Option returns the named option, or nil.
func Option(name string) *Param { return findParam(Options, name) }

// DeclaredOptions returns the options that the action's own schema declares, for clients that close objects.
func (a *Action) DeclaredOptions() []Param {
	var declared []Param
	if a.Reply == ReplyList {
		declared = append(declared, *Option(OptionSelect), *Option(OptionMaxItems))
	}
	if a.Effect == Read && a.Reply != "" {
		declared = append(declared, *Option(OptionOffset))
	}
	if a.MayDestroy() {
		declared = append(declared, *Option(OptionConfirm))
	}
	if slices.ContainsFunc(a.Params, func(p Param) bool { return p.Role == RoleQuickActions }) {
		declared = append(declared, *Option(OptionAllowQuickActions))
	}
	return declared
}

// MayDestroy reports whether some call of the action is destructive.
func (a *Action) MayDestroy() bool { return WorstEffect(slices.Values([]*Action{a})) == Destructive }
