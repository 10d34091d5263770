package diff

import (
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

func (c comparison) compareParams(old, now *catalog.ExportedAction) {
	name := func(p catalog.ExportedParam) string { return p.Name }
	before := slices.Clone(old.Params)
	for _, param := range now.Params {
		if at := slices.IndexFunc(before, func(p catalog.ExportedParam) bool { return p.Name == param.FormerName }); at >= 0 {
			before[at].Name = param.Name
			c.add(false, "parameter %s is now %s, and keeps working", param.FormerName, param.Name)
		}
	}
	visitPairs(before, now.Params, name, func(was, is *catalog.ExportedParam) {
		switch {
		case is == nil && hasParent(now, was.Name):
			c.add(true, "parameter %s removed", was.Name)
		case was == nil && hasParent(old, is.Name) && is.Required:
			c.add(true, "required parameter %s added", is.Name)
		case was == nil && hasParent(old, is.Name):
			c.add(false, "parameter %s added", is.Name)
		case was != nil && is != nil:
			c.compareParam(was, is)
			if from, to := max(was.Tier, old.Tier), max(is.Tier, now.Tier); from != to && was.Tier != is.Tier {
				c.add(to > from, "parameter %s: tier changed from %s to %s", is.Name, from, to)
			}
		}
	})
}

// hasParent reports whether the action has the object that holds a dotted name. Members come and go with their object.
func hasParent(action *catalog.ExportedAction, dotted string) bool {
	end := strings.LastIndexByte(dotted, '.')
	return end < 0 || slices.ContainsFunc(action.Params, func(p catalog.ExportedParam) bool { return p.Name == dotted[:end] })
}

func (c comparison) compareParam(was, is *catalog.ExportedParam) {
	switch {
	case is.Required && !was.Required:
		c.add(true, "parameter %s is now required", is.Name)
	case was.Required && !is.Required:
		c.add(false, "parameter %s is now optional", is.Name)
	}
	if was.Type != is.Type {
		c.add(!widens(was.Type, is.Type), "parameter %s: type changed from %s to %s", is.Name, was.Type, is.Type)
	}
	switch {
	case len(was.Enum) == 0 && len(is.Enum) > 0:
		c.add(true, "parameter %s is now limited to %s", is.Name, strings.Join(is.Enum, ", "))
	case len(was.Enum) > 0 && len(is.Enum) == 0:
		c.add(false, "parameter %s now takes any value", is.Name)
	default:
		if lost := missing(was.Enum, is.Enum); lost != "" {
			c.add(true, "parameter %s no longer takes %s", is.Name, lost)
		}
		if gained := missing(is.Enum, was.Enum); gained != "" {
			c.add(false, "parameter %s also takes %s", is.Name, gained)
		}
	}
}

// widens reports whether every value of one type is still accepted as the other. A call may give a number for a
// string, and a single value for a list.
func widens(from, to string) bool {
	fromItem, fromList := strings.CutSuffix(from, "[]")
	toItem, toList := strings.CutSuffix(to, "[]")
	if fromList && !toList || fromItem == "object" && fromList != toList {
		return false
	}
	scalars := []string{"integer", "number", "string"}
	rank := slices.Index(scalars, fromItem)
	return fromItem == toItem || rank >= 0 && rank < slices.Index(scalars, toItem)
}

func missing(values, from []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(values), func(v string) bool { return slices.Contains(from, v) }), ", ")
}
