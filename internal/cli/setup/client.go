// Package setup registers the server with an MCP client. It edits the client's file in place, so that everything
// else in it stays byte for byte, and never writes or prints a secret.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gitlab-mcp/internal/textutil/suggest"
)

// Client is an MCP client, and the way it is configured.
type Client struct {
	Name, Title string

	format    format
	servers   string // the key that holds the servers
	typed     bool   // an entry says "type": "stdio"
	reference string // a value that the client fills from its environment, with %s for the name; empty if it has none
	forwards  bool   // an entry's env_vars lists the variables to pass on
	prompts   bool   // the client can ask for a secret, and store it
	strict    bool   // the client reads plain JSON only
	file      func(Host) string
}

// Clients returns the supported clients.
func Clients() []Client {
	return []Client{
		{
			Name: "claude-desktop", Title: "Claude Desktop", format: jsonFormat{}, servers: "mcpServers", strict: true,
			file: func(h Host) string { return below(h.claudeDesktop(), "claude_desktop_config.json") },
		},
		{
			Name: "claude-code", Title: "Claude Code", format: jsonFormat{}, servers: "mcpServers", strict: true,
			typed: true, reference: "${%s:-}",
			file: func(h Host) string { return below(cmp.Or(h.Getenv("CLAUDE_CONFIG_DIR"), h.home()), ".claude.json") },
		},
		{
			Name: "vscode", Title: "VS Code", format: jsonFormat{}, servers: "servers",
			typed: true, reference: "${env:%s}", prompts: true,
			file: func(h Host) string {
				portable := below(h.Getenv("VSCODE_PORTABLE"), "user-data")
				return below(cmp.Or(portable, below(cmp.Or(h.Getenv("VSCODE_APPDATA"), h.appData()), "Code")), "User", "mcp.json")
			},
		},
		{
			Name: "cursor", Title: "Cursor", format: jsonFormat{}, servers: "mcpServers",
			typed: true, reference: "${env:%s}",
			file: func(h Host) string { return below(h.home(), ".cursor", "mcp.json") },
		},
		{
			Name: "codex", Title: "Codex", format: tomlFormat{}, servers: "mcp_servers", forwards: true,
			file: func(h Host) string {
				return below(cmp.Or(h.Getenv("CODEX_HOME"), below(h.home(), ".codex")), "config.toml")
			},
		},
	}
}

// Find returns the named client.
func Find(name string) (Client, error) {
	var names []string
	for _, client := range Clients() {
		if strings.EqualFold(client.Name, name) {
			return client, nil
		}
		names = append(names, client.Name)
	}
	return Client{}, fmt.Errorf("unknown client: did you mean %s? The clients are %s", suggest.Nearest(name, names), strings.Join(names, ", "))
}

// File returns the client's configuration file for all of the user's projects.
func (c Client) File(h Host) (string, error) {
	if file := c.file(h); file != "" {
		return filepath.Abs(file)
	}
	return "", errors.New("the home folder is unknown: set HOME (USERPROFILE on Windows), or name the client's file with --file")
}

// Host is the machine that the client runs on.
type Host struct {
	OS     string // as runtime.GOOS
	Getenv func(string) string
}

func (h Host) home() string {
	if h.OS == "windows" {
		return cmp.Or(h.Getenv("USERPROFILE"), h.Getenv("HOME"))
	}
	return h.Getenv("HOME")
}

// appData is where desktop applications keep their settings.
func (h Host) appData() string {
	switch xdg := h.Getenv("XDG_CONFIG_HOME"); {
	case h.OS == "windows":
		return cmp.Or(h.Getenv("APPDATA"), below(h.home(), "AppData", "Roaming"))
	case h.OS == "darwin":
		return below(h.home(), "Library", "Application Support")
	case filepath.IsAbs(xdg):
		return xdg
	}
	return below(h.home(), ".config")
}

// claudeDesktop prefers the private folder of a Windows package, which hides the usual one from the application.
func (h Host) claudeDesktop() string {
	if packages := below(h.Getenv("LOCALAPPDATA"), "Packages"); h.OS == "windows" && packages != "" {
		entries, _ := os.ReadDir(packages) // without the folder there is no package
		for _, entry := range entries {
			folder := filepath.Join(packages, entry.Name(), "LocalCache", "Roaming", "Claude")
			if !strings.HasPrefix(entry.Name(), "Claude_") {
				continue
			}
			if _, err := os.Stat(folder); err == nil {
				return folder
			}
		}
	}
	return below(h.appData(), "Claude")
}

// below joins a path to a base, and is empty if the base is unknown.
func below(base string, path ...string) string {
	if base == "" {
		return ""
	}
	return filepath.Join(base, filepath.Join(path...))
}
