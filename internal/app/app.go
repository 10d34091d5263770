// Package app assembles the engine from the settings and the generated catalog.
package app

import (
	"log/slog"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/app/custom"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/local/journal"
	"gitlab-mcp/internal/local/localfile"
	"gitlab-mcp/internal/workflow"
)

// Version is set when a release is linked.
var Version = "dev"

// Extension adds an action of the program that embeds this one.
type Extension func(*engine.Registry) error

// New returns the engine that the settings describe. It does not touch the network.
func New(cfg *config.Config, log *slog.Logger, extensions ...Extension) (*engine.Engine, error) {
	instances, err := newInstances(cfg, log)
	if err != nil {
		return nil, err
	}
	files, err := localfile.New(cfg.FileDirs)
	if err != nil {
		return nil, err
	}
	registry := workflow.Registry()
	for _, add := range extensions {
		if err := add(registry); err != nil {
			return nil, err
		}
	}
	declared, err := customActions(cfg, registry)
	if err != nil {
		return nil, err
	}
	var writes *journal.Journal
	if cfg.Journal && cfg.StateDir != "" && cfg.HTTP.Addr == "" {
		writes = journal.In(cfg.StateDir)
	}
	return engine.New(engine.Setup{
		Catalog:  &generated.Catalog,
		Registry: registry,
		Custom:   declared,
		Version:  Version,
		Rules: policy.Rules{
			ReadOnly: cfg.ReadOnly, SafeMode: cfg.SafeMode, StrictConsent: cfg.StrictConsent, RevealSecrets: cfg.RevealSecrets,
			Toolsets: cfg.Toolsets, AllowedProjects: cfg.AllowedProjects, DenyActions: cfg.DenyActions,
		},
		Instances: instances,
		Journal:   writes,
		Files:     files,
		Machine:   cfg.Machine,
		Log:       log,
	})
}

func customActions(cfg *config.Config, registry *engine.Registry) ([]*catalog.Action, error) {
	if len(cfg.Actions) == 0 {
		return nil, nil
	}
	builtIn, err := generated.Catalog.With(registry.Actions()...)
	if err != nil {
		return nil, err
	}
	return custom.Build(builtIn, cfg.Actions)
}
