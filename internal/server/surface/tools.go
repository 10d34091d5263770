package surface

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/templates"
)

func newTool(description string, schema json.RawMessage, worst catalog.Effect) mcp.Tool {
	return mcpTool(catalog.NewTool(description, schema, worst))
}

func mcpTool(tool catalog.Tool) mcp.Tool {
	annotations := mcp.ToolAnnotation{ReadOnlyHint: tool.Annotations.ReadOnly, DestructiveHint: tool.Annotations.Destructive}
	return mcp.Tool{Description: tool.Description, RawInputSchema: tool.InputSchema, Annotations: annotations}
}

func objectSchema(properties ...catalog.Param) json.RawMessage {
	return (&catalog.Param{Type: catalog.Object, Properties: properties}).Schema(catalog.SchemaStyle{})
}

func actionTool(action *catalog.Action, tier catalog.Tier) mcp.Tool {
	return mcpTool(action.Tool(tier))
}

func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

func findTool() mcp.Tool {
	found := newTool(templates.FindAction, objectSchema(
		catalog.Param{Name: "query", Type: catalog.String, Required: true, Help: "What to do, such as: retry failed job."},
		catalog.Param{Name: "limit", Type: catalog.Integer, Help: "Matches to return: 5 by default, at most 20."},
	), catalog.Read)
	found.Annotations.OpenWorldHint = new(false)
	return found
}

func readTool() mcp.Tool { return newTool(templates.ReadAction, dynamicSchema(), catalog.Read) }

func executeTool(offer catalog.Offer) mcp.Tool {
	return newTool(templates.ExecuteAction, dynamicSchema(), catalog.WorstEffect(offer.Actions()))
}

func dynamicSchema() json.RawMessage {
	action := catalog.Param{Type: catalog.String, Help: "domain.action"}
	return envelopeSchema(action, []catalog.Param{
		{Name: catalog.ProjectID, Type: catalog.String, Help: "Id or full path."},
		{Name: catalog.OptionWebURL, Type: catalog.String},
	}, nil)
}

// envelopeSchema describes {action, params}. params declares some properties, because some clients refuse an object
// without any, and allows all others. shapes, if any, are the forms that it can take.
func envelopeSchema(action catalog.Param, declared []catalog.Param, shapes []string) json.RawMessage {
	params := extend(objectSchema(declared...), `"additionalProperties":true`)
	if len(shapes) > 0 {
		params = extend(params, `"anyOf":[`+strings.Join(shapes, ",")+`]`)
	}
	return slices.Concat([]byte(`{"type":"object","properties":{"action":`), action.Schema(catalog.SchemaStyle{}),
		[]byte(`,"params":`), params, []byte(`},"required":["action"]}`))
}

// extend adds members to a JSON object that already has some.
func extend(object json.RawMessage, members string) json.RawMessage {
	return slices.Concat(object[:len(object)-1], []byte(","+members+"}"))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
