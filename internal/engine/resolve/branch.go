package resolve

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/local/workspace"
	"gitlab-mcp/internal/textutil"
)

// The parameters that the current branch can fill.
const (
	mergeRequestIID = catalog.MergeRequestIID
	pipelineID      = "pipeline_id"
)

// branchParam returns the parameter that a read lacks and the current branch can fill, or nil. A workflow may leave
// its pipeline optional because it takes other ways to name one.
func branchParam(d *Draft) *catalog.Param {
	values := d.Args.Values
	if d.Action.Effect != catalog.Read || d.Args.Options.WebURL != "" || values[catalog.ProjectID] == nil {
		return nil
	}
	unnamed := d.Action.Kind == catalog.KindGo && !slices.ContainsFunc(
		[]string{mergeRequestIID, "job_id", "ref", "branch", "sha"}, func(name string) bool { return values[name] != nil })
	if param := d.Action.Param(pipelineID); param != nil && values[pipelineID] == nil && (param.Required || unnamed) {
		return param
	}
	if param := d.Action.Param(mergeRequestIID); param != nil && values[mergeRequestIID] == nil && param.Required {
		return param
	}
	return nil
}

// inferFromBranch gives a read the merge request or pipeline of the current branch, if its project is checked out.
func (r *Resolver) inferFromBranch(ctx context.Context, d *Draft) error {
	param := branchParam(d)
	if param == nil {
		return nil
	}
	found, err := r.Workspace.Search(ctx)
	if err != nil || len(found.Checkouts) == 0 {
		return err
	}
	project, _ := bind.Text(d.Args.Values[catalog.ProjectID])
	if !isPath(project) {
		var numbered instance.Place
		if err := r.Reads.Do(ctx, "project.get", bind.Values{catalog.ProjectID: project}, &numbered); err != nil {
			return err
		}
		project = numbered.ProjectPath
	}
	checkouts := found.CheckoutsOf(workspace.Project{Path: project, Instance: r.Connection.Instance.Name})
	switch {
	case len(checkouts) == 0:
		return nil
	case len(checkouts) > 1:
		err = fmt.Errorf("%s and %s are on different branches", checkouts[0].Dir, checkouts[1].Dir)
	case checkouts[0].Branch == "":
		err = fmt.Errorf("%s is on no branch that can be read", checkouts[0].Dir)
	case param.Name == pipelineID:
		err = branch{r, project, checkouts[0]}.usePipeline(ctx, d)
	default:
		err = branch{r, project, checkouts[0]}.useMergeRequest(ctx, d)
	}
	if err != nil {
		return fmt.Errorf("%s: give %s, because the current branch does not tell: %w", d.Action.ID, param.Name, err)
	}
	return nil
}

// branch is a branch of the project, with its checkout if it is the current one.
type branch struct {
	resolver *Resolver
	project  string
	workspace.Checkout
}

type branchRequest struct {
	IID     int64  `json:"iid"`
	State   string `json:"state"`
	Target  string `json:"target_branch"`
	Project int64  `json:"project_id"`
	Source  int64  `json:"source_project_id"`
}

func (b branch) useMergeRequest(ctx context.Context, d *Draft) error {
	if iid := b.MergeRequest(); iid != "" {
		d.Assume("Merge request !%s, which the current branch follows.", iid)
		return d.set(bind.Values{mergeRequestIID: iid})
	}
	requests, err := b.mergeRequests(ctx)
	switch {
	case err != nil:
		return err
	case len(requests) == 0:
		return fmt.Errorf("%s has no merge request from %s; merge_request.list shows the others", b.project, b.Branch)
	case len(requests) > 1:
		var open []string
		for _, request := range requests {
			open = append(open, fmt.Sprintf("!%d into %s", request.IID, request.Target))
		}
		return fmt.Errorf("%s has several open merge requests: %s", b.Branch, textutil.List(open, ", "))
	}
	d.Assume("Merge request !%d (%s), from the current branch %s.", requests[0].IID, requests[0].State, b.Branch)
	return d.set(bind.Values{mergeRequestIID: fmt.Sprint(requests[0].IID)})
}

// mergeRequests returns the branch's open merge requests, or else its newest one. Other people's forks may have a
// branch of the same name.
func (b branch) mergeRequests(ctx context.Context) ([]branchRequest, error) {
	var requests []branchRequest
	params := bind.Values{catalog.ProjectID: b.project, "source_branch": b.Branch, "state": "all", "per_page": 100}
	if err := b.resolver.Reads.Do(ctx, "merge_request.list", params, &requests); err != nil || len(requests) == 0 {
		return nil, err
	}
	var sources []int64
	for _, home := range b.homes() {
		source := instance.Place{ID: requests[0].Project}
		if !strings.EqualFold(home, b.project) {
			if err := b.resolver.Reads.Do(ctx, "project.get", bind.Values{catalog.ProjectID: home}, &source); err != nil {
				return nil, err
			}
		}
		sources = append(sources, source.ID)
	}
	requests = slices.DeleteFunc(requests, func(r branchRequest) bool { return !slices.Contains(sources, r.Source) })
	slices.SortFunc(requests, func(a, b branchRequest) int { return cmp.Compare(b.IID, a.IID) })
	open := slices.DeleteFunc(slices.Clone(requests), func(r branchRequest) bool { return r.State != "opened" })
	if len(open) > 0 {
		return open, nil
	}
	return requests[:min(1, len(requests))], nil
}

// homes returns the projects that the branch may have been pushed to.
func (b branch) homes() (paths []string) {
	if len(b.Remotes) == 0 { // it was named, not checked out
		return []string{b.project}
	}
	known := slices.ContainsFunc(b.Remotes, func(r workspace.Remote) bool { return r.HasBranch })
	for _, remote := range b.Remotes {
		if remote.Instance == b.resolver.Connection.Instance.Name && (remote.HasBranch || !known) {
			paths = append(paths, remote.Path)
		}
	}
	return paths
}
