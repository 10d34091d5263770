package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/cli/doctor"
	"gitlab-mcp/internal/local/workspace"
)

func doctorCommand(env environment) *cobra.Command {
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the settings and the connection to each GitLab",
		Long: `Check the settings and, for each configured GitLab, the URL, TLS, proxy, token, scopes, version, tier and
project. Each failure says what to do, and makes the exit status 1. Nothing is changed in GitLab, and no secret is shown.

It sees this shell's settings, not those in an MCP client's file.`,
		Example: `  gitlab-mcp doctor
  gitlab-mcp doctor --url gitlab.example.com --ca-cert company-ca.pem
  gitlab-mcp doctor --config settings.yaml --timeout 5s`,
		Args: withUsage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if timeout <= 0 {
				return errors.New("--timeout must be more than zero, such as 15s")
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			ctx, cancel := context.WithTimeout(ctx, timeout)
			defer cancel()
			report := env.examine(ctx, cmd)
			if _, err := fmt.Fprint(cmd.OutOrStdout(), report); err != nil {
				return err
			}
			if failures := report.Failures(); failures > 0 {
				return fmt.Errorf("%d of the checks failed: see the lines marked %s", failures, doctor.Failed)
			}
			return nil
		},
	}
	cmd.Flags().DurationVar(&timeout, "timeout", 15*time.Second, "the most `time` that all checks may take")
	return cmd
}

func (e environment) examine(ctx context.Context, cmd *cobra.Command) doctor.Report {
	cfg, err := config.Load(cmd.Flags(), e.getenv)
	if err != nil {
		return doctor.BadSettings(err)
	}
	cfg.Machine = workspace.Local(e.getenv)
	return doctor.Run(ctx, cfg, e.getenv)
}
