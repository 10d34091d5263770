package surface

import (
	"slices"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
)

// metaTool names each action once, in the enum. What each takes is left to gitlab_find_action unless mode asks for it.
func metaTool(domain catalog.Domain, offer catalog.Offer, mode config.ParamSchema) mcp.Tool {
	names := catalog.Param{Type: catalog.String, Enum: make([]string, 0, len(domain.Actions))}
	var shapes []string
	for _, action := range domain.Actions {
		names.Enum = append(names.Enum, action.Name())
		if mode == config.SchemaCompact || mode == config.SchemaFull {
			shapes = append(shapes, shape(offer.Shown(action), catalog.SchemaStyle{Tier: offer.Tier, Bare: mode == config.SchemaCompact}))
		}
	}
	description, declared := sentence(domain.Summary), domain.CommonParams()
	if shapes == nil { // said here too, since some clients drop the server's instructions
		description += " " + FindTool + " gives each action's params."
	}
	worst := catalog.WorstEffect(slices.Values(domain.Actions))
	if worst == catalog.Destructive || worst == catalog.Write && offer.Strict {
		declared = append(declared, catalog.Param{Name: catalog.OptionConfirm, Type: catalog.Boolean})
	}
	return newTool(catalog.Title(domain.Name), description, envelopeSchema(names, declared, shapes), worst)
}

// shape is one action's form of params. The description names the action too, since some clients drop titles.
func shape(action *catalog.Action, style catalog.SchemaStyle) string {
	description := action.Name()
	if !style.Bare {
		description += ": " + action.Summary
	}
	return string(extend(action.Schema(style), `"title":`+quote(action.Name())+`,"description":`+quote(description)))
}
