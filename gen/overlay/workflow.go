package overlay

import (
	"errors"
	"slices"
	"strings"
)

// Workflow declares an action that a handler in Go runs. The handler's input gives its parameters.
type Workflow struct {
	// Uses names the actions that the handler may call.
	Uses       Patterns `yaml:"uses"`
	Annotation `yaml:",inline"`
}

func (o *Overlay) checkWorkflows() error {
	var failures []error
	seen := map[string]bool{}
	for _, entry := range o.Workflows {
		id, words := entry.Key, entry.Value.Annotation
		domain, name, _ := strings.Cut(id.Text, ".")
		switch {
		case !validWord.MatchString(domain) || !validWord.MatchString(name):
			failures = append(failures, id.Errorf("workflow %q must be domain.name in lower case, such as issue.overview", id.Text))
		case seen[id.Text]:
			failures = append(failures, id.Errorf("workflow %s is declared twice: add to it under annotate", id.Text))
		case words.Summary == "":
			failures = append(failures, id.Errorf("workflow %s needs a summary", id.Text))
		case words.Actions != nil || words.Routes != nil || words.Local != nil || words.Defaults != nil:
			failures = append(failures, id.Errorf("workflow %s cannot have actions, routes, local or defaults: "+
				"list its steps under uses, and its parameters in the handler's input", id.Text))
		default:
			words.Actions = Patterns{id}
			failures = append(failures, words.check())
		}
		seen[id.Text] = true
	}
	return errors.Join(failures...)
}

// DeclaresWorkflow reports whether the overlay declares a workflow with this id.
func (o *Overlay) DeclaresWorkflow(id string) bool { return o.Workflows.has(id) }

func (t Table[T]) has(key string) bool {
	return slices.ContainsFunc(t, func(entry Entry[T]) bool { return entry.Key.Text == key })
}

// AddWorkflowsOf copies the workflows that o lacks from another overlay, with their annotations, views and domains
// and the fallbacks of their steps. An overlay that was copied before a workflow existed thus keeps working.
// The annotations of o still come last.
func (o *Overlay) AddWorkflowsOf(other *Overlay) {
	var annotations []Annotation
	for _, workflow := range other.Workflows {
		id := workflow.Key.Text
		if o.DeclaresWorkflow(id) {
			continue
		}
		o.Workflows = append(o.Workflows, workflow)
		name, _, _ := strings.Cut(id, ".")
		if domain, found := other.Domains.Get(name); found && !o.Domains.has(name) {
			o.Domains = append(o.Domains, Entry[Domain]{Key: &Pattern{Text: name}, Value: Domain{Summary: domain.Summary}})
		}
		o.addViewOf(other, workflow.Value.View)
		for _, rule := range other.Annotate {
			if rule.NamesWorkflow(id) {
				rule.Actions, rule.Routes = Patterns{{Text: id}}, nil
				annotations = append(annotations, rule)
				o.addViewOf(other, rule.View)
			} else if rule.Fallback != nil && workflow.Value.usesAny(rule.Actions) {
				annotations = append(annotations, Annotation{Actions: rule.Actions, Fallback: rule.Fallback})
			}
		}
	}
	o.Annotate = append(annotations, o.Annotate...)
}

func (w *Workflow) usesAny(actions Patterns) bool {
	return slices.ContainsFunc(w.Uses, func(step *Pattern) bool { return actions.Match(step.Text) })
}

func (o *Overlay) addViewOf(other *Overlay, name *Pattern) {
	if name == nil || o.Views.has(name.Text) {
		return
	}
	if view, found := other.Views.Get(name.Text); found {
		view.Entities = nil
		o.Views = append(o.Views, Entry[View]{Key: &Pattern{Text: name.Text}, Value: view})
	}
}

// NamesWorkflow reports whether the annotation applies to a workflow. Only its exact id selects one: a glob describes
// GitLab's parameters and replies, and a handler has its own.
func (a *Annotation) NamesWorkflow(id string) bool {
	return slices.ContainsFunc(a.Actions, func(p *Pattern) bool { return p.Text == id && p.Match(id) })
}
