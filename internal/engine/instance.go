package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/weburl"
	"gitlab-mcp/internal/instance/tier"
	"gitlab-mcp/internal/local/workspace"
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
	// Reread takes up the credentials as they are now. It may be nil.
	Reread func() error

	disabled atomic.Bool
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

// Enabled reports whether the instance takes calls.
func (i *Instance) Enabled() bool { return !i.disabled.Load() }

func (i *Instance) checkEnabled() error {
	if i.Enabled() {
		return nil
	}
	return fmt.Errorf(`the instance %q is disabled, so nothing was sent to it or to another. Give another instance, `+
		`or enable it with server.toggle_server {"name":%[1]q,"enabled":true}`, i.Name)
}

func (i *Instance) sameGitLab(other *Instance) bool {
	return i == other || strings.EqualFold(i.Client.BaseURL().String(), other.Client.BaseURL().String())
}

// InstanceNames returns the names of the configured instances, the default first.
func (e *Engine) InstanceNames() []string {
	names := make([]string, len(e.instances))
	for i, instance := range e.instances {
		names[i] = instance.Name
	}
	return names
}

func (e *Engine) instanceNamed(name string) (*Instance, error) {
	for _, instance := range e.instances {
		if strings.EqualFold(instance.Name, name) {
			return instance, nil
		}
	}
	return nil, fmt.Errorf("no instance is named %.80q: use %s", name, strings.Join(e.InstanceNames(), ", "))
}

// pickInstance returns the instance that the options name, else the one that their web_url is on, else the default.
// Of two on one host, the longer subpath wins.
func (e *Engine) pickInstance(options bind.Options) (*Instance, error) {
	if options.Instance != "" {
		return e.instanceNamed(options.Instance)
	}
	picked, longest := e.instances[0], -1
	for _, instance := range e.instances {
		base := instance.Client.BaseURL()
		if options.WebURL != "" && len(base.Path) > longest && weburl.On(base, options.WebURL) {
			picked, longest = instance, len(base.Path)
		}
	}
	return picked, nil
}

// pointers returns the options that pick an instance. A URL given as the project or group counts as web_url.
func pointers(args *bind.Arguments) bind.Options {
	options := bind.Options{Instance: args.Options.Instance, WebURL: args.Options.WebURL}
	for _, name := range []string{catalog.ProjectID, catalog.GroupID} {
		if address, _ := args.Values[name].(string); options.WebURL == "" && strings.Contains(address, "://") {
			options.WebURL = address
		}
	}
	return options
}

// followCheckout moves a call that gives only a project's path to the instance that the workspace has it from.
func (s *Session) followCheckout(ctx context.Context, j *job) error {
	path, _ := j.args.Values[catalog.ProjectID].(string)
	if len(s.gitlabs()) == 1 || !strings.Contains(path, "/") || strings.EqualFold(path, s.instance.Project) {
		return nil
	}
	found, err := s.Workspace(ctx)
	if err != nil {
		return err
	}
	var homes []string
	for _, instance := range s.engine.instances {
		if len(found.CheckoutsOf(workspace.Project{Path: path, Instance: instance.Name})) > 0 {
			homes = append(homes, instance.Name)
		}
	}
	switch {
	case len(homes) == 0 || slices.Contains(homes, s.instance.Name):
	case len(homes) > 1:
		return fmt.Errorf("the workspace has %s from the instances %s: give instance", path, strings.Join(homes, " and "))
	default:
		s.moveTo(homes[0])
	}
	return nil
}

// sayWhere keeps the ids in a reply from being used on the default instance, where they mean other things.
func (s *Session) sayWhere() {
	if s.args.Options.Instance == "" && s.instance != s.engine.reachable(s.caller)[0] {
		s.inferred("On instance %q: give instance with any id from here.", s.instance.Name)
	}
}

// suggestInstances adds to a "not found" that the call could have gone elsewhere.
func (s *Session) suggestInstances(err error) error {
	if failure, ok := errors.AsType[*gitlab.Error](err); !ok || failure.Kind != gitlab.NotFound || len(s.gitlabs()) == 1 {
		return err
	}
	return fmt.Errorf("%w\nThe call went to the instance %q. To look on another, give instance: one of %s",
		err, s.instance.Name, strings.Join(s.engine.InstanceNames(), ", "))
}
