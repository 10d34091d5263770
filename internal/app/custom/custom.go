// Package custom turns the settings file's declarations into actions that the policy judges as strictly as the
// built-in ones which send the same requests.
package custom

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
	"gitlab-mcp/internal/engine/bind"
)

// Build returns the declared actions, which may join the catalog. Each error starts with its file and line.
func Build(known *catalog.Catalog, declarations []config.Declaration) ([]*catalog.Action, error) {
	var actions []*catalog.Action
	var problems []error
	for _, declared := range declarations {
		action, err := build(known, declared.Action)
		var extended *catalog.Catalog
		if err == nil {
			extended, err = known.With(action)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", declared.Place, err))
			continue
		}
		known, actions = extended, append(actions, action)
	}
	return actions, errors.Join(problems...)
}

func build(known *catalog.Catalog, d declare.Action) (*catalog.Action, error) {
	if d.ID == "" {
		return nil, errors.New("the action needs an id, such as team.standup")
	}
	if method, path, ok := strings.Cut(strings.TrimSpace(d.Route), " "); ok {
		d.Route = strings.ToUpper(method) + " " + strings.TrimSpace(path)
	}
	fixed, base := d.Fixed, known.Find(d.Preset)
	if base != nil { // the overlay's presets leave the path alone, so those values are pinned afterwards
		d.Fixed = slices.DeleteFunc(slices.Clone(fixed), func(v catalog.Value) bool { return inPath(base, v.Name) })
	}
	action, err := d.Build(known.Find)
	if err != nil {
		return nil, err
	}
	action.Custom = true
	b := builder{known: known, declared: &d, action: action}
	switch {
	case d.GraphQL != "":
		err = b.fromDocument()
	case d.Route != "":
		err = b.fromRoute()
	default:
		err = b.fromPreset(base, fixed)
	}
	if err == nil {
		err = errors.Join(b.checkNames(), b.checkExample())
	}
	if err != nil {
		return nil, fmt.Errorf("action %s: %w", d.ID, err)
	}
	return action, nil
}

// builder completes one action that [declare.Action.Build] has made.
type builder struct {
	known    *catalog.Catalog
	declared *declare.Action
	action   *catalog.Action
}

// atLeast gives the action the effect of what it sends, unless a higher one was declared.
func (b *builder) atLeast(effect catalog.Effect, what string) error {
	switch declared := b.declared.Effect; {
	case declared == nil:
		b.action.Effect = effect
	case *declared < effect:
		return fmt.Errorf("its effect cannot be %s, because that of %s is %s: raise it or leave it out", *declared, what, effect)
	}
	return nil
}

func (b *builder) checkNames() error {
	if domain := b.known.Domain(b.action.Domain()); domain != nil && len(domain.Actions) > 0 && domain.Actions[0].Local {
		return fmt.Errorf("the domain %s is for the server itself: choose another", domain.Name)
	}
	for _, former := range b.action.FormerIDs {
		if taken := b.known.Find(former); taken != nil {
			return fmt.Errorf("its former id %s names %s: remove it", former, taken.ID)
		}
	}
	return nil
}

func (b *builder) checkExample() error {
	if err := checkCall(b.action, b.action.Example); err != nil {
		return fmt.Errorf("its example is not a valid call: %w", err)
	}
	return nil
}

// checkCall returns what is wrong with a JSON object as the action's parameters.
func checkCall(action *catalog.Action, params string) error {
	given, err := bind.Decode([]byte(params))
	if err == nil {
		_, err = bind.Parse(action, given)
	}
	return err
}

// guardText takes the usual names of GitLab's Markdown fields to run quick actions, where no built-in action tells.
func guardText(params []catalog.Param, wire func(string) string) {
	for i := range params {
		param := &params[i]
		name := wire(param.Name)
		name = name[strings.LastIndexByte(name, '.')+1:]
		if param.Role == "" && param.Type == catalog.String &&
			vocab.Words.MarkdownParams.Match(name) {
			param.Role = catalog.RoleQuickActions
		}
		guardText(param.Properties, func(member string) string { return member })
	}
}
