package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
)

const (
	// maxPathBytes bounds the names and brackets around a cut, and the longest token that cannot be cut.
	maxPathBytes = 2000
	cutNotice    = "A long value is cut. The next piece has the same shape; its `continues` is the path of the value to append to."
)

func compact(raw string) string { return string(pretty.Ugly([]byte(raw))) }

func jsonResult(value gjson.Result, o Options) string {
	if value.IsArray() {
		return jsonList(value.Array(), o)
	}
	piece := cutJSON(value, o.Offset, &o, "")
	if piece.next > 0 {
		return o.cutEnvelope(piece.text, piece.continues, piece.next)
	}
	return o.envelope(piece.text, piece.continues, o.Next)
}

func jsonList(items []gjson.Result, o Options) string {
	at := positionAt(o.Offset)
	var shown []string
	var continues string
	for room := o.room(); at.item < len(items); at.item++ {
		text := compact(items[at.item].Raw)
		room -= len(text) + 1
		if room >= 0 && at.within == 0 {
			shown = append(shown, text)
			continue
		}
		if len(shown) == 0 {
			piece := cutJSON(items[at.item], at.within, &o, "0")
			shown, continues = []string{piece.text}, piece.continues
			at.within = piece.next
			if piece.next == 0 {
				at.item++
			}
		}
		break
	}
	data := "[" + strings.Join(shown, ",") + "]"
	if at.item < len(items) {
		return o.cutEnvelope(data, continues, at.offset())
	}
	return o.envelope(data, continues, o.Next)
}

// jsonPiece is valid JSON with the shape of the value that it was cut from.
type jsonPiece struct {
	text      string
	continues string // a JSON array: the path to the innermost value that began in an earlier piece
	next      int    // 0 at the end
}

// cutJSON returns the piece of value that starts at a byte of its compact form. root starts the piece's path.
func cutJSON(value gjson.Result, offset int, o *Options, root string) jsonPiece {
	raw := compact(value.Raw)
	if offset == 0 && len(raw) <= o.room() {
		return jsonPiece{text: raw}
	}
	raw = longMembersLast(raw)
	if !cuttable(raw) {
		raw = jsonString(raw)
		o.notify("This value cannot be cut in its own shape, so its JSON is given as a string.")
	}
	if offset >= len(raw) {
		o.notify(fmt.Sprintf("Nothing at offset %d.", o.Offset))
		return jsonPiece{text: "null"}
	}
	start := jsonCursor{raw: raw}
	start.advanceTo(offset)
	var piece jsonPiece
	opening, from := "", start.at
	if start.at > 0 {
		opening, piece.continues = start.opening(), start.path(root)
		if !start.inString {
			from++ // the comma
		}
	}
	end := start
	end.open = slices.Clone(start.open)
	end.advanceTo(from + o.room() - len(opening) - len(piece.continues) - maxPathBytes/2 - len(cutNotice))
	piece.text = opening + raw[from:end.at] + end.closing()
	if end.at < len(raw) {
		piece.next = end.at
		o.notify(cutNotice)
	}
	return piece
}

// longMembersLast moves an object's long members to its end, so that the first piece holds its ids.
func longMembersLast(raw string) string {
	if raw[0] != '{' {
		return raw
	}
	var short, long []string
	gjson.Parse(raw).ForEach(func(key, value gjson.Result) bool {
		if len(value.Raw) > maxPathBytes {
			long = append(long, key.Raw+":"+value.Raw)
		} else {
			short = append(short, key.Raw+":"+value.Raw)
		}
		return true
	})
	return "{" + strings.Join(append(short, long...), ",") + "}"
}

// cuttable reports whether places to cut are never far apart, nor deep inside long names.
func cuttable(raw string) bool {
	for c := (jsonCursor{raw: raw}); c.at < len(raw); {
		from := c.at
		c.step()
		if c.at-from > maxPathBytes || len(c.open) > 0 && c.open[len(c.open)-1].depth > maxPathBytes {
			return false
		}
	}
	return true
}

// jsonCursor moves through compact JSON, stopping where it can be cut: before a comma, or inside a string value.
type jsonCursor struct {
	raw      string
	at       int
	open     []container
	inString bool
}

type container struct {
	opener, closer string // its brackets
	key            string // of an object's current member, with its quotes
	depth          int    // bytes needed to reopen everything down to here
}

// advanceTo moves to the last stop at or before limit.
func (c *jsonCursor) advanceTo(limit int) {
	probe := *c
	probe.open = slices.Clone(c.open)
	steps := 0
	for probe.at < len(c.raw) {
		probe.step()
		if probe.at > limit {
			break
		}
		steps++
	}
	for range steps {
		c.step()
	}
}

// step moves to the next stop, or to the end.
func (c *jsonCursor) step() {
	for from := c.at; c.at < len(c.raw); {
		b := c.raw[c.at]
		switch {
		case c.inString && b != '"':
			c.at += charSize(c.raw[c.at:])
			if c.raw[c.at] != '"' {
				return
			}
			continue
		case b == '"':
			c.inString = !c.inString
		case b == ',' && c.at > from:
			return
		case b == '{':
			c.open = append(c.open, container{opener: "{", closer: "}"})
		case b == '[':
			c.open = append(c.open, container{opener: "[", closer: "]"})
		case b == '}' || b == ']':
			c.open = c.open[:len(c.open)-1]
		}
		c.at++
		if b == '{' || b == '[' || b == ',' {
			c.enterMember()
		}
	}
}

func (c *jsonCursor) enterMember() {
	top := &c.open[len(c.open)-1]
	if top.opener == "{" && c.raw[c.at] == '"' {
		end := c.at + 1
		for c.raw[end] != '"' {
			end += charSize(c.raw[end:])
		}
		top.key, c.at = c.raw[c.at:end+1], end+2
	}
	top.depth = len(top.key) + 2
	if len(c.open) > 1 {
		top.depth += c.open[len(c.open)-2].depth
	}
}

// charSize returns the bytes of the first character of a JSON string's inside. A surrogate pair is one character.
func charSize(s string) int {
	switch {
	case s[0] != '\\':
		_, size := utf8.DecodeRuneInString(s)
		return size
	case s[1] != 'u':
		return 2
	case s[2]|0x20 == 'd' && strings.IndexByte("89abAB", s[3]) >= 0 && strings.HasPrefix(s[6:], `\u`):
		return 12
	}
	return 6
}

// entered returns the containers whose current member the cursor is inside.
func (c *jsonCursor) entered() []container {
	if c.inString {
		return c.open
	}
	return c.open[:len(c.open)-1]
}

func (c *jsonCursor) opening() string {
	var out strings.Builder
	for _, open := range c.entered() {
		out.WriteString(open.opener)
		if open.key != "" {
			out.WriteString(open.key + ":")
		}
	}
	if c.inString {
		return out.String() + `"`
	}
	return out.String() + c.open[len(c.open)-1].opener
}

func (c *jsonCursor) closing() string {
	var out []byte
	if c.inString {
		out = append(out, '"')
	}
	for _, open := range slices.Backward(c.open) {
		out = append(out, open.closer...)
	}
	return string(out)
}

func (c *jsonCursor) path(root string) string {
	var steps []string
	if root != "" {
		steps = append(steps, root)
	}
	for _, open := range c.entered() {
		steps = append(steps, cmp.Or(open.key, "0"))
	}
	return "[" + strings.Join(steps, ",") + "]"
}
