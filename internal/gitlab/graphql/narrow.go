package graphql

import (
	"slices"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"
)

// RejectsNames reports whether GitLab ran nothing of a document because its schema lacks names in it.
func RejectsNames(answer gjson.Result) bool {
	return !answer.Get("data").Exists() && slices.ContainsFunc(answer.Get("errors.#.extensions.code").Array(), func(code gjson.Result) bool {
		return slices.Contains([]string{"undefinedType", "undefinedField", "argumentNotAccepted", "variableRequiresValidType"}, code.Str)
	})
}

// LacksNamespace reports whether a namespace was asked for and came back null.
func LacksNamespace(data gjson.Result) bool { return data.Get("namespace").Raw == "null" }

// NamespaceVariable returns the variable that holds the path of the namespace which the document asks for, or "".
func (d *Document) NamespaceVariable() string {
	for _, field := range d.Root()["namespace"] {
		if path := field.Arguments.ForName("fullPath"); path != nil {
			return path.Value.Raw
		}
	}
	return ""
}

// WithoutNamespaces returns the document as a fine-grained token can have it answered. For such a token namespace is
// null, so root, which is "project" or "group", is asked under that key. And a work item is null if its type is selected.
func (d *Document) WithoutNamespaces(root string) (*Document, error) {
	own, err := Parse(d.Text)
	if err != nil {
		return nil, err
	}
	for _, fragment := range own.tree.Fragments {
		fragment.SelectionSet = withoutTypes(fragment.SelectionSet)
	}
	operation := own.tree.Operations[0]
	operation.SelectionSet = withoutTypes(operation.SelectionSet)
	for _, namespace := range own.Root()["namespace"] {
		namespace.Name = root
		if root == "project" {
			askOfProject(operation, own.Below([]*ast.Field{namespace}))
		}
	}
	return own.reparsed()
}

// askOfProject fits a namespace's fields to a project, which gives one work item only as a list and has no descendants.
func askOfProject(operation *ast.OperationDefinition, fields Selection) {
	for _, item := range fields["workItem"] {
		item.Name, item.SelectionSet = "workItems", ast.SelectionSet{&ast.Field{Alias: "nodes", Name: "nodes", SelectionSet: item.SelectionSet}}
	}
	for _, list := range fields["workItems"] {
		if descendants := list.Arguments.ForName("includeDescendants"); descendants != nil {
			list.Arguments = slices.DeleteFunc(list.Arguments, func(a *ast.Argument) bool { return a == descendants })
			operation.VariableDefinitions = slices.DeleteFunc(operation.VariableDefinitions, func(v *ast.VariableDefinition) bool {
				return v.Variable == descendants.Value.Raw
			})
		}
	}
}

func withoutTypes(set ast.SelectionSet) ast.SelectionSet {
	return slices.DeleteFunc(set, func(selected ast.Selection) bool {
		switch selected := selected.(type) {
		case *ast.Field:
			selected.SelectionSet = withoutTypes(selected.SelectionSet)
			return selected.Name == "workItemType"
		case *ast.InlineFragment:
			selected.SelectionSet = withoutTypes(selected.SelectionSet)
		}
		return false
	})
}

// AsFromNamespace gives the answer to a [Document.WithoutNamespaces] the shape that the original document asked for.
func AsFromNamespace(data gjson.Result) gjson.Result {
	items := data.Get("namespace.workItem.nodes")
	if !items.IsArray() {
		return data
	}
	item := "null"
	if first := items.Get("0"); first.Exists() {
		item = first.Raw
	}
	return gjson.Parse(`{"namespace":{"workItem":` + item + `}}`)
}
