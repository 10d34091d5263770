package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

func callCommand(env environment) *cobra.Command {
	var program string
	command := &cobra.Command{
		Use:   "call ID [key=value... | JSON | -]",
		Short: "Run one action",
		Long: `Run one action, under the same settings and checks as the server.

Give its parameters as key=value pairs, as one JSON object, or as - to read that object from stdin.
A repeated key makes a list, and a dotted key a member of an object.
A destructive action needs confirm=true.`,
		Example: `  gitlab-mcp call issue.list project_id=my-group/my-project labels=bug labels=api output=json
  gitlab-mcp call issue.create '{"project_id": "my-group/my-project", "title": "Fix the build"}'
  gitlab-mcp call merge_request.list group_id=acme state=merged --jq 'count_by(.author.username)'
  gitlab-mcp call branch.delete project_id=42 branch=old confirm=true
  gitlab-mcp call commit.create - < commit.json`,
		Args: withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error { return env.call(cmd, args[0], args[1:], program) },
	}
	command.Flags().StringVarP(&program, "jq", "q", "", "filter a read with this jq program, over all its pages")
	return command
}

// call runs an action on arguments from the command line, and prints its result. The jq program may be empty.
func (e environment) call(cmd *cobra.Command, id string, args []string, program string) error {
	arguments, err := parseArguments(args, cmd.InOrStdin())
	if err != nil {
		return err
	}
	if program != "" {
		arguments, err = withFilter(arguments, program)
	}
	if err != nil {
		return err
	}
	_, eng, err := e.open(cmd)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	tell := func(message string) error {
		_, err := fmt.Fprintln(cmd.ErrOrStderr(), message)
		return err
	}
	result, err := eng.Call(ctx, &engine.Caller{
		Progress: func(_, _ float64, message string) { _ = tell(message) },
		Notify:   func(_, message string) error { return tell(message) },
	}, engine.Request{Action: id, Arguments: arguments})
	if err != nil {
		return err
	}
	if program != "" && result.Outputs != nil && !result.Show.JSON {
		return printOutputs(cmd, result)
	}
	return printResult(cmd, result)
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

// printOutputs prints as jq -r does: each output on a line, and text without its quotes.
func printOutputs(cmd *cobra.Command, result *engine.Result) error {
	printNotices(cmd, result)
	out, terminal := bufio.NewWriter(cmd.OutOrStdout()), isTerminal(cmd.OutOrStdout())
	for _, output := range result.Outputs {
		switch value := gjson.ParseBytes(output); {
		case value.Type != gjson.String:
			fmt.Fprintf(out, "%s\n", output)
		case terminal: // GitLab's text must not steer it
			fmt.Fprintln(out, strings.Map(printable, value.Str))
		default:
			fmt.Fprintln(out, value.Str)
		}
	}
	return out.Flush()
}

func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}

func printNotices(cmd *cobra.Command, result *engine.Result) {
	for _, notice := range result.Notices {
		fmt.Fprintln(cmd.ErrOrStderr(), render.Cell(notice))
	}
}

// printResult prints text that ends with a newline, except that a redirected file or image keeps exactly its own bytes,
// and what we say about it goes to stderr. Nothing that is redirected is cut.
func printResult(cmd *cobra.Command, result *engine.Result) error {
	out := cmd.OutOrStdout()
	redirected := !isTerminal(out)
	if redirected && result.IsDownload() {
		defer result.Close()
		printNotices(cmd, result)
		if _, err := io.Copy(out, result.File); err != nil {
			return fmt.Errorf("the file is incomplete: %w", err)
		}
		return nil
	}
	result.Show.Uncut = redirected
	output, err := engine.Render(result, nil)
	switch {
	case err != nil:
	case redirected && output.Image != nil:
		fmt.Fprintln(cmd.ErrOrStderr(), output.Text)
		_, err = out.Write(output.Image.Data)
	default:
		_, err = fmt.Fprintln(out, strings.TrimSuffix(output.Text, "\n"))
	}
	return err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
