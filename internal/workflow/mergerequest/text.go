package mergerequest

import (
	"strings"

	"gitlab-mcp/internal/workflow/compose"
)

func usernames(users []user) []string {
	return compose.Map(users, func(u user) string { return u.Username })
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// sameText compares two comments without what GitLab strips when it stores one.
func sameText(a, b string) bool {
	stored := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r", "")) }
	return stored(a) == stored(b)
}
