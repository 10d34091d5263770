package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil/suggest"
)

// find resolves the request's action. A meta-tool runs only its own domain, because clients approve tools one by one.
func (e *Engine) find(ctx context.Context, caller *Caller, request Request) (*catalog.Action, error) {
	name := strings.ToLower(request.Action)
	action := e.catalog.Find(name)
	if request.Domain == "" {
		if action == nil {
			return nil, e.unknownAction(ctx, caller, "", name)
		}
		return action, nil
	}
	if own := e.catalog.Find(request.Domain + "." + name); own != nil {
		return own, nil
	}
	switch {
	case action == nil:
		return nil, e.unknownAction(ctx, caller, request.Domain, name)
	case action.Domain() != request.Domain:
		return nil, fmt.Errorf("%s belongs to another tool: call %s%s with action %q",
			action.ID, catalog.ToolPrefix, action.Domain(), action.Name())
	}
	return action, nil
}

// suggestAction names a related action that takes the arguments which the given one refused, or returns nil.
func (e *Engine) suggestAction(action *catalog.Action, given Params) error {
	for _, id := range action.Related {
		other := e.catalog.Find(id)
		if other == nil || other.Effect != action.Effect || !e.policy.Permits(other) {
			continue
		}
		if args, err := bind.Parse(other, given); err == nil && len(args.Values) > 0 && takesMore(other, action, args.Values) {
			if _, err := bind.Route(other, args.Values); err == nil {
				return fmt.Errorf("%s takes these parameters, and is another action: %s", other.ID, other.Summary)
			}
		}
	}
	return nil
}

// takesMore reports whether an action takes one of the values under a name that the other lacks. A value of the wrong
// type is no sign of the wrong action.
func takesMore(action, other *catalog.Action, values Params) bool {
	return slices.ContainsFunc(action.Params, func(p catalog.Param) bool { return values[p.Name] != nil && other.Param(p.Name) == nil })
}

func (e *Engine) unknownAction(ctx context.Context, caller *Caller, domain, name string) error {
	if name == "" {
		return errors.New(`action is required: send {"action": "…", "params": {…}}; gitlab_find_action finds one`)
	}
	offer := e.Offer(ctx, caller)
	wanted := strings.TrimPrefix(name, catalog.ToolPrefix)
	if prefix, rest, dotted := strings.Cut(wanted, "."); dotted && e.catalog.Domain(prefix) != nil && domain == "" {
		domain, wanted = prefix, rest
	}
	var names []string
	for action := range offer.Actions() {
		if action.Effect == catalog.Destructive && !mentionsVerb(wanted, action) {
			continue
		}
		if domain == "" {
			names = append(names, action.ID)
		} else if action.Domain() == domain {
			names = append(names, action.Name())
		}
	}
	near := suggest.Near(wanted, names)
	if bare := withoutDomain(wanted, domain); bare != "" { // list_issues is the domain's own list
		near = cmp.Or(suggest.Near(bare, names), near)
	}
	nearest := e.catalog.Find(strings.TrimPrefix(domain+"."+near, "."))
	if nearest == nil {
		return fmt.Errorf("unknown action %.80q; gitlab_find_action lists what is offered", name)
	}
	return fmt.Errorf("unknown action %.80q; did you mean %q? Otherwise search with gitlab_find_action.\n%s",
		name, nearest.ID, offer.Shown(nearest).Signature(offer.Tier))
}

// withoutDomain returns a name without the domain's noun, or "" if it has none.
func withoutDomain(name, domain string) string {
	before, after, found := strings.Cut(name, domain)
	if !found || domain == "" {
		return ""
	}
	return strings.Trim(before+strings.TrimPrefix(after, "s"), "_.")
}

// mentionsVerb keeps a mistyped read from being answered with an action that destroys.
func mentionsVerb(name string, action *catalog.Action) bool {
	verb, _, _ := strings.Cut(action.Name(), "_")
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '.' })
	return slices.ContainsFunc(words, func(word string) bool { return suggest.Near(word, []string{verb}) != "" })
}
