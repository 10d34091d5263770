package call

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/catalog"
)

// Tier returns the tier of the session's instance. It may wait briefly for it to be detected.
func (s *Session) Tier(ctx context.Context) catalog.Tier { return s.instance.tier(ctx, s.caller) }

// requireTier asks for the tier only when something paid is used, so that free calls never wait for detection.
func (s *Session) requireTier(ctx context.Context, what string, needed catalog.Tier) error {
	if needed == catalog.Free {
		return nil
	}
	if have := s.Tier(ctx); have < needed {
		return fmt.Errorf("%s needs the GitLab %s tier, and this server is running as %s; "+
			"if your subscription includes it, set GITLAB_TIER=%[2]s", what, needed, have)
	}
	return nil
}

func (s *Session) checkOffered(ctx context.Context, action *catalog.Action) error {
	domain := s.engine.catalog.Domain(action.Domain())
	if domain.DotComOnly && !s.instance.DotCom() {
		return fmt.Errorf("%s exists only on GitLab.com, at the %s tier or above", action.ID, domain.Tier)
	}
	return s.requireTier(ctx, action.ID, max(domain.Tier, action.Tier))
}

// checkPaidParams refuses paid parameters, which GitLab would drop in silence.
func (s *Session) checkPaidParams(ctx context.Context, prefix string, params []catalog.Param, value any) error {
	switch given := value.(type) {
	case []any:
		for _, item := range given {
			if err := s.checkPaidParams(ctx, prefix, params, item); err != nil {
				return err
			}
		}
	case map[string]any:
		for i := range params {
			param := &params[i]
			member, present := given[param.Name]
			if !present {
				continue
			}
			if err := s.requireTier(ctx, "parameter "+prefix+param.Name, param.Tier); err != nil {
				return err
			}
			members := param.Properties
			if param.Items != nil {
				members = param.Items.Properties
			}
			if err := s.checkPaidParams(ctx, prefix+param.Name+".", members, member); err != nil {
				return err
			}
		}
	}
	return nil
}
