package search

import (
	"slices"
)

// These bound the work spent on an absurd query.
const (
	maxQueryBytes = 2000
	maxQueryWords = 48
	maxSteps      = 8
	maxQueryTerms = 16
)

// request is a step of a query, understood.
type request struct {
	intent
	terms []asked // distinct and known to the index; their weights add up to 1
	// subject is the index of the term that names what is read or changed, or -1.
	subject int
	// many is 1 if the request is about several things, -1 if about one, and 0 if that is not clear.
	many float64
	// readVerb is the form of the first term if that is a verb of reading, and otherwise -1.
	readVerb int32
	// known is the share of its words that the index knows.
	known float64
	// cost is taken from the score of each match, so that the query's main step comes first.
	cost float64
}

// asked is a term of a request, with what it may mean there.
type asked struct {
	term
	senses []sense
}

// parseStep weighs the terms of one step. context holds terms of earlier steps, to which it may refer.
func (x *index) parseStep(words []word, terms, context []term) request {
	r := request{intent: x.intent(words, terms), many: x.number(terms), subject: -1, readVerb: -1}
	if len(words) > 0 && slices.Contains([]string{"is", "does", "was", "has"}, words[0].text) {
		r.many = min(r.many, 0) // the subject is singular, whatever follows
	}
	verb := r.verb
	r.verb = -1 // until its place among the known terms is found
	for _, t := range context {
		t.weight, t.follows = t.weight*contextWeight, false
		terms = append(terms, t)
	}
	total, unknown, place := 0.0, 0.0, 1.0
	for i, t := range terms {
		senses := x.senses(t.key)
		importance := x.importance(senses)
		if importance == 0 {
			unknown += t.weight * place * unknownImportance
			continue
		}
		if len(r.terms) == maxQueryTerms || slices.ContainsFunc(r.terms, func(u asked) bool { return u.key == t.key }) {
			continue
		}
		if r.many > 0 && x.means(t.key, "get") {
			senses = []sense{{"list", 1}} // to show several things is to list them
		}
		if i == verb {
			r.verb = len(r.terms)
		}
		if r.subject < 0 && i != verb && x.isSubject(terms[i:]) {
			r.subject = len(r.terms)
		}
		if r.subject >= 0 && r.subject < len(r.terms) && !t.follows && x.createsTitled(r) {
			t.weight = min(t.weight, contentWeight)
		}
		t.weight *= place * importance
		r.terms, total, place = append(r.terms, asked{t, senses}), total+t.weight, place*placeDecay
	}
	for i := range r.terms {
		r.terms[i].weight /= total
	}
	if total > 0 {
		r.known = total / (total + unknown)
		if form, used := x.formIDs[r.terms[0].text]; used && x.isReadVerb(r.terms[0].key) {
			r.readVerb = form
		}
	}
	return r
}

// createsTitled reports whether a request opens as "create an issue" does, so that the rest is what the issue says.
func (x *index) createsTitled(r request) bool {
	if r.verb < 0 || r.verb > r.subject {
		return false
	}
	verb := r.terms[r.verb]
	return verb.introduces && verb.text != "add" && x.means(verb.key, x.stem("create")) && x.among(r.terms[r.subject].key, x.titled)
}

// isSubject reports whether the first term is an object, and neither the project as a place nor the "issue" of
// "issue board".
func (x *index) isSubject(terms []term) bool {
	t := terms[0]
	isPlace := t.placed && x.means(t.key, "project") && !plural(t.text)
	qualifiesNext := len(terms) > 1 && terms[1].follows && x.isObject(terms[1].key)
	return !t.name && x.isObject(t.key) && !isPlace && !qualifiesNext
}

// correct respells, in place, the words that the index does not know and that are no names.
func (x *index) correct(words []word) []word {
	for i, w := range words {
		if !w.name && x.roles[w.text] == 0 && x.stems[w.text] == "" && x.importance(x.senses(x.stem(w.text))) == 0 {
			words[i].text = x.respell(w.text)
		}
	}
	return words
}
