package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gitlab-mcp/internal/server/surface"
)

func describeCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "describe [ID | DOMAIN]",
		Short:   "Show an action's parameters and an example, a domain's actions, or the domains",
		Example: "  gitlab-mcp describe merge_request.create\n  gitlab-mcp describe issue --json",
		Args:    withUsage(cobra.MaximumNArgs(2)),
	}
	wantsJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		tools, offer, err := env.view(cmd)
		if err != nil {
			return err
		}
		id, out := undashed(strings.Join(args, ".")), cmd.OutOrStdout()
		if id == "" {
			_, err = fmt.Fprint(out, domainsHelp(offer, widthOf(out)))
			return err
		}
		if domain := offer.Catalog.Domain(id); domain != nil {
			if wantsJSON() {
				return printJSON(cmd, slices.DeleteFunc(tools.Manifest(offer).Entries, func(e surface.Entry) bool { return !strings.HasPrefix(e.ID, id+".") }))
			}
			_, err = fmt.Fprint(out, domainHelp(domain, offer, widthOf(out)))
			return err
		}
		detail, err := tools.Describe(id, offer)
		switch {
		case err != nil:
			return errors.New(syntax{catalog: offer.Catalog}.reword(err.Error()))
		case wantsJSON():
			return printJSON(cmd, detail)
		}
		_, err = fmt.Fprint(out, actionHelp(offer.Catalog.Find(detail.ID), offer, widthOf(out)))
		return err
	}
	return cmd
}

// jsonFlag adds --json, and returns whether the command is to print JSON. It is by default when redirected.
func jsonFlag(cmd *cobra.Command) func() bool {
	asked := cmd.Flags().Bool("json", false, "print JSON, which is the default when the output is not a terminal")
	return func() bool { return *asked || !cmd.Flags().Changed("json") && terminalOf(cmd.OutOrStdout()) == nil }
}
