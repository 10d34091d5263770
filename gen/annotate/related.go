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
	"gitlab-mcp/internal/catalog/declare"
)

const (
	// maxRelated is how far derivation fills an action's list. The overlay may write more.
	maxRelated = 4
	// minRelated is the length below which mere neighbours are worth naming.
	minRelated = 2
	// commonTrait is how many actions may share a trait before it says nothing. It also keeps the work linear.
	commonTrait = 150
)

// relations finds the actions that go with one another, from their routes and names.
type relations struct {
	byID    map[string]*model.Action
	byTrait map[string][]*model.Action // without presets
	// byPath holds the actions of each path, without presets, reads first.
	byPath map[string][]*model.Action
	bases  map[string]string // of presets
}

// deriveRelated fills each action's related ones, after those that the overlay wrote.
func (a *annotator) deriveRelated() {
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
		for _, trait := range traits(action) {
			r.byTrait[trait] = append(r.byTrait[trait], action)
		}
		for _, endpoint := range action.Endpoints {
			key := pathKey(endpoint.Route.Segments)
			r.byPath[key] = append(r.byPath[key], action)
		}
	}
	for _, action := range actions {
		addRelated(action, maxRelated, r.opposites(action), []string{r.bases[action.ID]}, r.idLists(action),
			[]string{action.ReadBack}, r.siblings(action))
		if len(action.Related) < minRelated {
			addRelated(action, minRelated, r.neighbours(action))
		}
	}
}

// addRelated appends candidates to an action's related ones until it has limit.
func addRelated(action *model.Action, limit int, candidates ...[]string) {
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

// idLists returns the lists that give the ids in the action's path, innermost first. Nearly every path starts with a
// project or group, so their lists count only where the path ends there.
func (r *relations) idLists(action *model.Action) (ids []string) {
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
func (r *relations) neighbours(action *model.Action) []string {
	likeness := map[string]int{}
	for _, trait := range traits(action) {
		if len(r.byTrait[trait]) > commonTrait {
			continue
		}
		for _, other := range r.byTrait[trait] {
			if other.Effect != catalog.Destructive {
				likeness[other.ID] = 2*sharedNouns(action, other) + sharedDepth(action, other)
			}
		}
	}
	return slices.SortedFunc(maps.Keys(likeness), func(x, y string) int {
		return cmp.Or(likeness[y]-likeness[x], len(x)-len(y), cmp.Compare(r.byID[x].Effect, r.byID[y].Effect), strings.Compare(x, y))
	})
}

// traits are what an action may share with a neighbour in its domain: each noun, and the start of its path.
func traits(action *model.Action) (all []string) {
	for _, noun := range nouns(action) {
		all = append(all, action.Domain()+" "+noun)
	}
	if len(action.Endpoints) > 0 && len(belowScope(action.Endpoints[0])) > 0 {
		all = append(all, action.Domain()+"/"+belowScope(action.Endpoints[0])[0])
	}
	return all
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
