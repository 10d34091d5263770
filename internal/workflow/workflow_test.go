package workflow_test

import (
	"slices"
	"testing"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/workflow"
)

// sameShape reports whether two parameters take the same values. The overlay may add help and policy to one of them.
func sameShape(a, b catalog.Param) bool {
	sameItems := (a.Items == nil) == (b.Items == nil) && (a.Items == nil || sameShape(*a.Items, *b.Items))
	return a.Name == b.Name && a.Type == b.Type && a.Default == b.Default && slices.Equal(a.Enum, b.Enum) &&
		sameItems && slices.EqualFunc(a.Properties, b.Properties, sameShape)
}

func TestHandlersMatchTheGeneratedActions(t *testing.T) {
	inputs := workflow.Inputs()
	for action := range generated.Catalog.Actions() {
		params, handled := inputs[action.ID]
		if handled != (action.Kind == catalog.KindGo) {
			t.Errorf("%s: has a handler is %t, but is a workflow is %t", action.ID, handled, !handled)
		} else if handled && !slices.EqualFunc(params, action.Params, sameShape) {
			t.Errorf("the input of %s has changed: run make generate", action.ID)
		}
		delete(inputs, action.ID)
	}
	for id := range inputs {
		t.Errorf("%s is not in the catalog: declare it under workflows in the overlay, and run make generate", id)
	}
}
