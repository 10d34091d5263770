package check

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
)

// match is how far GitLab holds a value that it was sent.
type match int

const (
	unknown match = iota // the reply does not tell
	taken
	altered // part of it, or something like it, is held
	dropped
)

func takenIf(held bool) match {
	if held {
		return taken
	}
	return dropped
}

// compareField compares a value with the field that shows it. With more allowed, a list may hold further items.
func compareField(field catalog.Shown, asked, held any, more bool) match {
	askedText, _ := bind.Text(asked)
	heldText, _ := bind.Text(held)
	for _, state := range field.States {
		if strings.EqualFold(state.Event, askedText) {
			return takenIf(strings.EqualFold(state.State, heldText))
		}
	}
	switch {
	case field.States != nil:
		return unknown
	case field.Compare == catalog.CompareAdds && empty(asked), field.Compare == catalog.CompareRemoves && empty(asked):
		return unknown
	case field.Compare == catalog.CompareRemoves:
		return compareRemoval(itemsOf(asked), itemsOf(held))
	case field.Compare == catalog.CompareEnding && strings.HasSuffix(plain(heldText), plain(askedText)):
		return taken
	case field.Compare == catalog.CompareSlug:
		asked = strings.ReplaceAll(strings.Trim(askedText, "/ "), " ", "-")
	}
	return compare(asked, held, more || field.Compare == catalog.CompareAdds)
}

// compare ignores what GitLab merely normalises: white space, case, order, and the form of a date, colour, ref or id.
func compare(asked, held any, more bool) match {
	switch {
	case asked == redact.Mask:
		return unknown
	case empty(asked) && empty(held):
		return taken
	case held == nil:
		return dropped
	}
	switch holder := held.(type) {
	case []any:
		if _, isObject := asked.(map[string]any); isObject {
			return unknown
		}
		if text, isText := asked.(string); isText && compareLists(itemsOf(strings.Join(strings.Fields(text), ",")), holder, more) == taken {
			return taken
		}
		return compareLists(itemsOf(asked), holder, more)
	case map[string]any:
		return compareObject(asked, holder, more)
	}
	return compareScalar(asked, held)
}

func compareObject(asked any, held map[string]any, more bool) match {
	members, isObject := asked.(map[string]any)
	if !isObject { // a name or an id, where the reply has the whole thing
		return unknown
	}
	var matches []match
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if member, shown := held[name]; shown {
			matches = append(matches, compare(members[name], member, more))
		}
	}
	return combine(matches)
}

// combine gives the match of a whole from those of its parts.
func combine(parts []match) match {
	parts = slices.DeleteFunc(parts, func(m match) bool { return m == unknown })
	switch {
	case len(parts) == 0:
		return unknown
	case slices.Min(parts) == slices.Max(parts):
		return parts[0]
	}
	return altered
}

func compareLists(asked, held []any, more bool) match {
	if len(asked) == 0 {
		return takenIf(len(held) == 0 || more)
	}
	var matches []match
	for _, item := range asked {
		object, isObject := item.(map[string]any)
		more = more || isObject // GitLab adds objects to a list, and takes one out only when told to
		if empty(object["_destroy"]) && empty(object["destroy"]) {
			matches = append(matches, find(item, held))
		}
	}
	whole := combine(matches)
	if whole == taken && !more && slices.ContainsFunc(held, func(item any) bool { return find(item, asked) == dropped }) {
		return altered
	}
	return whole
}

// find returns taken if a list has the item, and dropped if it surely has not.
func find(item any, list []any) match {
	found := dropped
	for _, other := range list {
		switch compare(item, other, true) {
		case taken:
			return taken
		case unknown:
			found = unknown
		case altered, dropped:
		}
	}
	return found
}

// compareRemoval counts a name that is left in another case as altered: GitLab removes exact names only, so it may be
// the one that was meant.
func compareRemoval(asked, held []any) match {
	matches := make([]match, len(asked))
	for i, item := range asked {
		switch {
		case find(item, held) != taken:
			matches[i] = taken
		case slices.ContainsFunc(held, func(other any) bool { return encode(other) == encode(item) }):
			matches[i] = dropped
		default:
			matches[i] = altered
		}
	}
	return combine(matches)
}

