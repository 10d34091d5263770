package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"gitlab-mcp/internal/textutil"
)

// part is a stretch of a text result: lines that we laid out, or GitLab's text, which is shown in a fence.
type part struct {
	text   string
	quoted bool
}

func (p part) String() string {
	if p.quoted {
		return Quote(p.text)
	}
	return p.text
}

// midLine starts a piece that begins inside one of our lines, where GitLab's text would otherwise start a line.
const midLine = "… "

// window shows the parts from a character offset, within room. next is the offset that follows, or 0 at the end.
func window(parts []part, offset, room int) (text string, next int) {
	var out strings.Builder
	position := 0
	for _, p := range parts {
		if skip := offset - position; skip > 0 {
			rest := skipChars(p.text, skip)
			if rest == "" {
				position += utf8.RuneCountInString(p.text)
				continue
			}
			if !p.quoted && p.text[len(p.text)-len(rest)-1] != '\n' {
				out.WriteString(midLine)
			}
			p.text, position = rest, offset
		}
		shown := p.fit(room - out.Len())
		if shown.text != "" || p.text == "" && out.Len() < room {
			out.WriteString(shown.String())
		}
		position += utf8.RuneCountInString(shown.text)
		if len(shown.text) < len(p.text) {
			return out.String(), position
		}
	}
	return out.String(), 0
}

// fit returns the start of the part that can be shown in room, ending with a line if one ends near the limit.
func (p part) fit(room int) part {
	whole := len(p.text)
	for p.text = textutil.Head(p.text, room); p.text != ""; {
		if len(p.text) < whole {
			if end := strings.LastIndexByte(p.text, '\n') + 1; end > 0 && len(p.text)-end < 2000 {
				p.text = p.text[:end]
			}
		}
		over := len(p.String()) - room
		if over <= 0 {
			break
		}
		p.text = textutil.Head(p.text, max(len(p.text)-over, len(p.text)/2))
	}
	return p
}

func chars(parts []part) int {
	n := 0
	for _, p := range parts {
		n += utf8.RuneCountInString(p.text)
	}
	return n
}

// documentResult shows the window of parts that the options ask for.
func documentResult(parts []part, hint string, o Options) string {
	// Before a lone body, a few fields are not counted, so that an offset is a place in the body.
	lead := ""
	if len(parts) == 2 && !parts[0].quoted && parts[1].quoted && len(parts[0].text) < MaxChars/4 {
		if o.Offset == 0 {
			lead = parts[0].text
		}
		parts = parts[1:]
	}
	text, next := window(parts, o.Offset, o.room()-len(lead))
	if next > 0 {
		return o.frame(lead+text, fmt.Sprintf("%sCut: characters %d-%d of %d. %s", hint, o.Offset+1, next, chars(parts), o.rest(next)))
	}
	if o.Offset > 0 {
		hint += endOfText(o.Offset, chars(parts))
	}
	return o.frame(lead+text, hint+o.nextPage())
}

func endOfText(offset, total int) string {
	if offset >= total {
		return fmt.Sprintf("Nothing at offset %d: the text has %s. ", offset, textutil.Count(total, "character"))
	}
	return fmt.Sprintf("Characters %d-%d, the end. ", offset+1, total)
}

// splitQuotes undoes [Quote] wherever text holds its output.
func splitQuotes(text string) []part {
	var parts []part
	start := 0
	for at := 0; at < len(text); {
		line, _, _ := strings.Cut(text[at:], "\n")
		next := at + len(line) + 1
		fence, bare := strings.CutSuffix(line, noFinalNewline)
		if len(fence) >= 3 && strings.Trim(fence, "`") == "" && next < len(text) {
			if size := strings.Index(text[next-1:], "\n"+fence); size >= 0 {
				body, end := text[next:next+size], next+size+len(fence)
				if end == len(text) || text[end] == '\n' {
					if bare {
						body = strings.TrimSuffix(body, "\n")
					}
					parts = append(parts, part{text: text[start:at]}, part{text: body, quoted: true})
					next = min(end+1, len(text))
					start = next
				}
			}
		}
		at = next
	}
	if start < len(text) {
		parts = append(parts, part{text: text[start:]})
	}
	return parts
}
