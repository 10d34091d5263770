package search

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"gitlab-mcp/generated/vocab"
)

// maxIdiomWords is the most words that one synonym may have.
const maxIdiomWords = 4

// expectedWords is roughly how many words a catalog has, for sizing tables.
const expectedWords = 3000

// lexicon knows the catalog's words. It changes only while the index is built.
type lexicon struct {
	roles map[string]role
	stems map[string]string // by word
	// heads gives, for the stems of a synonym, the stems of the first term of each of its groups.
	heads map[string][]string
	// idiomStarts holds the first stem of each synonym of several words.
	idiomStarts map[string]bool
	// objects holds the keys of the things that requests are about, and titled those that people call by their title.
	objects, titled map[string]bool
	spellings       []string // the keys of stems, sorted
}

func newLexicon(synonyms [][]string) *lexicon {
	l := &lexicon{
		roles: functionWords(), idiomStarts: map[string]bool{},
		stems: make(map[string]string, expectedWords), heads: make(map[string][]string, expectedWords),
	}
	l.objects, l.titled = l.keySet(vocab.Words.Objects), l.keySet(vocab.Words.Titled)
	var exact []string
	for _, group := range synonyms {
		var head string
		for i, term := range group {
			stems := l.stemAll(l.learn(split(term, false)))
			key := strings.Join(stems, " ")
			if i == 0 {
				head = key
			}
			if len(stems) > 1 {
				l.idiomStarts[stems[0]] = true
			} else if i > 0 && key != term && hasEnding(term) {
				key, exact = exactKey(term), append(exact, term)
			}
			l.addHeads(key, head)
		}
	}
	for _, term := range exact {
		l.addHeads(exactKey(term), l.stem(term))
		l.addHeads(exactKey(term), l.heads[l.stem(term)]...)
	}
	return l
}

func hasEnding(text string) bool {
	return plural(text) || strings.HasSuffix(text, "ed") || strings.HasSuffix(text, "ing") || strings.HasSuffix(text, "able")
}

// exactKey returns a key for an inflected synonym that differs from its stem, so that "logged" may mean time spent while "log" does not.
func exactKey(text string) string { return "=" + text }

// key returns what a single word is looked up by.
func (l *lexicon) key(text, stem string) string {
	if text != stem && l.heads[exactKey(text)] != nil {
		return exactKey(text)
	}
	return stem
}

func (l *lexicon) addHeads(key string, heads ...string) {
	for _, head := range heads {
		if !slices.Contains(l.heads[key], head) {
			l.heads[key] = append(l.heads[key], head)
		}
	}
}

// learn adds words to the vocabulary, and returns them.
func (l *lexicon) learn(words []word) []word {
	for _, w := range words {
		if _, known := l.stems[w.text]; !known {
			l.stems[w.text] = l.stem(w.text)
		}
	}
	return words
}

func (l *lexicon) stem(text string) string {
	if stem, known := l.stems[text]; known {
		return stem
	}
	if stem, excepted := vocab.Words.Stems[text]; excepted {
		return stem
	}
	env := snowballstem.NewEnv(text)
	english.Stem(env)
	return env.Current()
}

func (l *lexicon) stemAll(words []word) []string {
	stems := make([]string, len(words))
	for i, w := range words {
		stems[i] = l.stem(w.text)
	}
	return stems
}

// respell returns the known word that a mistyped one was meant to be, or else the word itself.
func (l *lexicon) respell(text string) string {
	if len(text) < 4 || len(text) > 24 {
		return text
	}
	for i := 1; i < len(text); i++ {
		if swapped := text[:i-1] + text[i:i+1] + text[i-1:i] + text[i+1:]; l.stems[swapped] != "" {
			return swapped
		}
	}
	best, bestCost := text, 4 // two for each edit
	if len(text) >= 9 {
		bestCost = 6
	}
	from, _ := slices.BinarySearch(l.spellings, text[:1])
	for _, known := range l.spellings[from:] {
		if known[0] != text[0] {
			break
		}
		longer := len(known) - len(text)
		// Changing or removing a letter of a short word mostly gives another real word.
		if longer < -2 || longer > 2 || (len(text) < 6 && longer < 1) {
			continue
		}
		cost := 2 * levenshtein.ComputeDistance(text, known)
		if longer < 1 {
			cost++ // a dropped letter is the likeliest slip
		}
		if cost < bestCost {
			best, bestCost = known, cost
		}
	}
	return best
}

// keySet returns the keys of some words and idioms.
func (l *lexicon) keySet(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		set[strings.Join(l.stemAll(split(text, false)), " ")] = true
	}
	return set
}

// among reports whether a key, or one of which it is a synonym, is in a set.
func (l *lexicon) among(key string, set map[string]bool) bool {
	return set[key] || slices.ContainsFunc(l.heads[key], func(head string) bool { return set[head] })
}

func (l *lexicon) isObject(key string) bool { return l.among(key, l.objects) }
