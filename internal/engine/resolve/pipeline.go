package resolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/local/workspace"
)

// ErrNoPipeline ends the name of a ref or a merge request that has none.
var ErrNoPipeline = errors.New("has no pipeline")

// sideSources start pipelines that run on a ref without being its CI. GitLab leaves them out of the ref's status.
var sideSources = []string{
	"webide", "parent_pipeline", "ondemand_dast_scan", "ondemand_dast_validation", "security_orchestration_policy",
	"container_registry_push", "duo_workflow", "pipeline_execution_policy_schedule", "dependency_management_security_update",
}

// Pipeline is the one that stands for a ref, a commit or a merge request.
type Pipeline struct {
	ID        int64  `json:"id"`
	ProjectID int64  `json:"project_id"`
	SHA       string `json:"sha"`
	Ref       string `json:"ref"`
	Source    string `json:"source"`

	// Project is the path or id of the project that ran it.
	Project string `json:"-"`
	// Target is the branch that the ref's open merge request goes into, if it has one.
	Target string `json:"-"`
	// NoRequest says that the ref was found to have no open merge request.
	NoRequest bool `json:"-"`
	// NewerCommit is the ref's head, if the pipeline is of an earlier commit.
	NewerCommit string `json:"-"`
}

type commit struct {
	ID      string   `json:"id"`
	Parents []string `json:"parent_ids"`
}

// commit reads what a name stands for. It is empty if that cannot be read, as pipelines may be visible without the code.
func (r *Resolver) commit(ctx context.Context, project, name string) (found commit) {
	_ = r.Reads.Do(ctx, "commit.get", bind.Values{catalog.ProjectID: project, "sha": name, "stats": false}, &found)
	return found
}

// Earlier reports whether a pipeline is known to be of a commit before head. One for merged results runs on a merge of
// the head. A train's commit does not tell, and nor does one with a single parent.
func (r *Resolver) Earlier(ctx context.Context, p Pipeline, head string) bool {
	switch {
	case head == "" || p.SHA == "" || p.SHA == head:
		return false
	case !strings.HasPrefix(p.Ref, "refs/merge-requests/") || strings.HasSuffix(p.Ref, "/head"):
		return true
	case !strings.HasSuffix(p.Ref, "/merge"):
		return false
	}
	parents := r.commit(ctx, p.Project, p.SHA).Parents
	return len(parents) > 1 && !slices.Contains(parents, head)
}

// RefPipeline returns the newest CI pipeline of a branch, its open merge requests included, or of a tag or a commit.
func (r *Resolver) RefPipeline(ctx context.Context, project, ref string) (Pipeline, error) {
	found, err := branch{r, project, workspace.Checkout{Branch: ref}}.pipeline(ctx)
	if errors.Is(err, ErrNoPipeline) && len(ref) >= 7 && strings.Trim(strings.ToLower(ref), "0123456789abcdef") == "" {
		return r.CommitPipeline(ctx, project, ref)
	}
	return found, err
}

// CommitPipeline returns the newest CI pipeline of a commit, whose SHA may be shortened.
func (r *Resolver) CommitPipeline(ctx context.Context, project, sha string) (Pipeline, error) {
	const fullLength = 40
	if len(sha) < fullLength {
		var full commit
		if err := r.Reads.Do(ctx, "commit.get", bind.Values{catalog.ProjectID: project, "sha": sha, "stats": false}, &full); err != nil {
			return Pipeline{}, fmt.Errorf("looking up the commit %.40q: %w", sha, err)
		}
		sha = full.ID
	}
	found, err := r.listPipelines(ctx, "pipeline.list", project, 0, bind.Values{"sha": strings.ToLower(sha)})
	if len(found) == 0 {
		return Pipeline{}, cmp.Or(err, fmt.Errorf("%.200q %w: see what ran with pipeline.list", sha, ErrNoPipeline))
	}
	return found[0], nil
}

// MergeRequestPipeline returns a merge request's head pipeline.
func (r *Resolver) MergeRequestPipeline(ctx context.Context, project string, iid int64) (Pipeline, error) {
	var request struct {
		branchRequest
		Branch string    `json:"source_branch"`
		SHA    string    `json:"sha"`
		Head   *Pipeline `json:"head_pipeline"`
	}
	if err := r.Reads.Do(ctx, "merge_request.get", bind.Values{catalog.ProjectID: project, mergeRequestIID: iid}, &request); err != nil {
		return Pipeline{}, err
	}
	if request.Head == nil {
		return Pipeline{}, fmt.Errorf("merge request !%d %w for its latest commit, or you may not see it: "+
			"merge_request.pipelines lists earlier ones", iid, ErrNoPipeline)
	}
	found, head := *request.Head, request.SHA
	found.Project, found.Target = projectName(found.ProjectID, project, request.Project), request.Target
	if request.State == "opened" { // its sha trails a push by seconds
		head = cmp.Or(r.commit(ctx, projectName(request.Source, project, request.Project), request.Branch).ID, head)
	}
	if r.Earlier(ctx, found, head) {
		found.NewerCommit = head
	}
	return found, nil
}

