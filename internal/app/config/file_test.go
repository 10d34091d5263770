package config

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const sample = `# café
version: 1
project: 007
read_only: yes # for now
deny_actions:
  - "*.delete"
  - issue.close
`

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func savedForms() map[string]string {
	replaced := func(old, with string) string { return strings.ReplaceAll(sample, old, with) }
	return map[string]string{
		"plain":               sample,
		"byte-order mark":     "\uFEFF" + sample,
		"CRLF":                replaced("\n", "\r\n"),
		"CR":                  replaced("\n", "\r"),
		"UTF-16LE":            inUTF16("\uFEFF"+replaced("\n", "\r\n"), binary.LittleEndian),
		"UTF-16BE":            inUTF16("\uFEFF"+sample, binary.BigEndian),
		"UTF-16 without mark": inUTF16(sample, binary.LittleEndian),
		"Latin-1 comment":     replaced("é", "\xe9"),
		"trailing tabs":       replaced("\n", "\t\n\t\n"),
		"no-break spaces":     replaced(" ", "\u00a0"),
		"curly quotes":        replaced(`"*.delete"`, "“*.delete”"),
		"document markers":    "---\n" + sample + "...\n---\n",
		"code fence":          "```yaml\n" + sample + "```\n",
		"DOS end mark":        sample + "\x1a",
		"comma text":          "project: '007'\nread_only: True\ndeny_actions: '*.delete, issue.close'",
		"JSON":                "{\n\t\"project\": \"007\",\n\t\"read_only\": true,\n\t\"deny_actions\": [\"*.delete\", \"issue.close\"]\n}",
	}
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	for name, text := range savedForms() {
		t.Run(name, func(t *testing.T) {
			sources{file: text}.want(t, func(c *Config) {
				c.Project, c.ReadOnly, c.DenyActions = "007", true, []string{"*.delete", "issue.close"}
			})
		})
	}
	for _, text := range []string{"\n", "\uFEFF", "\xff\xfe", "# nothing yet", "---", "{}", "deny_actions: []"} {
		sources{file: text}.want(t, unchanged)
	}
}

func TestFileErrorsNameTheLine(t *testing.T) {
	for text, phrase := range map[string]string{
		"\nreadonly: true":                       `settings.yaml:2: unknown key "readonly": did you mean "read_only"?`,
		"GITLAB_URL: a.test":                     `did you mean "url"?`,
		"read_only: true\n\nread_only: false":    "settings.yaml:3: read_only is already set on line 1",
		"version: 2":                             "settings.yaml:1: version: only version 1",
		"\ntier: gold":                           "settings.yaml:2: tier (GITLAB_TIER)",
		"url: [a.test]":                          "settings.yaml:1: url: expected a single value",
		"toolsets: {issue: true}":                "expected a list",
		"allowed_projects: []":                   "no entries",
		"allowed_projects:\n- g/p\n-":            "line 3 is empty",
		"headers:\n  X-Gate:":                    "line 2 is empty",
		"deny_actions: !issue.close":             "line 1 is empty or not plain text",
		"deny_actions:\n- *.delete":              "quotes",
		"project: caf\xe9":                       "line 1 is not UTF-8",
		"read_only: true\n---\nread_only: false": "line 2 starts a second YAML document",
		"toolsets:\n\t- issue":                   "line 2",
		"token:" + secret:                        "settings.yaml:1: expected lines",
		"token: *" + secret:                      "starts with *",
		"token: \"" + secret:                     "not valid YAML",
		"{token " + secret + "}":                 "unknown key",
		strings.Repeat("#", maxFileBytes+1):      "larger than",
	} {
		sources{file: text}.wantError(t, "settings.yaml", phrase)
	}
}

func TestPaths(t *testing.T) {
	folder, home, working := t.TempDir(), t.TempDir(), t.TempDir()
	t.Chdir(working)
	if err := os.WriteFile(filepath.Join(folder, "s.yaml"), []byte("ca_cert: certs/ca.pem\nfile_dirs: ['a, b', ~/out, ~x]"), 0o600); err != nil {
		t.Fatal(err)
	}
	cache := cacheDir(runtime.GOOS, func(name string) string { return env{"HOME": home}[name] })
	s := sources{env: env{"HOME": home, "GITLAB_MCP_CONFIG": "~/../" + filepath.Base(folder) + "/s.yaml"}}
	s.want(t, func(c *Config) {
		c.CACert = filepath.Join(folder, "certs", "ca.pem")
		c.CacheDir = cache
		c.ConfigDir = configDir(runtime.GOOS, func(name string) string { return env{"HOME": home}[name] })
		c.StateDir = stateDir(runtime.GOOS, func(name string) string { return env{"HOME": home}[name] })
		c.FileDirs = []string{filepath.Join(folder, "a, b"), filepath.Join(home, "out"), filepath.Join(folder, "~x")}
	})
	sources{env: env{"HOME": home, "GITLAB_FILE_DIRS": "my files, ~" + string(filepath.ListSeparator) + folder}}.want(t, func(c *Config) {
		c.FileDirs = []string{filepath.Join(working, "my files"), home, folder}
		c.CacheDir = cache
		c.ConfigDir = configDir(runtime.GOOS, func(name string) string { return env{"HOME": home}[name] })
		c.StateDir = stateDir(runtime.GOOS, func(name string) string { return env{"HOME": home}[name] })
	})
}

func FuzzParseFile(f *testing.F) {
	for _, text := range savedForms() {
		f.Add([]byte(text))
	}
	f.Add([]byte("headers: &a [*a, {b: c}]"))
	table := settings()
	f.Fuzz(func(t *testing.T, data []byte) {
		values, err := parseFile("s.yaml", data, table)
		if err != nil && !strings.HasPrefix(err.Error(), "s.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
		for key := range values {
			if !slices.ContainsFunc(table, func(s setting) bool { return s.key == key }) {
				t.Errorf("accepted the key %q", key)
			}
		}
	})
}
