// Package search finds actions from a few plain words, or from a whole task as a person would put it.
//
// An exact id comes first. A long request is cut into sentences, and the first question or command about a GitLab object
// leads. Command lines of git, gh and glab are reworded, literals such as !12 stand for their kind, names and titles weigh
// little, and the other words are respelt, stemmed and joined with their synonyms. An action scores by how much of the
// request its words explain, how well its best phrase fits, and whether it reads or writes as asked.
package search

import (
	"cmp"
	"math"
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

// Found is the outcome of a search.
type Found struct {
	// Actions holds offered actions, best first.
	Actions []*catalog.Action
	// Hidden is the best match if it is not offered, and clearly better than any that is.
	Hidden *catalog.Action
	// Weak says that even the best match explains little of the request.
	Weak bool
}

// Search returns at most limit offered actions. An exact id or tool name finds that action first, and
// nothing else finds a dead one.
func (x *Index) Search(query string, limit int, offer catalog.Offer) Found {
	ranked := slices.DeleteFunc(x.built().rank(query), func(c candidate) bool { return c.action.Dead != "" })
	if exact := x.catalog.Find(strings.ToLower(strings.Trim(query, "\"'` \t\r\n"))); exact != nil {
		ranked = slices.DeleteFunc(ranked, func(c candidate) bool { return c.action == exact })
		ranked = slices.Insert(ranked, 0, candidate{action: exact, score: math.Inf(1), fit: 1})
	}
	if len(ranked) == 0 {
		return Found{}
	}
	best, found := ranked[0], Found{Weak: ranked[0].fit < minFit}
	lead := math.Inf(1) // of the best match over the best that is offered
	for _, c := range ranked {
		if len(found.Actions) >= limit {
			break
		}
		if offer.Includes(c.action) {
			found.Actions, lead = append(found.Actions, c.action), min(lead, best.score-c.score)
		}
	}
	if !found.Weak && !offer.Includes(best.action) && lead > hiddenLead {
		found.Hidden = best.action
	}
	return found
}

// Find returns the actions of a [Index.Search].
func (x *Index) Find(query string, limit int, offer catalog.Offer) []*catalog.Action {
	return x.Search(query, limit, offer).Actions
}

type candidate struct {
	action *catalog.Action
	score  float64 // against the other candidates
	fit    float64 // how much of a step the action's words explain, from 0 to 1
}

// rank returns the actions that share a word with a step of the query, best first and then by id.
func (x *index) rank(query string) []candidate {
	best := make([]candidate, len(x.entries))
	for _, r := range x.parse(query) {
		matches, top := x.matches(r), 0.0
		step := make([]candidate, len(x.entries))
		for i := range x.entries {
			step[i] = x.entries[i].rate(r, matches)
			top = max(top, step[i].score)
		}
		for i, c := range step {
			// A short step is easily explained in full, which must not put it before the main one.
			c.score -= evenSteps*top + r.cost
			if c.action != nil && (best[i].action == nil || c.score > best[i].score) {
				best[i] = c
			}
		}
	}
	best = slices.DeleteFunc(best, func(c candidate) bool { return c.action == nil })
	slices.SortFunc(best, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.action.ID, b.action.ID))
	})
	return best
}
