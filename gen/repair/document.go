// Package repair corrects what GitLab's document gets wrong and adds the routes that it lacks.
package repair

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog"
)

// Prefix starts every path of the repaired document.
const Prefix = "/api/v4"

// Document is a repaired OpenAPI document.
type Document struct {
	*openapi3.T
	// Operations lists the original document's operations by path and method, then the declared ones.
	Operations []*Operation

	byRoute map[string]*Operation
}

// Operation is one method on one path.
type Operation struct {
	*openapi3.Operation
	Route overlay.Route
	// Path is relative to [Prefix], with the document's own placeholders.
	Path string
	// Written is the path before repair. It is empty for a route that only the overlay declares.
	Written string
	// Unusable says why the operation is not in the repaired document, if it is not.
	Unusable string
	// Declared is the overlay's declaration of the route, if any.
	Declared *overlay.Declared
}

// Find returns the operation that a catalog route calls, or nil. The placeholders of its Path are in the same order
// as the route's, and are called by their [catalog.Field.WireName].
func (d *Document) Find(route *catalog.Route) *Operation {
	return d.byRoute[overlay.NewRoute(route.Method, route.Path).String()]
}

// Apply repairs the document in place: general repairs first, then the overlay's, then its declared routes.
func Apply(spec *openapi3.T, rules *overlay.Overlay) (*Document, error) {
	document := &Document{T: spec, byRoute: map[string]*Operation{}}
	if spec.Components != nil {
		for _, schema := range spec.Components.Schemas {
			repairSchema(Resolved(schema))
		}
	}
	written := spec.Paths.Map()
	spec.Paths = openapi3.NewPaths()
	for _, path := range slices.Sorted(maps.Keys(written)) {
		item := written[path]
		if item == nil {
			continue
		}
		operations := item.Operations()
		for _, method := range slices.Sorted(maps.Keys(operations)) {
			operation := &Operation{Operation: operations[method], Written: strings.TrimPrefix(path, Prefix)}
			operation.Path = plainPath(operation.Written)
			operation.Route = overlay.NewRoute(method, operation.Path)
			operation.Parameters = slices.Concat(operation.Parameters, item.Parameters)
			if err := operation.repair(rules.Repairs); err != nil {
				return nil, fmt.Errorf("%s %s: %w", method, path, err)
			}
			document.add(operation)
		}
	}
	for i := range rules.Actions {
		if declared := &rules.Actions[i]; declared.Route != "" {
			if err := document.declare(declared); err != nil {
				return nil, declared.At.Errorf("%w", err)
			}
		}
	}
	return document, nil
}

func (d *Document) add(operation *Operation) {
	d.Operations = append(d.Operations, operation)
	switch {
	case d.byRoute[operation.Route.String()] != nil:
		operation.Unusable = "duplicate of a served route"
	case strings.HasPrefix(operation.Path, "/api/"):
		operation.Unusable = "outside the REST API"
	case slices.Contains([]string{http.MethodOptions, http.MethodTrace, http.MethodConnect}, operation.Route.Method):
		operation.Unusable = "HTTP's own method"
	}
	if operation.Unusable != "" {
		return
	}
	d.byRoute[operation.Route.String()] = operation
	item := d.Paths.Value(Prefix + operation.Path)
	if item == nil {
		item = &openapi3.PathItem{}
		d.Paths.Set(Prefix+operation.Path, item)
	}
	item.SetOperation(operation.Route.Method, operation.Operation)
}

// declare adds a declared route, unless the document has gained it.
func (d *Document) declare(declared *overlay.Declared) error {
	action, err := declared.Build(nil)
	if err != nil {
		return err
	}
	declared.At.Use()
	route := &action.Routes[0]
	if existing := d.Find(route); existing != nil {
		if existing.Declared != nil {
			return fmt.Errorf("%s and %s declare the same route: make one a preset", existing.Declared.ID, declared.ID)
		}
		existing.Declared = declared
		// GitLab often publishes a route before it describes the parameters.
		if !slices.ContainsFunc(existing.Inputs(), func(input Input) bool { return input.In != catalog.InPath }) {
			existing.setDeclared(action, catalog.InQuery, catalog.InBody)
		}
		return nil
	}
	operation := &Operation{
		Operation: &openapi3.Operation{OperationID: action.ID, Responses: openapi3.NewResponses()},
		Route:     overlay.NewRoute(route.Method, route.Path), Path: route.Path, Declared: declared,
	}
	operation.setDeclared(action, catalog.InPath, catalog.InGlob, catalog.InQuery, catalog.InBody)
	d.add(operation)
	return nil
}

// setDeclared gives the operation a declared action's body, and its inputs in these locations.
func (o *Operation) setDeclared(action *catalog.Action, locations ...catalog.Location) {
	route := &action.Routes[0]
	for _, field := range route.Fields {
		if slices.Contains(locations, field.In) {
			o.Set(field.WireName(), field.In, action.Param(field.Param))
		}
	}
	if route.Body == catalog.BodyBinary {
		o.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().
			WithSchema(schemaOf(&catalog.Param{Type: catalog.File}), []string{mediaTypes[route.Body]})}
	} else if route.Body != "" {
		o.encodeAs(route.Body)
		o.allowJSON()
	}
}