// itemsOf reads a value as GitLab reads a list: commas split text, and an id of 0 is nobody.
func itemsOf(value any) (items []any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			if text, isText := item.(string); isText && strings.Contains(text, ",") {
				items = append(items, itemsOf(text)...)
			} else if !empty(item) {
				items = append(items, item)
			}
		}
	case string:
		for item := range strings.SplitSeq(v, ",") {
			if !empty(item) {
				items = append(items, strings.TrimSpace(item))
			}
		}
	default:
		if !empty(v) {
			items = append(items, v)
		}
	}
	return items
}

func compareScalar(asked, held any) match {
	askedText, isScalar := bind.Text(asked)
	heldText, _ := bind.Text(held)
	_, askedFlag := asked.(bool)
	_, heldFlag := held.(bool)
	_, askedNumber := asked.(json.Number)
	_, heldNumber := held.(json.Number)
	a, h := plain(askedText), plain(withoutGlobalID(heldText))
	switch {
	case asked == nil:
		return dropped
	case !isScalar, masked(asked), masked(held):
		return unknown
	case a == h, a == plain(heldText), h == "refs/heads/"+a, h == "refs/tags/"+a, isHex(a) && isHex(h) && strings.HasPrefix(h, a):
		return taken
	case askedNumber && heldNumber:
		x, _ := json.Number(askedText).Float64()
		y, _ := json.Number(heldText).Float64()
		return takenIf(x == y)
	case a == "" || h == "":
		return dropped
	case askedFlag != heldFlag, askedNumber != heldNumber && (!isDigits(a) || !isDigits(h)):
		return unknown // the field is another thing of the same name, or a word for the number
	case strings.HasPrefix(h, "#") && len(h) == len("#rrggbb") && !strings.ContainsFunc(a, notLetter):
		return unknown // a colour's name
	}
	if heldTime, heldExact, isTime := parseTime(heldText); isTime {
		return compareTimes(askedText, heldTime, heldExact)
	}
	if !isDigits(a) && resembles(a, h) {
		return altered
	}
	return dropped
}

func compareTimes(asked string, held time.Time, heldExact bool) match {
	askedTime, askedExact, isTime := parseTime(strings.TrimSpace(asked))
	apart := askedTime.Sub(held).Abs()
	switch {
	case !isTime:
		return unknown // a spelling that only GitLab reads
	case askedExact && heldExact:
		return takenIf(apart < time.Second)
	}
	return takenIf(apart < 24*time.Hour) // the server's time zone is not known
}

// parseTime reads a date or a time. An exact one has a zone.
func parseTime(text string) (_ time.Time, exact, ok bool) {
	for _, layout := range []string{time.RFC3339, time.DateOnly, "2006-01-02T15:04:05", time.DateTime} {
		if parsed, err := time.Parse(layout, text); err == nil {
			return parsed, layout == time.RFC3339, true
		}
	}
	return time.Time{}, false, false
}

// resembles reports whether one text is the other with characters left out, as when GitLab strips markup or adds a suffix.
func resembles(a, b string) bool {
	short, long := []rune(strings.Join(strings.FieldsFunc(a, notInWord), "")), []rune(strings.Join(strings.FieldsFunc(b, notInWord), ""))
	if len(short) > len(long) {
		short, long = long, short
	}
	for _, r := range long {
		if len(short) > 0 && short[0] == r {
			short = short[1:]
		}
	}
	return len(short) == 0
}

func notLetter(r rune) bool     { return !unicode.IsLetter(r) }
func notInWord(r rune) bool     { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// isHex reports whether the text can be a commit's sha, or the start of one.
func isHex(text string) bool {
	return len(text) >= 7 && !isDigits(text) && strings.Trim(text, "0123456789abcdef") == ""
}

func plain(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }

// empty reports whether a value is one of the ways to say "none".
func empty(value any) bool {
	switch v := value.(type) {
	case string:
		return strings.TrimSpace(v) == ""
	case bool:
		return !v
	case json.Number:
		return v == "0"
	case []any:
		return !slices.ContainsFunc(v, func(item any) bool { return !empty(item) })
	case map[string]any:
		return len(v) == 0
	}
	return value == nil
}
