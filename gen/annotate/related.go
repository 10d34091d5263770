package annotate

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/gen/model"
	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/declare"
)

const (
	// maxRelated is how far derivation fills an action's list. The overlay may write more.
	maxRelated = 4
	// minRelated is the length below which mere neighbours are worth naming.
	minRelated = 2
)

// relations finds the actions that go with one another, from their routes and names.
type relations struct {
	byID     map[string]*model.Action
	byDomain map[string][]*model.Action // without presets
	// byPath holds the actions of each path, without presets, reads first.
	byPath map[string][]*model.Action
	bases  map[string]string // of presets
}

// relate fills each action's related ones, after those that the overlay wrote.
func (a *annotator) relate() {
	r := relations{a.actions, map[string][]*model.Action{}, map[string][]*model.Action{}, map[string]string{}}
	for i := range a.Rules.Actions {
		r.bases[a.Rules.Actions[i].ID] = a.Rules.Actions[i].Preset
	}
	actions := slices.SortedFunc(maps.Values(a.actions), func(x, y *model.Action) int {
		return cmp.Or(cmp.Compare(x.Effect, y.Effect), strings.Compare(x.ID, y.ID))
	})
	for _, action := range actions {
		if r.bases[action.ID] != "" {
			continue
		}
		r.byDomain[action.Domain()] = append(r.byDomain[action.Domain()], action)
		for _, endpoint := range action.Endpoints {
			key := pathKey(endpoint.Route.Segments)
			r.byPath[key] = append(r.byPath[key], action)
		}
	}
	for _, action := range actions {
		fill(action, maxRelated, r.opposites(action), []string{r.bases[action.ID]}, r.sources(action),
			[]string{action.ReadBack}, r.siblings(action))
		fill(action, minRelated, r.neighbours(action))
	}
}

func fill(action *model.Action, limit int, candidates ...[]string) {
	for _, id := range slices.Concat(candidates...) {
		if id != "" && id != action.ID && len(action.Related) < limit && !slices.Contains(action.Related, id) {
			action.Related = append(slices.Clip(action.Related), id)
		}
	}
}

func pathKey(segments []string) string {
	return overlay.Route{Method: http.MethodGet, Segments: segments}.String()
}

var oppositeVerbs = [][2]string{
	{"add", "remove"}, {"close", "reopen"}, {"pause", "resume"}, {"set", "reset"}, {"activate", "deactivate"},
}

// opposites returns the actions that undo this one.
func (r *relations) opposites(action *model.Action) (ids []string) {
	verb, _, _ := strings.Cut(action.Name(), "_")
	object := strings.TrimPrefix(action.Name(), verb)
	for _, pair := range append(slices.Clip(oppositeVerbs), [2]string{verb, "un" + verb}, [2]string{strings.TrimPrefix(verb, "un"), verb}) {
		if i := slices.Index(pair[:], verb); i >= 0 && r.byID[action.Domain()+"."+pair[1-i]+object] != nil {
			ids = append(ids, action.Domain()+"."+pair[1-i]+object)
		}
	}
	return ids
}

// sources returns the lists that give the ids in the action's path, innermost first. Nearly every path starts with a
// project or group, so their lists count only where the path ends there.
func (r *relations) sources(action *model.Action) (ids []string) {
	if len(action.Endpoints) == 0 {
		return nil
	}
	first := action.Endpoints[0]
	for i, segment := range slices.Backward(first.Route.Segments) {
		if segment != "{}" || (i == 1 && first.Scope != declare.Instance && len(first.Route.Segments) > 2) {
			continue
		}
		for _, list := range r.byPath[pathKey(first.Route.Segments[:i])] {
			if list.Effect == catalog.Read && list.Reply == catalog.ReplyList {
				ids = append(ids, list.ID)
			}
		}
	}
	return ids
}

// siblings returns the other actions on the same collection and its items, the harmless ones first.
func (r *relations) siblings(action *model.Action) (ids []string) {
	if len(action.Endpoints) == 0 {
		return nil
	}
	collection := action.Endpoints[0].Route.Segments
	if last := len(collection) - 1; collection[last] == "{}" {
		collection = collection[:last]
	}
	found := slices.Concat(r.byPath[pathKey(collection)], r.byPath[pathKey(append(slices.Clip(collection), "{}"))])
	slices.SortStableFunc(found, func(x, y *model.Action) int { return cmp.Compare(x.Effect, y.Effect) })
	for _, sibling := range found {
		ids = append(ids, sibling.ID)
	}
	return ids
}

// neighbours returns the actions of the domain that are most like this one in name and path. It leaves out those that
// share neither, and those that destroy.
func (r *relations) neighbours(action *model.Action) (ids []string) {
	likeness := map[string]int{}
	for _, other := range r.byDomain[action.Domain()] {
		score := 2*sharedNouns(action, other) + sharedDepth(action, other)
		if score > 0 && other.Effect != catalog.Destructive {
			ids, likeness[other.ID] = append(ids, other.ID), score
		}
	}
	slices.SortStableFunc(ids, func(x, y string) int { return cmp.Or(likeness[y]-likeness[x], len(x)-len(y)) })
	return ids
}

// sharedNouns counts the words that two names have in common, the leading verb of a write aside.
func sharedNouns(action, other *model.Action) (count int) {
	theirs := nouns(other)
	for _, word := range nouns(action) {
		if slices.Contains(theirs, word) {
			count++
		}
	}
	return count
}

func nouns(action *model.Action) []string {
	words := english.Words(action.Name())
	if len(words) > 0 && (action.Effect != catalog.Read || words[0] == "get") {
		words = words[1:]
	}
	for i, word := range words {
		words[i] = english.Singular(word)
	}
	return words
}

// sharedDepth counts the leading segments that two paths have in common, below their project or group.
func sharedDepth(action, other *model.Action) (depth int) {
	if len(action.Endpoints) == 0 || len(other.Endpoints) == 0 {
		return 0
	}
	ours, theirs := belowScope(action.Endpoints[0]), belowScope(other.Endpoints[0])
	for depth < min(len(ours), len(theirs)) && ours[depth] == theirs[depth] {
		depth++
	}
	return depth
}

func belowScope(endpoint *model.Endpoint) []string {
	if endpoint.Scope == declare.Instance {
		return endpoint.Route.Segments
	}
	return endpoint.Route.Segments[2:]
}
