package backend

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/textutil"
)

// checkAlternatives asks for one of the parameters that share a required variable.
func checkAlternatives(declared *catalog.GraphQL, values bind.Values) error {
	for _, field := range declared.Variables {
		var names []string
		for _, other := range declared.Variables {
			if field.Required && other.WireName() == field.WireName() {
				names = append(names, other.Param)
			}
		}
		if names != nil && !slices.ContainsFunc(names, func(name string) bool { return values[name] != nil }) {
			return fmt.Errorf("%s is required and cannot be empty", strings.Join(names, " or "))
		}
	}
	return nil
}

// placeVariables puts each value in its variable.
func placeVariables(declared *catalog.GraphQL, values bind.Values) bind.Values {
	variables := bind.Values{}
	for _, constant := range declared.Defaults {
		setVariable(variables, constant.Name, json.RawMessage(constant.JSON))
	}
	for _, field := range declared.Variables {
		value, given := values[field.Param]
		if field.Type == catalog.String {
			value, _ = eachElement(value, func(text string) (any, error) { return text, nil })
		}
		if given {
			setVariable(variables, field.WireName(), value)
		}
	}
	for _, constant := range declared.Fixed {
		setVariable(variables, constant.Name, json.RawMessage(constant.JSON))
	}
	return variables
}

func setVariable(object bind.Values, path string, value any) {
	name, rest, nested := strings.Cut(path, ".")
	if nested {
		inner := bind.Values{}
		if existing, ok := object[name].(bind.Values); ok {
			maps.Copy(inner, existing)
		}
		setVariable(inner, rest, value)
		value = inner
	}
	object[name] = value
}

// eachElement converts a scalar or the elements of a list. Empty text is null, and null leaves a list.
func eachElement(value any, convert func(text string) (any, error)) (any, error) {
	list, isList := value.([]any)
	if !isList {
		if text, _ := bind.Text(value); value != nil && text != "" {
			return convert(text)
		}
		return nil, nil
	}
	converted := []any{}
	for _, element := range list {
		one, err := eachElement(element, convert)
		if err != nil {
			return nil, err
		}
		if one != nil {
			converted = append(converted, one)
		}
	}
	return converted, nil
}

// eachMember converts one member of an object, or of each object in a list, where it is given.
func eachMember(value any, name string, convert func(text string) (any, error)) (_ any, err error) {
	switch value := value.(type) {
	case []any:
		converted := make([]any, len(value))
		for i := 0; i < len(value) && err == nil; i++ {
			converted[i], err = eachMember(value[i], name, convert)
		}
		return converted, err
	case bind.Values:
		converted := maps.Clone(value)
		if value[name] != nil {
			converted[name], err = eachElement(value[name], convert)
		}
		return converted, err
	}
	return value, nil
}

const gidPrefix = "gid://gitlab/"

// plainID is a [graphql.Leaf] that turns an id which is global into its number.
func plainID(_, name, raw string) string {
	number := strings.TrimSuffix(raw[strings.LastIndexByte(raw, '/')+1:], `"`)
	if name != "id" || !strings.HasPrefix(raw, `"`+gidPrefix) || number == "" || !textutil.OnlyDigits(number) {
		return raw
	}
	return number
}

// resolveIDs returns the values as GraphQL wants them: full paths for projects and groups, and global ids. Its
// reads are not judged; the call that needs them has been.
func (f *fitter) resolveIDs(ctx context.Context, given bind.Values) (values bind.Values, err error) {
	action := f.action
	declared, values := action.GraphQL, maps.Clone(given)
	f.values = values
	for _, param := range action.Params {
		isID := slices.ContainsFunc(declared.IDs, func(id catalog.GlobalID) bool { return id.Param == param.Name && id.Model != "" })
		switch text, isText := values[param.Name].(string); {
		case !isText || isID:
		case text == "" && param.Format != "":
			values[param.Name] = nil
		case text != "" && param.Role.IsPlace() && textutil.OnlyDigits(text):
			place, err := f.Connection.LookUp(ctx, instance.CollectionOf(&param, true), text)
			if err != nil {
				return nil, fmt.Errorf("%s %s: %w", param.Name, text, err)
			}
			values[param.Name] = place.Path()
		}
	}
	shared := placeVariables(declared, values)
	for _, id := range declared.IDs {
		if values[id.Param] == nil {
			continue
		}
		convert := func(text string) (any, error) {
			if id.Model != "" {
				if !textutil.OnlyDigits(text) {
					return nil, fmt.Errorf("%.80q is not a numeric id", text)
				}
				if text == "0" && id.Lookup == nil { // nobody, as in REST
					return nil, nil
				}
				text = gidPrefix + id.Model + "/" + text
			}
			if id.Lookup == nil {
				return text, nil
			}
			return f.lookUpID(ctx, id.Lookup, lookupVariables(id.Lookup, shared, values, text))
		}
		if id.Member == "" {
			values[id.Param], err = eachElement(values[id.Param], convert)
		} else {
			values[id.Param], err = eachMember(values[id.Param], id.Member, convert)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", id.Param, err)
		}
	}
	return values, nil
}
