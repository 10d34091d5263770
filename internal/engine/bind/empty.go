package bind

import (
	"slices"

	"gitlab-mcp/internal/catalog"
)

// clearFields replaces each empty value of an update that GitLab would ignore by the one that clears the field.
func clearFields(action *catalog.Action, given, values Values) {
	for i := range action.Params {
		param := &action.Params[i]
		if value, named := given[param.Name]; !named || value != nil && value != "" {
			continue
		}
		for _, clearing := range param.Quirks().ClearedBy {
			if other := action.Param(clearing.Name); other != nil {
				delete(values, param.Name)
				if isEmpty(other, values[other.Name]) {
					values[other.Name] = Constant(clearing)
				}
			}
		}
	}
}

// dropBlanks removes the empty members of an object that its other members make meaningless.
func dropBlanks(properties []catalog.Param, object Values) {
	holds := func(condition catalog.Value) bool { return object[condition.Name] == Constant(condition) }
	for i := range properties {
		if member := &properties[i]; isEmpty(member, object[member.Name]) && slices.ContainsFunc(member.Quirks().NeverEmptyIf, holds) {
			delete(object, member.Name)
		}
	}
}

// Constant decodes one of the catalog's values.
func Constant(value catalog.Value) any {
	decoded, _ := decodeJSON([]byte(value.JSON)) // checked when the action was declared
	return decoded
}
