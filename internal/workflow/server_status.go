package workflow

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/workflow/compose"
)

func serverStatus(ctx context.Context, h engine.Host, _ struct{}) (engine.Answer, error) {
	found := h.Status(ctx)
	text := statusText(found)
	if servers := describeServers(h); len(servers) > 1 {
		text += "\nGive instance for the status of another:\n" + serverTable(servers)
	}
	return engine.Answer{Data: found, Text: text}, nil
}

// statusText words a status, one fact a line.
func statusText(status engine.Status) string {
	var text compose.Text
	text.Field("gitlab-mcp", status.Version)
	text.Field("instance", fmt.Sprintf("%s, %s, %s", status.Instance.Name, status.Instance.URL, serverState(status.Instance)))
	text.Field("default project", status.Instance.Project)
	text.Field("GitLab", cmp.Or(status.GitLabVersion, "unknown"))
	text.Field("catalog", "made from GitLab "+status.CatalogVersion)
	if status.GitLabVersion != "" {
		text.Field("fit", instance.Compare(status.CatalogVersion, status.GitLabVersion).Verdict)
	}
	text.Field("user", cmp.Or(status.User, "unknown"))
	if status.Admin {
		text.Field("administrator", "yes")
	} else if status.User != "" && status.Tier != nil { // a job's token, which has no tier, does not tell
		text.Field("administrator", "no")
	}
	text.Field("scopes", cmp.Or(strings.Join(status.Scopes, ", "), "unknown"))
	text.Field("token expires", status.Expires)
	if status.Tier != nil {
		text.Field("tier", status.Tier.String())
	}
	text.Field("warning", status.TierWarning())
	text.Field("restrictions", cmp.Or(strings.Join(status.Restrictions, "; "), "none"))
	if status.RevealsSecrets {
		text.Field("secrets", "shown unmasked (GITLAB_REVEAL_SECRETS)")
	}
	first := map[string]string{} // by message, the probe that gave it
	for _, problem := range status.Problems {
		if earlier, repeated := first[problem.Message]; repeated {
			problem.Message = "as for " + earlier
		} else {
			first[problem.Message] = problem.Probe
		}
		text.Field("could not read "+problem.Probe, problem.Message)
	}
	return text.String()
}
