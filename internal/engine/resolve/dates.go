package resolve

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// checkDate returns a date in a form that GitLab reads rightly. GitLab guesses at words, and stores nothing in place of
// a date that it cannot read. Only a filter may count from now, so that a write sends what its preview showed.
func (d *Draft) checkDate(param *catalog.Param, text string, now time.Time) (string, error) {
	filter := d.Action.Effect == catalog.Read
	if strings.TrimSpace(text) == "" {
		return text, nil
	}
	if date, ok := absoluteDate(text, filter); ok {
		return date, nil
	}
	layout := time.RFC3339
	if param.Format == catalog.FormatDate {
		layout = time.DateOnly
	}
	moment, relative := relativeDate(text, now.UTC(), vocab.Words.FutureParams.Match(param.Name) || !filter)
	switch {
	case relative && filter:
		d.Assume("%s %q is %s.", param.Name, text, moment.Format(layout))
		return moment.Format(layout), nil
	case relative:
		return "", invalid("a write needs the date itself, not %.60q: give one such as %s", text, moment.Format(layout))
	}
	return "", invalid("%.60q is not a date that exists and can be read in only one way: write it as %s", text,
		time.Date(2030, time.January, 31, 9, 0, 0, 0, time.UTC).Format(layout))
}

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// clockPattern parts a day from its time and zone.
	clockPattern = pattern(`(?i)^(.+?)(?:T|,? +(?:at )?)((?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?: ?[ap]m)?|` +
		`(?:1[0-2]|\d) ?[ap]m|(?:[01]\d|2[0-3])[0-5]\d[0-5]\d|24:00(?::00)?)( ?(?:Z|[A-Z]{1,4}T|UTC|(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?))?$`)
	// ornamentPattern matches what a day may have beside its three parts.
	ornamentPattern = pattern(`(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(\d)(?:st|nd|rd|th)\b|\bof\b|(sep)t\b|[,./-]`)
	durationPattern = pattern(`^(in |\+|-|last |past )?(\d{1,4}) ?(h|hours?|d|days?|w|weeks?|mo|months?|y|years?)( ago)?$`)
)

// absoluteDate returns a date with its day in ISO 8601. A filter may also name a month, for its first day.
func absoluteDate(text string, filter bool) (string, bool) {
	text = strings.TrimSpace(text)
	written, clock := text, ""
	if parts := clockPattern().FindStringSubmatch(text); parts != nil {
		written, clock = parts[1], parts[2]+parts[3]
	}
	day, ok := readDay(written, filter)
	switch {
	case !ok:
		return "", false
	case day == written:
		return text, true
	case clock == "":
		return day, true
	}
	return day + " " + clock, true
}

// readDay accepts a day if every layout that fits gives the same one: 25/03/2027, but not 05/03/2027.
func readDay(written string, orMonth bool) (day string, ok bool) {
	layouts := []string{"2006 1 2", "20060102", "2 1 2006", "Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006",
		"2006 Jan 2", "2006 January 2"}
	if !strings.Contains(written, ".") { // with dots, the day comes first
		layouts = append(layouts, "1 2 2006")
	}
	if orMonth {
		layouts = append(layouts, "2006 1", "Jan 2006", "January 2006")
	}
	bare := strings.Join(strings.Fields(ornamentPattern().ReplaceAllString(written, "$1$2 ")), " ")
	for _, layout := range layouts {
		parsed, err := time.Parse(layout, bare)
		if err != nil {
			continue
		}
		if ok && day != parsed.Format(time.DateOnly) {
			return "", false
		}
		day, ok = parsed.Format(time.DateOnly), true
	}
	return day, ok
}

// relativeDate reads such as 90d, "2 weeks ago" and yesterday. A bare duration counts back, unless ahead is set.
func relativeDate(text string, now time.Time, ahead bool) (time.Time, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if days, named := map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}[text]; named {
		return now.Truncate(24*time.Hour).AddDate(0, 0, days), true
	}
	parts := durationPattern().FindStringSubmatch(text)
	if parts == nil {
		return now, text == "now"
	}
	count, _ := strconv.Atoi(parts[2]) // at most four digits
	if forward := parts[1] == "in " || parts[1] == "+" || parts[1] == "" && ahead; !forward || parts[4] != "" {
		count = -count
	}
	switch parts[3][0] {
	case 'h':
		return now.Add(time.Duration(count) * time.Hour), true
	case 'd':
		return now.AddDate(0, 0, count), true
	case 'w':
		return now.AddDate(0, 0, 7*count), true
	case 'm':
		return now.AddDate(0, count, 0), true
	}
	return now.AddDate(count, 0, 0), true
}

// invalid is a fault in a value, which the engine shows with the action's signature.
func invalid(format string, args ...any) error {
	return &bind.InvalidError{Cause: fmt.Errorf(format, args...)}
}
