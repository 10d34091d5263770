package setup

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// table is a decoded object. A client's file may hold anything.
type table = map[string]any

// format edits text that it has decoded without an error. Each edit touches only the bytes that it must.
type format interface {
	decode(text string) (table, error)
	// line returns where the value at path starts.
	line(text string, path []string) int
	// set gives path a value, and adds the tables that lead to it.
	set(text string, path []string, value any) string
	// push adds an item to the list at path.
	push(text string, path []string, item any) string
	remove(text string, path []string) string
}

const byteOrderMark = "\uFEFF"

// document is a client's file. Each edit is made to the text and to the decoded data, and the first after which the
// two disagree is an error that sticks.
type document struct {
	format    format
	bom, text string
	data      table
	err       error
}

func parse(f format, text string) (*document, error) {
	if strings.Contains(text, "\x00") {
		return nil, errors.New("line 1: the file is UTF-16 or not text: save it as UTF-8")
	}
	d := &document{format: f, text: strings.TrimPrefix(text, byteOrderMark)}
	d.bom = text[:len(text)-len(d.text)]
	d.data, d.err = f.decode(d.text)
	return d, d.err
}

func (d *document) String() string { return d.bom + d.text }

func (d *document) get(path ...string) any {
	var value any = d.data
	for _, key := range path {
		parent, _ := value.(table)
		value = parent[key]
	}
	return value
}

// expect returns the value at path, and fails the document if there is one of another kind.
func expect[T any](d *document, kind string, path ...string) T {
	value, ok := d.get(path...).(T)
	if !ok && d.get(path...) != nil && d.err == nil {
		d.err = fmt.Errorf("line %d: %s must be %s", d.format.line(d.text, path), strings.Join(path, "."), kind)
	}
	return value
}

func (d *document) set(path []string, value any) {
	if !same(d.get(path...), value) {
		d.edit(path, value, func() string { return d.format.set(d.text, path, value) })
	}
}

// setDefault leaves a value that is there.
func (d *document) setDefault(path []string, value any) {
	if d.get(path...) == nil {
		d.set(path, value)
	}
}

func (d *document) push(path []string, item any) {
	items := expect[[]any](d, "a list", path...)
	if items == nil {
		d.set(path, []any{item})
		return
	}
	d.edit(path, append(items, item), func() string { return d.format.push(d.text, path, item) })
}

// setFirst changes the first item of a JSON list, and leaves the rest and their comments.
func (d *document) setFirst(path []string, item any) {
	if items := expect[[]any](d, "a list", path...); len(items) > 0 && !same(items[0], item) {
		d.edit(path, append([]any{item}, items[1:]...), func() string { return replaceFirst(d.text, path, item) })
	}
}

func (d *document) remove(path []string) {
	if d.get(path...) != nil {
		d.edit(path, nil, func() string { return d.format.remove(d.text, path) })
	}
}

// edit takes the changed text if it differs from the old in exactly this: path has the value or, for nil, is gone.
func (d *document) edit(path []string, value any, change func() string) {
	if d.err != nil {
		return
	}
	parent, key := d.data, path[len(path)-1]
	for _, step := range path[:len(path)-1] {
		if _, ok := parent[step].(table); !ok {
			parent[step] = table{}
		}
		parent = parent[step].(table)
	}
	if parent[key] = value; value == nil {
		delete(parent, key)
	}
	text := change()
	if data, err := d.format.decode(text); err != nil || !same(data, d.data) {
		d.err = fmt.Errorf("line %d: %s is written in a way that cannot be edited safely", d.format.line(d.text, path), strings.Join(path, "."))
		return
	}
	d.text = text
}

// same is reflect.DeepEqual, except that TOML's nan equals itself.
func same(a, b any) bool { return fmt.Sprintf("%#v", a) == fmt.Sprintf("%#v", b) }

// literal writes a value as JSON, which for strings and lists of them is TOML too.
func literal(value any, prefix, indent string) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, indent)
	_ = encoder.Encode(value) // only strings, numbers, booleans, lists and tables are written
	return strings.TrimSuffix(text.String(), "\n")
}

// splice replaces a range of text, with the line ends that the text uses.
func splice(text string, start, end int, insert string) string {
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		insert = strings.ReplaceAll(insert, "\n", "\r\n")
	}
	return text[:start] + insert + text[end:]
}

const blanks = " \t\r\n"

// cut removes a range, with its line if that is left empty.
func cut(text string, start, end int) string {
	before, after := strings.TrimRight(text[:start], " \t"), strings.TrimLeft(text[end:], " \t\r")
	if (before == "" || strings.HasSuffix(before, "\n")) && strings.HasPrefix(after, "\n") {
		return before + after[1:]
	}
	return text[:start] + text[end:]
}

// cutMember removes a range and the comma that parts it from a neighbour.
func cutMember(text string, start, end int) string {
	if after, ok := strings.CutPrefix(strings.TrimLeft(text[end:], blanks), ","); ok {
		return cut(text, start, len(text)-len(after))
	}
	if before, ok := strings.CutSuffix(strings.TrimRight(text[:start], blanks), ","); ok {
		return cut(before+text[len(before)+1:], start-1, end-1)
	}
	return cut(text, start, end)
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

func startsWith(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}
