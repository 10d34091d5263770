package annotate

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/internal/catalog"
)

// addChecks gives a write what the overlay knows of it. It returns a warning for each default of an update that the
// overlay neither keeps nor calls harmless, and for each fact that its texts cannot have.
func (a *annotator) addChecks(action *model.Action) (warnings []string) {
	if action.Effect == catalog.Read {
		return nil
	}
	checks, known := &catalog.Checks{}, false
	var harmless overlay.Patterns
	for _, param := range action.Params {
		if param.Role == catalog.RoleResent {
			checks.Kept, known = append(checks.Kept, catalog.Kept{Name: param.Name}), true
		}
	}
	for i := range a.Rules.Writes {
		rule := &a.Rules.Writes[i]
		matched := rule.Actions.Match(action.ID)
		for _, former := range action.FormerIDs {
			matched = rule.Actions.Match(former) || matched
		}
		for _, endpoint := range action.Endpoints {
			matched = rule.Routes.MatchRoute(endpoint.Route) || matched
		}
		if matched {
			a.applyWriteRule(rule, action.Action, checks)
			harmless, known = append(harmless, rule.HarmlessDefaults...), true
		}
	}
	if known {
		action.Checks = checks
	}
	for _, name := range updateDefaults(action) {
		if !harmless.Match(name) && !slices.ContainsFunc(checks.Kept, func(kept catalog.Kept) bool { return kept.Name == name }) {
			warnings = append(warnings, fmt.Sprintf("%s has a default for %s, so an update without it may reset it: "+
				"list it in the overlay's writes, under keep or harmless_defaults", action.ID, name))
		}
	}
	for _, name := range checks.Unreadable(action.ReadBack != "") {
		warnings = append(warnings, fmt.Sprintf("the checks of %s use %s: declare it under reads", action.ID, name))
	}
	return warnings
}

func (a *annotator) applyWriteRule(rule *overlay.WriteRule, action *catalog.Action, checks *catalog.Checks) {
	checks.Within, checks.Complete = cmp.Or(rule.Within, checks.Within), checks.Complete || rule.Complete
	checks.Stale, checks.OneByOne = append(checks.Stale, conditions(rule.Stale)...), model.Union(checks.OneByOne, rule.OneByOne)
	if rule.Text != "" {
		checks.Text = addEdits(action, rule.Text)
	}
	if rule.Undo != nil {
		checks.Undo = a.undo(rule.Undo, action)
	}
	for _, entry := range rule.Shown {
		for _, name := range sentNames(action) {
			if entry.Key.Match(name) {
				checks.Shown = slices.DeleteFunc(checks.Shown, func(earlier catalog.Shown) bool { return earlier.Name == name })
				checks.Shown = append(checks.Shown, shown(name, &entry.Value))
			}
		}
	}
	for _, entry := range rule.Keep {
		name, kept := entry.Key.Text, entry.Value
		if head, _, _ := strings.Cut(name, "."); slices.Contains(sentNames(action), head) {
			entry.Key.Use()
			checks.Kept = append(checks.Kept, catalog.Kept{
				Name: name, From: kept.From, Members: kept.Members, When: conditions(kept.When), Notice: kept.Notice,
			})
		}
	}
	for _, entry := range rule.Reads {
		if id := a.resolve(entry.Value.Action); id != "" {
			entry.Key.Use()
			checks.Reads = append(checks.Reads, catalog.CheckRead{Name: entry.Key.Text, Action: id, Params: string(entry.Value.Params)})
		}
	}
	for _, outcome := range outcomes(rule) {
		checks.Outcomes = append(checks.Outcomes, outcome)
		action.Usage = strings.TrimSpace(action.Usage + " " + outcome.Warning)
	}
}

// commonOutcomes returns the outcomes that apply to every write.
func (a *annotator) commonOutcomes() (all []catalog.Outcome) {
	for i := range a.Rules.Writes {
		if rule := &a.Rules.Writes[i]; rule.Actions == nil && rule.Routes == nil {
			all = append(all, outcomes(rule)...)
		}
	}
	return all
}

// sentNames returns the names by which [catalog.Checks] knows the action's values.
func sentNames(action *catalog.Action) (names []string) {
	if action.Kind == catalog.KindGraphQL {
		for _, param := range action.Params {
			names = append(names, param.Name)
		}
	}
	for _, route := range action.Routes {
		for _, field := range route.Fields {
			if !field.InPath() {
				names = model.Union(names, []string{field.WireName()})
			}
		}
	}
	return names
}

func shown(name string, rule *overlay.Shown) catalog.Shown {
	built := catalog.Shown{
		Name: name, Path: rule.At, Compare: catalog.Comparison(rule.Compare), Expected: rule.Expected, Because: rule.Because,
	}
	for _, event := range slices.Sorted(maps.Keys(rule.States)) {
		built.States = append(built.States, catalog.State{Event: event, State: rule.States[event]})
	}
	return built
}

func outcomes(rule *overlay.WriteRule) (built []catalog.Outcome) {
	for _, o := range rule.Outcomes {
		built = append(built, catalog.Outcome{
			When: conditions(o.When), Refuse: o.Refuse, Warning: o.Warning, Notice: o.Notice, Error: o.Error, Settled: o.Settled,
		})
	}
	return built
}

func conditions(declared []overlay.Condition) (built []catalog.Condition) {
	for _, condition := range declared {
		built = append(built, catalog.Condition(condition))
	}
	return built
}

// updateDefaults returns the dotted names of the inputs of a PUT or PATCH that have a default. It reads the document,
// because a parameter loses a default that its twin lacks.
func updateDefaults(action *model.Action) (names []string) {
	var visit func(name string, schema *openapi3.Schema, holders []*openapi3.Schema)
	visit = func(name string, schema *openapi3.Schema, holders []*openapi3.Schema) {
		if slices.Contains(holders, schema) {
			return
		}
		holders = append(slices.Clip(holders), schema)
		if schema.Default != nil {
			names = model.Union(names, []string{name})
		}
		if schema.Items != nil {
			visit(name, repair.Resolved(schema.Items), holders)
		}
		for member, inner := range schema.Properties {
			visit(name+"."+member, repair.Resolved(inner), holders)
		}
	}
	dotted := strings.NewReplacer("[]", "", "[", ".", "]", "")
	for _, endpoint := range action.Endpoints {
		if method := endpoint.Route.Method; method == http.MethodPut || method == http.MethodPatch {
			for _, input := range endpoint.Inputs() {
				visit(dotted.Replace(input.Name), input.Schema, nil)
			}
		}
	}
	slices.Sort(names)
	return names
}
