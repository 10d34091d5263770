package replay

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

// meaning spells a GraphQL request so that two which ask for the same are equal, whatever their variables are called
// and however their selections are arranged. Page sizes, counts and page information do not tell requests apart.
func meaning(body string) string {
	document, err := parser.ParseQuery(&ast.Source{Input: gjson.Get(body, "query").Str})
	if err != nil || len(document.Operations) != 1 {
		return body
	}
	s := speller{document, gjson.Get(body, "variables")}
	return string(document.Operations[0].Operation) + sortedList(s.selections(document.Operations[0].SelectionSet))
}

type speller struct {
	document  *ast.QueryDocument
	variables gjson.Result
}

func (s speller) selections(set ast.SelectionSet) (parts []string) {
	for _, selected := range set {
		switch selected := selected.(type) {
		case *ast.Field:
			var arguments ast.ChildValueList
			for _, argument := range selected.Arguments {
				if argument.Name != "first" {
					arguments = append(arguments, &ast.ChildValue{Name: argument.Name, Value: argument.Value})
				}
			}
			if selected.Name != "pageInfo" && selected.Name != "count" {
				parts = append(parts, selected.Alias+":"+selected.Name+s.values(arguments)+sortedList(s.selections(selected.SelectionSet)))
			}
		case *ast.InlineFragment:
			parts = append(parts, s.selections(selected.SelectionSet)...)
		case *ast.FragmentSpread:
			if fragment := s.document.Fragments.ForName(selected.Name); fragment != nil {
				parts = append(parts, s.selections(fragment.SelectionSet)...)
			}
		}
	}
	return parts
}

// values leaves out the arguments whose variables are not set.
func (s speller) values(arguments ast.ChildValueList) string {
	var parts []string
	for _, argument := range arguments {
		text := argument.Value.String()
		switch argument.Value.Kind {
		case ast.Variable:
			text = s.variables.Get(argument.Value.Raw).Raw
		case ast.ObjectValue:
			text = s.values(argument.Value.Children)
		}
		if text != "" {
			parts = append(parts, argument.Name+"="+text)
		}
	}
	return sortedList(parts)
}

func sortedList(parts []string) string {
	slices.Sort(parts)
	return "(" + strings.Join(parts, " ") + ")"
}
