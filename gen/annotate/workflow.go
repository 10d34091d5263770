package annotate

import (
	"fmt"
	"maps"
	"slices"

	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

// workflow is a declared workflow that has a handler.
type workflow = overlay.Entry[overlay.Workflow]

// pairWorkflows returns the declared workflows that have a handler, and makes their ids known. It warns of each
// declaration without a handler and each handler without a declaration; the catalog gets neither.
func (a *annotator) pairWorkflows() (paired []workflow, warnings []string, err error) {
	for _, declared := range a.Rules.Workflows {
		id := declared.Key.Text
		declared.Key.Use()
		if a.known[id] {
			return nil, nil, declared.Key.Errorf("%s is already an action: choose another id", id)
		}
		if _, handled := a.Handlers[id]; !handled {
			warnings = append(warnings, declared.Key.Errorf("workflow %s has no handler: bind one with engine.Handle", id).Error())
			continue
		}
		paired, a.known[id] = append(paired, declared), true
	}
	for _, id := range slices.Sorted(maps.Keys(a.Handlers)) {
		if !a.Rules.DeclaresWorkflow(id) {
			warnings = append(warnings, fmt.Sprintf("the handler of %s has no declaration: add it under workflows in its domain's file", id))
		}
	}
	return paired, warnings, nil
}

// addWorkflows adds the workflows, each after the workflows that it uses, and returns them in that order.
// A workflow outlives an action that it uses, with a warning.
func (a *annotator) addWorkflows(pending []workflow) (added []*catalog.Action, warnings []string, err error) {
	for len(pending) > 0 {
		next := slices.IndexFunc(pending, a.stepsAreAdded)
		if next < 0 {
			return nil, nil, pending[0].Key.Errorf("the uses of workflow %s run in a circle: remove one", pending[0].Key.Text)
		}
		declared := pending[next]
		pending = slices.Delete(pending, next, next+1)
		id := declared.Key.Text
		action := &catalog.Action{ID: id, Kind: catalog.KindGo, Params: cloneParams(a.Handlers[id])}
		for _, step := range declared.Value.Uses {
			step.Use()
			used := a.find(step.Text)
			if used == nil {
				warnings = append(warnings, step.Errorf("workflow %s uses %s, which this document lacks: that step will fail", id, step.Text).Error())
				continue
			}
			action.Uses, action.Effect = model.Union(action.Uses, []string{used.ID}), max(action.Effect, used.Effect)
		}
		a.apply(&declared.Value.Annotation, action)
		for i := range a.Rules.Annotate {
			if rule := &a.Rules.Annotate[i]; rule.NamesWorkflow(id) {
				a.apply(rule, action)
			}
		}
		a.actions[id], added = &model.Action{Action: action}, append(added, action)
	}
	return added, warnings, nil
}

// stepsAreAdded reports whether every action that the workflow uses, of those that will exist, is there already.
func (a *annotator) stepsAreAdded(declared workflow) bool {
	return !slices.ContainsFunc(declared.Value.Uses, func(step *overlay.Pattern) bool {
		return a.known[step.Text] && a.find(step.Text) == nil
	})
}

// cloneParams copies parameters and their members, so that annotating them leaves the caller's alone.
func cloneParams(params []catalog.Param) []catalog.Param {
	params = slices.Clone(params)
	for i := range params {
		params[i].Properties = cloneParams(params[i].Properties)
		if items := params[i].Items; items != nil {
			params[i].Items = &cloneParams([]catalog.Param{*items})[0]
		}
	}
	return params
}
