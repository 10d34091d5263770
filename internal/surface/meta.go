package surface

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/config"
)

// declaredParams is how many of a domain's parameters an opaque params declares.
const declaredParams = 4

// metaTool names each action once, in the enum. What each takes is left to gitlab_find_action unless mode asks for it.
func metaTool(domain catalog.Domain, tier catalog.Tier, mode config.ParamSchema) mcp.Tool {
	names := catalog.Param{Type: catalog.String}
	var shapes []string
	for _, action := range domain.Actions {
		names.Enum = append(names.Enum, action.Name())
		title := `"title":` + quote(action.Name())
		switch mode {
		case config.SchemaCompact:
			shapes = append(shapes, string(extend(action.Schema(catalog.SchemaStyle{Tier: tier, Bare: true}), title)))
		case config.SchemaFull:
			title += `,"description":` + quote(action.Summary)
			shapes = append(shapes, string(extend(action.Schema(catalog.SchemaStyle{Tier: tier}), title)))
		}
	}
	description, declared := sentence(domain.Summary), commonParams(domain.Actions, tier)
	if shapes == nil { // said here too, since some clients drop the server's instructions
		description += " " + FindTool + " gives each action's params."
	}
	worst := worstEffect(slices.Values(domain.Actions))
	if worst == catalog.Destructive {
		declared = append(declared, catalog.Param{Name: catalog.OptionConfirm, Type: catalog.Boolean})
	}
	return newTool(description, envelopeSchema(names, declared, shapes), worst)
}

// commonParams returns the names and types of the scalar parameters that these actions need most. A name whose type
// differs between them is left out, since declaring it would be wrong for some.
func commonParams(actions []*catalog.Action, tier catalog.Tier) []catalog.Param {
	scores := map[string]int{}
	for _, action := range actions {
		for i := range action.Params {
			if param := &action.Params[i]; param.Tier <= tier && need(action, param) > 0 {
				scores[param.Name] += need(action, param)
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(scores), func(a, b string) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a, b))
	})
	common := make([]catalog.Param, 0, declaredParams+1)
	for _, name := range names {
		if kind, ok := scalarType(actions, name); ok {
			common = append(common, catalog.Param{Name: name, Type: kind})
		}
		if len(common) == declaredParams {
			break
		}
	}
	if len(common) == 0 {
		return []catalog.Param{{Name: catalog.OptionOutput, Type: catalog.String}}
	}
	return common
}

// scalarType returns the one scalar type that the named parameter has in all these actions, if there is one.
func scalarType(actions []*catalog.Action, name string) (catalog.Type, bool) {
	var shared catalog.Type
	for _, action := range actions {
		param := action.Param(name)
		if param == nil {
			continue
		}
		kind := param.Type
		if param.Role == catalog.RoleUser && kind == catalog.Integer {
			kind = catalog.String // takes usernames too
		}
		if shared != "" && shared != kind {
			return "", false
		}
		shared = kind
	}
	return shared, shared != catalog.Array && shared != catalog.Object && shared != catalog.File
}

// need weighs one use of a parameter. Optional ones count for nothing, or paging would win in every domain.
func need(action *catalog.Action, param *catalog.Param) int {
	switch {
	case !param.Required && param.Name != catalog.ProjectID && param.Name != catalog.GroupID:
		return 0
	case action.Everyday:
		return 4
	}
	return 1
}
