package config

import (
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"gitlab-mcp/internal/catalog"
)

const secret = "glpat-s3cr3t"

type env = map[string]string

// sources are the inputs of one start.
type sources struct {
	args []string
	env  env
	file string
}

func (s sources) load(t *testing.T) (*Config, error) {
	t.Helper()
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	RegisterFlags(flags)
	if s.file != "" {
		path := filepath.Join(t.TempDir(), "settings.yaml")
		if err := os.WriteFile(path, []byte(s.file), 0o600); err != nil {
			t.Fatal(err)
		}
		s.args = append(s.args, "--config", path)
	}
	if err := flags.Parse(s.args); err != nil {
		t.Fatal(err)
	}
	return Load(flags, func(name string) string { return s.env[name] })
}

// want checks that the result is the defaults with change applied, and has a warning for each phrase and no other.
func (s sources) want(t *testing.T, change func(*Config), warnings ...string) {
	t.Helper()
	got, err := s.load(t)
	if err != nil {
		t.Fatalf("%q: %v", s, err)
	}
	if len(got.Warnings) != len(warnings) {
		t.Fatalf("%q: warnings %q, want %q", s, got.Warnings, warnings)
	}
	for i, warning := range got.Warnings {
		if !strings.Contains(warning, warnings[i]) || strings.Contains(warning, secret) {
			t.Errorf("%q: warning %q, want %q", s, warning, warnings[i])
		}
	}
	want := &Config{URL: "https://gitlab.com", ToolSurface: "meta", MetaParamSchema: "opaque", CapabilitySurface: "full", Journal: true, Warnings: got.Warnings}
	got.Reload = nil
	if change(want); !reflect.DeepEqual(got, want) {
		t.Errorf("%q:\n got %+v\nwant %+v", s, got, want)
	}
}

func (s sources) wantError(t *testing.T, phrases ...string) {
	t.Helper()
	got, err := s.load(t)
	if err == nil || strings.Contains(err.Error(), "s3cr3t") {
		t.Fatalf("%q: got %+v, %v", s, got, err)
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("%q: %q lacks %q", s, err, phrase)
		}
	}
}

func unchanged(*Config) {}

func TestEmptyMeansUnset(t *testing.T) {
	sources{}.want(t, unchanged)
	blank := env{}
	for _, s := range append(settings(), foreignRestrictions()...) {
		blank[s.env] = " "
	}
	sources{args: []string{"--tier=", "--toolsets="}, env: blank, file: "url:\nproject: ''\nallowed_projects: ~"}.want(t, unchanged)
	if c, err := Load(nil, func(string) string { return "" }); err != nil || c.ToolSurface != SurfaceMeta {
		t.Errorf("without flags: %+v, %v", c, err)
	}
}

func TestEverySettingFromEverySource(t *testing.T) {
	folder := t.TempDir()
	texts := map[string]string{
		"url": "gitlab.test/sub", "project": "g/p", "tool_surface": "Dynamic", "meta_param_schema": "compact", "capability_surface": "minimal",
		"tier": "CE", "toolsets": "issue, job,issue,", "read_only": "TRUE", "safe_mode": "1", "allowed_projects": "g/* 42",
		"deny_actions": `["*.delete", "issue.close"]`, "reveal_secrets": "yes", "journal": "off", "file_dirs": folder, "ca_cert": folder, "headers": "x-gate: a",
	}
	var fromFlags, fromFile sources
	fromEnv := sources{env: env{}}
	for _, s := range settings() {
		if text, ok := texts[s.key]; ok {
			fromFlags.args = append(fromFlags.args, "--"+s.flag()+"="+text)
			fromEnv.env[s.env] = text
			fromFile.file += s.key + ": '" + text + "'\n"
		}
	}
	for _, s := range []sources{fromFlags, fromEnv, fromFile} {
		s.want(t, func(c *Config) {
			*c = Config{
				URL: "gitlab.test/sub", Project: "g/p", ToolSurface: SurfaceDynamic, MetaParamSchema: SchemaCompact, CapabilitySurface: CapabilitiesMinimal,
				Tier: new(catalog.Free), Toolsets: []string{"issue", "job"}, ReadOnly: true, SafeMode: true, AllowedProjects: []string{"g/*", "42"},
				DenyActions: []string{"*.delete", "issue.close"}, RevealSecrets: true, FileDirs: []string{folder}, CACert: folder, Headers: http.Header{"X-Gate": {"a"}},
			}
		})
	}
}

