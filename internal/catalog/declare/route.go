package declare

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Scope is where a route acts.
type Scope string

// The scopes, most specific first.
const (
	Project  Scope = "project"
	Group    Scope = "group"
	Instance Scope = "instance"
)

// ScopeOf returns the scope of a path, whatever its placeholders are called.
func ScopeOf(path string) Scope {
	switch {
	case strings.HasPrefix(path, "/projects/{"), strings.HasPrefix(path, "/security/projects/{"):
		return Project
	case strings.HasPrefix(path, "/groups/{"), strings.HasPrefix(path, "/security/groups/{"):
		return Group
	}
	return Instance
}

// ScopeRole returns the role that a parameter has by its name alone.
func ScopeRole(name string) catalog.Role {
	switch strings.TrimPrefix(name, "target_") {
	case catalog.ProjectID:
		return catalog.RoleProject
	case catalog.GroupID:
		return catalog.RoleNamespace
	}
	return ""
}

// MethodEffect returns the effect that an HTTP method usually has.
func MethodEffect(method string) catalog.Effect {
	switch method {
	case http.MethodGet, http.MethodHead:
		return catalog.Read
	case http.MethodDelete:
		return catalog.Destructive
	}
	return catalog.Write
}

// HasBody reports whether GitLab reads the method's parameters from a body.
func HasBody(method string) bool { return MethodEffect(method) == catalog.Write }

// sendsBody also lets a DELETE ask for a JSON body, for a value that must stay out of the address.
func (d *Action) sendsBody(method string) bool {
	return HasBody(method) || method == http.MethodDelete && d.Body == catalog.BodyJSON
}

func (d *Action) buildRoute() (*catalog.Action, error) {
	method, path, _ := strings.Cut(d.Route, " ")
	methods := []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}
	if !slices.Contains(methods, method) || !strings.HasPrefix(path, "/") {
		return nil, fmt.Errorf("route %q must be a method and a path, such as GET /projects/{project_id}/labels", d.Route)
	}
	declared, err := d.Params.Build()
	if err != nil {
		return nil, err
	}
	action := &catalog.Action{Effect: MethodEffect(method)}
	route := catalog.Route{Method: method, Path: strings.ReplaceAll(path, "{*", "{")}
	if route.Fields, err = pathFields(path); err != nil {
		return nil, err
	}
	for _, field := range route.Fields {
		param := catalog.Param{Name: field.Param, Type: catalog.String}
		if i := slices.IndexFunc(declared, func(p catalog.Param) bool { return p.Name == field.Param }); i >= 0 {
			param = declared[i]
		}
		param.Required = true
		action.Params = append(action.Params, param)
	}
	for i, param := range declared {
		if route.Field(param.Name) != nil {
			continue
		}
		in := catalog.InQuery
		if d.sendsBody(method) {
			in = cmp.Or(d.Params[i].In, catalog.InBody)
		} else if d.Params[i].In == catalog.InBody || param.Type == catalog.File {
			return nil, fmt.Errorf("parameter %s needs a body, which %s does not have", param.Name, method)
		}
		route.Fields = append(route.Fields,
			catalog.Field{Param: param.Name, Wire: d.Params[i].Wire, In: in, Required: param.Required})
		action.Params = append(action.Params, param)
	}
	for i := range action.Params {
		param := &action.Params[i]
		if catalog.Option(param.Name) != nil {
			return nil, fmt.Errorf("%[1]s is an option of every action: call the parameter gitlab_%[1]s, with wire: %[1]s", param.Name)
		}
		param.Role = cmp.Or(param.Role, ScopeRole(param.Name))
	}
	if route.Body, err = d.body(action, &route); err != nil {
		return nil, err
	}
	action.Routes = []catalog.Route{route}
	return action, nil
}

func pathFields(path string) ([]catalog.Field, error) {
	var fields []catalog.Field
	for segment := range strings.SplitSeq(path[1:], "/") {
		inner, opened := strings.CutPrefix(segment, "{")
		inner, closed := strings.CutSuffix(inner, "}")
		name, glob := strings.CutPrefix(inner, "*")
		if opened != closed || (glob && !opened) || !ValidName(name) || strings.Trim(name, ".") == "" {
			return nil, fmt.Errorf("path segment %q must be a plain word, {name} or {*name}", segment)
		}
		if !opened {
			continue
		}
		if slices.ContainsFunc(fields, func(f catalog.Field) bool { return f.Param == name }) {
			return nil, fmt.Errorf("the path has {%s} twice: rename one", name)
		}
		field := catalog.Field{Param: name, In: catalog.InPath, Required: true}
		if glob {
			field.In = catalog.InGlob
		}
		fields = append(fields, field)
	}
	return fields, nil
}

func (d *Action) body(action *catalog.Action, route *catalog.Route) (catalog.Body, error) {
	var inBody, files int
	for _, field := range route.Fields {
		if field.In == catalog.InBody {
			inBody++
		}
		if action.Param(field.Param).Type == catalog.File {
			files++
		}
	}
	switch {
	case d.Body == "" && files > 0:
		return catalog.BodyMultipart, nil
	case d.Body == "" && inBody > 0:
		return catalog.BodyJSON, nil
	case d.Body == "":
		return "", nil
	case !d.sendsBody(route.Method):
		return "", fmt.Errorf("%s has no body", route.Method)
	case d.Body == catalog.BodyBinary && (files != 1 || inBody != 1):
		return "", errors.New("a binary body is one file parameter: give the others in: query")
	case d.Body == catalog.BodyBinary, d.Body == catalog.BodyMultipart:
		return d.Body, nil
	case (d.Body == catalog.BodyJSON || d.Body == catalog.BodyForm) && files == 0:
		return d.Body, nil
	}
	return "", fmt.Errorf("body %q does not fit: use json or form, or with a file multipart or binary", d.Body)
}
