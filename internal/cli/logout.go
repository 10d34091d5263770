package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/gitlab/auth"
)

func logoutCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "logout",
		Short: "Remove the stored credential, and revoke it if it is an OAuth one",
		Example: `  gitlab-mcp logout
  gitlab-mcp logout --url gitlab.example.com
  gitlab-mcp logout --instance work`,
		Args: refuseArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			account, err := env.account(cmd)
			if err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			farewell, err := auth.SignOut(ctx, account.Store, account.Client)
			if err != nil {
				return err
			}
			out, root := cmd.ErrOrStderr(), account.Client.BaseURL()
			switch {
			case !farewell.Found:
				fmt.Fprintf(out, "No sign-in to %s is stored.\n", root)
			case farewell.Revoked:
				fmt.Fprintf(out, "Signed out of %s, and the token is revoked.\n", root)
			case farewell.RevokeErr != nil:
				fmt.Fprintf(out, "Signed out of %s, but the token was not revoked: %v.\nRevoke it in your GitLab user settings.\n", root, farewell.RevokeErr)
			default:
				fmt.Fprintf(out, "Signed out of %s. The pasted token stays valid until you revoke it in GitLab.\n", root)
			}
			if farewell.KeyringErr != nil {
				fmt.Fprintf(out, "The keyring could not be used (%v): delete its gitlab-mcp item for %s yourself.\n", farewell.KeyringErr, root)
			}
			if account.HasToken {
				fmt.Fprintln(out, "A token is configured for this instance, and is still used.")
			}
			return nil
		},
	}
	addInstanceFlag(cmd)
	return cmd
}
