package render

import (
	"strings"
	"testing"
)

func tags(text string) string { return strings.Map(func(r rune) rune { return r + 0xE0000 }, text) }

func TestOrdinaryTextIsNotHidden(t *testing.T) {
	for _, text := range []string{
		"plain", "\uFEFFa mark", "👨\u200d👩\u200d👧", "❤\uFE0F\u200d🔥", "1\uFE0F\u20e3", "می\u200cخواهم", "葛\U000E0100", "🏴" + tags("gbsct\x7f"),
	} {
		if shown, notice := ScreenHidden(text, Markup); shown != text || notice != "" || Visible(text) != text {
			t.Errorf("%q became %q, %q; in a form %q", text, shown, notice, Visible(text))
		}
	}
}

func TestHiddenText(t *testing.T) {
	for _, c := range []struct{ text, shown, named, inForm string }{
		{"a" + tags("hi") + "b" + tags("x"), "a\uFFFDb\uFFFD", "tag characters (3", `a\udb40\udc68\udb40\udc69b\udb40\udc78`},
		{"🏴" + tags("go\x7f"), "🏴\uFFFD", "tag characters (3", `🏴\udb40\udc67\udb40\udc6f\udb40\udc7f`},
		{"a\u200db\u202e", "a\u200db\u202e", "U+200D, U+202E", `a\u200db\u202e`},
		{"😀\uFE01\uFE02", "😀\uFE01\uFE02", "U+FE02", "😀\uFE01" + `\ufe02`},
		{"a\u3164", "a\u3164", "U+3164", `a\u3164`},
		{"a<!-- b -->", "a<!-- b -->", "HTML comment", `a\u003c!-- b -->`},
	} {
		shown, notice := ScreenHidden(c.text, Markup)
		if shown != c.shown || !strings.Contains(notice, c.named) || Visible(c.text) != c.inForm {
			t.Errorf("%q became %q, %q; in a form %q", c.text, shown, notice, Visible(c.text))
		}
		if shown, _ := ScreenHidden(c.text, ExactFile); shown != c.text {
			t.Errorf("a file of %q became %q", c.text, shown)
		}
	}
}
