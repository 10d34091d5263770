package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/catalog"
)

func historyCommand(env environment) *cobra.Command {
	command := &cobra.Command{
		Use:     "history [key=value...]",
		Short:   "List the writes that this user has made through gitlab-mcp",
		Example: "  gitlab-mcp history\n  gitlab-mcp history --limit 100 --output json",
	}
	given := &actionFlags{}
	flags := command.Flags()
	flags.Func("limit", "show this `number` of entries (default 20)", given.pair("limit"))
	flags.Func("id", "show each write of this `entry`", given.pair("id"))
	flags.StringVarP(&given.program, catalog.OptionJQ, "q", "", "filter the entries with this jq program")
	given.addJournalOptions(command)
	command.RunE = func(cmd *cobra.Command, args []string) error {
		return env.call(cmd, "journal.list", append(given.pairs, args...), given.program)
	}
	return command
}

func undoCommand(env environment) *cobra.Command {
	command := &cobra.Command{
		Use:     "undo ID [key=value...]",
		Short:   "Undo an entry of the history",
		Long:    "Undo an entry of the history, or the last one. Whatever somebody has changed since is left alone.",
		Example: "  gitlab-mcp undo last --preview\n  gitlab-mcp undo last --confirm",
		Args:    withUsage(cobra.MinimumNArgs(1)),
	}
	given := &actionFlags{}
	flags := command.Flags()
	flags.BoolFunc(catalog.OptionPreview, "show the requests, and send nothing", given.pair(catalog.OptionPreview))
	flags.BoolFunc(catalog.OptionConfirm, "go ahead without being asked", given.pair(catalog.OptionConfirm))
	given.addJournalOptions(command)
	command.RunE = func(cmd *cobra.Command, args []string) error {
		return env.call(cmd, catalog.UndoID, slices.Concat([]string{"id=" + args[0]}, given.pairs, args[1:]), "")
	}
	return command
}

func (f *actionFlags) addJournalOptions(command *cobra.Command) {
	command.Flags().Func(catalog.OptionOutput, "print in this `format`: text or json", f.pair(catalog.OptionOutput))
	command.Flags().Func(catalog.OptionInstance, "use the configured GitLab of this `name`", f.pair(catalog.OptionInstance))
}
