package joblog

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	// shownWidth is the most bytes of one line that a search or a diagnosis shows.
	shownWidth = 1000
	// maxContext bounds Query.ContextLines.
	maxContext = 100
)

// finder returns where its pattern first matches in text, or -1.
type finder func(text []byte) int

func newFinder(pattern string) (finder, error) {
	if _, err := regexp.Compile(pattern); err != nil {
		return nil, fmt.Errorf(`search is not a regular expression (%w); put \ before a character that is meant literally`, err)
	}
	words := strings.Split(strings.ToLower(pattern), "|")
	special := func(r rune) bool { return r >= utf8.RuneSelf || strings.ContainsRune(`\.+*?()[]{}^$`, r) }
	if !strings.ContainsFunc(pattern, special) {
		return wordFinder(words...), nil
	}
	expression, err := regexp.Compile("(?i)" + pattern)
	if err != nil {
		return nil, fmt.Errorf("search is too complex: %w", err)
	}
	return func(text []byte) int {
		if !expression.Match(text) {
			return -1
		}
		return expression.FindIndex(text)[0]
	}, nil
}

// wordFinder finds any of some lower-case ASCII words, many times faster than a case-blind expression does.
func wordFinder(words ...string) finder {
	var lower []byte
	needles := make([][]byte, len(words))
	for i, word := range words {
		needles[i] = []byte(word)
	}
	return func(text []byte) int {
		lower = appendLower(lower[:0], text)
		first := -1
		for _, needle := range needles {
			if at := bytes.Index(lower, needle); at >= 0 && (first < 0 || at < first) {
				first = at
			}
		}
		return first
	}
}

// shownLine is a whole line, or the part of a long one around its first match.
type shownLine struct {
	number         int
	text           []byte
	matched, short bool
}

// appendTo writes the line as grep does: a colon follows the number of a match, and a dash that of context.
func (l *shownLine) appendTo(out []byte) []byte {
	out = strconv.AppendInt(out, int64(l.number), 10)
	if l.matched {
		out = append(out, ": "...)
	} else {
		out = append(out, "- "...)
	}
	return append(append(out, l.text...), '\n')
}

func (l *shownLine) show(text []byte, at int, before, after bool) {
	start := runeStart(text, max(0, min(at-shownWidth/4, len(text)-shownWidth)))
	end := runeStart(text, min(len(text), start+shownWidth))
	before, after = before || start > 0, after || end < len(text)
	l.text, l.short = l.text[:0], before || after
	if before {
		l.text = append(l.text, "…"...)
	}
	l.text = append(l.text, text[start:end]...)
	if after {
		l.text = append(l.text, "…"...)
	}
}

// scanLines visits the lines after the first skip. The line is reused after the visit.
func scanLines(r io.Reader, masks bool, skip int, find finder, visit func(*shownLine) bool) ([]Section, error) {
	var line shownLine
	var overlap []byte // the end of the line's previous chunk, so that a match may span two
	return scan(r, masks, func(c chunk) bool {
		if c.line <= skip {
			return true
		}
		text, continued := c.text, c.line == line.number
		if continued {
			overlap = append(overlap, text...)
			text = overlap
		} else {
			line = shownLine{number: c.line, text: line.text}
			line.show(text, 0, false, c.more)
		}
		if !line.matched {
			if at := find(text); at >= 0 {
				line.matched = true
				line.show(text, at, continued, c.more)
			}
		}
		if c.more {
			overlap = append(overlap[:0], text[runeStart(text, max(0, len(text)-shownWidth)):]...)
			return true
		}
		return visit(&line)
	})
}

// recentLines remembers the last few lines.
type recentLines struct {
	lines []shownLine
	added int
}

func (r *recentLines) add(line *shownLine) {
	if len(r.lines) == 0 {
		return
	}
	slot := &r.lines[r.added%len(r.lines)]
	buffer := slot.text[:0]
	*slot = *line
	buffer = append(buffer, line.text...)
	slot.text = buffer
	r.added++
}

// take returns the remembered lines, oldest first, and forgets them. They are valid until the next add.
func (r *recentLines) take() []shownLine {
	count := r.added
	r.added = 0
	if count <= len(r.lines) {
		return r.lines[:count:count]
	}
	oldest := count % len(r.lines)
	return slices.Concat(r.lines[oldest:], r.lines[:oldest])
}

func search(r io.Reader, q Query, skip, maxBytes int) (Excerpt, error) {
	find, err := newFinder(q.Search)
	if err != nil {
		return Excerpt{}, err
	}
	context := min(max(q.ContextLines, 0), maxContext)
	before := recentLines{lines: make([]shownLine, context)}
	var found Excerpt
	var out []byte
	add := func(line *shownLine) bool {
		size := len(out)
		if out = line.appendTo(out); len(out) > maxBytes && size > 0 {
			out, found.Next = out[:size], found.LastLine
			return false
		}
		if size == 0 {
			found.FirstLine = line.number
		}
		if line.matched {
			found.Matches++
		}
		found.LastLine, found.Shortened = line.number, found.Shortened || line.short
		return true
	}
	// The lines just before skip are searched too, as a match there is owed its context.
	owed := 0
	found.Sections, err = scanLines(r, !q.RevealSecrets, skip-context, find, func(line *shownLine) bool {
		switch {
		case line.matched:
			owed = context
			for _, earlier := range before.take() {
				if earlier.number > skip && !add(&earlier) {
					return false
				}
			}
		case owed > 0:
			owed--
		default:
			before.add(line)
			return true
		}
		return line.number <= skip || add(line)
	})
	found.Text = string(out)
	return found, err
}

// WithoutLastLine leaves the last line of a search's excerpt, which must have several, for the next read.
func (e Excerpt) WithoutLastLine() Excerpt {
	lastLine := func() (start, number int, matched bool) {
		start = strings.LastIndexByte(e.Text[:len(e.Text)-1], '\n') + 1
		end := start + strings.IndexAny(e.Text[start:], ":-")
		number, _ = strconv.Atoi(e.Text[start:end])
		return start, number, e.Text[end] == ':'
	}
	start, _, matched := lastLine()
	if e.Text = e.Text[:start]; matched {
		e.Matches--
	}
	_, e.LastLine, _ = lastLine()
	e.Next = e.LastLine
	return e
}
