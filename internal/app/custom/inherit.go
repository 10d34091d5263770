package custom

import (
	"cmp"
	"fmt"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// fromPreset pins the fixed values that are in the path, which [declare.Action.Build] leaves alone.
func (b *builder) fromPreset(base *catalog.Action, fixed []catalog.Value) error {
	for _, value := range b.declared.Defaults {
		if inPath(base, value.Name) {
			return fmt.Errorf("%s is in the path, so it takes no default: give it under fixed, or in each call", value.Name)
		}
		if !slices.ContainsFunc(base.Routes, func(r catalog.Route) bool { return r.WireField(value.Name) != nil }) {
			return fmt.Errorf("it gives a default to %s, which %s does not take", value.Name, base.ID)
		}
	}
	b.action.Hidden = slices.Clone(base.Hidden)
	for _, value := range fixed {
		if !inPath(base, value.Name) {
			continue
		}
		b.action.Routes = slices.DeleteFunc(b.action.Routes, func(r catalog.Route) bool { return !r.Scoped(value.Name) })
		if len(b.action.Routes) == 0 {
			return fmt.Errorf("no route of %s takes %s together with the other fixed values and scopes", base.ID, value.Name)
		}
		b.pin(value)
	}
	b.action.Params = slices.DeleteFunc(b.action.Params, func(p catalog.Param) bool {
		return !slices.ContainsFunc(b.action.Routes, func(r catalog.Route) bool { return r.Field(p.Name) != nil })
	})
	for i := range b.action.Routes {
		route := &b.action.Routes[i]
		same := func(r catalog.Route) bool { return r.Method == route.Method && r.Path == route.Path }
		if err := b.hideConstants(route, base, &base.Routes[slices.IndexFunc(base.Routes, same)]); err != nil {
			return err
		}
	}
	return b.inherit(base)
}

// inPath reports whether any of the action's paths holds the named parameter.
func inPath(action *catalog.Action, name string) bool {
	return slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return r.Scoped(name) })
}

// pin fixes a path parameter. Its field stays, so that an allow-list sees where the action runs.
func (b *builder) pin(value catalog.Value) {
	if param := b.action.Param(value.Name); param != nil {
		b.action.Hidden = append(b.action.Hidden, *param)
	}
	b.action.Params = slices.DeleteFunc(b.action.Params, func(p catalog.Param) bool { return p.Name == value.Name })
	for i := range b.action.Routes {
		route := &b.action.Routes[i]
		// Constants go by wire name to the first field that has it, and a route is chosen only if a default fills its path.
		at := slices.IndexFunc(route.Fields, func(f catalog.Field) bool { return f.Param == value.Name })
		pinned := catalog.Field{Param: value.Name, In: route.Fields[at].In, Required: true}
		route.Fields = slices.Concat([]catalog.Field{pinned}, route.Fields[:at], route.Fields[at+1:])
		route.Defaults = append(slices.Clip(route.Defaults), value)
		if !slices.Contains(route.Fixed, value) {
			route.Fixed = append(slices.Clip(route.Fixed), value)
		}
	}
}

// inherit takes what holds for every call of base. Its reach holds even with a fixed project, which is in Hidden.
func (b *builder) inherit(base *catalog.Action) error {
	action, raw := b.action, func(r catalog.Reply) bool { return r == catalog.ReplyFile || r == catalog.ReplyLog }
	if raw(action.Reply) && !raw(base.Reply) {
		return fmt.Errorf("its reply cannot be %s, because %s answers with JSON, in which secrets are masked: use object or list",
			action.Reply, base.ID)
	}
	action.Tier = max(action.Tier, base.Tier, b.known.Domain(base.Domain()).Tier)
	action.Reach, action.MintsSecret, action.SecretFields = base.Reach, base.MintsSecret, base.SecretFields
	action.Role, action.GroupRole = base.Role, base.GroupRole
	action.View, action.Hints, action.ReadBack, action.Related = base.View, base.Hints, base.ReadBack, []string{base.ID}
	action.Implies = append(action.Implies, catalog.Implication{Action: base.ID})
	return b.atLeast(base.Effect, base.ID)
}

// hideConstants checks the declared constants against base, and lists those that are no parameter in Hidden, where the
// policy finds their roles.
func (b *builder) hideConstants(route *catalog.Route, base *catalog.Action, baseRoute *catalog.Route) error {
	for _, value := range slices.Concat(b.declared.Fixed, b.declared.Defaults) {
		field := baseRoute.WireField(value.Name)
		if field == nil || base.Param(field.Param) == nil {
			continue
		}
		if err := checkCall(base, fmt.Sprintf("{%q:%s}", field.Param, value.JSON)); err != nil {
			return fmt.Errorf("its value for %s does not suit %s: %w", value.Name, base.ID, err)
		}
		hidden := *base.Param(field.Param)
		hidden.Name, _ = declare.OwnName(route, baseRoute, field.Param)
		if b.action.Param(hidden.Name) == nil {
			b.action.Hidden = append(b.action.Hidden, hidden)
		}
	}
	return nil
}

// inheritParam gives a declared parameter the shape and meaning of the built-in one that it is sent as.
func inheritParam(param, base *catalog.Param) {
	param.Tier, param.Help = max(param.Tier, base.Tier), cmp.Or(param.Help, base.Help)
	if param.Type != catalog.File && base.Type != catalog.File {
		param.Type, param.Items, param.Properties = base.Type, base.Items, base.Properties
	}
	param.EditQuirks(func(q *catalog.Quirks) { q.List = base.Quirks().List })
	param.Format = cmp.Or(param.Format, base.Format)
	if param.Enum == nil {
		param.Enum = base.Enum
	}
	// The other roles read further parameters by name, which a declaration may lack.
	switch base.Role {
	case catalog.RoleProject, catalog.RoleNamespace, catalog.RoleQuickActions, catalog.RoleSecret,
		catalog.RoleUser, catalog.RoleUsername, catalog.RoleAccessLevel:
		param.Role = base.Role
	}
}
