package resolve

import (
	"context"
	"fmt"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/textutil"
)

// inferProject fills a missing project from the settings, or else from the workspace.
func (r *Resolver) inferProject(ctx context.Context, d *Draft) error {
	if !bind.WantsProject(d.Action, d.Args.Values) {
		return nil
	}
	several := len(r.Workspace.Instances) > 1
	if own := r.Connection.Instance; own.Project != "" {
		if several {
			return d.useProject(own.Project, fmt.Sprintf("the default of instance %q", own.Name))
		}
		return d.useProject(own.Project, "from GITLAB_PROJECT")
	}
	found, err := r.Workspace.Search(ctx)
	if err != nil {
		return err
	}
	candidates := found.Candidates()
	chosen, ok := found.Choose(d.Action.Effect != catalog.Read)
	switch {
	case len(candidates) == 0:
		d.noProject = noProject(found)
		return nil
	case !ok && d.Action.Kind == catalog.KindGo && bind.RunsEverywhere(d.Action):
		return nil // its other parameters may name the project
	case !ok:
		return undecided(d.Action, found, several)
	}
	source := fmt.Sprintf("from remote %s of %s (%s)", chosen.Name, chosen.Dir, found.Source)
	if several {
		source = fmt.Sprintf("on instance %q, %s", chosen.Instance, source)
	}
	var others []string
	for _, other := range candidates {
		if !other.Is(chosen.Project) {
			others = append(others, other.Path+" ("+other.Name+")")
		}
	}
	if len(others) > 0 {
		source += ". Give project_id for " + textutil.List(others, ", ")
	}
	d.projectInferred = true
	return d.useProject(chosen.Path, source)
}

func (d *Draft) useProject(project, source string) error {
	if err := d.set(bind.Values{catalog.ProjectID: project}); err != nil {
		return err
	}
	if bind.RunsEverywhere(d.Action) && d.Action.Kind != catalog.KindGo {
		source += `. project_id "*" looks everywhere`
	}
	d.Assume("Project %s, %s.", d.Args.Values[catalog.ProjectID], source)
	return nil
}

func noProject(found *workspace.Workspace) error {
	why := ""
	if len(found.Skipped) > 0 {
		why = ": " + textutil.List(found.Skipped, "; ")
	}
	return fmt.Errorf("no project could be inferred%s. Give project_id (a path such as group/project; project.list "+
		"finds it) or web_url, or set GITLAB_PROJECT", why)
}

// undecided asks for a project, listing those of the workspace.
func undecided(action *catalog.Action, found *workspace.Workspace, severalInstances bool) error {
	var lines []string
	for _, candidate := range found.Candidates() {
		line := fmt.Sprintf("%s (remote %s of %s)", candidate.Path, candidate.Name, candidate.Dir)
		if severalInstances {
			line += fmt.Sprintf(", with instance %q", candidate.Instance)
		}
		lines = append(lines, line)
	}
	why := "the workspace has several projects"
	if len(lines) == 1 {
		why = found.Doubt + ", and a write does not guess"
	}
	choices := []string{textutil.List(lines, "\n- ")}
	if bind.RunsEverywhere(action) {
		choices = append(choices, `"*" (everywhere)`)
	}
	return fmt.Errorf("%s: project_id is required, because %s. Nothing was sent. Give one of:\n- %s",
		action.ID, why, strings.Join(choices, "\n- "))
}
