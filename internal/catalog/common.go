package catalog

import (
	"cmp"
	"maps"
	"slices"
)

// commonParams is how many of a domain's parameters its meta-tool declares.
const commonParams = 4

// CommonParams returns the names and types of the scalar parameters that the domain's actions need most. A name whose
// type differs between them is left out, since declaring it would be wrong for some. The caller may append to it.
func (d *Domain) CommonParams() []Param {
	if d.Common != nil {
		return slices.Clip(d.Common)
	}
	scores := map[string]int{}
	for _, action := range d.Actions {
		for i := range action.Params {
			if param := &action.Params[i]; max(param.Tier, action.Tier) <= d.Tier && need(action, param) > 0 {
				scores[param.Name] += need(action, param)
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(scores), func(a, b string) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a, b))
	})
	common := make([]Param, 0, commonParams)
	for _, name := range names {
		if kind, ok := scalarType(d.Actions, name); ok {
			common = append(common, Param{Name: name, Type: kind})
		}
		if len(common) == commonParams {
			break
		}
	}
	if len(common) == 0 {
		return []Param{{Name: OptionOutput, Type: String}}
	}
	return common
}

// scalarType returns the one scalar type that the named parameter has in all these actions, if there is one.
func scalarType(actions []*Action, name string) (Type, bool) {
	var shared Type
	for _, action := range actions {
		param := action.Param(name)
		if param == nil {
			continue
		}
		kind := param.Type
		if param.Role.TakesNames() && kind == Integer {
			kind = String // takes names too
		}
		if shared != "" && shared != kind {
			return "", false
		}
		shared = kind
	}
	return shared, shared != Array && shared != Object && shared != File
}

// need weighs one use of a parameter. Optional ones count for nothing, or paging would win in every domain.
func need(action *Action, param *Param) int {
	switch {
	case !param.Required && param.Name != ProjectID && param.Name != GroupID:
		return 0
	case action.Everyday:
		return 4
	}
	return 1
}
