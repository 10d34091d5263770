// Package diff compares two catalogs, and tells which changes would break a call that used to work.
package diff

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Kind is the section that a change belongs in.
type Kind int

// The kinds, in the order they are shown.
const (
	Breaking Kind = iota
	Acknowledged
	Added
	Changed
)

// Change is one difference in one action.
type Change struct {
	Kind   Kind
	Action string
	Text   string // Markdown
}

// Report holds the differences, sorted by action.
type Report struct {
	From, To string // GitLab versions
	Changes  []Change
	Reworded int // summaries
}

// comparison gathers the changes of one action.
type comparison struct {
	*Report
	action string
}

// add records a change, with the values quoted as code.
func (c comparison) add(breaking bool, format string, values ...any) {
	kind := Changed
	if breaking {
		kind = Breaking
	}
	quoted := make([]any, len(values))
	for i, value := range values {
		quoted[i] = codeSpan(fmt.Sprint(value))
	}
	c.Changes = append(c.Changes, Change{kind, c.action, fmt.Sprintf(format, quoted...)})
}

// Compare returns what changed from before to after. A renamed action is compared with its former self.
func Compare(before, after catalog.Export) *Report {
	report := &Report{From: before.GitLabVersion, To: after.GitLabVersion}
	reachable := map[string]*catalog.ExportedAction{}
	for i, action := range after.Actions {
		for _, id := range action.FormerIDs {
			reachable[id] = cmp.Or(reachable[id], &after.Actions[i])
		}
		reachable[action.ID] = &after.Actions[i]
	}
	known := map[string]bool{}
	for _, old := range before.Actions {
		c, now := comparison{report, old.ID}, reachable[old.ID]
		if now == nil {
			c.add(true, "action removed")
			continue
		}
		known[now.ID] = true
		for _, id := range old.FormerIDs {
			if reachable[id] != now {
				c.add(true, "former id %s no longer leads here", id)
			}
		}
		c.compare(&old, now)
	}
	for _, action := range after.Actions {
		if !known[action.ID] {
			text := fmt.Sprintf("%s (%s, %s)", escapeText(action.Summary), action.Effect, action.Tier)
			report.Changes = append(report.Changes, Change{Added, action.ID, text})
		}
	}
	slices.SortStableFunc(report.Changes, func(a, b Change) int { return cmp.Compare(a.Action, b.Action) })
	return report
}

func (c comparison) compare(old, now *catalog.ExportedAction) {
	if old.ID != now.ID {
		c.add(false, "renamed to %s; the old id still works", now.ID)
	}
	if old.Summary != now.Summary {
		c.Reworded++
	}
	if old.Effect != now.Effect {
		c.add(true, "effect changed from %s to %s", old.Effect, now.Effect)
	}
	if old.Tier != now.Tier {
		c.add(now.Tier > old.Tier, "tier changed from %s to %s", old.Tier, now.Tier)
	}
	c.compareRoutes(old, now)
	c.compareParams(old, now)
}

var placeholders = regexp.MustCompile(`\{[^}]*\}`)

// routeKey identifies a route without the names of its placeholders, which are compared as parameters.
func routeKey(route catalog.ExportedRoute) string {
	return route.Method + " " + placeholders.ReplaceAllString(route.Path, "{}")
}

func (c comparison) compareRoutes(old, now *catalog.ExportedAction) {
	// A workflow's routes are its own business.
	promised := !now.Workflow
	visitPairs(old.Routes, now.Routes, routeKey, func(was, is *catalog.ExportedRoute) {
		either := cmp.Or(is, was)
		name := either.Method + " " + either.Path
		switch {
		case is == nil:
			c.add(promised, "route %s removed", name)
		case was == nil:
			c.add(false, "route %s added", name)
		default:
			if from, to := max(was.Tier, old.Tier), max(is.Tier, now.Tier); from != to && (from != old.Tier || to != now.Tier) {
				c.add(promised && to > from, "route %s: tier changed from %s to %s", name, from, to)
			}
			if from, to := fixed(was), fixed(is); from != to {
				c.add(promised, "route %s: fixed values changed from %s to %s", name, from, to)
			}
		}
	})
}

func fixed(route *catalog.ExportedRoute) string {
	var values []string
	for _, name := range slices.Sorted(maps.Keys(route.Fixed)) {
		values = append(values, name+"="+strings.Join(strings.Fields(string(route.Fixed[name])), " "))
	}
	return cmp.Or(strings.Join(values, " "), "none")
}

// visitPairs visits the items with equal keys together, and each of the others with nil.
func visitPairs[T any](before, after []T, key func(T) string, visit func(was, is *T)) {
	taken := make([]bool, len(after))
	for i := range before {
		var match *T
		for j := range after {
			if !taken[j] && key(after[j]) == key(before[i]) {
				match, taken[j] = &after[j], true
				break
			}
		}
		visit(&before[i], match)
	}
	for j := range after {
		if !taken[j] {
			visit(nil, &after[j])
		}
	}
}
