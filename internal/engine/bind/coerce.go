package bind

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil/suggest"
)

// emptyPolicy decides what an empty value means.
type emptyPolicy uint8

const (
	filtering emptyPolicy = iota // empty is absent
	creating                     // empty is absent, except for text that must be there
	updating                     // empty clears
)

func emptyPolicyOf(action *catalog.Action) emptyPolicy {
	switch {
	case action.Effect == catalog.Read:
		return filtering
	case action.Kind == catalog.KindGo, action.Kind == catalog.KindGraphQL && action.GraphQL.Creates:
		return creating
	case action.Kind == catalog.KindGraphQL:
		return updating
	}
	switch action.Routes[0].Method {
	case http.MethodPut, http.MethodPatch:
		return updating
	case http.MethodDelete:
		return filtering
	}
	return creating
}

// coerce converts a value to its parameter's type. The name is for errors.
func (p emptyPolicy) coerce(name string, param *catalog.Param, value any) (any, error) {
	switch param.Type {
	case catalog.Array:
		return p.coerceArray(name, param, value)
	case catalog.Object:
		return p.coerceObject(name, param.Properties, value)
	case catalog.File:
		if path, ok := value.(string); ok && !strings.HasPrefix(strings.TrimSpace(path), "{") {
			value = Values{"path": path}
		}
		return p.coerceObject(name, catalog.FileProperties, value)
	case catalog.String:
		if list, _ := value.([]any); param.Role != catalog.RoleUser || len(list) > 1 {
			return coerceString(name, param, value)
		}
	}
	if list, ok := value.([]any); ok && len(list) == 1 {
		value = list[0]
	}
	switch param.Type {
	case catalog.Boolean:
		return coerceBoolean(name, param, value)
	case catalog.Number:
		return coerceNumber(name, param, value)
	}
	text, isText := value.(string)
	if isText && isName(param, text) {
		return strings.TrimSpace(text), nil
	}
	number, err := coerceInteger(name, param, value)
	// Names are looked up later; None and Any are GitLab's own filter words.
	if err != nil && isText && (param.Role.TakesNames() || p == filtering && IsFilterWord(text)) {
		return fullPath(text), nil
	}
	return number, err
}

// IsFilterWord reports whether text is None or Any, which GitLab's filters take in place of an id.
func IsFilterWord(text string) bool {
	return strings.EqualFold(text, "none") || strings.EqualFold(text, "any")
}

func (p emptyPolicy) coerceArray(name string, param *catalog.Param, value any) (any, error) {
	item := catalog.Param{Type: catalog.String}
	if param.Items != nil {
		item = *param.Items
	}
	if item.Role == "" {
		item.Role = param.Role
	}
	if len(item.Enum) == 0 {
		item.Enum = param.Enum
	}
	items := listOf(&item, value)
	coerced := make([]any, 0, len(items))
	for i, element := range items {
		if element == nil || element == "" {
			continue
		}
		if assignment, ok := element.(string); ok {
			element = elementOf(&item, assignment)
		}
		one, err := p.coerce(fmt.Sprintf("%s[%d]", name, i), &item, element)
		if err != nil {
			return nil, err
		}
		coerced = append(coerced, one)
	}
	return coerced, nil
}

// listOf reads a list, JSON text of one, a comma list, a map of variables or a lone element as a list.
func listOf(item *catalog.Param, value any) []any {
	switch v := value.(type) {
	case []any:
		return v
	case map[string]any:
		return pairsOf(item, v)
	case string:
		if text := strings.TrimSpace(v); strings.HasPrefix(text, "[") || item.Type == catalog.Object {
			if decoded, err := decodeJSON([]byte(text)); err == nil {
				return listOf(item, decoded)
			}
		}
		if item.Type == catalog.Object || item.Type == catalog.File {
			break
		}
		var parts []any
		for part := range strings.SplitSeq(v, ",") {
			parts = append(parts, strings.TrimSpace(part))
		}
		return parts
	}
	return []any{value}
}

// pairsOf turns {"A": "1"} into [{"key": "A", "value": "1"}] where the elements are such pairs.
func pairsOf(item *catalog.Param, object Values) []any {
	label := "key"
	if item.Property(label) == nil {
		label = "name"
	}
	if _, isElement := object[label]; isElement || item.Property(label) == nil || item.Property("value") == nil {
		return []any{object}
	}
	var pairs []any
	for _, key := range slices.Sorted(maps.Keys(object)) {
		pairs = append(pairs, Values{label: key, "value": object[key]})
	}
	return pairs
}

