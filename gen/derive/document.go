package derive

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/gen/derive/schema"
	"gitlab-mcp/internal/catalog/declare"
)

// node is a piece of a document's text. A paid one is left out on Free.
type node struct {
	open, close string
	children    []*node
	paid        bool
}

// group is paid if all that it holds is, because GraphQL allows no empty brackets.
func group(open string, children []*node, closing string) *node {
	if len(children) == 0 {
		return &node{}
	}
	return &node{open, closing, children, !slices.ContainsFunc(children, func(n *node) bool { return !n.paid })}
}

// write gives each piece a line of its own.
func (n *node) write(text *strings.Builder, marks, paid bool) {
	paid = paid || n.paid
	end := "\n"
	if marks && paid {
		end = " " + declare.PaidLine + end
	}
	text.WriteString(n.open + end)
	for _, child := range n.children {
		child.write(text, marks, paid)
	}
	text.WriteString(n.close + end)
}

type variable struct {
	name string
	kind *ast.Type
	paid bool
}

// document completes a selection from the schema: variables' types, connections, fragments and REST's names.
type document struct {
	schema *schema.Schema
	// keepKeys holds the fields that a path or a lift names, and that therefore get no alias.
	keepKeys  func(*ast.Field) bool
	variables []*variable
}

func (d *document) variable(name string) *variable {
	if i := slices.IndexFunc(d.variables, func(v *variable) bool { return v.name == name }); i >= 0 {
		return d.variables[i]
	}
	return nil
}

// text is the whole operation. With marks, the lines of what Community Edition lacks say so.
func (d *document) text(root string, body *node, marks bool) string {
	var definitions []*node
	for _, v := range d.variables {
		definitions = append(definitions, &node{open: "$" + v.name + ": " + v.kind.String(), paid: v.paid})
	}
	var text strings.Builder
	(&node{open: strings.ToLower(root), children: []*node{group("(", definitions, ")"), body}}).write(&text, marks, false)
	return text.String()
}

// owner returns the type that has a field: the parent, or its only variant with one of that name.
func owner(s *schema.Schema, parent *schema.Type, field string) (*schema.Type, error) {
	if parent.Members.Has(field) {
		return parent, nil
	}
	switch variants := s.VariantsWith(parent, field); len(variants) {
	case 0:
		return nil, lacks(parent.Name, "field", field)
	case 1:
		return s.Use(variants[0]), nil
	default:
		return nil, fmt.Errorf("%s is a field of %s: choose with ... on", field, strings.Join(variants, " and "))
	}
}

func lacks(holder, what, name string) error {
	return fmt.Errorf("%s has no %s %s: correct it, or refresh the schema's slice with GRAPHQL_SCHEMA=<file>", holder, what, name)
}

func (d *document) selections(parent *schema.Type, set ast.SelectionSet, paid bool) (*node, error) {
	var nodes []*node
	for _, selected := range set {
		var one *node
		var err error
		switch selected := selected.(type) {
		case *ast.Field:
			one, err = d.field(parent, selected, paid)
		case *ast.InlineFragment:
			one, err = d.fragment(d.schema.Use(selected.TypeCondition), selected.SelectionSet, paid)
		default:
			err = fmt.Errorf("a named fragment cannot be used in %s: write its fields out", parent.Name)
		}
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, one)
	}
	return group("{", nodes, "}"), nil
}

func (d *document) fragment(on *schema.Type, set ast.SelectionSet, paid bool) (*node, error) {
	body, err := d.selections(on, set, paid || on.Enterprise)
	if err != nil {
		return nil, err
	}
	return &node{open: "... on " + on.Name, children: []*node{body}, paid: on.Enterprise || body.paid}, nil
}

