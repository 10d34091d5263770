// Package graphql runs a caller's own GraphQL query.
package graphql

import (
	"context"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Register adds the package's action.
func Register(r *engine.Registry) {
	engine.Register(r, catalog.Action{
		ID: "graphql.query", Effect: catalog.Read, Reach: catalog.ReachRaw,
		Summary: "Run your own read-only GraphQL query, for data that no other action gives.",
		Usage: "Mutations and subscriptions are refused. Projects and groups go by fullPath. Page a connection yourself, " +
			"with first, after and pageInfo. To learn a type's fields, query __type(name: \"Project\") { fields { name } }.",
		Example: `{"query":"query($path: ID!) { project(fullPath: $path) { timelogs(first: 20) { nodes { timeSpent spentAt } } } }",` +
			`"variables":{"path":"my-group/my-project"}}`,
		Aliases: []string{"raw graphql", "execute graphql", "custom api query", "introspect the graphql schema"},
		Related: []string{"work_item.list", "ci.catalog", "branch.rules"},
	}, engine.WithHost(runQuery))
}

type queryInput struct {
	Query     string         `json:"query" required:"true" help:"The GraphQL document, holding only queries and fragments."`
	Variables map[string]any `json:"variables" help:"Values for the document's variables, by name without the $."`
	Operation string         `json:"operation_name" help:"Which query to run, if the document has several."`
}

func runQuery(ctx context.Context, h engine.Host, in queryInput) (engine.Answer, error) {
	data, err := h.Query(ctx, in.Query, in.Variables, in.Operation)
	// As JSON, so that no field or null is dropped and the shape is the one that was asked for.
	return engine.Answer{Data: data, Text: string(data)}, err
}
