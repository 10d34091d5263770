package app

import (
	"fmt"
	"log/slog"
	"strings"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
)

// Account is what login and logout work on.
type Account struct {
	Client   *gitlab.Client // without a token
	Store    *auth.Store
	HasToken bool // one is configured, and wins over a sign-in
}

// OpenAccount returns the account of the named instance, or of the default one if name is empty.
func OpenAccount(cfg *config.Config, name string) (Account, error) {
	var names []string
	for _, i := range cfg.Instances() {
		if name == "" || strings.EqualFold(name, i.Name) {
			client, err := newClient(i)
			return Account{Client: client, Store: credentialStore(cfg), HasToken: i.Token != ""}, err
		}
		names = append(names, i.Name)
	}
	return Account{}, fmt.Errorf("no instance has that name: use %s, or give an address with --url", strings.Join(names, ", "))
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
