package gitlabtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// params holds the query and the body together. Its readers coerce as GitLab
// does, halt with 400 on a wrong type, and give the zero value for absent or null.
type params struct {
	values map[string]any
	parent string // the bracketed name of a nested object, for errors
}

func readParams(r *http.Request) params {
	values := map[string]any{}
	addForm(values, r.URL.Query())
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	var err error
	switch mediaType {
	case "application/json":
		var body map[string]any
		decoder := json.NewDecoder(r.Body)
		decoder.UseNumber()
		err = decoder.Decode(&body)
		maps.Copy(values, body)
	case "multipart/form-data":
		err = r.ParseMultipartForm(1 << 30)
	case "application/x-www-form-urlencoded":
		err = r.ParseForm()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		halt(invalid("message body does not match declared format"))
	}
	addForm(values, r.PostForm)
	return params{values: values}
}

// addForm nests k[sub]=v and collects k[]=v. Of a repeated plain key, the last wins.
func addForm(values map[string]any, form url.Values) {
	for key, given := range form {
		var value any = given[len(given)-1]
		key, isList := strings.CutSuffix(key, "[]")
		if isList {
			value = convert(given, func(s string) any { return s })
		}
		names := strings.Split(strings.ReplaceAll(key, "]", ""), "[")
		object := values
		for _, name := range names[:len(names)-1] {
			child, ok := object[name].(map[string]any)
			if !ok {
				child = map[string]any{}
				object[name] = child
			}
			object = child
		}
		object[names[len(names)-1]] = value
	}
}

func (p params) label(name string) string {
	if p.parent == "" {
		return name
	}
	return p.parent + "[" + name + "]"
}

func (p params) reject(name string) { halt(invalid(p.label(name) + " is invalid")) }

func (p params) has(name string) bool {
	_, ok := p.values[name]
	return ok
}

func (p params) require(names ...string) {
	if missing := filter(names, func(name string) bool { return !p.has(name) }); len(missing) > 0 {
		halt(invalid(convert(missing, func(name string) string { return p.label(name) + " is missing" })...))
	}
}

// requireFilled is require for parameters that may not be blank either.
func (p params) requireFilled(names ...string) {
	var problems []string
	for _, name := range names {
		if !p.has(name) {
			problems = append(problems, name+" is missing")
		}
		if p.text(name) == "" {
			problems = append(problems, name+" is empty")
		}
	}
	if len(problems) > 0 {
		halt(invalid(problems...))
	}
}

func (p params) requireAny(names ...string) {
	if !slices.ContainsFunc(names, p.has) {
		halt(invalid(strings.Join(names, ", ") + " are missing, at least one parameter must be provided"))
	}
}

func (p params) scalar(name string, value any) string {
	switch value.(type) {
	case nil:
		return ""
	case []any, map[string]any:
		p.reject(name)
	}
	return fmt.Sprint(value)
}

func (p params) text(name string) string { return p.scalar(name, p.values[name]) }

// set overwrites a field only if the parameter was sent.
func (p params) set(name string, field *string) {
	if p.has(name) {
		*field = p.text(name)
	}
}

func (p params) setFlag(name string, field *bool) {
	if p.has(name) {
		*field = p.flag(name)
	}
}

// allows applies an equality filter, which lets everything through when absent.
func (p params) allows(name, value string) bool {
	return p.text(name) == "" || p.text(name) == value
}

func (p params) oneOf(name string, allowed ...string) string {
	value := p.text(name)
	if value != "" && !slices.Contains(allowed, value) {
		halt(invalid(p.label(name) + " does not have a valid value"))
	}
	return value
}

func (p params) parseInt(name, text string) int {
	n, err := strconv.Atoi(text)
	if err != nil && text != "" {
		p.reject(name)
	}
	return n
}

func (p params) number(name string) int { return p.parseInt(name, p.text(name)) }

func (p params) flag(name string) bool {
	switch strings.ToLower(p.text(name)) {
	case "true", "1", "yes":
		return true
	case "false", "0", "no", "":
	default:
		p.reject(name)
	}
	return false
}

func (p params) time(name string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateOnly} {
		if t, err := time.Parse(layout, p.text(name)); err == nil {
			return t
		}
	}
	if p.text(name) != "" {
		p.reject(name)
	}
	return time.Time{}
}

// setDate erases the field, without a word, when the parameter is no date.
func (p params) setDate(name string, field **string) {
	if day, ok := parseDate(p.text(name)); ok {
		*field = new(day.Format(time.DateOnly))
	} else if p.has(name) {
		*field = nil
	}
}

func parseDate(text string) (time.Time, bool) {
	for _, layout := range []string{"2006-1-2", time.RFC3339, "2006/1/2", "20060102", "2 January 2006", "2 Jan 2006", "January 2, 2006", "Jan 2, 2006"} {
		if day, err := time.Parse(layout, strings.TrimSpace(text)); err == nil {
			return day, true
		}
	}
	return time.Time{}, false
}

// within applies a pair of time filters.
func (p params) within(after, before string, t time.Time) bool {
	end := p.time(before)
	return !t.Before(p.time(after)) && (end.IsZero() || !t.After(end))
}

// list takes a string or an array, and splits every element on commas.
func (p params) list(name string) []string {
	items, ok := p.values[name].([]any)
	if !ok {
		items = []any{p.values[name]}
	}
	var list []string
	for _, item := range items {
		for part := range strings.SplitSeq(p.scalar(name, item), ",") {
			if part = strings.TrimSpace(part); part != "" {
				list = append(list, part)
			}
		}
	}
	return list
}

func (p params) numbers(name string) []int {
	return convert(p.list(name), func(text string) int { return p.parseInt(name, text) })
}

func (p params) nested(name string, value any) params {
	object, ok := value.(map[string]any)
	if !ok && value != nil {
		p.reject(name)
	}
	return params{object, p.label(name)}
}

func (p params) object(name string) params { return p.nested(name, p.values[name]) }

// objects takes an array, or a form's k[0][sub]=v.
func (p params) objects(name string) []params {
	items, ok := p.values[name].([]any)
	if !ok {
		indexed := p.object(name).values
		for i := range len(indexed) {
			if indexed[strconv.Itoa(i)] == nil {
				p.reject(name)
			}
			items = append(items, indexed[strconv.Itoa(i)])
		}
	}
	list := make([]params, len(items))
	for i, item := range items {
		list[i] = p.nested(fmt.Sprintf("%s[%d]", name, i), item)
	}
	return list
}

// optionalNumber keeps 0 apart from absent.
func optionalNumber(p params, name string) *int {
	if p.text(name) == "" {
		return nil
	}
	return new(p.number(name))
}
