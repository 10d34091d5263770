package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/instance/tier"
)

// Tier returns the tier of the session's instance. It may wait briefly for it to be detected.
func (s *Session) Tier(ctx context.Context) catalog.Tier {
	if !s.instance.Enabled() {
		return catalog.Free // detection would send it requests
	}
	return s.instance.detector().Decide(ctx, s.instance.identify(s.caller)).Tier
}

// decideTier returns the caller's tier on this instance and what decided it. It lets a first detection finish.
func (i *Instance) decideTier(ctx context.Context, caller *Caller) tier.Decision {
	return i.detector().Await(ctx, i.identify(caller))
}

// ForgetTiers drops the caller's cached tiers. The local user's tool list stays as it is until a restart.
func (e *Engine) ForgetTiers(caller *Caller) (err error) {
	for _, instance := range e.reachable(caller) {
		err = errors.Join(err, instance.detector().Forget(instance.identify(caller)))
	}
	return err
}

// listedTier is the highest tier of the caller's instances. They are asked side by side, so that waits do not add up.
func (e *Engine) listedTier(ctx context.Context, caller *Caller) catalog.Tier {
	instances := e.reachable(caller)
	tiers := make([]catalog.Tier, len(instances))
	var others sync.WaitGroup
	for i := 1; i < len(tiers); i++ {
		others.Go(func() { tiers[i] = instances[i].detector().Listed(ctx, instances[i].identify(caller)) })
	}
	tiers[0] = instances[0].detector().Listed(ctx, instances[0].identify(caller))
	others.Wait()
	return slices.Max(tiers)
}

func (i *Instance) detector() *tier.Detector {
	if i.Tiers == nil {
		return tier.New(tier.Options{Fixed: new(catalog.Free)})
	}
	return i.Tiers
}

func (i *Instance) identify(c *Caller) tier.Caller {
	if c == nil || !c.Remote {
		return tier.Caller{}
	}
	return tier.Caller{Remote: true, Token: i.tokenOf(c)}
}

// requireTier asks for the tier only when something paid is used, so that free calls never wait for detection.
func (s *Session) requireTier(ctx context.Context, what string, needed catalog.Tier) error {
	if needed == catalog.Free {
		return nil
	}
	if err := s.instance.checkEnabled(); err != nil {
		return err
	}
	if have := s.instance.decideTier(ctx, s.caller); have.Tier < needed {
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
			member := given[param.Name]
			if member == nil { // null asks for no paid feature, and some clients send it for every parameter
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
