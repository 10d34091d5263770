// Package workflow gathers the actions that are written in Go, because they need several requests or real logic.
// Their words, steps and policy are in spec/overlay. The generator imports this package, so it must not import generated.
package workflow

import (
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/issue"
	"gitlab-mcp/internal/workflow/mergerequest"
	"gitlab-mcp/internal/workflow/pipeline"
	"gitlab-mcp/internal/workflow/repository"
)

// Registry returns the handlers of the built-in workflows.
func Registry() *engine.Registry {
	r := &engine.Registry{}
	issue.Register(r)
	mergerequest.Register(r)
	pipeline.Register(r)
	repository.Register(r)
	engine.Wrap(r, "search.glql", continueGLQL)
	engine.Handle(r, "user.inbox", showInbox)
	engine.Handle(r, "journal.list", engine.WithHost(listJournal))
	engine.Handle(r, "journal.undo", engine.WithHost(undo))
	engine.Handle(r, "graphql.query", engine.WithHost(runQuery))
	engine.Handle(r, "project.resolve_from_remote", engine.WithHost(resolveRemote))
	engine.Handle(r, "project.workspace", engine.WithHost(describeWorkspace))
	engine.Handle(r, "server.status", engine.WithHost(serverStatus))
	engine.Handle(r, "server.list_servers", engine.WithHost(listServers))
	engine.Handle(r, "server.toggle_server", engine.WithHost(toggleServer))
	engine.Handle(r, "server.restart_servers", engine.WithHost(restartServers))
	engine.Handle(r, "server.notify", engine.WithHost(notify))
	engine.Handle(r, "server.check_update", engine.WithHost(checkUpdate))
	return r
}

// Inputs returns the parameters of each built-in workflow's handler by id, for the generator.
func Inputs() map[string][]catalog.Param {
	registry, inputs := Registry(), map[string][]catalog.Param{}
	for id := range registry.IDs() {
		inputs[id] = registry.Params(id)
	}
	return inputs
}
