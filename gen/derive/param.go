package derive

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/gen/derive/schema"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

func (a action) param(name string) *declare.Param {
	if i := slices.IndexFunc(a.Params, func(p declare.Param) bool { return p.Name == name }); i >= 0 {
		return &a.Params[i]
	}
	return nil
}

// argumentsFor returns the names that a parameter's argument may have: its wire's, its own in camel case, or iid.
func argumentsFor(p *declare.Param) []string {
	if p.Wire != "" {
		argument, _, _ := strings.Cut(p.Wire, ".")
		return []string{argument}
	}
	words := strings.Split(p.Name, "_")
	for i, word := range words[1:] {
		if word != "" {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	if strings.HasSuffix(p.Name, "_iid") {
		return []string{strings.Join(words, ""), "iid"}
	}
	return []string{strings.Join(words, "")}
}

// bindParams passes a variable to the argument of each parameter and fixed value, and makes it the parameter's wire.
// The variable has the name of the parameter if that alone sets it whole, and otherwise the argument's.
func (a action) bindParams(o *operation) {
	arguments := make([]string, len(a.Params))
	for i := range a.Params {
		_, arguments[i] = o.paths[0].find(argumentsFor(&a.Params[i])...)
	}
	for i, argument := range arguments {
		param := &a.Params[i]
		if argument == "" { // it sets a variable that is written out, or one of a lookup
			param.Wire = strings.TrimPrefix(param.Wire, "$")
		} else {
			shared := slices.Contains(slices.Concat(arguments[:i], arguments[i+1:]), argument)
			if !shared && !strings.Contains(param.Wire, ".") {
				param.Wire = param.Name
			}
			param.Wire = cmp.Or(param.Wire, argument)
			variable, _, _ := strings.Cut(param.Wire, ".")
			if slices.Index(arguments, argument) == i {
				o.bind(argument, variable)
			}
		}
		if param.Wire == param.Name {
			param.Wire = ""
		}
	}
	for _, constant := range a.Fixed {
		o.bind(constant.Name, constant.Name)
	}
}

func (o *operation) bind(argument, variable string) {
	for _, steps := range o.paths {
		if one, found := steps.find(argument); found != "" {
			one.set(argument, variable)
		}
	}
}

// typeParams completes each parameter from the type of what it sets.
func (a action) typeParams(o *operation, whollyPaid bool) error {
	for i := range a.Params {
		param := &a.Params[i]
		names := strings.Split(cmp.Or(param.Wire, param.Name), ".")
		v := o.variable(names[0])
		if v == nil {
			if !a.servesLookup(param.Name) {
				return lacks(a.Mutation+a.Field, "argument for the parameter", param.Name)
			}
			continue
		}
		kind, paid := v.kind, v.paid
		for _, name := range names[1:] {
			member := a.schema.Use(kind.Name()).Members.Use(name)
			if member == nil {
				return lacks(kind.Name(), "member", name)
			}
			kind, paid = member.Type, paid || member.Enterprise
		}
		if paid && !whollyPaid && max(a.Tier, param.Tier) == catalog.Free {
			return fmt.Errorf("parameter %s is not in Community Edition: give it a tier", param.Name)
		}
		if err := a.typeParam(param, kind); err != nil {
			return fmt.Errorf("parameter %s: %w", param.Name, err)
		}
	}
	return nil
}

func (a action) servesLookup(name string) bool {
	return slices.ContainsFunc(a.Params, func(p declare.Param) bool {
		return p.Lookup != nil && (slices.Contains(a.place.params, name) || p.Lookup.With[name] != "" ||
			strings.Contains(p.Lookup.GraphQL, "$"+name+":"))
	})
}

func (a action) typeParam(p *declare.Param, kind *ast.Type) error {
	element := p
	if kind.Elem != nil {
		element = &declare.Param{Enum: p.Enum, Properties: p.Properties}
		p.Items, p.Enum, p.Properties = element, nil, nil
	}
	target := a.schema.Use(kind.Name())
	switch {
	case target.Kind == ast.Enum:
		return setEnum(element, target)
	case target.Kind == ast.InputObject:
		return a.typeProperties(element, target)
	case target.Name != "ID" && strings.HasSuffix(target.Name, "ID") && p.Lookup == nil && p.GID == "":
		return fmt.Errorf("it is a %s: give it a gid, or name a lookup under ids", target.Name)
	case p.GID != "", strings.HasSuffix(strings.TrimSuffix("_"+p.Name, "s"), "_iid"):
		element.Type = catalog.Integer
	case element.Format == "":
		element.InferType(&ast.Type{NamedType: target.Name})
	}
	return nil
}

// setEnum keeps the values that the overlay chose, or takes all.
func setEnum(p *declare.Param, enum *schema.Type) error {
	if p.Enum == nil {
		for _, value := range enum.Members {
			p.Enum = append(p.Enum, value.Name)
		}
	}
	for _, value := range p.Enum {
		if enum.Members.Use(value) == nil {
			return lacks(enum.Name, "value", value)
		}
	}
	return nil
}

func (a action) typeProperties(p *declare.Param, input *schema.Type) error {
	if p.Properties == nil {
		return fmt.Errorf("it is a %s: list its properties, or name one member with wire", input.Name)
	}
	p.Properties = slices.Clone(p.Properties)
	for i := range p.Properties {
		property := &p.Properties[i]
		member := input.Members.Use(property.Name)
		if member == nil {
			return lacks(input.Name, "member", property.Name)
		}
		property.Required = property.Required || member.Required()
		if err := a.typeParam(property, member.Type); err != nil {
			return fmt.Errorf("%s: %w", property.Name, err)
		}
	}
	return nil
}
