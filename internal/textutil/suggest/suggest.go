// Package suggest finds the name that a mistaken one was probably meant to be.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog/vocabulary"
)

// maxNameLength bounds the work spent on an absurd name.
const maxNameLength = 100

// Nearest returns the candidate most like name, by spelling and by shared words, or "" if there are no candidates.
func Nearest(name string, candidates []string) string {
	name = strings.ToLower(name[:min(len(name), maxNameLength)])
	best, bestScore := "", -1.0
	for _, candidate := range candidates {
		if score := likeness(name, strings.ToLower(candidate)); score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// Near is [Nearest] among the candidates that name may well have been meant for, and "" if there is none.
func Near(name string, candidates []string) string {
	lower := strings.ToLower(name[:min(len(name), maxNameLength)])
	far := func(candidate string) bool { return !near(lower, strings.ToLower(candidate)) }
	return Nearest(name, slices.DeleteFunc(slices.Clone(candidates), far))
}

// Question returns `; did you mean "x"?` for a near candidate, or "".
func Question(name string, candidates []string) string {
	if near := Near(name, candidates); near != "" {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return ""
}

// near holds for a slip of the keys, another form of a verb, another API's name for the same thing, a candidate that has
// all the telling words of the name, and one that is the name's last word.
func near(name, candidate string) bool {
	said, have := words(name), words(candidate)
	if len(said) == 0 || len(have) == 0 {
		return false
	}
	if misspelt(strings.Join(said, ""), strings.Join(have, "")) || inflected(name, candidate) || confusable(name, candidate) {
		return true
	}
	if len(have) == 1 && have[0] == said[len(said)-1] && !vocab.Words.WeakWords.Match(have[0]) {
		return true
	}
	if telling := slices.DeleteFunc(slices.Clone(said), vocab.Words.WeakWords.Match); len(telling) > 0 {
		said = telling
	}
	// One word alone is too little to go by its synonyms in a longer name.
	synonyms := len(said) > 1 || len(have) == 1
	return !slices.ContainsFunc(said, func(word string) bool {
		return !slices.ContainsFunc(have, func(other string) bool { return misspelt(word, other) || synonyms && confusable(word, other) })
	})
}

// misspelt allows one slip, or two in a long word. Short words differ by one letter too often for that to tell.
func misspelt(word, other string) bool {
	length := max(len(word), len(other))
	return sortedLetters(word) == sortedLetters(other) ||
		length >= 5 && levenshtein.ComputeDistance(word, other) <= 1+min(length/10, 1) ||
		length == 4 && len(word)+len(other) == 7 && levenshtein.ComputeDistance(word, other) == 1
}

// inflected holds for such pairs as open and opened.
func inflected(word, other string) bool {
	return other == word+"ed" || word == other+"ed"
}

func likeness(name, candidate string) float64 {
	distance := float64(levenshtein.ComputeDistance(name, candidate))
	if distance > 0 && sortedLetters(name) == sortedLetters(candidate) {
		distance = 0.5 // swapped letters or words
	}
	spelling := 1 - distance/float64(max(len(name), len(candidate), 1))
	if distance <= 1 {
		return 1 + spelling
	}
	if confusable(name, candidate) {
		return 1.3 + spelling/10
	}
	nameWords, candidateWords := words(name), words(candidate)
	shared := 0.0
	for _, word := range nameWords {
		if slices.Contains(candidateWords, word) {
			shared++
		} else if slices.ContainsFunc(candidateWords, func(other string) bool { return confusable(word, other) }) {
			shared += 0.9
		}
	}
	return spelling + 0.6*shared/float64(max(len(nameWords), len(candidateWords), 1))
}

// confusable reports whether other APIs use one of the names for what the other means here.
func confusable(name, candidate string) bool {
	return slices.ContainsFunc(vocab.Words.Confusable, func(group vocabulary.Names) bool {
		return group.Match(name) && group.Match(candidate)
	})
}

func sortedLetters(name string) string {
	letters := []byte(name)
	slices.Sort(letters)
	return string(letters)
}

func words(name string) []string {
	parts := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("_.- ", r) })
	for i, part := range parts {
		parts[i] = strings.TrimSuffix(part, "s")
	}
	return parts
}
