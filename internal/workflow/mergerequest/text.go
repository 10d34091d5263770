package mergerequest

import (
	"strings"
)

func usernames(users []user) []string {
	names := make([]string, len(users))
	for i, u := range users {
		names[i] = u.Username
	}
	return names
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// sameText compares two comments without what GitLab strips when it stores one.
func sameText(a, b string) bool {
	stored := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r", "")) }
	return stored(a) == stored(b)
}
