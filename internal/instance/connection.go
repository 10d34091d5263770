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
func (c *Connection) Tier(ctx context.Context) catalog.Tier {
	if c.Instance.disabled.Load() {
		return catalog.Free // detection would send it requests
	}
	detector, caller := c.tiers()
	return detector.Decide(ctx, caller).Tier
}

// RequireTier refuses what needs a higher tier. It asks only when something paid is used, so that free calls never wait
// for detection.
func (c *Connection) RequireTier(ctx context.Context, what string, needed catalog.Tier) error {
	if needed == catalog.Free {
		return nil
	}
	if err := c.Instance.CheckEnabled(); err != nil {
		return err
	}
	detector, caller := c.tiers()
	if have := detector.Await(ctx, caller); have.Tier < needed {
		return fmt.Errorf("%s needs the GitLab %s tier, and this server is running as %s; "+
			"if your subscription includes it, set GITLAB_TIER=%[2]s", what, needed, have)
	}
	return nil
}
