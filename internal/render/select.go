package render

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/textutil/suggest"
)

// selection is a tree of dotted paths, in the order given.
type selection struct {
	name     string
	path     string // set where a path ends
	children []*selection
	found    bool
}

func newSelection(paths []string) *selection {
	root := &selection{}
	for _, path := range paths {
		path = strings.TrimSpace(path)
		if path == "" {
			continue
		}
		node := root
		for name := range strings.SplitSeq(strings.ReplaceAll(path, "[]", ""), ".") {
			child := node.child(name)
			if child == nil {
				child = &selection{name: name}
				node.children = append(node.children, child)
			}
			node = child
		}
		node.path = path
	}
	return root
}

func (s *selection) child(name string) *selection {
	for _, child := range s.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

// paths returns the paths that end at or below s and that were, or were not, found.
func (s *selection) paths(found bool) []string {
	var paths []string
	if s.path != "" && s.found == found {
		paths = append(paths, s.path)
	}
	for _, child := range s.children {
		paths = append(paths, child.paths(found)...)
	}
	return paths
}

// cleanPaths returns the paths that end below s, each once and without brackets.
func (s *selection) cleanPaths(prefix string) (paths []string) {
	for _, child := range s.children {
		if child.path != "" {
			paths = append(paths, prefix+child.name)
		}
		paths = append(paths, child.cleanPaths(prefix+child.name+".")...)
	}
	return paths
}

func (s *selection) markFound() {
	s.found = true
	for _, child := range s.children {
		child.markFound()
	}
}

// narrow returns the JSON of what any of the nodes select in value, or "" if that is nothing. With handles, a user who
// is selected by name and not through a star becomes "@username".
func narrow(value gjson.Result, nodes []*selection, handles bool) string {
	ends := slices.ContainsFunc(nodes, func(s *selection) bool { return s.path != "" })
	starred := slices.ContainsFunc(nodes, func(s *selection) bool { return s.name == "*" || s.path != "" && s.children != nil })
	// Nothing below a null or an empty list can be shown to be misspelt.
	if ends || value.Type == gjson.Null || value.IsArray() && isEmpty(value) {
		for _, node := range nodes {
			node.markFound()
		}
		if !ends || !handles || starred || !value.IsArray() && !isUser(value) {
			return value.Raw
		}
		if isUser(value) {
			return jsonString(handle(value))
		}
	}
	switch {
	case value.IsArray():
		var items []string
		for _, item := range value.Array() {
			items = append(items, cmp.Or(narrow(item, nodes, handles), item.Raw)) // a scalar among objects keeps its place
		}
		return "[" + strings.Join(items, ",") + "]"
	case value.IsObject():
		return narrowObject(members(value), nodes, handles)
	}
	for _, node := range nodes {
		if star := node.child("*"); star != nil && star.path != "" {
			star.found = true
			return value.Raw
		}
	}
	return ""
}

func narrowObject(all []field, nodes []*selection, handles bool) string {
	var children []*selection
	for _, node := range nodes {
		children = append(children, node.children...)
	}
	var out []string
	done := make([]bool, len(all))
	for _, child := range children {
		child.found = child.found || child.name == "*"
		for i, member := range all {
			if done[i] || child.name != member.name && child.name != "*" {
				continue
			}
			done[i] = true
			matching := slices.DeleteFunc(slices.Clone(children), func(s *selection) bool {
				return s.name != member.name && s.name != "*"
			})
			if text := narrow(member.value, matching, handles); text != "" {
				out = append(out, jsonString(member.name)+":"+text)
			}
		}
	}
	return "{" + strings.Join(out, ",") + "}"
}

// applySelect narrows value to the selected fields, and reports whether it did.
func applySelect(value gjson.Result, o *Options) (gjson.Result, bool, error) {
	root := newSelection(o.Select)
	if len(root.children) == 0 || value.Type != gjson.JSON || isEmpty(value) {
		return value, false, nil
	}
	narrowed := gjson.Parse(narrow(value, []*selection{root}, !o.JSON))
	missing := root.paths(false)
	if len(missing) == 0 {
		return narrowed, true, nil
	}
	known := map[string]bool{}
	collectPaths(value, "", 4, known)
	names := slices.Sorted(maps.Keys(known))
	for i, path := range missing {
		missing[i] = fmt.Sprintf("%q", textutil.Clip(path, 80))
		if i >= 5 {
			continue
		}
		if near := suggest.Near(path, names); near != "" {
			missing[i] += fmt.Sprintf(" (nearest: %q)", textutil.Clip(near, 80))
		}
	}
	problem := "select: the reply has no field " + textutil.Clip(strings.Join(missing, ", "), 800) + "."
	switch {
	case len(root.paths(true)) > 0:
		o.notify(problem)
		return narrowed, true, nil
	case o.isWrite():
		o.notify(problem + " The call succeeded; the default fields follow.")
		return value, false, nil
	}
	top := slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, ".") })
	return value, false, errors.New(problem + ` Use "*" for all, or some of: ` + textutil.Clip(escape(strings.Join(top, ", "), ""), 2000))
}

func collectPaths(value gjson.Result, prefix string, depth int, known map[string]bool) {
	if value.Type != gjson.JSON || depth == 0 {
		return
	}
	value.ForEach(func(key, member gjson.Result) bool {
		if value.IsArray() {
			collectPaths(member, prefix, depth-1, known)
		} else if len(key.Str) < 200 {
			known[prefix+key.Str] = true
			collectPaths(member, prefix+key.Str+".", depth-1, known)
		}
		return len(known) < 2000
	})
}
