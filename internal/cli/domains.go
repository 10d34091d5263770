package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil/suggest"
)

// actionAnnotation holds the id of the action that a command runs.
const actionAnnotation = "action"

// addDomains makes each domain a command, if the arguments can need that, and returns the arguments to run. The
// settings that stand before the domain are read here, so that a parameter of the same name, such as a webhook's url,
// cannot be taken for one.
func (e environment) addDomains(root *cobra.Command, args []string) []string {
	if len(args) == 0 {
		return args
	}
	start, completing := 0, strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
	if completing || args[0] == "help" {
		start = 1
	}
	leading := settingsFlags()
	leading.SetInterspersed(false)
	if err := leading.Parse(args[start:]); err != nil || leading.NArg() == 0 {
		return args
	}
	words := leading.Args()
	if leading.Changed("help") && start == 0 { // the flags before the command are dropped below
		return e.addDomains(root, slices.Concat([]string{"help"}, words[:min(len(words), 2)]))
	}
	own := slices.IndexFunc(root.Commands(), func(c *cobra.Command) bool { return c.Name() == words[0] })
	if !completing && own >= 0 && root.Commands()[own].Flags().Lookup(catalog.OptionConfirm) == nil {
		return args
	}
	_ = root.PersistentFlags().Parse(args[start : len(args)-len(words)]) // they have just been parsed
	if !completing && own >= 0 {                                         // its --confirm is not the setting
		return slices.Concat(args[:start], words)
	}
	all := settingsFlags()
	all.ParseErrorsAllowlist.UnknownFlags = true
	_ = all.Parse(args[start:]) // only to learn the settings file; the command reports what is wrong
	offer, _ := e.offline(all)
	if action := offer.Catalog.Find(undashed(words[0])); action != nil && !completing {
		words = slices.Concat(strings.Fields(commandOf(action)), words[1:])
	}
	for i := range offer.Catalog.Domains {
		domain := &offer.Catalog.Domains[i]
		command := e.domainCommand(domain, offer)
		if command.Name() == words[0] || command.HasAlias(words[0]) {
			for _, action := range domain.Actions {
				command.AddCommand(e.actionCommand(action, offer))
			}
		}
		root.AddCommand(command)
	}
	return slices.Concat(args[:start], words)
}

func settingsFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	config.RegisterFlags(flags)
	return flags
}

func (e environment) domainCommand(domain *catalog.Domain, offer catalog.Offer) *cobra.Command {
	command := &cobra.Command{
		Use: dashed(domain.Name), Aliases: []string{domain.Name}, Short: domain.Summary,
		Hidden:             !slices.ContainsFunc(domain.Actions, offer.Includes),
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true}, // so that a misspelt action is what is reported
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			var names []string
			for _, action := range domain.Actions {
				if action.Effect != catalog.Destructive {
					names = append(names, dashed(action.Name()))
				}
			}
			list := fmt.Sprintf("; %s --help lists them", cmd.CommandPath())
			return fmt.Errorf("%s has no action %.80q%s", cmd.Name(), args[0], cmp.Or(suggest.Question(args[0], names), list))
		},
	}
	if domain.Name == "merge_request" {
		command.Aliases = append(command.Aliases, "mr")
	}
	command.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		fmt.Fprint(cmd.OutOrStdout(), domainHelp(domain, offer, widthOf(cmd.OutOrStdout())))
	})
	return command
}

func (e environment) actionCommand(action *catalog.Action, offer catalog.Offer) *cobra.Command {
	command := &cobra.Command{
		Use: dashed(action.Name()), Aliases: []string{action.Name()}, Short: action.Summary, Hidden: !offer.Includes(action),
		Annotations: map[string]string{actionAnnotation: action.ID},
	}
	for _, id := range action.FormerIDs {
		if name, sameDomain := strings.CutPrefix(id, action.Domain()+"."); sameDomain {
			command.Aliases = append(command.Aliases, name, dashed(name))
		}
	}
	flags := addActionFlags(command, action)
	command.RunE = func(cmd *cobra.Command, args []string) error {
		words, err := flags.words(args, cmd.InOrStdin())
		if err != nil {
			return err
		}
		return e.call(cmd, action.ID, words, flags.program)
	}
	command.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		fmt.Fprint(cmd.OutOrStdout(), actionHelp(action, offer, widthOf(cmd.OutOrStdout())))
	})
	return command
}
