package pipeline

import (
	"context"
	"errors"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/resolve"
)

// choice names a pipeline. The first field that is set decides.
type choice struct {
	Project      string `json:"project_id" required:"true" role:"project"`
	PipelineID   int64  `json:"pipeline_id" help:"The id in the pipeline's URL, not its iid."`
	JobID        int64  `json:"job_id" help:"Takes this job's pipeline."`
	MergeRequest int64  `json:"merge_request_iid" help:"Takes this merge request's head pipeline."`
	Ref          string `json:"ref" help:"Takes the latest pipeline of this branch, tag or commit."`
	SHA          string `json:"sha" help:"Takes the latest pipeline of this commit."`
}

func (c choice) empty() bool { return c == choice{Project: c.Project} }

func (c choice) find(ctx context.Context, s *engine.Call) (resolve.Pipeline, error) {
	switch {
	case c.PipelineID != 0:
		return resolve.Pipeline{Project: c.Project, ID: c.PipelineID}, nil
	case c.JobID != 0:
		found, err := readJob(ctx, s, c.Project, c.JobID, false)
		return resolve.Pipeline{Project: c.Project, ID: found.Pipeline.ID}, err
	case c.MergeRequest != 0:
		return s.Resolver().MergeRequestPipeline(ctx, c.Project, c.MergeRequest)
	case c.Ref != "":
		return s.Resolver().RefPipeline(ctx, c.Project, c.Ref)
	case c.SHA != "":
		return s.Resolver().CommitPipeline(ctx, c.Project, c.SHA)
	}
	branch, err := defaultBranch(ctx, s, c.Project)
	if err != nil {
		return resolve.Pipeline{}, err
	}
	s.Notice("No pipeline was named, so this is the latest of the default branch.")
	found, err := s.Resolver().RefPipeline(ctx, c.Project, branch)
	found.Target = branch
	return found, err
}

func defaultBranch(ctx context.Context, s *engine.Call, project string) (string, error) {
	var found struct {
		DefaultBranch string `json:"default_branch"`
	}
	err := s.Do(ctx, "project.get", engine.Params{catalog.ProjectID: project}, &found)
	if err == nil && found.DefaultBranch == "" {
		err = errors.New("the project shows no default branch: give pipeline_id, merge_request_iid or ref")
	}
	return found.DefaultBranch, err
}
