package doctor

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/instance/tier"
	"gitlab-mcp/internal/local/workspace"
)

func (x *examination) checkVersion() {
	if p := x.probe("version"); p != nil {
		result := Failed
		if p.kind == gitlab.MissingPermission || p.kind == gitlab.Forbidden {
			result = Warning // no action depends on it
		}
		x.add("version", result, "It cannot be read: %s", p.message)
		return
	}
	fit := instance.Compare(x.status.CatalogVersion, x.status.GitLabVersion)
	found := fmt.Sprintf("GitLab %.40s, catalog %s. %s", fit.GitLabVersion, fit.CatalogVersion, fit.Verdict)
	switch {
	case fit.Outgrown:
		x.add("version", Warning, "%s Upgrade gitlab-mcp, or run in its source: %s", found, fit.Command)
	case fit.Older:
		x.add("version", Warning, "%s The rest work; upgrade GitLab to get them.", found)
	default:
		x.add("version", OK, "%s", found)
	}
}

func (x *examination) checkTier() {
	const advice = "If you have Premium or Ultimate, set GITLAB_TIER."
	if warning := x.status.TierWarning(); warning != "" {
		x.add("tier", Warning, "%s. %s", x.status.Tier, warning)
		return
	}
	switch decision := x.status.Tier; decision.Source {
	case tier.SourceNoAnswer, tier.SourceRejected:
		x.add("tier", Warning, "%s. %s", decision, advice)
	case tier.SourceNoSign:
		x.add("tier", OK, "%s. %s", decision, advice)
	default:
		x.add("tier", OK, "%s", decision)
	}
}

// checkProject reads the project that a call without one would use.
func (x *examination) checkProject(ctx context.Context) {
	project, source := x.instance.Project, "the settings (GITLAB_PROJECT)"
	if project == "" {
		found := x.cfg.Machine.Search(nil, []workspace.GitLab{x.gitlab})
		chosen, ok := found.Choose(false)
		if !ok {
			x.skip(noProject(found), "project")
			return
		}
		project, source = chosen.Path, "remote "+chosen.Name+" of "+chosen.Dir
	}
	const read = "project.get"
	if !x.engine.Offer(ctx, &engine.Caller{}).Includes(x.engine.Catalog().Find(read)) {
		x.add("project", Skipped, "%s, from %s; not read, because the settings leave out %s", project, source, read)
		return
	}
	arguments, err := json.Marshal(map[string]string{catalog.ProjectID: project, catalog.OptionInstance: x.instance.Name})
	if err == nil {
		_, err = x.engine.Call(ctx, &engine.Caller{}, engine.Request{Action: read, Arguments: arguments})
	}
	if err != nil {
		x.add("project", Failed, "%s, from %s, cannot be read: %v", project, source, err)
		return
	}
	x.add("project", OK, "%s, from %s", project, source)
}

func noProject(found *workspace.Workspace) string {
	why := "none was detected here"
	if len(found.Candidates()) > 0 {
		why = "there are several here"
	} else if len(found.Skipped) > 0 {
		why += " (" + strings.Join(found.Skipped, "; ") + ")"
	}
	return why + ". Run this in a checkout or set GITLAB_PROJECT; otherwise calls must give project_id."
}
