package diff

import (
	"fmt"
	"strings"
)

// AcknowledgedFile lists the breaking changes that are meant, one per line as the report prints them.
const AcknowledgedFile = "spec/breaking-changes.txt"

// foldAbove is the number of actions past which a section that needs no decision is folded.
const foldAbove = 20

func (c Change) line() string { return c.Action + ": " + strings.ReplaceAll(c.Text, "`", "") }

// Acknowledge accepts the breaking changes that the text of [AcknowledgedFile] lists.
func (r *Report) Acknowledge(text string) {
	listed := map[string]bool{}
	for line := range strings.Lines(text) {
		listed[strings.TrimSpace(line)] = true
	}
	for i, change := range r.Changes {
		if change.Kind == Breaking && listed[change.line()] {
			r.Changes[i].Kind = Acknowledged
		}
	}
}

// Of returns the changes of one kind.
func (r *Report) Of(kind Kind) []Change {
	var changes []Change
	for _, change := range r.Changes {
		if change.Kind == kind {
			changes = append(changes, change)
		}
	}
	return changes
}

// Markdown returns the report for a merge request's description.
func (r *Report) Markdown(base string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "## Catalog changes since %s\n\n", codeSpan(base))
	if r.From != r.To {
		fmt.Fprintf(&out, "GitLab %s → %s.\n\n", escapeText(r.From), escapeText(r.To))
	}
	if len(r.Changes) == 0 {
		out.WriteString("No changes to actions, routes or parameters.\n\n")
	}
	breaking := r.Of(Breaking)
	section(&out, "Breaking changes", breaking)
	if len(breaking) > 0 {
		fmt.Fprintf(&out, "<details><summary>If they are meant, add these lines to %s</summary>\n\n```text\n", AcknowledgedFile)
		for _, change := range breaking {
			fmt.Fprintln(&out, change.line())
		}
		out.WriteString("```\n\n</details>\n\n")
	}
	section(&out, "Breaking changes, acknowledged", r.Of(Acknowledged))
	section(&out, "Added actions", r.Of(Added))
	section(&out, "Compatible changes", r.Of(Changed))
	if r.Reworded > 0 {
		fmt.Fprintf(&out, "Summaries reworded: %d.\n", r.Reworded)
	}
	return strings.TrimSpace(out.String()) + "\n"
}

// section writes the changes under a title, with one item for each action.
func section(out *strings.Builder, title string, changes []Change) {
	if len(changes) == 0 {
		return
	}
	var items []string
	for i, change := range changes {
		if i > 0 && changes[i-1].Action == change.Action {
			items[len(items)-1] += "; " + change.Text
		} else {
			items = append(items, "- "+codeSpan(change.Action)+": "+change.Text)
		}
	}
	list := strings.Join(items, "\n")
	if len(items) > foldAbove && changes[0].Kind != Breaking {
		list = fmt.Sprintf("<details><summary>%d actions</summary>\n\n%s\n\n</details>", len(items), list)
	}
	fmt.Fprintf(out, "### %s (%d)\n\n%s\n\n", title, len(changes), list)
}

// codeSpan returns a name from the document as a one-line code span that the name cannot end.
func codeSpan(text string) string {
	return "`" + strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "'")), " ") + "`"
}

// escapeText escapes a sentence, so that it becomes no markup, mention or reference.
func escapeText(text string) string {
	var out strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if strings.ContainsRune("\\`*_[]<>@#!~&$%", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
