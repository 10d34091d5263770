package search

import (
	"slices"
	"strings"
)

// These bound the work spent on an absurd query.
const (
	maxQueryBytes = 1000
	maxQueryWords = 48
	maxQueryTerms = 16
)

// request is a query, understood.
type request struct {
	terms []asked // distinct and known to the index; their weights add up to 1
	// reads runs from 1, surely a read, to -1, surely a write.
	reads float64
	// many is 1 if the request is about several things, -1 if about one, and 0 if that is not clear.
	many float64
}

// asked is a term of a request, with what it may mean there.
type asked struct {
	term
	senses []sense
}

func (x *index) parse(query string) request {
	query = query[:min(len(query), maxQueryBytes)]
	if r := x.parseWords(split(unquote(plainCommand(query)), true)); len(r.terms) > 0 {
		return r
	}
	return x.parseWords(split(query, false)) // it was all quoted text and literals
}

func (x *index) parseWords(words []word) request {
	words = x.correct(words[howTo(words):min(len(words), maxQueryWords)])
	terms := x.terms(words, nil)
	reads, verb := x.intent(words, terms)
	r := request{reads: reads, many: x.number(terms)}
	if len(words) > 0 && slices.Contains([]string{"is", "does", "was", "has"}, words[0].text) {
		r.many = min(r.many, 0) // the subject is singular, whatever follows
	}
	total, place := 0.0, 1.0
	for i, t := range terms {
		senses := x.senses(t.key)
		t.weight *= place * x.importance(senses)
		repeated := slices.IndexFunc(r.terms, func(u asked) bool { return u.key == t.key })
		if repeated >= 0 && t.numbered {
			r.terms[repeated].numbered = true
		}
		if t.weight == 0 || repeated >= 0 || len(r.terms) == maxQueryTerms {
			continue
		}
		if r.many > 0 && x.means(t.key, "get") {
			senses = []sense{{"list", 1}} // to show several things is to list them
		}
		if i != verb {
			x.weakenVerbs(senses[1:])
		} else if t.text == "make" && !t.introduces && !slices.ContainsFunc(terms, func(u term) bool { return u.text == "new" }) {
			senses = []sense{{t.key, 1}, {x.stem("update"), synonymStrength}} // make it private, against make a branch
		}
		r.terms, total, place = append(r.terms, asked{t, senses}), total+t.weight, place*placeDecay
	}
	for i := range r.terms {
		r.terms[i].weight /= total
	}
	return r
}

// correct splits or respells the words that the index does not know.
func (x *index) correct(words []word) []word {
	corrected := make([]word, 0, len(words))
	for _, w := range words {
		if x.roles[w.text] == 0 && x.stems[w.text] == "" && x.importance(x.senses(x.stem(w.text))) == 0 {
			if first, second := x.splitCompound(w.text); second != "" {
				corrected = append(corrected, word{text: first, opens: w.opens})
				w.text, w.opens = second, false
			} else {
				w.text = x.respell(w.text)
			}
		}
		corrected = append(corrected, w)
	}
	return corrected
}

// splitCompound splits two words that were typed as one: deploykey, or unsigned for "not signed". second is "" if there are none.
func (x *index) splitCompound(text string) (first, second string) {
	const minLength = 3
	for i := minLength; i <= len(text)-minLength; i++ {
		if x.naming[x.stems[text[:i]]] && x.naming[x.stems[text[i:]]] {
			return text[:i], text[i:]
		}
	}
	for _, prefix := range [...]struct{ text, meaning string }{{"un", "not"}, {"re", "again"}} {
		rest, found := strings.CutPrefix(text, prefix.text)
		if found && len(rest) > minLength+1 && x.actionCounts[x.stem(rest)] > 0 {
			return prefix.meaning, rest
		}
	}
	return text, ""
}

// weakenVerbs weakens the senses that are commands, for a term that is not the verb: "open" in "my open issues".
func (x *index) weakenVerbs(senses []sense) {
	for i, s := range senses {
		if x.lean(s.key) < -surelyLeans {
			senses[i].strength *= strayVerbStrength
		}
	}
}
