package main

import (
	"fmt"
	"regexp"
	"strings"
)

// settings are what only the project's owner can know. All but the version may be empty.
type settings struct {
	version    string // as in the files' names
	repository string // the address of its web page
	scope      string // npm's, without the @
	mcpName    string // in the MCP Registry
}

// hosted matches the repositories that the MCP Registry accepts as a source, and gives the service and the owner.
var hosted = regexp.MustCompile(`^https://(github|gitlab)\.com/([\w.-]+)/[\w.-]+$`)

func readSettings(getenv func(string) string) (settings, error) {
	for _, rule := range []struct{ name, pattern, example string }{
		{"VERSION", `^[0-9A-Za-z][0-9A-Za-z._+-]*$`, "v1.2.0"},
		{"REPOSITORY_URL", `^(https?://[\w.-]+(:\d+)?(/[\w.-]+){2,})?$`, "https://gitlab.example.com/my-group/gitlab-mcp"},
		{"NPM_SCOPE", `^(@?[a-z0-9][a-z0-9._-]*)?$`, "@my-group"},
		{"MCP_NAME", `^([a-zA-Z0-9.-]+/[\w.-]+)?$`, "com.example/gitlab-mcp"},
	} {
		if !regexp.MustCompile(rule.pattern).MatchString(getenv(rule.name)) {
			return settings{}, fmt.Errorf("%s cannot be %q: write it like %s", rule.name, getenv(rule.name), rule.example)
		}
	}
	s := settings{
		version:    getenv("VERSION"),
		repository: getenv("REPOSITORY_URL"),
		scope:      strings.TrimPrefix(getenv("NPM_SCOPE"), "@"),
		mcpName:    getenv("MCP_NAME"),
	}
	// The registry gives each GitHub account a namespace. Any other takes a domain of one's own.
	match := hosted.FindStringSubmatch(s.repository)
	if s.mcpName == "" && match != nil && match[1] == "github" {
		s.mcpName = "io.github." + match[2] + "/" + program
	}
	return s, nil
}
