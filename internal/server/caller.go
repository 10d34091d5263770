package server

import (
	"context"
	"errors"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/engine"
)

// Caller describes the client behind a request of any method. A tool call adds what only it can do: confirmation,
// progress, and the roots of a modern client.
func (s *Server) Caller(ctx context.Context) *engine.Caller {
	caller := s.identify(ctx)
	session := mcpserver.ClientSessionFromContext(ctx)
	if session == nil {
		return caller
	}
	caller.Notify = func(level, message string) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := checkLevel(ctx, session, mcp.LoggingLevel(level)); err != nil {
			return err
		}
		return s.mcp.SendLogMessageToClient(ctx, mcp.NewLoggingMessageNotification(mcp.LoggingLevel(level), "gitlab-mcp", message))
	}
	if !isModern(ctx) && capabilities(ctx).Roots != nil {
		caller.Roots = func(ctx context.Context) ([]string, error) { return s.legacyRoots(ctx, session), nil }
	}
	return caller
}

// checkLevel says why a message would be dropped, which mcp-go does in silence.
func checkLevel(ctx context.Context, session mcpserver.ClientSession, level mcp.LoggingLevel) error {
	var least mcp.LoggingLevel
	if isModern(ctx) {
		least = mcpserver.RequestProtocolInfoFromContext(ctx).LogLevel
	} else if logging, ok := session.(mcpserver.SessionWithLogging); ok {
		least = logging.GetLogLevel()
	}
	switch {
	case least == "":
		return errors.New("the client did not ask for log messages")
	case !level.ShouldSendTo(least):
		return fmt.Errorf("the client takes only messages at level %s or above", least)
	}
	return nil
}

// isModern reports whether the request is of revision 2026-07-28 or later, in which the server sends no requests.
func isModern(ctx context.Context) bool { return mcpserver.IsModernRequest(ctx) }

// capabilities returns what the client declared: in this request if it is modern, else when it connected.
func capabilities(ctx context.Context) mcp.ClientCapabilities {
	if isModern(ctx) {
		if declared := mcpserver.RequestProtocolInfoFromContext(ctx).ClientCapabilities; declared != nil {
			return *declared
		}
	} else if session, ok := mcpserver.ClientSessionFromContext(ctx).(mcpserver.SessionWithClientInfo); ok {
		return session.GetClientCapabilities()
	}
	return mcp.ClientCapabilities{}
}

// progress returns nil unless the client asked for progress.
func (s *Server) progress(ctx context.Context, meta *mcp.Meta) func(done, total float64, message string) {
	if meta == nil || meta.ProgressToken == nil {
		return nil
	}
	return func(done, total float64, message string) {
		if ctx.Err() != nil {
			return
		}
		params := map[string]any{"progressToken": meta.ProgressToken, "progress": done, "message": message}
		if total > 0 {
			params["total"] = total
		}
		// Progress that a slow client has no room for is dropped.
		_ = s.mcp.SendNotificationToClient(ctx, string(mcp.MethodNotificationProgress), params)
	}
}
