package textedit

import (
	"strings"
	"testing"
)

func TestReplace(t *testing.T) {
	for _, test := range []struct {
		content, old, replacement string
		all                       bool
		want, problem             string
	}{
		{content: "a b a", old: "a", replacement: "aa", all: true, want: "aa b aa"},
		{content: "a\r\nb\r\n", old: "\nb", replacement: "\nc\nb", want: "a\r\nc\r\nb\r\n"},
		{content: "a\r\nb\r\n", old: "a", replacement: "a\nc", want: "a\r\nc\r\nb\r\n"},
		{content: "a\r\nb\r\n", old: "\r\n", replacement: "\n", all: true, want: "a\nb\n"},
		{content: "a\r\nb\nc\n", old: "b\nc", replacement: "d\ne", want: "a\r\nd\ne\n"},
		{content: "a\r\nb\nc\n", old: "a\nb", replacement: "d\ne", want: "d\r\ne\nc\n"},
		{content: "x\nx\nx\n", old: "x\nx", problem: "at lines 1, 2:"},
		{content: strings.Repeat("x\n", 30), old: "x", problem: "10 and more"},
		{content: "a", old: "", problem: "empty"},
		{content: "one\nif a {\n\treturn 1\n}\n", old: "if a {\n  return 2\n}", problem: `line 2, is "if a {\n\treturn 1\n}"`},
		{content: "a\nshopping\n", old: "shoping", replacement: "shopping", problem: "line 2, so the edit may have been made"},
		{content: "a", old: "b", problem: "repository.read_file"},
	} {
		got, _, err := Replace(test.content, test.old, test.replacement, test.all, file)
		if got != test.want || (err == nil) != (test.problem == "") || err != nil && !strings.Contains(err.Error(), test.problem) {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func FuzzReplace(f *testing.F) {
	f.Add("a\r\nb\xff\n", "a\nb", "c")
	f.Add("a b", "b", "\n")
	f.Fuzz(func(t *testing.T, content, old, replacement string) {
		got, count, err := Replace(content, old, replacement, false, file)
		if err != nil {
			return
		}
		before, after, _ := strings.Cut(content, old)
		if count != 1 || !strings.Contains(content, "\r") && got != before+replacement+after {
			t.Errorf("%d replacements gave %q", count, got)
		}
	})
}

var file = Source{Name: "the file", Reread: "Read the file with repository.read_file"}
