// Package cli is the gitlab-mcp command. Data goes to stdout and everything else to stderr.
package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/server/surface"
)

// Run runs the command with these arguments and returns its exit status.
func Run(args []string, getenv func(string) string, stdin io.Reader, stdout, stderr io.Writer, extensions ...app.Extension) int {
	env := environment{getenv: getenv, extensions: extensions, log: slog.New(slog.NewTextHandler(stderr, nil))}
	defer auth.Settle()
	root := serveCommand(env)
	root.AddCommand(callCommand(env), findCommand(env), describeCommand(env), catalogCommand(env), versionCommand())
	root.AddCommand(historyCommand(env), undoCommand(env))
	root.AddCommand(loginCommand(env), logoutCommand(env), setupCommand(env), doctorCommand(env), completionCommand())
	config.RegisterFlags(root.PersistentFlags())
	root.Version = app.Version
	// Known early, or cobra takes the word after either for its value.
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Example = "  gitlab-mcp help call\n  gitlab-mcp help issue create"
	}
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		env.addCompletions(root)
	}
	root.SetArgs(append([]string{}, env.addDomains(root, args)...)) // cobra reads os.Args for nil
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.Execute(); err != nil {
		fmt.Fprintln(stderr, "gitlab-mcp:", err)
		return 1
	}
	return 0
}

// environment is what the subcommands share.
type environment struct {
	getenv     func(string) string
	log        *slog.Logger
	extensions []app.Extension
}

// open loads the settings and builds the engine.
func (e environment) open(cmd *cobra.Command) (*config.Config, *engine.Engine, error) {
	cfg, err := config.Load(cmd.Root().PersistentFlags(), e.getenv)
	if err != nil {
		return nil, nil, err
	}
	cfg.Machine = workspace.Local(e.getenv)
	if cfg.HTTP.Addr != "" && !cmd.HasParent() {
		e.log = jsonLog(cmd)
	}
	for _, warning := range cfg.Warnings {
		e.log.Warn(warning)
	}
	if cmd.HasParent() { // only the server has a start-up to report
		e.log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	}
	eng, err := app.New(cfg, e.log, e.extensions...)
	return cfg, eng, err
}

// view returns the configured surface and what is on offer through it.
func (e environment) view(cmd *cobra.Command) (*surface.Surface, catalog.Offer, error) {
	cfg, eng, err := e.open(cmd)
	if err != nil {
		return nil, catalog.Offer{}, err
	}
	return surface.New(cfg, eng.Catalog()), eng.Offer(cmd.Context(), &engine.Caller{}), nil
}

// interruptible returns a context that SIGINT, SIGTERM or SIGHUP ends. A second signal ends the process.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// withUsage adds the command's usage line to an error about its arguments.
func withUsage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			example, _, _ := strings.Cut(cmd.Example, "\n")
			if len(args) == 0 {
				err = fmt.Errorf("%s needs more words", cmd.Name())
			} else if strings.Contains(err.Error(), "arg(s)") {
				err = fmt.Errorf("%s was given too many words", cmd.Name())
			}
			return fmt.Errorf("%w; usage: %s\nFor example: %s", err, cmd.UseLine(), strings.TrimSpace(example))
		}
		return nil
	}
}
