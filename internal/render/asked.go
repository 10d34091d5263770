package render

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
)

// manyFields is the size from which an object without a view is a page of settings, of which a write shows only its own.
const manyFields = 50

// fieldFor returns the index of the field that shows a parameter, or -1: labels for add_labels, assignees for
// assignee_ids, stats for with_stats.
func fieldFor(param string, all []field) int {
	bare := param
	for _, prefix := range [...]string{"add_", "remove_", "with_", "include_"} {
		bare = strings.TrimPrefix(bare, prefix)
	}
	for _, name := range [...]string{param, bare, strings.TrimSuffix(bare, "_attributes"), strings.Replace(bare, "_id", "", 1)} {
		if i := indexOf(all, name); i >= 0 {
			return i
		}
	}
	return -1
}

// withAsked adds the fields that the call's parameters name to those of a view. What a write set is shown even if it is
// now empty.
func (l *layout) withAsked(fields, all []field) []field {
	for _, param := range slices.Concat(l.changed, l.asked) {
		i := fieldFor(param, all)
		if i < 0 {
			continue
		}
		f := all[i]
		f.exact = isEmpty(f.value) && slices.Contains(l.changed, param)
		inside := func(shown field) bool { return strings.HasPrefix(shown.name, f.name+".") }
		switch at := indexOf(fields, f.name); {
		case at >= 0 && f.exact:
			fields[at] = f
		case at < 0 && !slices.ContainsFunc(fields, inside):
			fields = append(fields, f)
		}
	}
	return fields
}

// isAsked reports whether a column comes from a field that the call asked for.
func (l *layout) isAsked(column string) bool {
	root, _, _ := strings.Cut(column, ".")
	return slices.ContainsFunc(l.asked, func(param string) bool { return fieldFor(param, []field{{name: root}}) == 0 })
}

// addressOnly keeps the fields that say which object this is.
func (l *layout) addressOnly(all []field) []field {
	l.omitted = true
	return slices.DeleteFunc(slices.Clone(all), func(f field) bool { return !vocab.Words.AddressColumns.Match(f.name) })
}

// withoutEcho replaces each long text that the call has just sent, and that GitLab kept, by its length.
func (l *layout) withoutEcho(fields []field) []field {
	for i, f := range fields {
		same := func(sent string) bool { return strings.TrimSpace(sent) == strings.TrimSpace(f.value.Str) }
		if len(f.value.Str) > inlineBytes && slices.ContainsFunc(l.sent, same) {
			note := fmt.Sprintf("(saved as sent, %d characters)", utf8.RuneCountInString(f.value.Str))
			fields[i] = field{name: f.name, value: gjson.Parse(jsonString(note))}
		}
	}
	return fields
}
