// Package gitlabmcp lets a Go program add its own actions to gitlab-mcp. [Main] runs the whole command with them, and
// [New] embeds the server. Every call, a handler's too, passes the same policy, consent and masking.
package gitlabmcp

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/cli"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/server"
	"gitlab-mcp/internal/server/httpserve"
	"gitlab-mcp/internal/textutil"
)

// Main runs the gitlab-mcp command on the process's arguments, with these actions added. It returns the exit status.
func Main(actions ...Action) int {
	return cli.Run(os.Args[1:], os.Getenv, os.Stdin, os.Stdout, os.Stderr, extensions(actions)...)
}

// Options configure an embedded server. Each may be left out.
type Options struct {
	// URL and Token take the place of GITLAB_URL and GITLAB_TOKEN.
	URL, Token string
	// Getenv gives the other settings, by the names of their environment variables. Nil is [os.Getenv].
	Getenv  func(name string) string
	Actions []Action
	Logger  *slog.Logger // nil logs nothing
}

func (o *Options) getenv(name string) string {
	getenv := o.Getenv
	if getenv == nil {
		getenv = os.Getenv
	}
	return cmp.Or(map[string]string{"GITLAB_URL": o.URL, "GITLAB_TOKEN": o.Token}[name], getenv(name))
}

// Server is an embedded gitlab-mcp. It is safe for concurrent use.
type Server struct {
	config *config.Config
	engine *engine.Engine
	log    *slog.Logger
}

// New checks the settings and the actions, and returns a server. It does not touch the network. The options may be nil.
func New(options *Options) (*Server, error) {
	options = cmp.Or(options, &Options{})
	cfg, err := config.Load(nil, options.getenv)
	if err != nil {
		return nil, err
	}
	cfg.Machine = workspace.Local(options.getenv)
	log := cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	for _, warning := range cfg.Warnings {
		log.Warn(warning)
	}
	built, err := app.New(cfg, log, extensions(options.Actions)...)
	if err != nil {
		return nil, err
	}
	return &Server{config: cfg, engine: built, log: log}, nil
}

// Call runs an action as the configured user. Params also takes the options of any call: a destructive action needs
// "confirm". The error is an [*Error].
func (s *Server) Call(ctx context.Context, id string, params Params) (*Result, error) {
	arguments, err := textutil.JSON(params)
	if err != nil {
		return nil, newError(fmt.Errorf("%s: the parameters cannot be encoded as JSON: %w", id, err))
	}
	result, err := s.engine.Call(ctx, nil, engine.Request{Action: id, Arguments: arguments})
	if err != nil {
		return nil, newError(err)
	}
	return newResult(result)
}

// ServeStdio serves one MCP client until its input or ctx ends.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	return server.New(s.config, s.engine, app.Version, s.log).ServeStdio(ctx, in, out)
}

// Handler returns what gitlab-mcp --http serves, with MCP at /mcp. Each caller brings their own token; the configured
// one is never lent.
func (s *Server) Handler() http.Handler {
	return httpserve.New(s.config, s.engine, app.Version, s.log).Handler()
}
