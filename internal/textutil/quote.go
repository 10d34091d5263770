package textutil

import (
	"strconv"
	"strings"
	"unicode"
)

// QuoteUnlessSecret quotes a wrong value or key for a message, unless it could be a token in the wrong place.
func QuoteUnlessSecret(text string) string {
	const minTokenBytes = 20
	mixed := strings.ContainsFunc(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) })
	if mixed && (len(text) >= minTokenBytes || strings.Contains(text, "glpat-")) || len(text) >= 2*minTokenBytes {
		return "(hidden, as it may be a secret)"
	}
	return strconv.Quote(text)
}
