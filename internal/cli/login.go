package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/gitlab/auth"
)

// login holds the command's flags.
type login struct {
	clientID, redirectURI string
	scopes                []string
	device, noBrowser     bool
	// openBrowser is tried only when a person is at the terminal.
	openBrowser func(page string)
}

func loginCommand(env environment) *cobra.Command {
	l := login{openBrowser: env.openBrowser}
	cmd := &cobra.Command{
		Use:   "login",
		Short: "Sign in to GitLab and store the credential",
		Long: `Sign in to GitLab, and store the credential in the system's keyring or else in a private file.
It is used whenever no token is configured for that instance.

Without --client-id, paste an access token at the prompt or pipe it to stdin.
With the Application ID of your own OAuth application, approve the sign-in in a browser.`,
		Example: `  gitlab-mcp login --url gitlab.example.com
  gitlab-mcp login < token.txt
  gitlab-mcp login --client-id APPLICATION_ID
  gitlab-mcp login --client-id APPLICATION_ID --device`,
		Args: refuseArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := l.check(cmd); err != nil {
				return err
			}
			account, err := env.account(cmd)
			if err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			return l.run(ctx, cmd, account)
		},
	}
	addInstanceFlag(cmd)
	flags := cmd.Flags()
	flags.StringVar(&l.clientID, "client-id", "", "sign in by OAuth, with your application's `id`")
	flags.BoolVar(&l.device, "device", false, "approve with a code on any device, not in this machine's browser")
	flags.BoolVar(&l.noBrowser, "no-browser", false, "print the address to open, and open no browser")
	flags.StringVar(&l.redirectURI, "redirect-uri", auth.DefaultRedirectURI, "the application's redirect `address`")
	flags.StringSliceVar(&l.scopes, "scopes", []string{"api"}, "OAuth `scopes`, such as read_api")
	return cmd
}

func addInstanceFlag(cmd *cobra.Command) {
	cmd.Flags().String("instance", "", "`name` of an instance in the settings file")
}

// refuseArguments does not repeat an argument, which is likely to be a token.
func refuseArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes no arguments: name the instance with --url or --instance; a token is read only by login, from its prompt or stdin", cmd.Name())
	}
	return nil
}

// account returns the sign-in that the settings point to.
func (e environment) account(cmd *cobra.Command) (app.Account, error) {
	cfg, err := config.Load(cmd.Flags(), e.getenv)
	if err != nil {
		return app.Account{}, err
	}
	for _, warning := range cfg.Warnings {
		e.log.Warn(warning)
	}
	name := cmd.Flag("instance").Value.String()
	if name != "" && cmd.Flags().Changed("url") {
		return app.Account{}, errors.New("give --instance or --url, not both")
	}
	return app.OpenAccount(cfg, name)
}

func (l *login) check(cmd *cobra.Command) error {
	l.clientID = strings.TrimSpace(l.clientID)
	if strings.HasPrefix(l.clientID, "gloas-") || strings.HasPrefix(l.clientID, "glpat-") {
		return errors.New("--client-id holds a secret: give the Application ID, which is public")
	}
	for _, name := range []string{"client-id", "device", "no-browser", "redirect-uri", "scopes"} {
		if l.clientID == "" && cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s is for OAuth, which needs --client-id with the Application ID of an application that you register in GitLab", name)
		}
	}
	return nil
}

func (l *login) run(ctx context.Context, cmd *cobra.Command, account app.Account) error {
	out, root := cmd.ErrOrStderr(), account.Client.BaseURL().String()
	if err := account.Store.Check(ctx); err != nil {
		return err
	}
	credential, err := l.obtain(ctx, cmd, account)
	if err != nil {
		return err
	}
	username, err := auth.Identify(ctx, account.Client, credential.Token)
	switch {
	case err != nil && l.clientID == "":
		return fmt.Errorf("nothing was stored: %w", err)
	case err != nil: // GitLab has just issued the token, so it is worth keeping
		fmt.Fprintln(out, "The new token could not be tried:", err)
	case username == "":
		fmt.Fprintln(out, "The token is valid but may not read its own user. Most actions need the api or read_api scope.")
	default:
		username = " as @" + username
		warnOfScopes(ctx, out, account.Client.WithToken(gitlab.StaticToken(credential.Token)))
	}
	place, err := auth.SignIn(context.WithoutCancel(ctx), account.Store, account.Client, credential)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Signed in to %s%s.\n", root, username)
	if place.KeyringErr != nil {
		fmt.Fprintf(out, "The keyring could not be used: %v.\n", place.KeyringErr)
	}
	if place.File == "" {
		fmt.Fprintln(out, "The credential is in the system's keyring.")
	} else {
		fmt.Fprintf(out, "The credential is in %s, unencrypted and readable only by you.\n", place.File)
	}
	if place.Revoked {
		fmt.Fprintln(out, "The earlier OAuth sign-in is revoked.")
	} else if place.RevokeErr != nil {
		fmt.Fprintf(out, "The earlier OAuth sign-in was not revoked: %v.\nRevoke it in your GitLab user settings.\n", place.RevokeErr)
	}
	if cmd.Flags().Changed("url") {
		fmt.Fprintf(out, "Signing in does not choose the instance: give setup and other commands --url %s too, or set GITLAB_URL.\n", root)
	}
	if account.HasToken {
		fmt.Fprintln(out, "A token is also configured for this instance, and it wins: remove it to use this sign-in.")
	}
	return nil
}

