package workflow

import (
	"context"

	"gitlab-mcp/internal/engine"
)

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
