package graphql

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"
)

// Leaf returns the JSON to show for a scalar field, given the schema's names for it and for the field that holds it.
// The parts of a connection do not count as holders.
type Leaf func(holder, name, raw string) string

// Rewrite passes each scalar field of a reply's data through leaf. Aliases and fragments do not hide its name.
func (d *Document) Rewrite(data gjson.Result, leaf Leaf) gjson.Result {
	return gjson.Parse(d.rewrite(data, d.Root(), []string{""}, leaf))
}

func (d *Document) rewrite(value gjson.Result, selected Selection, holders []string, leaf Leaf) string {
	if value.IsArray() {
		return mapArray(value, func(item gjson.Result) string { return d.rewrite(item, selected, holders, leaf) })
	}
	if !value.IsObject() {
		return value.Raw
	}
	var members []string
	value.ForEach(func(key, member gjson.Result) bool {
		fields, raw := selected[key.Str], member.Raw
		names := namesOf(fields, key.Str)
		if below := d.Below(fields); len(below) > 0 {
			if slices.ContainsFunc(names, isConnectionPart) {
				names = append(names, holders...)
			}
			raw = d.rewrite(member, below, names, leaf)
		} else {
			for _, holder := range holders {
				for _, name := range names {
					raw = leaf(holder, name, raw)
				}
			}
		}
		members = append(members, key.Raw+":"+raw)
		return true
	})
	return "{" + strings.Join(members, ",") + "}"
}

// namesOf returns the names that a key can stand for, which differ between the types of a union.
func namesOf(fields []*ast.Field, key string) (names []string) {
	for _, field := range fields {
		if !slices.Contains(names, field.Name) {
			names = append(names, field.Name)
		}
	}
	if names == nil {
		return []string{key}
	}
	return names
}

func isConnectionPart(name string) bool { return name == "nodes" || name == "edges" || name == "node" }

func mapArray(array gjson.Result, convert func(gjson.Result) string) string {
	var items []string
	for _, item := range array.Array() {
		if raw := convert(item); raw != "" {
			items = append(items, raw)
		}
	}
	return "[" + strings.Join(items, ",") + "]"
}

// Failure returns the error that a reply with status 200 reports: its own, or one in a mutation's payload.
func (d *Document) Failure(reply gjson.Result) error {
	problems, advice := messages(reply.Get("errors")), ""
	for _, code := range reply.Get("errors.#.extensions.code").Array() {
		if slices.Contains([]string{"undefinedField", "undefinedType", "argumentNotAccepted"}, code.Str) {
			advice = ". If the name is right, this GitLab's version or edition lacks it"
		}
	}
	if !d.OnlyReads() {
		for _, payload := range reply.Get("data.@values").Array() {
			refusals := messages(payload.Get("errors"))
			if problems != nil && payload.IsObject() && refusals == nil {
				advice = ". The change itself was made: read the object instead of repeating it"
			}
			problems = append(problems, refusals...)
		}
	}
	if problems == nil {
		return nil
	}
	if fields := failedFields(reply); fields != nil && d.OnlyReads() {
		advice += fmt.Sprintf(". This concerns %.300s", strings.Join(fields, ", "))
	}
	words := strings.Join(strings.Fields(strings.Join(slices.Compact(problems), "; ")), " ")
	return fmt.Errorf("GitLab reported: %.2000s%s", strings.TrimSuffix(words, "."), advice)
}

// failedFields names the inner fields that failed while a query ran. One that never ran has no data.
func failedFields(reply gjson.Result) (fields []string) {
	for _, path := range reply.Get("errors.#.path").Array() {
		var keys []string
		for _, step := range path.Array() {
			if step.Type == gjson.String { // not a list's index
				keys = append(keys, strings.Fields(step.Str)...)
			}
		}
		field := strings.Join(keys, ".")
		if len(keys) > 1 && reply.Get("data").IsObject() && !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
	}
	return fields
}

func messages(problems gjson.Result) (texts []string) {
	for _, problem := range problems.Array() {
		if message := problem.Get("message"); message.Exists() {
			problem = message
		}
		texts = append(texts, problem.String())
	}
	return texts
}

// Find follows the first of the |-separated paths that leads to a value. If none does, missing names the key that was
// null, on the path that led furthest. Data whose every member is null counts as missing.
func Find(data gjson.Result, paths string) (found gjson.Result, missing string) {
	if paths == "" {
		present := func(member gjson.Result) bool { return member.Type != gjson.Null }
		if !slices.ContainsFunc(data.Get("@values").Array(), present) {
			return found, data.Get("@keys.0").Str
		}
		return data, ""
	}
	furthest := -1
	for path := range strings.SplitSeq(paths, "|") {
		found = data
		for depth, key := range strings.Split(path, ".") {
			found = member(found, key)
			if found.Type == gjson.Null {
				if depth > furthest {
					furthest, missing = depth, key
				}
				break
			}
		}
		if found.Type != gjson.Null {
			return found, ""
		}
	}
	return found, missing
}

func member(value gjson.Result, key string) gjson.Result {
	for _, candidate := range value.Array() { // an object is its own only element
		if found := candidate.Get(key); found.Exists() {
			return found
		}
	}
	return gjson.Result{}
}

// NextCursor returns where a connection goes on, or "" at its end.
func NextCursor(connection gjson.Result) string {
	if !connection.Get("pageInfo.hasNextPage").Bool() {
		return ""
	}
	return connection.Get("pageInfo.endCursor").Str
}

// Flatten gives a value the shape of a REST reply: connections become lists, the fields named in lift move up a level,
// and an empty errors goes. It also names the inner lists that GitLab cut short.
func Flatten(value gjson.Result, lift []string) (flat string, cut []string) {
	f := flattener{lift: lift}
	return f.value(value), f.cut
}

type flattener struct{ lift, cut []string }

func (f *flattener) value(value gjson.Result) string {
	if items := itemsOf(value); items.IsArray() {
		return mapArray(items, func(item gjson.Result) string {
			if item.Type == gjson.Null { // an element that the token may not see
				return ""
			}
			return f.value(item)
		})
	}
	if !value.IsObject() {
		return value.Raw
	}
	if only := value.Get("@values").Array(); len(only) == 1 && only[0].Type == gjson.String &&
		slices.Contains(f.lift, value.Get("@keys.0").Str) {
		return only[0].Raw
	}
	return "{" + strings.Join(f.members(nil, value), ",") + "}"
}

// itemsOf returns the list that a value is, or holds as a connection.
func itemsOf(value gjson.Result) gjson.Result {
	switch {
	case !value.IsObject():
		return value
	case value.Get("edges").IsArray():
		return value.Get("edges.#.node")
	}
	return value.Get("nodes")
}

func (f *flattener) members(into []string, object gjson.Result) []string {
	object.ForEach(func(key, member gjson.Result) bool {
		if member.Get("pageInfo.hasNextPage").Bool() && !slices.Contains(f.cut, key.Str) {
			f.cut = append(f.cut, key.Str)
		}
		switch {
		case key.Str == "errors" && member.IsArray() && len(member.Array()) == 0:
		case slices.Contains(f.lift, key.Str) && (member.Type == gjson.JSON || member.Type == gjson.Null):
			for _, part := range member.Array() {
				if part.IsObject() {
					into = f.members(into, part)
				}
			}
		default:
			into = append(into, key.Raw+":"+f.value(member))
		}
		return true
	})
	return into
}
