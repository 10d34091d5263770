package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
)

func callCommand(env environment) *cobra.Command {
	return &cobra.Command{
		Use:   "call ID [key=value... | JSON | -]",
		Short: "Run one action",
		Long: `Run one action, under the same settings and checks as the server.

Give its parameters as key=value pairs, as one JSON object, or as - to read that object from stdin.
A repeated key makes a list, and a dotted key a member of an object.
A destructive action needs confirm=true.`,
		Example: `  gitlab-mcp call issue.list project_id=my-group/my-project labels=bug labels=api output=json
  gitlab-mcp call issue.create '{"project_id": "my-group/my-project", "title": "Fix the build"}'
  gitlab-mcp call branch.delete project_id=42 branch=old confirm=true
  gitlab-mcp call commit.create - < commit.json`,
		Args: withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			arguments, err := parseArguments(args[1:], cmd.InOrStdin())
			if err != nil {
				return err
			}
			_, eng, err := env.open(cmd)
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
			}, engine.Request{Action: args[0], Arguments: arguments})
			if err != nil {
				return err
			}
			return printResult(cmd, result)
		},
	}
}

// printResult prints text that ends with a newline, except that a redirected file or image keeps exactly its own bytes,
// and what we say about it goes to stderr.
func printResult(cmd *cobra.Command, result *engine.Result) error {
	out := cmd.OutOrStdout()
	redirected := !isTerminal(out)
	if redirected && result.IsDownload() {
		defer result.Close()
		for _, notice := range result.Notices {
			fmt.Fprintln(cmd.ErrOrStderr(), render.Cell(notice))
		}
		if _, err := io.Copy(out, result.File); err != nil {
			return fmt.Errorf("the file is incomplete: %w", err)
		}
		return nil
	}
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
