package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/resolve"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

type pipelineWait struct {
	Project      string `json:"project_id" required:"true" role:"project"`
	ID           int64  `json:"pipeline_id" help:"The id in the pipeline's URL, not its iid."`
	MergeRequest int64  `json:"merge_request_iid" help:"Takes the pipeline of this merge request's newest commit."`
	Ref          string `json:"ref" help:"Takes the pipeline of the newest commit of this branch or tag."`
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

// How long a wait allows GitLab's workers to make a pushed commit's pipeline, and to restart a pipeline after one of its jobs.
const (
	startTime   = 30 * time.Second
	restartTime = 15 * time.Second
)

// starting stands for the status of a pipeline that does not exist yet, or that still shows how it last ended.
const starting = "starting"

// watch follows one pipeline through the looks of a wait.
type watch struct {
	pipelineOutcome
	choice    choice
	at        place // has no id until the pipeline is found
	started   time.Time
	absent    error  // why it has not been found
	moved     bool   // it was seen in progress
	restarted string // a job that is active although the pipeline's status is final
}

func (w *watch) look(ctx context.Context, s *engine.Call) (string, error) {
	if w.at.id == 0 {
		found, err := w.choice.find(ctx, s)
		if found.NewerCommit != "" {
			err = fmt.Errorf("the newest commit, %s, %w: a push may take a moment, or rules may skip it. Pipeline %d is of an earlier "+
				"commit; to wait for that, give pipeline_id", short(found.NewerCommit), resolve.ErrNoPipeline, found.ID)
		}
		if errors.Is(err, resolve.ErrNoPipeline) && time.Since(w.started) < startTime {
			w.absent = err
			return starting, nil
		}
		if err != nil {
			return "", err
		}
		w.at = place{found.Project, found.ID}
	}
	if err := s.Do(ctx, "pipeline.get", w.at.params(), &w.pipeline); err != nil {
		return "", err
	}
	w.moved, w.restarted = w.moved || !finished(w.Status) && !blocked(w.Status), ""
	if !w.moved && time.Since(w.started) < restartTime {
		w.restarted = w.activeJob(ctx, s)
	}
	if w.restarted != "" {
		return starting, nil
	}
	return w.Status, nil
}

// activeJob names a job that was just played, or a failed trigger job whose pipeline was just retried. A worker moves
// the pipeline's status later. What cannot be read leaves that status standing.
func (w *watch) activeJob(ctx context.Context, s *engine.Call) string {
	active := func(status string) bool { return status == "pending" || status == "running" }
	var jobs []job
	params := w.at.params()
	params["scope"] = []string{"pending", "running"}
	_ = s.Do(ctx, "pipeline.jobs", params, &jobs)
	if at := slices.IndexFunc(jobs, func(j job) bool { return active(j.Status) }); at >= 0 {
		return jobs[at].Name
	}
	var triggers []trigger
	if w.Status == failed {
		_, _ = s.All(ctx, "pipeline.bridges", w.at.params(), &triggers)
	}
	for _, t := range triggers {
		if t.Status == failed && t.Downstream != nil && active(t.Downstream.Status) {
			return t.Name
		}
	}
	return ""
}

func waitForPipeline(ctx context.Context, s *engine.Call, in pipelineWait) (_ engine.Answer, err error) {
	w := watch{choice: choice{Project: in.Project, PipelineID: in.ID, MergeRequest: in.MergeRequest, Ref: in.Ref}, started: time.Now()}
	if w.choice.empty() {
		return engine.Answer{}, errors.New("give pipeline_id, merge_request_iid or ref")
	}
	result := &w.pipelineOutcome
	result.waited, err = in.poll(ctx, func(ctx context.Context) (string, error) { return w.look(ctx, s) }, s.Progress)
	if err == nil && result.Status == "" {
		err = fmt.Errorf("after %d s: %w", result.Seconds, cmp.Or(w.absent, errors.New(result.LastError)))
	}
	if err != nil {
		return engine.Answer{}, err
	}
	at, caveat := w.at, ""
	if result.Status == succeeded && !result.TimedOut {
		result.checkDownstream(ctx, s, at)
	}
	switch {
	case w.restarted != "":
		caveat = ", but its job " + name(w.restarted) + " has started since"
	case len(result.Downstream) > 0:
		caveat = ", but not all of its downstream pipelines passed"
	case len(result.NotRead) > 0:
		caveat = ", but its downstream pipelines could not all be read"
	}
	var out strings.Builder
	result.write(&out, "Pipeline", result.run, caveat)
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
	var isTrigger bool
	params := engine.Params{catalog.ProjectID: in.Project, "job_id": in.ID}
	result.waited, err = in.poll(ctx, func(ctx context.Context) (string, error) {
		found, err := readJob(ctx, s, in.Project, in.ID, isTrigger)
		if err == nil {
			result.job, isTrigger = found.job, found.trigger
		}
		return result.Status, err
	}, s.Progress)
	if err != nil {
		return engine.Answer{}, err
	}
	var out strings.Builder
	kind, explain := "Job", "job.trace"
	if isTrigger {
		kind, explain = "Trigger job", "pipeline.diagnose"
	}
	result.write(&out, kind, result.run, "")
	if isTrigger && result.Status == succeeded {
		fmt.Fprintf(&out, "[It may not have waited for its pipeline, which this shows: %s]\n", compose.Call(s, "job.get_trigger", params))
	}
	switch result.Status {
	case failed:
		if result.AllowFailure {
			out.WriteString("It is allowed to fail.\n")
		}
		fmt.Fprintf(&out, "[To see why: %s]\n", compose.Call(s, explain, params))
	case manual:
		fmt.Fprintf(&out, "[To start it: %s]\n", compose.Call(s, "job.play", params))
	}
	return engine.Answer{Data: result, Text: out.String()}, nil
}

func (w waited) write(out *strings.Builder, kind string, r run, caveat string) {
	subject := strings.TrimSpace(fmt.Sprintf("%s %d %s", kind, r.ID, name(r.Name)))
	status := name(r.Status)
	if r.FailureReason != "" {
		status += " (" + name(r.FailureReason) + ")"
	}
	status += caveat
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
	fmt.Fprintln(out, strings.TrimSuffix(" "+render.Cell(r.WebURL), " "))
}
