package derive

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"gitlab-mcp/gen/derive/schema"
	"gitlab-mcp/internal/catalog"
)

// path leads from a root type to the field that answers.
type path []step

type step struct {
	*ast.Field
	member *schema.Member
	// inputs are the field's arguments, or for a mutation the members of its input, which input then holds.
	inputs schema.Members
	input  *ast.Value
}

func parseSelection(text string) (ast.SelectionSet, error) {
	parsed, err := parser.ParseQuery(&ast.Source{Input: "{" + text + "\n}"})
	if err != nil {
		return nil, fmt.Errorf("%.80q is not a selection: %w", text, err)
	}
	return parsed.Operations[0].SelectionSet, nil
}

// parsePath reads fields joined by dots, each with any arguments that are written out.
func parsePath(s *schema.Schema, root, text string) (path, error) {
	set, err := parseSelection(strings.ReplaceAll(text, ".", " "))
	if err != nil {
		return nil, err
	}
	var steps path
	parent := s.Use(root)
	for _, selected := range set {
		field, _ := selected.(*ast.Field) // without dots it is no fragment
		holder, err := owner(s, parent, field.Name)
		if err != nil {
			return nil, err
		}
		one := step{Field: field, member: holder.Members.Use(field.Name)}
		one.inputs = one.member.Args
		if root == schema.Mutation && one.inputs.Has("input") {
			one.inputs, one.input = s.Use(one.inputs.Use("input").Type.Name()).Members, &ast.Value{Kind: ast.ObjectValue}
			field.Arguments = ast.ArgumentList{{Name: "input", Value: one.input}}
		}
		if len(steps) > 0 {
			steps.last().SelectionSet = ast.SelectionSet{field}
		}
		steps, parent = append(steps, one), s.Use(one.member.Type.Name())
	}
	return steps, nil
}

func (p path) last() step { return p[len(p)-1] }

func (p path) result() string {
	var keys []string
	for _, one := range p {
		keys = append(keys, one.Alias)
	}
	return strings.Join(keys, ".")
}

// find returns the deepest step that takes one of the arguments, and the first of them that it takes.
func (p path) find(names ...string) (step, string) {
	for _, one := range slices.Backward(p) {
		if i := slices.IndexFunc(names, func(name string) bool { return one.inputs.Has(name) && one.Arguments.ForName(name) == nil }); i >= 0 {
			return one, names[i]
		}
	}
	return step{}, ""
}

// set gives an argument the value of a variable.
func (s step) set(argument, variable string) {
	value := &ast.Value{Kind: ast.Variable, Raw: variable}
	if s.input == nil {
		s.Arguments = append(s.Arguments, &ast.Argument{Name: argument, Value: value})
	} else {
		s.input.Children = append(s.input.Children, &ast.ChildValue{Name: argument, Value: value})
	}
}

// selectAnswer ends the path with a selection. For a connection's items it adds what pages through them.
func (p path) selectAnswer(s *schema.Schema, set ast.SelectionSet, counted bool) {
	last := p.last()
	target := s.Use(last.member.Type.Name())
	if len(set) > 0 && listsItems(target, set) {
		last.set(catalog.VariableFirst, catalog.VariableFirst)
		last.set(catalog.VariableAfter, catalog.VariableAfter)
		set = ast.SelectionSet{selectField("pageInfo", selectField("hasNextPage"), selectField("endCursor")), selectField("nodes", set...)}
		if counted && target.Members.Has("count") {
			set = slices.Insert(set, 0, ast.Selection(selectField("count")))
		}
	}
	last.SelectionSet = set
}

// operation is a query or mutation in the making, with a path for each place that it can start from.
type operation struct {
	document
	root  string
	paths []path
}

// newOperation gives each path that starts at a project or group the variable that holds its full path.
func newOperation(s *schema.Schema, root, field string, at place, lift []string) (*operation, error) {
	o := &operation{document: document{schema: s}, root: root}
	o.keepKeys = func(f *ast.Field) bool {
		return slices.Contains(lift, f.Name) || slices.ContainsFunc(slices.Concat(o.paths...), func(one step) bool { return one.Field == f })
	}
	for alternative := range strings.SplitSeq(field, "|") {
		if at.rulesOut(alternative) {
			continue
		}
		steps, err := parsePath(s, root, alternative)
		if err != nil {
			return nil, err
		}
		if first, argument := steps[:1].find(at.arguments...); argument != "" {
			first.set(argument, at.variable)
		}
		o.paths = append(o.paths, steps)
	}
	if o.paths == nil {
		return nil, fmt.Errorf("%s starts outside the action's scopes", field)
	}
	return o, nil
}

func (o *operation) result() string {
	var results []string
	for _, steps := range o.paths {
		results = append(results, steps.result())
	}
	return strings.Join(results, "|")
}

// complete returns the operation's body, and declares its variables.
func (o *operation) complete() (*node, error) {
	var set ast.SelectionSet
	for _, steps := range o.paths {
		set = append(set, steps[0].Field)
	}
	return o.selections(o.schema.Use(o.root), set, false)
}
