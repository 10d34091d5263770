package config

import (
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
)

// shape is what a setting's value may look like.
type shape uint8

const (
	scalar  shape = iota
	toggle        // a scalar whose flag needs no value
	list          // its flag may repeat, and the file may give a YAML list
	mapping       // as list, and the file may give a YAML mapping
	section       // only in the file, and passed on as YAML
)

// setting is one row of the table. A new setting needs a field in Config and a row in [settings].
type setting struct {
	key     string   // in the file; with hyphens, the flag
	env     string   // our variable
	aliases []string // other tools' variables, read when ours is empty
	help    string
	shape   shape
	noFlag  bool // arguments are visible to other users of the machine
	// guards is set if ignoring the setting could widen access, or send the token to the wrong place.
	guards bool
	// yieldsTo marks a deprecated setting, which applies only when the one with this key is unset.
	yieldsTo string
	instead  string // what replaces a deprecated setting
	apply    func(*Config, value) error
}

func (s setting) flag() string { return strings.ReplaceAll(s.key, "_", "-") }

// into returns an apply function that parses a value and stores it in a field.
func into[T any](parse func(value) (T, error), field func(*Config) *T) func(*Config, value) error {
	return func(c *Config, v value) (err error) {
		*field(c), err = parse(v)
		return err
	}
}

// fileSetting names the file that holds the other settings.
func fileSetting(path *string) setting {
	return setting{
		key: "config", env: "GITLAB_MCP_CONFIG", guards: true,
		help:  "YAML `file` of settings, with these flags' names as keys",
		apply: into(value.path, func(*Config) *string { return path }),
	}
}

// The sections of the file.
const (
	instancesKey = "instances"
	actionsKey   = "actions"
)

func sections() []setting {
	return []setting{{key: instancesKey, shape: section}, {key: actionsKey, shape: section}}
}

