package annotate

import (
	"slices"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

// editParams are what an update of a long text takes in place of the whole of it.
var editParams = []catalog.Param{
	{
		Name: catalog.Edits, Type: catalog.Array, Help: "Change parts of the text, in order, instead of sending all of it.",
		Items: &catalog.Param{Type: catalog.Object, Properties: []catalog.Param{
			{Name: "old_text", Type: catalog.String, Required: true, Help: "Exact text that occurs once, whitespace included."},
			{Name: "new_text", Type: catalog.String, Required: true, Help: "What replaces it; empty deletes it."},
			{Name: "replace_all", Type: catalog.Boolean, Help: "Replace every occurrence."},
		}},
	},
	{Name: catalog.Append, Type: catalog.String, Help: "Add this at the end of the text, on a new line."},
}

// addEdits lets a call edit the named text. The text itself is then optional, since either will do.
func addEdits(action *catalog.Action, name string) (edited string) {
	param := action.Param(name)
	if param == nil || action.ReadBack == "" {
		return ""
	}
	param.Required = false
	action.Params = slices.Concat(action.Params, editParams)
	for i := range action.Routes {
		route := &action.Routes[i]
		route.Field(name).Required = false
		for _, added := range editParams {
			route.Fields = append(route.Fields, catalog.Field{Param: added.Name, In: catalog.InLocal})
		}
	}
	return name
}

// undo returns a write's inverse, or nil if the domain lacks that action.
func (a *annotator) undo(rule *overlay.Undo, action *catalog.Action) *catalog.Undo {
	by := a.currentID(action.Domain() + "." + rule.By)
	if !a.known[by] {
		return nil
	}
	undo := &catalog.Undo{Action: by, Params: string(rule.Params), Restores: rule.Restores, Watch: rule.Watch}
	for _, lost := range rule.Lost {
		undo.Lost = append(undo.Lost, catalog.Loss{When: conditions(lost.When), Text: lost.Text})
	}
	return undo
}
