package instance

import (
	"context"
	"fmt"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance/tier"
)

// Connection is one principal's use of one instance, for the length of a call. It is safe for concurrent use.
type Connection struct {
	Instance  *Instance
	Principal Principal
	// Client never carries the configured token for a remote caller.
	Client *gitlab.Client

	places sync.Map // the answers of [Connection.LookUp]
}

// Connect returns the principal's connection. It does not touch the network.
func (i *Instance) Connect(p Principal) *Connection {
	if !p.Remote {
		return &Connection{Instance: i, Client: i.Client}
	}
	if p.Instance != "" && p.Instance != i.Name {
		p.Token = "" // it is another instance's
	}
	return &Connection{Instance: i, Principal: p, Client: i.Client.WithToken(gitlab.CallerToken(p.Token))}
}

func (c *Connection) tiers() (*tier.Detector, tier.Caller) {
	detector := c.Instance.Tiers
	if detector == nil {
		detector = tier.New(tier.Options{Fixed: new(catalog.Free)})
	}
	return detector, tier.Caller{Remote: c.Principal.Remote, Token: c.Principal.Token}
}

// Tier returns the principal's tier. It may wait briefly for it to be detected.
func (c *Connection) Tier(ctx context.Context) catalog.Tier { return c.Decision(ctx).Tier }

// Decision returns what is known of the tier and the edition. It may wait briefly for them to be detected.
func (c *Connection) Decision(ctx context.Context) tier.Decision {
	if c.Instance.disabled.Load() {
		return tier.Decision{} // detection would send it requests
	}
	detector, caller := c.tiers()
	return detector.Decide(ctx, caller)
}

// Require refuses what the instance cannot serve. It asks only when something is needed, so that other calls never wait
// for detection. An edition that is not known refuses nothing.
func (c *Connection) Require(ctx context.Context, what string, needs catalog.Needs) error {
	switch {
	case needs.DotCom && !c.Instance.DotCom:
		return fmt.Errorf("%s exists only on GitLab.com, at the %s tier or above", what, needs.Tier)
	case needs.Tier == catalog.Free && (!needs.Enterprise || c.Instance.DotCom):
		return nil
	}
	if err := c.Instance.CheckEnabled(); err != nil {
		return err
	}
	detector, caller := c.tiers()
	switch have := detector.Await(ctx, caller); {
	case have.Community():
		return needs.NotInCommunity(what)
	case have.Tier < needs.Tier:
		return fmt.Errorf("%s needs the GitLab %s tier, and this server is running as %s; "+
			"if your subscription includes it, set GITLAB_TIER=%[2]s", what, needs.Tier, have)
	}
	return nil
}
