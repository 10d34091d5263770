package declare

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// ErrMissing marks a preset that names an action, parameter or scope that the catalog lacks.
var ErrMissing = errors.New("it does not exist")

func (d *Action) buildPreset(base *catalog.Action) (*catalog.Action, error) {
	if base.Kind == catalog.KindGo || len(base.Routes) == 0 {
		return nil, fmt.Errorf("%s is not a REST action, so it cannot have a preset", base.ID)
	}
	if err := d.checkNames(base); err != nil {
		return nil, err
	}
	action := &catalog.Action{
		Tier: catalog.Ultimate, Effect: base.Effect, Reach: d.reach(base), Reply: base.Reply, View: base.View, ReadBack: base.ReadBack,
		Role: base.Role, GroupRole: base.GroupRole,
		Checks: base.Checks, Hints: slices.Clone(base.Hints), MintsSecret: base.MintsSecret, SecretFields: slices.Clone(base.SecretFields),
		Enterprise: base.Enterprise, HasEnterpriseParams: base.HasEnterpriseParams, Dead: base.Dead, MaxPageSize: base.MaxPageSize,
	}
	for _, route := range base.Routes {
		if d.Scopes != nil && !slices.Contains(d.Scopes, ScopeOf(route.Path)) {
			continue
		}
		narrowed, err := d.narrow(route)
		if err != nil {
			return nil, err
		}
		d.InheritPolicy(action, &narrowed, base, &route)
		action.Routes = append(action.Routes, narrowed)
		action.Tier = min(action.Tier, route.Tier)
	}
	for _, param := range base.Params {
		taken, required := false, true
		for i, route := range action.Routes {
			field := action.Routes[i].Field(d.renamed(param.Name))
			kept := field != nil && d.keeps(&route, base, param.Name)
			taken, required = taken || kept, required && kept && field.Required
		}
		if !taken {
			continue
		}
		param = cloneParam(param)
		param.Name, param.Required = d.renamed(param.Name), required
		if action.Param(param.Name) != nil {
			return nil, fmt.Errorf("two parameters would be called %s: rename one or leave it out of keep", param.Name)
		}
		action.Params = append(action.Params, param)
	}
	for i := range action.Params {
		param := &action.Params[i]
		param.EditQuirks(func(q *catalog.Quirks) {
			q.Excludes = slices.Clone(q.Excludes)
			for j, name := range q.Excludes {
				q.Excludes[j] = d.renamed(name)
			}
			q.Excludes = slices.DeleteFunc(q.Excludes, func(name string) bool { return action.Param(name) == nil })
		})
	}
	return action, nil
}

func (d *Action) checkNames(base *catalog.Action) error {
	for _, name := range slices.Concat(d.Keep, d.Require, slices.Sorted(maps.Keys(d.Rename))) {
		if base.Param(name) == nil {
			return fmt.Errorf("it names the parameter %s of %s: %w", name, base.ID, ErrMissing)
		}
		if to := d.renamed(name); !ValidName(to) || catalog.Option(to) != nil {
			return fmt.Errorf("%q cannot be a parameter's name", to)
		}
	}
	for _, value := range d.Fixed {
		takes := func(route catalog.Route) bool {
			return slices.ContainsFunc(route.Fields, func(f catalog.Field) bool { return f.WireName() == value.Name })
		}
		if !slices.ContainsFunc(base.Routes, takes) {
			return fmt.Errorf("it fixes the parameter %s of %s: %w", value.Name, base.ID, ErrMissing)
		}
	}
	if d.Scopes != nil && len(d.Scopes) == 0 {
		return errors.New("scopes is empty: list project, group or instance")
	}
	for _, scope := range d.Scopes {
		if !slices.ContainsFunc(base.Routes, func(r catalog.Route) bool { return ScopeOf(r.Path) == scope }) {
			return fmt.Errorf("it names the %s route of %s: %w", scope, base.ID, ErrMissing)
		}
	}
	return nil
}

