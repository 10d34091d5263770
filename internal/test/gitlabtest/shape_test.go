package gitlabtest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tidwall/gjson"
)

// shape sums up the JSON values seen in one place.
type shape struct {
	types   map[string]bool
	count   int // of values
	objects int
	fields  map[string]*shape
	items   *shape
}

func typeOf(value gjson.Result) string {
	switch {
	case value.IsObject():
		return "object"
	case value.IsArray():
		return "array"
	case value.IsBool():
		return "boolean"
	}
	return map[gjson.Type]string{gjson.Null: "null", gjson.Number: "number", gjson.String: "string"}[value.Type]
}

// add returns the shape with one more value, which may be the first. It notes each field's type in byName too.
func (s *shape) add(value gjson.Result, byName map[[2]string]bool) *shape {
	if s == nil {
		s = &shape{types: map[string]bool{}, fields: map[string]*shape{}}
	}
	s.types[typeOf(value)] = true
	s.count++
	if value.IsObject() {
		s.objects++
	}
	if value.Type != gjson.JSON {
		return s
	}
	for key, item := range value.ForEach {
		if value.IsArray() {
			s.items = s.items.add(item, byName)
		} else {
			s.fields[key.Str] = s.fields[key.Str].add(item, byName)
			byName[[2]string{key.Str, typeOf(item)}] = true
		}
	}
	return s
}

// differences names the fields that value invents, those that it lacks although every recorded object has them, and
// wrong types. Few replies cannot show whether a field may be null, so there the fields of that name in all replies decide.
func (s *shape) differences(path, name string, value gjson.Result, byName map[[2]string]bool) (found []string) {
	kind := typeOf(value)
	onlyNull := len(s.types) == 1 && s.types["null"]
	switch {
	case !s.types[kind] && (kind != "null" && !onlyNull || !byName[[2]string{name, kind}]):
		return []string{path + " is " + kind}
	case value.IsArray() && s.items != nil:
		for _, item := range value.Array() {
			found = append(found, s.items.differences(path+"[]", name, item, byName)...)
		}
	case value.IsObject() && s.objects > 0:
		sent := value.Map()
		for key, item := range sent {
			if s.fields[key] == nil {
				found = append(found, path+"."+key+" is unknown")
			} else {
				found = append(found, s.fields[key].differences(path+"."+key, key, item, byName)...)
			}
		}
		for key, field := range s.fields {
			if _, ok := sent[key]; !ok && field.count == s.objects {
				found = append(found, path+"."+key+" is missing")
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestShapesFindDifferences(t *testing.T) {
	var s *shape
	byName := map[[2]string]bool{}
	for _, recorded := range []string{`{"id":1,"tags":[{"name":"a"}],"note":null}`, `{"id":2,"tags":[]}`} {
		s = s.add(gjson.Parse(recorded), byName)
	}
	for value, want := range map[string]string{
		`{"id":3,"tags":[]}`:                 "[]",
		`{"id":"3","tags":[],"note":"a"}`:    "[.id is string .note is string]",
		`{"id":null,"tags":[{"title":"a"}]}`: "[.id is null .tags[].name is missing .tags[].title is unknown]",
		`[]`:                                 "[ is array]",
	} {
		equal(t, value, fmt.Sprint(s.differences("", "", gjson.Parse(value), byName)), want)
	}
}
