package mergerequest

import (
	"fmt"
	"strings"

	"gitlab-mcp/internal/render"
)

// page collects an answer's text.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// field writes one of GitLab's values, unless it is empty.
func (p *page) field(name string, values ...string) {
	if value := strings.Join(values, ", "); value != "" {
		p.line("%s: %s", name, render.Cell(value))
	}
}

// quote writes somebody's prose, where a final newline means nothing.
func (p *page) quote(body string) { p.WriteString(render.Quote(strings.TrimSuffix(body, "\n") + "\n")) }

func usernames(users []user) []string {
	names := make([]string, len(users))
	for i, u := range users {
		names[i] = u.Username
	}
	return names
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// sameText allows for what GitLab strips when it stores a comment.
func sameText(a, b string) bool {
	stored := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r", "")) }
	return stored(a) == stored(b)
}
