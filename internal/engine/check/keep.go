package check

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
)

// Keep adds to an update's values those that GitLab would reset. It reads the object only if one is left out.
func (w *Write) Keep(ctx context.Context) error {
	for _, kept := range checksOf(w.Action).Kept {
		name, member, _ := strings.Cut(kept.Name, ".")
		param := w.paramOf(name)
		given, isGiven := w.Args.Values[param.Name]
		if !leavesOut(kept, param, given, isGiven) {
			continue
		}
		holds, err := w.facts.hold(ctx, kept.When)
		if err == nil && !holds {
			continue
		}
		before := w.facts.fact(ctx, catalog.FactBefore)
		switch err = cmp.Or(err, before.err); {
		case isNotFound(err):
			return fmt.Errorf("%s was not sent: %w", w.Action.ID, err)
		case err != nil:
			return fmt.Errorf("%s was not sent: GitLab resets %s when it is left out, and its present value could not be read: %w",
				w.Action.ID, kept.Name, err)
		}
		current, _ := at(decode(before.data), cmp.Or(kept.From, name))
		switch {
		case member != "":
			keepInItems(given, current, member)
		case kept.Members:
			members, _ := inFormOf(param, current)
			if all, isObject := members.(bind.Values); isObject {
				own, _ := given.(bind.Values)
				maps.Copy(all, own)
				w.Args.Values[param.Name] = all
			}
		default:
			w.resend(param, current, kept.Notice)
		}
	}
	return nil
}

// leavesOut reports whether the call lacks something that is to be kept.
func leavesOut(kept catalog.Kept, param *catalog.Param, given any, isGiven bool) bool {
	if _, member, ofItems := strings.Cut(kept.Name, "."); ofItems {
		items, _ := given.([]any)
		return slices.ContainsFunc(items, func(item any) bool { return lacks(item, member) })
	}
	if object, _ := given.(bind.Values); kept.Members {
		return len(object) > 0 && slices.ContainsFunc(param.Properties, func(p catalog.Param) bool { return object[p.Name] == nil })
	}
	return !isGiven || given == nil && (param.Type != catalog.String || param.Enum != nil || kept.From != "")
}

// lacks reports whether a list's item changes an existing one without naming the member.
func lacks(item any, member string) bool {
	object, _ := item.(bind.Values)
	return object["id"] != nil && object[member] == nil && empty(object["_destroy"])
}

func keepInItems(given, current any, member string) {
	items, _ := given.([]any)
	existing, _ := current.([]any)
	for _, item := range items {
		object, _ := item.(bind.Values)
		for _, other := range existing {
			if held, _ := other.(bind.Values); lacks(item, member) && encode(held["id"]) == encode(object["id"]) && held[member] != nil {
				object[member] = held[member]
			}
		}
	}
}

// resend gives a parameter its current value, unless it has none, or only an object of nulls.
func (w *Write) resend(param *catalog.Param, current any, notice string) {
	if object, isObject := current.(bind.Values); isObject {
		maps.DeleteFunc(object, func(_ string, member any) bool { return member == nil })
		if len(object) == 0 || slices.ContainsFunc(param.Properties, func(p catalog.Param) bool { return p.Required && object[p.Name] == nil }) {
			return
		}
	}
	if current == nil {
		return
	}
	w.Args.Values[param.Name], w.resent = current, append(w.resent, param.Name)
	if notice != "" {
		w.notices = append(w.notices, notice)
	}
}

// paramOf returns the parameter that GitLab knows by a name. A preset may have none, and gets a stand-in.
func (w *Write) paramOf(name string) *catalog.Param {
	for i := range w.Action.Params {
		if param := &w.Action.Params[i]; sentName(w.Route, param.Name) == name && (w.Route == nil || !w.Route.Scoped(param.Name)) {
			return param
		}
	}
	return &catalog.Param{Name: name}
}
