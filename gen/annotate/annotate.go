// Package annotate finishes the modelled actions with words, views, presets and the rest of the overlay's knowledge.
package annotate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

// Options are the inputs beside the actions.
type Options struct {
	Rules *overlay.Overlay
	// Handlers holds the parameters of each workflow's handler, by id.
	Handlers map[string][]catalog.Param
	// UpstreamText fills the gaps in our help with GitLab's descriptions.
	UpstreamText bool
}

type annotator struct {
	Options
	actions map[string]*model.Action
	views   map[string]*catalog.View
	// known holds every id that a reference may name.
	known map[string]bool
	// renamed maps a former id to today's, so that what the overlay says of an action survives its renaming.
	renamed map[string]string
	caveats map[string][]caveat // by id
}

// Catalog returns the finished catalog, and a warning for each preset, workflow and step that it cannot have.
func Catalog(actions []*model.Action, o Options) (*catalog.Catalog, []string, error) {
	a := &annotator{o, map[string]*model.Action{}, map[string]*catalog.View{}, map[string]bool{}, map[string]string{}, map[string][]caveat{}}
	for _, view := range o.Rules.Views {
		a.views[view.Key.Text] = &catalog.View{Columns: view.Value.Columns, Fields: view.Value.Fields, Body: view.Value.Body}
	}
	for _, action := range actions {
		a.actions[action.ID], a.known[action.ID] = action, true
		for _, former := range action.FormerIDs {
			a.renamed[former] = action.ID
		}
	}
	workflows, warnings, err := a.pairWorkflows()
	if err != nil {
		return nil, nil, err
	}
	documents, err := a.addDocuments()
	if err != nil {
		return nil, nil, err
	}
	presets, lostPresets, err := a.possiblePresets()
	if err != nil {
		return nil, nil, err
	}
	reads := readsByRoute(actions)
	for _, action := range actions {
		action.View = a.defaultView(action)
		action.ReadBack = readBack(action, reads)
		a.annotate(action, true)
	}
	for _, action := range documents {
		a.annotate(action, false)
	}
	for _, action := range slices.Concat(actions, documents) {
		warnings = append(warnings, a.addChecks(action)...)
	}
	// A preset inherits what its base action was given, so only rules that name it are left to apply.
	for _, declared := range presets {
		built, err := declared.Build(a.find)
		if err != nil {
			return nil, nil, declared.At.Errorf("%w", err)
		}
		base := a.actions[a.currentID(declared.Preset)]
		a.actions[built.ID] = &model.Action{Action: built, Endpoints: base.Endpoints, Upstream: base.Upstream}
		a.annotate(a.actions[built.ID], false)
	}
	a.deriveRelated()
	added, lostSteps, err := a.addWorkflows(workflows)
	if err != nil {
		return nil, nil, err
	}
	finished, err := a.assemble()
	if err != nil {
		return nil, nil, err
	}
	for _, action := range added {
		if err := finished.InheritRoutes(action); err != nil {
			return nil, nil, err
		}
	}
	return finished, slices.Concat(warnings, lostPresets, lostSteps), nil
}

func (a *annotator) currentID(id string) string { return cmp.Or(a.renamed[id], id) }

func (a *annotator) find(id string) *catalog.Action {
	if action := a.actions[a.currentID(id)]; action != nil {
		return action.Action
	}
	return nil
}

// addDocuments adds the actions that are declared as GraphQL documents.
func (a *annotator) addDocuments() (added []*model.Action, err error) {
	for i := range a.Rules.Actions {
		declared := &a.Rules.Actions[i]
		if declared.GraphQL == "" {
			continue
		}
		declared.At.Use()
		built, err := declared.Build(a.find)
		if err != nil {
			return nil, declared.At.Errorf("%w", err)
		}
		if a.known[built.ID] {
			return nil, declared.At.Errorf("%s is already an action: choose another id", built.ID)
		}
		built.Enterprise = declared.Enterprise
		action := &model.Action{Action: built}
		a.actions[built.ID], a.known[built.ID], added = action, true, append(added, action)
	}
	return added, nil
}

// possiblePresets returns the declared presets that this document can have, and a warning for each of the others.
func (a *annotator) possiblePresets() (presets []*overlay.Declared, warnings []string, err error) {
	for i := range a.Rules.Actions {
		declared := &a.Rules.Actions[i]
		if declared.Route != "" || declared.GraphQL != "" {
			continue
		}
		declared.At.Use()
		// An optional parameter that this GitLab lacks is no reason to lose the preset.
		declared.Keep = slices.DeleteFunc(declared.Keep, func(name string) bool {
			base := a.find(declared.Preset)
			missing := base != nil && base.Param(name) == nil
			if missing {
				warnings = append(warnings, declared.At.Errorf("%q matches nothing", name).Error())
			}
			return missing
		})
		switch _, err := declared.Build(a.find); {
		case errors.Is(err, declare.ErrMissing):
			warnings = append(warnings, declared.At.Errorf("%w", err).Error())
		case err != nil:
			return nil, nil, declared.At.Errorf("%w", err)
		case a.known[declared.ID]:
			return nil, nil, declared.At.Errorf("%s is already an action: choose another id", declared.ID)
		default:
			presets, a.known[declared.ID] = append(presets, declared), true
		}
	}
	return presets, warnings, nil
}

