package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

type tomlFormat struct{}

func (tomlFormat) decode(text string) (table, error) {
	data := table{}
	err := toml.Unmarshal([]byte(text), &data)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := syntax.Position()
		return nil, fmt.Errorf("line %d, column %d: %s", line, column, strings.TrimPrefix(syntax.Error(), "toml: "))
	}
	return data, err
}

// statement is a table's header, or a key with its value.
type statement struct {
	path              []string // in full
	section           []string // of the header that it stands under; a header's own
	header, inline    bool     // inline: it stands within { }
	start, value, end int
	lastChildEnd      int // of a list or inline table; 0 if it is empty
}

// scan returns the statements in order, each before those within its value.
func scan(text string) (statements []statement) {
	var add func(node *unstable.Node, section, parent []string, inline bool)
	add = func(node *unstable.Node, section, parent []string, inline bool) {
		key, _, keyEnd := keyOf(node)
		s := statement{
			path: slices.Concat(parent, key), section: section, inline: inline,
			start: int(node.Raw.Offset), value: len(text) - len(strings.TrimLeft(text[keyEnd:], " \t=")), end: endOf(node),
		}
		for children := node.Value().Children(); children.Next(); {
			s.lastChildEnd = endOf(children.Node())
		}
		statements = append(statements, s)
		for children := node.Value().Children(); node.Value().Kind == unstable.InlineTable && children.Next(); {
			add(children.Node(), section, s.path, true)
		}
	}
	var (
		parser  unstable.Parser
		section []string
	)
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			add(node, section, section, false)
			continue
		}
		key, start, end := keyOf(node)
		section = key
		statements = append(statements, statement{
			path: key, section: key, header: true,
			start: len(strings.TrimRight(text[:start], " \t[")), end: len(text) - len(strings.TrimLeft(text[end:], " \t]")),
		})
	}
	return statements
}

func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func keyOf(node *unstable.Node) (key []string, start, end int) {
	for parts := node.Key(); parts.Next(); {
		if key == nil {
			start = int(parts.Node().Raw.Offset)
		}
		key, end = append(key, string(parts.Node().Data)), endOf(parts.Node())
	}
	return key, start, end
}

func findLast(statements []statement, match func(statement) bool) (statement, bool) {
	for _, s := range slices.Backward(statements) {
		if match(s) {
			return s, true
		}
	}
	return statement{}, false
}

func (tomlFormat) line(text string, path []string) int {
	s, _ := findLast(scan(text), func(s statement) bool { return startsWith(path, s.path) })
	return lineAt(text, s.start)
}

// set adds a key in the way that its table is already written: inline, under a header or with dotted keys.
func (tomlFormat) set(text string, path []string, value any) string {
	statements, parent := scan(text), path[:len(path)-1]
	pair := func(depth int) string { return dotted(path[depth:]) + " = " + literal(value, "", "") }
	if s, ok := findLast(statements, func(s statement) bool { return !s.header && startsWith(path, s.path) }); ok {
		switch {
		case len(s.path) == len(path):
			return splice(text, s.value, s.end, literal(value, "", ""))
		case s.lastChildEnd == 0:
			return splice(text, s.value+1, s.value+1, " "+pair(len(s.path))+" ")
		}
		return splice(text, s.lastChildEnd, s.lastChildEnd, ", "+pair(len(s.path)))
	}
	statements = slices.DeleteFunc(statements, func(s statement) bool { return s.inline })
	if s, ok := findLast(statements, func(s statement) bool { return startsWith(s.path, parent) && len(s.section) <= len(parent) }); ok {
		return addLines(text, s.end, indentAt(text, s.start)+pair(len(s.section)))
	}
	section := "[" + dotted(parent) + "]\n" + pair(len(parent))
	if s, ok := findLast(statements, func(s statement) bool { return slices.Equal(s.section, parent[:len(parent)-1]) }); ok {
		return addLines(text, s.end, "\n"+section)
	}
	switch {
	case text == "":
	case strings.HasSuffix(text, "\n"):
		section = "\n" + section
	default:
		section = "\n\n" + section
	}
	return splice(text, len(text), len(text), section+"\n")
}

func (tomlFormat) push(text string, path []string, item any) string {
	s, _ := findLast(scan(text), func(s statement) bool { return slices.Equal(s.path, path) })
	switch {
	case s.lastChildEnd == 0:
		return splice(text, s.value+1, s.value+1, literal(item, "", ""))
	case text[s.lastChildEnd-1] == '{': // the parser tells only where an inline table starts
		s.lastChildEnd = strings.LastIndexByte(text[:s.end], '}') + 1
	}
	return splice(text, s.lastChildEnd, s.lastChildEnd, ", "+literal(item, "", ""))
}

// remove works backwards, since a key whose header is gone would join the table above.
func (tomlFormat) remove(text string, path []string) string {
	for {
		switch s, ok := findLast(scan(text), func(s statement) bool { return startsWith(s.path, path) }); {
		case !ok:
			return text
		case s.inline:
			text = cutMember(text, s.start, s.end)
		default:
			text = cut(text, s.start, s.end)
		}
	}
}

// addLines inserts below the line that holds offset, whose comment stays with it.
func addLines(text string, offset int, lines string) string {
	end := offset + strings.IndexAny(text[offset:]+"\n", "\r\n")
	return splice(text, end, end, "\n"+lines)
}

func dotted(path []string) string {
	keys := slices.Clone(path)
	for i, key := range keys {
		if key == "" || strings.ContainsFunc(key, needsQuotes) {
			keys[i] = literal(key, "", "")
		}
	}
	return strings.Join(keys, ".")
}

func needsQuotes(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
}