func TestPrecedence(t *testing.T) {
	s := sources{args: []string{"--project=flag"}, env: env{"GITLAB_PROJECT": "env"}, file: "project: file"}
	s.want(t, func(c *Config) { c.Project = "flag" })
	s.args = nil
	s.want(t, func(c *Config) { c.Project = "env" })
	s.env = nil
	s.want(t, func(c *Config) { c.Project = "file" })

	sources{env: env{"GITLAB_READ_ONLY": "false"}, file: "read_only: true"}.want(t, unchanged, "GITLAB_READ_ONLY overrides")
	sources{args: []string{"--deny-actions=a.b", "--deny-actions", "c.d,e.f", "--read-only", "--toolsets=all"}}.want(t, func(c *Config) {
		c.DenyActions, c.ReadOnly = []string{"a.b", "c.d", "e.f"}, true
	})
}

func TestWrongValuesStopTheStart(t *testing.T) {
	sources{env: env{"TOOL_SURFACE": "metta", "GITLAB_READ_ONLY": "ture"}, args: []string{"--tier=gold"}}.wantError(t,
		`TOOL_SURFACE: the value "metta"`, "meta, individual or dynamic", "GITLAB_READ_ONLY", "true or false", "--tier (GITLAB_TIER)", "free, ce, premium or ultimate")
	for name, text := range map[string]string{
		"GITLAB_TIER": secret, "GITLAB_URL": "https://user:" + secret + "@gitlab.test", "GITLAB_HOST": "ftp://gitlab.test", "GITLAB_TOKEN": secret + "\nx",
		"GITLAB_ALLOWED_PROJECTS": " , ", "GITLAB_TOOLSETS": "[]", "GITLAB_DENY_ACTIONS": `["a.b", "c.d"`, "META_TOOLS": "maybe",
		"GITLAB_CA_CERT": "~/ca.pem", "GITLAB_MCP_CONFIG": filepath.Join(t.TempDir(), "missing"),
	} {
		sources{env: env{name: text}}.wantError(t, name)
	}
}

func TestToken(t *testing.T) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	if RegisterFlags(flags); flags.Lookup("token") != nil {
		t.Error("the token has a flag")
	}
	for _, text := range []string{secret, secret + "\r\n", `"` + secret + `"`, "Bearer " + secret, "\u200b" + secret} {
		sources{env: env{"GITLAB_TOKEN": text}}.want(t, func(c *Config) { c.Token = secret })
	}
	const file = "url: a.test\ntoken: " + secret + "\nheaders: {X-Gate: a}"
	sources{file: file, env: env{"GITLAB_URL": "https://a.test/"}}.want(t, func(c *Config) {
		c.URL, c.Token, c.Headers = "https://a.test/", secret, http.Header{"X-Gate": {"a"}}
	})
	sources{file: file, env: env{"GITLAB_HOST": "b.test"}}.want(t, func(c *Config) { c.URL = "b.test" }, "overrides", "token is not used", "headers is not used")
}

func TestDeprecatedSettings(t *testing.T) {
	sources{env: env{"META_TOOLS": "false"}}.want(t, func(c *Config) { c.ToolSurface = SurfaceIndividual }, "META_TOOLS is deprecated: use TOOL_SURFACE")
	sources{env: env{"META_TOOLS": "true"}, file: "tool_surface: dynamic"}.want(t, func(c *Config) { c.ToolSurface = SurfaceDynamic }, "ignored")
	sources{args: []string{"--enterprise"}}.want(t, func(c *Config) { c.Tier = new(catalog.Ultimate) }, "--enterprise is deprecated")
	sources{env: env{"GITLAB_ENTERPRISE": "false"}}.want(t, unchanged, "GITLAB_TIER")
	sources{args: []string{"--enterprise"}, env: env{"GITLAB_TIER": "premium"}}.want(t, func(c *Config) { c.Tier = new(catalog.Premium) }, "ignored")
}

