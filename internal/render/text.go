package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/textutil"
)

const (
	// noFinalNewline follows an opening fence when the newline before the closing fence is ours.
	noFinalNewline    = "no-final-newline"
	invalidTextNotice = "Bytes that are not UTF-8 are shown as \uFFFD: do not write this text back."
)

// Quote returns body, unchanged, between fences that are longer than any run of backticks in it.
func Quote(body string) string {
	longest, run := 2, 0
	for i := range len(body) {
		run++
		if body[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	if body == "" || strings.HasSuffix(body, "\n") {
		return fence + "\n" + body + fence + "\n"
	}
	return fence + noFinalNewline + "\n" + body + "\n" + fence + "\n"
}

// Cell escapes text so that it stays on one line and in one table cell.
func Cell(text string) string { return escape(text, `|\`) }

// Table returns a Markdown table. It escapes the cells itself.
func Table(header []string, rows [][]string) string {
	var out strings.Builder
	out.WriteString(tableHead(header))
	for _, row := range rows {
		out.WriteString(tableRow(row))
	}
	return out.String()
}

func tableHead(names []string) string {
	return tableRow(names) + strings.Repeat("|-", len(names)) + "|\n"
}

func tableRow(cells []string) string {
	row := make([]byte, 0, 256)
	for _, cell := range cells {
		row = append(row, "| "...)
		if cell != "" {
			row = append(append(row, Cell(cell)...), ' ')
		}
	}
	return string(append(row, "|\n"...))
}

// disruptive reports whether r can break a line or reorder what follows it.
func disruptive(r rune) bool {
	return r < ' ' || r >= 0x7f && (r <= 0x9f || r >= 0x2028 && r <= 0x202e || r >= 0x2066 && r <= 0x2069)
}

// escape writes disruptive characters as escapes, and puts a backslash before those in special.
func escape(text, special string) string {
	if !strings.ContainsFunc(text, disruptive) && !strings.ContainsAny(text, special) && utf8.ValidString(text) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\r':
			out.WriteString(`\r`)
		case r == '\t':
			out.WriteString(`\t`)
		case disruptive(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		case strings.ContainsRune(special, r):
			out.WriteByte('\\')
			out.WriteRune(r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// skipChars returns text without its first n characters.
func skipChars(text string, n int) string {
	for i := range text {
		n--
		if n < 0 {
			return text[i:]
		}
	}
	return ""
}

// marshal encodes strings and parameters, which came from JSON and so can be encoded.
func marshal(value any) string {
	encoded, err := textutil.JSON(value)
	if err != nil {
		return "null"
	}
	return string(encoded)
}

func jsonString(text string) string { return marshal(text) }
