package policy

import (
	"slices"
	"strings"
	"unicode"
)

// command is a line shaped like a quick action.
type command struct {
	name     string // in lower case, without the slash
	argument string
	local    bool // its argument names only things in the same project
}

// scanCommands returns the lines of Markdown that GitLab might run as quick actions.
//
// GitLab drops carriage returns, then runs each line that starts with /name in a top-level paragraph. This scanner
// skips a block only while it is sure that the block is code, HTML or a quote. From the first construct whose extent
// depends on more than it tracks, it skips nothing, so it errs only towards finding too much.
func scanCommands(text string) []command {
	if !strings.Contains(text, "/") {
		return nil
	}
	text = strings.TrimPrefix(strings.ReplaceAll(text, "\r", ""), "\uFEFF")
	lines := strings.Split(text, "\n")
	// GitLab rewrites front matter before parsing, and finds paragraphs by an attribute that raw HTML can forge.
	sure := !hasAnyPrefix(strings.TrimSpace(text), "---", "+++", ";;;") &&
		!strings.Contains(strings.ToLower(text), "data-sourcepos")
	maybeHTML := false // a tag since the last blank line may have opened an HTML block
	var commands []command
	for i := 0; i < len(lines); i++ {
		indent, content := splitIndent(lines[i])
		switch {
		case content == "":
			maybeHTML = false
		case indent > maxIndent:
		case content[0] == '/':
			if found, ok := parseCommand(content); ok {
				commands = append(commands, found)
			}
		case sure && opensBlock(content):
			length := 0
			if !maybeHTML {
				length = blockLength(lines[i:])
			}
			sure = length > 0
			i += max(length-1, 0)
		case content[0] == '<':
			maybeHTML = true
		}
	}
	return commands
}

// maxIndent is the deepest indentation that does not make a line code.
const maxIndent = 3

func splitIndent(line string) (indent int, content string) {
	content = strings.TrimLeft(line, " \t")
	margin := line[:len(line)-len(content)]
	return len(margin) + maxIndent*strings.Count(margin, "\t"), strings.TrimRight(content, " \t")
}

func parseCommand(line string) (command, bool) {
	name, argument := line[1:], ""
	if end := strings.IndexFunc(name, unicode.IsSpace); end >= 0 {
		name, argument = name[:end], name[end:]
	}
	// Through upper case, so that the letters which Ruby folds into s and k are folded here too.
	name = strings.ToLower(strings.ToUpper(name))
	if name == "" || !unicode.IsLetter(rune(name[0])) || strings.ContainsFunc(name, func(r rune) bool { return !isWordChar(r) }) {
		return command{}, false
	}
	return command{name: name, argument: strings.TrimSpace(argument), local: refersLocally(argument)}, true
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// opensBlock reports whether a line starts something that can hide the lines after it.
func opensBlock(content string) bool {
	if fence(content) != "" || hasAnyPrefix(content, ">>>", "<!", "<?") {
		return true
	}
	switch htmlTag(content) {
	case "pre", "script", "style", "textarea", "details", "summary", "div", "table", "blockquote", "p", "ul", "ol":
		return true
	}
	return false
}

// fence returns the backticks or tildes that open a code block on this line, or "".
func fence(content string) string {
	if !hasAnyPrefix(content, "```", "~~~") {
		return ""
	}
	info := strings.TrimLeft(content, content[:1])
	if content[0] == '`' && strings.Contains(info, "`") {
		return ""
	}
	return content[:len(content)-len(info)]
}

// htmlTag returns the name of the tag that the line opens or, for "details" and its kind, closes.
func htmlTag(content string) string {
	name, ok := strings.CutPrefix(content, "<")
	if !ok {
		return ""
	}
	if end := strings.IndexAny(name, " \t\v\f>"); end >= 0 {
		name = name[:end]
	}
	if name == "/details" || name == "/div" {
		return name[1:]
	}
	return strings.ToLower(name)
}

// blockLength returns how many lines the block that opens on the first line covers, or 0 if that is in doubt.
func blockLength(lines []string) int {
	indent, opening := splitIndent(lines[0])
	ends, from := blockEnd(opening)
	if ends == nil {
		return 0
	}
	for i := from; i < len(lines); i++ {
		lineIndent, content := splitIndent(lines[i])
		// An indented block may belong to a list item, which a line further left would end.
		if content != "" && lineIndent < indent {
			return 0
		}
		if ends(lineIndent, content, i == len(lines)-1) {
			return i + 1
		}
		// Versions of GitLab differ on what a block inside a quote does to the quote's end.
		if opening == ">>>" && opensBlock(content) {
			return 0
		}
	}
	return 0
}

// blockEnd returns the test for a block's last line and the first line to try, or nil for a block that we do not follow.
func blockEnd(opening string) (ends func(indent int, content string, last bool) bool, from int) {
	containing := func(ends ...string) func(int, string, bool) bool {
		return func(_ int, content string, _ bool) bool {
			return slices.ContainsFunc(ends, func(end string) bool { return strings.Contains(strings.ToLower(content), end) })
		}
	}
	marker, tag := fence(opening), htmlTag(opening)
	switch {
	case marker != "":
		return func(indent int, content string, _ bool) bool {
			return indent <= maxIndent && strings.HasPrefix(content, marker) && strings.Trim(content, marker[:1]) == ""
		}, 1
	case opening == ">>>":
		return func(indent int, content string, _ bool) bool { return indent == 0 && content == ">>>" }, 1
	case strings.HasPrefix(opening, "<!--"):
		return containing("-->"), 0
	case tag == "pre":
		return containing("</pre>", "</script>", "</style>", "</textarea>"), 0
	case tag == "" || tag == "script" || tag == "style" || tag == "textarea" || hasAnyPrefix(tag, "!", "?"):
		return nil, 0
	}
	return func(_ int, content string, last bool) bool { return content == "" || last }, 0
}
