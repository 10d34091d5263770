// Package joblog reads CI job logs as a stream, in memory that does not grow with the log or with its longest line.
package joblog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync"
	"unicode/utf8"

	"gitlab-mcp/internal/engine/redact"
)

const (
	// chunkSize is about the most of one line that is held at once.
	chunkSize = 64 << 10
	// stampShape is the runner's line prefix, less its last byte: 9 is a digit and x anything.
	stampShape = "9999-99-99T99:99:99.999999Z xxx"
	stampSize  = len(stampShape) + 1
	esc        = 0x1b
)

var sectionMarker = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^section_(start|end):(\d+):([\w.-]+)(\[[^\]]*\])?$`)
})

// chunk is a cleaned line, or a part of a long one. Its text is valid UTF-8, and is reused after the visit.
type chunk struct {
	line    int // counted from 1
	text    []byte
	more    bool   // the line goes on in the next chunk
	section string // the outermost open section
}

type escapeState int

const (
	inText escapeState = iota
	afterEscape
	inControlSequence
	inCommandString
)

// cleaner leaves what a terminal would show of a log.
type cleaner struct {
	visit   func(chunk) bool
	stopped bool
	masks   bool
	timer   sectionTimer

	text     []byte
	line     int
	section  string
	escape   escapeState
	returned bool // a carriage return: further text replaces the line
	marked   bool // the line held a section marker
	begun    bool // a part of the line has been visited
}

// scan visits the cleaned log in order, until visit returns false. It returns the sections if it reached the end.
// Tokens are masked after cleaning, as a colour or a continuation line may split one.
func scan(r io.Reader, masks bool, visit func(chunk) bool) ([]Section, error) {
	in := bufio.NewReaderSize(r, chunkSize)
	c := cleaner{visit: visit, masks: masks, line: 1}
	var stamped, ended bool
	for first := true; !c.stopped; first = false {
		raw, err := in.ReadSlice('\n')
		if err != nil && err != io.EOF && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, fmt.Errorf("reading the log: %w", err)
		}
		if first {
			stamped = hasStamp(raw)
		}
		// A line ends only once the next is known not to continue it.
		joined := false
		if stamped && (first || ended) && hasStamp(raw) {
			joined, raw = raw[stampSize-1] == '+', raw[stampSize:]
		}
		if ended && !joined {
			c.endLine()
		}
		raw, ended = bytes.CutSuffix(raw, []byte("\n"))
		c.write(raw)
		if err == io.EOF {
			if len(c.text) > 0 || c.begun {
				c.endLine()
			}
			return c.timer.sections(), nil
		}
	}
	return nil, nil
}

func hasStamp(raw []byte) bool {
	if len(raw) < stampSize || raw[stampSize-1] != ' ' && raw[stampSize-1] != '+' {
		return false
	}
	for i, want := range []byte(stampShape) {
		if got := raw[i]; want != 'x' && got != want && (want != '9' || got < '0' || got > '9') {
			return false
		}
	}
	return true
}

func (c *cleaner) write(raw []byte) {
	for len(raw) > 0 {
		n := 1
		switch b := raw[0]; {
		case b == esc:
			c.escape = afterEscape
		case c.escape != inText:
			c.escape = c.escape.after(b)
		case b == '\r':
			c.returned = !c.takeMarker()
		case visible(b):
			for n < len(raw) && visible(raw[n]) {
				n++
			}
			if c.returned {
				c.text, c.returned = c.text[:0], false
			}
			c.text = append(c.text, raw[:n]...)
		}
		raw = raw[n:]
	}
	if len(c.text) > chunkSize {
		// The end is held back, as it may be the start of a marker, a character or a token.
		n := runeStart(c.text, len(c.text)-markerRoom)
		if space := bytes.LastIndexAny(c.text[n-tokenRoom:n], " \t\"',"); space >= 0 {
			n += space + 1 - tokenRoom
		}
		c.emit(c.text[:n], true)
		c.text = c.text[:copy(c.text, c.text[n:])]
	}
}

func visible(b byte) bool { return b >= ' ' && b != 0x7f || b == '\t' }

func (s escapeState) after(b byte) escapeState {
	switch {
	case s == afterEscape && b == '[':
		return inControlSequence
	case s == afterEscape && b == ']':
		return inCommandString
	case s == afterEscape && b >= ' ' && b <= '/',
		s == inControlSequence && b >= ' ' && b <= '?',
		s == inCommandString && b != '\a':
		return s
	}
	return inText
}

const (
	// markerRoom is how far back in a line a section marker is looked for.
	markerRoom = 512
	// tokenRoom is how far back a long line is searched for a place to cut it between two words.
	tokenRoom = 4096
)

// takeMarker removes a section marker from the end of the line, and reports whether there was one.
func (c *cleaner) takeMarker() bool {
	from := max(0, len(c.text)-markerRoom)
	for {
		at := bytes.Index(c.text[from:], []byte("section_"))
		if at < 0 {
			return false
		}
		from += at
		if match := sectionMarker().FindSubmatch(c.text[from:]); match != nil {
			starts, name := string(match[1]) == "start", string(match[3])
			second, _ := strconv.ParseInt(string(match[2]), 10, 64)
			c.timer.cross(starts, name, second)
			c.crossMarker(from, starts, name)
			return true
		}
		from++
	}
}

func (c *cleaner) crossMarker(at int, starts bool, name string) {
	if c.text = c.text[:at]; at > 0 {
		c.endLine()
	}
	c.marked = true
	if starts && c.section == "" {
		c.section = name
	} else if !starts && c.section == name {
		c.section = ""
	}
}

func (c *cleaner) endLine() {
	if len(c.text) > 0 || c.begun || !c.marked {
		c.emit(c.text, false)
		c.line++
	}
	c.text, c.escape, c.returned, c.marked = c.text[:0], inText, false, false
}

func (c *cleaner) emit(text []byte, more bool) {
	if !utf8.Valid(text) {
		text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
	}
	if c.masks {
		text = redact.Tokens(text)
	}
	c.begun = more
	c.stopped = c.stopped || !c.visit(chunk{line: c.line, text: text, more: more, section: c.section})
}

// runeStart returns the start of the character that holds text[i].
func runeStart(text []byte, i int) int {
	for back := 1; back < utf8.UTFMax && i > 0 && i < len(text) && !utf8.RuneStart(text[i]); back++ {
		i--
	}
	return i
}
