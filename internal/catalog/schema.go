package catalog

import (
	"encoding/json"
	"strconv"
	"strings"
)

// SchemaStyle says how much a JSON Schema tells.
type SchemaStyle struct {
	Tier Tier // parameters above it are left out
	Bare bool // names and types only
}

// Schema returns the JSON Schema of the action's input, in the subset that every MCP client loads.
// It never requires project_id, which the workspace may supply.
func (a *Action) Schema(style SchemaStyle) json.RawMessage {
	params := append(a.ParamsAt(style.Tier), a.DeclaredOptions()...)
	for i := range params {
		if params[i].Name == ProjectID {
			params[i].Required = false
		}
	}
	return (&Param{Type: Object, Properties: params}).Schema(style)
}

// ParamsAt returns a copy of the parameters that are shown at a tier.
func (a *Action) ParamsAt(tier Tier) []Param {
	params := make([]Param, 0, len(a.Params)+4)
	for i := range a.Params {
		if a.Params[i].shownAt(tier) {
			params = append(params, a.Params[i])
		}
	}
	return params
}

// Schema returns the JSON Schema of one parameter. It is written directly, because the individual surface lists
// over a thousand of them at start.
func (p *Param) Schema(style SchemaStyle) json.RawMessage {
	return p.appendSchema(make([]byte, 0, 128+96*len(p.Properties)), style)
}

func (p *Param) appendSchema(out []byte, style SchemaStyle) []byte {
	kind, properties := p.Type, p.Properties
	switch {
	case kind == File:
		kind, properties = Object, FileProperties
	case p.Role.TakesNames() && kind == Integer:
		kind = String
	}
	out = appendString(append(out, `{"type":`...), string(kind))
	if !style.Bare {
		out = p.appendGuidance(out)
	}
	switch kind {
	case Array:
		items := Param{Type: String}
		if p.Items != nil && !p.Role.TakesNames() {
			items = *p.Items
		}
		out = items.appendSchema(append(out, `,"items":`...), style)
	case Object:
		out = appendProperties(out, properties, style)
	}
	return append(out, '}')
}

func (p *Param) appendGuidance(out []byte) []byte {
	help := p.Help
	if len(p.Enum) > 0 && p.Type != String {
		// Some clients refuse an enum on anything but a string.
		help = strings.TrimSpace(help + " One of " + strings.Join(p.Enum, ", ") + ".")
	}
	if help != "" {
		out = appendString(append(out, `,"description":`...), help)
	}
	if len(p.Enum) > 0 && p.Type == String {
		out = appendStrings(append(out, `,"enum":`...), p.Enum)
	}
	if p.Default != "" && !p.Role.TakesNames() {
		out = append(append(out, `,"default":`...), p.Default...)
	}
	return out
}

func appendProperties(out []byte, properties []Param, style SchemaStyle) []byte {
	out = append(out, `,"properties":{`...)
	var required []string
	start := len(out)
	for i := range properties {
		property := &properties[i]
		if !property.shownAt(style.Tier) {
			continue
		}
		if len(out) > start {
			out = append(out, ',')
		}
		out = property.appendSchema(append(appendString(out, property.Name), ':'), style)
		if property.Required {
			required = append(required, property.Name)
		}
	}
	out = append(out, '}')
	if len(properties) == 0 {
		out = append(out, `,"additionalProperties":true`...)
	}
	if len(required) > 0 {
		out = appendStrings(append(out, `,"required":`...), required)
	}
	return out
}

func appendStrings(out []byte, texts []string) []byte {
	out = append(out, '[')
	for i, text := range texts {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendString(out, text)
	}
	return append(out, ']')
}

func appendString(out []byte, text string) []byte {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strconv.AppendQuote(out, text) // Go and JSON quote printable ASCII alike
	}
	quoted, _ := json.Marshal(text) // a string always encodes
	return append(out, quoted...)
}
