// Package schema holds GitLab's GraphQL schema, notes which parts of it are asked for, and prints those as a slice.
package schema

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

// The root types.
const (
	Query    = "Query"
	Mutation = "Mutation"
)

// enterpriseMark is the slice's directive for what Community Edition lacks.
const enterpriseMark = "enterprise"

// Schema is a whole schema or a slice of one, without descriptions.
type Schema struct{ types map[string]*Type }

// Type is a named type.
type Type struct {
	Name    string
	Kind    ast.DefinitionKind
	Members Members
	// Variants names the objects that an interface or a union stands for.
	Variants   []string
	Enterprise bool
	used       bool
}

// Member is a field, an argument or an enum's value.
type Member struct {
	Name       string
	Type       *ast.Type // nil for an enum's value
	Args       Members
	Default    string // as a literal
	Enterprise bool
	used       bool
}

// Members are those of one type, or the arguments of one field.
type Members []*Member

// Required reports whether an argument must be given.
func (m *Member) Required() bool { return m.Type.NonNull && m.Default == "" }

// Has reports whether there is a member of this name, without adding it to the slice.
func (m Members) Has(name string) bool { return m.find(name) != nil }

// Use returns the named member and adds it to the slice, or returns nil.
func (m Members) Use(name string) *Member {
	member := m.find(name)
	if member != nil {
		member.used = true
	}
	return member
}

func (m Members) find(name string) *Member {
	if i := slices.IndexFunc(m, func(member *Member) bool { return member.Name == name }); i >= 0 {
		return m[i]
	}
	return nil
}

// Use returns the named type and adds it to the slice. One that is not defined is taken for a scalar.
func (s *Schema) Use(name string) *Type {
	found := s.types[name]
	if found == nil {
		return &Type{Name: name, Kind: ast.Scalar}
	}
	found.used = true
	return found
}

// VariantsWith names the variants of an interface or union that have a field.
func (s *Schema) VariantsWith(abstract *Type, field string) []string {
	return slices.DeleteFunc(slices.Clone(abstract.Variants), func(name string) bool {
		return s.types[name] == nil || !s.types[name].Members.Has(field)
	})
}

// Parse reads a schema file, or the JSON result of an introspection query.
func Parse(name string, text []byte) (*Schema, error) {
	parse := parseDefinitions
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		parse = parseIntrospection
	}
	s, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s is neither a GraphQL schema nor an introspection result: %w", name, err)
	}
	return s, nil
}

func parseDefinitions(text []byte) (*Schema, error) {
	document, err := parser.ParseSchema(&ast.Source{Input: string(text)})
	if err != nil {
		return nil, err
	}
	if len(document.Definitions) == 0 {
		return nil, errors.New("it defines no type")
	}
	s := &Schema{types: map[string]*Type{}}
	for _, d := range document.Definitions {
		t := &Type{Name: d.Name, Kind: d.Kind, Variants: d.Types, Enterprise: isMarked(d.Directives)}
		for _, field := range d.Fields {
			member := newMember(field.Name, field.Type, field.DefaultValue, field.Directives)
			for _, arg := range field.Arguments {
				member.Args = append(member.Args, newMember(arg.Name, arg.Type, arg.DefaultValue, arg.Directives))
			}
			t.Members = append(t.Members, member)
		}
		for _, value := range d.EnumValues {
			if note := value.Directives.ForName("deprecated"); note == nil || len(note.Arguments) > 0 && isExperiment(note.Arguments[0].Value.Raw) {
				t.Members = append(t.Members, newMember(value.Name, nil, nil, value.Directives))
			}
		}
		s.types[d.Name] = t
	}
	for _, d := range document.Definitions {
		for _, name := range d.Interfaces {
			if abstract := s.types[name]; abstract != nil {
				abstract.Variants = append(abstract.Variants, d.Name)
			}
		}
	}
	return s.sorted(), nil
}

func newMember(name string, t *ast.Type, fallback *ast.Value, directives ast.DirectiveList) *Member {
	member := &Member{Name: name, Type: t, Enterprise: isMarked(directives)}
	if fallback != nil {
		member.Default = fallback.String()
	}
	return member
}

func isMarked(directives ast.DirectiveList) bool { return directives.ForName(enterpriseMark) != nil }

// isExperiment reads a deprecation's reason: GitLab also deprecates what is new.
func isExperiment(reason string) bool { return strings.Contains(reason, "Experiment") }

// sorted puts all members in the order of their names, so that the form of the source changes nothing.
func (s *Schema) sorted() *Schema {
	byName := func(a, b *Member) int { return strings.Compare(a.Name, b.Name) }
	for t := range maps.Values(s.types) {
		slices.Sort(t.Variants)
		slices.SortFunc(t.Members, byName)
		for _, member := range t.Members {
			slices.SortFunc(member.Args, byName)
		}
	}
	return s
}
