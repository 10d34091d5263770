package search

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"gitlab-mcp/generated/vocab"
)

// word is one lower-case word of a text.
type word struct {
	text string
	// implied marks the kind of thing that a literal names, such as "merge request" for !12.
	implied bool
	// opens marks the first word of a clause.
	opens bool
	// starts marks the first word of a sentence.
	starts bool
	// name marks a word of a name or a title, which says little about the action.
	name bool
}

// shapePatterns holds the compiled pattern of each of the vocabulary's shapes.
var shapePatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, shape := range vocab.Words.Shapes {
		patterns = append(patterns, regexp.MustCompile(shape.Pattern)) // the generator has compiled it
	}
	return patterns
})

// quoted matches text in quotation marks, which is the user's content and not the request. An apostrophe inside a word
// opens nothing.
var quoted = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("\"[^\"]*\"|“[^”]*”|`[^`]*`|(^|\\s)'[^']*'")
})

var numeral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[#!&]?\d+[,;:.?!]?$`) })

// unquote drops the quoted parts of a query.
func unquote(query string) string { return quoted().ReplaceAllString(query, " ") }

// split returns the words of a text. In a query, a literal gives way to the kind of thing that it names.
func split(text string, query bool) []word {
	words := make([]word, 0, 1+len(text)/5)
	opens, starts, capitalsName := true, true, query && !titleCase(text)
	for field := range strings.FieldsSeq(text) {
		start := len(words)
		if kind, isLiteral := literal(field, query); isLiteral {
			if start > 0 && !opens && numeral().MatchString(field) {
				words[start-1].name = false // Sprint 28
			}
			for part := range strings.FieldsSeq(kind) {
				words = append(words, word{text: part, implied: true})
			}
		} else {
			name := capitalsName && !opens && capitalised(field) && !indefinite(words[start-1].text) && words[start-1].text != "please"
			words = appendParts(words, field)
			for i := start; i < len(words); i++ {
				words[i].name = name
			}
		}
		if len(words) > start {
			words[start].opens, words[start].starts, opens, starts = opens, starts, false, false
		}
		starts = starts || endsSentence(field)
		opens = opens || starts || strings.IndexByte(",;:-", field[len(field)-1]) >= 0
	}
	return words
}

// endsSentence counts the bullet of a list as the end of what came before.
func endsSentence(field string) bool {
	last := field[len(field)-1]
	return field == "*" || (last == '.' || last == '?' || last == '!') && field != "e.g." && field != "i.e." && field != "vs."
}

func literal(field string, query bool) (kind string, found bool) {
	if !query {
		return "", false
	}
	field = strings.TrimRight(strings.TrimLeft(field, "(["), ",;:.?!)]")
	if strings.ContainsFunc(field, func(r rune) bool { return unicode.Is(unicode.So, r) }) {
		return "reaction", true
	}
	if !strings.ContainsAny(field, "0123456789@~/._-") && field != strings.ToUpper(field) {
		return "", false
	}
	for i, pattern := range shapePatterns() {
		if pattern.MatchString(field) {
			return vocab.Words.Shapes[i].Kind, true
		}
	}
	return "", false
}

// appendParts splits snake_case, kebab-case and camelCase. It drops what follows an apostrophe, but for the t of "don't".
func appendParts(words []word, field string) []word {
	if !strings.ContainsFunc(field, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return append(words, word{text: field})
	}
	if at := strings.IndexAny(field, "'’"); at > 0 {
		ending := strings.TrimLeft(field[at:], "'’")
		field = field[:at]
		if strings.HasPrefix(ending, "t") {
			field += "t"
		}
	}
	camel := field != "" && unicode.IsLower(rune(field[0]))
	start, previous := 0, ' '
	for i, r := range field + " " {
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r)
		if !inWord || (camel && unicode.IsUpper(r) && unicode.IsLower(previous)) {
			if start >= 0 && i > start {
				words = append(words, word{text: strings.ToLower(field[start:i])})
			}
			start = -1
		}
		if inWord && start < 0 {
			start = i
		}
		previous = r
	}
	return words
}
