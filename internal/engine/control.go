package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gitlab-mcp/internal/catalog"
)

// changesServer marks the actions that a remote caller is neither shown nor allowed.
func changesServer(action *catalog.Action) bool { return action.Local && action.Effect != catalog.Read }

// Server describes one configured instance, without its credentials.
type Server struct {
	Name    string `json:"name"`
	URL     string `json:"url"`
	Default bool   `json:"default"`
	Enabled bool   `json:"enabled"`
	Project string `json:"project,omitempty"`
}

// Servers describes the instances, the default first. A remote caller is told only their own's project.
func (s *Session) Servers() []Server {
	servers := make([]Server, len(s.engine.instances))
	for i, instance := range s.engine.instances {
		servers[i] = s.engine.describe(s.caller, instance)
	}
	return servers
}

func (e *Engine) describe(caller *Caller, instance *Instance) Server {
	server := Server{
		Name: instance.Name, URL: instance.Client.BaseURL().String(),
		Default: instance == e.instances[0], Enabled: instance.Enabled(),
	}
	if slices.Contains(e.reachable(caller), instance) {
		server.Project = instance.Project
	}
	return server
}

// Toggle enables or disables a configured instance until the process ends. Nil switches it over.
func (s *Session) Toggle(name string, enabled *bool) (Server, error) {
	instance, err := s.engine.instanceNamed(name)
	if err != nil {
		return Server{}, err
	}
	if enabled == nil {
		enabled = new(!instance.Enabled())
	}
	if instance.disabled.Store(!*enabled); !*enabled {
		instance.Client.CloseIdleConnections()
	}
	return s.engine.describe(s.caller, instance), nil
}

// Restart rereads every instance's credentials, and drops its idle connections and cached tier. One failure does not
// stop the rest.
func (s *Session) Restart() error {
	var problems []error
	for _, instance := range s.engine.instances {
		instance.Client.CloseIdleConnections()
		if instance.Reread == nil {
			continue
		}
		if err := instance.Reread(); err != nil {
			problems = append(problems, fmt.Errorf("the instance %q keeps its old credentials: %w", instance.Name, err))
		}
	}
	return errors.Join(append(problems, s.engine.ForgetTiers(s.caller))...)
}

// Notify sends the client a log message. The error says why it cannot receive this one.
func (s *Session) Notify(level, message string) error {
	if s.caller.Notify == nil {
		return errors.New("the client has no channel for messages")
	}
	return s.caller.Notify(level, message)
}

// Status is [Engine.Status] for the session's caller and instance.
func (s *Session) Status(ctx context.Context) Status {
	return s.engine.status(ctx, s.caller, s.instance)
}

// Versions returns the GitLab release that the catalog was made from, and the one that the session's instance runs.
func (s *Session) Versions(ctx context.Context) (made, running string, err error) {
	if err = s.instance.checkEnabled(); err == nil {
		running, err = gitlabVersion(ctx, s.client())
	}
	return s.engine.catalog.GitLabVersion, running, err
}
