// Package app assembles the engine from the settings and the generated catalog.
package app

import (
	"log/slog"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/call"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/config"
	"gitlab-mcp/internal/custom"
	"gitlab-mcp/internal/localfile"
	"gitlab-mcp/internal/policy"
	"gitlab-mcp/internal/workflow"
)

// Version is set when a release is linked.
var Version = "dev"

// New returns the engine that the settings describe. It does not touch the network.
func New(cfg *config.Config, log *slog.Logger) (*call.Engine, error) {
	instances, err := newInstances(cfg, log)
	if err != nil {
		return nil, err
	}
	files, err := localfile.New(cfg.FileDirs)
	if err != nil {
		return nil, err
	}
	registry := workflow.Registry()
	declared, err := customActions(cfg, registry)
	if err != nil {
		return nil, err
	}
	return call.New(call.Setup{
		Catalog:  &generated.Catalog,
		Registry: registry,
		Custom:   declared,
		Version:  Version,
		Rules: policy.Rules{
			ReadOnly: cfg.ReadOnly, SafeMode: cfg.SafeMode, RevealSecrets: cfg.RevealSecrets,
			Toolsets: cfg.Toolsets, AllowedProjects: cfg.AllowedProjects, DenyActions: cfg.DenyActions,
		},
		Instances: instances,
		Files:     files,
		Machine:   cfg.Machine,
		Log:       log,
	})
}

func customActions(cfg *config.Config, registry *call.Registry) ([]*catalog.Action, error) {
	if len(cfg.Actions) == 0 {
		return nil, nil
	}
	builtIn, err := generated.Catalog.With(registry.Actions()...)
	if err != nil {
		return nil, err
	}
	return custom.Build(builtIn, cfg.Actions)
}
