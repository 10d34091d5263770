package joblog

import (
	"bytes"
	"io"
	"unicode/utf8"
)

// defaultTailLines is how many lines are read when a query names no number.
const defaultTailLines = 200

// Query says which part of a log to read.
type Query struct {
	Search       string // a regular expression, matched without regard to case; empty reads the tail
	TailLines    int    // 0 means defaultTailLines
	ContextLines int    // shown before and after each match
	// RevealSecrets leaves tokens unmasked.
	RevealSecrets bool
	// Slice says that the reader holds only a range of the log's bytes.
	Slice bool
}

// Excerpt is a part of a cleaned log.
type Excerpt struct {
	Text                string
	FirstLine, LastLine int
	// Next is the offset that continues the read, or 0 if nothing is left.
	Next int
	// Matches counts the matching lines in Text.
	Matches int
	// Shortened reports that a search shows only a part of some long line.
	Shortened bool
	// Sections holds the log's longest sections in the order of their start, if it was read to its end.
	Sections []Section
}

// Read returns at most maxBytes of the cleaned log. A tail is read backwards: offset is the position at which it ends,
// which stays right while the job writes more, and 0 is the end of the log. A search is read forwards: offset is the
// number of lines to skip.
func Read(r io.Reader, q Query, offset, maxBytes int) (Excerpt, error) {
	maxBytes = max(maxBytes, utf8.UTFMax)
	if q.Search != "" {
		return search(r, q, offset, maxBytes)
	}
	if q.TailLines <= 0 {
		q.TailLines = defaultTailLines
	}
	return tail(r, q, offset, maxBytes)
}

func tail(r io.Reader, q Query, end, maxBytes int) (Excerpt, error) {
	kept := tailBuffer{size: maxBytes}
	var position, lastLine int
	sections, err := scan(r, !q.RevealSecrets, func(c chunk) bool {
		if end > 0 && position+len(c.text) >= end {
			c.text, c.more = c.text[:runeStart(c.text, end-position)], true
			end = position + len(c.text)
			if len(c.text) == 0 {
				return false
			}
		}
		kept.write(c.text)
		position, lastLine = position+len(c.text), c.line
		if !c.more {
			kept.write([]byte("\n"))
			position++
		}
		return position != end
	})
	if err != nil || position == 0 {
		return Excerpt{}, err
	}
	text := kept.last(q.TailLines)
	first := lastLine - bytes.Count(text[:len(text)-1], []byte("\n"))
	return Excerpt{Text: string(text), FirstLine: first, LastLine: lastLine, Next: position - len(text), Sections: sections}, nil
}

// tailBuffer keeps the end of what is written to it.
type tailBuffer struct {
	size int
	data []byte
}

func (t *tailBuffer) write(p []byte) {
	t.data = append(t.data, p...)
	if keep := t.size + 1; len(t.data) > 2*keep {
		t.data = t.data[:copy(t.data, t.data[len(t.data)-keep:])]
	}
}

// last returns the last lines that fit. It starts inside a line only if whole lines would leave most room unused.
func (t *tailBuffer) last(lines int) []byte {
	start := max(0, len(t.data)-t.size)
	for end := len(t.data) - 1; end >= 0; {
		end = bytes.LastIndexByte(t.data[:end], '\n')
		if end+1 < start {
			break
		}
		if lines--; lines == 0 || end < 0 {
			return t.data[end+1:]
		}
	}
	if start > 0 {
		if at := bytes.IndexByte(t.data[start-1:], '\n'); at >= 0 && at < t.size/2 {
			return t.data[start+at:]
		}
	}
	for start < len(t.data) && !utf8.RuneStart(t.data[start]) {
		start++
	}
	return t.data[start:]
}
