package cli

import (
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/server"
	"gitlab-mcp/internal/server/httpserve"
)

// stdioGCPercent puts the first collection after the first listing. A collection reads the whole static catalog, which
// costs more time and memory than the few megabytes that it would free.
const stdioGCPercent = 200

// softMemoryLimit has garbage collected sooner while large replies are in memory. Nothing fails beyond it.
const softMemoryLimit = 200 << 20

// serveCommand is the root: with no subcommand, gitlab-mcp serves.
func serveCommand(env environment) *cobra.Command {
	return &cobra.Command{
		Use:   "gitlab-mcp",
		Short: "GitLab for MCP clients and the command line",
		Long: `GitLab for MCP clients and the command line.

Without a command, gitlab-mcp serves the Model Context Protocol on stdin and stdout, or with --http to a team.
Set GITLAB_TOKEN to a personal access token or run login, and set GITLAB_URL unless you use GitLab.com.

Every action is also a command: gitlab-mcp DOMAIN ACTION [flags]. The domains include issue, merge-request (mr),
pipeline, job, repository, branch, project and group. gitlab-mcp describe lists them all.`,
		Example: `  gitlab-mcp setup claude-code --write --url gitlab.example.com
  gitlab-mcp doctor
  gitlab-mcp --tool-surface dynamic --read-only
  gitlab-mcp find retry a failed job
  gitlab-mcp issue list --state opened
  gitlab-mcp issue create --help
  gitlab-mcp call merge_request.list project_id=my-group/my-project state=opened`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := interruptible(cmd)
			defer stop()
			// A closed stdout or stderr must fail the write, and not end the process in the middle of a call.
			brokenPipe := make(chan os.Signal, 1)
			signal.Notify(brokenPipe, syscall.SIGPIPE)
			defer signal.Stop(brokenPipe)
			stderr, lines := cmd.ErrOrStderr(), newBacklog()
			cmd.SetErr(lines)
			env.log = slog.New(slog.NewTextHandler(lines, nil))
			cfg, engine, err := env.open(cmd)
			if cfg != nil && cfg.HTTP.Addr != "" {
				env.log = jsonLog(cmd)
			}
			go lines.copyTo(stderr, func(dropped int64) { env.log.Warn("the log was not read in time", "lines_dropped", dropped) })
			defer lines.flush()
			if err != nil {
				return err
			}
			if env.getenv("GOMEMLIMIT") == "" {
				debug.SetMemoryLimit(softMemoryLimit)
			}
			if cfg.HTTP.Addr != "" {
				replica := httpserve.New(cfg, engine, app.Version, env.log)
				listener, err := replica.Listen()
				if err != nil {
					return err
				}
				return replica.Serve(ctx, listener)
			}
			if terminalOf(cmd.InOrStdin()) != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "Waiting for an MCP client on stdin. Press Ctrl-C to stop; gitlab-mcp --help lists the commands.")
			}
			if env.getenv("GOGC") == "" {
				debug.SetGCPercent(stdioGCPercent)
			}
			return server.New(cfg, engine, app.Version, env.log).ServeStdio(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

// jsonLog is the log of the HTTP mode, which a collector reads.
func jsonLog(cmd *cobra.Command) *slog.Logger {
	return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))
}
