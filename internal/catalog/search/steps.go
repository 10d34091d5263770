package search

import (
	"cmp"
	"slices"
	"strings"

	"gitlab-mcp/generated/vocab"
)

// parse returns the steps of a query that may name an action. A long request holds background, several things to do
// and wishes about the answer's form. Each is understood by itself, so that the words of one do not blur another.
func (x *index) parse(query string) []request {
	query = query[:min(len(query), maxQueryBytes)]
	if steps := x.parseSteps(split(unquote(plainCommand(query)), true)); len(steps) > 0 {
		return steps
	}
	return x.parseSteps(split(query, false)) // it was all quoted text and literals
}

// parseSteps keeps the steps that are about an object, and gives each a cost by its place. Another step is
// kept only if none of those asks for anything.
func (x *index) parseSteps(words []word) []request {
	var steps, others []request
	var object, statement []term // the last object that was named, and the step before if it only stated something
	cost := 0.0
	for _, step := range x.splitSteps(words) {
		step = x.afterWish(step[howTo(step):])
		step = x.correct(x.markNames(step[:min(len(step), maxQueryWords)]))
		terms := x.terms(step, nil)
		named := slices.IndexFunc(terms, func(t term) bool { return !t.name && x.isObject(t.key) })
		context := object
		if named < 0 && statement != nil {
			context = statement
		}
		r := x.parseStep(step, terms, context)
		refersBack := context != nil && r.reads < 0 &&
			slices.ContainsFunc(step[:min(len(step), 4)], func(w word) bool { return x.roles[w.text]&pronoun != 0 })
		switch {
		case len(r.terms) == 0:
		case x.isAside(step):
			r.explicit = false
			others = append(others, r)
		case named < 0 && !refersBack:
			others = append(others, r)
		case !r.explicit:
			r.cost = cost + statementCost
			steps = append(steps, r)
		default:
			if cost > 0 && r.reads > 0 {
				cost += laterStepCost // it often only says how to answer
			}
			r.cost, cost = cost, cost+laterStepCost
			steps = append(steps, r)
		}
		if named >= 0 {
			object = terms[named : named+1]
		}
		statement = nil
		if !r.explicit {
			statement = terms
		}
	}
	if cost == 0 && len(others) > 0 {
		other := others[max(0, slices.IndexFunc(others, func(r request) bool { return r.explicit }))]
		if !other.explicit {
			other.cost = statementCost + laterStepCost
		}
		steps = append(steps, other)
	}
	slices.SortStableFunc(steps, func(a, b request) int { return cmp.Compare(a.cost, b.cost) })
	return steps[:min(len(steps), maxSteps)]
}

// splitSteps cuts a request at the end of each sentence, and before a verb that starts another command.
func (x *index) splitSteps(words []word) [][]word {
	var steps [][]word
	start := 0
	for i := 1; i <= len(words); i++ {
		if i == len(words) || words[i].starts || x.startsCommand(words[start:i], words[i:]) {
			steps, start = append(steps, words[start:i]), i
		}
	}
	return steps
}

// startsCommand reports whether rest follows "and", "then" or a comma, and opens with a verb and its object.
func (x *index) startsCommand(before, rest []word) bool {
	if len(before) < 3 || len(rest) < 2 {
		return false
	}
	verb, next := rest[0], rest[1]
	if verb.opens && x.afterOpening(before) == 0 && x.roles[before[0].text]&preposition != 0 {
		return false // on the issue, change the title
	}
	if !verb.opens && x.roles[before[len(before)-1].text]&joins == 0 || x.roles[verb.text]&filler != 0 || inflected(verb.text) {
		return false
	}
	key := x.stem(verb.text)
	isVerb := x.isReadVerb(key) || x.lean(key) < -surelyLeans || indefinite(next.text)
	return isVerb && !next.opens && (x.roles[next.text]&(determiner|pronoun) != 0 || next.name)
}

// afterOpening returns how many words an opening phrase such as "among these," has, or 0.
func (x *index) afterOpening(words []word) int {
	if x.roles[words[0].text]&preposition == 0 {
		return 0
	}
	return 1 + slices.IndexFunc(words[1:], func(w word) bool { return w.opens })
}

// afterWish returns what follows "you need to", "I want you to" or "your task is to", if a step has that, and otherwise the step.
func (x *index) afterWish(words []word) []word {
	for i := 1; i+2 < len(words); i++ {
		previous, to := words[i-1].text, i+1
		wish := x.roles[words[i].text]&wishes != 0 || previous == "you" && words[i].text == "have" ||
			words[0].text == "your" && words[i].text == "is"
		if words[to].text == "you" {
			to++
		}
		if wish && words[to].text == "to" && to+1 < len(words) && x.roles[words[to+1].text]&filler == 0 &&
			x.roles[previous]&qualifies == 0 && !x.means(x.stem(previous), "not") {
			return words[to+1:]
		}
	}
	return words
}

// isAside reports whether a step opens as one does that asks nothing of GitLab: go to the page, tell her.
func (x *index) isAside(words []word) bool {
	for len(words) > 1 && x.roles[words[0].text]&joins != 0 {
		words = words[1:]
	}
	return slices.ContainsFunc(vocab.Words.Asides, func(aside string) bool {
		opening := strings.Fields(aside)
		return len(words) >= len(opening) &&
			slices.EqualFunc(opening, words[:len(opening)], func(text string, w word) bool { return text == w.text })
	})
}
