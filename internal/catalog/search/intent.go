package search

import (
	"slices"
	"strings"
)

// intent is whether a request reads or writes.
type intent struct {
	// reads runs from 1, a request for information that no write answers, to -1, surely a write.
	reads float64
	// verb is the position of the term that commands a write, or -1.
	verb int
	// explicit marks a question or a command, as against a statement or a bare noun.
	explicit bool
}

// intent lets the verb that opens a clause decide, by what the catalog's phrases that open with it do. Without one, a
// request asks a question or names what it wants to see.
func (x *index) intent(words []word, terms []term) intent {
	if len(terms) == 0 {
		return intent{verb: -1}
	}
	if x.isQuestion(words[x.afterOpening(words):]) {
		return intent{1, -1, true}
	}
	for i, t := range terms {
		// A keyword query may end with its verb: branch delete.
		trailing := i == len(terms)-1 && len(words) <= 4 && !t.placed
		if inflected(t.text) || t.name || (!t.leads && !trailing) {
			continue
		}
		lean := x.lean(t.key)
		switch reading := t.leads && x.isReadVerb(t.key) && lean > -surelyLeans; {
		case reading && strings.HasPrefix(t.text, "get"):
			return intent{likelyRead, -1, true} // but "get it merged"
		case reading:
			return intent{1, -1, true}
		case lean < -surelyLeans && !t.leads:
			return intent{lean * surelyLeans, i, true} // it may as well be a noun: job log
		case lean < -surelyLeans:
			return intent{lean, i, true}
		case t.introduces && lean < surelyLeans && x.openers[t.key].writes > 0:
			return intent{-commandLean, i, true} // "open an issue", against "open issues"
		case t.transitive && x.roles[t.text] == 0 && x.openers[t.key].reads < 2:
			return intent{-commandLean, i, true} // there are few verbs for reading, and the lexicon has them
		}
	}
	return x.impliedIntent(words, terms)
}

// impliedIntent judges a request that is no question and opens with no known verb.
func (x *index) impliedIntent(words []word, terms []term) intent {
	for i := 1; i < len(words); i++ {
		wished := x.roles[words[i-1].text]&wishes != 0 && indefinite(words[i].text)
		if wished || words[i].text == "should" {
			return intent{-commandLean, -1, wished}
		}
	}
	switch first := terms[0]; {
	case first.leads && !inflected(first.text) && x.importance(x.senses(first.key)) == 0:
		return intent{0, -1, false} // an unknown verb or adjective
	case x.number(terms) > 0:
		return intent{likelyRead, -1, false}
	default:
		return intent{nounLean, -1, first.leads && x.openers[first.key].writes > 0}
	}
}

func (x *index) isQuestion(words []word) bool {
	if len(words) > 1 && (words[0].text == "do" || words[0].text == "have") {
		return slices.Contains([]string{"i", "we", "they", "any", "all", "there"}, words[1].text) ||
			slices.ContainsFunc(words, func(w word) bool { return w.text == "been" })
	}
	isCondition := len(words) > 1 && words[0].text == "when" && x.roles[words[1].text]&asks == 0 && words[1].text != "will"
	return x.roles[words[0].text]&asks != 0 && !isCondition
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
