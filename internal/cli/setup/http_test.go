package setup

import (
	"strings"
	"testing"

	"gitlab-mcp/internal/app/config"
)

func teamEntry(t *testing.T, address string, variables ...config.Variable) Entry {
	t.Helper()
	server, err := NewServer(address)
	must(t, err)
	server.Npx = "/bin/npx"
	entry := entryWith(variables...)
	entry.Server = server
	return entry
}

// entryIn returns the entry as one line of JSON, with sorted keys.
func entryIn(t *testing.T, c Client, text string) string {
	t.Helper()
	doc, err := parse(c.format, text)
	must(t, err)
	return literal(doc.get(c.servers, defaultName), "", "")
}

func TestEveryClientReachesATeamServer(t *testing.T) {
	const url = `"https://mcp.test/mcp"`
	bearer := func(token string) string { return `{"headers":{"Authorization":"Bearer ` + token + `"},` }
	want := map[string]string{
		"claude-desktop": `{"args":["-y","mcp-remote@0.15.1",` + url + `,"--header","PRIVATE-TOKEN:${GITLAB_TOKEN}"],"command":"/bin/npx","env":{"GITLAB_TOKEN":""}}`,
		"claude-code":    bearer("${GITLAB_TOKEN:-}") + `"type":"http","url":` + url + `}`,
		"vscode":         bearer("${input:gitlab-token}") + `"type":"http","url":` + url + `}`,
		"cursor":         bearer("${env:GITLAB_TOKEN}") + `"url":` + url + `}`,
		"codex":          `{"bearer_token_env_var":"GITLAB_TOKEN","tool_timeout_sec":3660,"url":` + url + `}`,
		"gemini":         bearer("${GITLAB_TOKEN}") + `"type":"http","url":` + url + `}`,
		"opencode":       bearer("{env:GITLAB_TOKEN}") + `"type":"remote","url":` + url + `}`,
		"qwen":           bearer("${GITLAB_TOKEN}") + `"httpUrl":` + url + `}`,
		"windsurf":       bearer("${env:GITLAB_TOKEN}") + `"serverUrl":` + url + `}`,
		"zed":            `{"url":` + url + `}`,
	}
	readOnly := config.Variable{Name: "GITLAB_READ_ONLY", Flag: "--read-only", Value: "true", ByFlag: true, Restricts: true}
	for _, c := range Clients() {
		entry := teamEntry(t, "mcp.test")
		first, _, err := c.Merge("", entry)
		if must(t, err); entryIn(t, c, first) != want[c.Name] {
			t.Errorf("%s: %s", c.Name, first)
		}

		narrowed, _, err := c.Merge(first, teamEntry(t, "https://mcp.test/mcp/", readOnly))
		if again, _, _ := c.Merge(narrowed, entry); err != nil || again != narrowed || !strings.Contains(narrowed, "X-MCP-Readonly") {
			t.Errorf("%s: error %v; narrowed to %s, then %s", c.Name, err, narrowed, again)
		}

		local, _, err := c.Merge("", entryWith())
		must(t, err)
		if _, _, err := c.Merge(local, entry); err == nil || !strings.Contains(err.Error(), "--force") {
			t.Errorf("%s took over a local entry unasked: %v", c.Name, err)
		}
		entry.Replace = true
		replaced, _, err := c.Merge(local, entry)
		if must(t, err); entryIn(t, c, replaced) != want[c.Name] {
			t.Errorf("%s, in place of a local entry: %s", c.Name, replaced)
		}

		entry.Server.OAuth = true
		if got, _, err := c.Merge("", entry); err != nil || strings.Contains(strings.ToLower(got), "token") {
			t.Errorf("%s with OAuth: %v, %s", c.Name, err, got)
		}
	}
}

func TestATokenDoesNotFollowAnEntryToAnotherServer(t *testing.T) {
	const before = `{"context_servers": {"gitlab": {"url": "https://old.test/mcp", "headers": {"Authorization": "Bearer mine"}}}}`
	entry := teamEntry(t, "http://new.test:8080")
	entry.Replace = true
	got, notes, err := client(t, "zed").Merge(before, entry)
	if err != nil || strings.Contains(got, "mine") || !strings.Contains(strings.Join(notes, "\n"), "unencrypted") {
		t.Errorf("error %v, notes %q, got %s", err, notes, got)
	}
}

func TestATeamServerIsRefusedWhereItCannotWork(t *testing.T) {
	for _, address := range []string{"ftp://mcp.test", "https://", "https://me:hush@mcp.test", "mcp.test/mcp?token=hush", "a b", "${HOST}"} {
		if _, err := NewServer(address); err == nil || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: %v", address, err)
		}
	}
	entry := teamEntry(t, "mcp.test")
	entry.Server.Npx = ""
	if _, _, err := client(t, "claude-desktop").Merge("", entry); err == nil || !strings.Contains(err.Error(), "npx") {
		t.Errorf("without npx: %v", err)
	}
}
