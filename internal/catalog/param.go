package catalog

import "reflect"

// The parameters that say where an action runs.
const (
	ProjectID = "project_id"
	GroupID   = "group_id"
	// RemoteURL, of an action in Go, is a git remote. It picks the instance as a web_url does.
	RemoteURL = "remote_url"
	// Everywhere, as a project_id, selects an action's instance-wide route.
	Everywhere = "*"
)

// AnyValue is the [Param.FiltersAt] of a parameter that always filters.
const AnyValue = "*"

// Param is one input of an action, or one member of an object input.
type Param struct {
	Name     string
	Type     Type
	Help     string
	Required bool // on every route of the action
	Tier     Tier
	// Enterprise marks a Free parameter that Community Edition lacks.
	Enterprise bool
	// NeverEmpty marks a value that cannot be cleared, so that empty, or false, means absent even in an update.
	NeverEmpty bool
	Role       Role
	Enum       []string // for numbers too, written in decimal
	Default    string   // GitLab's default as JSON; shown, never sent
	Format     string   // "date" or "date-time"
	Items      *Param   // of an array
	// Properties of an object. An object without any is free-form.
	Properties []Param
	// FiltersAt is the value, or [AnyValue], at which such a parameter chooses what the action reads or acts on. The call
	// would go wrong without it.
	FiltersAt string
	// Rare is nil for most parameters, which halves the catalog's size. Use [Param.Quirks] and [Param.EditQuirks].
	Rare *Quirks
}

// Quirks are what few parameters have.
type Quirks struct {
	// Ignored says why the parameter does nothing. It is accepted with a notice, and no schema or signature shows it.
	Ignored string
	// FormerName is what a release called the parameter, or [OptionExtra] if it had to go there. It is accepted too.
	FormerName string
	// Excludes names the parameters that GitLab refuses together with this one.
	Excludes []string
	// OlderName is the parameter that does the same on an older GitLab. It is sent too.
	OlderName string
	// NeverEmptyIf marks a member that is absent when empty, if its object has one of these values.
	NeverEmptyIf []Value
	// ClearedBy is sent in place of an empty value, which GitLab would ignore.
	ClearedBy []Value
	List      ListForm
	Adapter   Adapter
	// ByName lets a name stand for this id.
	ByName *NameLookup
}

// Quirks returns the parameter's quirks, or the zero value.
func (p *Param) Quirks() Quirks {
	if p.Rare == nil {
		return Quirks{}
	}
	return *p.Rare
}

// EditQuirks applies a change that no copy of the parameter sees.
func (p *Param) EditQuirks(change func(*Quirks)) {
	quirks := p.Quirks()
	change(&quirks)
	p.Rare = nil
	if !reflect.ValueOf(quirks).IsZero() {
		p.Rare = &quirks
	}
}

// Property returns the named member of an object parameter, or nil.
func (p *Param) Property(name string) *Param { return findParam(p.Properties, name) }

// shownAt reports whether schemas and signatures have the parameter at a tier.
func (p *Param) shownAt(tier Tier) bool { return p.Tier <= tier && p.Quirks().Ignored == "" }

func findParam(params []Param, name string) *Param {
	for i := range params {
		if params[i].Name == name {
			return &params[i]
		}
	}
	return nil
}

// Type is the JSON type of a parameter.
type Type string

// The parameter types.
const (
	String  Type = "string"
	Integer Type = "integer"
	Number  Type = "number"
	Boolean Type = "boolean"
	Array   Type = "array"
	Object  Type = "object"
	// File is an upload, given as an object with [FileProperties].
	File Type = "file"
)

// FileProperties are the members of a [File] parameter.
var FileProperties = []Param{
	{Name: "path", Type: String, Help: "Local file, inside GITLAB_FILE_DIRS."},
	{Name: "content", Type: String, Help: "The file's text, instead of path."},
	{Name: "content_base64", Type: String, Help: "The file's bytes, instead of path."},
	{Name: "filename", Type: String, Help: "Name to store it under."},
}

// Role tells the call path what a parameter's value means.
type Role string

// The parameter roles.
const (
	// RoleProject names a project, by id or full path.
	RoleProject Role = "project"
	// RoleNamespace names a group or a user's namespace, by id or full path.
	RoleNamespace Role = "namespace"
	// RoleUser holds user ids, for which usernames and "me" are accepted.
	RoleUser Role = "user"
	// RoleQuickActions is text from which GitLab runs quick actions.
	RoleQuickActions Role = "quick_actions"
	// RoleSecret is masked in previews and errors.
	RoleSecret Role = "secret"
	// RoleDraft is a local boolean that adds or removes the draft prefix of the title.
	RoleDraft Role = "draft"
	// RoleUsername holds usernames, for which "@name" and "me" are accepted.
	RoleUsername Role = "username"
	// RoleAccessLevel is a number for which the name of a role, such as "developer", is accepted.
	RoleAccessLevel Role = "access_level"
	// RolePageTitle is a title that is also a path. Without a slash it stays in the folder of the call's slug.
	RolePageTitle Role = "page_title"
	// RoleResent is a value that GitLab erases when an update leaves it out. The generator adds it to [Checks.Kept].
	RoleResent Role = "resent"
)

// TakesNames reports whether a username or full path is accepted where GitLab wants a numeric id.
func (r Role) TakesNames() bool { return r == RoleUser || r.IsPlace() }

// IsPlace reports whether the value names a project or a namespace.
func (r Role) IsPlace() bool { return r == RoleProject || r == RoleNamespace }

// Location is where a parameter travels.
type Location string

// The locations.
const (
	InPath Location = "path"
	// InGlob is a path parameter whose slashes are kept.
	InGlob  Location = "glob"
	InQuery Location = "query"
	InBody  Location = "body"
	// InLocal is read by this server and never sent.
	InLocal Location = "local"
)

// The local parameters that follow from an action's [Reply].
const (
	SaveTo          = "save_to"       // ReplyFile, ReplyLog: a local path to download to
	LogSearch       = "search"        // ReplyLog: a regular expression
	LogTailLines    = "tail_lines"    // ReplyLog
	LogContextLines = "context_lines" // ReplyLog
)

// GitLab's parameters that ask for a range of a log.
const (
	LogByteOffset = "byte_offset"
	LogByteLimit  = "byte_limit"
)

// Body is the encoding of a request's body. The zero value means none.
type Body string

// The body encodings.
const (
	BodyJSON Body = "json"
	BodyForm Body = "form"
	// BodyMultipart is sent as JSON when the call has no file.
	BodyMultipart Body = "multipart"
	// BodyBinary sends the route's one [File] parameter as the body.
	BodyBinary Body = "binary"
)

// Reply is what an action is expected to answer. The zero value is one JSON value.
type Reply string

// The kinds of reply.
const (
	ReplyList Reply = "list"
	// ReplyFile is text or bytes to pass on unchanged, even if it happens to be JSON or HTML.
	ReplyFile Reply = "file"
	// ReplyLog is a CI job's log.
	ReplyLog Reply = "log"
)
