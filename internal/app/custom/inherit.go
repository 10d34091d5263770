package custom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

func (b *builder) fromPreset(base *catalog.Action, fixed []catalog.Value) error {
	for _, value := range b.declared.Defaults {
		if inPath(base, value.Name) {
			return fmt.Errorf("%s is in the path, so it takes no default: give it under fixed, or in each call", value.Name)
		}
		if !slices.ContainsFunc(base.Routes, func(r catalog.Route) bool { return wireField(&r, value.Name) != nil }) {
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
	b.action.Implies, b.action.ConfinedBy = nil, nil
	for i := range b.action.Routes {
		route := &b.action.Routes[i]
		same := func(r catalog.Route) bool { return r.Method == route.Method && r.Path == route.Path }
		if err := b.inheritValues(route, base, &base.Routes[slices.IndexFunc(base.Routes, same)]); err != nil {
			return err
		}
	}
	return b.inherit(base)
}

func inPath(action *catalog.Action, name string) bool {
	return slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return r.Scoped(name) })
}

func isPathField(f *catalog.Field) bool { return f.In == catalog.InPath || f.In == catalog.InGlob }

// wireField returns the field that GitLab knows by this name, or nil. One outside the path comes first.
func wireField(route *catalog.Route, wire string) *catalog.Field {
	for i := range route.Fields {
		if field := &route.Fields[i]; field.WireName() == wire && !isPathField(field) && field.In != catalog.InLocal {
			return field
		}
	}
	if route.Scoped(wire) {
		return route.Field(wire)
	}
	return nil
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

// inherit takes what holds for every call of base.
func (b *builder) inherit(base *catalog.Action) error {
	action, raw := b.action, func(r catalog.Reply) bool { return r == catalog.ReplyFile || r == catalog.ReplyLog }
	if raw(action.Reply) && !raw(base.Reply) {
		return fmt.Errorf("its reply cannot be %s, because %s answers with JSON, in which secrets are masked: use object or list",
			action.Reply, base.ID)
	}
	action.Tier = max(action.Tier, base.Tier, b.known.Domain(base.Domain()).Tier)
	action.Reach, action.MintsSecret, action.SecretFields = base.Reach, base.MintsSecret, base.SecretFields
	action.View, action.Hints, action.ReadBack, action.Related = base.View, base.Hints, base.ReadBack, []string{base.ID}
	action.Implies = append(action.Implies, catalog.Implication{Action: base.ID})
	return b.atLeast(base.Effect, base.ID)
}

// inheritValues takes what policy knows of each value that the route may send, by GitLab's name for it.
func (b *builder) inheritValues(route *catalog.Route, base *catalog.Action, baseRoute *catalog.Route) error {
	// ours returns the name that the policy will see a parameter of base under.
	ours := func(name string) string {
		if field := baseRoute.Field(name); field != nil && !isPathField(field) {
			name = field.WireName()
		}
		if field := wireField(route, name); field != nil {
			return field.Param
		}
		return name
	}
	for _, implied := range base.Implies {
		if head, _, _ := strings.Cut(implied.Param, "."); head != "" {
			implied.Param = ours(head) + implied.Param[len(head):]
			if b.action.Param(ours(head)) == nil && !sends(route, ours(head)) {
				continue
			}
		}
		if !slices.Contains(b.action.Implies, implied) {
			b.action.Implies = append(b.action.Implies, implied)
		}
	}
	for _, name := range base.ConfinedBy {
		b.action.ConfinedBy = append(b.action.ConfinedBy, ours(name))
	}
	for _, value := range slices.Concat(b.declared.Fixed, b.declared.Defaults) {
		field := wireField(baseRoute, value.Name)
		if field == nil || base.Param(field.Param) == nil {
			continue
		}
		given, err := bind.Decode(fmt.Appendf(nil, "{%q:%s}", field.Param, value.JSON))
		if err == nil {
			_, err = bind.Parse(base, given)
		}
		if err != nil {
			return fmt.Errorf("its value for %s does not suit %s: %w", value.Name, base.ID, err)
		}
		if hidden := *base.Param(field.Param); b.action.Param(ours(field.Param)) == nil {
			hidden.Name = ours(field.Param)
			b.action.Hidden = append(b.action.Hidden, hidden)
		}
	}
	return nil
}

func sends(route *catalog.Route, wire string) bool {
	return slices.ContainsFunc(slices.Concat(route.Fixed, route.Defaults), func(v catalog.Value) bool { return v.Name == wire })
}

// inheritParam gives a declared parameter the shape and meaning of the built-in one that it is sent as.
func inheritParam(param, base *catalog.Param) {
	param.Tier, param.Help = max(param.Tier, base.Tier), cmp.Or(param.Help, base.Help)
	if param.Type != catalog.File && base.Type != catalog.File {
		param.Type, param.Items, param.Properties = base.Type, base.Items, base.Properties
	}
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
