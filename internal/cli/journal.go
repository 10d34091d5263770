package cli

import "github.com/spf13/cobra"

func historyCommand(env environment) *cobra.Command {
	return &cobra.Command{
		Use:     "history [key=value...]",
		Short:   "List the writes that this user has made through gitlab-mcp",
		Example: "  gitlab-mcp history\n  gitlab-mcp history limit=100 output=json",
		RunE: func(cmd *cobra.Command, args []string) error {
			return env.call(cmd, "journal.list", args, "")
		},
	}
}

func undoCommand(env environment) *cobra.Command {
	return &cobra.Command{
		Use:     "undo ID [key=value...]",
		Short:   "Undo an entry of the history",
		Long:    "Undo an entry of the history, or the last one. Whatever somebody has changed since is left alone.",
		Example: "  gitlab-mcp undo last preview=true\n  gitlab-mcp undo last confirm=true",
		Args:    withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			return env.call(cmd, "journal.undo", append([]string{"id=" + args[0]}, args[1:]...), "")
		},
	}
}