// projectName names a project by its id, unless it is the one whose name is known.
func projectName(id int64, known string, knownID int64) string {
	if id == 0 || knownID == 0 || id == knownID {
		return known
	}
	return fmt.Sprint(id)
}

// listPipelines returns the newest CI pipelines of a list, newest first.
func (r *Resolver) listPipelines(ctx context.Context, action, project string, projectID int64, params bind.Values) (found []Pipeline, err error) {
	params[catalog.ProjectID], params[catalog.PerPage] = project, 100
	err = r.Reads.Do(ctx, action, params, &found)
	for i := range found {
		found[i].Project = projectName(found[i].ProjectID, project, projectID)
	}
	return slices.DeleteFunc(found, func(p Pipeline) bool { return slices.Contains(sideSources, p.Source) }), err
}

// pipeline returns the newest CI pipeline of the branch or of an open merge request from it.
func (b branch) pipeline(ctx context.Context) (Pipeline, error) {
	requests, requestsErr := b.mergeRequests(ctx) // a project may have them turned off
	requests = slices.DeleteFunc(requests, func(r branchRequest) bool { return r.State != "opened" })
	var all []Pipeline
	var failure error
	var target, hint string
	for _, home := range b.homes() {
		listed, err := b.resolver.listPipelines(ctx, "pipeline.list", home, 0, bind.Values{"ref": b.Branch})
		failure = cmp.Or(failure, err)
		for _, p := range listed {
			// GitLab adds the pipelines of every merge request from a branch of this name, closed ones too.
			if p.Ref == b.Branch || !strings.HasPrefix(p.Ref, "refs/merge-requests/") {
				all = append(all, p)
			} else if hint == "" {
				hint = fmt.Sprintf(" of its own or of an open merge request (pipeline %d is of %.80q)", p.ID, p.Ref)
			}
		}
	}
	for _, request := range requests {
		listed, err := b.resolver.listPipelines(ctx, "merge_request.pipelines", b.project, request.Project, bind.Values{mergeRequestIID: request.IID})
		all, target, requestsErr = append(all, listed...), cmp.Or(target, request.Target), cmp.Or(requestsErr, err)
	}
	switch {
	case len(all) == 0:
		none := fmt.Errorf("%.200q %w%s: check the name, or see what ran with pipeline.list", b.Branch, ErrNoPipeline, hint)
		return Pipeline{}, cmp.Or(failure, errors.Join(none, requestsErr))
	case requestsErr != nil:
		b.resolver.Reads.Notice("The branch's merge request pipelines could not be checked: %v", requestsErr)
	case failure != nil:
		b.resolver.Reads.Notice("The branch's own pipelines could not all be checked: %v", failure)
	}
	newest := slices.MaxFunc(all, func(a, b Pipeline) int { return cmp.Compare(a.ID, b.ID) })
	newest.Target, newest.NoRequest = target, len(requests) == 0
	home := newest.Project
	if homes := b.homes(); len(homes) == 1 {
		home = homes[0]
	}
	head := b.resolver.commit(ctx, home, b.Branch).ID
	if b.resolver.Earlier(ctx, newest, head) {
		newest.NewerCommit = head
	}
	return newest, nil
}

// usePipeline gives the draft the current branch's pipeline. A fork runs its own, so an inferred project gives way to the
// one that ran it.
func (b branch) usePipeline(ctx context.Context, d *Draft) (err error) {
	var newest Pipeline
	homes, iid := b.homes(), b.MergeRequest()
	switch {
	case iid != "" && d.Action.Param(mergeRequestIID) != nil:
		return b.useMergeRequest(ctx, d)
	case iid != "":
		number, _ := strconv.ParseInt(iid, 10, 64)
		newest, err = b.resolver.MergeRequestPipeline(ctx, b.project, number)
	case d.Action.Kind == catalog.KindGo && !d.Action.Param(pipelineID).Required && d.Action.Param("ref") != nil &&
		len(homes) == 1 && strings.EqualFold(homes[0], b.project): // the handler finds it, and may wait for it to start
		d.Assume("The newest pipeline of the current branch %s.", b.Branch)
		return d.set(bind.Values{"ref": b.Branch})
	default:
		newest, err = b.pipeline(ctx)
	}
	if err != nil {
		return err
	}
	found, more := bind.Values{pipelineID: fmt.Sprint(newest.ID)}, ""
	if !strings.EqualFold(newest.Project, b.project) {
		if !d.projectInferred {
			return fmt.Errorf("the newest pipeline of %s is %d in project %s", b.Branch, newest.ID, newest.Project)
		}
		found[catalog.ProjectID], more = newest.Project, " It ran in project "+newest.Project+"."
	}
	if newest.NewerCommit != "" {
		more += fmt.Sprintf(" It is of an earlier commit: the head, %.8s, has no pipeline so far.", newest.NewerCommit)
	}
	d.Assume("Pipeline %d (commit %.8s), the newest of the current branch %s.%s", newest.ID, newest.SHA, b.Branch, more)
	return d.set(found)
}
