package pipeline

import (
	"context"
	"fmt"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render/joblog"
	"gitlab-mcp/internal/workflow/compose"
)

// These shares keep the answer for a very red pipeline within one result.
const (
	failedLogsSize  = 14000
	maxExcerptBytes = 6000
	maxFailedLogs   = 10
	allowedLogSize  = 700
	maxAllowedLogs  = 3
	maxTestsShown   = 10
	testOutputSize  = 400
	maxRows         = 15
)

type diagnosis struct {
	Pipeline        pipeline     `json:"pipeline"`
	Downstream      []*node      `json:"downstream_pipelines"`
	Failed          []*finding   `json:"failed_jobs"`
	AllowedFailures []*finding   `json:"allowed_failures"`
	Unfinished      []*finding   `json:"unfinished_jobs"`
	Tests           []failedTest `json:"failed_tests"`
	NotRead         []string     `json:"not_read,omitempty"`
}

// finding is a job that did not pass.
type finding struct {
	job
	Project    string `json:"project_id"`
	PipelineID int64  `json:"pipeline_id"`
	Via        string `json:"via,omitempty"`
	// Trigger marks a trigger job, which has no log.
	Trigger bool `json:"trigger,omitempty"`
	// Log is nil if it was not read.
	Log *string `json:"log_excerpt,omitempty"`
}

func (f *finding) params() engine.Params {
	return engine.Params{catalog.ProjectID: f.Project, "job_id": f.ID}
}

func diagnose(ctx context.Context, s *engine.Call, in choice) (engine.Answer, error) {
	at, err := in.find(ctx, s)
	if err != nil {
		return engine.Answer{}, err
	}
	root := &node{place: at}
	if err := s.Do(ctx, "pipeline.get", at.params(), &root.pipeline); err != nil {
		return engine.Answer{}, err
	}
	var gaps compose.Gaps
	nodes := walk(ctx, s, root, maxPipelines, &gaps, (*node).read)
	d := &diagnosis{
		Pipeline: root.pipeline, Downstream: nodes[1:],
		Failed: []*finding{}, AllowedFailures: []*finding{}, Unfinished: []*finding{}, Tests: []failedTest{},
	}
	reported := map[failedTest]bool{} // a parent's report may include its children's
	for _, n := range nodes {
		d.addJobs(n)
		for _, test := range n.tests {
			if !reported[test] {
				reported[test], d.Tests = true, append(d.Tests, test)
			}
		}
	}
	shown := min(len(d.Failed), maxFailedLogs)
	compose.Together(
		func() { readLogs(ctx, s, d.Failed[:shown], min(maxExcerptBytes, failedLogsSize/max(shown, 1)), &gaps) },
		func() {
			readLogs(ctx, s, d.AllowedFailures[:min(len(d.AllowedFailures), maxAllowedLogs)], allowedLogSize, &gaps)
		},
	)
	if err := ctx.Err(); err != nil {
		return engine.Answer{}, err
	}
	d.NotRead = gaps.List()
	return engine.Answer{Data: d, Text: d.text(s, at)}, nil
}

func (d *diagnosis) addJobs(n *node) {
	add := func(j job, isTrigger bool) {
		found := &finding{job: j, Project: n.place.project, PipelineID: n.ID, Via: n.Via, Trigger: isTrigger}
		switch {
		case j.Status == failed && (j.AllowFailure || n.allowed):
			d.AllowedFailures = append(d.AllowedFailures, found)
		case j.Status == failed:
			d.Failed = append(d.Failed, found)
		case j.Status == succeeded, j.Status == skipped, j.Status == "created", j.Status == manual && j.AllowFailure:
		default:
			d.Unfinished = append(d.Unfinished, found)
		}
	}
	for _, j := range n.jobs {
		add(j, false)
	}
	for _, t := range n.triggers {
		// One that only mirrors a pipeline that was read has nothing to add.
		mirrored := func(child *node) bool { return child.ID == t.Downstream.ID && child.Status == t.Status }
		if t.Downstream == nil || !slices.ContainsFunc(d.Downstream, mirrored) {
			add(t.job, true)
		}
	}
}

func readLogs(ctx context.Context, s *engine.Call, jobs []*finding, size int, gaps *compose.Gaps) {
	compose.Each(len(jobs), func(i int) {
		if found := jobs[i]; !found.Trigger {
			gaps.Check(fmt.Sprintf("the log of job %d", found.ID), false, found.readLog(ctx, s, size))
		}
	})
}

func (f *finding) readLog(ctx context.Context, s *engine.Call, size int) error {
	log, err := s.Open(ctx, "job.trace", f.params())
	if err != nil {
		return err
	}
	defer log.Close()
	excerpt, err := joblog.Failure(log, size)
	if err == nil {
		f.Log = &excerpt
	}
	return err
}
