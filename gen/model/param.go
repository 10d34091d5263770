package model

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/load"
	"gitlab-mcp/gen/repair"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

const (
	// maxDepth makes deeper objects free-form.
	maxDepth = 5
	// maxSpelledEnum bounds an enum that is not of strings, because it is spelled out in the help.
	maxSpelledEnum = 20
)

// paramOf converts a schema. It notes GitLab's descriptions in texts, by dotted path.
func paramOf(name, dotted string, schema *openapi3.Schema, texts map[string]string) catalog.Param {
	if schema.Description != "" && texts[dotted] == "" {
		texts[dotted] = schema.Description
	}
	return convert(name, dotted, schema, texts, nil)
}

// convert turns a schema into a parameter. An object that recurs within the schemas that hold it stays free-form.
func convert(name, dotted string, schema *openapi3.Schema, texts map[string]string, holders []*openapi3.Schema) catalog.Param {
	chosen, depth := chooseAlternative(name, repair.Flattened(schema)), len(holders)
	recurs := slices.Contains(holders, schema)
	holders = append(slices.Clip(holders), schema)
	param := catalog.Param{Name: name, Type: typeOf(chosen)}
	if chosen.Format == "date" || chosen.Format == "date-time" {
		param.Format = chosen.Format
	}
	switch param.Type {
	case catalog.Array:
		param.Items = &catalog.Param{Type: catalog.String}
		if depth < maxDepth {
			*param.Items = convert("", dotted, repair.Resolved(chosen.Items), texts, holders)
		}
	case catalog.Object:
		members := load.PropertyNames(chosen)
		if recurs || depth >= maxDepth || slices.ContainsFunc(members, func(member string) bool { return !declare.ValidName(member) }) {
			break
		}
		for _, member := range members {
			inner := repair.Resolved(chosen.Properties[member])
			texts[dotted+"."+member] = inner.Description
			property := convert(member, dotted+"."+member, inner, texts, holders)
			property.Required = slices.Contains(chosen.Required, member)
			param.Properties = append(param.Properties, property)
		}
	case catalog.String, catalog.Integer, catalog.Number:
		param.Enum = enumOf(chosen, param.Type)
	}
	param.Default = defaultOf(schema.Default, &param)
	return param
}

// chooseAlternative picks the alternative that can say the most: an object, a list, then text, which also carries None and Any.
func chooseAlternative(name string, schema *openapi3.Schema) *openapi3.Schema {
	choices := slices.Concat(schema.OneOf, schema.AnyOf, schema.AllOf)
	if schema.Type != nil || len(choices) == 0 {
		return schema
	}
	order := []catalog.Type{catalog.File, catalog.Object, catalog.Array, catalog.String}
	if isIID(name) {
		order = []catalog.Type{catalog.Integer}
	}
	for _, kind := range order {
		for _, choice := range choices {
			if typeOf(repair.Resolved(choice)) == kind {
				return repair.Resolved(choice)
			}
		}
	}
	return repair.Resolved(choices[0])
}

func isIID(name string) bool { return name == "iid" || strings.HasSuffix(name, "_iid") }

func typeOf(schema *openapi3.Schema) catalog.Type {
	if schema.Format == "binary" {
		return catalog.File
	}
	for _, kind := range []catalog.Type{catalog.Object, catalog.Array, catalog.String, catalog.Number, catalog.Integer, catalog.Boolean} {
		if schema.Type.Includes(string(kind)) {
			return kind
		}
	}
	if len(schema.Properties) > 0 {
		return catalog.Object
	}
	return catalog.String
}

func enumOf(schema *openapi3.Schema, kind catalog.Type) []string {
	var values []string
	for _, value := range schema.Enum {
		text := fmt.Sprint(value)
		if number, ok := value.(float64); ok {
			text = strconv.FormatFloat(number, 'f', -1, 64)
		}
		if value != nil && text != "" && !slices.Contains(values, text) {
			values = append(values, text)
		}
	}
	if kind != catalog.String && len(values) > maxSpelledEnum {
		return nil
	}
	return values
}

// defaultOf returns a default as JSON, or "" if it is no value of the parameter. A date has none, because the document
// gives the day on which it was made.
func defaultOf(value any, param *catalog.Param) string {
	fits := false
	switch typed := value.(type) {
	case string:
		fits = param.Type == catalog.String && param.Format == "" && typed != "" &&
			(param.Enum == nil || slices.Contains(param.Enum, typed))
	case bool:
		fits = param.Type == catalog.Boolean
	case float64:
		fits = param.Type == catalog.Number || (param.Type == catalog.Integer && typed == math.Trunc(typed))
	}
	if !fits {
		return ""
	}
	text, _ := json.Marshal(value) // it came from JSON
	return string(text)
}

// nest wraps a parameter in the objects and arrays that a bracketed name such as not[labels] or a[][b] describes.
func nest(names []string, leaf catalog.Param) catalog.Param {
	if len(names) == 1 {
		leaf.Name = names[0]
		return leaf
	}
	inner := nest(names[1:], leaf)
	switch {
	case names[1] != "":
		return catalog.Param{Name: names[0], Type: catalog.Object, Required: leaf.Required, Properties: []catalog.Param{inner}}
	case len(names) == 2 && leaf.Type == catalog.Array:
		return nest(names[:1], leaf)
	}
	inner.Required = false
	return catalog.Param{Name: names[0], Type: catalog.Array, Required: leaf.Required, Items: &inner}
}

// merge widens a parameter so that it also takes what its twin on another route takes.
func merge(into *catalog.Param, twin catalog.Param) {
	into.Tier = min(into.Tier, twin.Tier)
	if into.Default != twin.Default {
		into.Default = ""
	}
	if into.Type != twin.Type {
		// A list or text can stand for a number, but not the other way round.
		if twin.Type == catalog.Array || twin.Type == catalog.Object || (twin.Type == catalog.String && into.Type == catalog.Integer) {
			into.Type, into.Items, into.Properties, into.Enum, into.Format = twin.Type, twin.Items, twin.Properties, twin.Enum, ""
		}
		return
	}
	if into.Enum == nil || twin.Enum == nil {
		into.Enum = nil
	} else {
		into.Enum = Union(into.Enum, twin.Enum)
	}
	if into.Items != nil {
		merge(into.Items, *twin.Items)
	}
	for _, member := range twin.Properties {
		if own := into.Property(member.Name); own != nil {
			merge(own, member)
		} else {
			into.Properties = append(into.Properties, member)
		}
	}
}

// Union returns list with those of more that it lacks. It never writes into list.
func Union[T comparable](list, more []T) []T {
	list = slices.Clip(list)
	for _, value := range more {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}

// Walk visits every parameter and member with its dotted path, which passes through arrays.
func Walk(params []catalog.Param, visit func(dotted string, param *catalog.Param)) {
	walk("", params, visit)
}

func walk(prefix string, params []catalog.Param, visit func(string, *catalog.Param)) {
	for i := range params {
		element := &params[i]
		visit(prefix+element.Name, element)
		for element.Items != nil {
			element = element.Items
		}
		walk(prefix+params[i].Name+".", element.Properties, visit)
	}
}
