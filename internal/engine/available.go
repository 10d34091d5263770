package engine

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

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
	// GitLab would drop a paid parameter in silence.
	return eachGiven("", draft.Action.Params, draft.Args.Values, func(name string, param *catalog.Param, _ any) error {
		return r.connection.Require(ctx, "parameter "+name, catalog.Needs{Tier: param.Tier})
	})
}

// checkEdition tells of the given parameters that Community Edition lacks, and ignores. It refuses a call that would
// lose a filter, and an update that sets nothing else.
func (r *run) checkEdition(ctx context.Context, draft *resolve.Draft) error {
	if !draft.Action.HasEnterpriseParams {
		return nil
	}
	var lacking []string
	needs := catalog.Needs{Enterprise: true}
	err := eachGiven("", draft.Action.Params, draft.Args.Values, func(name string, param *catalog.Param, value any) error {
		if !param.Enterprise || value == false || value == "" || slices.Contains(lacking, name) {
			return nil
		}
		absent := r.connection.Require(ctx, "parameter "+name, needs)
		if param.FiltersAt == catalog.AnyValue || value == param.FiltersAt {
			return absent
		}
		if absent != nil {
			lacking = append(lacking, name)
		}
		return nil
	})
	if err != nil || lacking == nil {
		return err
	}
	if updatesOnly(draft, lacking) {
		return needs.NotInCommunity("parameter " + lacking[0])
	}
	draft.Assume("This GitLab is Community Edition, which ignores what only Enterprise Edition has: %s.", strings.Join(lacking, ", "))
	return nil
}

// updatesOnly reports whether the draft is an update that sets nothing but the named parameters.
func updatesOnly(draft *resolve.Draft, names []string) bool {
	route := draft.Route
	if route == nil || route.Method != http.MethodPut && route.Method != http.MethodPatch ||
		len(route.Fixed) > 0 || len(draft.Args.Options.Extra) > 0 {
		return false
	}
	for name := range draft.Args.Values {
		if !route.Scoped(name) && !slices.Contains(names, name) {
			return false
		}
	}
	return true
}

func (e *Engine) checkOffered(ctx context.Context, on *instance.Connection, action *catalog.Action) error {
	return on.Require(ctx, action.ID, e.catalog.Domain(action.Domain()).Needs(action))
}

// noteFutile tells the caller of an action that is dead, and of each given parameter that does nothing.
func noteFutile(_ context.Context, draft *resolve.Draft) error {
	if dead := draft.Action.Dead; dead != "" {
		draft.Assume("%s is dead: %s.", draft.Action.ID, dead)
	}
	for i := range draft.Action.Params {
		if param := &draft.Action.Params[i]; param.Quirks().Ignored != "" && draft.Args.Values[param.Name] != nil {
			draft.Notices = append(draft.Notices, fmt.Sprintf("%s does nothing here: %s.", param.Name, param.Quirks().Ignored))
		}
	}
	return nil
}

// eachGiven visits each parameter that has a value, nested ones too, by its dotted name. It stops at an error.
func eachGiven(prefix string, params []catalog.Param, value any, visit func(name string, param *catalog.Param, value any) error) error {
	switch given := value.(type) {
	case []any:
		for _, item := range given {
			if err := eachGiven(prefix, params, item, visit); err != nil {
				return err
			}
		}
	case map[string]any:
		for i := range params {
			param := &params[i]
			member := given[param.Name]
			if member == nil { // null asks for no feature, and some clients send it for every parameter
				continue
			}
			if err := visit(prefix+param.Name, param, member); err != nil {
				return err
			}
			if err := eachGiven(prefix+param.Name+".", cmp.Or(param.Items, param).Properties, member, visit); err != nil {
				return err
			}
		}
	}
	return nil
}
