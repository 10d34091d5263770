package backend

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab/graphql"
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

// resolveIDs returns the values as GraphQL wants them: full paths for projects and groups, and global ids. Its
// reads are not judged; the call that needs them has been.
func (f *fitter) resolveIDs(ctx context.Context, given bind.Values) (values bind.Values, err error) {
	action := f.action
	declared, values := action.GraphQL, maps.Clone(given)
	f.values = values
	for _, param := range action.Params {
		isID := slices.ContainsFunc(declared.IDs, func(id catalog.GlobalID) bool { return id.Param == param.Name })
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
		values[id.Param], err = eachElement(values[id.Param], func(text string) (any, error) {
			switch {
			case id.Lookup != nil:
				return f.lookUpID(ctx, id.Lookup, lookupVariables(id.Lookup, shared, values, text))
			case !textutil.OnlyDigits(text):
				return nil, fmt.Errorf("%.80q is not a numeric id", text)
			case text == "0": // nobody, as in REST
				return nil, nil
			}
			return "gid://gitlab/" + id.Model + "/" + text, nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", id.Param, err)
		}
	}
	return values, nil
}

func lookupVariables(l *catalog.Lookup, shared, values bind.Values, wanted string) bind.Values {
	variables := maps.Clone(shared)
	variables[catalog.VariableValue] = wanted
	for _, field := range l.With {
		if value := values[field.Param]; value != nil && value != "" {
			variables[field.Wire] = value
		}
	}
	return variables
}

// lookUpID prefers the exact name, and otherwise takes the only one that differs in case or has spaces for underscores.
func (f *fitter) lookUpID(ctx context.Context, l *catalog.Lookup, variables bind.Values) (any, error) {
	document, err := graphql.Parse(l.Document)
	if err != nil {
		return nil, err
	}
	wanted, _ := variables[catalog.VariableValue].(string)
	spaced := strings.NewReplacer("_", " ")
	var names, alike []string
	for cursor, pages := "", 0; pages < catalog.MaxItems/maxPageSize; pages++ {
		data, err := f.send(ctx, operation{document: document, variables: variables}.at(maxPageSize, cursor))
		if err != nil {
			return nil, err
		}
		found, missing := graphql.Find(data, l.Result)
		if missing != "" {
			return nil, fmt.Errorf("%s not found while looking up %.80q: it does not exist, or the token cannot see it. "+
				"Check it and the project or group. Nothing was changed", missing, wanted)
		}
		flat, _ := graphql.Flatten(found, nil)
		if flat == "[]" && f.narrow {
			flat = knownIDs(l)
		}
		for _, candidate := range gjson.Parse(flat).Array() {
			name, id := candidate.Get(l.Match).String(), candidate.Get("id").Str
			switch {
			case id == "":
				continue
			case l.Match == "" || name == wanted:
				return id, nil
			case strings.EqualFold(spaced.Replace(name), spaced.Replace(wanted)):
				alike = append(alike, id)
			}
			names = append(names, fmt.Sprintf("%.80q", name))
		}
		cursor = graphql.NextCursor(found)
		if cursor == "" {
			break
		}
	}
	switch {
	case len(alike) == 1:
		return alike[0], nil
	case names == nil:
		return nil, fmt.Errorf("%.80q not found here: check its spelling, or create it first. Nothing was changed", wanted)
	}
	return nil, fmt.Errorf("%.80q not found here: choose among %s. Nothing was changed", wanted, textutil.List(names, ", "))
}

// knownIDs returns the lookup's known ids as the list that GitLab would have sent.
func knownIDs(l *catalog.Lookup) string {
	items := make([]string, len(l.Known))
	for i, known := range l.Known {
		items[i] = fmt.Sprintf(`{"id":%s,%q:%q}`, known.JSON, l.Match, known.Name)
	}
	return "[" + strings.Join(items, ",") + "]"
}
