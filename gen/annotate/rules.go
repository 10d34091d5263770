package annotate

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// annotate applies the overlay's annotations in order.
func (a *annotator) annotate(action *model.Action, byRouteToo bool) {
	for i := range a.Rules.Annotate {
		rule := &a.Rules.Annotate[i]
		byID := rule.Actions.Match(action.ID)
		for _, former := range action.FormerIDs {
			byID = rule.Actions.Match(former) || byID
		}
		matched := byID
		for j := range action.Routes {
			if byRoute := byRouteToo && rule.Routes.MatchRoute(action.Endpoints[j].Route); byID || byRoute {
				action.Routes[j].Defaults = rule.Defaults.Over(action.Routes[j].Defaults)
				markPathValues(rule, action.Action, &action.Routes[j])
				matched = true
			}
		}
		if matched {
			a.apply(rule, action.Action)
		}
	}
}

func (a *annotator) apply(rule *overlay.Annotation, action *catalog.Action) {
	action.Summary, action.Usage = cmp.Or(rule.Summary, action.Summary), cmp.Or(rule.Usage, action.Usage)
	action.Example = cmp.Or(string(rule.Example), action.Example)
	action.Aliases = model.Union(action.Aliases, rule.Aliases)
	action.SecretFields = model.Union(action.SecretFields, rule.SecretFields)
	action.Reply = rule.Reply.Or(action.Reply)
	action.ReadBack = cmp.Or(a.resolve(rule.ReadBack), action.ReadBack)
	set(&action.Everyday, rule.Everyday)
	set(&action.Effect, rule.Effect)
	set(&action.MintsSecret, rule.MintsSecret)
	set(&action.Reach, rule.Reach)
	set(&action.Local, rule.OnServer)
	for _, param := range action.Params {
		if rule.ConfinedBy.Match(param.Name) {
			action.ConfinedBy = model.Union(action.ConfinedBy, []string{param.Name})
		}
	}
	if rule.View != nil {
		if _, found := a.Rules.Views.Get(rule.View.Text); found {
			rule.View.Use()
			action.View = a.views[rule.View.Text]
		}
	}
	for _, related := range rule.Related {
		if id := a.resolve(related); id != "" && id != action.ID {
			action.Related = model.Union(action.Related, []string{id})
		}
	}
	action.Role, action.GroupRole = cmp.Or(rule.Role, action.Role), cmp.Or(rule.GroupRole, action.GroupRole)
	for _, given := range rule.Hints {
		hint := given.Build(a.resolve(given.Explain))
		if !slices.ContainsFunc(action.Hints, func(h catalog.Hint) bool { return reflect.DeepEqual(h, hint) }) {
			action.Hints = append(slices.Clip(action.Hints), hint)
		}
	}
	if older := rule.Fallback; older != nil && a.resolve(older.Action) != "" {
		action.Fallback = &catalog.Fallback{Action: a.resolve(older.Action), Field: older.Field, Incomplete: older.Incomplete}
	}
	local, _ := rule.Local.Build() // checked when the overlay was read
	declare.AddParams(action, catalog.InLocal, local...)
	if rule.Reply != "" && action.Kind != catalog.KindGo {
		declare.AddReplyParams(action)
	}
	for _, implied := range rule.Implies {
		a.addImplication(action, implied)
	}
	a.applyLimits(&rule.Limits, action)
	for _, note := range rule.Params {
		model.Walk(action.Params, func(dotted string, param *catalog.Param) {
			if note.Key.Match(dotted) {
				applyNote(action, param, &note.Value)
				a.applyValueNote(param, &note.Value)
			}
		})
	}
}

func set[T any](target, value *T) {
	if value != nil {
		*target = *value
	}
}

// resolve returns the id that a reference names, or "" if there is no such action.
func (a *annotator) resolve(reference *overlay.Pattern) string {
	if reference == nil || !a.known[a.currentID(reference.Text)] {
		return ""
	}
	reference.Use()
	return a.currentID(reference.Text)
}

// addImplication adds an implication for each parameter of the action that the rule names, and each of its values.
func (a *annotator) addImplication(action *catalog.Action, rule overlay.Implication) {
	if action.Effect == catalog.Read && rule.Effect == catalog.Read && (rule.Risk != "" || rule.Param != nil) {
		return // a read's parameter of the same name is a filter
	}
	for _, param := range impliedParams(action, rule.Param) {
		for value := range strings.SplitSeq(rule.Equals, "|") {
			action.Implies = model.Union(action.Implies, []catalog.Implication{{
				Param: param, Equals: value, OnlyCommands: rule.OnlyCommands,
				Action: a.resolve(rule.Action), Effect: rule.Effect, Risk: rule.Risk, Leaves: rule.Leaves,
			}})
		}
	}
}

// impliedParams returns the dotted paths that a pattern names in the action. No pattern stands for every call.
func impliedParams(action *catalog.Action, pattern *overlay.Pattern) (paths []string) {
	if pattern == nil {
		return []string{""}
	}
	if hasParam(action, pattern.Text) {
		pattern.Use()
		return []string{pattern.Text}
	}
	model.Walk(action.Params, func(dotted string, _ *catalog.Param) {
		if pattern.Match(dotted) {
			paths = append(paths, dotted)
		}
	})
	return paths
}

// hasParam reports whether a dotted path is a parameter, lies inside a free-form one, or is fixed.
func hasParam(action *catalog.Action, path string) (found bool) {
	model.Walk(action.Params, func(dotted string, param *catalog.Param) {
		element := cmp.Or(param.Items, param)
		freeForm := element.Type == catalog.Object && len(element.Properties) == 0
		found = found || dotted == path || (freeForm && strings.HasPrefix(path, dotted+"."))
	})
	return found || len(action.Routes) > 0 &&
		slices.ContainsFunc(action.Routes[0].Fixed, func(value catalog.Value) bool { return value.Name == path })
}

func applyNote(action *catalog.Action, param *catalog.Param, note *overlay.ParamNote) {
	param.Help = cmp.Or(note.Help, param.Help)
	set(&param.Role, note.Role)
	set(&param.Tier, note.Tier)
	set(&param.NeverEmpty, note.NeverEmpty)
	param.EditQuirks(func(q *catalog.Quirks) {
		q.OlderName = cmp.Or(note.OlderName, q.OlderName)
		q.Ignored, q.FormerName = cmp.Or(note.Ignored, q.Ignored), cmp.Or(note.FormerName, q.FormerName)
	})
	if note.Enum != nil {
		cmp.Or(param.Items, param).Enum = note.Enum
	}
	set(&param.Required, note.Required)
	if action.Param(param.Name) != param {
		return // a member of an object
	}
	for i := range action.Params {
		if note.Excludes.Match(action.Params[i].Name) {
			model.Exclude(param, &action.Params[i])
		}
	}
	if note.Required == nil {
		return
	}
	param.Required = len(action.Routes) > 0 || *note.Required
	for i := range action.Routes {
		field := action.Routes[i].Field(param.Name)
		if field != nil && !action.Routes[i].Scoped(param.Name) {
			field.Required = *note.Required
		}
		param.Required = param.Required && field != nil && field.Required
	}
}
