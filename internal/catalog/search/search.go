// Package search finds actions from a few plain words.
package search

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"gitlab-mcp/internal/catalog"
)

// Index ranks the actions of one catalog. It is safe for concurrent use.
type Index struct {
	catalog *catalog.Catalog
	built   func() *index
}

// New returns an index that is built by its first search.
func New(c *catalog.Catalog) *Index {
	return &Index{catalog: c, built: sync.OnceValue(func() *index { return build(c) })}
}

// Find returns at most limit offered actions, best first. An exact id or tool name finds that action first.
func (x *Index) Find(query string, limit int, offer catalog.Offer) []*catalog.Action {
	var found []*catalog.Action
	keep := func(action *catalog.Action) {
		if action != nil && len(found) < limit && !slices.Contains(found, action) && offer.Includes(action) {
			found = append(found, action)
		}
	}
	keep(x.catalog.Find(strings.ToLower(strings.Trim(query, "\"'` \t\r\n"))))
	for _, candidate := range x.built().rank(query) {
		keep(candidate.action)
	}
	return found
}

type candidate struct {
	action *catalog.Action
	score  float64
}

// rank returns the actions that share a word with the query, best first and then by id.
func (x *index) rank(query string) []candidate {
	r := x.parse(query)
	matches := x.matches(r)
	candidates := make([]candidate, 0, len(x.entries))
	for i := range x.entries {
		if score, related := x.entries[i].score(r, matches); related {
			candidates = append(candidates, candidate{x.entries[i].action, score})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.action.ID, b.action.ID))
	})
	return candidates
}
