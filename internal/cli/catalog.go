package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"
)

// openAITool is a function tool of OpenAI's Chat Completions API.
type openAITool struct {
	Type     string         `json:"type"`
	Function openAIFunction `json:"function"`
}

type openAIFunction struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
}

func catalogCommand(env environment) *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "catalog",
		Short: "Print the actions or tools that the settings offer",
		Example: `  gitlab-mcp catalog --tier ultimate | jq -r '.actions[].id'
  gitlab-mcp catalog --format openai --tool-surface dynamic`,
		Args: withUsage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if format != "json" && format != "openai" {
				return fmt.Errorf("unknown --format %q: use json or openai", format)
			}
			tools, offer, err := env.view(cmd)
			if err != nil {
				return err
			}
			if format == "json" {
				return printJSON(cmd, offer.Export())
			}
			functions := []openAITool{}
			for _, tool := range tools.Tools(offer) {
				functions = append(functions, openAITool{"function", openAIFunction{tool.Name, tool.Description, tool.RawInputSchema}})
			}
			return printJSON(cmd, functions)
		},
	}
	cmd.Flags().StringVar(&format, "format", "json", "json (actions and routes) or openai (the surface's tools as functions)")
	return cmd
}
