package bind

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
)

// Layout is a request before its body is encoded.
type Layout struct {
	Method string
	Path   string // escaped
	Query  url.Values
	Body   Values // by wire name, without the files
	Files  map[string]Values
	kind   catalog.Body
}

// BuildRequest places the arguments of a call where the route wants them.
func BuildRequest(action *catalog.Action, route *catalog.Route, args *Arguments) (*Layout, error) {
	layout := &Layout{
		Method: route.Method, Path: route.Path, kind: route.Body,
		Query: url.Values{}, Body: Values{}, Files: map[string]Values{},
	}
	maps.Copy(layout.Query, args.Paging)
	for name, value := range args.Options.Extra {
		layout.put(name, layout.defaultLocation(), value)
	}
	values := WithConstants(route, args.Values)
	for name, id := range args.PathIDs {
		values[name] = id
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		field := route.Field(name)
		if field == nil {
			field = &catalog.Field{Param: name, In: layout.defaultLocation()}
			if route.Scoped(name) {
				field.In = catalog.InPath
			}
		}
		if err := layout.place(action.Param(name), field, values[name]); err != nil {
			return nil, err
		}
	}
	return layout, nil
}

// WithConstants returns the values with the route's defaults and fixed values, under their parameters' names.
func WithConstants(route *catalog.Route, values Values) Values {
	all := make(Values, len(values)+len(route.Fixed))
	set := func(constants []catalog.Value) {
		for _, constant := range constants {
			name := constant.Name
			if i := slices.IndexFunc(route.Fields, func(f catalog.Field) bool { return f.WireName() == name }); i >= 0 {
				name = route.Fields[i].Param
			}
			all[name] = Constant(constant)
		}
	}
	set(route.Defaults)
	maps.Copy(all, values)
	set(route.Fixed)
	return all
}

// Identifiers returns the values that name a call's object and that another action takes. Either of route and other may
// be nil.
func Identifiers(route *catalog.Route, values Values, other *catalog.Action) Values {
	if route != nil {
		values = WithConstants(route, values)
	}
	shared := Values{}
	for name, value := range values {
		switch {
		case other == nil || other.Param(name) == nil:
		case route != nil && route.Scoped(name),
			route == nil && (other.Param(name).Required || name == catalog.ProjectID || name == catalog.GroupID):
			shared[name] = value
		}
	}
	return shared
}

// defaultLocation is where a value without a field travels.
func (l *Layout) defaultLocation() catalog.Location {
	if l.kind == "" || l.kind == catalog.BodyBinary {
		return catalog.InQuery
	}
	return catalog.InBody
}

func (l *Layout) place(param *catalog.Param, field *catalog.Field, value any) error {
	switch {
	case field.In == catalog.InLocal:
		return nil
	case field.InPath():
		return l.fillPath(field, value)
	case param != nil && param.Quirks().Adapter == catalog.AdaptExtension:
		text, _ := Text(value)
		extension, err := gitlab.EscapeSegment(strings.TrimPrefix(strings.ToLower(text), "."))
		if err != nil {
			return fmt.Errorf("%s: %w", field.Param, err)
		}
		l.Path += "." + extension
		return nil
	case param != nil && param.Type == catalog.File && value != "":
		l.Files[field.WireName()], _ = value.(map[string]any)
		return nil
	case field.Type != "" && value != nil:
		own := catalog.Param{Type: field.Type, Rare: &catalog.Quirks{List: catalog.ListCommas}}
		if converted, err := filtering.coerce(field.Param, &own, value); err == nil {
			value = converted
		}
	}
	l.put(field.WireName(), field.In, value)
	return nil
}

func (l *Layout) put(name string, in catalog.Location, value any) {
	if in == catalog.InBody {
		l.Body[name] = value
		return
	}
	flatten(name, value, true, l.Query.Add)
}

func (l *Layout) fillPath(field *catalog.Field, value any) error {
	text, ok := Text(value)
	if list, isList := value.([]any); isList {
		text, ok = joinScalars(list)
	}
	if !ok {
		return fmt.Errorf("%s must be text or a number, not %s", field.Param, kindOf(value))
	}
	// Even when escaped, a dot segment leaves the route behind a proxy that decodes slashes.
	for segment := range strings.SplitSeq(text, "/") {
		if segment == "." || segment == ".." {
			return fmt.Errorf("%s cannot be or contain %q as a path segment: give the full name or path", field.Param, segment)
		}
	}
	escape := gitlab.EscapeSegment
	if field.In == catalog.InGlob {
		escape, text = gitlab.EscapeGlob, strings.TrimPrefix(text, "/")
	}
	escaped, err := escape(text)
	if err != nil {
		return fmt.Errorf("%s: %w", field.Param, err)
	}
	placeholder := "{" + field.Param + "}"
	if field.EscapeDots {
		escaped = gitlab.EscapeDots(escaped, strings.HasSuffix(l.Path, placeholder))
	}
	l.Path = strings.ReplaceAll(l.Path, placeholder, escaped)
	return nil
}

// flatten writes a value in Rack's notation: k[]=a and k[sub]=v. Objects in a list are numbered when indexed is set,
// which a query needs because its keys are sorted; a form keeps their members together instead.
func flatten(name string, value any, indexed bool, add func(name, text string)) {
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			flatten(name+"["+key+"]", v[key], indexed, add)
		}
	case []any:
		if len(v) == 0 {
			add(name, "")
		}
		for i, item := range v {
			index := ""
			if _, isObject := item.(map[string]any); isObject && indexed {
				index = strconv.Itoa(i)
			}
			flatten(name+"["+index+"]", item, indexed, add)
		}
	default:
		text, _ := Text(v)
		add(name, text)
	}
}
