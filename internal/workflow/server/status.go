package server

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/render"
)

func status(ctx context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	found := h.Status(ctx)
	text := describe(found)
	if servers := describeAll(h); len(servers) > 1 {
		text += "\nGive instance for the status of another:\n" + table(servers)
	}
	return engine.Answer{Data: found, Text: text}, nil
}

// describe words a status, one fact a line.
func describe(status engine.Status) string {
	var text strings.Builder
	line := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%s: %s\n", name, render.Cell(value))
		}
	}
	line("gitlab-mcp", status.Version)
	line("instance", fmt.Sprintf("%s, %s, %s", status.Instance.Name, status.Instance.URL, state(status.Instance)))
	line("default project", status.Instance.Project)
	line("GitLab", cmp.Or(status.GitLabVersion, "unknown"))
	line("catalog", "made from GitLab "+status.CatalogVersion)
	if status.GitLabVersion != "" {
		line("fit", instance.Compare(status.CatalogVersion, status.GitLabVersion).Verdict)
	}
	line("user", cmp.Or(status.User, "unknown"))
	line("scopes", cmp.Or(strings.Join(status.Scopes, ", "), "unknown"))
	line("token expires", status.Expires)
	if status.Tier != nil {
		line("tier", status.Tier.String())
	}
	line("restrictions", cmp.Or(strings.Join(status.Restrictions, "; "), "none"))
	if status.RevealsSecrets {
		line("secrets", "shown unmasked (GITLAB_REVEAL_SECRETS)")
	}
	first := map[string]string{} // by message, the probe that gave it
	for _, problem := range status.Problems {
		if earlier, repeated := first[problem.Message]; repeated {
			problem.Message = "as for " + earlier
		} else {
			first[problem.Message] = problem.Probe
		}
		line("could not read "+problem.Probe, problem.Message)
	}
	return text.String()
}
