package engine

import (
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/gitlab"
)

// decode fills a step's value. A reply of another shape is an error, since a zero value would read as "none".
func (a *answer) decode(into any, write bool) error {
	if into == nil {
		return nil
	}
	got := misfit(gjson.ParseBytes(a.Data), reflect.TypeOf(into))
	switch {
	case a.Status == 0 && len(a.Data) == 0: // a handler without data
	case write && slices.Contains([]int{http.StatusAccepted, http.StatusNoContent, http.StatusNotModified}, a.Status): // these only acknowledge
	case got != "":
		return gitlab.MalformedReply(got, write)
	}
	if len(a.Data) == 0 {
		return nil
	}
	// A field of an unexpected type stays zero, because GitLab's versions differ.
	err := json.Unmarshal(a.Data, into)
	if _, field := errors.AsType[*json.UnmarshalTypeError](err); field {
		return nil
	}
	return err
}

// misfit says what the data is, if it cannot be the list or object that is wanted. It returns "" if it can.
func misfit(data gjson.Result, wanted reflect.Type) string {
	for wanted.Kind() == reflect.Pointer {
		wanted = wanted.Elem()
	}
	switch kind := wanted.Kind(); {
	case reflect.PointerTo(wanted).Implements(reflect.TypeFor[json.Unmarshaler]()):
	case kind == reflect.Slice && !data.IsArray():
		return "not a list"
	case kind == reflect.Slice:
		if first := data.Get("0"); first.Exists() && misfit(first, wanted.Elem()) != "" {
			return "a list of something else"
		}
	case (kind == reflect.Struct || kind == reflect.Map) && !data.IsObject():
		return "not an object"
	case kind == reflect.Struct && !resembles(data, wanted):
		return "not the object that was asked for"
	}
	return ""
}

// resembles reports whether an object may be the wanted one. All the wanted fields may be hidden from the caller, so an
// id will do as well, or more fields than an error has.
func resembles(object gjson.Result, wanted reflect.Type) bool {
	const maxErrorFields = 5
	names := []string{"id"}
	for _, field := range reflect.VisibleFields(wanted) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, name, field.Name)
	}
	found, count := false, 0
	object.ForEach(func(key, _ gjson.Result) bool {
		count++
		found = count > maxErrorFields || slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, key.Str) })
		return !found
	})
	return found
}
