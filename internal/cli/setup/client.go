// Package setup registers the server with an MCP client. It edits the client's file in place, so that everything
// else in it stays byte for byte, and never writes or prints a secret.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"gitlab-mcp/internal/textutil/suggest"
)

// Client is an MCP client, and the way it is configured.
type Client struct {
	Name, Title string

	file    func(Host) string
	format  format
	rejects extras // what it cannot read in its file
	servers string // the key that holds the servers

	// An entry that starts a program.
	stdioType   string // its "type", if it has one
	envKey      string // "env" if empty
	commandList bool   // the command is a list that includes the arguments
	needsArgs   bool   // it is invalid without "args"

	// An entry that connects over HTTP.
	httpType   string
	urlKey     string // empty if the client needs a bridge
	headersKey string // "headers" if empty
	tokenKey   string // names the variable that holds the token, in place of a header

	// timeoutKey limits a call, in seconds, however much progress it reports.
	timeoutKey string

	// The ways to give the server a secret.
	reference string // a value that the client fills from its environment, with %s for the name
	variables string // matches what the client fills in
	forwards  bool   // an entry's env_vars lists the variables to pass on
	prompts   bool   // the client can ask for a secret, and store it
}

// Clients returns the supported clients.
func Clients() []Client {
	const (
		onlyJSON = comments | trailingCommas | leadingMark
		braces   = `\$\{`
		dollars  = `\$[{\w]`
	)
	return []Client{
		{
			Name: "claude-desktop", Title: "Claude Desktop", format: jsonFormat{}, rejects: onlyJSON, servers: "mcpServers",
			file: func(h Host) string { return below(h.claudeDesktop(), "claude_desktop_config.json") },
		},
		{
			Name: "claude-code", Title: "Claude Code", format: jsonFormat{}, rejects: comments | trailingCommas, servers: "mcpServers",
			stdioType: "stdio", httpType: "http", urlKey: "url", reference: "${%s:-}", variables: braces,
			file: func(h Host) string { return below(cmp.Or(h.Getenv("CLAUDE_CONFIG_DIR"), h.home()), ".claude.json") },
		},
		{
			Name: "vscode", Title: "VS Code", format: jsonFormat{}, servers: "servers",
			stdioType: "stdio", httpType: "http", urlKey: "url", reference: "${env:%s}", variables: braces, prompts: true,
			file: func(h Host) string { return below(h.vsCode(), "User", "mcp.json") },
		},
		{
			Name: "cursor", Title: "Cursor", format: jsonFormat{}, servers: "mcpServers",
			stdioType: "stdio", urlKey: "url", reference: "${env:%s}", variables: braces,
			file: func(h Host) string { return below(h.home(), ".cursor", "mcp.json") },
		},
		{
			Name: "codex", Title: "Codex", format: tomlFormat{}, servers: "mcp_servers",
			urlKey: "url", headersKey: "http_headers", tokenKey: "bearer_token_env_var", timeoutKey: "tool_timeout_sec", forwards: true,
			file: func(h Host) string {
				return below(cmp.Or(h.Getenv("CODEX_HOME"), below(h.home(), ".codex")), "config.toml")
			},
		},
		{
			Name: "gemini", Title: "Gemini CLI", format: jsonFormat{}, rejects: trailingCommas | leadingMark, servers: "mcpServers",
			httpType: "http", urlKey: "url", reference: "${%s}", variables: dollars,
			file: func(h Host) string {
				return below(cmp.Or(h.Getenv("GEMINI_CLI_HOME"), h.home()), ".gemini", "settings.json")
			},
		},
		{
			Name: "opencode", Title: "OpenCode", format: jsonFormat{}, servers: "mcp",
			stdioType: "local", envKey: "environment", commandList: true, httpType: "remote", urlKey: "url",
			reference: "{env:%s}", variables: `\{(env|file):`,
			file: func(h Host) string {
				return firstFound(below(h.xdgConfig(), "opencode"), "opencode.jsonc", "opencode.json")
			},
		},
		{
			Name: "qwen", Title: "Qwen Code", format: jsonFormat{}, rejects: trailingCommas, servers: "mcpServers",
			urlKey: "httpUrl", reference: "${%s}", variables: dollars,
			file: func(h Host) string {
				return below(cmp.Or(h.Getenv("QWEN_HOME"), below(h.home(), ".qwen")), "settings.json")
			},
		},
		{
			Name: "windsurf", Title: "Windsurf", format: jsonFormat{}, rejects: onlyJSON, servers: "mcpServers",
			urlKey: "serverUrl", reference: "${env:%s}", variables: braces,
			file: func(h Host) string { return below(h.home(), ".codeium", "windsurf", "mcp_config.json") },
		},
		{
			Name: "zed", Title: "Zed", format: jsonFormat{}, servers: "context_servers", needsArgs: true, urlKey: "url",
			file: func(h Host) string { return below(h.zed(), "settings.json") },
		},
	}
}

// Find returns the client of this name or title: gemini, gemini-cli or "Gemini CLI".
func Find(name string) (Client, error) {
	var names []string
	for _, client := range Clients() {
		if strings.EqualFold(client.Name, name) || strings.EqualFold(client.Title, strings.ReplaceAll(name, "-", " ")) {
			return client, nil
		}
		names = append(names, client.Name)
	}
	problem := "unknown client."
	if nearest := suggest.Near(name, names); nearest != "" {
		problem = "unknown client: did you mean " + nearest + "?"
	}
	return Client{}, fmt.Errorf("%s The clients are %s. For another, start from what `setup claude-desktop` prints", problem, strings.Join(names, ", "))
}

// File returns the client's configuration file for all of the user's projects.
func (c Client) File(h Host) (string, error) {
	if file := c.file(h); file != "" {
		return filepath.Abs(file)
	}
	return "", errors.New("the home folder is unknown: set HOME (USERPROFILE on Windows), or name the client's file with --file")
}

// expands reports whether the client would fill a variable into the text.
func (c Client) expands(text string) bool {
	return c.variables != "" && regexp.MustCompile(c.variables).MatchString(text)
}

func (c Client) env() string { return cmp.Or(c.envKey, "env") }
