package surface

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/templates"
)

func newTool(title, description string, schema json.RawMessage, worst catalog.Effect) mcp.Tool {
	return mcpTool(catalog.NewTool(title, description, schema, worst))
}

func mcpTool(tool catalog.Tool) mcp.Tool {
	annotations := mcp.ToolAnnotation{ReadOnlyHint: tool.Annotations.ReadOnly, DestructiveHint: tool.Annotations.Destructive}
	return mcp.Tool{Title: tool.Title, Description: tool.Description, RawInputSchema: tool.InputSchema, Annotations: annotations}
}

func objectSchema(properties ...catalog.Param) json.RawMessage {
	return (&catalog.Param{Type: catalog.Object, Properties: properties}).Schema(catalog.SchemaStyle{})
}

func actionTool(action *catalog.Action, tier catalog.Tier) mcp.Tool {
	return mcpTool(action.Tool(tier))
}

func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

func findTool() mcp.Tool {
	found := newTool("Find a GitLab action", templates.FindAction, objectSchema(
		catalog.Param{Name: "query", Type: catalog.String, Required: true, Help: "What to do, such as: retry failed job."},
		catalog.Param{Name: "limit", Type: catalog.Integer, Help: "Matches to return: 5 by default, at most 20."},
	), catalog.Read)
	found.Annotations.OpenWorldHint = new(false)
	return found
}

func readTool() mcp.Tool {
	return newTool("Read from GitLab", templates.ReadAction, dynamicSchema(), catalog.Read)
}

func executeTool(offer catalog.Offer) mcp.Tool {
	return newTool("Run a GitLab action", templates.ExecuteAction, dynamicSchema(), catalog.WorstEffect(offer.Actions()))
}

func dynamicSchema() json.RawMessage {
	action := catalog.Param{Type: catalog.String, Help: "domain.action"}
	return envelopeSchema(action, []catalog.Param{{Name: catalog.ProjectID}}, nil)
}

// envelopeSchema describes {action, params}. shapes, if any, are the forms that params can take.
//
// params allows any property, and says so in words too, for the clients that remove additionalProperties. It declares
// the common ones, because some clients refuse an object without any. Ids are only named: a property can have but one
// type, and a client that validates would refuse the other, though the server takes both a number and text.
func envelopeSchema(action catalog.Param, common []catalog.Param, shapes []string) json.RawMessage {
	object := catalog.Param{Type: catalog.Object}
	var ids []string
	for _, param := range common {
		if isID(param.Name) {
			ids = append(ids, param.Name)
		} else {
			object.Properties = append(object.Properties, param)
		}
	}
	if len(object.Properties) == 0 {
		object.Properties = []catalog.Param{{Name: catalog.OptionWebURL, Type: catalog.String}}
	}
	object.Help = "Any of the action's params"
	if len(ids) > 0 {
		object.Help += ", such as " + strings.Join(ids, ", ")
	}
	params := extend(object.Schema(catalog.SchemaStyle{}), `"additionalProperties":true`)
	if len(shapes) > 0 {
		params = extend(params, `"anyOf":[`+strings.Join(shapes, ",")+`]`)
	}
	return slices.Concat([]byte(`{"type":"object","properties":{"action":`), action.Schema(catalog.SchemaStyle{}),
		[]byte(`,"params":`), params, []byte(`},"required":["action"]}`))
}

func isID(name string) bool {
	word := name[strings.LastIndexByte(name, '_')+1:]
	return word == "id" || word == "iid"
}

// extend adds members to a JSON object that already has some.
func extend(object json.RawMessage, members string) json.RawMessage {
	return slices.Concat(object[:len(object)-1], []byte(","+members+"}"))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
