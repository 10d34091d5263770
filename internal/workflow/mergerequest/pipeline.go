package mergerequest

import (
	"context"
	"encoding/json"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/pipeline"
)

// headPipeline is GitLab's stored pointer, which moves only once the new head has a pipeline.
type headPipeline struct {
	pipeline.Summary
	Commit string `json:"sha"`
	Ref    string `json:"ref"`
}

// pipelineIsEarlier reports whether the head pipeline is known to be an earlier commit's.
func (c client) pipelineIsEarlier(ctx context.Context, mr *mergeRequest) bool {
	p := mr.HeadPipeline
	return p != nil && c.Resolver().Earlier(ctx, resolve.Pipeline{Project: c.Project, SHA: p.Commit, Ref: p.Ref}, mr.SHA)
}

// withPipelineCaveat gives GitLab's own reply, and says so if its head_pipeline is not the head's.
func withPipelineCaveat(ctx context.Context, s *engine.Call, in target, send engine.Send) (engine.Answer, error) {
	var reply json.RawMessage
	if err := send(ctx, nil, &reply); err != nil {
		return engine.Answer{}, err
	}
	client{s, in}.noteEarlierPipeline(ctx, reply)
	return engine.Answer{}, nil
}

func (c client) noteEarlierPipeline(ctx context.Context, reply json.RawMessage) {
	var mr mergeRequest
	if json.Unmarshal(reply, &mr) == nil && c.pipelineIsEarlier(ctx, &mr) {
		c.Notice("head_pipeline %d is of an earlier commit: the head, %.8s, has no pipeline so far.", mr.HeadPipeline.ID, render.Cell(mr.SHA))
	}
}
