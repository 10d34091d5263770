package render

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
)

// maxDepth is how far nested values are laid out. Deeper ones are shown as JSON.
const maxDepth = 5

// layout chooses and arranges the fields of one reply.
type layout struct {
	view                  *catalog.View
	changed               []string
	asked, sent, selected []string
	whole                 bool // show every field as it is: the user selected them
	file                  bool // content is a decoded file

	omitted, shortened bool
	mentioning         int     // how deep inside a cell's value the layout is
	item, picked       []field // room that each item of a list reuses, for its members and for those picked
}

// hint says what the layout left out.
func (l *layout) hint() string {
	switch {
	case l.shortened:
		return "… ends a shortened cell; select gives whole and further fields. "
	case l.omitted:
		return `More fields: select (names or "*"). `
	}
	return ""
}

// fits reports whether a view's paths describe an object: it has half of them, or they are most of what it has.
func fits(paths []string, all []field) bool {
	roots, present := make([]string, 0, 32), 0
	for _, path := range paths {
		if root, _, _ := strings.Cut(path, "."); !slices.Contains(roots, root) {
			roots = append(roots, root)
			if indexOf(all, root) >= 0 {
				present++
			}
		}
	}
	return present > 0 && (present*2 > len(roots) || present*2 > len(all))
}

// pick returns the non-empty fields that paths name, until it is called again. Several paths into one list make it a nested list.
func (l *layout) pick(all []field, paths []string) []field {
	picked := l.picked[:0]
	defer func() { l.picked = picked }()
	for _, path := range paths {
		f := field{name: path}
		step, rest, nested := strings.Cut(path, ".")
		f.value = valueOf(all, step)
		for nested && f.value.IsObject() {
			step, rest, nested = strings.Cut(rest, ".")
			f.value = f.value.Get(gjson.Escape(step))
		}
		if nested {
			if !f.value.IsArray() {
				continue
			}
			f.name = path[:len(path)-len(rest)-1]
			f.columns = below(paths, f.name)
			if len(f.columns) == 1 {
				if hasObjects(f.value, true) {
					f.value = f.value.Get("#." + rest)
				}
				f.columns = nil
			}
		}
		usual := f.value.Str != "" && f.value.Str == vocab.Words.UsualValues[path]
		if !isEmpty(f.value) && !usual && indexOf(picked, f.name) < 0 {
			f.exact = l.view != nil && path == l.view.Body || isProse(f)
			picked = append(picked, f)
		}
	}
	l.omitted = l.omitted || len(picked) < len(all)
	return picked
}

func below(paths []string, name string) []string {
	var inner []string
	for _, path := range paths {
		if rest, ok := strings.CutPrefix(path, name+"."); ok {
			inner = append(inner, rest)
		}
	}
	return inner
}

// isProse reports whether a field is the point of its object, as a comment's text is, and so is whole even in a list.
func isProse(f field) bool {
	if f.value.IsArray() {
		return vocab.Words.ProseFields.Match(f.name) || vocab.Words.ProseLists.Match(f.name)
	}
	return f.value.Type == gjson.String && vocab.Words.ProseFields.Match(f.name)
}

// flatten gives the members of nested objects dotted names, and applies the general rule unless all is wanted. With
// brief, an object that has a title stays one field.
func (l *layout) flatten(all []field, brief bool, depth int) []field {
	flat := make([]field, 0, len(all))
	for _, f := range all {
		f.exact = f.exact || l.whole || isProse(f)
		if !l.whole && !f.exact && (isEmpty(f.value) || vocab.Words.NoiseFields.Match(f.name)) {
			l.omitted = l.omitted || !isEmpty(f.value)
			continue
		}
		// A user who is all that the reply holds is its subject, not a mention.
		if !f.value.IsObject() || isEmpty(f.value) || depth >= maxDepth ||
			!l.whole && (len(all) > 1 && isUser(f.value) || brief && title(f.value) != "") {
			flat = append(flat, f)
			continue
		}
		for _, inner := range l.flatten(members(f.value), true, depth+1) {
			inner.name = f.name + "." + inner.name
			flat = append(flat, inner)
		}
	}
	return flat
}

// itemFields returns what to show of a list's item, and whether the view chose it.
func (l *layout) itemFields(item gjson.Result, columns []string, depth int) (fields []field, viewed bool) {
	if !item.IsObject() {
		return []field{{name: "value", value: item, exact: true}}, true
	}
	all := appendMembers(l.item[:0], item)
	l.item = all
	switch {
	case isDiff(all):
		return l.diffFields(all), true
	case fits(columns, all) && depth > 0:
		return l.flatten(withID(l.pick(all, columns), all), true, depth), true
	case fits(columns, all):
		return l.flatten(l.withAsked(withID(l.pick(all, columns), all), all), true, depth), true
	}
	return l.flatten(all, true, depth), l.whole
}

// objectFields returns what to show of a reply that is one object.
func (l *layout) objectFields(all []field) []field {
	var paths []string
	body := "description"
	if l.view != nil {
		paths, body = l.view.Fields, l.view.Body
		if len(paths) == 0 {
			paths = l.view.Columns
		}
	}
	if l.file {
		body = "content"
	}
	var fields []field
	switch {
	case isDiff(all):
		return l.diffFields(all)
	case fits(paths, all):
		// A write is not answered with a long text that it did not touch.
		if len(l.changed) == 0 || len(valueOf(all, body).Str) <= inlineBytes {
			paths = append(slices.Clip(paths), body)
		}
		fields = withID(l.pick(all, paths), all)
		for _, f := range all {
			if isProse(f) && !isEmpty(f.value) && f.name != body && indexOf(fields, f.name) < 0 {
				fields = append(fields, f)
			}
		}
		fields = l.flatten(l.withAsked(fields, all), true, 0)
	case len(l.changed) > 0 && len(all) > manyFields:
		fields = l.flatten(l.withAsked(l.addressOnly(all), all), false, 0)
	default:
		fields = l.flatten(l.withAsked(all, all), false, 0)
	}
	if i := indexOf(fields, body); i >= 0 {
		last := fields[i]
		last.exact, last.fenced = true, l.file
		fields = append(slices.Delete(fields, i, i+1), last)
	}
	return l.withoutEcho(fields)
}

// withID adds the object's id if the view shows nothing that addresses it.
func withID(picked, all []field) []field {
	addressed := slices.ContainsFunc(picked, func(f field) bool { return slices.Contains(vocab.Words.IDFields, f.name) })
	if i := indexOf(all, "id"); i >= 0 && !addressed {
		return slices.Insert(picked, 0, all[i])
	}
	return picked
}
