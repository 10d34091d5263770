package setup

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestAnEntryUnderAnotherNameIsNoticed(t *testing.T) {
	const (
		readOnly = `"GitLab": {"command": "/old/gitlab-mcp", "args": ["--url", "a.test"], "env": {"GITLAB_READ_ONLY": "true"}}`
		second   = `"work": {"command": "gitlab-mcp", "env": {"GITLAB_HOST": "https://b.test/"}}`
		foreign  = `"gitlab": {"command": "npx"}`
	)
	for _, c := range []struct{ entries, name, url, written, said string }{
		{readOnly, "", "", "GitLab", `"GitLab" is this server, so setup used it`},
		{readOnly, "", "https://a.test", "GitLab", "setup used it"},
		{readOnly + "," + foreign, "", "", "GitLab", "setup used it"},
		{readOnly, "", "c.test", "gitlab", `"GitLab" is this server too`},
		{readOnly, "gitlab", "", "gitlab", `"GitLab" is this server too`},
		{readOnly + "," + second, "", "b.test", "work", `"GitLab" is this server too`},
		{readOnly + "," + second, "", "", "", `["GitLab" "work"] are all this server`},
	} {
		entry := entryWith()
		if entry.Name = c.name; c.url != "" {
			entry.Variables = append(entry.Variables, address(c.url, true))
		}
		got, notes, err := client(t, "cursor").Merge(`{"mcpServers": {`+c.entries+`}}`, entry)
		if err != nil {
			notes = []string{err.Error()}
		}
		var written []string
		for name, server := range gjson.Get(got, "mcpServers").Map() {
			if server.Get("command").Str == binary {
				written = append(written, name)
			}
		}
		if strings.Join(written, ",") != c.written || !strings.Contains(strings.Join(notes, "\n"), c.said) {
			t.Errorf("%+v: notes %q, got %s", c, notes, got)
		}
		if err == nil && (gjson.Get(got, "mcpServers.GitLab.env.GITLAB_READ_ONLY").Str != "true" ||
			strings.Contains(got, confirmVariable) != (c.written == defaultName)) {
			t.Errorf("%+v: an entry must keep what it has, and a new one must be strict: %s", c, got)
		}
	}
}

func TestNoEntryIsWrittenThatCannotStart(t *testing.T) {
	for fields, want := range map[string]string{
		`"command": "npx", "env": {"GITLAB_DENIED_TOOLS_REGEX": "^delete"}`:      "GITLAB_DENIED_TOOLS_REGEX",
		`"command": "gitlab-mcp", "env": {"GITLAB_READ_ONLY": "maybe"}`:          "GITLAB_READ_ONLY",
		`"command": "gitlab-mcp", "args": ["--readonly"]`:                        "--readonly",
		`"command": "gitlab-mcp", "args": ["--http", "8080"]`:                    "stdio",
		`"command": "gitlab-mcp", "args": ["stdio"]`:                             "only be flags",
		`"command": "gitlab-mcp", "env": {"GITLAB_READ_ONLY": true}`:             "",
		`"command": "gitlab-mcp", "env": {"GITLAB_URL": "${env:MINE}"}`:          "",
		`"command": "gitlab-mcp", "args": ["--file-dirs", "${workspaceFolder}"]`: "",
	} {
		entry := entryWith()
		entry.Replace = true
		_, _, err := client(t, "cursor").Merge(`{"mcpServers": {"gitlab": {`+fields+`}}}`, entry)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
	entry := entryWith()
	entry.Command = "/opt/$stage/gitlab-mcp"
	if _, _, err := client(t, "gemini").Merge("", entry); err == nil {
		t.Error("Gemini CLI would fill a variable into the path")
	}
}
