package repair

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/catalog/declare"
)

var (
	optionalSegment = regexp.MustCompile(`\([^()\\]*[/*][^()\\]*\)`)
	globSegment     = regexp.MustCompile(`\*(\w+)`)
)

// plainPath drops Ruby's optional segments, such as "(-/)", and makes placeholders of its globs, such as "*path".
func plainPath(path string) string {
	return globSegment.ReplaceAllString(optionalSegment.ReplaceAllString(path, ""), "{$1}")
}

// IsGlob reports whether the document lets a placeholder's value keep its slashes.
func (o *Operation) IsGlob(name string) bool { return strings.Contains(o.Written+"/", "/*"+name+"/") }

func (o *Operation) repair(rules []overlay.Repair) error {
	for i, ref := range o.Parameters {
		if ref == nil || ref.Value == nil || ref.Value.Name == "" {
			return errors.New("a parameter has no name")
		}
		o.Parameters[i] = &openapi3.ParameterRef{Value: new(*ref.Value)} // it may be shared
	}
	if encoding, body := o.Body(); body != nil {
		o.encodeAs(repairNesting(encoding, body))
	}
	o.repairPathParameters()
	o.moveBodyToQuery()
	o.repairBrackets()
	for _, input := range o.Inputs() {
		repairSchema(input.Schema)
	}
	for i := range rules {
		if rules[i].Routes.MatchRoute(o.Route) {
			if err := o.applyRule(&rules[i]); err != nil {
				return rules[i].Routes[0].Errorf("%w", err)
			}
		}
	}
	o.allowJSON()
	return nil
}

// Placeholders returns the names in the path, in order.
func (o *Operation) Placeholders() []string {
	names := overlay.Placeholder.FindAllString(o.Path, -1)
	for i := range names {
		names[i] = strings.Trim(names[i], "{}")
	}
	return names
}

// repairPathParameters declares each placeholder once, in the path. A project or group also takes its full path.
func (o *Operation) repairPathParameters() {
	o.renameBorrowedPlaceholder()
	inputs, placeholders := o.Inputs(), o.Placeholders()
	for _, input := range inputs {
		if input.In == catalog.InPath && !slices.Contains(placeholders, input.Name) {
			input.In, input.Required = catalog.InQuery, false
			o.put(input)
		}
	}
	for i, name := range placeholders {
		input := Input{Name: name, Schema: openapi3.NewStringSchema()}
		if at := slices.IndexFunc(inputs, func(known Input) bool { return known.Name == name }); at >= 0 {
			input = inputs[at]
		}
		if i == 0 && declare.ScopeOf(o.Path) != declare.Instance {
			input.Schema = openapi3.NewStringSchema()
		}
		input.In = catalog.InPath
		o.put(input)
	}
}

// renameBorrowedPlaceholder serves operations that share a path with another and so got its name for the last
// placeholder, while they declare their own.
func (o *Operation) renameBorrowedPlaceholder() {
	undeclared, unused := o.Placeholders(), []string{}
	for _, input := range o.Inputs() {
		if at := slices.Index(undeclared, input.Name); at >= 0 {
			undeclared = slices.Delete(undeclared, at, at+1)
		} else if input.In == catalog.InPath {
			unused = append(unused, input.Name)
		}
	}
	if len(undeclared) == 1 && len(unused) == 1 {
		o.Path = strings.Replace(o.Path, "{"+undeclared[0]+"}", "{"+unused[0]+"}", 1)
	}
}

// moveBodyToQuery moves the body members of a GET or DELETE to the query, because proxies may drop such a body.
func (o *Operation) moveBodyToQuery() {
	if declare.HasBody(o.Route.Method) || o.Declared != nil && o.Declared.Body != "" {
		return
	}
	for _, input := range o.Inputs() {
		if input.In == catalog.InBody {
			input.In = catalog.InQuery
			o.put(input)
		}
	}
	o.RequestBody = nil
}

// repairBrackets drops "not" where "not[labels]" is listed too. Members of an optional object are optional.
func (o *Operation) repairBrackets() {
	inputs := o.Inputs()
	for _, input := range inputs {
		parent, _, bracketed := strings.Cut(input.Name, "[")
		at := slices.IndexFunc(inputs, func(other Input) bool { return other.Name == parent })
		if !bracketed || at < 0 {
			continue
		}
		if !inputs[at].Required {
			o.makeOptional(input.Name)
		}
		if !inputs[at].Schema.Type.Is(openapi3.TypeArray) {
			o.remove(parent)
		}
	}
}

