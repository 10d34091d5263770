// Package httpserve serves MCP over Streamable HTTP to callers who each sign in or bring their own GitLab token. It
// keeps nothing that a later request depends on, so any replica can answer any request.
package httpserve

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	mcpserver "github.com/mark3labs/mcp-go/server"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/server"
	"gitlab-mcp/internal/server/oauth"
)

// Path is where MCP is served.
const Path = "/mcp"

// writeWait is how long a client may take to accept one message. A call itself has no time limit.
const writeWait = 30 * time.Second

var errShutdown = errors.New("the server is shutting down")

// Engine is what the HTTP mode needs of an engine.
type Engine interface {
	server.Engine
	Instances() instance.Set
}

// Server is one replica.
type Server struct {
	settings  config.HTTP
	engine    Engine
	log       *slog.Logger
	transport *mcpserver.StreamableHTTPServer
	limits    *limits
	metrics   *meters
	signIn    *oauth.Server // nil: callers bring GitLab tokens only
	// heartbeat is the longest silence in a reply, and grace how long calls may go on after a signal.
	heartbeat, grace time.Duration
}

// New returns a server that is not yet listening.
func New(cfg *config.Config, engine Engine, version string, log *slog.Logger) *Server {
	s := &Server{
		settings: cfg.HTTP, engine: engine, log: log, limits: newLimits(cfg.HTTP.RateLimit),
		heartbeat: 15 * time.Second, grace: 25 * time.Second,
	}
	s.metrics, s.signIn = newMeters(s.limits), s.newSignIn(cfg.OAuth)
	if public, err := url.Parse(cfg.OAuth.PublicURL); err == nil && s.signIn != nil {
		s.settings.Hosts = append([]string{public.Hostname()}, s.settings.Hosts...)
	}
	protocol := server.NewRemote(cfg, engine, version, log).MCP()
	protocol.Use(s.observeTool)
	s.transport = mcpserver.NewStreamableHTTPServer(protocol,
		mcpserver.WithStateLess(true), mcpserver.WithStreamableHTTPLogger(log),
		mcpserver.WithHTTPContextFunc(func(ctx context.Context, _ *http.Request) context.Context {
			return protocol.WithContext(ctx, session{mcpserver.ClientSessionFromContext(ctx), exchangeOf(ctx).scope})
		}),
		// Host and the body's size have been checked by the time that it sees a request.
		mcpserver.WithDisableLocalhostProtection(true), mcpserver.WithMaxRequestBodyBytes(0))
	if cfg.Instances()[0].HasToken() {
		log.Warn("the configured GitLab token is not used over HTTP: each caller sends their own")
	}
	return s
}

// Listen opens the configured address, with TLS if there is a certificate.
func (s *Server) Listen() (net.Listener, error) {
	secure, err := s.tlsConfig()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", s.settings.Addr)
	if err != nil {
		return nil, fmt.Errorf("%w; give --http another address", err)
	}
	if secure != nil {
		s.log.Info("serving MCP", "transport", "http", "url", "https://"+listener.Addr().String()+Path)
		return tls.NewListener(listener, secure), nil
	}
	s.log.Info("serving MCP", "transport", "http", "url", "http://"+listener.Addr().String()+Path)
	if address, ok := listener.Addr().(*net.TCPAddr); ok && !address.IP.IsLoopback() {
		s.log.Warn("callers' tokens arrive unencrypted: set --http-tls-cert and --http-tls-key, or end TLS in a proxy")
	}
	return listener, nil
}

func (s *Server) tlsConfig() (*tls.Config, error) {
	cert, key := s.settings.TLSCert, s.settings.TLSKey
	switch {
	case cert == "" && key == "":
		return nil, nil
	case cert == "" || key == "":
		return nil, errors.New("HTTPS needs both --http-tls-cert and --http-tls-key")
	}
	pair, err := tls.LoadX509KeyPair(cert, key)
	if err != nil {
		return nil, fmt.Errorf("--http-tls-cert and --http-tls-key must be a matching pair of PEM files: %w", err)
	}
	return &tls.Config{
		Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12, NextProtos: []string{"h2", "http/1.1"},
	}, nil
}

// Serve answers requests until ctx ends. It then stops listening and lets the calls in flight finish; those that outlast
// the grace period are cancelled, and their callers told.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	calls, cancelCalls := context.WithCancelCause(context.WithoutCancel(ctx))
	defer cancelCalls(errShutdown)
	web := &http.Server{
		Handler:           s.Handler(),
		BaseContext:       func(net.Listener) context.Context { return calls },
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    32 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      writeWait,
		// Longer than load balancers keep a connection, so that they never send a call on one that we are closing.
		IdleTimeout: 11 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.log.Info("shutting down", "in_flight", s.limits.running.Load())
	defer time.AfterFunc(s.grace, func() { cancelCalls(errShutdown) }).Stop()
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.grace+2*time.Second)
	defer cancel()
	if web.Shutdown(last) != nil {
		return web.Close()
	}
	return nil
}

// Handler returns the replica's routes.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc(Path, s.serveMCP)
	mux.HandleFunc(Path+"/{$}", s.serveMCP)
	// A load balancer's probe names any host, and learns nothing.
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		if refused := s.checkSource(w.Header(), r); refused != nil {
			http.Error(w, refused.message, refused.status)
			return
		}
		s.metrics.serve(w)
	})
	notFound := "Not found. MCP is at " + Path + ", with a GitLab token in the Authorization header; there is no OAuth sign-in."
	if s.signIn != nil {
		s.signIn.AddRoutes(mux)
		notFound = "Not found. MCP is at " + Path + ": give that address to an MCP client, which will ask you to sign in."
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, notFound, http.StatusNotFound) })
	return mux
}