// elementOf reads text in a list of objects: as the path where they need only that, and "A=1" as {"key": "A", "value": "1"}
// where they are such pairs. It leaves other text alone.
func elementOf(item *catalog.Param, text string) any {
	needsMore := slices.ContainsFunc(item.Properties, func(p catalog.Param) bool { return p.Required != (p.Name == "path") })
	if item.Property("path") != nil && !needsMore && !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return Values{"path": text}
	}
	key, value, assigns := strings.Cut(text, "=")
	if !assigns || strings.ContainsAny(key, `{["`) || item.Property("key") == nil || item.Property("value") == nil {
		return text
	}
	return Values{"key": key, "value": value}
}

func (p emptyPolicy) coerceObject(name string, properties []catalog.Param, value any) (any, error) {
	if text, ok := value.(string); ok {
		if decoded, err := decodeJSON([]byte(text)); err == nil {
			value = decoded
		}
	}
	if pairs, ok := mapOfPairs(value); ok && len(properties) == 0 {
		return pairs, nil
	}
	object, err := objectOf(name, value)
	if err != nil || len(properties) == 0 {
		return object, err
	}
	owner := catalog.Param{Properties: properties}
	coerced := make(Values, len(object))
	for _, key := range slices.Sorted(maps.Keys(object)) {
		property := owner.Property(key)
		if property == nil {
			return nil, fmt.Errorf("%s has no member %q%s",
				name, clip(key), cmp.Or(suggest.Question(key, namesOf(properties)), "; it has "+strings.Join(namesOf(properties), ", ")))
		}
		// Empty text inside an object is content, such as a new empty file's.
		if object[key] == "" && p != filtering && isFreeText(property) && !property.NeverEmpty {
			coerced[key] = ""
		} else if err := p.set(coerced, name+"."+key, property, object[key]); err != nil {
			return nil, err
		}
	}
	dropBlanks(properties, coerced)
	for i := range properties {
		if _, given := coerced[properties[i].Name]; properties[i].Required && !given && len(coerced) > 0 {
			return nil, fmt.Errorf("%s.%s is required", name, properties[i].Name)
		}
	}
	return coerced, nil
}

// mapOfPairs turns [{"key": "A", "value": "1"}] into {"A": "1"}. A pair may have a name instead of a key.
func mapOfPairs(value any) (Values, bool) {
	list, ok := value.([]any)
	object := Values{}
	for _, element := range list {
		pair, _ := element.(map[string]any)
		key, named := pair["key"].(string)
		if !named {
			key, named = pair["name"].(string)
		}
		if _, valued := pair["value"]; !named || !valued || len(pair) != 2 {
			return nil, false
		}
		object[key] = pair["value"]
	}
	return object, ok
}

// set stores the coerced value under its parameter's name, unless it is empty and that means absent.
func (p emptyPolicy) set(values Values, name string, param *catalog.Param, value any) error {
	if !isEmpty(param, value) {
		coerced, err := p.coerce(name, param, value)
		if err != nil {
			return err
		}
		value = coerced
		if !isEmpty(param, value) && (!param.NeverEmpty || value != false) {
			values[param.Name] = value
			return nil
		}
	}
	switch {
	case p == filtering, param.NeverEmpty, len(param.Enum) > 0 && param.Type != catalog.Array:
	case value != nil && isFreeText(param) && (p == updating || param.Required):
		values[param.Name] = ""
	case param.Type == catalog.Array && (p == updating || param.Required && value != nil):
		values[param.Name] = []any{}
	case p == creating, param.Required, param.Type == catalog.Boolean, param.Type == catalog.File:
	case param.Type == catalog.Object:
		if object, ok := value.(map[string]any); ok && len(param.Properties) == 0 {
			values[param.Name] = object
		}
	default:
		values[param.Name] = nil
	}
	return nil
}

func isFreeText(param *catalog.Param) bool {
	return param.Type == catalog.String && len(param.Enum) == 0
}

func isEmpty(param *catalog.Param, value any) bool {
	switch v := value.(type) {
	case string:
		// Only where text is not expected can blanks or the word null stand for nothing.
		trimmed := strings.TrimSpace(v)
		return v == "" || param.Type != catalog.String && (trimmed == "" || trimmed == "null")
	case []any:
		return len(v) == 0
	case map[string]any:
		return len(v) == 0
	}
	return value == nil
}

func namesOf(params []catalog.Param) []string {
	names := make([]string, len(params))
	for i := range params {
		names[i] = params[i].Name
	}
	return names
}
