package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/local/workspace"
)

// mostListed bounds the candidates or reasons in one message.
const mostListed = 12

// Workspace returns the checkouts that the user has open. A remote caller has none: the folders that it names are not
// this machine's. The error is that of [Caller.Roots].
func (s *Session) Workspace(ctx context.Context) (*workspace.Workspace, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.found != nil {
		return s.found, nil
	}
	if s.caller.Remote {
		return &workspace.Workspace{
			Checkouts: []workspace.Checkout{}, Skipped: []string{"a server over HTTP cannot see the client's folders"},
		}, nil
	}
	var roots []string
	if s.caller.Roots != nil {
		var err error
		if roots, err = s.caller.Roots(ctx); err != nil {
			return nil, err
		}
	}
	s.found = s.engine.machine.Search(roots, s.gitlabs())
	return s.found, nil
}

// DefaultProject returns the configured project of the session's instance. It may be empty.
func (s *Session) DefaultProject() string { return s.instance.Project }

// FollowRemote returns the project that a git remote's URL names, and moves the session to its instance. A handler
// calls it before its first step.
func (s *Session) FollowRemote(remoteURL string) (workspace.Project, error) {
	machine := s.engine.machine
	if s.caller.Remote {
		machine = workspace.Machine{}
	}
	projects, err := machine.Resolve(remoteURL, s.gitlabs())
	switch {
	case err != nil:
		return workspace.Project{}, fmt.Errorf("the remote %w. Give an address from `git remote -v` that is on this "+
			"GitLab, or point GITLAB_URL at the remote's", err)
	case len(projects) > 1:
		return workspace.Project{}, fmt.Errorf("the remote fits the instances %q and %q: give instance",
			projects[0].Instance, projects[1].Instance)
	}
	s.moveTo(projects[0].Instance)
	return projects[0], nil
}

// gitlabs returns the instances that a remote may pick: all, unless the call has picked one.
func (s *Session) gitlabs() (open []workspace.GitLab) {
	for _, instance := range s.engine.reachable(s.caller) {
		if !s.picked || instance == s.instance {
			open = append(open, workspace.GitLab{Name: instance.Name, URL: instance.Client.BaseURL()})
		}
	}
	return open
}

func (s *Session) moveTo(name string) {
	s.instance = s.engine.instances[slices.IndexFunc(s.engine.instances, func(i *Instance) bool { return i.Name == name })]
}

// followWorkspace moves a call that names no project to the instance of the workspace's, before that instance's tier
// is asked about.
func (s *Session) followWorkspace(ctx context.Context, j *job) error {
	if len(s.gitlabs()) == 1 || s.instance.Project != "" || !lacksProject(j) {
		return nil
	}
	found, err := s.Workspace(ctx)
	if err != nil {
		return err
	}
	if chosen, ok := found.Choose(j.action.Effect != catalog.Read); ok {
		s.moveTo(chosen.Instance)
	}
	return nil
}

// lacksProject reports whether the job needs a project, or would be narrowed to one without being spoilt by it.
func lacksProject(j *job) bool {
	if !bind.TakesProject(j.action, j.args.Values) {
		return false
	}
	if _, err := bind.Route(j.action, j.args.Values); err != nil {
		return true
	}
	narrowed := maps.Clone(j.args.Values)
	narrowed[catalog.ProjectID] = "1"
	_, err := bind.Route(j.action, narrowed)
	return err == nil
}

// inferProject fills a missing project from the settings, or else from the workspace.
func (s *Session) inferProject(ctx context.Context, j *job) error {
	if !lacksProject(j) {
		return nil
	}
	if s.instance.Project != "" {
		source := "from GITLAB_PROJECT"
		if len(s.engine.instances) > 1 {
			source = fmt.Sprintf("the default of instance %q", s.instance.Name)
		}
		return s.useProject(j, s.instance.Project, source)
	}
	found, err := s.Workspace(ctx)
	if err != nil {
		return err
	}
	candidates := found.Candidates()
	chosen, ok := found.Choose(j.action.Effect != catalog.Read)
	switch {
	case len(candidates) == 0:
		if _, missing := bind.Route(j.action, j.args.Values); missing != nil {
			return s.invalid(ctx, j.action, errors.Join(missing, noProject(found)))
		}
		return nil
	case !ok && j.action.Workflow && bind.RunsEverywhere(j.action):
		return nil // its other parameters may name the project
	case !ok:
		return s.undecided(j, found)
	}
	source := fmt.Sprintf("from remote %s of %s (%s)", chosen.Name, chosen.Dir, found.Source)
	if len(s.engine.instances) > 1 {
		source = fmt.Sprintf("on instance %q, %s", chosen.Instance, source)
	}
	var others []string
	for _, other := range candidates {
		if !other.Is(chosen.Project) {
			others = append(others, other.Path+" ("+other.Name+")")
		}
	}
	if len(others) > 0 {
		source += ". Give project_id for " + strings.Join(bounded(others), ", ")
	}
	j.projectInferred = true
	return s.useProject(j, chosen.Path, source)
}

func (s *Session) useProject(j *job, project, source string) error {
	if err := setParams(j, Params{catalog.ProjectID: project}); err != nil {
		return err
	}
	if bind.RunsEverywhere(j.action) && !j.action.Workflow {
		source += `. project_id "*" looks everywhere`
	}
	s.inferred("Project %s, %s.", j.args.Values[catalog.ProjectID], source)
	return nil
}

// inferred tells the caller what was assumed, whether the call then succeeds or fails.
func (s *Session) inferred(format string, args ...any) {
	s.Notice(format, args...)
	s.assumed += "\n" + fmt.Sprintf(format, args...)
}

func noProject(found *workspace.Workspace) error {
	why := ""
	if len(found.Skipped) > 0 {
		why = ": " + strings.Join(bounded(found.Skipped), "; ")
	}
	return fmt.Errorf("no project could be inferred%s. Give project_id (a path such as group/project; project.list "+
		"finds it) or web_url, or set GITLAB_PROJECT", why)
}

func (s *Session) undecided(j *job, found *workspace.Workspace) error {
	var lines []string
	for _, candidate := range found.Candidates() {
		line := fmt.Sprintf("%s (remote %s of %s)", candidate.Path, candidate.Name, candidate.Dir)
		if len(s.engine.instances) > 1 {
			line += fmt.Sprintf(", with instance %q", candidate.Instance)
		}
		lines = append(lines, line)
	}
	why := "the workspace has several projects"
	if len(lines) == 1 {
		why = found.Doubt + ", and a write does not guess"
	}
	if lines = bounded(lines); bind.RunsEverywhere(j.action) {
		lines = append(lines, `"*" (everywhere)`)
	}
	return fmt.Errorf("%s: project_id is required, because %s. Nothing was sent. Give one of:\n- %s",
		j.action.ID, why, strings.Join(lines, "\n- "))
}

func bounded(items []string) []string {
	if len(items) <= mostListed {
		return items
	}
	return append(items[:mostListed:mostListed], fmt.Sprintf("and %d more", len(items)-mostListed))
}
