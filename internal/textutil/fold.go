package textutil

import (
	"strings"
	"unicode"
)

// Fold returns text as valid UTF-8 on one line, with single spaces between its words.
func Fold(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.Join(words, " ")
}
