package catalog

import (
	"slices"
	"strings"
)

// longEnum is the number of values above which a signature says only "string".
const longEnum = 8

// Signature returns the action's parameters at a tier on one line, required ones first:
// issue.create(project_id, title, labels?: string[], confidential?: boolean). Untyped names are strings.
func (a *Action) Signature(tier Tier) string {
	return a.ID + "(" + signatureOf(a.ParamsAt(tier), tier) + ")"
}

// RequiredNames returns the names of the parameters that every call needs.
func (a *Action) RequiredNames() []string {
	names := []string{}
	for i := range a.Params {
		if a.Params[i].Required {
			names = append(names, a.Params[i].Name)
		}
	}
	return names
}

func signatureOf(params []Param, tier Tier) string {
	var required, optional []string
	for i := range params {
		p := &params[i]
		kind := ": " + p.typeSignature(tier)
		if kind == ": string" {
			kind = ""
		}
		switch {
		case !p.shownAt(tier):
		case p.Required:
			required = append(required, p.Name+kind)
		default:
			optional = append(optional, p.Name+"?"+kind)
		}
	}
	return strings.Join(slices.Concat(required, optional), ", ")
}

func (p *Param) typeSignature(tier Tier) string {
	switch {
	case p.Role.TakesNames() && p.Type == Integer:
		return string(String)
	case p.Role.TakesNames() && p.Type == Array:
		return "string[]"
	case len(p.Enum) > 0 && len(p.Enum) <= longEnum:
		return strings.Join(p.Enum, "|")
	case p.Type == Array && p.Items != nil && len(p.Items.Enum) > 0:
		return "(" + p.Items.typeSignature(tier) + ")[]"
	case p.Type == Array && p.Items != nil:
		return p.Items.typeSignature(tier) + "[]"
	case p.Type == File:
		return "{" + signatureOf(FileProperties, tier) + "}"
	case len(p.Properties) > 0:
		return "{" + signatureOf(p.Properties, tier) + "}"
	}
	return string(p.Type)
}
