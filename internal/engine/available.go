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
	return on.Require(ctx, action.ID, e.catalog.Domain(action.Domain()).Needs(action))
}

// noteFutile tells the caller of an action that is dead, and of each given parameter that does nothing.
func noteFutile(_ context.Context, draft *resolve.Draft) error {
	if dead := draft.Action.Dead; dead != "" {
		text := draft.Action.ID + " is dead: " + dead + "."
		draft.Notices, draft.Assumptions = append(draft.Notices, text), append(draft.Assumptions, text)
	}
	for i := range draft.Action.Params {
		if param := &draft.Action.Params[i]; param.Ignored != "" && draft.Args.Values[param.Name] != nil {
			draft.Notices = append(draft.Notices, fmt.Sprintf("%s does nothing here: %s.", param.Name, param.Ignored))
		}
	}
	return nil
}

// checkPaidParams refuses the parameters that the tier or the edition lacks, which GitLab would drop in silence.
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
			needs := catalog.Needs{Tier: param.Tier, Enterprise: param.Enterprise && member != false && member != ""}
			if err := on.Require(ctx, "parameter "+prefix+param.Name, needs); err != nil {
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
