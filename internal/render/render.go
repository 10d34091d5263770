// Package render turns GitLab's replies into results for a model: small, bounded, and continuable when cut.
//
// In a text result a line that starts with "[" outside a fence is ours. GitLab's text is always in a table cell, after
// a field's name, or inside a fence that it cannot close.
package render

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// MaxChars bounds the text of every result. It is applied to bytes, so it holds however a client counts characters.
const MaxChars = 30000

// Params are the parameters of a call.
type Params = map[string]any

// Output is one result.
type Output struct {
	Text  string
	Image *Image
}

// Image is a picture that goes with the text.
type Image struct {
	MIMEType string
	Data     []byte
}

// Options say what to show of a reply, and how a cut result is continued.
type Options struct {
	View   *catalog.View
	Select []string
	JSON   bool
	// Computed marks data that a program made. All of it is shown, a null too.
	Computed bool
	// Checked marks data that is known to be JSON of bounded depth.
	Checked bool
	// Partial marks data that was computed from less than the whole.
	Partial bool
	// Uncut lifts the bound on the result's size, for a reader that is not a model.
	Uncut bool
	// Unfenced shows a whole text file as it is, if nothing has to be said beside it.
	Unfenced bool
	// Offset is the items of a list, or the characters of text, to skip, or a value that Resume was given.
	Offset int
	// Resume returns the parameters that continue from an offset, counted from the start of the data given. It must
	// pass the offset on unchanged: one that points inside a list's item is far larger than the list. Nil for a write.
	Resume func(offset int) Params
	// ReadBack is the read call that shows the rest of a cut write, ready to print.
	ReadBack string
	// Next holds the parameters of the page after the data given, and is nil at the end.
	Next  Params
	Total *int
	// Changed names the parameters that a write set. They are shown if the reply has them.
	Changed []string
	// Asked names the switches that a read turned on, such as with_stats. The fields that they add are shown.
	Asked []string
	// Sent holds the texts that a write sent. A long one is not shown again.
	Sent []string
	// Notices are our own words.
	Notices []string
}

// isWrite reports whether the call cannot be repeated to see more of its reply.
func (o *Options) isWrite() bool { return o.Resume == nil }

func (o *Options) notify(notice string) { o.Notices = append(slices.Clip(o.Notices), notice) }

// Data renders any JSON, or an empty body. It fails only for a read that selects no field that exists.
func Data(data []byte, o Options) (Output, error) {
	o.Offset = max(o.Offset, 0)
	if len(bytes.TrimSpace(data)) == 0 {
		return nothing(o), nil
	}
	if !o.Checked && !textutil.ValidJSON(data) {
		return File(bytes.NewReader(data), "", o)
	}
	text := unsafe.String(&data[0], len(data)) // nobody changes a reply, and a copy would be most of a call's garbage
	if !utf8.ValidString(text) {
		text = strings.ToValidUTF8(text, "\uFFFD")
		o.notify(invalidTextNotice)
	}
	value := gjson.Parse(strings.TrimSpace(text))
	if value.Type == gjson.Null && !o.Computed {
		return nothing(o), nil
	}
	l := layout{view: o.View, changed: o.Changed, asked: o.Asked, sent: o.Sent}
	var image *Image
	if !o.JSON && !o.Computed {
		value, image, l.file = decodeFile(value, &o)
	}
	value, selected, err := applySelect(value, &o)
	if err != nil {
		return Output{}, err
	}
	if o.JSON {
		return Output{Text: jsonResult(value, o)}, nil
	}
	if selected || o.Computed {
		l = layout{whole: true, file: l.file, selected: newSelection(o.Select).cleanPaths("")}
	} else if sentence, keep := inWords(value, o.isWrite()); sentence != "" && !l.file {
		o.notify(sentence)
		if !keep {
			return nothing(o), nil
		}
	}
	if value.IsArray() {
		return Output{Text: l.listResult(value.Array(), o)}, nil
	}
	parts := l.document(value)
	return Output{Text: documentResult(parts, l.hint(), o), Image: image}, nil
}

func nothing(o Options) Output {
	if o.JSON {
		return Output{Text: o.envelope("null", "", o.Next)}
	}
	if len(o.Notices) == 0 {
		o.notify("Done. GitLab sent no content.")
	}
	return Output{Text: o.frame("", "")}
}

// Prose renders text composed of [Table], [Quote] and our own lines. A cut inside a quote closes and reopens its fence.
func Prose(text string, o Options) (Output, error) {
	o.Offset = max(o.Offset, 0)
	text = strings.ToValidUTF8(text, "\uFFFD")
	if o.JSON {
		return Output{Text: jsonResult(gjson.Parse(jsonString(text)), o)}, nil
	}
	return Output{Text: documentResult(splitQuotes(text), "", o)}, nil
}

// Failure bounds an error's message, and indents its later lines so that none can pass for a notice.
func Failure(message string) string {
	const limit = 8000
	lines := strings.Split(strings.TrimRight(message, "\r\n"), "\n")
	var out strings.Builder
	for i, line := range lines {
		if out.Len() > limit {
			break
		}
		if i > 0 {
			out.WriteByte('\n')
		}
		if strings.HasPrefix(line, "[") || i > 0 && !strings.HasPrefix(line, "  ") {
			out.WriteString("  ")
		}
		out.WriteString(escape(textutil.Head(strings.TrimSuffix(line, "\r"), limit+utf8.UTFMax), ""))
	}
	if out.Len() > limit {
		return textutil.Head(out.String(), limit) + "\n[The rest of this long message is left out.]"
	}
	return out.String()
}
