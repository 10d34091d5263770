package custom

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
	"gitlab-mcp/internal/engine/policy"
)

func (b *builder) fromRoute() error {
	route := &b.action.Routes[0]
	if strings.HasPrefix(route.Path, "/api/") {
		return errors.New("its path is taken below /api/v4, which it cannot leave: start with what follows that, or use graphql")
	}
	if i := slices.IndexFunc(route.Defaults, func(v catalog.Value) bool { return route.Scoped(v.Name) }); i >= 0 {
		return fmt.Errorf("%s is in the path, so it takes no default: give it under fixed, or in each call", route.Defaults[i].Name)
	}
	same, err := b.findBuiltIn(route)
	if err != nil {
		return err
	}
	if err := checkWires(route, same); err != nil {
		return err
	}
	if same == nil {
		err = b.fromNewRoute(route)
	} else {
		err = b.fromBuiltIn(route, same)
	}
	for _, value := range b.declared.Fixed {
		if err == nil && route.Scoped(value.Name) {
			b.pin(value)
		}
	}
	return err
}

// checkWires refuses a name that says who asks or which route answers, unless the built-in route has it too.
func checkWires(route *catalog.Route, same *builtInRoute) error {
	var wires []string
	for i := range route.Fields {
		if field := &route.Fields[i]; field.InPayload() {
			if slices.Contains(wires, field.WireName()) {
				return fmt.Errorf("two parameters are sent as %s: keep one", field.WireName())
			}
			wires = append(wires, field.WireName())
		}
	}
	for _, value := range slices.Concat(route.Fixed, route.Defaults) {
		if !route.Scoped(value.Name) {
			wires = append(wires, value.Name)
		}
	}
	for _, wire := range wires {
		switch {
		case !declare.ValidName(wire):
			return fmt.Errorf("it cannot send %q: use a plain name, and an object or array for GitLab's brackets", wire)
		case policy.Reserved(wire) && (same == nil || same.route.WireField(wire) == nil || same.route.Scoped(wire)):
			return fmt.Errorf("it cannot send %s, which says who is asking or which route answers: remove it", wire)
		}
	}
	return nil
}

// fromNewRoute judges by the method and the path, which are all that is known.
func (b *builder) fromNewRoute(route *catalog.Route) error {
	parts := segments(b.action, route)
	switch {
	case len(parts) < 2 || !isScope(parts[0]) || !parts[1].open || parts[1].spread:
		b.action.Reach = catalog.ReachOutside
	case parts[0].text == "projects":
		b.action.Param(parts[1].text).Role = catalog.RoleProject
	default:
		b.action.Param(parts[1].text).Role = catalog.RoleNamespace
	}
	for _, value := range slices.Concat(route.Fixed, route.Defaults) {
		if route.WireField(value.Name) == nil {
			b.action.Hidden = append(b.action.Hidden,
				catalog.Param{Name: value.Name, Type: catalog.String, Role: declare.ScopeRole(value.Name)})
		}
	}
	if declare.HasBody(route.Method) {
		guardText(b.action.Params, func(name string) string { return route.Field(name).WireName() })
		guardText(b.action.Hidden, func(name string) string { return name })
	}
	return b.atLeast(declare.MethodEffect(route.Method), route.Method)
}

func (b *builder) fromBuiltIn(route *catalog.Route, same *builtInRoute) error {
	if err := b.adoptPath(route, same); err != nil {
		return err
	}
	for i := range route.Fields {
		field := &route.Fields[i]
		if theirs := same.route.WireField(field.WireName()); theirs != nil && !field.InPath() && !theirs.InPath() {
			inheritParam(b.action.Param(field.Param), same.action.Param(theirs.Param))
			field.Type = theirs.Type
		}
	}
	route.Tier = max(route.Tier, same.route.Tier)
	b.declared.InheritPolicy(b.action, route, same.action, same.route)
	if err := errors.Join(b.hideConstants(route, same.action, same.route), b.inherit(same.action)); err != nil {
		return err
	}
	b.action.Reply = b.declared.Reply.Or(same.action.Reply)
	declare.AddReplyParams(b.action)
	return nil
}

// adoptPath writes the path as the built-in route does, so that a deny-list knows it. Words in the place of its
// placeholders become fixed values.
func (b *builder) adoptPath(route *catalog.Route, same *builtInRoute) error {
	ours := segments(b.action, route)
	var renames []string
	for i, their := range same.parts {
		if !their.open {
			continue
		}
		base := same.action.Param(their.text)
		if base == nil {
			base = &catalog.Param{Type: catalog.String}
		}
		if our := ours[i]; our.open {
			inheritParam(b.action.Param(our.text), base)
			if role := declare.ScopeRole(our.text); role != "" && role != base.Role {
				return fmt.Errorf("{%s} stands where %s has {%s}: call it that", our.text, same.action.ID, their.text)
			}
			renames = append(renames, "{"+their.text+"}", "{"+our.text+"}")
			continue
		}
		if b.action.Param(their.text) != nil {
			return fmt.Errorf("%q in its path is the %s of %s: rename the parameter of that name", ours[i].text, their.text, same.action.ID)
		}
		word := ours[i].text
		for j := i + 1; i == len(same.parts)-1 && j < len(ours); j++ {
			word += "/" + ours[j].text
		}
		route.Fields = append(route.Fields, *same.route.Field(their.text))
		b.action.Hidden = append(b.action.Hidden, *base)
		b.pin(catalog.Value{Name: their.text, JSON: strconv.Quote(word)})
	}
	route.Path = strings.NewReplacer(renames...).Replace(same.route.Path)
	return nil
}
