package server

import (
	"context"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/engine"
)

// A client has rootsWait to list its roots. One that fails is taken to have none for rootsRetry.
const (
	rootsWait  = 3 * time.Second
	rootsRetry = time.Minute
)

// giveModernRoots gives the caller the roots that a modern client has sent with its request. That client cannot be
// asked during a call: if it has not answered yet, the call ends with [engine.ErrNeedsRoots] and is made again.
func giveModernRoots(ctx context.Context, caller *engine.Caller, uris []string, answered bool) {
	if !isModern(ctx) || capabilities(ctx).Roots == nil {
		return
	}
	caller.Roots = func(context.Context) ([]string, error) {
		if !answered {
			return nil, engine.ErrNeedsRoots
		}
		return uris, nil
	}
}

// cachedRoots is a legacy session's answer to roots/list. Its lock makes concurrent calls share one question.
type cachedRoots struct {
	sync.Mutex
	uris     []string
	known    bool
	failedAt time.Time
}

// legacyRoots asks a legacy client for its roots, once for each session.
func (s *Server) legacyRoots(ctx context.Context, session mcpserver.ClientSession) []string {
	entry, _ := s.roots.LoadOrStore(session.SessionID(), &cachedRoots{})
	cached := entry.(*cachedRoots)
	cached.Lock()
	defer cached.Unlock()
	if cached.known || time.Since(cached.failedAt) < rootsRetry {
		return cached.uris
	}
	limited, cancel := context.WithTimeout(s.mcp.WithContext(ctx, session), rootsWait)
	defer cancel()
	result, err := s.mcp.RequestRoots(limited, mcp.ListRootsRequest{})
	if err == nil {
		cached.uris, cached.known = rootURIs(result), true
	} else if ctx.Err() == nil {
		cached.failedAt = time.Now()
		s.log.Warn("the client did not list its roots", "error", err)
	}
	return cached.uris
}

// forgetRoots drops the cached roots. It runs on the transport's read loop, so it must not ask the client anything.
func (s *Server) forgetRoots(ctx context.Context, _ mcp.JSONRPCNotification) {
	if session := mcpserver.ClientSessionFromContext(ctx); session != nil {
		s.roots.Delete(session.SessionID())
	}
}

func rootURIs(result *mcp.ListRootsResult) []string {
	var uris []string
	if result != nil {
		for _, root := range result.Roots {
			uris = append(uris, root.URI)
		}
	}
	return uris
}
