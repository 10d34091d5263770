package instance

import (
	"context"
	"slices"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/instance/scope"
	"gitlab-mcp/internal/instance/tier"
)

// Listing is what a principal's instances let them do, as far as is known in time for a tool list.
type Listing struct {
	Tier catalog.Tier // the highest
	// Community says that every instance is known to run Community Edition.
	Community bool
	scopes    []scope.Set // of each instance's token
}

// Permits reports whether the token of any of the instances may run the action.
func (l Listing) Permits(action *catalog.Action) bool {
	return slices.ContainsFunc(l.scopes, func(s scope.Set) bool { return s.Permits(action) })
}

// Listing asks for each instance's tier and scopes side by side, so that waits do not add up. Without
// withScopes, the scopes count as unknown.
func (s Set) Listing(ctx context.Context, p Principal, withScopes bool) Listing {
	reachable := s.Reachable(p)
	tiers, scopes := make([]tier.Decision, len(reachable)), make([]scope.Set, len(reachable))
	var asking sync.WaitGroup
	for i, instance := range reachable {
		c := instance.Connect(p)
		asking.Go(func() {
			detector, caller := c.tiers()
			tiers[i] = detector.Listed(ctx, caller)
		})
		if withScopes {
			asking.Go(func() { scopes[i] = c.listedScopes(ctx) })
		}
	}
	asking.Wait()
	listing := Listing{Community: true, scopes: scopes}
	for _, decision := range tiers {
		listing.Tier, listing.Community = max(listing.Tier, decision.Tier), listing.Community && decision.Community()
	}
	return listing
}

func (c *Connection) listedScopes(ctx context.Context) scope.Set {
	switch detector := c.Instance.Scopes; {
	case detector == nil || c.Instance.disabled.Load():
		return nil
	case c.Principal.Remote:
		return detector.Remote(ctx, c.Client, c.Principal.Token)
	default:
		return detector.Local()
	}
}
