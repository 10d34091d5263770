package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
)

func callCommand(env environment) *cobra.Command {
	var program string
	command := &cobra.Command{
		Use:   "call ID [key=value... | JSON | -]",
		Short: "Run one action, with parameters as a model gives them",
		Long: `Run one action, under the same settings and checks as the server.

Give its parameters as key=value pairs, as one JSON object, or as - to read that object from stdin.
A repeated key makes a list, and a dotted key a member of an object.
A destructive action asks first on a terminal, and elsewhere needs confirm=true.`,
		Example: `  gitlab-mcp call issue.list project_id=my-group/my-project labels=bug labels=api output=json
  gitlab-mcp call issue.create '{"project_id": "my-group/my-project", "title": "Fix the build"}'
  gitlab-mcp call merge_request.list group_id=acme state=merged --jq 'count_by(.author.username)'
  gitlab-mcp call branch.delete project_id=42 branch=old confirm=true
  gitlab-mcp call commit.create - < commit.json`,
		Args: withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case isAddress(args[0]):
				return fmt.Errorf("an address does not say what to do: name an action, as in gitlab-mcp call issue.get web_url=%s", shellWord(args[0]))
			case strings.Contains(args[0], ".") || env.known(cmd).Domain(args[0]) == nil:
			case len(args) > 1 && env.known(cmd).Find(args[0]+"."+args[1]) != nil:
				return fmt.Errorf("call takes one id: write gitlab-mcp call %[1]s.%[2]s, or gitlab-mcp %[1]s %[2]s", args[0], args[1])
			default:
				return fmt.Errorf("%[1]s is a domain, not an action: gitlab-mcp %[1]s --help lists its actions", args[0])
			}
			return env.call(cmd, args[0], args[1:], program)
		},
	}
	command.Flags().StringVarP(&program, catalog.OptionJQ, "q", "", "filter a read with this jq program, over all its pages")
	command.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		form := "DOMAIN ACTION"
		if action := env.known(cmd).Find(cmd.Flags().Arg(0)); action != nil {
			form = commandOf(action)
		}
		return fmt.Errorf("%w; call takes parameters as key=value, such as state=opened or confirm=true, and gitlab-mcp %s takes them as flags", err, form)
	})
	command.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		offer, _ := env.offline(cmd.Root().PersistentFlags())
		if action := offer.Catalog.Find(cmd.Flags().Arg(0)); action != nil {
			fmt.Fprint(cmd.OutOrStdout(), actionHelp(action, offer, widthOf(cmd.OutOrStdout())))
			return
		}
		cmd.Root().HelpFunc()(cmd, args)
	})
	return command
}

// call runs an action on words from the command line, and prints its result. The jq program may be empty.
func (e environment) call(cmd *cobra.Command, id string, words []string, program string) error {
	arguments, err := parseArguments(words, cmd.InOrStdin())
	if err == nil && program != "" {
		arguments, err = withFilter(arguments, program)
	}
	if err != nil {
		return err
	}
	warnOfFileNames(cmd, words)
	_, eng, err := e.open(cmd)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	own := syntax{catalog: eng.Catalog(), action: eng.Catalog().Find(id), flags: cmd.Annotations[actionAnnotation] != ""}
	user := newUser(cmd, own)
	result, err := user.run(ctx, eng, engine.Request{Action: id, Arguments: arguments})
	switch {
	case err != nil:
		return errors.New(own.failure(err.Error()))
	case program != "" && result.Outputs != nil && !result.Show.JSON:
		return printOutputs(cmd, result)
	}
	err = printResult(cmd, result, own)
	if err == nil && result.Unwritten > 0 {
		return fmt.Errorf("the write did not succeed for %s", textutil.Count(result.Unwritten, "target"))
	}
	return err
}

// warnOfFileNames tells users of curl's key=@file that it is not read here, where @ starts a mention.
func warnOfFileNames(cmd *cobra.Command, words []string) {
	for _, word := range words {
		key, path, _ := strings.Cut(word, "=@")
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !strings.Contains(key, "=") {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s is sent as the text %q. To send that file, use gitlab-mcp DOMAIN ACTION --%s%s %s\n",
				key, "@"+path, dashed(key), fileSuffix, shellWord(path))
		}
	}
}

// withFilter adds a jq program to a call's arguments.
func withFilter(arguments json.RawMessage, program string) (json.RawMessage, error) {
	values, err := bind.Decode(arguments)
	if err != nil {
		return nil, err
	}
	if values[catalog.OptionJQ] != nil {
		return nil, errors.New("jq is given twice, as --jq and as a parameter: keep one")
	}
	values[catalog.OptionJQ] = program
	return textutil.JSON(values)
}

func isAddress(word string) bool {
	return strings.HasPrefix(word, "https://") || strings.HasPrefix(word, "http://")
}
