// Package workflow gathers the actions that are written in Go, because they need several requests or real logic.
// Their words, steps and policy are in spec/overlay. The generator imports this package, so it must not import generated.
package workflow

import (
	"gitlab-mcp/internal/catalog"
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

// Registry returns the handlers of the built-in workflows.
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

// Inputs returns the parameters of each built-in workflow's handler by id, for the generator.
func Inputs() map[string][]catalog.Param {
	registry, inputs := Registry(), map[string][]catalog.Param{}
	for id := range registry.IDs() {
		inputs[id] = registry.Params(id)
	}
	return inputs
}
