package policy

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

var scanCases = []struct{ name, text, want string }{
	{"alone", "/close", "close"},
	{"after text", "Done\n/merge", "merge"},
	{"several", "/label ~bug\n\n/assign me\n", "label assign"},
	{"upper case", "/CLOSE", "close"},
	{"folded letters", "/unloc\u212A\n/clo\u017Fe", "unlock close"},
	{"CRLF", "Done\r\n/close\r\n", "close"},
	{"carriage return inside", "/cl\rose", "close"},
	{"trailing space", "/close \t\nmore", "close"},
	{"slight indent", "  /close", "close"},
	{"byte order mark", "\uFEFF```\nx\n```\n/close\n```\n```", "close"},
	{"path", "/usr/bin/env python\n/close/now\n/close.sh\n/close, he said\n//close\n/ close\n/*", ""},
	{"mid-line", "type /close\n- /close\n> /close\n`/close`\n\\/close", ""},
	{"indented code", "run:\n\n    /close\n\t/close", ""},
	{"fence", "```sh\n/close\n\n/merge\n```", ""},
	{"fence with CRLF", "```\r\n/close\r\n```\r\n", ""},
	{"tildes", "~~~\n/close\n~~~", ""},
	{"longer fence", "````\n```\n/close\n```\n````", ""},
	{"after a fence", "```\nx\n```\n/close", "close"},
	{"between fences", "```\nx\n```\n/close\n```\ny\n```", "close"},
	{"fence in a list", "- run\n  ```\n  /close\n  ```\n\n```\n/merge\n```", ""},
	{"list ends its fence", "- a\n  ```\n/close\n  ```", "close"},
	{"fence on the list's line", "- ```\n  x\n  ```\n/close\n```", "close"},
	{"unclosed fence", "```\n/close", "close"},
	{"backticks that open nothing", "``` a ```\n/close\n```", "close"},
	{"code span over lines", "`\n/close\n`", "close"},
	{"lazy quote", "> quoted\n/close", "close"},
	{"quote block", "Hello\n>>>\n/close\n>>>\n/merge", "merge"},
	{"fence across a quote's end", ">>>\n```\n>>>\n/close\n```\n>>>", "close"},
	{"comment", "<!--\n/close\n\n/merge\n-->\n/label ~a", "label"},
	{"one-line comment", "<!-- hint -->\n/close", "close"},
	{"HTML block", "<div>\n/close\n</div>", ""},
	{"blank line ends HTML", "<details>\n\n/close\n\n</details>", "close"},
	{"fence in details", "<details>\n<summary>Log</summary>\n\n```\n/close\n```\n\n</details>\n\n```\n/merge\n```", ""},
	{"fence swallowed by HTML", "<span>\n```\n\n/close\n```", "close"},
	{"pre", "<pre>\n\n/close\n</pre>\n/merge", "merge"},
	{"forged paragraph", "<p data-sourcepos=\"1:1-3:1\">\n/close\n</p>", "close"},
	{"front matter", "---\n```\n---\n/close\n```", "close"},
}

func names(commands []command) []string {
	var found []string
	for _, c := range commands {
		found = append(found, c.name)
	}
	return found
}

func TestScanCommands(t *testing.T) {
	for _, c := range scanCases {
		if got := strings.Join(names(scanCommands(c.text)), " "); got != c.want {
			t.Errorf("%s: %q has commands %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

// checkAgainstCommonMark fails if a real parser puts a command line in a top-level paragraph and the scanner misses it.
func checkAgainstCommonMark(t *testing.T, markdown string) {
	t.Helper()
	found := names(scanCommands(markdown))
	source := []byte(strings.TrimPrefix(strings.ReplaceAll(markdown, "\r", ""), "\uFEFF"))
	if strings.Contains(string(source), ">>>") {
		return // GitLab's own syntax, which CommonMark reads differently
	}
	document := goldmark.DefaultParser().Parse(text.NewReader(source))
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		for i := 0; block.Kind() == ast.KindParagraph && i < block.Lines().Len(); i++ {
			line := block.Lines().At(i)
			if line.Len() == 0 || source[line.Start] != '/' || line.Start > 0 && source[line.Start-1] != '\n' {
				continue
			}
			if c, ok := parseCommand(string(line.Value(source))); ok && !slices.Contains(found, c.name) {
				t.Fatalf("GitLab would run /%s in %q, but the scanner found only %q", c.name, markdown, found)
			}
		}
	}
}

func TestScannerMissesNothingThatCommonMarkExposes(t *testing.T) {
	margins := []string{"", "", "", "", "", " ", "  ", "   ", "    ", "\t", "- ", "1. ", "> "}
	pieces := []string{
		"```", "```", "````", "~~~", "```go", "``` `", "", "", "text", "# h", "<div>", "</div>", "<span>", "<pre>", "</pre>",
		"<!--", "-->", "<!-- x -->", "<?", "?>", "<script>", "</script>", "<details>", "<a> b", "/", "/", "/", "/",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30000 {
		var markdown strings.Builder
		for line := range 2 + random.IntN(8) {
			piece := pieces[random.IntN(len(pieces))]
			if piece == "/" {
				piece += string(rune('a' + line))
			} else {
				markdown.WriteString(margins[random.IntN(len(margins))])
			}
			markdown.WriteString(piece + "\n")
		}
		checkAgainstCommonMark(t, markdown.String())
	}
}

func FuzzScanCommands(f *testing.F) {
	for _, c := range scanCases {
		f.Add(c.text)
	}
	f.Fuzz(checkAgainstCommonMark)
}
