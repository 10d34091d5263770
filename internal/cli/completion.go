package cli

import (
	"context"
	"log/slog"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/cli/setup"
	"gitlab-mcp/internal/engine"
)

const (
	noFiles    = cobra.ShellCompDirectiveNoFileComp
	unfinished = noFiles | cobra.ShellCompDirectiveNoSpace
)

func completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: "Print a shell's completion script",
		Long: `Print the script that completes commands, action ids, parameters and their values, flags and client names.
Completing never uses the network. Bash needs the bash-completion package.`,
		Example: `  source <(gitlab-mcp completion bash)                    # in ~/.bashrc
  source <(gitlab-mcp completion zsh)                     # in ~/.zshrc, after compinit
  gitlab-mcp completion fish > ~/.config/fish/completions/gitlab-mcp.fish
  gitlab-mcp completion powershell | Out-String | Invoke-Expression   # in $PROFILE`,
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		Args:      withUsage(cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs)),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root, out := cmd.Root(), cmd.OutOrStdout(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			default:
				return root.GenPowerShellCompletionWithDesc(out)
			}
		},
	}
}

// addCompletions is called only when a shell asks, to keep it out of the server's start.
func (e environment) addCompletions(root *cobra.Command) {
	root.CompletionOptions.SetDefaultShellCompDirective(noFiles)
	files := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	flags := map[string]cobra.CompletionFunc{
		"tool-surface":       among(config.SurfaceMeta, config.SurfaceIndividual, config.SurfaceDynamic),
		"meta-param-schema":  among(config.SchemaOpaque, config.SchemaCompact, config.SchemaFull),
		"capability-surface": among(config.CapabilitiesFull, config.CapabilitiesMinimal),
		"tier":               among("free", "ce", "premium", "ultimate"),
		"credential-store":   among("auto", "file"),
		"format":             among("json", "openai"),
		"scopes":             among("api", "read_api"),
		"file-dirs":          cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		"toolsets":           e.completeList(domainNames),
		"deny-actions":       e.completeList(actionIDs),
		"instance": func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			_, instances := e.offline(cmd.Flags())
			return among(instances...)(cmd, args, typed)
		},
	}
	words := map[string]cobra.CompletionFunc{"call": e.completeAction, "describe": e.completeAction, "setup": completeClient}
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		if complete, ok := words[cmd.Name()]; ok {
			cmd.ValidArgsFunction = complete
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			complete := flags[flag.Name]
			if kind, _ := pflag.UnquoteUsage(flag); kind == "file" {
				complete = files
			}
			if complete != nil {
				_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete) // the flag exists, and is visited once
			}
		})
	}
}

func among[T ~string](values ...T) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return matching("", values, typed), noFiles
	}
}

// matching puts the prefix before each value, and keeps those that continue what is typed.
func matching[T ~string](prefix string, values []T, typed string) (matches []string) {
	for _, value := range values {
		if candidate := prefix + string(value); strings.HasPrefix(candidate, typed) {
			matches = append(matches, candidate)
		}
	}
	return matches
}

func described(word, help string) string {
	return cobra.CompletionWithDesc(word, strings.Join(strings.Fields(help), " "))
}

// offline returns what the settings offer, and their instances. A tier that would have to be detected counts as
// Ultimate, and settings that are wrong or half typed as the defaults.
func (e environment) offline(settings *pflag.FlagSet) (offer catalog.Offer, instances []string) {
	configured, _ := config.Load(settings, e.getenv)
	defaults, _ := config.Load(nil, func(string) string { return "" })
	for _, cfg := range []*config.Config{configured, defaults} {
		if cfg == nil {
			continue
		}
		if cfg.Tier == nil {
			cfg.Tier = new(catalog.Ultimate)
		}
		for i := range cfg.OtherInstances {
			cfg.OtherInstances[i].Tier = cfg.Tier
		}
		if eng, err := app.New(cfg, slog.New(slog.DiscardHandler), e.extensions...); err == nil {
			return eng.Offer(context.Background(), &engine.Caller{}), eng.Instances().Names()
		}
	}
	return catalog.Whole(&catalog.Catalog{}), nil
}

// known returns every action that the command's settings know, without using the network.
func (e environment) known(cmd *cobra.Command) *catalog.Catalog {
	offer, _ := e.offline(cmd.Root().PersistentFlags())
	return offer.Catalog
}

func domainNames(offer catalog.Offer) (names []string) {
	for _, domain := range offer.Domains() {
		names = append(names, described(domain.Name, domain.Summary))
	}
	return names
}

func actionIDs(offer catalog.Offer) (ids []string) {
	for action := range offer.Actions() {
		ids = append(ids, described(action.ID, action.Summary))
	}
	return ids
}

// completeList completes the last of the entries that commas part.
func (e environment) completeList(entries func(catalog.Offer) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		offer, _ := e.offline(cmd.Flags())
		return matching(typed[:strings.LastIndexByte(typed, ',')+1], entries(catalog.Whole(offer.Catalog)), typed), noFiles
	}
}

func completeClient(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, client := range setup.Clients() {
		if len(args) == 0 {
			names = append(names, described(client.Name, client.Title))
		}
	}
	return matching("", names, typed), noFiles
}

// completeAction completes an action's id and then, for call, its parameters.
func (e environment) completeAction(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	offer, instances := e.offline(cmd.Flags())
	if len(args) == 0 {
		return matching("", actionIDs(offer), typed), noFiles
	}
	action := offer.Catalog.Find(args[0])
	if action == nil || cmd.Name() != "call" {
		return nil, noFiles
	}
	offer.Strict = false // confirm is among the options
	params := slices.Concat(offer.Shown(action).ParamsAt(offer.Tier), catalog.Options)
	params[slices.IndexFunc(params, func(p catalog.Param) bool { return p.Name == catalog.OptionInstance })].Enum = instances
	matches := completeParams(params, "", args[1:], typed)
	if strings.Contains(typed, "=") {
		return matches, noFiles
	}
	return matches, unfinished
}

// completeParams offers "name=" for a value and "name." for an object, and after either what may follow.
func completeParams(params []catalog.Param, prefix string, given []string, typed string) (matches []string) {
	for _, p := range params {
		key, assignment := prefix+p.Name, prefix+p.Name+"="
		members := membersOf(p)
		switch repeated := slices.ContainsFunc(given, func(word string) bool { return strings.HasPrefix(word, assignment) }); {
		case strings.HasPrefix(typed, assignment):
			return matching(assignment, valuesOf(p), typed)
		case len(members) > 0 && strings.HasPrefix(typed, key+"."):
			return completeParams(members, key+".", given, typed)
		case !strings.HasPrefix(key, typed), repeated && p.Type != catalog.Array:
		case len(members) > 0:
			matches = append(matches, described(key+".", p.Help))
		case p.Required:
			matches = append(matches, described(assignment, "Required. "+p.Help))
		default:
			matches = append(matches, described(assignment, p.Help))
		}
	}
	return matches
}

func valuesOf(p catalog.Param) []string {
	switch {
	case p.Type == catalog.Boolean:
		return []string{"true", "false"}
	case p.Items != nil:
		return valuesOf(*p.Items)
	}
	return p.Enum
}