func TestPlaceholders(t *testing.T) {
	for _, text := range []string{"${user_config.x}", "${env:X}", "${X:-" + secret + "}", "$GITLAB_X", "%GITLAB_X%", "{{x}}", "{env:X}", "a/${x}"} {
		for _, name := range []string{"GITLAB_URL", "GITLAB_READ_ONLY", "GITLAB_ALLOWED_PROJECTS", "GITLAB_DENY_ACTIONS", "GITLAB_MCP_CONFIG", "GITLAB_PERMISSION_MODE"} {
			sources{env: env{name: text}}.wantError(t, name, "placeholder")
		}
		for _, name := range []string{"GITLAB_TOKEN", "GITLAB_PROJECT", "GITLAB_FILE_DIRS", "GITLAB_REVEAL_SECRETS"} {
			sources{env: env{name: text}}.want(t, unchanged, name+" holds a placeholder")
		}
	}
	sources{env: env{"GITLAB_PROJECT": "${x}"}, file: "project: g%2Fsub%2Fp"}.want(t, func(c *Config) { c.Project = "g%2Fsub%2Fp" }, "placeholder")
}

func TestHeaders(t *testing.T) {
	want := http.Header{"X-A": {"1, 2, https://a.test"}, "Cookie": {"a=b; c=d,e=f"}}
	for _, s := range []sources{
		{env: env{"GITLAB_HEADERS": "x-a: 1, 2, https://a.test, Cookie: a=b; c=d,e=f,"}},
		{env: env{"GITLAB_HEADERS": "X-A=1, 2, https://a.test\r\nCookie:a=b; c=d,e=f"}},
		{env: env{"GITLAB_HEADERS": `{"X-A": "1, 2, https://a.test", "Cookie": "a=b; c=d,e=f"}`}},
		{args: []string{"--headers=X-A: 1, 2, https://a.test", "--headers=Cookie: a=b; c=d,e=f"}},
		{file: "headers:\n  X-A: 1, 2, https://a.test\n  Cookie: a=b; c=d,e=f"},
		{file: "headers:\n- X-A: 1, 2, https://a.test\n- 'Cookie: a=b; c=d,e=f'"},
	} {
		s.want(t, func(c *Config) { c.Headers = want })
	}
	for _, text := range []string{secret, "a b: " + secret, "X-A:", "private-token: " + secret, "Sudo=root", `{"X-A": "` + secret + `\r\nB: c"}`, `{"X-A": ` + secret} {
		sources{env: env{"GITLAB_HEADERS": text}}.wantError(t, "GITLAB_HEADERS")
	}
}

func FuzzHeaders(f *testing.F) {
	f.Add("A: b, c=d\nE=f,,G=h")
	f.Add(`{"A": "b\n"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var c Config
		if applyHeaders(&c, value{items: []string{text}}) != nil {
			return
		}
		for name, values := range c.Headers {
			if strings.ContainsAny(name, ": \r\n") || strings.ContainsAny(strings.Join(values, ""), "\r\n\x00") || name == "Authorization" {
				t.Errorf("accepted %q: %q", name, values)
			}
		}
	})
}

func TestEverySettingIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range append(append(settings(), fileSetting(nil)), foreignRestrictions()...) {
		names := append([]string{s.env}, s.aliases...)
		if !s.noFlag {
			names = append(names, "--"+s.flag())
		}
		for _, name := range names {
			if !strings.Contains(string(page), "`"+name+"`") && !strings.HasPrefix(name, "GITLAB_TOOL_POLICY_") {
				t.Errorf("docs/settings.md lacks %s", name)
			}
		}
	}
}
