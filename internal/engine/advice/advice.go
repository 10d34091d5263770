// Package advice chooses what to tell a caller about a refusal, or about an answer that could mislead. The hints are
// overlay data, in spec/overlay/advice. One is given only when its evidence holds, so most calls get none.
package advice

import (
	"context"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/vocabulary"
	"gitlab-mcp/internal/gitlab"
)

// Case is a call and what GitLab made of it.
type Case struct {
	Catalog  *catalog.Catalog
	Client   *gitlab.Client
	Readings *Readings
	Action   *catalog.Action
	Route    *catalog.Route // nil unless the action is REST
	Values   map[string]any
	Hints    []catalog.Hint // the action's own

	// Status is 200 for a read that succeeded, and 0 for an error inside a GraphQL reply.
	Status int
	Kind   gitlab.ErrorKind
	Reason string // GitLab's words
	Said   string // the whole failure, with what a workflow has added
	Reply  []byte // the answer of a read that succeeded
	Empty  bool   // the answer is a list without items
}

// Choose returns the first hint whose evidence holds, with its text filled in, or a zero one.
func Choose(ctx context.Context, c Case) catalog.Hint {
	if c.Status == http.StatusOK && len(c.Hints) == 0 {
		return catalog.Hint{}
	}
	general := vocab.Words.Hints
	last := slices.IndexFunc(general, func(h catalog.Hint) bool { return h.Last })
	if last < 0 {
		last = len(general)
	}
	known := &evidence{Case: c}
	for _, hint := range slices.Concat(general[:last], c.Hints, general[last:]) {
		if hint.Status != c.Status {
			continue
		}
		groups := regexp.MustCompile(hint.Reason).FindStringSubmatch(c.Reason) // the generator checks the patterns
		if groups == nil || slices.ContainsFunc(hint.When, func(text string) bool { return !known.holds(ctx, text) }) {
			continue
		}
		hint.Text = os.Expand(hint.Text, func(name string) string {
			if i, err := strconv.Atoi(name); err == nil {
				return groups[i]
			}
			return known.fact(ctx, name)
		})
		return hint
	}
	return catalog.Hint{}
}

func (e *evidence) holds(ctx context.Context, text string) bool {
	condition := vocabulary.ParseCondition(text)
	return regexp.MustCompile(condition.Pattern).MatchString(e.fact(ctx, condition.Fact)) != condition.Negated
}
