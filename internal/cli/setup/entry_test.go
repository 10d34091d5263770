package setup

import (
	"strings"
	"testing"

	"gitlab-mcp/internal/app/config"
)

const binary = "/opt/gitlab-mcp"

func entryWith(variables ...config.Variable) Entry {
	return Entry{Command: binary, Variables: variables, Host: Host{OS: "darwin", Getenv: func(string) string { return "" }}}
}

func address(url string, byFlag bool) config.Variable {
	return config.Variable{Name: "GITLAB_URL", Aliases: []string{"GITLAB_API_URL"}, Flag: "--url", Value: url, ByFlag: byFlag}
}

func client(t testing.TB, name string) Client {
	t.Helper()
	c, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

var layouts = []struct{ name, client, before, after string }{
	{"empty file", "claude-desktop", "", `{
  "mcpServers": {
    "gitlab": {
      "command": "/opt/gitlab-mcp",
      "env": {
        "GITLAB_URL": "git.test",
        "GITLAB_CONFIRM": "strict"
      }
    }
  }
}
`},
	{"comments, tabs and a trailing comma", "vscode", `// mine
{
	"inputs": [{"id": "other"}],
	"servers": {
		/* first */ "other": {"url": "http://localhost/mcp", "n": 1.0e3}, // keep
	},
}
// end`, `// mine
{
	"inputs": [{"id": "other"}, {"description":"GitLab access token (leave empty after gitlab-mcp login)","id":"gitlab-token","password":true,"type":"promptString"}],
	"servers": {
		/* first */ "other": {"url": "http://localhost/mcp", "n": 1.0e3}, // keep
		"gitlab": {
			"type": "stdio",
			"command": "/opt/gitlab-mcp",
			"env": {
				"GITLAB_URL": "git.test",
				"GITLAB_CONFIRM": "strict",
				"GITLAB_TOKEN": "${input:gitlab-token}"
			}
		},
	},
}
// end`},
	{"the user's own additions", "cursor", `{
    "mcpServers": {
        "gitlab": {
            "command": "C:\\old\\gitlab-mcp.exe",
            "args": ["--safe-mode"],
            "env": {
                "GITLAB_ACCESS_TOKEN": "mine" // rotate in May
            }
        }
    }
}
`, `{
    "mcpServers": {
        "gitlab": {
            "command": "/opt/gitlab-mcp",
            "args": ["--safe-mode"],
            "env": {
                "GITLAB_ACCESS_TOKEN": "mine", // rotate in May
                "GITLAB_URL": "git.test"
            }
        }
    }
}
`},
	{
		"one line, a repeated key and null", "claude-desktop", `{"mcpServers":1,"mcpServers":{"gitlab":{"env":null}}}`,
		`{"mcpServers":1,"mcpServers":{"gitlab":{"env":{
  "GITLAB_URL": "git.test",
  "GITLAB_CONFIRM": "strict"
}, "command": "/opt/gitlab-mcp"}}}`,
	},
	{"a header within a string", "codex", `limit = nan
notes = """
[mcp_servers.gitlab]
"""
[mcp_servers.other] # keep
command = 'x'`, `limit = nan
notes = """
[mcp_servers.gitlab]
"""
[mcp_servers.other] # keep
command = 'x'

[mcp_servers.gitlab]
command = "/opt/gitlab-mcp"
env_vars = ["GITLAB_TOKEN"]
tool_timeout_sec = 3660

[mcp_servers.gitlab.env]
GITLAB_URL = "git.test"
GITLAB_CONFIRM = "strict"
`},
	{"an entry in the middle", "codex", `[ mcp_servers . "gitlab" ]
  command  =  'gitlab-mcp' # mine
  env_vars = [
    "A", # first
  ]

# Profiles
[profiles.fast]
`, `[ mcp_servers . "gitlab" ]
  command  =  "/opt/gitlab-mcp" # mine
  env_vars = [
    "A", "GITLAB_TOKEN", # first
  ]
  tool_timeout_sec = 3660

[mcp_servers.gitlab.env]
GITLAB_URL = "git.test"

# Profiles
[profiles.fast]
`},
	{
		"inline tables", "codex", "mcp_servers = { gitlab = { env = {}, env_vars = [{ name = 'A' }] } }\n",
		`mcp_servers = { gitlab = { env = { GITLAB_URL = "git.test", GITLAB_CONFIRM = "strict" }, env_vars = [{ name = 'A' }, "GITLAB_TOKEN"], command = "/opt/gitlab-mcp", tool_timeout_sec = 3660 } }` + "\n",
	},
	{"dotted keys", "codex", `[mcp_servers]
gitlab.env.GITLAB_TOKEN = "mine"
other.command = "x"
`, `[mcp_servers]
gitlab.env.GITLAB_TOKEN = "mine"
gitlab.env.GITLAB_URL = "git.test"
gitlab.env.GITLAB_CONFIRM = "strict"
gitlab.command = "/opt/gitlab-mcp"
gitlab.tool_timeout_sec = 3660
other.command = "x"
`},
	{"a name that needs quotes", "codex", `[mcp_servers."My GitLab"]
command = "gitlab-mcp"
tool_timeout_sec = 90
env.GITLAB_API_URL = "git.test"
`, `[mcp_servers."My GitLab"]
command = "/opt/gitlab-mcp"
tool_timeout_sec = 90
env.GITLAB_API_URL = "git.test"
env_vars = ["GITLAB_TOKEN"]
`},
	{"a command that is a list", "opencode", `{
  "mcp": {
    "gitlab": {
      "type": "local",
      "command": ["gitlab-mcp", /* mine */ "--read-only",],
    },
  },
}
`, `{
  "mcp": {
    "gitlab": {
      "type": "local",
      "command": ["/opt/gitlab-mcp", /* mine */ "--read-only",],
      "environment": {
        "GITLAB_URL": "git.test",
        "GITLAB_TOKEN": "{env:GITLAB_TOKEN}"
      },
    },
  },
}
`},
	{"an editor's own settings", "zed", `// Zed settings
{
  "theme": "One Dark", // mine
}
`, `// Zed settings
{
  "theme": "One Dark", // mine
  "context_servers": {
    "gitlab": {
      "command": "/opt/gitlab-mcp",
      "args": [],
      "env": {
        "GITLAB_URL": "git.test",
        "GITLAB_CONFIRM": "strict"
      }
    }
  },
}
`},
}

func TestMergeChangesOnlyTheEntry(t *testing.T) {
	forms := map[string]func(string) string{
		"as it is": func(text string) string { return text },
		"from Windows": func(text string) string {
			return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n")
		},
	}
	for _, c := range layouts {
		for form, save := range forms {
			if form != "as it is" && !strings.Contains(c.before, "\n") {
				continue // it shows no line end to follow
			}
			for _, text := range []string{c.before, c.after} {
				got, _, err := client(t, c.client).Merge(save(text), entryWith(address("git.test", false)))
				if err != nil || got != save(c.after) {
					t.Errorf("%s, %s: error %v, from\n%s\ngot\n%s", c.name, form, err, text, got)
				}
			}
		}
	}
}

func TestMergeNamesTheLineThatItCannotTake(t *testing.T) {
	for _, c := range []struct{ client, text, want string }{
		{"cursor", "{\n\"a\": 1\n\"b\": 2}", "line 3"},
		{"cursor", "{\n\"token\": hunter2secret}", "line 2"},
		{"cursor", "\n[]", "line 2: the file must hold one object"},
		{"cursor", "{\n\n\"mcpServers\": []}", "line 3: mcpServers must be an object"},
		{"vscode", "{\n\"inputs\": {}}", "line 2: inputs must be a list"},
		{"cursor", "\xff\xfe{\x00}\x00", "UTF-16"},
		{"cursor", "{\"mcpServers\": {\n\"gitlab\": {\"command\": \"npx\", \"args\": [\"hunter2secret\"]}}}", "line 2: the entry \"gitlab\" starts another server"},
		{"gemini", "{\"mcpServers\": {\n\"gitlab\": {\"httpUrl\": \"https://mcp.test\"}}}", "line 2: the entry"},
		{"opencode", "{\"mcp\": {\n\"gitlab\": {\"command\": [\"npx\", \"other\"]}}}", "line 2: the entry"},
		{"zed", "{\"context_servers\": {\n\"gitlab\": {\"command\": {\"path\": \"npx\"}}}}", "line 2: the entry"},
		{"codex", "a = 1\nb = hunter2secret\n", "line 2"},
		{"codex", "a = 1\n\na = 2\n", "line 3"},
		{"codex", "\n[[mcp_servers.gitlab]]\n", "line 2: mcp_servers.gitlab must be"},
		{"codex", "\n[mcp_servers.gitlab]\nurl = 'http://localhost/mcp'\n", "line 2: the entry"},
	} {
		_, _, err := client(t, c.client).Merge(c.text, entryWith())
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2secret") {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestReplacingAnotherServerKeepsItsEnvironment(t *testing.T) {
	for _, c := range []struct{ client, before, after string }{
		{
			"claude-desktop", "{\"mcpServers\": {\"gitlab\": {\n  \"command\": \"npx\",\n  \"env\": {\"A\": \"1\"},\n  \"args\": [\"x\"]\n}}}",
			"{\"mcpServers\": {\"gitlab\": {\n  \"command\": \"/opt/gitlab-mcp\",\n  \"env\": {\"A\": \"1\", \"GITLAB_CONFIRM\": \"strict\"}\n}}}",
		},
		{
			"codex", "[mcp_servers.gitlab]\nurl = 'x'\nenv = {GITLAB_TOKEN = 'mine'}\n[mcp_servers.gitlab.http_headers]\nA = 'b'\n[other]\n",
			"[mcp_servers.gitlab]\nenv = {GITLAB_TOKEN = 'mine', GITLAB_CONFIRM = \"strict\"}\ncommand = \"/opt/gitlab-mcp\"\ntool_timeout_sec = 3660\n[other]\n",
		},
	} {
		entry := entryWith()
		entry.Replace = true
		if got, notes, err := client(t, c.client).Merge(c.before, entry); got != c.after || !strings.Contains(strings.Join(notes, ""), "Replaced") {
			t.Errorf("error %v, notes %q, got\n%s", err, notes, got)
		}
	}
}

func TestOnlyAFlagLoosensAnEntryOrMovesItsToken(t *testing.T) {
	const before = `{"mcpServers": {"gitlab": {"command": "/opt/gitlab-mcp",
		"env": {"GITLAB_READ_ONLY": "true", "GITLAB_API_URL": "old.test", "GITLAB_TOKEN": "mine"}}}}`
	merge := func(byFlag bool) (string, string) {
		writable := config.Variable{Name: "GITLAB_READ_ONLY", Flag: "--read-only", Value: "false", Restricts: true, ByFlag: byFlag}
		got, notes, err := client(t, "cursor").Merge(before, entryWith(address("new.test", byFlag), writable))
		if err != nil {
			t.Fatal(err)
		}
		return got, strings.Join(notes, "\n")
	}
	if got, notes := merge(false); got != before || !strings.Contains(notes, "give --read-only") || !strings.Contains(notes, "give --url") {
		t.Errorf("by variables: %s\n%s", got, notes)
	}
	got, notes := merge(true)
	if !strings.Contains(got, `"GITLAB_READ_ONLY": "false"`) || !strings.Contains(got, `"GITLAB_URL": "new.test"`) ||
		!strings.Contains(notes, "GITLAB_TOKEN now goes to https://new.test") {
		t.Errorf("by flags: %s\n%s", got, notes)
	}
}

func TestANoteNamesWhatTheClientCannotRead(t *testing.T) {
	for _, c := range []struct{ client, text, want string }{
		{"gemini", `{"a": "//", /* mine */ "b": [1]}`, ""},
		{"gemini", `{/* mine */ "b": [1,]}`, "The file has trailing commas,"},
		{"claude-desktop", byteOrderMark + "{\n// mine\n}", "The file has comments and a byte order mark,"},
		{"zed", "{/* mine */ \"b\": 1,}", ""},
	} {
		_, notes, err := client(t, c.client).Merge(c.text, entryWith())
		must(t, err)
		if all := strings.Join(notes, "\n"); !strings.Contains(all, c.want) || c.want == "" && strings.Contains(all, "The file has") {
			t.Errorf("%s, %s: %q", c.client, c.text, notes)
		}
	}
}

func TestCodexPassesOnTheWayToTheKeyring(t *testing.T) {
	entry := entryWith()
	entry.Host.OS = "linux"
	got, _, err := client(t, "codex").Merge("", entry)
	if !strings.Contains(got, `env_vars = ["GITLAB_TOKEN", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"]`) {
		t.Errorf("error %v, got\n%s", err, got)
	}
}

func FuzzMerge(f *testing.F) {
	for _, c := range layouts {
		f.Add(c.before)
	}
	f.Add("// only a comment")
	f.Fuzz(func(t *testing.T, text string) {
		entry := entryWith(address("git.test", true))
		entry.Replace = true
		for _, name := range []string{"vscode", "codex", "opencode"} {
			once, _, err := client(t, name).Merge(text, entry)
			if err != nil {
				continue
			}
			if twice, _, err := client(t, name).Merge(once, entry); twice != once || !strings.Contains(once, "git.test") {
				t.Errorf("%s: %q became %q, then %q (%v)", name, text, once, twice, err)
			}
		}
	})
}
