package policy

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil/suggest"
)

// denyList stops some actions, and the other ways to do what they do. A nil list stops nothing.
type denyList struct {
	// causes maps each action that can never run to the id of the denied action behind that.
	causes map[string]string
	// requests holds what the denied actions send, by endpoint.
	requests map[string][]request
}

func newDenyList(c *catalog.Catalog, globs []string) (*denyList, error) {
	if len(globs) == 0 {
		return nil, nil
	}
	l := &denyList{causes: map[string]string{}}
	for _, glob := range globs {
		matched, err := matchActions(c, glob)
		if err != nil {
			return nil, fmt.Errorf("GITLAB_DENY_ACTIONS: %w", err)
		}
		for _, a := range matched {
			l.causes[a.ID] = a.ID
		}
	}
	l.requests = deniedRequests(c, l.causes)
	for grown := true; grown; {
		grown = false
		for a := range c.Actions() {
			if l.causes[a.ID] == "" {
				if cause := l.followsFrom(c, a); cause != "" {
					l.causes[a.ID], grown = cause, true
				}
			}
		}
	}
	return l, nil
}

// matchActions returns the actions that a glob names by id, former id or tool name.
func matchActions(c *catalog.Catalog, entry string) ([]*catalog.Action, error) {
	glob := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(entry)), catalog.ToolPrefix)
	if _, err := path.Match(glob, ""); err != nil {
		return nil, fmt.Errorf("%q is not a valid glob: write an id such as issue.delete, or use * as in *.delete", entry)
	}
	var matched []*catalog.Action
	var ids []string
	for a := range c.Actions() {
		ids = append(ids, a.ID)
		named := func(id string) bool { return matches(glob, id) || matches(glob, strings.Replace(id, ".", "_", 1)) }
		if named(a.ID) || slices.ContainsFunc(a.FormerIDs, named) || hasVerb(a, glob) {
			matched = append(matched, a)
		}
	}
	if len(matched) == 0 {
		return nil, fmt.Errorf("%q matches no action (the nearest is %s): write an id, or a glob such as issue.* or *.delete",
			entry, suggest.Nearest(glob, ids))
	}
	return matched, nil
}

func matches(glob, id string) bool {
	matched, _ := path.Match(glob, id)
	return matched
}

// hasVerb reports whether a glob of the form *.verb means the action: *.create also names issue.create_note, and
// *.delete whatever destroys through HTTP's DELETE, such as member.remove.
func hasVerb(a *catalog.Action, glob string) bool {
	verb, ok := strings.CutPrefix(strings.TrimSuffix(glob, "*"), "*.")
	if !ok || a.Effect == catalog.Read {
		return false
	}
	deletes := func(r catalog.Route) bool { return r.Method == http.MethodDelete }
	return strings.HasPrefix(a.Name(), verb+"_") || strings.EqualFold(verb, http.MethodDelete) &&
		a.Effect == catalog.Destructive && a.Kind != catalog.KindGo && slices.ContainsFunc(a.Routes, deletes)
}

// followsFrom returns the denied action that stops every call of a, or "".
func (l *denyList) followsFrom(c *catalog.Catalog, a *catalog.Action) string {
	for _, implication := range a.Implies {
		if cause := l.causes[implication.Action]; cause != "" && implication.Param == "" {
			return cause
		}
	}
	var causes []string
	if a.Kind == catalog.KindGo {
		// A workflow is of no use without its writes or, if it has none, without its reads.
		var reads []string
		for _, id := range a.Uses {
			if used := c.Find(id); used != nil && used.Effect == catalog.Read {
				reads = append(reads, l.causes[used.ID])
			} else if used != nil && a.Effect != catalog.Read {
				causes = append(causes, l.causes[used.ID])
			}
		}
		if len(causes) == 0 {
			causes = reads
		}
	} else {
		for i := range a.Routes {
			causes = append(causes, l.sends(&a.Routes[i], alwaysSent(&a.Routes[i])).action)
		}
	}
	if len(causes) == 0 || slices.Contains(causes, "") {
		return ""
	}
	return causes[0]
}

// cause returns why no call of the action can run, or "".
func (l *denyList) cause(a *catalog.Action) string {
	switch {
	case l == nil:
		return ""
	case l.causes[a.ID] == a.ID:
		return "it is denied by GITLAB_DENY_ACTIONS"
	case l.causes[a.ID] != "":
		return "it would do the same as " + l.causes[a.ID] + deniedBySetting
	case a.Reach == catalog.ReachRaw:
		return "what it does cannot be checked against GITLAB_DENY_ACTIONS. Use an action made for the task"
	}
	return ""
}

const deniedBySetting = ", which is denied by GITLAB_DENY_ACTIONS"

func (l *denyList) check(c *Call, implied []catalog.Implication) error {
	if l == nil {
		return nil
	}
	if cause := l.cause(c.Action); cause != "" {
		return errors.New(cause)
	}
	for _, implication := range implied {
		if cause := l.causes[implication.Action]; cause != "" {
			implication.Action = cause
			return errors.New(describe(implication) + deniedBySetting)
		}
	}
	if c.Route == nil {
		return nil
	}
	if denied := l.sends(c.Route, wireValues(c)); denied.action != "" {
		marks := slices.Concat(slices.Sorted(maps.Keys(denied.fixed)), denied.anyOf)
		subject := "it"
		if len(marks) > 0 {
			subject = "with " + strings.Join(marks, ", ") + " it"
		}
		return errors.New(subject + " does the same as " + denied.action + deniedBySetting)
	}
	return nil
}

// sends returns the denied request that these values on this route amount to, or the zero request.
func (l *denyList) sends(route *catalog.Route, wire map[string]any) request {
	for _, denied := range l.requests[endpoint(route)] {
		if denied.matches(wire) {
			return denied
		}
	}
	return request{}
}
