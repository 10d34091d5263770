// Package app assembles the engine from the settings and the generated catalog.
package app

import (
	"log/slog"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/call"
	"gitlab-mcp/internal/config"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/localfile"
	"gitlab-mcp/internal/policy"
	"gitlab-mcp/internal/tier"
	"gitlab-mcp/internal/workflow"
)

// Version is set when a release is linked.
var Version = "dev"

// New returns the engine that the settings describe. It does not touch the network.
func New(cfg *config.Config, log *slog.Logger) (*call.Engine, error) {
	instance, err := newInstance(cfg, log)
	if err != nil {
		return nil, err
	}
	files, err := localfile.New(cfg.FileDirs)
	if err != nil {
		return nil, err
	}
	return call.New(call.Setup{
		Catalog:  &generated.Catalog,
		Registry: workflow.Registry(),
		Rules: policy.Rules{
			ReadOnly: cfg.ReadOnly, SafeMode: cfg.SafeMode, RevealSecrets: cfg.RevealSecrets,
			Toolsets: cfg.Toolsets, AllowedProjects: cfg.AllowedProjects, DenyActions: cfg.DenyActions,
		},
		Instances: []*call.Instance{instance},
		Files:     files,
		Machine:   cfg.Machine,
		Log:       log,
	})
}

func newInstance(cfg *config.Config, log *slog.Logger) (*call.Instance, error) {
	client, err := gitlab.New(gitlab.Options{
		URL: cfg.URL, CACertFile: cfg.CACert, Headers: cfg.Headers,
		UserAgent: "gitlab-mcp/" + Version,
	})
	if err != nil {
		return nil, err
	}
	token := tokenSource(cfg, cfg.Token, client, log)
	client = client.WithToken(token)
	tiers := tier.New(tier.Options{
		Client: client, Token: token, Project: cfg.Project, Fixed: cfg.Tier, CacheDir: cfg.CacheDir, Log: log,
	})
	return &call.Instance{Name: "default", Client: client, Project: cfg.Project, Tiers: tiers}, nil
}