// warnOfScopes is silent when GitLab does not tell the scopes.
func warnOfScopes(ctx context.Context, out io.Writer, client *gitlab.Client) {
	info, err := auth.Inspect(ctx, client)
	switch {
	case err != nil || len(info.Scopes) == 0 || slices.Contains(info.Scopes, "api") || slices.Contains(info.Scopes, "granular"):
	case slices.Contains(info.Scopes, "read_api"):
		fmt.Fprintln(out, "The token has the read_api scope, so it can only read. Writes need the api scope.")
	default:
		fmt.Fprintf(out, "The token has only the scopes %q. Most actions need the api or read_api scope.\n", info.Scopes)
	}
}

func (l *login) obtain(ctx context.Context, cmd *cobra.Command, account app.Account) (auth.Credential, error) {
	out := cmd.ErrOrStderr()
	application := auth.Application{Client: account.Client, ID: l.clientID, Scopes: l.scopes}
	switch {
	case l.clientID == "":
		token, err := readToken(ctx, cmd.InOrStdin(), out, account.Client.BaseURL().String())
		return auth.Credential{Token: token}, err
	case l.device:
		return application.Device(ctx, func(page, code string) {
			fmt.Fprintf(out, "On any device, open this address and confirm the code %s:\n\n  %s\n\n", code, page)
		})
	}
	return application.Browser(ctx, l.redirectURI, func(page, causes string) {
		fmt.Fprintf(out, "Open this address in a browser on this machine:\n\n  %s\n\n%s\n\n", page, causes)
		if !l.noBrowser && terminalOf(out) != nil {
			l.openBrowser(page)
		}
	})
}

// readToken prompts without echo on a terminal, and otherwise reads all of in.
func readToken(ctx context.Context, in io.Reader, out io.Writer, root string) (string, error) {
	const limit = 16 << 10
	read := func() ([]byte, error) { return io.ReadAll(io.LimitReader(in, limit)) }
	if terminal := terminalOf(in); terminal != nil {
		fd := int(terminal.Fd())
		state, err := term.GetState(fd)
		if err != nil {
			return "", err
		}
		defer func() { // an interrupt would leave the echo off
			_ = term.Restore(fd, state)
			fmt.Fprintln(out)
		}()
		fmt.Fprintf(out, "Create a token with the api or read_api scope at\n  %s/-/user_settings/personal_access_tokens\nPaste it here (it is not shown): ", root)
		read = func() ([]byte, error) { return term.ReadPassword(fd) }
	}
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case err := <-done:
		if err != nil {
			return "", fmt.Errorf("the token could not be read: %w", err)
		}
	}
	token := strings.TrimPrefix(strings.TrimFunc(string(data), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Quotation_Mark)
	}), "Bearer ")
	switch {
	case token == "":
		return "", errors.New("no token was given: paste one at the prompt, pipe one to stdin, or use --client-id")
	case len(data) >= limit || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return "", errors.New("the input is not one token: give it alone, in one piece, as ASCII or UTF-8 text")
	}
	return token, nil
}

// openBrowser does its best in silence: the address has been printed.
func (e environment) openBrowser(page string) {
	var opener *exec.Cmd
	switch {
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", page)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", page)
	case e.getenv("DISPLAY") != "" || e.getenv("WAYLAND_DISPLAY") != "":
		opener = exec.Command("xdg-open", page)
	default:
		return
	}
	go func() { _ = opener.Run() }()
}
