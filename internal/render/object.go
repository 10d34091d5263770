package render

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/textutil"
)

// partWriter collects the parts of a text result, joining neighbouring lines into one part.
type partWriter struct {
	parts []part
	lines strings.Builder
}

func (p *partWriter) write(text string) { p.lines.WriteString(text) }

func (p *partWriter) add(parts ...part) {
	for _, added := range parts {
		if added.quoted {
			p.parts = append(p.done(), added)
		} else {
			p.write(added.text)
		}
	}
}

func (p *partWriter) done() []part {
	if p.lines.Len() > 0 {
		p.parts = append(p.parts, part{text: p.lines.String()})
		p.lines.Reset()
	}
	return p.parts
}

// document lays out a reply that is not a list.
func (l *layout) document(value gjson.Result) []part {
	switch {
	case value.Type == gjson.String:
		return []part{{text: value.Str, quoted: true}}
	case !value.IsObject():
		return []part{{text: value.Raw + "\n"}}
	}
	var out partWriter
	fields := l.objectFields(members(value))
	if len(fields) == 0 {
		// Everything is null or noise, which is then the answer.
		l.whole, l.omitted = true, false
		fields = l.flatten(members(value), false, 0)
		if len(fields) == 0 {
			out.write("{}\n")
		}
	}
	// Short fields come first, so that a cut result has them.
	for _, long := range [...]bool{false, true} {
		for i := range fields {
			if f := &fields[i]; long == (l.isList(f) || f.fenced || !plain(l.inline(f)) || isProse(*f)) {
				l.writeField(&out, f, "", 0)
			}
		}
	}
	return out.done()
}

func (l *layout) isList(f *field) bool { return hasObjects(f.value, l.whole || f.columns != nil) }

func isLines(f *field) bool { return f.value.IsArray() && vocab.Words.LineLists.Match(f.name) }

// writeField writes a field on its own line, followed by a fence or a nested list if it needs one.
func (l *layout) writeField(out *partWriter, f *field, indent string, depth int) {
	name := indent + label(f.name)
	if l.isList(f) && depth < maxDepth {
		items := f.value.Array()
		nested := l.list(items, f.columns, indent, depth+1)
		out.write(fmt.Sprintf("%s (%d):\n%s", name, len(items), nested.head))
		for i := range items {
			out.add(nested.item(i)...)
		}
		return
	}
	text := l.inline(f)
	switch {
	case l.isList(f):
		text = compact(f.value.Raw)
	case isLines(f) && !isEmpty(f.value):
		var lines strings.Builder
		for _, line := range f.value.Array() {
			lines.WriteString(scalar(line) + "\n")
		}
		text = lines.String()
	case f.fenced:
		text = scalar(f.value)
	}
	if plain(text) && !f.fenced {
		out.write(name + ": " + text + "\n")
		return
	}
	out.write(name + ":\n")
	out.add(part{text: text, quoted: true})
}

// needsBlock reports whether a field of a list's item cannot go in a cell.
func (l *layout) needsBlock(f *field) bool {
	if f.fenced || f.columns != nil {
		return true
	}
	if !f.exact {
		return false
	}
	text := l.inline(f)
	return l.isList(f) || isLines(f) || !plain(text) || Cell(text) != text
}

// record lays out a list's item as a line of short fields, followed by its long ones.
func (l *layout) record(fields []field, indent string, depth int) []part {
	var short []string
	var long []*field
	for i := range fields {
		switch f := &fields[i]; {
		case l.needsBlock(f):
			long = append(long, f)
		case f.value.Type == gjson.False && !f.exact && !vocab.Words.ShownWhenFalse.Match(f.name):
			l.omitted = true
		default:
			short = append(short, label(f.name)+": "+Cell(l.cell(f)))
		}
	}
	var out partWriter
	out.write(indent + "- " + strings.Join(short, " | ") + "\n")
	for _, f := range long {
		l.writeField(&out, f, indent+"  ", depth)
	}
	return out.done()
}

// cell returns a field's text for a table, unescaped.
func (l *layout) cell(f *field) string {
	text := l.inline(f)
	l.shortened = l.shortened || len(text) > inlineBytes
	return textutil.Clip(text, inlineBytes)
}
