// Package graphql reads GraphQL documents, and the replies to them. It needs no schema and links only the parser.
package graphql

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"
)

// maxTokens bounds the parser's recursion. GitLab itself takes 10,000 characters.
const maxTokens = 10000

// Document is a parsed document.
type Document struct {
	// Text is rebuilt from the tokens that were parsed, without comments or block strings. It is what must be sent:
	// parsers disagree on where those end, so the original could hold an operation that only GitLab sees.
	Text string
	tree *ast.QueryDocument
}

// Parse reads a document that has at least one operation.
func Parse(text string) (*Document, error) {
	source := &ast.Source{Name: "document", Input: text}
	tree, err := parser.ParseQueryWithTokenLimit(source, maxTokens)
	if err != nil {
		return nil, fmt.Errorf("it is not valid GraphQL: %w", err)
	}
	if len(tree.Operations) == 0 {
		return nil, errors.New("it has no operation: write one, such as { currentUser { username } }")
	}
	rebuilt, err := rebuild(source)
	return &Document{Text: rebuilt, tree: tree}, err
}

func rebuild(source *ast.Source) (string, error) {
	var text strings.Builder
	tokens, afterWord := lexer.New(source), false
	for {
		token, err := tokens.ReadToken()
		if err != nil {
			return "", fmt.Errorf("it is not valid GraphQL: %w", err)
		}
		word := token.Value
		switch token.Kind {
		case lexer.EOF:
			return text.String(), nil
		case lexer.Comment:
			continue
		case lexer.String, lexer.BlockString:
			quoted, _ := json.Marshal(word) // a string always encodes, with escapes that GraphQL shares
			word = string(quoted)
		case lexer.Name, lexer.Int, lexer.Float:
		default:
			text.WriteString(token.Kind.String())
			afterWord = false
			continue
		}
		if afterWord {
			text.WriteByte(' ')
		}
		text.WriteString(word)
		afterWord = true
	}
}

// Operations returns the document's operations in order.
func (d *Document) Operations() ast.OperationList { return d.tree.Operations }

// OnlyReads reports whether every operation is a query.
func (d *Document) OnlyReads() bool {
	return !slices.ContainsFunc(d.tree.Operations, func(o *ast.OperationDefinition) bool { return o.Operation != ast.Query })
}

// Selection is the fields asked of one object, by their key in the reply. Several can share a key.
type Selection map[string][]*ast.Field

// Root returns what the operations select.
func (d *Document) Root() Selection {
	root, spread := Selection{}, map[string]bool{}
	for _, operation := range d.tree.Operations {
		d.collect(root, operation.SelectionSet, spread)
	}
	return root
}

// Below returns what is selected inside the fields.
func (d *Document) Below(fields []*ast.Field) Selection {
	below, spread := Selection{}, map[string]bool{}
	for _, field := range fields {
		d.collect(below, field.SelectionSet, spread)
	}
	return below
}

func (d *Document) collect(into Selection, set ast.SelectionSet, spread map[string]bool) {
	for _, selected := range set {
		switch selected := selected.(type) {
		case *ast.Field:
			into[selected.Alias] = append(into[selected.Alias], selected)
		case *ast.InlineFragment:
			d.collect(into, selected.SelectionSet, spread)
		case *ast.FragmentSpread:
			if spread[selected.Name] {
				continue
			}
			spread[selected.Name] = true
			for _, fragment := range d.tree.Fragments {
				if fragment.Name == selected.Name {
					d.collect(into, fragment.SelectionSet, spread)
				}
			}
		}
	}
}

// At returns what is selected at a dotted path of reply keys, and whether the document has that path.
func (d *Document) At(path string) (Selection, bool) {
	selection := d.Root()
	for key := range strings.SplitSeq(path, ".") {
		if key == "" {
			continue
		}
		if selection[key] == nil {
			return nil, false
		}
		selection = d.Below(selection[key])
	}
	return selection, true
}
