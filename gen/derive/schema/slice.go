package schema

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
)

const sliceHeader = `# The part of GitLab's GraphQL schema that the overlay uses. Do not edit it: docs/catalog.md says how to refresh it.
# @enterprise marks what Community Edition lacks.
`

// MarkAgainst marks as Enterprise whatever Community Edition's schema lacks.
func (s *Schema) MarkAgainst(community *Schema) {
	s.mark(community, func(known, _ bool) bool { return !known })
}

// MarkLike takes over the marks of an earlier slice.
func (s *Schema) MarkLike(earlier *Schema) {
	s.mark(earlier, func(_, marked bool) bool { return marked })
}

// mark leaves the members of a marked type or field unmarked, since they go with it.
func (s *Schema) mark(other *Schema, enterprise func(known, marked bool) bool) {
	var markAll func(members, others Members)
	markAll = func(members, others Members) {
		for _, member := range members {
			twin := others.find(member.Name)
			member.Enterprise = enterprise(twin != nil, twin != nil && twin.Enterprise)
			if twin != nil {
				markAll(member.Args, twin.Args)
			}
		}
	}
	for name, t := range s.types {
		twin := other.types[name]
		t.Enterprise = enterprise(twin != nil, twin != nil && twin.Enterprise)
		if twin != nil {
			markAll(t.Members, twin.Members)
		}
	}
}

// Slice prints the types and members that have been used, as a schema file.
func (s *Schema) Slice() []byte {
	keywords := map[ast.DefinitionKind]string{
		ast.Object: "type", ast.InputObject: "input", ast.Interface: "interface", ast.Union: "union", ast.Enum: "enum",
	}
	var used []*Type
	for _, name := range slices.Sorted(maps.Keys(s.types)) {
		if t := s.types[name]; t.used && t.Kind != ast.Scalar {
			used = append(used, t)
		}
	}
	text := []byte(sliceHeader)
	for _, t := range used {
		interfaces := namesOf(used, func(other *Type) bool { return other.Kind == ast.Interface && slices.Contains(other.Variants, t.Name) })
		variants := namesOf(used, func(other *Type) bool { return t.Kind == ast.Union && slices.Contains(t.Variants, other.Name) })
		text = fmt.Appendf(text, "\n%s %s%s%s%s%s\n", keywords[t.Kind], t.Name, joined(" implements ", interfaces, " & ", ""),
			markOf(t.Enterprise), joined(" = ", variants, " | ", ""), joined(" {\n  ", t.Members.printed(), "\n  ", "\n}"))
	}
	return text
}

func namesOf(types []*Type, wanted func(*Type) bool) (names []string) {
	for _, t := range types {
		if wanted(t) {
			names = append(names, t.Name)
		}
	}
	return names
}

func (m Members) printed() (lines []string) {
	for _, member := range m {
		if !member.used {
			continue
		}
		line := member.Name + joined("(", member.Args.printed(), ", ", ")")
		if member.Type != nil {
			line += ": " + member.Type.String()
		}
		if member.Default != "" {
			line += " = " + member.Default
		}
		lines = append(lines, line+markOf(member.Enterprise))
	}
	return lines
}

func joined(before string, parts []string, separator, after string) string {
	if len(parts) == 0 {
		return ""
	}
	return before + strings.Join(parts, separator) + after
}

func markOf(enterprise bool) string {
	if enterprise {
		return " @" + enterpriseMark
	}
	return ""
}