func (d *Action) renamed(name string) string { return cmp.Or(d.Rename[name], name) }

// keeps reports whether the narrowed route still takes the base's parameter, and not another that was renamed to it.
func (d *Action) keeps(narrowed *catalog.Route, base *catalog.Action, name string) bool {
	wire := narrowed.Field(d.renamed(name)).WireName()
	return slices.ContainsFunc(base.Routes, func(route catalog.Route) bool {
		field := route.Field(name)
		return route.Path == narrowed.Path && field != nil && field.WireName() == wire
	})
}

func (d *Action) narrow(route catalog.Route) (catalog.Route, error) {
	fields := route.Fields
	route.Fields = nil
	for _, field := range fields {
		name, wire := field.Param, field.WireName()
		required, renamed := slices.Contains(d.Require, name), d.Rename[name] != ""
		fixed := d.Fixed.has(wire) || d.Fixed.has(name)
		switch {
		case !field.InPayload() && (fixed || renamed):
			return route, fmt.Errorf("%s is a path or local parameter, which cannot be fixed or renamed", name)
		case fixed:
			continue
		case d.Keep != nil && !field.Required && !required && !renamed && !slices.Contains(d.Keep, name):
			continue
		case renamed:
			field.Param, field.Wire = d.Rename[name], wire
		}
		if route.Field(field.Param) != nil {
			return route, fmt.Errorf("two parameters would be called %s: rename one or leave it out of keep", field.Param)
		}
		field.Required = field.Required || required
		route.Fields = append(route.Fields, field)
	}
	return route, nil
}

// InheritPolicy gives an action the Implies and ConfinedBy of the base action whose request one of its routes sends,
// under the action's own parameter names. Without them a preset would be a way around the policy.
func (d *Action) InheritPolicy(action *catalog.Action, route *catalog.Route, base *catalog.Action, baseRoute *catalog.Route) {
	constants := slices.Concat(d.Fixed, d.Defaults, route.Fixed, route.Defaults)
	for _, implied := range base.Implies {
		if head, _, _ := strings.Cut(implied.Param, "."); head != "" {
			name, taken := OwnName(route, baseRoute, head)
			if !taken && !constants.has(name) {
				continue
			}
			implied.Param = name + implied.Param[len(head):]
		}
		if !slices.Contains(action.Implies, implied) {
			action.Implies = append(action.Implies, implied)
		}
	}
	for _, param := range base.ConfinedBy {
		if name, _ := OwnName(route, baseRoute, param); !slices.Contains(action.ConfinedBy, name) {
			action.ConfinedBy = append(action.ConfinedBy, name)
		}
	}
}

// OwnName returns the name under which the policy sees a parameter of baseRoute when route sends it, and whether route
// takes it from the caller. The two are matched by GitLab's name, since either may call it something else.
func OwnName(route, baseRoute *catalog.Route, param string) (name string, taken bool) {
	theirs := baseRoute.Field(param)
	if theirs != nil && theirs.In == catalog.InLocal {
		return param, true
	}
	if theirs != nil && !theirs.InPath() {
		param = theirs.WireName()
	}
	if field := route.WireField(param); field != nil {
		return field.Param, true
	}
	return param, false
}

// reach returns the base's reach, unless the preset fixes a project or group. That is no parameter any more, so an
// allow-list cannot check it.
func (d *Action) reach(base *catalog.Action) catalog.Reach {
	for _, field := range base.Routes[0].Fields {
		if param := base.Param(field.Param); param != nil && d.Fixed.has(field.WireName()) && param.Role.IsPlace() {
			return catalog.ReachOutside
		}
	}
	return base.Reach
}

func cloneParam(param catalog.Param) catalog.Param {
	param.Properties = slices.Clone(param.Properties)
	for i := range param.Properties {
		param.Properties[i] = cloneParam(param.Properties[i])
	}
	if param.Items != nil {
		param.Items = new(cloneParam(*param.Items))
	}
	return param
}
