// Package textedit changes part of a text by quoting it.
package textedit

import (
	"errors"
	"fmt"
	"strings"
)

// Source says, for an error, what the text is and how to see it as it stands.
type Source struct{ Name, Reread string }

// Replace changes the one occurrence of old, or all of them. Text written with LF takes on the content's CRLF.
func Replace(content, old, replacement string, all bool, source Source) (result string, count int, err error) {
	if old == "" {
		return "", 0, errors.New("old_text is empty: to insert, give a neighbouring line and repeat it in new_text")
	}
	if crlf := strings.Count(content, "\r\n"); crlf > 0 && !strings.Contains(old, "\r") &&
		(crlf == strings.Count(content, "\n") || !strings.Contains(content, old)) {
		old, replacement = withCRLF(old), withCRLF(replacement)
	}
	switch first := strings.Index(content, old); {
	case first < 0:
		return "", 0, fmt.Errorf("old_text is not in %s. %s", source.Name, nearMiss(content, old, replacement, source))
	case !all && first != strings.LastIndex(content, old):
		return "", 0, fmt.Errorf("old_text occurs more than once, at lines %s: add surrounding text until it is unique, "+
			"or set replace_all", linesOf(content, old))
	}
	return strings.ReplaceAll(content, old, replacement), strings.Count(content, old), nil
}

func withCRLF(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", "\r\n")
}

func lineAt(content string, index int) int { return strings.Count(content[:index], "\n") + 1 }

// linesOf lists the first few lines on which text starts.
func linesOf(content, text string) string {
	var lines []string
	for from := 0; ; from++ {
		next := strings.Index(content[from:], text)
		if next < 0 {
			return strings.Join(lines, ", ")
		}
		if len(lines) == 10 {
			return strings.Join(lines, ", ") + " and more"
		}
		from += next
		lines = append(lines, fmt.Sprint(lineAt(content, from)))
	}
}

// nearMiss shows what the content has where old was probably meant.
func nearMiss(content, old, replacement string, source Source) string {
	lines, wanted := strings.Split(content, "\n"), strings.Split(strings.TrimSpace(old), "\n")
	if start := bestStart(lines, wanted); start >= 0 {
		there := strings.Join(lines[start:min(start+len(wanted), len(lines))], "\n")
		return fmt.Sprintf("The closest text, from line %d, is %.600q: copy it exactly", start+1, there)
	}
	if at := strings.Index(content, replacement); at >= 0 && strings.TrimSpace(replacement) != "" {
		return fmt.Sprintf("new_text is at line %d, so the edit may have been made already", lineAt(content, at))
	}
	return source.Reread + " and copy the text exactly"
}

// bestStart finds where most of the first wanted lines occur, but for spacing and case. It returns -1 for nowhere.
func bestStart(lines, wanted []string) int {
	lines, wanted = loosened(lines), loosened(wanted[:min(len(wanted), 20)])
	best, bestScore := -1, 0
	for start := range lines {
		score := 0
		for i, want := range wanted[:min(len(wanted), len(lines)-start)] {
			if strings.Contains(lines[start+i], want) {
				score += len(want)
			}
		}
		if score > bestScore {
			best, bestScore = start, score
		}
	}
	return best
}

func loosened(lines []string) (loose []string) {
	for _, line := range lines {
		loose = append(loose, strings.ToLower(strings.Join(strings.Fields(line), "")))
	}
	return loose
}
