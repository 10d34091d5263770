package textutil

import (
	"fmt"
	"strings"
)

// maxListed bounds the candidates or reasons in one message.
const maxListed = 12

// List joins the first dozen items for a message, and counts the rest.
func List(items []string, separator string) string {
	if len(items) <= maxListed {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(items[:maxListed], separator), separator, len(items)-maxListed)
}
