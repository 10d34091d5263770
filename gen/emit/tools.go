package emit

import (
	"fmt"

	"gitlab-mcp/internal/catalog"
)

const (
	schemasDir = "schemas"
	toolsDir   = "tools"
)

// addTools adds each domain's individual tools and each action's input schema, as they are on Ultimate.
func (f Files) addTools(c *catalog.Catalog) error {
	for _, domain := range c.Domains {
		var tools []catalog.Tool
		for _, action := range domain.Actions {
			tool := action.Tool(catalog.Ultimate)
			if err := f.addJSON(schemasDir+"/"+domain.Name+"/"+action.Name()+".json", tool.InputSchema, "  "); err != nil {
				return fmt.Errorf("schema of %s: %w", action.ID, err)
			}
			tools = append(tools, tool)
			if action.ID == catalog.ResolveAction {
				tool.Name = catalog.ResolveTool
				tools = append(tools, tool)
			}
		}
		if err := f.addJSON(toolsDir+"/"+domain.Name+".json", tools, " "); err != nil {
			return fmt.Errorf("tools of %s: %w", domain.Name, err)
		}
	}
	return nil
}
