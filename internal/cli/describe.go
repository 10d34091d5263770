package cli

import "github.com/spf13/cobra"

func describeCommand(env environment) *cobra.Command {
	return &cobra.Command{
		Use:     "describe ID",
		Short:   "Show an action's parameters and an example call, as JSON",
		Example: "  gitlab-mcp describe merge_request.create",
		Args:    withUsage(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			tools, offer, err := env.view(cmd)
			if err != nil {
				return err
			}
			detail, err := tools.Describe(args[0], offer)
			if err != nil {
				return err
			}
			return printJSON(cmd, detail)
		},
	}
}
