package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"
)

type introspection struct {
	Data   *introspection
	Schema struct {
		Types []struct {
			Name                            string
			Kind                            ast.DefinitionKind
			Fields, InputFields, EnumValues []introspectedMember
			PossibleTypes                   []typeReference
		}
	} `json:"__schema"`
}

type introspectedMember struct {
	Name, DefaultValue, DeprecationReason string
	IsDeprecated                          bool
	Type                                  *typeReference
	Args                                  []introspectedMember
}

type typeReference struct {
	Kind, Name string
	OfType     *typeReference
}

// parseIntrospection takes the whole reply or its data.
func parseIntrospection(text []byte) (*Schema, error) {
	var result introspection
	if err := json.Unmarshal(text, &result); err != nil {
		return nil, err
	}
	types := cmp.Or(result.Data, &result).Schema.Types
	if len(types) == 0 {
		return nil, errors.New("it has no __schema.types")
	}
	s := &Schema{types: map[string]*Type{}}
	for _, found := range types {
		values := slices.DeleteFunc(found.EnumValues, func(v introspectedMember) bool {
			return v.IsDeprecated && !isExperiment(v.DeprecationReason)
		})
		t := &Type{Name: found.Name, Kind: found.Kind, Members: membersOf(slices.Concat(found.Fields, found.InputFields, values))}
		for _, variant := range found.PossibleTypes {
			t.Variants = append(t.Variants, variant.Name)
		}
		s.types[t.Name] = t
	}
	return s.sorted(), nil
}

func membersOf(found []introspectedMember) (members Members) {
	for _, m := range found {
		members = append(members, &Member{Name: m.Name, Type: m.Type.convert(), Args: membersOf(m.Args), Default: m.DefaultValue})
	}
	return members
}

func (r *typeReference) convert() *ast.Type {
	switch {
	case r == nil:
		return nil
	case r.OfType == nil:
		return &ast.Type{NamedType: r.Name}
	case r.Kind == "LIST":
		return &ast.Type{Elem: r.OfType.convert()}
	}
	required := r.OfType.convert()
	required.NonNull = true
	return required
}
