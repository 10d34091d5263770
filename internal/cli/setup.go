package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/cli/setup"
)

// setupFlags are the flags that setup has beside the settings.
type setupFlags struct {
	name, file, server  string
	write, force, oauth bool
}

func setupCommand(env environment) *cobra.Command {
	var (
		f     setupFlags
		names []string
	)
	for _, client := range setup.Clients() {
		names = append(names, client.Name)
	}
	cmd := &cobra.Command{
		Use:   "setup " + strings.Join(names, "|"),
		Short: "Print an MCP client's configuration, or merge it into the client's file",
		Long: `Print the configuration that makes an MCP client start this binary, with the settings that flags and the
environment give now. With --server, the client connects to a team's HTTP server instead. The token is never
printed or written.

With --write, merge it into the client's file. The old file is backed up, and everything else in it stays as it is.`,
		Example: `  gitlab-mcp setup cursor
  gitlab-mcp setup claude-code --write --url gitlab.example.com --read-only
  gitlab-mcp setup vscode --write --file .vscode/mcp.json
  gitlab-mcp setup codex --write --name gitlab-work --url gitlab.example.com
  gitlab-mcp setup gemini --write --server https://mcp.example.com/mcp`,
		Args: withUsage(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			client, err := setup.Find(args[0])
			if err != nil {
				return err
			}
			entry, err := env.setupEntry(cmd, f)
			if err != nil {
				return err
			}
			file := f.file
			if file == "" {
				if file, err = client.File(entry.Host); err != nil && f.write {
					return err
				}
			} else if rest, ok := strings.CutPrefix(file, "~/"); ok && env.getenv("HOME") != "" { // shells leave --file=~/ alone
				file = filepath.Join(env.getenv("HOME"), rest)
			}
			if f.write {
				return writeEntry(cmd, client, file, entry)
			}
			return printEntry(cmd, client, file, entry)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.write, "write", false, "merge the configuration into the client's file")
	flags.StringVar(&f.file, "file", "", "the client's `file`, instead of the one for all your projects")
	flags.StringVar(&f.name, "name", "", "the server's `name` in the client (default: the one it has, or gitlab)")
	flags.BoolVar(&f.force, "force", false, "replace an entry of that name that starts another server")
	flags.StringVar(&f.server, "server", "", "connect to the team's HTTP server at this `address`, instead of starting this binary")
	flags.BoolVar(&f.oauth, "oauth", false, "with --server: send no token, so that the client signs in")
	return cmd
}

// setupEntry refuses settings with which the server would not start.
func (e environment) setupEntry(cmd *cobra.Command, f setupFlags) (setup.Entry, error) {
	entry := setup.Entry{Name: f.name, Replace: f.force, Host: setup.Host{OS: runtime.GOOS, Getenv: e.getenv}}
	for _, name := range []string{"file", "name", "server"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return entry, fmt.Errorf("--%s is empty: give it a value, or leave the flag out", name)
		}
	}
	cfg, _, err := e.open(cmd)
	switch {
	case err != nil:
		return entry, err
	case cfg.HTTP.Addr != "":
		return entry, errors.New("--http serves HTTP, but a client starts the server on stdio: unset --http, GITLAB_MCP_HTTP and http in the settings file. To connect to a running server, give --server")
	case f.oauth && f.server == "":
		return entry, errors.New("--oauth needs --server. To sign in on this machine, run `gitlab-mcp login`")
	}
	if entry.Variables, err = config.Variables(cmd.Flags(), e.getenv); err != nil {
		return entry, err
	}
	if entry.Command, err = ownPath(); err != nil {
		return entry, fmt.Errorf("this binary's path is unknown: %w", err)
	}
	if f.server != "" {
		if entry.Server, err = setup.NewServer(f.server); err != nil {
			return entry, err
		}
		entry.Server.OAuth = f.oauth
		entry.Server.Npx, _ = exec.LookPath("npx") // only a client that needs the bridge misses it
		return entry, nil
	}
	if builtByGoRun(entry.Command) {
		return entry, errors.New("this binary is a temporary build, which a client could not start: run `make install`, then setup from the installed one")
	}
	entry.Start = func(cfg *config.Config) error {
		_, err := app.New(cfg, slog.New(slog.DiscardHandler))
		return err
	}
	return entry, nil
}

func builtByGoRun(path string) bool {
	return strings.Contains(path, string(filepath.Separator)+"go-build") && strings.TrimSuffix(filepath.Base(path), ".exe") == "gitlab-mcp"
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
	advise(cmd, "Merge this into "+file+", or run again with --write.", notes, client, entry)
	return nil
}

func writeEntry(cmd *cobra.Command, client setup.Client, file string, entry setup.Entry) error {
	written, err := client.Write(file, entry)
	switch {
	case err != nil:
		return err
	case !written.Changed:
		advise(cmd, file+" is already up to date.", written.Notes, client, entry)
	case written.Backup == "":
		advise(cmd, "Created "+file+".", written.Notes, client, entry)
	default:
		advise(cmd, "Updated "+file+". The old file is "+written.Backup+".", written.Notes, client, entry)
	}
	return nil
}

func advise(cmd *cobra.Command, outcome string, notes []string, client setup.Client, entry setup.Entry) {
	for _, line := range append([]string{outcome}, notes...) {
		fmt.Fprintln(cmd.ErrOrStderr(), line)
	}
	next := "Then restart " + client.Title + "."
	if entry.Server == nil {
		next += " If anything fails, run `gitlab-mcp doctor` with the same settings."
	}
	fmt.Fprintln(cmd.ErrOrStderr(), next)
}
