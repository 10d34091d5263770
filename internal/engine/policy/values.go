package policy

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// leaf is one scalar among a call's values.
type leaf struct {
	path  string       // dotted, without array indexes
	role  catalog.Role // its own, or that of the array or object around it
	value any
}

func judgedParams(a *catalog.Action) []catalog.Param {
	return append(slices.Clip(a.Params), a.Hidden...)
}

// leaves yields every scalar at any depth, in a fixed order.
func leaves(params []catalog.Param, values map[string]any) iter.Seq[leaf] {
	return func(yield func(leaf) bool) {
		walk(&catalog.Param{Properties: params}, leaf{value: values}, yield)
	}
}

func walk(param *catalog.Param, at leaf, yield func(leaf) bool) bool {
	if param == nil {
		param = &catalog.Param{}
	}
	if role := roleOf(at.path, param); role != "" {
		at.role = role
	}
	switch value := at.value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			member := leaf{strings.TrimPrefix(at.path+"."+name, "."), at.role, value[name]}
			if !walk(param.Property(name), member, yield) {
				return false
			}
		}
		return true
	case []any:
		for _, item := range value {
			if !walk(param.Items, leaf{at.path, at.role, item}, yield) {
				return false
			}
		}
		return true
	}
	return yield(at)
}

// roleOf returns a parameter's role. It knows project_id and group_id by name, so that an action which forgets their
// role is still confined.
func roleOf(path string, param *catalog.Param) catalog.Role {
	switch {
	case param != nil && param.Role != "":
		return param.Role
	case path == catalog.ProjectID:
		return catalog.RoleProject
	case path == catalog.GroupID:
		return catalog.RoleNamespace
	}
	return ""
}

// sentValues returns the call's values by parameter name, with what the route and extra add to them.
func sentValues(c *Call) map[string]any {
	if len(c.Action.Implies) == 0 {
		return nil
	}
	sent := wireValues(c)
	maps.Copy(sent, c.Values)
	return sent
}

// wireValues returns what travels outside the path, under GitLab's names.
func wireValues(c *Call) map[string]any {
	wire := map[string]any{}
	maps.Copy(wire, c.Extra)
	if c.Route == nil {
		return wire
	}
	for name, value := range bind.WithConstants(c.Route, c.Values) {
		if field := c.Route.Field(name); field == nil {
			wire[name] = value
		} else if !field.InPath() {
			wire[field.WireName()] = value
		}
	}
	return wire
}

// holds reports whether the values meet the implication's condition.
func holds(implication catalog.Implication, values map[string]any) bool {
	return implication.Param == "" || has(values, implication.Param, implication.Equals)
}

// has reports whether the dotted path is given, with the wanted value if there is one. Null and empty values count
// as given, because they clear a field.
func has(value any, path, want string) bool {
	if path == "" && want == "" {
		return true
	}
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return has(item, path, want) })
	case map[string]any:
		name, rest, _ := strings.Cut(path, ".")
		member, given := value[name]
		return given && has(member, rest, want)
	}
	return path == "" && canonical(value) == canonical(want)
}

// canonical spells a scalar so that values which GitLab could take for the same are equal.
func canonical(value any) string {
	text := strings.ToLower(strings.TrimSpace(fmt.Sprint(value)))
	switch text {
	case "1", "t", "y", "yes", "on":
		return "true"
	case "0", "f", "n", "no", "off":
		return "false"
	}
	return text
}

func describe(implication catalog.Implication) string {
	subject := cmp.Or(condition(implication), "it")
	if implication.OnlyCommands {
		subject += " holds nothing but quick actions, which"
	}
	if implication.Action != "" {
		return subject + " amounts to " + implication.Action
	}
	if implication.Effect == catalog.Destructive {
		return subject + " can do what no later call undoes"
	}
	return subject + " writes"
}
