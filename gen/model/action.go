package model

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// Action is a catalog action with what it was made from.
type Action struct {
	*catalog.Action
	// Endpoints are parallel to Routes, except in a preset, which has its base action's.
	Endpoints []*Endpoint
	// Upstream holds GitLab's own descriptions by dotted parameter path. Only a private build may emit them.
	Upstream map[string]string
}

// Actions joins the endpoints that share an id, and returns the actions sorted by id.
func Actions(endpoints []*Endpoint, rules *overlay.Overlay) ([]*Action, error) {
	twins := map[string][]*Endpoint{}
	for _, endpoint := range endpoints {
		twins[endpoint.ID] = append(twins[endpoint.ID], endpoint)
	}
	var actions []*Action
	for _, id := range slices.Sorted(maps.Keys(twins)) {
		action, err := newAction(id, twins[id], rules)
		if err != nil {
			return nil, err
		}
		actions = append(actions, action)
	}
	return actions, nil
}

func newAction(id string, endpoints []*Endpoint, rules *overlay.Overlay) (*Action, error) {
	scopes := []declare.Scope{declare.Project, declare.Group, declare.Instance}
	slices.SortStableFunc(endpoints, func(a, b *Endpoint) int {
		return cmp.Or(slices.Index(scopes, a.Scope)-slices.Index(scopes, b.Scope), len(b.Placeholders())-len(a.Placeholders()))
	})
	first := endpoints[0]
	action := &Action{Endpoints: endpoints, Upstream: map[string]string{}, Action: &catalog.Action{
		ID: id, Tier: catalog.Ultimate, Effect: declare.MethodEffect(first.Route.Method), Reply: first.reply(&rules.Words),
	}}
	verb, _, _ := strings.Cut(action.Name(), "_")
	if action.Effect == catalog.Write && slices.Contains(rules.Words.Destructive, verb) {
		action.Effect = catalog.Destructive
	}
	domain, _ := rules.Domains.Get(action.Domain())
	for _, endpoint := range endpoints {
		tier, err := endpoint.tier(rules, domain.Tier)
		if err != nil {
			return nil, err
		}
		action.Tier = min(action.Tier, tier)
		action.FormerIDs = Union(action.FormerIDs, endpoint.FormerIDs)
		if err := action.addRoute(endpoint, tier, rules); err != nil {
			return nil, fmt.Errorf("%s: %w", endpoint.Route, err)
		}
	}
	action.finishParams()
	for _, endpoint := range endpoints {
		if endpoint.Declared != nil {
			if err := action.applyDeclaration(endpoint); err != nil {
				return nil, err
			}
		}
	}
	return action, nil
}

// applyDeclaration applies a declaration. Where the document has the route too, its parameters win and ours lend their help.
func (a *Action) applyDeclaration(endpoint *Endpoint) error {
	declared, err := endpoint.Declared.Build(nil)
	if err != nil {
		return err
	}
	formerIDs := a.FormerIDs
	endpoint.Declared.Describe(a.Action)
	a.FormerIDs = Union(a.FormerIDs, formerIDs)
	route := &a.Routes[slices.Index(a.Endpoints, endpoint)]
	for _, field := range declared.Routes[0].Fields {
		own, param := route.Field(field.Param), declared.Param(field.Param)
		if own == nil {
			continue
		}
		if field.In == catalog.InGlob {
			own.In = field.In
		}
		if kept := a.Param(field.Param); endpoint.Written == "" && len(a.Endpoints) == 1 {
			*kept = *param
		} else {
			kept.Help, kept.Role = param.Help, cmp.Or(param.Role, kept.Role)
		}
	}
	return nil
}

func (a *Action) addRoute(endpoint *Endpoint, tier catalog.Tier, rules *overlay.Overlay) error {
	names := endpoint.pathNames(rules)
	route := catalog.Route{Method: endpoint.Route.Method, Tier: tier}
	route.Body, _ = endpoint.Body()
	inputs := endpoint.Inputs()
	slices.SortStableFunc(inputs, func(x, y repair.Input) int { return inputRank(endpoint, x) - inputRank(endpoint, y) })
	for _, input := range inputs {
		wires := strings.Split(strings.ReplaceAll(input.Name, "]", ""), "[")
		name := a.paramName(endpoint, &route, wires[0], cmp.Or(names[input.Name], wires[0]), input.In)
		if slices.ContainsFunc(wires[1:], func(member string) bool { return member != "" && !declare.ValidName(member) }) {
			return fmt.Errorf("parameter %q has a name that MCP clients refuse: drop it under repairs", input.Name)
		}
		path := append([]string{name}, wires[1:]...)
		dotted := strings.Join(slices.DeleteFunc(slices.Clone(path), func(part string) bool { return part == "" }), ".")
		a.Upstream[dotted] = cmp.Or(a.Upstream[dotted], input.Description)
		leaf := paramOf(path[len(path)-1], dotted, input.Schema, a.Upstream)
		leaf.Required = input.Required
		param := nest(path, leaf)
		setTiers(&param, endpoint, tier, rules)
		if route.Field(name) == nil {
			field := catalog.Field{Param: name, In: input.In, Required: param.Required, Type: param.Type}
			if name != wires[0] {
				field.Wire = wires[0]
			}
			if endpoint.IsGlob(input.Name) {
				field.In = catalog.InGlob
			}
			route.Fields = append(route.Fields, field)
		}
		if known := a.Param(name); known != nil {
			merge(known, param)
		} else {
			a.Params = append(a.Params, param)
		}
		if input.In == catalog.InPath {
			names[input.Name] = name
		}
	}
	route.Path = overlay.Placeholder.ReplaceAllStringFunc(endpoint.Path, func(placeholder string) string {
		return "{" + names[strings.Trim(placeholder, "{}")] + "}"
	})
	a.Routes = append(a.Routes, route)
	return nil
}

