package server

import (
	"context"
	"log/slog"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
)

// MaxRemoteCalls is [MaxCalls] for a server that a team shares.
const MaxRemoteCalls = 1024

// Identity is what a request over HTTP says about its caller.
type Identity struct {
	Token    string
	Instance string // the configured instance that the token is for
}

type identityKey struct{}

// WithIdentity returns the context of a request from this caller.
func WithIdentity(ctx context.Context, identity Identity) context.Context {
	return context.WithValue(ctx, identityKey{}, identity)
}

// NewRemote is [New] for callers on other machines. None of them is ever taken for the local user: a request without an
// [Identity] has no token.
func NewRemote(cfg *config.Config, eng Engine, version string, log *slog.Logger) *Server {
	s := New(cfg, eng, version, log)
	s.remote, s.calls = true, make(chan struct{}, MaxRemoteCalls)
	return s
}

func (s *Server) identify(ctx context.Context) *engine.Caller {
	identity, _ := ctx.Value(identityKey{}).(Identity)
	return &engine.Caller{Remote: s.remote, Token: identity.Token, Instance: identity.Instance}
}

// signerFor keys a remote caller's state with their own token, the one secret that every replica learns. So nobody
// else can make or use it. The caller could, but gains nothing that confirm: true does not give.
func (s *Server) signerFor(caller *engine.Caller) signer {
	if !caller.Remote {
		return s.signer
	}
	return signer{key: func() string { return "gitlab-mcp request state\x00" + caller.Token }}
}
