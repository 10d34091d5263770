// Package workflow gathers the actions that are written in Go, because they need several requests or real logic.
package workflow

import (
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/graphql"
	"gitlab-mcp/internal/workflow/issue"
	"gitlab-mcp/internal/workflow/mergerequest"
	"gitlab-mcp/internal/workflow/pipeline"
	"gitlab-mcp/internal/workflow/project"
	"gitlab-mcp/internal/workflow/repository"
	"gitlab-mcp/internal/workflow/server"
	"gitlab-mcp/internal/workflow/user"
)

// Registry returns the built-in workflows.
func Registry() *engine.Registry {
	registry := &engine.Registry{}
	project.Register(registry)
	issue.Register(registry)
	mergerequest.Register(registry)
	pipeline.Register(registry)
	repository.Register(registry)
	server.Register(registry)
	user.Register(registry)
	graphql.Register(registry)
	return registry
}
