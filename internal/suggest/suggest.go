// Package suggest finds the name that a mistaken one was probably meant to be.
package suggest

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestCompared bounds the work spent on an absurd name.
const longestCompared = 100

// Nearest returns the candidate most like name, by spelling and by shared words, or "" if there are no candidates.
func Nearest(name string, candidates []string) string {
	name = strings.ToLower(name[:min(len(name), longestCompared)])
	best, bestScore := "", -1.0
	for _, candidate := range candidates {
		if score := likeness(name, strings.ToLower(candidate)); score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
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
	nameWords, candidateWords := words(name), words(candidate)
	shared := 0
	for _, word := range nameWords {
		if slices.Contains(candidateWords, word) {
			shared++
		}
	}
	return spelling + 0.6*float64(shared)/float64(max(len(nameWords), len(candidateWords), 1))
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
