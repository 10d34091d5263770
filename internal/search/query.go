package search

import "slices"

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
	if r := x.understand(split(unquote(query), true)); len(r.terms) > 0 {
		return r
	}
	return x.understand(split(query, false)) // it was all quoted text and literals
}

func (x *index) understand(words []word) request {
	words = slices.Clone(words[howTo(words):min(len(words), maxQueryWords)])
	for i, w := range words {
		if x.roles[w.text] == 0 && x.stems[w.text] == "" && x.importance(x.senses(x.stem(w.text))) == 0 {
			words[i].text = x.respell(w.text)
		}
	}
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
		repeated := slices.ContainsFunc(r.terms, func(u asked) bool { return u.key == t.key })
		if t.weight == 0 || repeated || len(r.terms) == maxQueryTerms {
			continue
		}
		if r.many > 0 && x.means(t.key, "get") {
			senses = []sense{{"list", 1}} // to show several things is to list them
		}
		if i != verb {
			x.doubtVerbs(senses[1:])
		}
		r.terms, total, place = append(r.terms, asked{t, senses}), total+t.weight, place*placeDecay
	}
	for i := range r.terms {
		r.terms[i].weight /= total
	}
	return r
}

// doubtVerbs weakens the senses that are commands, for a term that is not the verb: "open" in "my open issues".
func (x *index) doubtVerbs(senses []sense) {
	for i, s := range senses {
		if x.lean(s.key) < -surelyLeans {
			senses[i].strength *= strayVerbStrength
		}
	}
}
