package gen

import (
	"errors"
	"os"

	"gitlab-mcp/gen/derive"
	"gitlab-mcp/gen/derive/schema"
	"gitlab-mcp/gen/overlay"
)

// refreshSlice cuts the overlay's slice anew, if the options name a whole GraphQL schema. Without Community Edition's
// schema, the marks of what it lacks stay as they were.
func refreshSlice(o Options, rules *overlay.Overlay) ([]byte, error) {
	if o.Schema == "" {
		if o.CommunitySchema != "" {
			return nil, errors.New("GRAPHQL_CE_SCHEMA needs Enterprise Edition's schema beside it: set GRAPHQL_SCHEMA")
		}
		return nil, nil
	}
	whole, err := readSchema(o.Schema)
	if err != nil {
		return nil, err
	}
	var other *schema.Schema
	mark := whole.MarkAgainst
	if o.CommunitySchema != "" {
		other, err = readSchema(o.CommunitySchema)
	} else {
		mark = whole.MarkLike
		other, err = schema.Parse("without GRAPHQL_CE_SCHEMA the marks are the slice's, but "+overlay.SchemaFile, rules.Schema)
	}
	if err != nil {
		return nil, err
	}
	mark(other)
	return derive.Slice(rules, whole)
}

func readSchema(file string) (*schema.Schema, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return schema.Parse(file, text)
}
