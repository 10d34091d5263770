package resolve

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/workspace"
)

// Workspace is the caller's side of one call: the instances that they can reach and the folders that they have open.
// It is safe for concurrent use once the instance is chosen.
type Workspace struct {
	Instances instance.Set
	Principal instance.Principal
	Machine   workspace.Machine
	// Roots returns the client's root URIs. It may be nil.
	Roots func(context.Context) ([]string, error)

	candidates instance.Set // those that a git remote may point to
	mu         sync.Mutex
	found      *workspace.Workspace
}

// Search returns the open checkouts, looking once. A remote caller has none: the folders that they name are not this
// machine's. The error is that of Roots.
func (w *Workspace) Search(ctx context.Context) (found *workspace.Workspace, err error) {
	if w.Principal.Remote {
		return &workspace.Workspace{
			Checkouts: []workspace.Checkout{}, Skipped: []string{"a server over HTTP cannot see the client's folders"},
		}, nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.found != nil {
		return w.found, nil
	}
	var roots []string
	if w.Roots != nil {
		roots, err = w.Roots(ctx)
	}
	if err == nil {
		w.found = w.Machine.Search(roots, w.gitlabs())
	}
	return w.found, err
}

// ProjectOf returns the project that a git remote's URL names.
func (w *Workspace) ProjectOf(remoteURL string) (workspace.Project, error) {
	machine := w.Machine
	if w.Principal.Remote {
		machine = workspace.Machine{}
	}
	projects, err := machine.Resolve(remoteURL, w.gitlabs())
	switch {
	case err != nil:
		return workspace.Project{}, fmt.Errorf("the remote %w. Give an address from `git remote -v` that is on this "+
			"GitLab, or point GITLAB_URL at the remote's", err)
	case len(projects) > 1:
		return workspace.Project{}, fmt.Errorf("the remote fits the instances %q and %q: give instance",
			projects[0].Instance, projects[1].Instance)
	}
	return projects[0], nil
}

func (w *Workspace) gitlabs() (open []workspace.GitLab) {
	for _, candidate := range w.candidates {
		open = append(open, workspace.GitLab{Name: candidate.Name, URL: candidate.BaseURL()})
	}
	return open
}

// HadChoice reports whether the call named no instance, and another could have taken it.
func (w *Workspace) HadChoice() bool { return len(w.candidates) > 1 }

// ChooseInstance returns the one instance of a call: the one that it names or links to, else the one that its remote
// or the workspace has its project from, else the default.
func (w *Workspace) ChooseInstance(ctx context.Context, d *Draft) (*instance.Instance, error) {
	name, link := d.Args.Options.Instance, linkOf(d.Args)
	chosen, err := w.Instances.Pick(w.Principal, name, link)
	if err != nil {
		return nil, err
	}
	reachable := w.Instances.Reachable(w.Principal)
	w.candidates = reachable
	if name != "" || link != "" {
		w.candidates = instance.Set{chosen}
	}
	if w.HadChoice() {
		home, err := w.homeOf(ctx, d, chosen)
		if err != nil {
			return nil, err
		}
		if i := slices.Index(reachable.Names(), home); i >= 0 {
			chosen = reachable[i]
		}
	}
	if name == "" && chosen != reachable[0] { // the reply's ids mean other things on the default instance
		d.Assume("On instance %q: give instance with any id from here.", chosen.Name)
	}
	return chosen, nil
}

// linkOf returns the call's web_url, or a URL that it gives as the project or group.
func linkOf(args *bind.Arguments) string {
	for _, name := range []string{catalog.ProjectID, catalog.GroupID} {
		if address, _ := args.Values[name].(string); args.Options.WebURL == "" && strings.Contains(address, "://") {
			return address
		}
	}
	return args.Options.WebURL
}

// homeOf names the instance that the call's project is from, or none if the default will do.
func (w *Workspace) homeOf(ctx context.Context, d *Draft, fallback *instance.Instance) (string, error) {
	if remote, given := d.Args.Values[catalog.RemoteURL].(string); given && d.Action.Kind == catalog.KindGo {
		project, _ := w.ProjectOf(remote) // the handler reports a failure
		return project.Instance, nil
	}
	path, _ := d.Args.Values[catalog.ProjectID].(string)
	unnamed := fallback.Project == "" && bind.WantsProject(d.Action, d.Args.Values)
	if !unnamed && (!strings.Contains(path, "/") || strings.EqualFold(path, fallback.Project)) {
		return "", nil
	}
	found, err := w.Search(ctx)
	if err != nil {
		return "", err
	}
	if unnamed {
		if chosen, ok := found.Choose(d.Action.Effect != catalog.Read); ok {
			return chosen.Instance, nil
		}
		return "", nil
	}
	homes := slices.DeleteFunc(w.candidates.Names(), func(name string) bool {
		return len(found.CheckoutsOf(workspace.Project{Path: path, Instance: name})) == 0
	})
	switch {
	case len(homes) == 0 || slices.Contains(homes, fallback.Name):
		return "", nil
	case len(homes) > 1:
		return "", fmt.Errorf("the workspace has %s from the instances %s: give instance", path, strings.Join(homes, " and "))
	}
	return homes[0], nil
}
