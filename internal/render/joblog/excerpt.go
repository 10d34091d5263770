package joblog

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

const (
	ellipsis = "…"
	gap      = ellipsis + "\n"
	// minWidth is the least of a long line that is worth its room.
	minWidth = 180
	// leadingLines is how many of the best lines may be twice as wide as the others.
	leadingLines = 2
)

// Excerpt returns the best lines that fit in maxBytes, in the log's order and numbered as a search numbers them: a
// colon marks an error, and a dash its context.
func (f *Failure) Excerpt(maxBytes int) string {
	width := min(max(maxBytes/10, minWidth), shownWidth/2)
	shown, room, full := map[int]string{}, maxBytes, false
	for nth, i := range f.order {
		line := f.lines[i]
		free, most := room-len(line.label())-len("\n"), width
		if !f.touches(i, shown) {
			if full && !line.marked() {
				continue // it may be the context of an error that did not fit
			}
			free -= len(gap)
		}
		if nth < leadingLines {
			most = min(2*width, max(free/2, minWidth))
		}
		if min(len(line.text), most) > free {
			if most = free; free < minWidth*2/3 && (nth >= leadingLines || free < 20) {
				full = true
				continue
			}
		}
		text := shorten(line.text, most)
		shown[i], room = text, free-len(text)
	}
	var out strings.Builder
	previous := 0
	for i, line := range f.lines {
		if text, chosen := shown[i]; chosen {
			if previous > 0 && line.place > previous+1 {
				out.WriteString(gap)
			}
			out.WriteString(line.label() + text + "\n")
			previous = line.place
		}
	}
	return out.String()
}

// touches reports whether a line stands next to one that is shown, so that it opens no new gap.
func (f *Failure) touches(i int, shown map[int]string) bool {
	return slices.ContainsFunc([]int{-1, 1}, func(side int) bool {
		_, chosen := shown[i+side]
		return chosen && f.lines[i+side].place == f.lines[i].place+side
	})
}

func (e entry) marked() bool { return e.role == verdict || e.signs.weight() >= markedWeight }

func (e entry) label() string {
	if e.marked() {
		return strconv.Itoa(e.number) + ": "
	}
	return strconv.Itoa(e.number) + "- "
}

// shorten cuts the middle out of a text that is longer than width.
func shorten(text string, width int) string {
	if len(text) <= width {
		return text
	}
	head, tail := cutPoints([]byte(text), width)
	return text[:head] + ellipsis + text[tail:]
}

// cutPoints returns the ends of the part to leave out of a text, so that the rest and an ellipsis fit in width.
func cutPoints(text []byte, width int) (head, tail int) {
	room := width - len(ellipsis) - (utf8.UTFMax - 1)
	head = runeStart(text, room*2/3)
	return head, runeStart(text, len(text)-(room-room*2/3))
}

// volatile matches what differs between two runs that fail alike: times, durations, addresses and the runner's folder.
var volatile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d\d:\d\d:\d\d[\d.,]*|\b(\d+m ?)?\d+\.\d+ ?(m?s|secs?|seconds)\b|\b(in|after) (\d+m ?)?\d+ ?m?s\b|` +
		`\b0x[0-9a-f]{8,}|/tmp/[\w.-]+|concurrent-\w+`)
})

// Signature is equal for jobs that failed in the same way: the same commands printed the same errors, each followed by
// the same lines, and ended alike.
func (f *Failure) Signature() string {
	var out strings.Builder
	owed := 0
	for i, line := range f.lines {
		if line.marked() || line.role == command {
			owed = 1 + linesAfter
		}
		if (owed > 0 || i >= len(f.lines)-linesAfter) && !line.signs.has(chatter|advice) {
			out.WriteString(volatile().ReplaceAllString(line.message, "") + "\n")
		}
		if owed--; line.role == command {
			owed = 0
		}
	}
	return out.String()
}
