package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
)

// ErrNoEffect is the failure of an update of which GitLab took nothing.
var ErrNoEffect = errors.New("nothing that was asked for took effect, although GitLab answered with success")

// differences names each value that the reply does not hold. It fails too if that is all that an update asked for.
func (w *Write) differences(reply any) (notices []string, err error) {
	if _, isObject := reply.(bind.Values); !isObject {
		return nil, nil
	}
	var asked []match
	for _, param := range slices.Sorted(maps.Keys(w.sent)) {
		if !w.sets(param) {
			continue
		}
		result, notice := w.difference(param, reply)
		if notice != "" {
			notices = append(notices, notice)
		}
		if !slices.Contains(w.resent, param) && !w.byDefault(param) {
			asked = append(asked, result)
		}
	}
	if w.updates() && len(asked) > 0 && slices.Min(asked) == dropped {
		err = ErrNoEffect
	}
	return notices, err
}

// sets reports whether a parameter is something to store, and not the name of the object or an option of this server.
func (w *Write) sets(param string) bool {
	if w.Route == nil {
		declared := w.Action.Param(param)
		identifies := declared != nil && (declared.Role.IsPlace() || declared.Required && strings.HasSuffix(param, "_iid"))
		return !identifies
	}
	field := w.Route.Field(param)
	return !w.Route.Scoped(param) && (field == nil || field.InPayload())
}

// byDefault reports whether the value is the route's default, and not the caller's.
func (w *Write) byDefault(param string) bool {
	_, given := w.given[param]
	return !given && w.Route != nil &&
		slices.ContainsFunc(w.Route.Defaults, func(value catalog.Value) bool { return value.Name == sentName(w.Route, param) })
}

func (w *Write) updates() bool {
	if w.Route == nil {
		return !w.Action.GraphQL.Creates
	}
	return w.Route.Method == http.MethodPut || w.Route.Method == http.MethodPatch
}

// difference compares one value, and words the notice if it needs one.
func (w *Write) difference(param string, reply any) (match, string) {
	field, asked := Field(w.Action, w.Route, param), w.sent[param]
	declared := cmp.Or(w.Action.Param(param), &catalog.Param{})
	if field.Compare == catalog.CompareNever || declared.Type == catalog.File || asked == redact.Mask ||
		declared.Role == catalog.RoleQuickActions && w.commands != nil || w.overruled(param, field) {
		return unknown, ""
	}
	spelled := show(asked)
	if given := w.given[param]; given != nil && declared.Role.TakesNames() {
		spelled = show(given)
	}
	held, found := locate(w.Action, field, reply)
	if !found {
		if empty(asked) || !field.Expected && !checksOf(w.Action).Complete {
			return unknown, ""
		}
		return unknown, sentences(fmt.Sprintf("%s: asked for %s, but GitLab's reply does not show it, so it was probably ignored.",
			param, spelled), field.Because)
	}
	// A new object may get further items from a template, and any object from a quick action.
	result := compareField(field, asked, held, !w.updates() || w.commands != nil)
	_, isText := held.(string)
	switch {
	case result == altered && (declared.Enum != nil || field.Path != field.Name && field.Compare == "" && isText):
		result = dropped // a choice or a reference is held whole or not at all
	case result == taken && field.Compare == catalog.CompareAdds:
		return result, twinNotice(param, asked, held)
	case result == taken, result == unknown:
		return result, ""
	}
	verb := "asked for"
	if field.Compare == catalog.CompareRemoves {
		verb = "asked to remove"
	}
	return result, sentences(fmt.Sprintf("%s: %s %s, but GitLab holds %s.", param, verb, spelled, showHeld(field, reply, held)), field.Because)
}

// overruled reports whether another value of the call changes the same field, as add_labels does beside labels.
func (w *Write) overruled(param string, field catalog.Shown) bool {
	if field.Compare == catalog.CompareAdds || field.Compare == catalog.CompareRemoves {
		return false
	}
	head, _, _ := strings.Cut(field.Path, ".")
	for other, value := range w.sent {
		theirs := Field(w.Action, w.Route, other)
		if other == param || !w.sets(other) || theirs.Compare == catalog.CompareNever {
			continue
		}
		if theirs.Path == field.Path && (!empty(value) || empty(w.sent[param]) && other < param) ||
			empty(w.sent[param]) && !empty(value) && strings.HasPrefix(theirs.Path, head+".") {
			return true
		}
	}
	return false
}

func isList(value any) bool {
	_, list := value.([]any)
	return list
}

// twinNotice points out an added name that stands beside the same name in another case.
func twinNotice(param string, asked, held any) string {
	for _, item := range itemsOf(asked) {
		twins := slices.DeleteFunc(itemsOf(held), func(other any) bool { return compare(item, other, false) != taken })
		if len(twins) > 1 {
			return fmt.Sprintf("%s: GitLab tells names apart by case, and now holds each of %s.", param, show(twins))
		}
	}
	return ""
}

// showHeld puts the names beside ids, which say little to a reader.
func showHeld(field catalog.Shown, reply, held any) string {
	if empty(held) && (held == nil || isList(held)) {
		return "none"
	}
	if owner, byID := strings.CutSuffix(field.Path, ".id"); byID {
		for _, label := range []string{"username", "title", "name"} {
			if names, found := at(reply, owner+"."+label); found {
				return fmt.Sprintf("%s (id %s)", show(names), show(held))
			}
		}
	}
	return show(held)
}

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
