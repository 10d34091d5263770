package bind

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Route returns the twin that the values address, after checking that it takes them all and lacks none.
// An action that has no route of its own is checked in the same way, and gives nil.
func Route(action *catalog.Action, values Values) (*catalog.Route, error) {
	if err := checkExclusions(action, values); err != nil {
		return nil, err
	}
	if action.Kind != catalog.KindREST {
		return nil, missingError(slices.DeleteFunc(action.RequiredNames(), func(name string) bool {
			_, given := values[name]
			return given
		}))
	}
	if values[catalog.ProjectID] != nil && values[catalog.GroupID] != nil && hasScopeTwins(action) {
		return nil, errors.New("project_id and group_id cannot be used together: give one")
	}
	route := chooseRoute(action, values)
	if route == nil {
		return nil, fmt.Errorf("%s cannot be used together: give one", strings.Join(pathNames(action, values), " and "))
	}
	var missing []string
	for _, field := range route.Fields {
		if _, given := values[field.Param]; !given && (field.Required || route.Scoped(field.Param)) && !hasDefault(route, &field) {
			if field.Param == catalog.ProjectID && hasScopeTwins(action) {
				field.Param += " or " + catalog.GroupID
			}
			missing = append(missing, field.Param)
		}
	}
	if len(missing) > 0 {
		return nil, missingError(missing)
	}
	return route, checkTaken(action, route, values)
}

// chooseRoute prefers a route whose path the values fill, and otherwise one that they begin to fill.
func chooseRoute(action *catalog.Action, values Values) *catalog.Route {
	identifiers := pathNames(action, values)
	var partial *catalog.Route
	for i := range action.Routes {
		route := &action.Routes[i]
		if slices.ContainsFunc(identifiers, func(name string) bool { return route.Field(name) == nil }) {
			continue
		}
		unfilled := func(f catalog.Field) bool {
			return values[f.Param] == nil && route.Scoped(f.Param) && !hasDefault(route, &f)
		}
		if !slices.ContainsFunc(route.Fields, unfilled) {
			return route
		}
		if partial == nil {
			partial = route
		}
	}
	return partial
}

func pathNames(action *catalog.Action, values Values) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(name string) bool { return !inSomePath(action, name) })
}

func hasScopeTwins(action *catalog.Action) bool {
	only := func(scope, other string) bool {
		return slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return r.Scoped(scope) && !r.Scoped(other) })
	}
	return only(catalog.ProjectID, catalog.GroupID) && only(catalog.GroupID, catalog.ProjectID)
}

func hasDefault(route *catalog.Route, field *catalog.Field) bool {
	return slices.ContainsFunc(route.Defaults, func(v catalog.Value) bool { return v.Name == field.WireName() })
}

func missingError(names []string) error {
	switch len(names) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%s is required and cannot be empty", names[0])
	}
	return fmt.Errorf("these are required and cannot be empty: %s", strings.Join(names, ", "))
}

// checkTaken refuses a parameter of another twin, which GitLab would ignore in silence.
func checkTaken(action *catalog.Action, route *catalog.Route, values Values) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if route.Field(name) != nil {
			continue
		}
		for i := range action.Routes {
			if other := &action.Routes[i]; other.Field(name) != nil {
				return fmt.Errorf("%s applies only %s, not %s: leave it out", name, scopeOf(other), scopeOf(route))
			}
		}
	}
	return nil
}

func scopeOf(route *catalog.Route) string {
	switch {
	case route.Scoped(catalog.ProjectID):
		return "with project_id"
	case route.Scoped(catalog.GroupID):
		return "with group_id"
	}
	return "to " + route.Path
}

func checkExclusions(action *catalog.Action, values Values) error {
	for i := range action.Params {
		param := &action.Params[i]
		for _, other := range param.Quirks().Excludes {
			if !isEmpty(param, values[param.Name]) && !isEmpty(param, values[other]) {
				return fmt.Errorf("%s and %s cannot be used together: give one", param.Name, other)
			}
		}
	}
	return nil
}

// TakesProject reports whether the call addresses a project that the values do not name, so that a default one
// would apply.
func TakesProject(action *catalog.Action, values Values) bool {
	if values[catalog.ProjectID] != nil || action.Param(catalog.ProjectID) == nil {
		return false
	}
	if action.Kind != catalog.KindREST {
		return values[catalog.GroupID] == nil || action.Param(catalog.ProjectID).Required
	}
	identifiers := pathNames(action, values)
	return slices.ContainsFunc(action.Routes, func(r catalog.Route) bool {
		// A route with both ids, such as a transfer, acts on a project that must be named.
		return r.Scoped(catalog.ProjectID) && strings.HasPrefix(r.Path[strings.IndexByte(r.Path, '{'):], "{project_id}") &&
			(values[catalog.GroupID] == nil || !hasScopeTwins(action)) &&
			!slices.ContainsFunc(identifiers, func(name string) bool { return r.Field(name) == nil })
	})
}

// RunsEverywhere reports whether the action is a read that needs neither a project nor a group.
func RunsEverywhere(action *catalog.Action) bool {
	if action.Kind != catalog.KindREST {
		if action.Kind == catalog.KindGraphQL && slices.ContainsFunc(action.GraphQL.Variables, func(f catalog.Field) bool {
			return f.Param == catalog.ProjectID && f.Required // it or a group
		}) {
			return false
		}
		project := action.Param(catalog.ProjectID)
		return action.Effect == catalog.Read && (project == nil || !project.Required)
	}
	return action.Effect == catalog.Read && slices.ContainsFunc(action.Routes, func(r catalog.Route) bool {
		return !r.Scoped(catalog.ProjectID) && !r.Scoped(catalog.GroupID)
	})
}

// WantsProject reports whether a default project should be filled in: the call needs one, or it is instance-wide and its
// project twin takes the same values.
func WantsProject(action *catalog.Action, values Values) bool {
	if !TakesProject(action, values) {
		return false
	}
	fits := func(values Values) bool {
		_, err := Route(action, values)
		return err == nil
	}
	narrowed := maps.Clone(values)
	narrowed[catalog.ProjectID] = "any"
	return !fits(values) || fits(narrowed)
}
