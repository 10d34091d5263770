package render

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	columnGap = "  "
	// narrowestCut is the width below which a column is left out rather than cut further. A time fits in it.
	narrowestCut = 24
)

// Terminal lays a text result out for a person.
type Terminal struct {
	// Width is what a table may take, in columns of the screen. Zero means any.
	Width int
	// Reword is applied to each line of our own.
	Reword func(string) string
}

// Show returns the result with aligned tables, without fences, and with nothing in it that could steer the terminal.
func (t Terminal) Show(result string) string {
	var out strings.Builder
	for _, part := range splitQuotes(result) {
		if part.quoted {
			out.WriteString(strings.TrimSuffix(strings.ReplaceAll(part.text, "\r\n", "\n"), "\n") + "\n\n")
			continue
		}
		for lines := slices.Collect(strings.Lines(part.text)); len(lines) > 0; {
			rows := tableAt(lines)
			switch {
			case rows != nil:
				out.WriteString(t.aligned(rows))
				lines = lines[len(rows):] // the rule has no row, and is skipped below
			case strings.HasPrefix(lines[0], "["):
				out.WriteString(t.Reword(lines[0]))
			default:
				out.WriteString(lines[0])
			}
			lines = lines[1:]
		}
	}
	return Printable(strings.TrimRight(out.String(), "\n"))
}

// Printable replaces the control characters of a text, other than its newlines and tabs.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// tableAt returns the head and rows of the [Table] that the lines start with, or nil.
func tableAt(lines []string) (rows [][]string) {
	if len(lines) < 2 || !strings.HasPrefix(lines[0], "| ") || !strings.HasPrefix(lines[1], "|-|") {
		return nil
	}
	rows = append(rows, cellsOf(lines[0]))
	for _, line := range lines[2:] {
		cells := cellsOf(line)
		if !strings.HasPrefix(line, "| ") || len(cells) != len(rows[0]) {
			break
		}
		rows = append(rows, cells)
	}
	return rows
}

// cellsOf undoes [tableRow], but leaves control characters as escapes.
func cellsOf(line string) (cells []string) {
	var cell strings.Builder
	for i := 1; i < len(line); i++ {
		switch {
		case line[i] == '|':
			cells = append(cells, strings.TrimSpace(cell.String()))
			cell.Reset()
		case strings.HasPrefix(line[i:], `\|`), strings.HasPrefix(line[i:], `\\`):
			i++
			fallthrough
		default:
			cell.WriteByte(line[i])
		}
	}
	return cells
}

// aligned pads each column. What does not fit is cut, or left out from the right and named.
func (t Terminal) aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	widths = t.fit(widths)
	var out strings.Builder
	for _, row := range rows {
		line := ""
		for i, width := range widths {
			line += padded(row[i], width) + columnGap
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	if left := rows[0][len(widths):]; len(left) > 0 {
		out.WriteString("[No room for " + strings.Join(left, ", ") + ": widen the window, or choose with --select.]\n")
	}
	return out.String()
}

// fit returns the widths of the leading columns that there is room for.
func (t Terminal) fit(widths []int) []int {
	total := func(limit int) int {
		sum := -len(columnGap)
		for _, width := range widths {
			sum += min(width, limit) + len(columnGap)
		}
		return sum
	}
	if t.Width == 0 {
		return widths
	}
	for len(widths) > 1 && total(narrowestCut) > t.Width {
		widths = widths[:len(widths)-1]
	}
	limit := t.Width
	for total(limit) > t.Width {
		limit--
	}
	for i := range widths {
		widths[i] = min(widths[i], limit)
	}
	return widths
}

// padded returns the text at exactly that width, with an ellipsis if it had to be cut.
func padded(text string, width int) string {
	if uniseg.StringWidth(text) > width {
		end, used := 0, 1
		for letters := uniseg.NewGraphemes(text); letters.Next() && used+letters.Width() <= width; {
			end, used = end+len(letters.Str()), used+letters.Width()
		}
		text = text[:end] + "…"
	}
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}