func (d *document) field(parent *schema.Type, field *ast.Field, paid bool) (*node, error) {
	holder, err := owner(d.schema, parent, field.Name)
	if err != nil {
		return nil, err
	}
	if holder != parent {
		return d.fragment(holder, ast.SelectionSet{field}, paid)
	}
	member := parent.Members.Use(field.Name)
	target := d.schema.Use(member.Type.Name())
	if leaf := target.Kind == ast.Scalar || target.Kind == ast.Enum; leaf != (len(field.SelectionSet) == 0) {
		return nil, fmt.Errorf("%s.%s is a %s: select fields of an object, and none of a value", parent.Name, field.Name, member.Type)
	}
	var given ast.ChildValueList
	for _, arg := range field.Arguments {
		given = append(given, &ast.ChildValue{Name: arg.Name, Value: arg.Value})
	}
	args, err := d.arguments(parent.Name+"."+field.Name, member.Args, given, paid || member.Enterprise)
	if err != nil {
		return nil, err
	}
	set := field.SelectionSet
	if listsItems(target, set) {
		set = ast.SelectionSet{selectField("pageInfo", selectField("hasNextPage")), selectField("nodes", set...)}
	}
	body, err := d.selections(target, set, paid || member.Enterprise)
	if err != nil {
		return nil, err
	}
	return &node{open: d.keyed(field), children: []*node{group("(", args, ")"), body}, paid: member.Enterprise || body.paid}, nil
}

// listsItems reports whether a selection of a connection is meant for its items.
func listsItems(target *schema.Type, set ast.SelectionSet) bool {
	if !strings.HasSuffix(target.Name, "Connection") {
		return false
	}
	first, isField := set[0].(*ast.Field)
	return !isField || !target.Members.Has(first.Name)
}

func selectField(name string, below ...ast.Selection) *ast.Field {
	return &ast.Field{Alias: name, Name: name, SelectionSet: below}
}

// keyed gives a field without an alias its name in snake case, as REST would.
func (d *document) keyed(field *ast.Field) string {
	key := field.Alias
	if key == field.Name && !d.keepKeys(field) && !slices.Contains([]string{"pageInfo", "hasNextPage", "endCursor"}, key) {
		key = snakeCase(key)
	}
	if key == field.Name {
		return key
	}
	return key + ": " + field.Name
}

func snakeCase(name string) string {
	var snake strings.Builder
	for _, r := range name {
		if 'A' <= r && r <= 'Z' {
			snake.WriteByte('_')
		}
		snake.WriteRune(r)
	}
	return strings.ToLower(snake.String())
}

// arguments serves a field's arguments and an input object's members alike.
func (d *document) arguments(holder string, members schema.Members, given ast.ChildValueList, paid bool) (nodes []*node, err error) {
	for _, member := range members {
		if member.Required() && given.ForName(member.Name) == nil {
			return nil, fmt.Errorf("%s requires %s: declare a parameter for it", holder, member.Name)
		}
	}
	for _, arg := range given {
		member := members.Use(arg.Name)
		if member == nil {
			return nil, lacks(holder, "argument", arg.Name)
		}
		one := &node{open: arg.Name + ": " + arg.Value.String(), paid: member.Enterprise}
		switch target := d.schema.Use(member.Type.Name()); arg.Value.Kind {
		case ast.Variable:
			d.declare(arg.Value.Raw, member, paid || member.Enterprise)
		case ast.EnumValue:
			if target.Members.Use(arg.Value.Raw) == nil {
				return nil, lacks(target.Name, "value", arg.Value.Raw)
			}
		case ast.ObjectValue:
			one.open, one.close = arg.Name+": {", "}"
			one.children, err = d.arguments(target.Name, target.Members, arg.Value.Children, paid || member.Enterprise)
			if err != nil {
				return nil, err
			}
		}
		nodes = append(nodes, one)
	}
	return nodes, nil
}

// declare makes a variable as strict as the strictest argument that takes it.
func (d *document) declare(name string, member *schema.Member, paid bool) {
	v := d.variable(name)
	if v == nil {
		v = &variable{name: name, kind: &ast.Type{NamedType: member.Type.NamedType, Elem: member.Type.Elem}, paid: true}
		d.variables = append(d.variables, v)
	}
	v.kind.NonNull, v.paid = cmp.Or(v.kind.NonNull, member.Required()), v.paid && paid
}
