package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/instance"
)

// Host is a [Call] for the few built-in actions that are about this server itself. What it adds is not judged.
type Host struct {
	*Call
	Connection *instance.Connection
	Workspace  *resolve.Workspace
}

// WithHost makes a handler of a function that needs a [Host].
func WithHost[In any](handler func(context.Context, Host, In) (Answer, error)) Handler[In] {
	return func(ctx context.Context, c *Call, in In) (Answer, error) {
		return handler(ctx, Host{Call: c, Connection: c.run.connection, Workspace: c.run.workspace}, in)
	}
}

// Notify sends the client a log message. The error says why it cannot receive this one.
func (h Host) Notify(level, message string) error {
	if h.run.caller.Notify == nil {
		return errors.New("the client has no channel for messages")
	}
	return h.run.caller.Notify(level, message)
}

// Query runs a read-only GraphQL document of the caller's own making. Only an action whose reach is raw may use it,
// because no policy can judge it.
func (h Host) Query(ctx context.Context, document string, variables Params, operation string) (json.RawMessage, error) {
	action := h.run.own.Action
	if action.Reach != catalog.ReachRaw {
		return nil, fmt.Errorf("%s sends its own GraphQL without declaring its reach raw", action.ID)
	}
	return h.run.backend.Query(ctx, action, document, variables, operation)
}

// CatalogVersion returns the GitLab release that the catalog was made from.
func (h Host) CatalogVersion() string { return h.run.engine.catalog.GitLabVersion }

// Status is [Engine.Status] for the call's own connection.
func (h Host) Status(ctx context.Context) Status { return h.run.engine.Status(ctx, h.Connection) }

// Status is what one caller can learn about this server and one instance.
type Status struct {
	Version        string `json:"version"`
	CatalogVersion string `json:"catalog_gitlab_version"`
	instance.Facts
	Restrictions   []string           `json:"restrictions"`
	RevealsSecrets bool               `json:"reveals_secrets"`
	Problems       []instance.Problem `json:"problems,omitempty"`
}

// Status probes an instance, and adds the server's own settings.
func (e *Engine) Status(ctx context.Context, on *instance.Connection) Status {
	facts, problems := on.Probe(ctx, e.setup.Instances)
	for i := range problems {
		problems[i].Message = e.redactor.Message(nil, nil, problems[i].Err.Error())
	}
	return Status{
		Version: e.setup.Version, CatalogVersion: e.catalog.GitLabVersion, Facts: facts, Problems: problems,
		Restrictions: append([]string{}, e.policy.Restrictions()...), RevealsSecrets: e.setup.Rules.RevealSecrets,
	}
}
