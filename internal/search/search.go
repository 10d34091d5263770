// Package search finds actions from a few plain words.
package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gitlab-mcp/internal/catalog"
)

// Index ranks the actions of one catalog. It is safe for concurrent use.
type Index struct {
	catalog  *catalog.Catalog
	postings func() map[string][]posting
}

// posting says how strongly one word points to one action.
type posting struct {
	action *catalog.Action
	weight float64
}

// New returns an index that is built by its first search.
func New(c *catalog.Catalog) *Index {
	return &Index{catalog: c, postings: sync.OnceValue(func() map[string][]posting { return build(c) })}
}

func build(c *catalog.Catalog) map[string][]posting {
	postings := map[string][]posting{}
	for action := range c.Actions() {
		weights := map[string]float64{}
		add := func(text string, weight float64) {
			for _, word := range words(text) {
				weights[word] = max(weights[word], weight)
			}
		}
		add(action.Keywords, 1)
		add(action.Summary, 1.5)
		add(strings.Join(action.Aliases, " "), 2)
		add(action.ID, 3)
		for word, weight := range weights {
			postings[word] = append(postings[word], posting{action, weight})
		}
	}
	return postings
}

// Find returns at most limit offered actions, best first. An exact id or tool name finds that action first.
func (x *Index) Find(query string, limit int, offer catalog.Offer) []*catalog.Action {
	scores := map[*catalog.Action]float64{}
	for _, word := range x.terms(query) {
		matches := x.postings()[word]
		for _, match := range matches {
			scores[match.action] += match.weight * math.Log1p(1000/float64(len(matches)))
		}
	}
	if exact := x.catalog.Find(query); exact != nil {
		scores[exact] = math.Inf(1)
	}
	var found []*catalog.Action
	for action := range scores {
		if !offer.Includes(action) {
			continue
		}
		// Among equal matches, the short everyday name is the likelier one.
		scores[action] /= 1 + 0.05*float64(strings.Count(action.ID, "_"))
		if action.Everyday {
			scores[action] *= 1.2
		}
		found = append(found, action)
	}
	slices.SortFunc(found, func(a, b *catalog.Action) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a.ID, b.ID))
	})
	return found[:min(len(found), max(limit, 0))]
}

// terms returns the distinct words of a query and of what its synonyms stand for.
func (x *Index) terms(query string) []string {
	phrase := func(text string) string { return " " + strings.Join(words(text), " ") + " " }
	terms, asked := words(query), phrase(query)
	for _, group := range x.catalog.Synonyms {
		if slices.ContainsFunc(group, func(term string) bool { return strings.Contains(asked, phrase(term)) }) {
			terms = append(terms, words(group[0])...)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// words splits text into lower-case words, with plurals folded onto their singulars.
func words(text string) []string {
	parts := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	for i, part := range parts {
		if stem := strings.TrimRight(part, "seiy"); len(stem) >= 2 {
			parts[i] = stem
		}
	}
	return parts
}