// defaultView picks the view whose entity pattern is the most particular.
func (a *annotator) defaultView(action *model.Action) (view *catalog.View) {
	longest := 0
	for _, endpoint := range slices.Backward(action.Endpoints) {
		entity := endpoint.Entity()
		for _, candidate := range a.Rules.Views {
			for _, pattern := range candidate.Value.Entities {
				if entity == "" || !pattern.Match(entity) {
					continue
				}
				candidate.Key.Use()
				if length := 2*len(pattern.Text) - 3*strings.Count(pattern.Text, "*") + 2; length >= longest {
					view, longest = a.views[candidate.Key.Text], length
				}
			}
		}
	}
	return view
}

// assemble gives each action its derived words and help, and sorts the actions into their domains.
func (a *annotator) assemble() (*catalog.Catalog, error) {
	byDomain := map[string][]*catalog.Action{}
	glossary, families := newGlossary(a.Rules), newFamilies(a.Rules)
	for _, id := range slices.Sorted(maps.Keys(a.actions)) {
		action := a.actions[id]
		if _, found := a.Rules.Domains.Get(action.Domain()); !found {
			return nil, fmt.Errorf("action %s needs the domain %s: add it under domains", id, action.Domain())
		}
		if action.Kind != catalog.KindGo { // a handler takes only what its input declares
			declare.AddReplyParams(action.Action)
		}
		declarePaging(action)
		if action.Effect == catalog.Read {
			action.ReadBack = ""
		}
		if action.Summary == "" {
			action.Summary = summary(action, a.Rules)
		}
		action.Keywords = keywords(action, &a.Rules.Words)
		glossary.addHelp(action, families, a.UpstreamText)
		a.addCaveats(action.Action)
		byDomain[action.Domain()] = append(byDomain[action.Domain()], action.Action)
	}
	finished := &catalog.Catalog{SecretFields: a.Rules.SecretFields, Synonyms: a.Rules.Synonyms, QuickActions: a.quickActions()}
	finished.Outcomes = a.commonOutcomes()
	finished.ProjectHelp, _ = a.Rules.Glossary.Get(catalog.ProjectID)
	for _, entry := range a.Rules.Domains {
		if name := entry.Key.Text; byDomain[name] != nil {
			finished.Domains = append(finished.Domains, catalog.Domain{
				Name: name, Summary: entry.Value.Summary, Tier: entry.Value.Tier, DotComOnly: entry.Value.DotComOnly,
				Actions: byDomain[name],
			})
		}
	}
	slices.SortFunc(finished.Domains, func(x, y catalog.Domain) int { return strings.Compare(x.Name, y.Name) })
	return finished, nil
}

// declarePaging keeps the repaired document in step with the paging that a list was given.
func declarePaging(action *model.Action) {
	if action.Reply != catalog.ReplyList || action.Effect != catalog.Read {
		return
	}
	for _, endpoint := range action.Endpoints {
		inputs := endpoint.Inputs()
		for _, name := range []string{"page", "per_page"} {
			if !slices.ContainsFunc(inputs, func(input repair.Input) bool { return input.Name == name }) {
				endpoint.Set(name, catalog.InQuery, &catalog.Param{Type: catalog.Integer})
			}
		}
	}
}

// currentIDs returns the patterns' texts, with each former id replaced.
func (a *annotator) currentIDs(patterns overlay.Patterns) (ids []string) {
	for id := range a.known {
		patterns.Match(id) // for the report of those that match nothing
	}
	for former := range a.renamed {
		patterns.Match(former)
	}
	for _, pattern := range patterns {
		ids = append(ids, a.currentID(pattern.Text))
	}
	return ids
}

func (a *annotator) quickActions() []catalog.QuickAction {
	var all []catalog.QuickAction
	for _, rule := range a.Rules.QuickActions {
		quick := catalog.QuickAction{Effect: catalog.Write, Risk: rule.Risk, Leaves: rule.Leaves}
		if rule.Effect != nil {
			quick.Effect = *rule.Effect
		}
		quick.Actions, quick.Own = a.currentIDs(rule.Actions), a.currentIDs(rule.Own)
		for _, command := range rule.Commands {
			quick.Command = command
			all = append(all, quick)
		}
	}
	return all
}
