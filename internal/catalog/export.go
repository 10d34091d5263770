package catalog

import "encoding/json"

// Export is the public JSON form of a catalog: generated/catalog.json and `gitlab-mcp catalog`.
type Export struct {
	GitLabVersion string           `json:"gitlab_version"`
	Actions       []ExportedAction `json:"actions"`
	Excluded      []Exclusion      `json:"excluded"`
}

// ExportedAction is one action of an [Export].
type ExportedAction struct {
	ID         string          `json:"id"`
	FormerIDs  []string        `json:"former_ids,omitempty"`
	Summary    string          `json:"summary"`
	Tier       Tier            `json:"tier"`
	Effect     Effect          `json:"effect"`
	Enterprise bool            `json:"enterprise,omitempty"`
	Dead       bool            `json:"dead,omitempty"`
	Workflow   bool            `json:"workflow,omitempty"`
	Routes     []ExportedRoute `json:"routes"`
	Params     []ExportedParam `json:"params"`
}

// ExportedRoute is one route of an [ExportedAction]. A GraphQL action has POST /graphql.
type ExportedRoute struct {
	Method string                     `json:"method"`
	Path   string                     `json:"path"`
	Tier   Tier                       `json:"tier,omitempty"`
	Fixed  map[string]json.RawMessage `json:"fixed,omitempty"`
}

// ExportedParam is one parameter of an [ExportedAction]. Members of objects have dotted names.
type ExportedParam struct {
	Name       string   `json:"name"`
	Type       string   `json:"type"`
	Required   bool     `json:"required,omitempty"`
	Tier       Tier     `json:"tier,omitempty"`
	Enterprise bool     `json:"enterprise,omitempty"`
	FormerName string   `json:"former_name,omitempty"`
	Enum       []string `json:"enum,omitempty"`
}

// Export returns the offered actions in their public form.
func (o Offer) Export() Export {
	export := Export{
		GitLabVersion: o.Catalog.GitLabVersion,
		Actions:       []ExportedAction{},
		Excluded:      append([]Exclusion{}, o.Catalog.Excluded...),
	}
	for action := range o.Actions() {
		export.Actions = append(export.Actions, ExportedAction{
			ID: action.ID, FormerIDs: action.FormerIDs, Summary: action.Summary, Tier: action.Tier,
			Effect: action.Effect, Workflow: action.Kind == KindGo, Enterprise: action.Enterprise, Dead: action.Dead != "",
			Routes: exportRoutes(action, o.Tier),
			Params: exportParams([]ExportedParam{}, "", action.Params, o.Tier),
		})
	}
	return export
}

func exportRoutes(action *Action, tier Tier) []ExportedRoute {
	routes := []ExportedRoute{}
	if action.SendsGraphQL() {
		routes = append(routes, ExportedRoute{Method: "POST", Path: "/graphql"})
	}
	for _, route := range action.Routes {
		if route.Tier > tier {
			continue
		}
		fixed := map[string]json.RawMessage{}
		for _, value := range route.Fixed {
			fixed[value.Name] = json.RawMessage(value.JSON)
		}
		routes = append(routes, ExportedRoute{Method: route.Method, Path: route.Path, Tier: route.Tier, Fixed: fixed})
	}
	return routes
}

func exportParams(out []ExportedParam, prefix string, params []Param, tier Tier) []ExportedParam {
	for i := range params {
		param := &params[i]
		if param.Tier > tier {
			continue
		}
		element, kind := param, string(param.Type)
		if param.Items != nil {
			element, kind = param.Items, string(param.Items.Type)+"[]"
		}
		out = append(out, ExportedParam{
			Name: prefix + param.Name, Type: kind, Required: param.Required, Tier: param.Tier, Enum: element.Enum,
			Enterprise: param.Enterprise, FormerName: param.Quirks().FormerName,
		})
		out = exportParams(out, prefix+param.Name+".", element.Properties, tier)
	}
	return out
}
