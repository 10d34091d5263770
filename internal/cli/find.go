package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/catalog/search"
)

func findCommand(env environment) *cobra.Command {
	var limit int
	cmd := &cobra.Command{
		Use:   "find WORDS",
		Short: "Find actions from plain words, as JSON",
		Example: `  gitlab-mcp find retry a failed job
  gitlab-mcp find --limit 10 protected branches`,
		Args: withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, words []string) error {
			if limit < 1 || limit > search.MaxLimit {
				return fmt.Errorf("--limit must be from 1 to %d", search.MaxLimit)
			}
			tools, offer, err := env.view(cmd)
			if err != nil {
				return err
			}
			return printJSON(cmd, tools.Find(strings.Join(words, " "), limit, offer))
		},
	}
	cmd.Flags().IntVar(&limit, "limit", search.DefaultLimit, "the most actions to show")
	return cmd
}
