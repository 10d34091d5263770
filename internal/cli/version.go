package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  gitlab-mcp version",
		Args:    withUsage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "gitlab-mcp version", app.Version)
			return err
		},
	}
}
