package repair

import (
	"maps"
	"slices"
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/load"
	"gitlab-mcp/internal/catalog"
)

var mediaTypes = map[catalog.Body]string{
	catalog.BodyJSON:      "application/json",
	catalog.BodyForm:      "application/x-www-form-urlencoded",
	catalog.BodyMultipart: "multipart/form-data",
	catalog.BodyBinary:    "application/octet-stream",
}

// Input is a parameter of an operation or a top-level member of its body.
type Input struct {
	Name        string
	In          catalog.Location
	Required    bool
	Description string
	Schema      *openapi3.Schema
}

// Body returns the encoding and schema of the request's body, or zero values.
func (o *Operation) Body() (catalog.Body, *openapi3.Schema) {
	if o.RequestBody == nil || o.RequestBody.Value == nil {
		return "", nil
	}
	for _, body := range []catalog.Body{catalog.BodyMultipart, catalog.BodyJSON, catalog.BodyForm, catalog.BodyBinary} {
		if media := o.RequestBody.Value.Content[mediaTypes[body]]; media != nil {
			return body, Flattened(Resolved(media.Schema))
		}
	}
	return "", nil
}

// Inputs lists the path and query parameters, then the body's members. A binary body is one input, "file".
func (o *Operation) Inputs() []Input {
	var inputs []Input
	for _, ref := range o.Parameters {
		if p := ref.Value; p.In == openapi3.ParameterInPath || p.In == openapi3.ParameterInQuery {
			inputs = append(inputs, Input{p.Name, catalog.Location(p.In), p.Required, p.Description, Resolved(p.Schema)})
		}
	}
	encoding, body := o.Body()
	if encoding == catalog.BodyBinary {
		return append(inputs, Input{"file", catalog.InBody, true, "", schemaOf(&catalog.Param{Type: catalog.File})})
	}
	if body != nil {
		for _, name := range load.PropertyNames(body) {
			member := Resolved(body.Properties[name])
			inputs = append(inputs, Input{name, catalog.InBody, slices.Contains(body.Required, name), member.Description, member})
		}
	}
	return inputs
}

// Resolved returns the schema behind a reference, or an empty one.
func Resolved(ref *openapi3.SchemaRef) *openapi3.Schema {
	if ref == nil || ref.Value == nil {
		return &openapi3.Schema{}
	}
	return ref.Value
}

// Flattened returns an allOf of objects as one object, and any other schema as it is.
func Flattened(schema *openapi3.Schema) *openapi3.Schema {
	parts := []*openapi3.Schema{schema}
	for i := 0; i < len(parts); i++ {
		for _, ref := range parts[i].AllOf {
			if part := Resolved(ref); !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
	}
	if !slices.ContainsFunc(parts[1:], func(part *openapi3.Schema) bool { return len(part.Properties) > 0 }) {
		return schema
	}
	flat := openapi3.NewObjectSchema()
	flat.Description = schema.Description
	for _, part := range parts {
		for _, name := range load.PropertyNames(part) {
			load.SetProperty(flat, name, Resolved(part.Properties[name]))
			flat.Properties[name] = part.Properties[name] // a reference stays one, or a recursive schema has no end
		}
		flat.Required = append(flat.Required, part.Required...)
	}
	return flat
}

// Set adds an input, or replaces the one with that name.
func (o *Operation) Set(name string, in catalog.Location, param *catalog.Param) {
	if in == catalog.InGlob {
		in = catalog.InPath
	}
	o.put(Input{Name: name, In: in, Required: param.Required, Schema: schemaOf(param)})
}

func (o *Operation) put(input Input) {
	o.remove(input.Name)
	if input.In != catalog.InBody {
		o.Parameters = append(o.Parameters, &openapi3.ParameterRef{Value: &openapi3.Parameter{
			Name: input.Name, In: string(input.In), Required: input.Required || input.In == catalog.InPath,
			Description: input.Description, Schema: input.Schema.NewRef(),
		}})
		return
	}
	if _, body := o.Body(); body == nil {
		o.encodeAs(catalog.BodyJSON)
	}
	_, body := o.Body()
	load.SetProperty(body, input.Name, input.Schema)
	if input.Required {
		body.Required = append(body.Required, input.Name)
	}
}

func (o *Operation) remove(name string) {
	o.Parameters = slices.DeleteFunc(o.Parameters, func(p *openapi3.ParameterRef) bool { return p.Value.Name == name })
	if _, body := o.Body(); body != nil {
		delete(body.Properties, name)
	}
	o.makeOptional(name)
}

func (o *Operation) makeOptional(name string) {
	for _, ref := range o.Parameters {
		if ref.Value.Name == name && ref.Value.In != openapi3.ParameterInPath {
			ref.Value.Required = false
		}
	}
	if _, body := o.Body(); body != nil {
		body.Required = slices.DeleteFunc(body.Required, func(required string) bool { return required == name })
	}
}

// encodeAs gives the operation a body of its own, so that repairing it leaves alone others that shared its schema.
func (o *Operation) encodeAs(encoding catalog.Body) {
	own := openapi3.NewObjectSchema()
	if _, shared := o.Body(); encoding == catalog.BodyBinary {
		own = openapi3.NewStringSchema().WithFormat("binary")
	} else if shared != nil {
		*own = *shared
		own.Properties, own.Required = maps.Clone(shared.Properties), slices.Clone(shared.Required)
	}
	o.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithSchema(own, []string{mediaTypes[encoding]})}
}

func schemaOf(param *catalog.Param) *openapi3.Schema {
	if param.Type == catalog.File {
		return openapi3.NewStringSchema().WithFormat("binary")
	}
	schema := &openapi3.Schema{Type: &openapi3.Types{string(param.Type)}}
	for _, text := range param.Enum {
		if number, err := strconv.ParseFloat(text, 64); err == nil && param.Type != catalog.String {
			schema.Enum = append(schema.Enum, number)
		} else {
			schema.Enum = append(schema.Enum, text)
		}
	}
	if param.Items != nil {
		schema.Items = schemaOf(param.Items).NewRef()
	}
	for i := range param.Properties {
		property := &param.Properties[i]
		load.SetProperty(schema, property.Name, schemaOf(property))
		if property.Required {
			schema.Required = append(schema.Required, property.Name)
		}
	}
	return schema
}
