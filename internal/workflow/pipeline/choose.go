package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
)

// choice names a pipeline. The first field that is set decides.
type choice struct {
	Project      string `json:"project_id" required:"true" role:"project"`
	PipelineID   int64  `json:"pipeline_id" help:"The id in the pipeline's URL, not its iid."`
	JobID        int64  `json:"job_id" help:"Takes this job's pipeline."`
	MergeRequest int64  `json:"merge_request_iid" help:"Takes this merge request's head pipeline."`
	Ref          string `json:"ref" help:"Takes the latest pipeline of this branch, tag or full commit SHA."`
	SHA          string `json:"sha" help:"Takes the latest pipeline of this commit; all 40 characters."`
}

var errNoPipeline = errors.New("has no pipeline")

func (c choice) find(ctx context.Context, s *engine.Call) (place, error) {
	switch {
	case c.PipelineID != 0:
		return place{c.Project, c.PipelineID}, nil
	case c.JobID != 0:
		var found struct {
			Pipeline pipeline `json:"pipeline"`
		}
		err := s.Do(ctx, "job.get", engine.Params{catalog.ProjectID: c.Project, "job_id": c.JobID}, &found)
		return place{c.Project, found.Pipeline.ID}, err
	case c.MergeRequest != 0:
		return c.headOf(ctx, s, c.MergeRequest)
	case c.Ref != "":
		return c.latestOfRef(ctx, s)
	case c.SHA != "":
		return c.latest(ctx, s, "sha", c.SHA)
	}
	var project struct {
		DefaultBranch string `json:"default_branch"`
	}
	if err := s.Do(ctx, "project.get", engine.Params{catalog.ProjectID: c.Project}, &project); err != nil {
		return place{}, err
	}
	if project.DefaultBranch == "" {
		return place{}, errors.New("the project shows no default branch: give pipeline_id, merge_request_iid or ref")
	}
	s.Notice("No pipeline was named, so this is the latest of the default branch.")
	return c.latest(ctx, s, "ref", project.DefaultBranch)
}

func (c choice) headOf(ctx context.Context, s *engine.Call, iid int64) (place, error) {
	var request struct {
		ProjectID int64     `json:"project_id"`
		Head      *pipeline `json:"head_pipeline"`
	}
	params := engine.Params{catalog.ProjectID: c.Project, "merge_request_iid": iid}
	if err := s.Do(ctx, "merge_request.get", params, &request); err != nil {
		return place{}, err
	}
	if request.Head == nil {
		return place{}, fmt.Errorf("merge request !%d %w for its latest commit, or you may not see it: "+
			"merge_request.pipelines lists earlier ones", iid, errNoPipeline)
	}
	return placeOf(request.Head, c.Project, request.ProjectID), nil
}

func (c choice) latest(ctx context.Context, s *engine.Call, filter, value string) (place, error) {
	var found []pipeline
	if err := s.Do(ctx, "pipeline.list", engine.Params{catalog.ProjectID: c.Project, filter: value, "per_page": 1}, &found); err != nil {
		return place{}, err
	}
	if len(found) == 0 {
		return place{}, fmt.Errorf("%.200q %w: check the name, or see what ran with pipeline.list", value, errNoPipeline)
	}
	return place{c.Project, found[0].ID}, nil
}

// latestOfRef also looks at the branch's open merge request, whose pipelines run under a ref of their own.
func (c choice) latestOfRef(ctx context.Context, s *engine.Call) (place, error) {
	if len(c.Ref) >= 40 && strings.Trim(c.Ref, "0123456789abcdef") == "" {
		return c.latest(ctx, s, "sha", c.Ref)
	}
	var own, proposed place
	var err, proposedErr error
	compose.Together(
		func() { own, err = c.latest(ctx, s, "ref", c.Ref) },
		func() { proposed, proposedErr = c.proposed(ctx, s) },
	)
	if proposedErr != nil && !errors.Is(proposedErr, errNoPipeline) {
		s.Notice("The branch's merge request pipelines could not be checked: %v", proposedErr)
	}
	if proposed.id > own.id && (err == nil || errors.Is(err, errNoPipeline)) {
		return proposed, nil
	}
	return own, err
}

func (c choice) proposed(ctx context.Context, s *engine.Call) (place, error) {
	type request struct {
		IID    int64 `json:"iid"`
		Source int64 `json:"source_project_id"`
		Target int64 `json:"target_project_id"`
	}
	var open []request
	params := engine.Params{catalog.ProjectID: c.Project, "source_branch": c.Ref, "state": "opened"}
	if err := s.Do(ctx, "merge_request.list", params, &open); err != nil {
		return place{}, err
	}
	// A fork's branch of the same name is another branch.
	at := slices.IndexFunc(open, func(r request) bool { return r.Source == r.Target })
	if at < 0 {
		return place{}, errNoPipeline
	}
	return c.headOf(ctx, s, open[at].IID)
}
