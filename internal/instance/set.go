package instance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/gitlab/weburl"
)

// Set holds the configured instances, the default first.
type Set []*Instance

// Names returns the instances' names.
func (s Set) Names() []string {
	names := make([]string, len(s))
	for i, instance := range s {
		names[i] = instance.Name
	}
	return names
}

// Named returns the instance of that name, in any case.
func (s Set) Named(name string) (*Instance, error) {
	for _, instance := range s {
		if strings.EqualFold(instance.Name, name) {
			return instance, nil
		}
	}
	return nil, fmt.Errorf("no instance is named %.80q: use %s", name, strings.Join(s.Names(), ", "))
}

// Reachable returns the instances that the principal may use. A remote caller has only one, that of their token.
func (s Set) Reachable(p Principal) Set {
	if !p.Remote {
		return s
	}
	own := max(0, slices.IndexFunc(s, func(i *Instance) bool { return i.Name == p.Instance }))
	return s[own : own+1]
}

// Pick returns the named instance, else the one that webURL is on, else the principal's default. A remote caller is
// refused any but their own.
func (s Set) Pick(p Principal, name, webURL string) (picked *Instance, err error) {
	picked = s.hosting(webURL)
	if name != "" {
		picked, err = s.Named(name)
	}
	if err != nil || !p.Remote {
		return picked, err
	}
	own := s.Reachable(p)[0]
	if picked != own && (name != "" || weburl.On(picked.BaseURL(), webURL) && !picked.SameGitLab(own)) {
		return nil, fmt.Errorf("this call is for the instance %q, and your token is for %q, so nothing was sent. Connect "+
			"with the header \"%s: %s\" and a token made there", picked.Name, own.Name, Header, picked.Name)
	}
	return own, nil
}

// hosting returns the instance that a page is on, or the default. Of two on one host, the longer subpath wins.
func (s Set) hosting(webURL string) *Instance {
	picked, longest := s[0], -1
	for _, instance := range s {
		if base := instance.BaseURL(); webURL != "" && len(base.Path) > longest && weburl.On(base, webURL) {
			picked, longest = instance, len(base.Path)
		}
	}
	return picked
}

// Info describes one configured instance, without its credentials.
type Info struct {
	Name    string `json:"name"`
	URL     string `json:"url"`
	Default bool   `json:"default"`
	Enabled bool   `json:"enabled"`
	Project string `json:"project,omitempty"`
}

// Describe returns what the principal may know of an instance: its default project only if they can reach it.
func (s Set) Describe(p Principal, instance *Instance) Info {
	info := Info{Name: instance.Name, URL: instance.BaseURL().String(), Default: instance == s[0], Enabled: !instance.disabled.Load()}
	if slices.Contains(s.Reachable(p), instance) {
		info.Project = instance.Project
	}
	return info
}

// Restart rereads every instance's credentials, and drops its idle connections and cached tier. One failure does not
// stop the rest. The local user's tool list stays as it is until the process ends.
func (s Set) Restart(p Principal) error {
	var problems []error
	for _, instance := range s.Reachable(p) {
		instance.Client.CloseIdleConnections()
		if instance.Reread != nil {
			if err := instance.Reread(); err != nil {
				problems = append(problems, fmt.Errorf("the instance %q keeps its old credentials: %w", instance.Name, err))
			}
		}
		detector, caller := instance.Connect(p).tiers()
		problems = append(problems, detector.Forget(caller))
	}
	return errors.Join(problems...)
}
