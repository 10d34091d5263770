// Package suggest finds the name that a mistaken one was probably meant to be.
package suggest

import (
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

// Alike reports whether two names have more in common than chance would give them.
func Alike(name, candidate string) bool {
	return likeness(strings.ToLower(name[:min(len(name), maxNameLength)]), strings.ToLower(candidate)) >= 0.6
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
	shared := 0
	for _, word := range nameWords {
		if slices.Contains(candidateWords, word) {
			shared++
		}
	}
	return spelling + 0.6*float64(shared)/float64(max(len(nameWords), len(candidateWords), 1))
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
