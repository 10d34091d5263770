package workflow

import (
	"context"
	"encoding/json"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab/graphql"
)

// continueGLQL offers the next page, whose cursor this REST route gives inside its reply.
func continueGLQL(ctx context.Context, _ *engine.Call, _ struct{}, send engine.Send) (engine.Answer, error) {
	var reply json.RawMessage
	err := send(ctx, nil, &reply)
	cursor := graphql.NextCursor(gjson.GetBytes(reply, "data"))
	if cursor == "" {
		return engine.Answer{}, err
	}
	return engine.Answer{Next: engine.Params{"after": cursor}}, err
}
