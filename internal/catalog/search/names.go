package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// markNames finds the people and the titles in a step, whose words say nothing about the action.
func (x *index) markNames(words []word) []word {
	for i := 1; i < len(words); i++ {
		if x.isPerson(words, i) {
			words[i] = word{text: "user", implied: true}
		}
		if x.roles[words[i-1].text]&determiner != 0 && !indefinite(words[i-1].text) {
			for j := range x.titleLength(words[i:]) {
				words[i+j].name = true
			}
		}
	}
	return words
}

// isPerson reports whether exactly two capitalised words start at i, of which the first is unknown.
func (x *index) isPerson(words []word, i int) bool {
	return i+1 < len(words) && words[i].name && words[i+1].name && x.stems[words[i].text] == "" &&
		!words[i-1].name && x.roles[words[i-1].text]&determiner == 0 && x.endsPhrase(words, i+1)
}

func (x *index) endsPhrase(words []word, i int) bool {
	return i+1 == len(words) || words[i+1].opens || x.roles[words[i+1].text] != 0
}

// titleLength returns how many words pick one object out after "the": three of "slow login page bug".
func (x *index) titleLength(words []word) int {
	length := 0
	for i, w := range words {
		joinsTitle := length == 0 && (w.text == "for" || w.text == "and")
		if x.roles[w.text]&^light != 0 && !joinsTitle || w.opens && !w.name {
			break
		}
		ends := x.endsPhrase(words, i) || i > 1 && length == 0 && !x.isObject(x.stem(words[i+1].text))
		if ends && !plural(w.text) && !w.implied && x.among(x.stem(w.text), x.titled) {
			length = i
		}
	}
	// One word is mostly a quality, as in "the closed issue", unless it would be taken for the object.
	if length == 1 && !words[0].implied && !x.isObject(x.stem(words[0].text)) {
		return 0
	}
	return length
}

// capitalised reports whether a word is written as a name is, which an abbreviation such as MRs is not.
func capitalised(field string) bool {
	first, size := utf8.DecodeRuneInString(field)
	second, _ := utf8.DecodeRuneInString(field[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second)
}

// titleCase reports whether no long word of a text is in lower case, so that a capital marks no name.
func titleCase(text string) bool {
	return !slices.ContainsFunc(strings.Fields(text), func(field string) bool { return len(field) > 2 && unicode.IsLower(rune(field[0])) })
}