// inputRank orders the path's parameters first, then the other required ones.
func inputRank(endpoint *Endpoint, input repair.Input) int {
	switch {
	case input.In == catalog.InPath:
		return slices.Index(endpoint.Placeholders(), input.Name) - len(endpoint.Route.Segments)
	case input.Required:
		return 1
	}
	return 2
}

var unsafeInName = regexp.MustCompile(`[^a-zA-Z0-9_.-]+`)

// paramName returns the wanted name, changed if an option, a scope or another field of the route has it.
func (a *Action) paramName(endpoint *Endpoint, route *catalog.Route, wire, name string, in catalog.Location) string {
	name = cmp.Or(strings.Trim(unsafeInName.ReplaceAllString(name, "_"), "_"), "value")
	name = name[:min(len(name), 64)]
	if catalog.Option(name) != nil {
		return "gitlab_" + name
	}
	isScope := in == catalog.InPath && len(route.Fields) == 0 && endpoint.Scope != declare.Instance
	namesScope := slices.ContainsFunc(a.Endpoints, func(e *Endpoint) bool { return scopeParams[e.Scope] == name })
	if taken := route.Field(name); (namesScope && !isScope) || (taken != nil && taken.WireName() != wire) {
		return "target_" + name
	}
	return name
}

func setTiers(param *catalog.Param, endpoint *Endpoint, routeTier catalog.Tier, rules *overlay.Overlay) {
	single := []catalog.Param{*param}
	Walk(single, func(_ string, p *catalog.Param) { p.Tier = routeTier })
	for _, rule := range rules.Tiers {
		if rule.Params != nil && rule.Routes.MatchRoute(endpoint.Route) {
			Walk(single, func(dotted string, p *catalog.Param) {
				if rule.Params.Match(dotted) {
					p.Tier = max(routeTier, rule.Tier)
				}
			})
		}
	}
	*param = single[0]
}

var exclusive = regexp.MustCompile("(?i)mutually exclusive with ((?:(?:, | and | or )?`?[a-z_]+`?)+)")

// finishParams derives what only the whole set of routes can tell.
func (a *Action) finishParams() {
	Walk(a.Params, func(_ string, param *catalog.Param) {
		if param.Tier <= a.Tier {
			param.Tier = catalog.Free // a parameter is marked only if it costs more than its action
		}
	})
	for i := range a.Params {
		param := &a.Params[i]
		param.Role = declare.ScopeRole(param.Name)
		if param.Role != "" && param.Type == catalog.Integer {
			param.Type = catalog.String
		} else if isIID(param.Name) && param.Type == catalog.String {
			param.Type = catalog.Integer
		}
		param.Required = true
		for j := range a.Routes {
			field := a.Routes[j].Field(param.Name)
			param.Required = param.Required && field != nil && field.Required
			if field != nil && field.Type == param.Type {
				field.Type = ""
			}
		}
		if match := exclusive.FindStringSubmatch(a.Upstream[param.Name]); match != nil {
			for _, name := range unsafeInName.Split(match[1], -1) {
				Exclude(param, a.Param(name))
			}
		}
	}
	slices.SortStableFunc(a.Params, func(x, y catalog.Param) int { return a.paramRank(&x) - a.paramRank(&y) })
}

// paramRank puts the scope first and paging last.
func (a *Action) paramRank(param *catalog.Param) int {
	scoped := slices.ContainsFunc(a.Routes, func(route catalog.Route) bool { return route.Scoped(param.Name) })
	switch {
	case scoped && (param.Name == catalog.ProjectID || param.Name == catalog.GroupID):
		return 0
	case scoped:
		return 1
	case param.Name == "page" || param.Name == "per_page":
		return 3
	}
	return 2
}

// Exclude records that GitLab refuses two parameters together. other may be nil.
func Exclude(param, other *catalog.Param) {
	if other != nil && other != param {
		param.EditQuirks(func(q *catalog.Quirks) { q.Excludes = Union(q.Excludes, []string{other.Name}) })
		other.EditQuirks(func(q *catalog.Quirks) { q.Excludes = Union(q.Excludes, []string{param.Name}) })
	}
}
