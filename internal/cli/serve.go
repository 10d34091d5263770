package cli

import (
	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/server"
)

// serveCommand is the root: with no subcommand, gitlab-mcp serves.
func serveCommand(env environment) *cobra.Command {
	return &cobra.Command{
		Use:   "gitlab-mcp",
		Short: "GitLab for MCP clients and the command line",
		Long: `GitLab for MCP clients and the command line.

Without a command, gitlab-mcp serves the Model Context Protocol on stdin and stdout.
Set GITLAB_TOKEN to a personal access token, and GITLAB_URL unless you use GitLab.com.`,
		Example: `  gitlab-mcp --tool-surface dynamic --read-only
  gitlab-mcp find retry a failed job
  gitlab-mcp describe issue.create
  gitlab-mcp call merge_request.list project_id=my-group/my-project state=opened`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := interruptible(cmd)
			defer stop()
			cfg, engine, err := env.open(cmd)
			if err != nil {
				return err
			}
			return server.New(cfg, engine, app.Version, env.log).ServeStdio(ctx, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
