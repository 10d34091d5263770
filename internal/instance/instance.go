// Package instance holds the configured GitLabs: who may reach each, with which token, and what each says of itself.
package instance

import (
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"

	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance/scope"
	"gitlab-mcp/internal/instance/tier"
)

// Header is the HTTP header in which a remote caller names the instance that their token is for.
const Header = "GitLab-Instance"

// Principal is who a call is made for. The zero value is the local user, who acts with the configured tokens.
type Principal struct {
	// Remote marks a caller over HTTP, who acts with their own Token and reaches nothing of the server's machine.
	Remote bool
	Token  string
	// Instance names the one instance that Token may go to. Empty means the default.
	Instance string
}

// Instance is one configured GitLab.
type Instance struct {
	Name    string
	Client  *gitlab.Client
	Project string // the default project; may be empty
	DotCom  bool   // it is GitLab.com
	// Tiers decides the subscription that each caller works under. Nil means Free.
	Tiers *tier.Detector
	// Scopes finds out what each caller's token may do. Nil means anything.
	Scopes *scope.Detector
	// Reread takes up the credentials as they are now. It may be nil.
	Reread func() error

	disabled atomic.Bool
}

// BaseURL returns the root of the GitLab.
func (i *Instance) BaseURL() *url.URL { return i.Client.BaseURL() }

// CheckEnabled refuses an instance that was switched off.
func (i *Instance) CheckEnabled() error {
	if !i.disabled.Load() {
		return nil
	}
	return fmt.Errorf(`the instance %q is disabled, so nothing was sent to it or to another. Give another instance, `+
		`or enable it with server.toggle_server {"name":%[1]q,"enabled":true}`, i.Name)
}

// Toggle enables or disables the instance until the process ends. Nil switches it over.
func (i *Instance) Toggle(enabled *bool) {
	disable := !i.disabled.Load()
	if enabled != nil {
		disable = !*enabled
	}
	i.disabled.Store(disable)
	if disable {
		i.Client.CloseIdleConnections()
	}
}

// SameGitLab reports whether two instances have one URL.
func (i *Instance) SameGitLab(other *Instance) bool {
	return i == other || strings.EqualFold(i.BaseURL().String(), other.BaseURL().String())
}
