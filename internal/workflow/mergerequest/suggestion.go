package mergerequest

import (
	"fmt"
	"strings"
)

// maxSuggested is how many lines a suggestion can replace that ends at its comment's line.
const maxSuggested = 101

// fitSuggestions makes each bare suggestion block replace all the lines that its comment is on, which are 0 for a file or
// a removed line. GitLab ignores a comment's range, and goes by the offsets of the block's fence.
func (c client) fitSuggestions(body string, at place, lines int) (string, error) {
	var fitted strings.Builder
	wanted, open := fmt.Sprintf("suggestion:-%d+0", lines-1), ""
	for row := range strings.Lines(body) {
		fence, info := fenceOf(row)
		switch {
		case fence == "":
		case open != "":
			if info == "" && strings.HasPrefix(fence, open) {
				open = ""
			}
		default:
			open = fence
			switch offsets := strings.HasPrefix(info, "suggestion:"); {
			case !offsets && info != "suggestion", lines == 1:
			case lines == 0:
				c.Notice("On %s, GitLab shows a suggestion as plain code: it can only be applied on a line of the new file.", at)
			case offsets && info != wanted:
				c.Notice("The suggestion on %s has offsets of its own, which count from the last line. %s replaces the range.", at, wanted)
			case lines > maxSuggested:
				return "", fmt.Errorf("a suggestion replaces at most %d lines, and %s has %d: split it", maxSuggested, at, lines)
			default:
				row = strings.Replace(row, info, wanted, 1)
			}
		}
		fitted.WriteString(row)
	}
	return fitted.String(), nil
}

// fenceOf splits a line that opens or closes a code block. The fence of any other line is empty.
func fenceOf(row string) (fence, info string) {
	row = strings.TrimSpace(row)
	for _, mark := range []string{"`", "~"} {
		if info := strings.TrimLeft(row, mark); len(row)-len(info) >= 3 && !strings.Contains(info, "`") {
			return row[:len(row)-len(info)], strings.TrimSpace(info)
		}
	}
	return "", ""
}
