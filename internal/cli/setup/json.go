package setup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// jsonFormat is JSON with comments and trailing commas.
type jsonFormat struct{}

// parseJSON lets a comment end the text.
func parseJSON(text string) (hujson.Value, error) { return hujson.Parse([]byte(text + "\n")) }

// withRoot adds an empty object to text that has only space and comments.
func withRoot(text string) string {
	if root, err := parseJSON(text + "\n{}"); err != nil || root.StartOffset <= len(text) {
		return text
	}
	if text == "" || strings.HasSuffix(text, "\n") {
		return splice(text, len(text), len(text), "{}\n")
	}
	return splice(text, len(text), len(text), "\n{}\n")
}

func (jsonFormat) decode(text string) (table, error) {
	root, err := parseJSON(withRoot(text))
	if err != nil {
		problem := strings.TrimPrefix(err.Error(), "hujson: ")
		if place, _, quotes := strings.Cut(problem, "invalid literal"); quotes { // what follows may be a token
			problem = place + `invalid value: text needs straight double quotes, and \\ for a backslash`
		}
		return nil, errors.New(problem)
	}
	if root.Value.Kind() != '{' {
		return nil, fmt.Errorf("line %d: the file must hold one object, in { }", lineAt(text, root.StartOffset))
	}
	root.Standardize()
	decoder := json.NewDecoder(bytes.NewReader(root.Pack()))
	decoder.UseNumber()
	var data table
	err = decoder.Decode(&data)
	return data, err
}

// extras is a set of the things that editors leave in a file and JSON does not allow.
type extras int

const (
	comments extras = 1 << iota
	trailingCommas
	leadingMark
)

func extrasIn(d *document) (found extras) {
	if d.bom != "" {
		found |= leadingMark
	}
	root, err := parseJSON(d.text)
	if err != nil {
		return found
	}
	for value := range root.All() {
		gaps := [][]byte{value.BeforeExtra, value.AfterExtra}
		switch v := value.Value.(type) {
		case *hujson.Object:
			gaps = append(gaps, v.AfterExtra)
			if n := len(v.Members); n > 0 && v.Members[n-1].Value.AfterExtra != nil {
				found |= trailingCommas
			}
		case *hujson.Array:
			gaps = append(gaps, v.AfterExtra)
			if n := len(v.Elements); n > 0 && v.Elements[n-1].AfterExtra != nil {
				found |= trailingCommas
			}
		}
		if bytes.Contains(bytes.Join(gaps, nil), []byte("/")) {
			found |= comments
		}
	}
	return found
}

func (e extras) String() string {
	var names []string
	for i, name := range []string{"comments", "trailing commas", "a byte order mark"} {
		if e&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " and ")
}

// locate returns the deepest value on the way to path, where its key starts, and the keys that are missing.
func locate(text string, path []string) (value hujson.Value, keyStart int, missing []string) {
	value, _ = parseJSON(text)
	for ; len(path) > 0; path = path[1:] {
		object, ok := value.Value.(*hujson.Object)
		if !ok {
			break
		}
		found := false
		for _, member := range object.Members { // of repeated keys, clients take the last
			if member.Name.Value.(hujson.Literal).String() == path[0] {
				value, keyStart, found = member.Value, member.Name.StartOffset, true
			}
		}
		if !found {
			break
		}
	}
	return value, keyStart, path
}

func (jsonFormat) line(text string, path []string) int {
	text = withRoot(text)
	value, _, _ := locate(text, path)
	return lineAt(text, value.StartOffset)
}

func (jsonFormat) set(text string, path []string, value any) string {
	text = withRoot(text)
	at, _, missing := locate(text, path)
	if _, ok := at.Value.(*hujson.Object); ok && len(missing) > 0 {
		return insert(text, at, literal(missing[0], "", "")+": ", nest(missing[1:], value))
	}
	return splice(text, at.StartOffset, at.EndOffset, literal(nest(missing, value), indentAt(text, at.StartOffset), indentStep(text)))
}

func (jsonFormat) push(text string, path []string, item any) string {
	list, _, _ := locate(text, path)
	return insert(text, list, "", item)
}

func replaceFirst(text string, path []string, item any) string {
	list, _, _ := locate(text, path)
	first := list.Value.(*hujson.Array).Elements[0]
	return splice(text, first.StartOffset, first.EndOffset, literal(item, "", ""))
}

func (jsonFormat) remove(text string, path []string) string {
	value, keyStart, _ := locate(text, path)
	return cutMember(text, keyStart, value.EndOffset)
}

func nest(path []string, value any) any {
	for _, key := range slices.Backward(path) {
		value = table{key: value}
	}
	return value
}

// insert adds a last member to an object or a list, laid out like its neighbours and after their comments.
func insert(text string, container hujson.Value, key string, value any) string {
	var (
		last      *hujson.Value
		lastStart int
	)
	if object, ok := container.Value.(*hujson.Object); ok && len(object.Members) > 0 {
		member := &object.Members[len(object.Members)-1]
		last, lastStart = &member.Value, member.Name.StartOffset
	} else if list, ok := container.Value.(*hujson.Array); ok && len(list.Elements) > 0 {
		last = &list.Elements[len(list.Elements)-1]
		lastStart = last.StartOffset
	}
	closing, outer, step := container.EndOffset-1, indentAt(text, container.StartOffset), indentStep(text)
	if last != nil && !strings.Contains(text[container.StartOffset:closing], "\n") {
		return splice(text, last.EndOffset, last.EndOffset, ", "+key+literal(value, "", ""))
	}
	indent := outer + step
	if last != nil && strings.Contains(text[container.StartOffset:lastStart], "\n") {
		indent = indentAt(text, lastStart)
	}
	member := "\n" + indent + key + literal(value, indent, step)
	trailingComma := last != nil && last.AfterExtra != nil
	if trailingComma {
		member += ","
	}
	end := len(strings.TrimRight(text[:closing], blanks))
	if gap := strings.IndexAny(text[end:closing], "\r\n"); gap >= 0 {
		text = splice(text, end+gap, end+gap, member)
	} else {
		text = splice(text, end, closing, member+"\n"+outer)
	}
	if last != nil && !trailingComma {
		text = splice(text, last.EndOffset, last.EndOffset, ",")
	}
	return text
}

func indentAt(text string, offset int) string {
	line := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentStep is the indentation of the first key that has any.
func indentStep(text string) string {
	var step string
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimLeft(line, " \t"), `"`) {
			if step = indentAt(line, len(line)-1); step != "" {
				break
			}
		}
	}
	return cmp.Or(step, "  ")
}
