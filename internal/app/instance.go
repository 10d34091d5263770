package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/instance/scope"
	"gitlab-mcp/internal/instance/tier"
)

func newInstances(cfg *config.Config, log *slog.Logger) (instances instance.Set, err error) {
	for _, settings := range cfg.Instances() {
		made, err := newInstance(cfg, settings, log)
		if err != nil && settings.Name != config.DefaultInstance {
			err = fmt.Errorf("instance %q: %w", settings.Name, err)
		}
		if err != nil {
			return nil, err
		}
		instances = append(instances, made)
	}
	return instances, nil
}

func newClient(settings config.Instance) (*gitlab.Client, error) {
	return gitlab.New(gitlab.Options{
		URL: settings.URL, CACertFile: settings.CACert, Headers: settings.Headers, UserAgent: "gitlab-mcp/" + Version,
	})
}

func newInstance(cfg *config.Config, settings config.Instance, log *slog.Logger) (*instance.Instance, error) {
	anonymous, err := newClient(settings)
	if err != nil {
		return nil, err
	}
	token := &credential{}
	token.source.Store(new(tokenSource(cfg, settings, anonymous, log)))
	client := anonymous.WithToken(token)
	if settings.JobToken != "" && cfg.HTTP.Addr == "" {
		client = anonymous.WithToken(gitlab.JobToken(settings.JobToken))
	}
	return &instance.Instance{
		Name: settings.Name, Client: client, Project: settings.Project,
		DotCom: strings.EqualFold(client.BaseURL().Hostname(), "gitlab.com"),
		Tiers: tier.New(tier.Options{
			Client: client, Token: client, Project: settings.Project, Fixed: settings.Tier, CacheDir: cfg.CacheDir, Log: log,
		}),
		Scopes: scope.NewDetector(client, cfg.CacheDir, tier.ListingWait, log),
		Reread: func() error {
			current, err := currentSettings(cfg, settings)
			if err == nil {
				token.source.Store(new(tokenSource(cfg, current, anonymous, log)))
			}
			return err
		},
	}, nil
}

// currentSettings reads an instance's settings again. A token that is now meant for another URL is not taken.
func currentSettings(cfg *config.Config, old config.Instance) (config.Instance, error) {
	if cfg.Reload == nil {
		return old, nil
	}
	fresh, err := cfg.Reload()
	if err != nil {
		return old, err
	}
	instances := fresh.Instances()
	i := slices.IndexFunc(instances, func(i config.Instance) bool { return i.Name == old.Name && i.URL == old.URL })
	if i < 0 {
		return old, errors.New("the settings file no longer has it at this URL; start the server again to take that up")
	}
	return instances[i], nil
}

// credential is a token source that can be replaced while calls run.
type credential struct {
	source atomic.Pointer[gitlab.TokenSource]
}

func (c *credential) Token(ctx context.Context) (string, error) { return (*c.source.Load()).Token(ctx) }

func (c *credential) Refresh(ctx context.Context, rejected gitlab.Rejection) (string, error) {
	if refresher, ok := (*c.source.Load()).(gitlab.Refresher); ok {
		return refresher.Refresh(ctx, rejected)
	}
	return rejected.Token, nil
}
