package e2e

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/repair"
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
				(slices.Contains(param.Quirks().Excludes, other.Name) || slices.Contains(other.Quirks().Excludes, param.Name))
		})
		selectsTwin := slices.ContainsFunc(action.Routes, func(r catalog.Route) bool { return r.Scoped(field.Param) })
		optional := all && field.In != catalog.InLocal && !clashes && !selectsTwin && param.Type != catalog.File &&
			param.Quirks().Adapter != catalog.AdaptExtension // the document has it in the query, where GitLab refuses it
		if field.Required || route.Scoped(field.Param) || optional {
			arguments[field.Param] = sampleValue(param, all)
		}
	}
	return arguments
}

// sampleCalls returns the least call, the fullest one, and one with every upload, fitted to the operation's own
// enums and patterns. Beside a file only scalars are given, since the validator cannot read Rack's nested part names.
func sampleCalls(action *catalog.Action, route *catalog.Route, operation *repair.Operation) []map[string]any {
	calls := []map[string]any{sampleCall(action, route, false), sampleCall(action, route, true)}
	if route.Body == catalog.BodyMultipart {
		upload := sampleCall(action, route, true)
		for _, field := range route.Fields {
			switch param := action.Param(field.Param); param.Type {
			case catalog.File:
				upload[param.Name] = sampleValue(param, true)
				if field.Required {
					calls = calls[:1]
				}
			case catalog.Array, catalog.Object:
				delete(upload, param.Name)
			}
		}
		calls = append(calls, upload)
	}
	for _, input := range operation.Inputs() {
		for _, arguments := range calls {
			if name := ourName(route, input.Name); arguments[name] != nil && !route.Scoped(name) {
				arguments[name] = fit(input.Schema, arguments[name])
			}
		}
	}
	return calls
}

func fit(schema *openapi3.Schema, value any) any {
	if _, isText := value.(string); isText && len(schema.Enum) > 0 {
		return schema.Enum[0]
	}
	for _, text := range []string{"1", "1.0.0", "sample-1", "123e4567-e89b-12d3-a456-426614174000", strings.Repeat("a", 64)} {
		if matches, _ := regexp.MatchString(schema.Pattern, text); matches && schema.Pattern != "" {
			return text
		}
	}
	if member := schema.AdditionalProperties.Schema; member != nil && member.Value.Type.Is(openapi3.TypeInteger) {
		return map[string]any{"key": 1}
	}
	return value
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
