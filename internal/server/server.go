// Package server answers MCP requests with an engine, whatever the transport.
package server

import (
	"context"
	"io"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/server/stdio"
	"gitlab-mcp/internal/server/surface"
)

// MaxCalls bounds the tool calls that run at once. One more is refused, not queued.
const MaxCalls = 128

// Engine is what the server needs of a [engine.Engine].
type Engine interface {
	Catalog() *catalog.Catalog
	Offer(context.Context, *engine.Caller) catalog.Offer
	Call(context.Context, *engine.Caller, engine.Request) (*engine.Result, error)
}

// Server is the MCP face of one engine.
type Server struct {
	config  *config.Config
	engine  Engine
	log     *slog.Logger
	surface *surface.Surface
	mcp     *mcpserver.MCPServer

	remote bool          // callers come over HTTP
	calls  chan struct{} // one for each running tool call
	signer signer
	spent  spentStates
	roots  sync.Map // session id to *cachedRoots
}

// New returns a server that has built nothing yet and has not touched the network.
func New(cfg *config.Config, eng Engine, version string, log *slog.Logger) *Server {
	s := &Server{
		config: cfg, engine: eng, log: log, surface: surface.New(cfg, eng.Catalog()),
		calls: make(chan struct{}, MaxCalls), signer: newSigner(),
	}
	hooks := &mcpserver.Hooks{}
	hooks.AddAfterListTools(s.listTools)
	hooks.AddBeforeCallTool(s.registerTool)
	hooks.AddOnUnregisterSession(func(_ context.Context, session mcpserver.ClientSession) {
		s.roots.Delete(session.SessionID())
	})
	options := []mcpserver.ServerOption{
		mcpserver.WithInstructions(s.surface.Instructions()),
		mcpserver.WithToolCapabilities(false),
		mcpserver.WithResourceCapabilities(false, false),
		mcpserver.WithLogging(),
		mcpserver.WithHooks(hooks),
	}
	options = append(options, listOptions(hooks)...)
	if cfg.CapabilitySurface != config.CapabilitiesMinimal {
		options = append(options, s.fullCapabilities(hooks)...)
	}
	s.mcp = mcpserver.NewMCPServer("gitlab-mcp", version, options...)
	s.mcp.AddNotificationHandler(mcp.MethodNotificationRootsListChanged, s.forgetRoots)
	s.addManifest()
	return s
}

// MCP returns the protocol server, for a transport to serve.
func (s *Server) MCP() *mcpserver.MCPServer { return s.mcp }

// ServeStdio serves one client until its input or ctx ends.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	var announcing sync.WaitGroup
	defer announcing.Wait()
	announcing.Go(func() { s.Announce(ctx, "stdio") })
	return stdio.Serve(ctx, s.mcp, in, out, s.log)
}

// Announce logs the surface and its tools. It may wait for the tier, so run it beside the transport.
func (s *Server) Announce(ctx context.Context, transport string) {
	offer := s.engine.Offer(ctx, s.Caller(ctx))
	names := s.surface.Names(offer)
	count, actions := len(names), 0
	var patterns []string
	for _, domain := range offer.Domains() {
		actions += len(domain.Actions)
		patterns = append(patterns, domain.ToolName()+"_*")
	}
	if s.config.ToolSurface == config.SurfaceIndividual {
		// Every name would fill the pipe of a client that does not read stderr.
		if slices.Contains(names, surface.ResolveTool) {
			patterns = append(patterns, surface.ResolveTool)
		}
		names = patterns
	}
	s.log.Info("serving MCP", "transport", transport, "surface", s.config.ToolSurface, "tier", offer.Tier,
		"actions", actions, "tool_count", count, "tools", strings.Join(names, " "))
}

func (s *Server) offer(ctx context.Context) catalog.Offer {
	caller := s.Caller(ctx)
	caller.Browsing = true
	return s.engine.Offer(ctx, caller)
}
