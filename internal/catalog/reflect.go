package catalog

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// ParamsOf returns the parameters that a struct's fields declare, so that a handler states its input once:
//
//	Side string `json:"side" help:"Which file the line number counts in." enum:"new,old" default:"new"`
//
// The other tags are required:"true" and role, which gives a [Role]. Embedded structs add their fields.
func ParamsOf[In any]() []Param { return paramsOf(reflect.TypeFor[In]()) }

// CheckInput reports why a type cannot be a handler's input.
func CheckInput[In any]() error {
	if input := reflect.TypeFor[In](); input.Kind() != reflect.Struct {
		return fmt.Errorf("its input must be a struct, not %s", input)
	}
	for _, param := range ParamsOf[In]() {
		if Option(param.Name) != nil {
			return fmt.Errorf("%s is an option of every call: give the parameter another name", param.Name)
		}
		if param.Default != "" && json.Unmarshal(fmt.Appendf(nil, "{%q:%s}", param.Name, param.Default), new(In)) != nil {
			return fmt.Errorf("the default of %s, %s, is not a JSON %s: correct its tag", param.Name, param.Default, param.Type)
		}
	}
	return nil
}

func paramsOf(structure reflect.Type) (params []Param) {
	for field := range structure.Fields() {
		if field.Anonymous {
			params = append(params, paramsOf(field.Type)...)
			continue
		}
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		param := paramOf(field.Type)
		param.Name, param.Required = name, field.Tag.Get("required") == "true"
		param.Help, param.Default = field.Tag.Get("help"), field.Tag.Get("default")
		if param.Type == String && param.Default != "" && param.Default[0] != '"' {
			quoted, _ := json.Marshal(param.Default) // text always encodes
			param.Default = string(quoted)
		}
		param.Role = Role(field.Tag.Get("role"))
		if enum := field.Tag.Get("enum"); enum != "" {
			param.Enum = strings.Split(enum, ",")
		}
		params = append(params, param)
	}
	return params
}

func paramOf(goType reflect.Type) Param {
	switch goType.Kind() {
	case reflect.Pointer:
		return paramOf(goType.Elem())
	case reflect.Bool:
		return Param{Type: Boolean}
	case reflect.Int, reflect.Int64:
		return Param{Type: Integer}
	case reflect.Float64:
		return Param{Type: Number}
	case reflect.Slice:
		items := paramOf(goType.Elem())
		return Param{Type: Array, Items: &items}
	case reflect.Struct:
		return Param{Type: Object, Properties: paramsOf(goType)}
	case reflect.Map:
		return Param{Type: Object}
	default:
		return Param{Type: String}
	}
}
