package annotate

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// caveat is a sentence for the end of an action's usage or, with a dotted path, of a parameter's help. It is added
// last, because a later annotation may replace those texts.
type caveat struct{ param, text string }

func (a *annotator) tell(action *catalog.Action, param, text string) {
	a.caveats[action.ID] = model.Union(a.caveats[action.ID], []caveat{{param, text}})
}

// applyLimits records where an action works and how it pages.
func (a *annotator) applyLimits(limits *overlay.Limits, action *catalog.Action) {
	action.Enterprise = action.Enterprise || limits.Enterprise
	action.Dead, action.MaxPageSize = cmp.Or(limits.Dead, action.Dead), cmp.Or(limits.MaxPageSize, action.MaxPageSize)
	if limits.EnterpriseParams != nil {
		model.Walk(action.Params, func(dotted string, param *catalog.Param) {
			if limits.EnterpriseParams.Match(dotted) {
				param.Enterprise, action.HasEnterpriseParams = true, true
			}
		})
	}
	for name, value := range limits.EnterpriseFilters {
		if param := action.Param(name); param != nil {
			param.Enterprise, param.FiltersAt, action.HasEnterpriseParams = true, value, true
		}
	}
	needs := func(text string) {
		a.tell(action, "", text)
		// These are the words of a route that declines, rather than of a record that is missing.
		action.Hints = append(action.Hints, catalog.Hint{Status: http.StatusNotFound, Reason: "^404 Not Found$", Text: text})
	}
	if limits.FeatureFlag != "" {
		needs("It needs the feature flag " + limits.FeatureFlag + ", which is off unless an administrator has turned it on.")
	}
	if limits.Offering != "" {
		needs("It works only on " + string(limits.Offering) + ".")
	}
	if limits.Unpaged || limits.MaxPageSize > 0 {
		declare.AddReplyParams(action)
	}
	for _, name := range []string{"page", catalog.PerPage} {
		if param := action.Param(name); param != nil && limits.Unpaged {
			param.EditQuirks(func(q *catalog.Quirks) { q.Ignored = "GitLab returns this list whole" })
		}
	}
	if size := action.Param(catalog.PerPage); size != nil && limits.MaxPageSize > 0 {
		size.Help = fmt.Sprintf("At most %d.", limits.MaxPageSize)
	}
	a.applyConstraints(limits, action)
}

// applyConstraints tells the rules that hold between parameters. Top-level exclusions are also checked before a call.
func (a *annotator) applyConstraints(limits *overlay.Limits, action *catalog.Action) {
	for _, set := range limits.Compatible {
		names := namesIn(set, action)
		for _, name := range names {
			if param := action.Param(name); param != nil {
				param.EditQuirks(func(q *catalog.Quirks) {
					q.Excludes = slices.DeleteFunc(slices.Clone(q.Excludes), func(other string) bool { return slices.Contains(names, other) })
				})
			}
		}
	}
	excluded := map[string][]string{}
	for _, set := range limits.AtMostOne {
		withOthers(namesIn(set, action), func(name string, others []string) {
			excluded[name] = append(excluded[name], others...)
			for _, other := range others {
				if param := action.Param(name); param != nil {
					model.Exclude(param, action.Param(other))
				}
			}
		})
	}
	for name, others := range excluded {
		a.tell(action, name, "Not with "+strings.Join(others, " or ")+".")
	}
	for _, set := range limits.AllOrNone {
		withOthers(namesIn(set, action), func(name string, others []string) {
			a.tell(action, name, "Give it together with "+strings.Join(others, " and ")+".")
		})
	}
	for _, set := range limits.AtLeastOne {
		switch names := namesIn(set, action); {
		case len(set) == 1 && set[0].Text == "*":
			a.tell(action, "", "Give at least one setting.")
		case names != nil:
			a.tell(action, "", "Give "+strings.Join(names, " or ")+".")
		}
	}
}

func namesIn(set overlay.Patterns, action *catalog.Action) (names []string) {
	model.Walk(action.Params, func(dotted string, _ *catalog.Param) {
		if set.Match(dotted) {
			names = append(names, dotted)
		}
	})
	return names
}

// withOthers visits each of two or more names with the others.
func withOthers(names []string, visit func(name string, others []string)) {
	for i := 0; len(names) > 1 && i < len(names); i++ {
		visit(names[i], slices.Concat(names[:i], names[i+1:]))
	}
}

// addCaveats ends the action's texts with its caveats. It marks a dead action, and lets no living one lead to it.
func (a *annotator) addCaveats(action *catalog.Action) {
	for _, c := range a.caveats[action.ID] {
		if c.param == "" {
			action.Usage = strings.TrimSpace(action.Usage + " " + c.text)
		}
		model.Walk(action.Params, func(dotted string, param *catalog.Param) {
			if dotted == c.param {
				param.Help = strings.TrimSpace(param.Help + " " + c.text)
			}
		})
	}
	if action.Dead != "" {
		action.Summary = strings.TrimSuffix(action.Summary, ".") + " (dead)."
		action.Usage = "It is dead: " + action.Dead + "."
	}
	action.Related = slices.DeleteFunc(action.Related, func(id string) bool { return action.Dead == "" && a.actions[id] != nil && a.actions[id].Dead != "" })
}
