package engine

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/instance"
)

// checkAvailable refuses a draft that the instance cannot serve.
func (r *run) checkAvailable(ctx context.Context, draft *resolve.Draft) error {
	if err := r.connection.Instance.CheckEnabled(); err != nil && !draft.Action.Local {
		return err
	}
	if err := r.engine.checkOffered(ctx, r.connection, draft.Action); err != nil {
		return err
	}
	return checkPaidParams(ctx, r.connection, "", draft.Action.Params, draft.Args.Values)
}

func (e *Engine) checkOffered(ctx context.Context, on *instance.Connection, action *catalog.Action) error {
	needs := e.catalog.Domain(action.Domain()).Needs(action)
	if needs.DotCom && !on.Instance.DotCom {
		return fmt.Errorf("%s exists only on GitLab.com, at the %s tier or above", action.ID, needs.Tier)
	}
	return on.RequireTier(ctx, action.ID, needs.Tier)
}

// checkPaidParams refuses paid parameters, which GitLab would drop in silence.
func checkPaidParams(ctx context.Context, on *instance.Connection, prefix string, params []catalog.Param, value any) error {
	switch given := value.(type) {
	case []any:
		for _, item := range given {
			if err := checkPaidParams(ctx, on, prefix, params, item); err != nil {
				return err
			}
		}
	case map[string]any:
		for i := range params {
			param := &params[i]
			member := given[param.Name]
			if member == nil { // null asks for no paid feature, and some clients send it for every parameter
				continue
			}
			if err := on.RequireTier(ctx, "parameter "+prefix+param.Name, param.Tier); err != nil {
				return err
			}
			members := param.Properties
			if param.Items != nil {
				members = param.Items.Properties
			}
			if err := checkPaidParams(ctx, on, prefix+param.Name+".", members, member); err != nil {
				return err
			}
		}
	}
	return nil
}
