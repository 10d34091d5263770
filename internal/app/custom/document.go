package custom

import (
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab/graphql"
)

// fromDocument judges a GraphQL document by its top-level fields.
func (b *builder) fromDocument() error {
	document, err := graphql.Parse(b.declared.GraphQL)
	if err != nil {
		return err
	}
	roots := slices.Concat(slices.Collect(maps.Values(document.Root()))...)
	if document.OnlyReads() {
		if slices.ContainsFunc(roots, func(f *ast.Field) bool { return !b.confines(f) }) {
			b.action.Reach = catalog.ReachOutside
		}
		return nil
	}
	// The catalog cannot tell which actions a mutation amounts to, nor which projects it touches.
	b.action.Reach = catalog.ReachRaw
	guardText(b.action.Params, func(name string) string {
		if i := slices.IndexFunc(b.action.GraphQL.Variables, func(f catalog.Field) bool { return f.Param == name }); i >= 0 {
			return b.action.GraphQL.Variables[i].WireName()
		}
		return name
	})
	if i := slices.IndexFunc(roots, destroys); i >= 0 {
		return b.atLeast(catalog.Destructive, "the mutation "+roots[i].Name)
	}
	return b.atLeast(catalog.Write, "a mutation")
}

// confines reports whether the field is the project or group that a parameter names, which an allow-list can check.
func (b *builder) confines(field *ast.Field) bool {
	path := field.Arguments.ForName("fullPath")
	if path == nil || path.Value.Kind != ast.Variable || !slices.Contains([]string{"project", "group", "namespace"}, field.Name) {
		return false
	}
	setters := slices.DeleteFunc(slices.Clone(b.action.GraphQL.Variables), func(f catalog.Field) bool { return f.WireName() != path.Value.Raw })
	constant := func(v catalog.Value) bool { return v.Name == path.Value.Raw }
	return len(setters) > 0 && !slices.ContainsFunc(slices.Concat(b.declared.Fixed, b.declared.Defaults), constant) &&
		!slices.ContainsFunc(setters, func(f catalog.Field) bool {
			return !f.Required || !b.action.Param(f.Param).Role.IsPlace()
		})
}

func destroys(mutation *ast.Field) bool {
	return slices.ContainsFunc(vocab.Words.DestructiveMutations, func(verb string) bool {
		return strings.Contains(strings.ToLower(mutation.Name), verb)
	})
}
