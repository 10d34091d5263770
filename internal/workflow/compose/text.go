package compose

import (
	"fmt"
	"strings"

	"gitlab-mcp/internal/render"
)

// Text collects an answer's text.
type Text struct{ strings.Builder }

// Linef writes one line. The caller escapes any of GitLab's values in it.
func (t *Text) Linef(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

// Field writes GitLab's values as "name: value, value", escaped, unless they are empty.
func (t *Text) Field(name string, values ...string) {
	if value := strings.Join(values, ", "); value != "" {
		t.Linef("%s: %s", name, render.Cell(value))
	}
}

// Quote writes somebody's prose in a fence. A final newline means nothing in prose, so it is not marked.
func (t *Text) Quote(body string) { t.WriteString(render.Quote(strings.TrimSuffix(body, "\n") + "\n")) }
