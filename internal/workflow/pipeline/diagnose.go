package pipeline

import (
	"context"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/workflow/compose"
)

// These bounds keep the answer for a very red pipeline within one result.
const (
	maxTestsShown  = 10
	testOutputSize = 400
	maxRows        = 15
)

type diagnosis struct {
	Pipeline        pipeline     `json:"pipeline"`
	Downstream      []*node      `json:"downstream_pipelines"`
	Failed          []*finding   `json:"failed_jobs"`
	AllowedFailures []*finding   `json:"allowed_failures"`
	Unfinished      []*finding   `json:"unfinished_jobs"`
	Tests           []failedTest `json:"failed_tests"`
	NotRead         []string     `json:"not_read,omitempty"`
	SuiteErrors     []suiteError `json:"suite_errors,omitempty"`
	// NewerCommit is the head of the ref or merge request, if the pipeline is of an earlier commit.
	NewerCommit string `json:"newer_commit,omitempty"`

	unexplained bool // see [node]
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
	// SameAs is the id of an earlier job that failed in the same way.
	SameAs  int64    `json:"same_errors_as,omitempty"`
	History *history `json:"history,omitempty"`
}

func (f *finding) params() engine.Params {
	return engine.Params{catalog.ProjectID: f.Project, "job_id": f.ID}
}

func diagnose(ctx context.Context, s *engine.Call, in choice) (engine.Answer, error) {
	chosen, err := in.find(ctx, s)
	if err != nil {
		return engine.Answer{}, err
	}
	at := place{chosen.Project, chosen.ID}
	root := &node{place: at}
	if err := s.Do(ctx, "pipeline.get", at.params(), &root.pipeline); err != nil {
		return engine.Answer{}, err
	}
	var gaps compose.Gaps
	nodes := walk(ctx, s, root, maxPipelines, &gaps, (*node).read)
	d := &diagnosis{
		Pipeline: root.pipeline, Downstream: nodes[1:], NewerCommit: chosen.NewerCommit,
		Failed: []*finding{}, AllowedFailures: []*finding{}, Unfinished: []*finding{}, Tests: []failedTest{},
	}
	reported := map[any]bool{} // a parent's report may include its children's
	for _, n := range nodes {
		d.addJobs(n)
		d.unexplained = d.unexplained || n.unexplained
		tests, broken := n.report.failures()
		d.Tests, d.SuiteErrors = appendNew(d.Tests, tests, reported), appendNew(d.SuiteErrors, broken, reported)
	}
	compose.Together(func() { d.readLogs(ctx, s, &gaps) }, func() { d.readHistories(ctx, s, at, chosen, &gaps) })
	if err := ctx.Err(); err != nil {
		return engine.Answer{}, err
	}
	d.NotRead = gaps.List()
	return engine.Answer{Data: d, Text: d.text(s, at)}, nil
}

func appendNew[T comparable](to, items []T, seen map[any]bool) []T {
	for _, item := range items {
		if !seen[item] {
			seen[item], to = true, append(to, item)
		}
	}
	return to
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
		if t.Downstream == nil || t.hasOwnReason() || !slices.ContainsFunc(d.Downstream, mirrored) {
			add(t.job, true)
		}
	}
}
