package patch

import (
	"crypto/sha1"
	"fmt"
	"strings"
)

// Side is the file before or after the change.
type Side string

// The sides.
const (
	Old Side = "old"
	New Side = "new"
)

// On reports whether the line exists on a side.
func (l Line) On(side Side) bool {
	return l.Kind == Unchanged || (l.Kind == Added) == (side == New)
}

// Number returns the line's number on a side, or 0 if it is not there.
func (l Line) Number(side Side) int {
	if !l.On(side) {
		return 0
	}
	return l.counter(side)
}

func (l Line) counter(side Side) int {
	if side == Old {
		return l.Old
	}
	return l.New
}

// Code returns GitLab's line code. The path is the file's new one.
func (l Line) Code(path string) string {
	return fmt.Sprintf("%x_%d_%d", sha1.Sum([]byte(path)), l.Old, l.New)
}

// span returns the hunk's first line on a side, and the line after its last.
func (h Hunk) span(side Side) (first, end int) {
	count := 0
	for _, line := range h.Lines {
		if line.On(side) {
			count++
		}
	}
	first = h.Lines[0].counter(side)
	if count == 0 {
		first++ // the header of an empty side names the line before
	}
	return first, first + count
}

// Locate finds line n of a side, counted from 1. Outside the hunks it works out the unchanged line's pair, without
// text. Past the last hunk the patch cannot tell whether the file is that long, and certain is false.
func (p Patch) Locate(side Side, n int) (line Line, certain bool) {
	shift := 0 // new minus old, after the hunks passed so far
	for _, hunk := range p {
		if first, _ := hunk.span(side); n < first {
			certain = true
			break
		}
		for _, line := range hunk.Lines {
			if line.Number(side) == n {
				return line, true
			}
		}
		_, oldEnd := hunk.span(Old)
		_, newEnd := hunk.span(New)
		shift = newEnd - oldEnd
	}
	if side == Old {
		return Line{Kind: Unchanged, Old: n, New: n + shift}, certain
	}
	return Line{Kind: Unchanged, Old: n - shift, New: n}, certain
}

// Shown lists the lines of a side that the hunks hold, as in "8-15, 20".
func (p Patch) Shown(side Side) string {
	var spans []string
	for _, hunk := range p {
		switch first, end := hunk.span(side); end - first {
		case 0:
		case 1:
			spans = append(spans, fmt.Sprint(first))
		default:
			spans = append(spans, fmt.Sprintf("%d-%d", first, end-1))
		}
	}
	return strings.Join(spans, ", ")
}
