package graphql

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"
)

// Without returns the document as a GitLab that rejected names in it may take it: without the arguments whose variables
// are not set, and without the fields and fragments of the reply that the answer's errors call unknown. It names those.
// An argument that has a value always stays, because the call would mean something else without it.
func (d *Document) Without(answer gjson.Result, isSet func(variable string) bool) (less *Document, dropped []string, err error) {
	own, err := Parse(d.Text)
	if err != nil {
		return nil, nil, err
	}
	operation := own.tree.Operations[0]
	p := pruner{used: map[string]bool{}, isSet: func(name string) bool {
		defined := operation.VariableDefinitions.ForName(name)
		return isSet(name) || defined != nil && defined.DefaultValue != nil
	}}
	for _, problem := range answer.Get("errors").Array() {
		if code := problem.Get("extensions.code").Str; code == "undefinedField" || code == "undefinedType" {
			path := ""
			for _, key := range problem.Get("path").Array() {
				path += "/" + key.Str
			}
			p.unknown = append(p.unknown, path)
		}
	}
	for _, fragment := range own.tree.Fragments {
		fragment.SelectionSet = p.selections("/fragment "+fragment.Name, fragment.SelectionSet)
	}
	operation.SelectionSet = p.selections("/"+strings.TrimSpace(string(operation.Operation)+" "+operation.Name), operation.SelectionSet)
	operation.VariableDefinitions = slices.DeleteFunc(operation.VariableDefinitions, func(v *ast.VariableDefinition) bool {
		return !p.used[v.Variable]
	})
	less, err = own.reparsed()
	return less, p.dropped, err
}

// Selects reports whether the document has one of the |-separated paths.
func (d *Document) Selects(paths string) bool {
	return slices.ContainsFunc(strings.Split(paths, "|"), func(path string) bool {
		_, selected := d.At(path)
		return selected
	})
}

// reparsed returns a document whose tree was changed, with the text to match.
func (d *Document) reparsed() (*Document, error) {
	var text strings.Builder
	formatter.NewFormatter(&text).FormatQueryDocument(d.tree)
	return Parse(text.String())
}

type pruner struct {
	unknown []string // paths, as GitLab's errors spell them
	isSet   func(variable string) bool
	used    map[string]bool
	dropped []string
}

// selections also drops a field or fragment of which nothing is left.
func (p *pruner) selections(at string, set ast.SelectionSet) ast.SelectionSet {
	return slices.DeleteFunc(set, func(selected ast.Selection) bool {
		switch selected := selected.(type) {
		case *ast.Field:
			if !p.keeps(at+"/"+selected.Alias, selected.Alias, &selected.SelectionSet) {
				return true
			}
			selected.Arguments = slices.DeleteFunc(selected.Arguments, func(a *ast.Argument) bool { return !p.hasValue(a.Value) })
			p.noteVariables(selected.Directives)
		case *ast.InlineFragment:
			if !p.keeps(at+"/... on "+selected.TypeCondition, firstKey(selected), &selected.SelectionSet) {
				return true
			}
			p.noteVariables(selected.Directives)
		case *ast.FragmentSpread:
			p.noteVariables(selected.Directives)
		}
		return false
	})
}

func (p *pruner) keeps(path, name string, below *ast.SelectionSet) bool {
	if slices.Contains(p.unknown, path) {
		if !slices.Contains(p.dropped, name) {
			p.dropped = append(p.dropped, name)
		}
		return false
	}
	if len(*below) == 0 {
		return true
	}
	*below = p.selections(path, *below)
	return len(*below) > 0
}

// firstKey names a fragment as the reader of a reply would know it.
func firstKey(fragment *ast.InlineFragment) string {
	if field, isField := fragment.SelectionSet[0].(*ast.Field); isField {
		return field.Alias
	}
	return fragment.TypeCondition
}

func (p *pruner) hasValue(value *ast.Value) bool {
	if value.Kind == ast.Variable {
		p.used[value.Raw] = p.used[value.Raw] || p.isSet(value.Raw)
		return p.isSet(value.Raw)
	}
	value.Children = slices.DeleteFunc(value.Children, func(child *ast.ChildValue) bool { return !p.hasValue(child.Value) })
	return true
}

func (p *pruner) noteVariables(directives ast.DirectiveList) {
	for _, directive := range directives {
		for _, argument := range directive.Arguments {
			p.used[argument.Value.Raw] = true
		}
	}
}
