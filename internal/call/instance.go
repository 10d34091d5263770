package call

import (
	"fmt"
	"strings"

	"gitlab-mcp/internal/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/tier"
	"gitlab-mcp/internal/weburl"
)

// Instance is one configured GitLab.
type Instance struct {
	Name    string
	Client  *gitlab.Client
	Project string // the default project; may be empty
	// Tiers decides the subscription that each caller works under. Nil means Free.
	Tiers *tier.Detector
	// MimicsDotCom makes a stand-in at another address count as GitLab.com.
	MimicsDotCom bool
}

// DotCom reports whether the instance is GitLab.com.
func (i *Instance) DotCom() bool {
	return i.MimicsDotCom || strings.EqualFold(i.Client.BaseURL().Hostname(), "gitlab.com")
}

// clientFor never lends the configured token to a remote caller.
func (i *Instance) clientFor(caller *Caller) *gitlab.Client {
	if caller != nil && caller.Remote {
		return i.Client.WithToken(gitlab.StaticToken(i.tokenOf(caller)))
	}
	return i.Client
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
