package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
)

// inlineBytes is the longest text that goes in a cell, or on a line beside other fields.
const inlineBytes = 300

// field is a named value on its way to being shown.
type field struct {
	name  string
	value gjson.Result
	// columns are the paths to show of each item, when the value is a list that a view looks into.
	columns []string
	// exact means that the value is never shortened or escaped; fenced, that it is always in a fence.
	exact, fenced bool
}

func members(object gjson.Result) []field {
	return appendMembers(make([]field, 0, min(len(object.Raw)/40, 128)), object) // a guess that spares most regrowth
}

func appendMembers(all []field, object gjson.Result) []field {
	object.ForEach(func(key, value gjson.Result) bool {
		all = append(all, field{name: key.Str, value: value})
		return true
	})
	return all
}

func indexOf(fields []field, name string) int {
	for i := range fields { // slices.IndexFunc would copy each
		if fields[i].name == name {
			return i
		}
	}
	return -1
}

func valueOf(fields []field, name string) gjson.Result {
	if i := indexOf(fields, name); i >= 0 {
		return fields[i].value
	}
	return gjson.Result{}
}

func isEmpty(value gjson.Result) bool {
	switch value.Type {
	case gjson.Null:
		return true
	case gjson.String:
		return value.Str == ""
	case gjson.JSON:
		return strings.TrimSpace(value.Raw[1:len(value.Raw)-1]) == ""
	}
	return false
}

// isUser reports whether a value is a user. Deploy tokens and memberships also have a username, and are not.
func isUser(value gjson.Result) bool {
	if !value.IsObject() {
		return false
	}
	named, other := false, false
	value.ForEach(func(key, member gjson.Result) bool {
		named = named || key.Str == "username" && member.Type == gjson.String
		other = vocab.Words.NonUserFields.Match(key.Str)
		return !other
	})
	return named && !other
}

func handle(user gjson.Result) string { return "@" + user.Get("username").Str }

// hasObjects reports whether value is a list that holds more than scalars and users.
func hasObjects(value gjson.Result, usersCount bool) bool {
	return value.IsArray() && slices.ContainsFunc(value.Array(), func(item gjson.Result) bool {
		return item.Type == gjson.JSON && (usersCount || !isUser(item))
	})
}

// title returns the few words that identify a nested object, or "".
func title(object gjson.Result) string {
	if isUser(object) {
		return handle(object)
	}
	name := ""
	for _, key := range vocab.Words.TitleFields {
		name = object.Get(key).Str
		if name != "" {
			break
		}
	}
	for _, key := range vocab.Words.TitleIDFields {
		if id := object.Get(key); name != "" && id.Type != gjson.Null && id.Type != gjson.JSON {
			name += " (id " + scalar(id)
			if iid := object.Get("iid"); iid.Type == gjson.Number {
				name += ", iid " + iid.Raw
			}
			return name + ")"
		}
	}
	return ""
}

// scalar returns a value's text. A number keeps its own digits, so that large ids stay exact.
func scalar(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}

// inline returns a field's value as one unescaped phrase.
func (l *layout) inline(f *field) string {
	switch value := f.value; {
	case value.Type == gjson.String && !f.exact:
		return withoutFraction(f.name, value.Str)
	case value.Type == gjson.String && value.Str == "":
		return `""`
	case value.Type != gjson.JSON:
		return scalar(value)
	case isEmpty(value) || l.whole && (value.IsObject() || hasObjects(value, true)):
		return compact(value.Raw)
	case value.IsObject():
		return l.mention(value)
	}
	var items []string
	for _, item := range f.value.Array() {
		switch text := scalar(item); {
		case item.Type == gjson.JSON:
			items = append(items, l.mention(item))
		case text == "" || strings.Contains(text, ","):
			items = append(items, strconv.Quote(text))
		default:
			items = append(items, text)
		}
	}
	return strings.Join(items, ", ")
}

// mention returns a nested value's title, or else its fields under the general rule.
func (l *layout) mention(value gjson.Result) string {
	if !value.IsObject() || l.mentioning >= maxDepth {
		return compact(value.Raw)
	}
	if name := title(value); name != "" {
		l.omitted = true
		return name
	}
	l.mentioning++
	var pairs []string
	for _, f := range l.flatten(members(value), true, 1) {
		pairs = append(pairs, f.name+": "+l.inline(&f))
	}
	l.mentioning--
	return "{" + strings.Join(pairs, "; ") + "}"
}

// withoutFraction drops the milliseconds of a time.
func withoutFraction(name, text string) string {
	const seconds = len("2006-01-02T15:04:05")
	if len(text) < seconds+5 || text[10] != 'T' || text[seconds] != '.' || !vocab.Words.TimeFields.Match(name) {
		return text
	}
	zone := strings.TrimLeft(text[seconds+1:], "0123456789")
	if zone == "+00:00" {
		zone = "Z"
	}
	return text[:seconds] + zone
}

// plain reports whether text can follow a field's name as it is.
func plain(text string) bool {
	return len(text) <= inlineBytes && !strings.ContainsFunc(text, disruptive) && strings.TrimSpace(text) == text
}

// label returns a field's name, quoted unless it is harmless at the start of a line.
func label(name string) string {
	odd := func(r rune) bool {
		return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') && r != '_' && r != '.'
	}
	if name == "" || strings.ContainsFunc(name, odd) {
		return escape(strconv.Quote(name), "|")
	}
	return name
}
