package app

import (
	"log/slog"

	"gitlab-mcp/internal/auth"
	"gitlab-mcp/internal/config"
	"gitlab-mcp/internal/gitlab"
)

// Account is what login and logout work on.
type Account struct {
	Client   *gitlab.Client // without a token
	Store    *auth.Store
	HasToken bool // one is configured, and wins over a sign-in
}

// OpenAccount returns the account of the configured instance.
func OpenAccount(cfg *config.Config) (Account, error) {
	client, err := gitlab.New(gitlab.Options{URL: cfg.URL, CACertFile: cfg.CACert, Headers: cfg.Headers, UserAgent: "gitlab-mcp/" + Version})
	return Account{Client: client, Store: credentialStore(cfg), HasToken: cfg.Token != ""}, err
}

func credentialStore(cfg *config.Config) *auth.Store {
	if cfg.NoKeyring {
		return auth.NewStore(cfg.ConfigDir, nil)
	}
	return auth.NewStore(cfg.ConfigDir, auth.SystemKeyring{})
}

// tokenSource prefers the configured token to the stored sign-in, which a server for HTTP callers never opens.
func tokenSource(cfg *config.Config, token string, client *gitlab.Client, log *slog.Logger) gitlab.TokenSource {
	if token != "" || cfg.HTTP.Addr != "" {
		return gitlab.StaticToken(token)
	}
	return auth.NewSource(credentialStore(cfg), client, log)
}
