package server

import (
	"context"
	"log/slog"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
)

// MaxRemoteCalls is [MaxCalls] for a server that a team shares.
const MaxRemoteCalls = 1024

type (
	callerKey   struct{}
	observerKey struct{}
)

// WithCaller returns the context of a request from this caller.
func WithCaller(ctx context.Context, caller engine.Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// WithObserver returns a context in which observe is told the id of the action that a tool call ran.
func WithObserver(ctx context.Context, observe func(id string)) context.Context {
	return context.WithValue(ctx, observerKey{}, observe)
}

// NewRemote is [New] for callers on other machines. None of them is ever taken for the local user: a request without a
// caller has no token.
func NewRemote(cfg *config.Config, eng Engine, version string, log *slog.Logger) *Server {
	s := New(cfg, eng, version, log)
	s.remote, s.calls = true, make(chan struct{}, MaxRemoteCalls)
	return s
}

func (s *Server) identify(ctx context.Context) *engine.Caller {
	caller, _ := ctx.Value(callerKey{}).(engine.Caller)
	caller.Remote = s.remote
	return &caller
}

// signerFor keys a remote caller's state with their own token, the one secret that every replica learns. So nobody
// else can make or use it. The caller could, but gains nothing that confirm: true does not give.
func (s *Server) signerFor(caller *engine.Caller) signer {
	if !caller.Remote {
		return s.signer
	}
	return signer{key: func() string { return "gitlab-mcp request state\x00" + caller.Token }}
}
