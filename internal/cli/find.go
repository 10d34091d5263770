package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/catalog/search"
)

func findCommand(env environment) *cobra.Command {
	var (
		limit     int
		wantsJSON func() bool
	)
	cmd := &cobra.Command{
		Use:   "find WORDS",
		Short: "Find actions from plain words",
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
			found := tools.Find(strings.Join(words, " "), limit, offer)
			if wantsJSON() {
				return printJSON(cmd, found)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), foundHelp(found, offer.Catalog, widthOf(cmd.OutOrStdout())))
			return err
		},
	}
	cmd.Flags().IntVar(&limit, "limit", search.DefaultLimit, "the most actions to show")
	wantsJSON = jsonFlag(cmd)
	return cmd
}
