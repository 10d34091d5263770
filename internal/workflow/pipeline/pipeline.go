// Package pipeline explains failed pipelines, and waits for pipelines and jobs.
package pipeline

import (
	"strconv"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// Register binds the package's handlers to their actions.
func Register(r *engine.Registry) {
	engine.Handle(r, "pipeline.diagnose", diagnose)
	engine.Handle(r, "pipeline.wait", waitForPipeline)
	engine.Handle(r, "job.wait", waitForJob)
	engine.Wrap(r, "pipeline.test_report", showTestReport)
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
	IID        int64  `json:"iid,omitempty"`
	SHA        string `json:"sha,omitempty"`
	Source     string `json:"source,omitempty"`
	YAMLErrors string `json:"yaml_errors,omitempty"`
}

type job struct {
	run
	Stage        string   `json:"stage"`
	AllowFailure bool     `json:"allow_failure"`
	Tags         []string `json:"tag_list,omitempty"`
	// Cause is GitLab's explanation of why a trigger job failed.
	Cause string `json:"cause,omitempty"`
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
