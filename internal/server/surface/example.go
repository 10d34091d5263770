package surface

import (
	"encoding/json"
	"strings"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
)

// Example returns a call of the action on this surface: with the catalog's example, or else with a placeholder for
// each parameter that it needs.
func (s *Surface) Example(action *catalog.Action) Call { return example(action, s.entry(action)) }

// suggested is the example for a model to copy. A read goes through [ReadTool], which a client may run unasked.
func (s *Surface) suggested(action *catalog.Action) Call {
	if s.kind != config.SurfaceIndividual && action.Effect == catalog.Read {
		return example(action, Entry{Tool: ReadTool, Action: action.ID})
	}
	return s.Example(action)
}

// ExampleParams returns the parameters of the action's example.
func ExampleParams(action *catalog.Action) json.RawMessage {
	params := action.Example
	if params == "" {
		params = exampleObject(action.Params, func(p *catalog.Param) bool {
			return p.Required || (len(action.Routes) > 0 && action.Kind != catalog.KindGo && action.Routes[0].Scoped(p.Name))
		})
	}
	return json.RawMessage(params)
}

func example(action *catalog.Action, entry Entry) Call {
	params := string(ExampleParams(action))
	if entry.Action != "" {
		params = `{"action":` + quote(entry.Action) + `,"params":` + params + `}`
	}
	return Call{Tool: entry.Tool, Arguments: json.RawMessage(params)}
}

func exampleObject(params []catalog.Param, needed func(*catalog.Param) bool) string {
	var members []string
	for i := range params {
		if needed(&params[i]) {
			members = append(members, quote(params[i].Name)+":"+exampleValue(&params[i]))
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

func exampleValue(p *catalog.Param) string {
	switch {
	case p.Type == catalog.Array && p.Items != nil:
		item := *p.Items
		item.Name, item.Role = p.Name, p.Role
		return "[" + exampleValue(&item) + "]"
	case p.Type == catalog.Array:
		return "[]"
	case p.Type == catalog.Object:
		return exampleObject(p.Properties, func(member *catalog.Param) bool { return member.Required })
	case p.Type == catalog.File:
		return `{"filename":"notes.txt","content":"text"}`
	case p.Type == catalog.Boolean:
		return "true"
	case p.Role == catalog.RoleUser:
		return `"me"`
	case p.Type != catalog.String && len(p.Enum) > 0:
		return p.Enum[0]
	case p.Type != catalog.String:
		return "1"
	case len(p.Enum) > 0:
		return quote(p.Enum[0])
	case p.Role == catalog.RoleProject || p.Name == catalog.ProjectID:
		return `"my-group/my-project"`
	case p.Role == catalog.RoleNamespace || p.Name == catalog.GroupID:
		return `"my-group"`
	case p.Format == "date":
		return `"2030-01-31"`
	case p.Format == "date-time":
		return `"2030-01-31T12:00:00Z"`
	}
	return quote(strings.ToUpper(p.Name))
}
