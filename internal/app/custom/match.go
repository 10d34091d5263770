package custom

import (
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// segment is one part of a path: a word, or the name of a placeholder.
type segment struct {
	text         string
	open, spread bool // a placeholder; one that keeps its slashes
	numeric      bool
}

// segments leaves out "-", which GitLab's routes take or leave.
func segments(action *catalog.Action, route *catalog.Route) (parts []segment) {
	for text := range strings.SplitSeq(strings.TrimPrefix(route.Path, "/"), "/") {
		part := segment{text: text}
		if name, open := strings.CutPrefix(text, "{"); open && strings.Index(name, "}") == len(name)-1 {
			part = segment{text: strings.TrimSuffix(name, "}"), open: true}
			field, param := route.Field(part.text), action.Param(part.text)
			part.spread, part.numeric = field != nil && field.In == catalog.InGlob, param != nil && param.Type == catalog.Integer
		}
		if text != "-" {
			parts = append(parts, part)
		}
	}
	return parts
}

// relation says how the requests of a declared path lie to those of a known one.
type relation uint8

const (
	apart    relation = iota
	overlaps          // some are the known route's, depending on the values
	within            // all are
)

func relate(ours, theirs []segment) relation {
	result := within
	for i, our := range ours {
		if i >= len(theirs) {
			return apart
		}
		their, last := theirs[i], i == len(theirs)-1
		stem, _, _ := strings.Cut(our.text, ".")
		switch {
		case their.spread && last && i < len(ours)-1:
			if slices.ContainsFunc(ours[i:], func(s segment) bool { return s.open }) {
				return overlaps
			}
			return result
		case our.spread && !their.spread:
			return overlaps
		case our.open && !their.open:
			if our.numeric || i == 1 && isScope(ours[0]) {
				return apart
			}
			result = overlaps
		case our.open:
		case their.open:
			if their.numeric && !textutil.OnlyDigits(stem) {
				return apart
			}
		case last && our.text != their.text && stem == their.text: // GitLab reads a suffix as the format
			result = overlaps
		case our.text != their.text:
			return apart
		}
	}
	if len(ours) != len(theirs) {
		return apart
	}
	return result
}

func isScope(first segment) bool {
	return !first.open && (first.text == "projects" || first.text == "groups")
}

// builtInRoute is the built-in route that a declared one amounts to.
type builtInRoute struct {
	action *catalog.Action
	route  *catalog.Route
	parts  []segment
}

// rank prefers the route with more words, as GitLab's router does, and then an action to its presets.
func (t *builtInRoute) rank() []int {
	words := slices.DeleteFunc(slices.Clone(t.parts), func(s segment) bool { return s.open })
	return []int{len(words), -len(t.route.Fixed), len(t.route.Fields), int(t.action.Effect)}
}

// findBuiltIn returns nil for a route that the catalog does not know, and an error for one that policy could not judge.
func (b *builder) findBuiltIn(route *catalog.Route) (*builtInRoute, error) {
	ours := segments(b.action, route)
	var best, reached *builtInRoute
	for action := range b.known.Actions() {
		for i := range action.Routes {
			if action.Kind == catalog.KindGo || action.Custom || action.Routes[i].Method != route.Method {
				continue
			}
			other := &builtInRoute{action, &action.Routes[i], segments(action, &action.Routes[i])}
			switch related := relate(ours, other.parts); {
			case related == within && (best == nil || slices.Compare(other.rank(), best.rank()) > 0):
				best = other
			case related == overlaps && reached == nil:
				reached = other
			}
		}
	}
	if best != nil {
		return best, nil
	}
	if reached != nil {
		return nil, fmt.Errorf("its path could reach %s %s (%s) without being judged as that: write it as that path is "+
			"written, with placeholders only for ids and names, or give a placeholder type: integer",
			route.Method, reached.route.Path, reached.action.ID)
	}
	for _, left := range b.known.Excluded {
		if left.Method == route.Method && relate(ours, segments(&catalog.Action{}, &catalog.Route{Path: left.Path})) != apart {
			return nil, fmt.Errorf("%s %s is left out on purpose (%s): `gitlab-mcp find` shows what is served", left.Method, left.Path, left.Reason)
		}
	}
	return nil, nil
}
