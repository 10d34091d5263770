package bind

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// maxKeyIndex bounds the list that a key such as variables[7][key] can create.
const maxKeyIndex = 1000

// nestKeys turns the spellings of GitLab's manual and of the command line, such as not[labels], iids[],
// variables[0][key] and position.new_line, into nested values.
func nestKeys(action *catalog.Action, flat Values) (Values, error) {
	nested := make(Values, len(flat))
	// In sorted order a plain name comes before its bracketed members.
	for _, key := range slices.Sorted(maps.Keys(flat)) {
		steps := strings.Split(strings.ReplaceAll(strings.ReplaceAll(key, "]", ""), "[", "."), ".")
		if len(steps) == 1 || steps[0] == "" || len(steps) > MaxDepth || action.Param(key) != nil {
			nested[key] = flat[key]
			continue
		}
		placed, ok := place(nested[steps[0]], steps[1:], flat[key])
		if !ok {
			return nil, fmt.Errorf("%q conflicts with another value of %q: send it once, as JSON", clip(key), clip(steps[0]))
		}
		nested[steps[0]] = placed
	}
	return nested, nil
}

// place puts a value at a path of keys and indexes, creating what is missing. It reports false on a conflict.
func place(into any, steps []string, value any) (any, bool) {
	if len(steps) == 0 {
		return value, into == nil
	}
	step, rest := steps[0], steps[1:]
	index, err := strconv.Atoi(step)
	if step != "" && err != nil {
		object, ok := into.(map[string]any)
		if into == nil {
			object, ok = map[string]any{}, true
		}
		if ok {
			object[step], ok = place(object[step], rest, value)
		}
		return object, ok
	}
	list, ok := into.([]any)
	if (!ok && into != nil) || index < 0 || index > maxKeyIndex {
		return nil, false
	}
	items, isList := value.([]any)
	switch {
	case step != "":
		return placeAt(list, index, rest, value)
	case !isList:
		items = []any{value}
	}
	if len(rest) == 0 {
		return append(list, items...), true
	}
	// name[][key] gives one value for each element.
	for i, item := range items {
		list, ok = placeAt(list, i, rest, item)
		if !ok {
			return nil, false
		}
	}
	return list, true
}

func placeAt(list []any, index int, steps []string, value any) (_ []any, ok bool) {
	for len(list) <= index {
		list = append(list, nil)
	}
	list[index], ok = place(list[index], steps, value)
	return list, ok
}

// clip shortens text that an error repeats.
func clip(text string) string { return textutil.Clip(text, 80) }