func settings() []setting {
	return append([]setting{
		{
			key: "url", env: "GITLAB_URL", guards: true,
			aliases: []string{"GITLAB_API_URL", "GITLAB_API_HOST", "GITLAB_HOST", "GITLAB_URI", "GL_HOST"},
			help:    "`address` of the GitLab instance; https://gitlab.com by default",
			apply:   into(parseURL, func(c *Config) *string { return &c.URL }),
		},
		{
			key: "token", env: "GITLAB_TOKEN", noFlag: true,
			help:    "a personal, project, group or OAuth token; without one, what login stored is used",
			aliases: []string{"GITLAB_PERSONAL_ACCESS_TOKEN", "GITLAB_ACCESS_TOKEN"},
			apply:   into(parseToken, func(c *Config) *string { return &c.Token }),
		},
		{
			key: "project", env: "GITLAB_PROJECT", aliases: []string{"GITLAB_PROJECT_ID"},
			help:  "default project, by `path` or id",
			apply: into(value.word, func(c *Config) *string { return &c.Project }),
		},
		{
			key: "tool_surface", env: "TOOL_SURFACE",
			help:  "`kind` of tools: meta (default), individual or dynamic",
			apply: into(oneOf(SurfaceMeta, SurfaceIndividual, SurfaceDynamic), func(c *Config) *Surface { return &c.ToolSurface }),
		},
		{
			key: "meta_param_schema", env: "META_PARAM_SCHEMA",
			help:  "`detail` of meta-tool schemas: opaque (default), compact or full",
			apply: into(oneOf(SchemaOpaque, SchemaCompact, SchemaFull), func(c *Config) *ParamSchema { return &c.MetaParamSchema }),
		},
		{
			key: "capability_surface", env: "CAPABILITY_SURFACE",
			help:  "`set` of resources and prompts: full (default) or minimal",
			apply: into(oneOf(CapabilitiesFull, CapabilitiesMinimal), func(c *Config) *Capabilities { return &c.CapabilitySurface }),
		},
		{
			key: "tier", env: "GITLAB_TIER",
			help:  "GitLab `tier`: free, ce, premium or ultimate; detected by default",
			apply: into(parseTier, func(c *Config) **catalog.Tier { return &c.Tier }),
		},
		{
			key: "toolsets", env: "GITLAB_TOOLSETS", shape: list, guards: true,
			help:  "`domains` to offer; all by default",
			apply: into(parseToolsets, func(c *Config) *[]string { return &c.Toolsets }),
		},
		{
			key: "read_only", env: "GITLAB_READ_ONLY", shape: toggle, guards: true,
			help:  "neither list nor run writes",
			apply: into(value.boolean, func(c *Config) *bool { return &c.ReadOnly }),
		},
		{
			key: "safe_mode", env: "GITLAB_SAFE_MODE", shape: toggle, guards: true,
			help:  "turn every write into a preview",
			apply: into(value.boolean, func(c *Config) *bool { return &c.SafeMode }),
		},
		{
			key: "journal", env: "GITLAB_JOURNAL", shape: toggle,
			help:  "record writes, so that they can be listed and undone (default true)",
			apply: into(value.boolean, func(c *Config) *bool { return &c.Journal }),
		},
		{
			key: "allowed_projects", env: "GITLAB_ALLOWED_PROJECTS", shape: list, guards: true,
			help:  "the only `projects` in reach: paths, ids or group/*",
			apply: into(value.allowlist, func(c *Config) *[]string { return &c.AllowedProjects }),
		},
		{
			key: "deny_actions", env: "GITLAB_DENY_ACTIONS", shape: list, guards: true,
			help:  "`globs` on action ids to refuse, such as *.delete",
			apply: into(value.names, func(c *Config) *[]string { return &c.DenyActions }),
		},
		{
			key: "confirm", env: "GITLAB_CONFIRM", guards: true,
			help: "`level` of consent: standard (default), or strict: also for granting access, and from the user alone",
			apply: func(c *Config, v value) error {
				level, err := oneOf("standard", "strict")(v)
				c.StrictConsent = level == "strict"
				return err
			},
		},
		{
			key: "reveal_secrets", env: "GITLAB_REVEAL_SECRETS", shape: toggle,
			help:  "show tokens and variable values instead of masking them",
			apply: into(value.boolean, func(c *Config) *bool { return &c.RevealSecrets }),
		},
		{
			key: "file_dirs", env: "GITLAB_FILE_DIRS", shape: list,
			help:  "the only `folders` that uploads read and downloads write",
			apply: into(value.paths, func(c *Config) *[]string { return &c.FileDirs }),
		},
		{
			key: "ca_cert", env: "GITLAB_CA_CERT", aliases: []string{"GITLAB_CA_CERT_PATH"},
			help:  "`file` of certificate authorities to trust beside the system's",
			apply: into(value.path, func(c *Config) *string { return &c.CACert }),
		},
		{
			key: "headers", env: "GITLAB_HEADERS", shape: mapping,
			help:  "extra `headers` for GitLab, each as \"Name: value\"",
			apply: applyHeaders,
		},
		{
			key: "credential_store", env: "GITLAB_MCP_CREDENTIAL_STORE",
			help: "`place` for what login stores: auto (default: the keyring, else a file) or file",
			apply: func(c *Config, v value) error {
				place, err := oneOf("auto", "file")(v)
				c.NoKeyring = place == "file"
				return err
			},
		},
		{
			key: "meta_tools", env: "META_TOOLS", shape: toggle,
			yieldsTo: "tool_surface", instead: "TOOL_SURFACE=meta or TOOL_SURFACE=individual",
			apply: into(either(SurfaceMeta, SurfaceIndividual), func(c *Config) *Surface { return &c.ToolSurface }),
		},
		{
			key: "enterprise", env: "GITLAB_ENTERPRISE", shape: toggle,
			yieldsTo: "tier", instead: "GITLAB_TIER=ultimate or --tier ultimate",
			apply: into(either(new(catalog.Ultimate), nil), func(c *Config) **catalog.Tier { return &c.Tier }),
		},
	}, slices.Concat(tokenSettings(), httpSettings(), oauthSettings())...)
}

func parseURL(v value) (string, error) {
	_, err := gitlab.ParseURL(v.text())
	return v.text(), err
}

// parseToken returns the token without the "Bearer " that is often copied along with it.
func parseToken(v value) (string, error) {
	v.items = []string{strings.TrimPrefix(v.text(), "Bearer ")}
	return v.word()
}

func parseTier(v value) (*catalog.Tier, error) {
	name, err := oneOf("free", "ce", "premium", "ultimate")(v)
	if err != nil {
		return nil, err
	}
	tier := new(catalog.Tier)
	return tier, tier.UnmarshalText([]byte(name))
}

func parseToolsets(v value) ([]string, error) {
	names, err := v.allowlist()
	if len(names) == 1 && strings.EqualFold(names[0], "all") {
		return nil, nil
	}
	return names, err
}
