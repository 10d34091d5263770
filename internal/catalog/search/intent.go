package search

import (
	"slices"
	"strings"
)

// intent tells a read (1) from a write (-1).
// The verb that opens a clause decides, by what the catalog's phrases that open with it do. Without one, a request asks
// a question or names what it wants to see.
func (x *index) intent(words []word, terms []term) float64 {
	if len(terms) == 0 {
		return 0
	}
	question := x.roles[words[0].text]&asks != 0 || slices.Contains([]string{"anything", "anyone", "anybody"}, words[0].text)
	if len(words) > 1 && words[0].text == "do" {
		question = slices.Contains([]string{"i", "we", "they"}, words[1].text)
	}
	for i, t := range terms {
		// A keyword query may end with its verb: branch delete.
		trailing := !question && i == len(terms)-1 && len(words) <= 4 && !t.placed
		if inflected(t.text) || (!t.leads && !trailing) || (question && i == 0) {
			continue
		}
		lean := x.lean(t.key)
		switch {
		case i == 0 && x.isReadVerb(t.key):
			return max(lean, nounLean)
		case lean < -surelyLeans && !t.leads:
			return lean * surelyLeans // it may as well be a noun: job log
		case lean < -surelyLeans:
			return lean
		case t.introduces && !question && lean < surelyLeans && x.openers[t.key].writes > 0:
			return -commandLean // "open an issue", against "open issues"
		case t.transitive && !question && x.roles[t.text] == 0 && !x.isReadVerb(t.key) && x.openers[t.key].reads < 2:
			return -commandLean // there are few verbs for reading, and the lexicon has them
		}
	}
	if question {
		return 1
	}
	for i := 1; i < len(words); i++ {
		wished := x.roles[words[i-1].text]&wishes != 0 && indefinite(words[i].text)
		if wished || words[i].text == "should" {
			return -commandLean
		}
	}
	if first := terms[0]; first.leads && !inflected(first.text) && x.importance(x.senses(first.key)) == 0 {
		return 0 // an unknown verb or adjective
	}
	if x.number(terms) > 0 {
		return 1
	}
	return nounLean
}

func (x *index) isReadVerb(key string) bool {
	return x.means(key, "get", "list", "search")
}

// lean returns from 1, if only reads open with a term, to -1, if only writes do. Its synonyms count for a few phrases.
func (x *index) lean(key string) float64 {
	sum := x.openers[key]
	for _, s := range x.senses(key)[1:] {
		if count := x.openers[s.key]; count != (tally{}) {
			share := 2 / (count.reads + count.writes)
			sum.reads, sum.writes = sum.reads+share*count.reads, sum.writes+share*count.writes
		}
	}
	return (sum.reads - sum.writes) / (sum.reads + sum.writes + 0.5)
}

// number returns 1 if the nouns before the first preposition are plural, -1 if singular, and 0 if there are none.
func (x *index) number(terms []term) float64 {
	many := 0.0
	for _, t := range terms {
		switch {
		case t.placed:
			return many
		case x.means(t.key, "get"): // "details" are of one thing
		case plural(t.text) || t.text == "all" || t.text == "every" || t.text == "who" || t.text == "list":
			return 1
		case x.roles[t.text] == 0:
			many = -1
		}
	}
	return many
}

func plural(text string) bool {
	return strings.HasSuffix(text, "s") && !strings.HasSuffix(text, "ss") && !strings.HasSuffix(text, "us")
}

// inflected reports whether a term cannot be a command: comments, merged, running.
func inflected(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return plural(first) || slices.ContainsFunc([]string{"ed", "ing", "ment", "tion", "al", "ewer", "ee"}, func(ending string) bool {
		return len(first) > len(ending)+3 && strings.HasSuffix(first, ending)
	})
}
