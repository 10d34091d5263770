package check

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/textutil"
)

// Field returns where an object shows a parameter of a write, and how the two relate. The route is nil for GraphQL.
// The parameter may be one that a preset fixes.
func Field(action *catalog.Action, route *catalog.Route, param string) catalog.Shown {
	return shownAs(action, sentName(route, param))
}

// Value reads a parameter's current value out of an object, which is a write's reply or a read of the same thing. The
// value has the form that the parameter takes: ids for assignee_ids, "close" for the state_event of a closed issue, and
// nil for what is not set. For a parameter that adds or removes items it is the whole list. Value reports false if the
// object does not show the parameter, or only masked.
func Value(action *catalog.Action, route *catalog.Route, param string, object json.RawMessage) (any, bool) {
	field := Field(action, route, param)
	held, found := locate(action, field, decode(object))
	if !found || field.Compare == catalog.CompareNever || masked(held) {
		return nil, false
	}
	switch text, _ := held.(string); {
	case field.States != nil:
		i := slices.IndexFunc(field.States, func(s catalog.State) bool { return strings.EqualFold(s.State, text) })
		if i < 0 {
			return nil, false
		}
		return field.States[i].Event, true
	case field.Compare == catalog.CompareSlug && !strings.Contains(text, "/"):
		return "/" + text, true // a bare title would stay in the page's present folder
	}
	if declared := action.Param(param); declared != nil {
		if held == nil && declared.Type == catalog.Boolean {
			return false, true // a switch that was never set is off, and null is not sent for one
		}
		return inFormOf(declared, held)
	}
	return held, true
}

// sentName returns the name by which [catalog.Checks] knows a parameter.
func sentName(route *catalog.Route, param string) string {
	if route != nil {
		if field := route.Field(param); field != nil && !field.InPath() {
			return field.WireName()
		}
	}
	return param
}

func shownAs(action *catalog.Action, name string) catalog.Shown {
	for _, shown := range checksOf(action).Shown {
		if shown.Name == name {
			shown.Path = cmp.Or(shown.Path, name)
			return shown
		}
	}
	return catalog.Shown{Name: name, Path: name}
}

var noChecks catalog.Checks

func checksOf(action *catalog.Action) *catalog.Checks { return cmp.Or(action.Checks, &noChecks) }

func locate(action *catalog.Action, field catalog.Shown, object any) (held any, found bool) {
	if within := checksOf(action).Within; within != "" {
		if held, found = at(object, within+"."+field.Path); found {
			return held, true
		}
	}
	if object == nil {
		return nil, false
	}
	return at(object, field.Path)
}

// at follows a dotted path through objects and lists, where a number picks one item. Below a null all is null.
func at(value any, path string) (any, bool) {
	if path == "" || value == nil {
		return value, true
	}
	key, rest, _ := strings.Cut(path, ".")
	switch holder := value.(type) {
	case map[string]any:
		if member, found := holder[key]; found {
			return at(member, rest)
		}
	case []any:
		if i, err := strconv.Atoi(key); err == nil {
			if i < len(holder) {
				return at(holder[i], rest)
			}
			return nil, true
		}
		items := make([]any, len(holder))
		for i := range holder {
			var found bool
			if items[i], found = at(holder[i], path); !found {
				return nil, false
			}
		}
		return items, true
	}
	return nil, false
}

// inFormOf converts a value to a parameter's type, and reports whether it can be one.
func inFormOf(param *catalog.Param, held any) (any, bool) {
	switch value := held.(type) {
	case []any:
		items, fits := make([]any, len(value)), param.Type == catalog.Array
		for i := 0; fits && i < len(value); i++ {
			items[i], fits = inFormOf(cmp.Or(param.Items, &catalog.Param{Type: catalog.String}), value[i])
		}
		return items, fits
	case map[string]any:
		if len(param.Properties) == 0 {
			return value, param.Type == catalog.Object
		}
		members := bind.Values{}
		for i := range param.Properties {
			if member, fits := inFormOf(&param.Properties[i], value[param.Properties[i].Name]); fits && member != nil {
				members[param.Properties[i].Name] = member
			}
		}
		return members, true
	case string:
		if number := withoutGlobalID(value); param.Type == catalog.Integer && textutil.OnlyDigits(number) {
			return json.Number(number), true
		}
		if i := slices.IndexFunc(param.Enum, func(choice string) bool { return strings.EqualFold(choice, value) }); i >= 0 {
			return param.Enum[i], true
		}
		if param.Format == "date" {
			value, _, _ = strings.Cut(value, "T")
		}
		return value, param.Type == catalog.String
	}
	return held, true
}

func withoutGlobalID(text string) string {
	if strings.HasPrefix(text, "gid://") {
		return text[strings.LastIndexByte(text, '/')+1:]
	}
	return text
}

// masked reports whether we or GitLab have hidden part of the value.
func masked(value any) bool {
	text := encode(value)
	return strings.Contains(text, redact.Mask) || strings.Contains(text, "*****@")
}

// decode returns nil for what is not JSON. Numbers stay exact.
func decode(data []byte) (value any) {
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil {
		return nil
	}
	return value
}

func encode(value any) string {
	data, _ := textutil.JSON(value) // it was decoded from JSON
	return string(data)
}
