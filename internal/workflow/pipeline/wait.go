package pipeline

import (
	"context"
	"fmt"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

type pipelineWait struct {
	Project string `json:"project_id" required:"true" role:"project"`
	ID      int64  `json:"pipeline_id" required:"true" help:"The id in the pipeline's URL, not its iid."`
	waitOptions
}

type jobWait struct {
	Project string `json:"project_id" required:"true" role:"project"`
	ID      int64  `json:"job_id" required:"true" help:"A retry has a new id: use the one that job.retry returns."`
	waitOptions
}

type pipelineOutcome struct {
	pipeline
	waited
	// Downstream holds the pipelines below a passed pipeline, on any level, that have not passed themselves.
	Downstream []pipeline `json:"downstream_not_passed,omitempty"`
	NotRead    []string   `json:"not_read,omitempty"`
}

type jobOutcome struct {
	job
	waited
}

func waitForPipeline(ctx context.Context, s *engine.Call, in pipelineWait) (_ engine.Answer, err error) {
	var result pipelineOutcome
	at := place{in.Project, in.ID}
	result.waited, err = in.poll(ctx, func(ctx context.Context) (string, error) {
		err := s.Do(ctx, "pipeline.get", at.params(), &result.pipeline)
		return result.Status, err
	}, s.Progress)
	if err != nil {
		return engine.Answer{}, err
	}
	var out strings.Builder
	result.write(&out, "Pipeline", result.run)
	if result.Status == succeeded {
		result.checkDownstream(ctx, s, at)
	}
	for _, p := range result.Downstream[:min(len(result.Downstream), maxRows)] {
		fmt.Fprintf(&out, "Its downstream pipeline %d has not passed: %s. %s\n", p.ID, name(p.Status), render.Cell(p.WebURL))
	}
	writeRest(&out, len(result.Downstream)-maxRows)
	compose.WriteGaps(&out, result.NotRead)
	if result.Status == failed || result.Status == manual || len(result.Downstream) > 0 {
		fmt.Fprintf(&out, "[To see why: %s]\n", compose.Call(s, "pipeline.diagnose", at.params()))
	}
	return engine.Answer{Data: result, Text: out.String()}, nil
}

// checkDownstream lists the pipelines below that have not passed. A pipeline need not wait for those that it triggers,
// so its own success does not tell.
func (o *pipelineOutcome) checkDownstream(ctx context.Context, s *engine.Call, at place) {
	var gaps compose.Gaps
	for _, n := range walk(ctx, s, &node{pipeline: o.pipeline, place: at}, maxPipelines, &gaps, (*node).readTriggers)[1:] {
		if n.Status != succeeded {
			o.Downstream = append(o.Downstream, n.pipeline)
		}
	}
	o.NotRead = gaps.List()
}

func waitForJob(ctx context.Context, s *engine.Call, in jobWait) (_ engine.Answer, err error) {
	var result jobOutcome
	params := engine.Params{catalog.ProjectID: in.Project, "job_id": in.ID}
	result.waited, err = in.poll(ctx, func(ctx context.Context) (string, error) {
		err := s.Do(ctx, "job.get", params, &result.job)
		return result.Status, err
	}, s.Progress)
	if err != nil {
		return engine.Answer{}, err
	}
	var out strings.Builder
	result.write(&out, "Job", result.run)
	switch result.Status {
	case failed:
		if result.AllowFailure {
			out.WriteString("It is allowed to fail.\n")
		}
		fmt.Fprintf(&out, "[To see why: %s]\n", compose.Call(s, "job.trace", params))
	case manual:
		fmt.Fprintf(&out, "[To start it: %s]\n", compose.Call(s, "job.play", params))
	}
	return engine.Answer{Data: result, Text: out.String()}, nil
}

func (w waited) write(out *strings.Builder, kind string, r run) {
	subject := strings.TrimSpace(fmt.Sprintf("%s %d %s", kind, r.ID, name(r.Name)))
	status := name(r.Status)
	if r.FailureReason != "" {
		status += " (" + name(r.FailureReason) + ")"
	}
	switch {
	case w.LastError != "":
		fmt.Fprintf(out, "Timed out after %d s. %s was last seen %s; then: %s", w.Seconds, subject, status, compose.Line(w.LastError, 400))
	case w.TimedOut:
		fmt.Fprintf(out, "Timed out after %d s. %s is still %s: call again to keep waiting.", w.Seconds, subject, status)
	case r.Status == manual:
		fmt.Fprintf(out, "%s is blocked: manual. It goes on only when someone starts a manual job.", subject)
	case r.Status == scheduled:
		fmt.Fprintf(out, "%s is blocked: scheduled. It goes on when a job's delay has passed.", subject)
	default:
		fmt.Fprintf(out, "%s finished: %s. Waited %d s.", subject, status, w.Seconds)
	}
	fmt.Fprintf(out, " %s\n", render.Cell(r.WebURL))
}
