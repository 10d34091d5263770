package e2e

import (
	"encoding/json"
	"slices"

	"gitlab-mcp/internal/catalog"
)

// sampleCall invents arguments that select a route: only the required ones, or all that can go together.
func sampleCall(action *catalog.Action, route *catalog.Route, all bool) map[string]any {
	arguments := map[string]any{catalog.OptionConfirm: true}
	if action.Param(catalog.ProjectID) != nil && route.Field(catalog.ProjectID) == nil && route.Field(catalog.GroupID) == nil {
		arguments[catalog.ProjectID] = catalog.Everywhere
	}
	for _, field := range route.Fields {
		param := action.Param(field.Param)
		clashes := slices.ContainsFunc(action.Params, func(other catalog.Param) bool {
			return arguments[other.Name] != nil &&
				(slices.Contains(param.Excludes, other.Name) || slices.Contains(other.Excludes, param.Name))
		})
		selectsTwin := slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return r.Scoped(field.Param) })
		optional := all && field.In != catalog.InLocal && !clashes && !selectsTwin
		if field.Required || route.Scoped(field.Param) || optional {
			arguments[field.Param] = sampleValue(param, all)
		}
	}
	return arguments
}

func sampleValue(param *catalog.Param, all bool) any {
	switch {
	case param.Type == catalog.Array:
		item := catalog.Param{Type: catalog.String}
		if param.Items != nil {
			item = *param.Items
		}
		return []any{sampleValue(&item, all)}
	case len(param.Enum) > 0 && param.Type == catalog.String:
		return param.Enum[0]
	case len(param.Enum) > 0:
		return json.Number(param.Enum[0])
	case param.Type == catalog.Boolean:
		return true
	case param.Type == catalog.File:
		return map[string]any{"content": "bytes", "filename": "sample.txt"}
	case param.Type == catalog.Object:
		return sampleObject(param, all)
	case param.Format == "date":
		return "2030-01-02"
	case param.Format == "date-time":
		return "2030-01-02T03:04:05Z"
	case param.Type == catalog.String:
		return "1" // also a number, for the twins that want one
	}
	return 1
}

func sampleObject(param *catalog.Param, all bool) map[string]any {
	if len(param.Properties) == 0 {
		return map[string]any{"key": "1"}
	}
	object := map[string]any{}
	for i := range param.Properties {
		if property := &param.Properties[i]; all || property.Required || i == 0 {
			object[property.Name] = sampleValue(property, all)
		}
	}
	return object
}
