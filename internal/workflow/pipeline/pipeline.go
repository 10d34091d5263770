// Package pipeline explains failed pipelines, and waits for pipelines and jobs.
package pipeline

import (
	"strconv"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Register adds the package's actions.
func Register(r *engine.Registry) {
	engine.Register(r, catalog.Action{
		ID: "pipeline.diagnose", Effect: catalog.Read, Everyday: true,
		Summary: "Explain why a pipeline failed: failed jobs with their log excerpts, and failed tests.",
		Usage: "Follows child and downstream pipelines. Name a pipeline, a job, a merge request or a ref; with none, " +
			"it takes the workspace's branch, else the default branch.",
		Example: `{"project_id":"my-group/my-project","merge_request_iid":1}`,
		Aliases: []string{"why is the pipeline red", "why did ci fail", "debug a broken build", "which tests failed"},
		Related: []string{"job.trace", "job.retry", "pipeline.retry", "pipeline.wait"},
		Uses: []string{
			"pipeline.get", "pipeline.list", "pipeline.jobs", "pipeline.bridges", "pipeline.trigger_jobs",
			"pipeline.test_report", "job.get", "job.trace", "merge_request.get", "merge_request.list", "project.get",
		},
	}, diagnose)
	const usage = "Also returns when it needs someone (manual) or is delayed (scheduled). After a timeout, call again."
	engine.Register(r, catalog.Action{
		ID: "pipeline.wait", Effect: catalog.Read, Everyday: true,
		Summary: "Wait until a pipeline finishes.", Usage: usage,
		Example: `{"project_id":"my-group/my-project","pipeline_id":1234,"timeout_seconds":600}`,
		Aliases: []string{"watch a pipeline", "poll ci until it is done", "block until the build completes"},
		Related: []string{"pipeline.diagnose", "pipeline.create", "job.wait"},
		Uses:    []string{"pipeline.get", "pipeline.bridges", "pipeline.trigger_jobs"},
	}, waitForPipeline)
	engine.Register(r, catalog.Action{
		ID: "job.wait", Effect: catalog.Read, Everyday: true,
		Summary: "Wait until a job finishes.", Usage: usage,
		Example: `{"project_id":"my-group/my-project","job_id":5678}`,
		Aliases: []string{"watch a job", "poll a job until it is done"},
		Related: []string{"job.trace", "job.play", "job.retry", "pipeline.wait"},
		Uses:    []string{"job.get"},
	}, waitForJob)
}

// The statuses that change what is said. Any other one, known or not, is taken to be in progress.
const (
	succeeded = "success"
	failed    = "failed"
	canceled  = "canceled"
	skipped   = "skipped"
	manual    = "manual"
	scheduled = "scheduled"
)

func finished(status string) bool {
	return status == succeeded || status == failed || status == canceled || status == skipped
}

func blocked(status string) bool { return status == manual || status == scheduled }

// run is what pipelines and jobs have in common.
type run struct {
	ID            int64    `json:"id"`
	Name          string   `json:"name,omitempty"`
	Status        string   `json:"status"`
	Ref           string   `json:"ref,omitempty"`
	Duration      *float64 `json:"duration,omitempty"`
	FailureReason string   `json:"failure_reason,omitempty"`
	WebURL        string   `json:"web_url,omitempty"`
}

type pipeline struct {
	run
	ProjectID  int64  `json:"project_id,omitempty"`
	SHA        string `json:"sha,omitempty"`
	YAMLErrors string `json:"yaml_errors,omitempty"`
}

type job struct {
	run
	Stage        string `json:"stage"`
	AllowFailure bool   `json:"allow_failure"`
}

type trigger struct {
	job
	Downstream *pipeline `json:"downstream_pipeline"`
}

// place says where a pipeline is.
type place struct {
	project string
	id      int64
}

func (p place) params() engine.Params {
	return engine.Params{catalog.ProjectID: p.project, "pipeline_id": p.id}
}

// placeOf locates a pipeline that was reached from a project, keeping that project's name if it is the same one.
func placeOf(p *pipeline, from string, fromID int64) place {
	if p.ProjectID != 0 && p.ProjectID != fromID {
		from = strconv.FormatInt(p.ProjectID, 10)
	}
	return place{from, p.ID}
}
