package search

import (
	"slices"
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
	words = x.correct(words[:min(len(words), maxQueryWords)])
	terms := x.terms(words, nil)
	r := request{reads: x.intent(words, terms), many: x.number(terms)}
	if len(words) > 0 && slices.Contains([]string{"is", "does", "was", "has"}, words[0].text) {
		r.many = min(r.many, 0) // the subject is singular, whatever follows
	}
	total, place := 0.0, 1.0
	for _, t := range terms {
		senses := x.senses(t.key)
		t.weight *= place * x.importance(senses)
		repeated := slices.ContainsFunc(r.terms, func(u asked) bool { return u.key == t.key })
		if t.weight == 0 || repeated || len(r.terms) == maxQueryTerms {
			continue
		}
		if r.many > 0 && x.means(t.key, "get") {
			senses = []sense{{"list", 1}} // to show several things is to list them
		}
		r.terms, total, place = append(r.terms, asked{t, senses}), total+t.weight, place*placeDecay
	}
	for i := range r.terms {
		r.terms[i].weight /= total
	}
	return r
}

// correct respells, in place, the words that the index does not know.
func (x *index) correct(words []word) []word {
	for i, w := range words {
		if x.roles[w.text] == 0 && x.stems[w.text] == "" && x.importance(x.senses(x.stem(w.text))) == 0 {
			words[i].text = x.respell(w.text)
		}
	}
	return words
}
