package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/cli/setup"
)

func setupCommand(env environment) *cobra.Command {
	var (
		entry setup.Entry
		file  string
		write bool
	)
	cmd := &cobra.Command{
		Use:   "setup claude-desktop|claude-code|vscode|cursor|codex",
		Short: "Print an MCP client's configuration, or merge it into the client's file",
		Long: `Print the configuration that makes an MCP client start this binary, with the settings that flags and the
environment give now. The token is never printed or written.

With --write, merge it into the client's file. The old file is backed up, and everything else in it stays as it is.`,
		Example: `  gitlab-mcp setup cursor
  gitlab-mcp setup claude-code --write --url gitlab.example.com --read-only
  gitlab-mcp setup vscode --write --file .vscode/mcp.json
  gitlab-mcp setup codex --write --name gitlab-work --url gitlab.example.com`,
		Args: withUsage(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			client, err := setup.Find(args[0])
			switch {
			case err != nil:
				return err
			case cmd.Flags().Changed("file") && file == "":
				return errors.New("--file is empty: give a path, or leave the flag out for the client's own file")
			}
			host := setup.Host{OS: runtime.GOOS, Getenv: env.getenv}
			if err := env.fillEntry(cmd, host, &entry); err != nil {
				return err
			}
			if file == "" {
				if file, err = client.File(host); err != nil && write {
					return err
				}
			} else if rest, ok := strings.CutPrefix(file, "~/"); ok && env.getenv("HOME") != "" { // shells leave --file=~/ alone
				file = filepath.Join(env.getenv("HOME"), rest)
			}
			if write {
				return writeEntry(cmd, client, file, entry)
			}
			return printEntry(cmd, client, file, entry)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&write, "write", false, "merge the configuration into the client's file")
	flags.StringVar(&file, "file", "", "the client's `file`, instead of the one for all your projects")
	flags.StringVar(&entry.Name, "name", "gitlab", "the server's `name` in the client")
	flags.BoolVar(&entry.Replace, "force", false, "replace an entry of that name that starts another server")
	return cmd
}

// fillEntry refuses settings with which the server would not start.
func (e environment) fillEntry(cmd *cobra.Command, host setup.Host, entry *setup.Entry) error {
	cfg, _, err := e.open(cmd)
	if err != nil {
		return err
	}
	if cfg.HTTP.Addr != "" {
		return errors.New("setup configures a server that the client starts, on stdio: unset --http, GITLAB_MCP_HTTP and http in the settings file")
	}
	if entry.Variables, err = config.Variables(cmd.Flags(), e.getenv); err != nil {
		return err
	}
	entry.Variables = append(entry.Variables, setup.Environment(host)...)
	if entry.Command, err = ownPath(); err != nil {
		return fmt.Errorf("this binary's path is unknown: %w", err)
	}
	if strings.Contains(entry.Command, string(filepath.Separator)+"go-build") {
		fmt.Fprintln(cmd.ErrOrStderr(), "This binary is a temporary build: run `make install`, then setup from the installed one.")
	}
	return nil
}

// ownPath prefers the link that this binary was started through, which outlives an upgrade.
func ownPath() (string, error) {
	actual, err := os.Executable()
	if err != nil {
		return "", err
	}
	if typed, err := exec.LookPath(os.Args[0]); err == nil {
		typedInfo, typedErr := os.Stat(typed)
		actualInfo, actualErr := os.Stat(actual)
		if typedErr == nil && actualErr == nil && os.SameFile(typedInfo, actualInfo) {
			return filepath.Abs(typed)
		}
	}
	return actual, nil
}

func printEntry(cmd *cobra.Command, client setup.Client, file string, entry setup.Entry) error {
	text, notes, err := client.Merge("", entry)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(cmd.OutOrStdout(), text); err != nil {
		return err
	}
	if file == "" {
		file = client.Title + "'s configuration"
	}
	advise(cmd, "Merge this into "+file+", or run again with --write.", notes, client)
	return nil
}

func writeEntry(cmd *cobra.Command, client setup.Client, file string, entry setup.Entry) error {
	written, err := client.Write(file, entry)
	switch {
	case err != nil:
		return err
	case !written.Changed:
		advise(cmd, file+" is already up to date.", written.Notes, client)
	case written.Backup == "":
		advise(cmd, "Created "+file+".", written.Notes, client)
	default:
		advise(cmd, "Updated "+file+". The old file is "+written.Backup+".", written.Notes, client)
	}
	return nil
}

func advise(cmd *cobra.Command, outcome string, notes []string, client setup.Client) {
	for _, line := range append([]string{outcome}, notes...) {
		fmt.Fprintln(cmd.ErrOrStderr(), line)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Then restart %s. If anything fails, run `gitlab-mcp doctor` with the same settings.\n", client.Title)
}
