package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"
	"golang.org/x/term"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
)

// terminalOf returns the stream's terminal, or nil if it is redirected.
func terminalOf(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// widthOf returns how many columns the stream's terminal has, or 0 if that is unknown.
func widthOf(stream io.Writer) (width int) {
	if terminal := terminalOf(stream); terminal != nil {
		width, _, _ = term.GetSize(int(terminal.Fd()))
	}
	return width
}

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// printOutputs prints as jq -r does: each output on a line, and text without its quotes.
func printOutputs(cmd *cobra.Command, result *engine.Result) error {
	printNotices(cmd, result)
	out, onTerminal := bufio.NewWriter(cmd.OutOrStdout()), terminalOf(cmd.OutOrStdout()) != nil
	for _, output := range result.Outputs {
		switch value := gjson.ParseBytes(output); {
		case value.Type != gjson.String:
			fmt.Fprintf(out, "%s\n", output)
		case onTerminal:
			fmt.Fprintln(out, render.Printable(value.Str))
		default:
			fmt.Fprintln(out, value.Str)
		}
	}
	return out.Flush()
}

func printNotices(cmd *cobra.Command, result *engine.Result) {
	for _, notice := range result.Notices {
		fmt.Fprintln(cmd.ErrOrStderr(), render.Cell(notice))
	}
}

// printResult lays a result out for a person on a terminal. Redirected, it is the model's text and is never cut; a file
// or image then keeps exactly its own bytes, and what we say about it goes to stderr.
func printResult(cmd *cobra.Command, result *engine.Result, own syntax) error {
	out := cmd.OutOrStdout()
	redirected := terminalOf(out) == nil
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
	case redirected || result.Show.JSON:
		_, err = fmt.Fprintln(out, strings.TrimSuffix(output.Text, "\n"))
	default:
		screen := render.Terminal{Reword: own.reword}
		if len(result.Show.Select) == 0 && result.Outputs == nil { // what was asked for by name is shown whole
			screen.Width = widthOf(out)
		}
		_, err = fmt.Fprintln(out, screen.Show(output.Text))
	}
	return err
}