// repairSchema gives arrays their items, moves an array's enum to them, merges a oneOf of one type, which no value
// could satisfy, and removes what only Ruby can read.
func repairSchema(schema *openapi3.Schema) {
	dropRuby(schema)
	if choices := schema.OneOf; len(choices) > 0 {
		first := Resolved(choices[0])
		differs := func(ref *openapi3.SchemaRef) bool {
			return !slices.Equal(Resolved(ref).Type.Slice(), first.Type.Slice())
		}
		if first.Type != nil && !first.Type.Is(openapi3.TypeObject) && !slices.ContainsFunc(choices, differs) {
			schema.Type, schema.OneOf = first.Type, nil
			if first.Type.Is(openapi3.TypeArray) {
				schema.Items = openapi3.NewStringSchema().NewRef() // text can spell the elements of any of them
			}
		}
	}
	if schema.Type.Is(openapi3.TypeArray) {
		if schema.Items == nil {
			schema.Items = openapi3.NewSchema().NewRef()
		}
		if schema.Enum != nil {
			items := *Resolved(schema.Items)
			items.Enum, schema.Enum = schema.Enum, nil
			schema.Items = items.NewRef()
		}
	}
	for _, inner := range slices.AppendSeq(append(slices.Clip(schema.OneOf), schema.Items), maps.Values(schema.Properties)) {
		if inner != nil && inner.Ref == "" { // a named schema is repaired once, on its own
			repairSchema(Resolved(inner))
		}
	}
}

// dropRuby removes a pattern in Ruby's own dialect, and the colon of a symbol that leaked into an enum.
func dropRuby(schema *openapi3.Schema) {
	if _, err := regexp.Compile(schema.Pattern); err != nil {
		schema.Pattern = ""
	}
	for i, value := range schema.Enum {
		if text, _ := value.(string); rubySymbol.MatchString(text) {
			schema.Enum[i] = text[1:]
			if schema.Default == text {
				schema.Default = text[1:]
			}
		}
	}
}

var rubySymbol = regexp.MustCompile(`^:[a-z][a-z0-9_]*$`)

// repairNesting sends objects as JSON rather than in a form, which cannot spell them without ambiguity, and drops
// files from inside them, since only a top-level member can be uploaded.
func repairNesting(encoding catalog.Body, body *openapi3.Schema) catalog.Body {
	for _, ref := range body.Properties {
		if member := Resolved(ref); member.Type.Is(openapi3.TypeObject) {
			maps.DeleteFunc(member.Properties, func(_ string, p *openapi3.SchemaRef) bool { return Resolved(p).Format == "binary" })
			if encoding == catalog.BodyForm {
				encoding = catalog.BodyJSON
			}
		}
	}
	return encoding
}

func (o *Operation) applyRule(rule *overlay.Repair) error {
	for _, input := range o.Inputs() {
		if input.In != catalog.InPath && rule.Drop.Match(input.Name) {
			o.remove(input.Name)
		} else if input.Required && rule.Optional.Match(input.Name) {
			o.makeOptional(input.Name)
		}
	}
	if rule.Body != "" {
		if mediaTypes[rule.Body] == "" {
			return errors.New("body must be json, form, multipart or binary")
		}
		o.encodeAs(rule.Body)
	}
	params, err := rule.Params.Build()
	for i := range params {
		in := catalog.InQuery
		if slices.Contains(o.Placeholders(), params[i].Name) {
			in = catalog.InPath
		} else if declare.HasBody(o.Route.Method) {
			in = cmp.Or(rule.Params[i].In, catalog.InBody)
		}
		o.Set(params[i].Name, in, &params[i])
	}
	return err
}

// allowJSON admits JSON where a body is multipart only for the sake of an optional file.
func (o *Operation) allowJSON() {
	encoding, body := o.Body()
	if body == nil {
		return
	}
	o.RequestBody.Value.Required = len(body.Required) > 0
	needsFile := func(input Input) bool { return input.Required && input.Schema.Format == "binary" }
	if encoding == catalog.BodyMultipart && !slices.ContainsFunc(o.Inputs(), needsFile) {
		o.RequestBody.Value.Content[mediaTypes[catalog.BodyJSON]] = openapi3.NewMediaType().WithSchema(body)
	}
}
