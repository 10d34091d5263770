package workflow

import (
	"context"
	"fmt"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/render"
)

func checkUpdate(ctx context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	made := h.CatalogVersion()
	running, err := h.Connection.Version(ctx)
	if err != nil {
		return engine.Answer{}, fmt.Errorf("the catalog is from GitLab %s, but the instance's version could not be read: %w", made, err)
	}
	fit := instance.Compare(made, running)
	text := fmt.Sprintf("The instance runs GitLab %s, and the catalog is from %s. %s", render.Cell(running), made, fit.Verdict)
	if fit.Command != "" {
		text += "\nRun this in a checkout of gitlab-mcp, then restart the server:\n" + fit.Command
	}
	return engine.Answer{Data: fit, Text: text}, nil
}
