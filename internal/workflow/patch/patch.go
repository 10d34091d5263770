// Package patch reads one file's unified diff, and finds the pair of line numbers by which GitLab knows a line.
package patch

import (
	"fmt"
	"strconv"
	"strings"
)

// Kind is what a diff does to a line. Its value is the line's sign.
type Kind byte

// The kinds of line.
const (
	Unchanged Kind = ' '
	Added     Kind = '+'
	Removed   Kind = '-'
)

// Line is one line of a diff. Old and New are both running counters, so an added line has an Old too: the number of
// the next line on the old side.
type Line struct {
	Kind      Kind
	Old, New  int
	Text      string
	NoNewline bool // the file ends without one after this line
}

// Hunk is a run of lines under one @@ header.
type Hunk struct {
	Header string
	Lines  []Line // never empty
}

// Patch is the hunks of one file. A binary or merely renamed file has none.
type Patch []Hunk

// Parse skips whatever precedes the first hunk. Like GitLab, it trusts where a header starts but not its counts.
func Parse(text string) (Patch, error) {
	var p Patch
	var header string // of a hunk that has no line yet
	var next Line
	for row := range strings.Lines(strings.TrimRight(text, "\n")) {
		row = strings.TrimSuffix(row, "\n")
		if row == "" {
			row = " " // an unchanged empty line whose space was stripped
		}
		switch kind := Kind(row[0]); {
		case strings.HasPrefix(row, "@@"):
			var ok bool
			if next, ok = parseHeader(row); !ok {
				return nil, fmt.Errorf("%.60q is not the header of a hunk", row)
			}
			header = row
		case header == "" && p == nil:
		case kind == Unchanged || kind == Added || kind == Removed:
			if header != "" {
				p, header = append(p, Hunk{Header: header}), ""
			}
			line := Line{Kind: kind, Old: next.Old, New: next.New, Text: row[1:]}
			p[len(p)-1].Lines = append(p[len(p)-1].Lines, line)
			if line.On(Old) {
				next.Old++
			}
			if line.On(New) {
				next.New++
			}
		case kind == '\\' && header == "":
			lines := p[len(p)-1].Lines
			lines[len(lines)-1].NoNewline = true
		default:
			return nil, fmt.Errorf("%.60q is not a line of a diff", row)
		}
	}
	return p, nil
}

// parseHeader returns the counters at the start of "@@ -10,2 +10,3 @@".
func parseHeader(header string) (first Line, ok bool) {
	words := strings.SplitN(header, " ", 4)
	if len(words) < 4 || !strings.HasPrefix(words[3], "@@") {
		return first, false
	}
	start := func(word, sign string) (int, bool) {
		word, signed := strings.CutPrefix(word, sign)
		word, _, _ = strings.Cut(word, ",")
		n, err := strconv.ParseUint(word, 10, 30)
		return int(n), signed && err == nil
	}
	oldStart, oldOK := start(words[1], "-")
	newStart, newOK := start(words[2], "+")
	return Line{Old: oldStart, New: newStart}, oldOK && newOK
}

// Count returns how many lines are of a kind.
func (p Patch) Count(kind Kind) (n int) {
	for _, hunk := range p {
		for _, line := range hunk.Lines {
			if line.Kind == kind {
				n++
			}
		}
	}
	return n
}

// Numbered prints the patch with each line's old and new number before its sign.
func (p Patch) Numbered() string {
	var out strings.Builder
	for _, hunk := range p {
		out.WriteString(hunk.Header + "\n")
		width := 0
		for _, line := range hunk.Lines {
			width = max(width, len(strconv.Itoa(max(line.Old, line.New))))
		}
		for _, line := range hunk.Lines {
			for _, side := range []Side{Old, New} {
				number := ""
				if line.Number(side) > 0 {
					number = strconv.Itoa(line.counter(side))
				}
				fmt.Fprintf(&out, "%*s ", width, number)
			}
			fmt.Fprintf(&out, "%c%s\n", line.Kind, line.Text)
			if line.NoNewline {
				out.WriteString("\\ No newline at end of file\n")
			}
		}
	}
	return out.String()
}
