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
			return Account{Client: client, Store: credentialStore(cfg), HasToken: i.HasToken()}, err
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

// tokenSource prefers what is configured to the stored sign-in. A server for HTTP callers runs no program and opens no sign-in.
func tokenSource(cfg *config.Config, settings config.Instance, client *gitlab.Client, log *slog.Logger) gitlab.TokenSource {
	switch {
	case settings.Token != "" || cfg.HTTP.Addr != "":
		return gitlab.StaticToken(settings.Token)
	case settings.TokenCommand != nil:
		return auth.NewProgram(settings.TokenCommand)
	}
	return auth.NewSource(credentialStore(cfg), client, log)
}
