// Package config reads the settings: a flag wins over the environment, which wins over the file, then the default.
package config

import (
	"errors"
	"fmt"
	"net/http"
	"runtime"

	"github.com/spf13/pflag"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/local/workspace"
)

// Surface is how actions are offered as tools.
type Surface string

// The surfaces.
const (
	SurfaceMeta       Surface = "meta"
	SurfaceIndividual Surface = "individual"
	SurfaceDynamic    Surface = "dynamic"
)

// ParamSchema is how much a meta-tool's schema says about its actions' parameters.
type ParamSchema string

// The levels of detail.
const (
	SchemaOpaque  ParamSchema = "opaque"
	SchemaCompact ParamSchema = "compact"
	SchemaFull    ParamSchema = "full"
)

// Capabilities is which resources and prompts are offered.
type Capabilities string

// The sets of capabilities.
const (
	CapabilitiesFull    Capabilities = "full"
	CapabilitiesMinimal Capabilities = "minimal"
)

// Config holds the settings in force.
type Config struct {
	URL     string // as given; gitlab.New normalises it
	Token   string
	Project string
	// At most one of these two and Token is set.
	TokenCommand []string
	JobToken     string

	ToolSurface       Surface
	MetaParamSchema   ParamSchema
	CapabilitySurface Capabilities
	Tier              *catalog.Tier // nil: detect

	Toolsets        []string // nil: all
	AllowedProjects []string // nil: all
	DenyActions     []string
	FileDirs        []string // absolute
	ReadOnly        bool
	SafeMode        bool
	StrictConsent   bool
	RevealSecrets   bool

	CACert  string // absolute
	Headers http.Header

	// InstanceName is set when one of the file's instances is the default, whose settings are then those above.
	InstanceName   string
	OtherInstances []Instance
	Actions        []Declaration
	// Reload reads the same sources again. It is nil without a file, since nothing else can have changed.
	Reload func() (*Config, error)

	HTTP  HTTP
	OAuth OAuth

	CacheDir string // absolute; empty when the user has no cache folder

	ConfigDir string // absolute, for sign-ins; empty when the user has no such folder
	NoKeyring bool
	StateDir  string // absolute, for the journal; empty when the user has no such folder
	Journal   bool

	// Machine is no setting. The command fills it in, so that a server inside a test sees no folder of the developer's.
	Machine workspace.Machine

	Warnings []string // for stderr
}

// loader holds the sources of one [Load].
type loader struct {
	*Config
	flags  *pflag.FlagSet
	getenv func(string) string
	file   map[string]value // by key
	chosen map[string]value // the value in force, by key
}

// Load reads and checks the settings; flags may be nil. The error lists every setting that is wrong, and never
// shows a token or a header's value.
func Load(flags *pflag.FlagSet, getenv func(string) string) (*Config, error) {
	l := &loader{
		Config: &Config{
			URL:               "https://gitlab.com",
			ToolSurface:       SurfaceMeta,
			MetaParamSchema:   SchemaOpaque,
			CapabilitySurface: CapabilitiesFull,
			Journal:           true,
		},
		flags:  flags,
		getenv: getenv,
		chosen: map[string]value{},
	}
	table := settings()
	var path string
	if err := l.resolve(fileSetting(&path)); err != nil {
		return nil, err
	}
	if path != "" {
		var err error
		if l.file, err = readFile(path, append(sections(), table...)); err != nil {
			return nil, err
		}
		l.Reload = func() (*Config, error) { return Load(flags, getenv) }
	}
	problems := []error{CheckNames(processVariables(), getenv)}
	for _, s := range table {
		problems = append(problems, l.resolve(s))
	}
	for _, s := range foreignRestrictions() {
		problems = append(problems, l.resolve(s))
	}
	l.dropFileSecrets()
	l.keepOneToken()
	problems = append(problems, l.checkOAuth(), l.readInstances(l.file[instancesKey]), l.readActions(l.file[actionsKey]))
	l.CacheDir = cacheDir(runtime.GOOS, getenv)
	l.ConfigDir = configDir(runtime.GOOS, getenv)
	l.StateDir = stateDir(runtime.GOOS, getenv)
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return l.Config, nil
}

func (l *loader) warn(format string, arguments ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, arguments...))
}
