package call

import (
	"context"
	"fmt"
	"strings"

	"gitlab-mcp/internal/bind"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/weburl"
)

// Instance is one configured GitLab.
type Instance struct {
	Name    string
	Client  *gitlab.Client
	Project string // the default project; may be empty
	// Tier returns the subscription that the caller's client works under. Nil means Free.
	Tier func(ctx context.Context, caller *Caller, client *gitlab.Client) catalog.Tier
}

// DotCom reports whether the instance is GitLab.com.
func (i *Instance) DotCom() bool {
	return strings.EqualFold(i.Client.BaseURL().Hostname(), "gitlab.com")
}

// clientFor never lends the configured token to a remote caller.
func (i *Instance) clientFor(caller *Caller) *gitlab.Client {
	if caller != nil && caller.Remote {
		return i.Client.WithToken(gitlab.StaticToken(caller.Token))
	}
	return i.Client
}

func (i *Instance) tier(ctx context.Context, caller *Caller) catalog.Tier {
	if i.Tier == nil {
		return catalog.Free
	}
	return i.Tier(ctx, caller, i.clientFor(caller))
}

// pickInstance returns the instance that the options name, else the one that their web_url is on, else the default.
func (e *Engine) pickInstance(options bind.Options) (*Instance, error) {
	var names []string
	for _, instance := range e.instances {
		if options.Instance == instance.Name ||
			options.Instance == "" && options.WebURL != "" && weburl.On(instance.Client.BaseURL(), options.WebURL) {
			return instance, nil
		}
		names = append(names, instance.Name)
	}
	if options.Instance != "" {
		return nil, fmt.Errorf("no instance is named %q: use %s, or leave instance out",
			options.Instance, strings.Join(names, ", "))
	}
	return e.instances[0], nil
}
