package mergerequest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/pipeline"
)

// facts is what bears on whether a merge request can merge. Only mr is sure to be there.
type facts struct {
	mr          *mergeRequest
	waited      bool // GitLab was still at work when the reads began
	approvals   *approvals
	rules       []approvalRule
	discussions []discussion
	downstream  []pipeline.Summary // the failed ones
	project     struct {
		MergeMethod           string `json:"merge_method"`
		PipelineMustSucceed   bool   `json:"only_allow_merge_if_pipeline_succeeds"`
		SkippedPasses         bool   `json:"allow_merge_on_skipped_pipeline"`
		ThreadsMustBeResolved bool   `json:"only_allow_merge_if_all_discussions_are_resolved"`
	}

	gaps compose.Gaps
}

type approvalRule struct {
	Name     string `json:"name"`
	Required int    `json:"approvals_required"`
	Approved bool   `json:"approved"`
	Eligible []user `json:"eligible_approvers"`
}

func (c client) facts(ctx context.Context) (*facts, error) {
	f := &facts{}
	var err error
	compose.Together(
		func() {
			f.mr, f.waited, err = c.await(ctx, engine.Params{"include_diverged_commits_count": true, "include_rebase_in_progress": true},
				time.Second, func(mr *mergeRequest) bool { return !settling(mr.status()) })
			if err == nil && f.mr.HeadPipeline != nil {
				f.gaps.Read("downstream pipelines", c.readDownstream(ctx, f))
			}
		},
		func() { c.readApprovals(ctx, f) },
		func() {
			if all, err := c.discussions(ctx); f.gaps.Read("threads", err) {
				f.discussions = all
			}
		},
		func() {
			f.gaps.Read("merge settings", c.Do(ctx, "project.get", engine.Params{catalog.ProjectID: c.Project}, &f.project))
		},
	)
	return f, err
}

// readApprovals reads the approvals, and their rules, a paid feature, only when there is one to meet.
func (c client) readApprovals(ctx context.Context, f *facts) {
	var found approvals
	if !f.gaps.Read("approvals", c.do(ctx, "merge_request.approvals", nil, &found)) {
		return
	}
	f.approvals = &found
	var state struct {
		Rules []approvalRule `json:"rules"`
	}
	if found.Left > 0 && f.gaps.Read("approval rules", c.do(ctx, "approval.state", nil, &state)) {
		f.rules = state.Rules
	}
}

// readDownstream finds the failed pipelines below the head pipeline, which can be green all the same.
func (c client) readDownstream(ctx context.Context, f *facts) error {
	const maxFollowed = 20
	var gaps compose.Gaps
	f.downstream = pipeline.FailedBelow(ctx, c.Call, *f.mr.HeadPipeline, c.Project, f.mr.TargetProjectID, maxFollowed, &gaps)
	if missing := gaps.List(); len(missing) > 0 {
		return errors.New(missing[0])
	}
	return nil
}

type readinessView struct {
	Mergeable        bool               `json:"mergeable"`
	Status           string             `json:"detailed_merge_status,omitempty"`
	Blockers         []blocker          `json:"blockers"`
	MayMerge         *bool              `json:"user_can_merge,omitempty"`
	SHA              string             `json:"sha"`
	AutoMerge        bool               `json:"auto_merge,omitempty"`
	MergeError       string             `json:"merge_error,omitempty"`
	Pipeline         *pipeline.Summary  `json:"pipeline"`
	FailedDownstream []pipeline.Summary `json:"failed_downstream_pipelines,omitempty"`
	Approvals        *approvalsView     `json:"approvals"`
	Unavailable      map[string]string  `json:"unavailable,omitempty"`

	gaps []string
}

type approvalsView struct {
	By       []string `json:"approved_by"`
	Required int      `json:"required"`
	Left     int      `json:"left"`
}

func (f *facts) view() readinessView {
	mr, blockers := f.mr, f.blockers()
	view := readinessView{
		Mergeable: len(blockers) == 0, Status: mr.DetailedStatus, Blockers: blockers, MayMerge: mr.User.CanMerge,
		SHA: mr.SHA, Pipeline: mr.HeadPipeline, FailedDownstream: f.downstream, Unavailable: f.gaps.ByPart(), gaps: f.gaps.List(),
	}
	if mr.open() {
		view.AutoMerge, view.MergeError = mr.AutoMerge, mr.MergeError
	}
	if a := f.approvals; a != nil {
		view.Approvals = &approvalsView{usernames(a.users()), a.Required, a.Left}
	}
	return view
}

func (v readinessView) write(p *compose.Text) {
	switch {
	case !v.Mergeable:
		p.Linef("Cannot merge:")
		for _, b := range v.Blockers {
			p.Linef("- %s (%s)", b.Reason, render.Cell(b.Code))
		}
	case v.Status == "":
		p.Linef("Nothing visible blocks the merge, but this GitLab is too old to report every check.")
	default:
		p.Linef("Ready to merge.")
	}
	if v.MayMerge != nil && !*v.MayMerge {
		p.Linef("You may not merge into the target branch: ask somebody who may, usually a maintainer.")
	}
	if v.AutoMerge {
		p.Linef("Auto-merge is set.")
	}
	p.Field("last merge error", v.MergeError)
	p.Field("sha", v.SHA)
	if v.Pipeline == nil {
		p.Linef("pipeline: none")
	} else {
		p.Linef("pipeline: %d %s", v.Pipeline.ID, render.Cell(v.Pipeline.Status))
	}
	for _, child := range v.FailedDownstream {
		p.Linef("downstream pipeline: %d failed (project %d)", child.ID, child.ProjectID)
	}
	if a := v.Approvals; a != nil {
		text := "none"
		if len(a.By) > 0 {
			text = "by " + strings.Join(a.By, ", ")
		}
		if a.Required > 0 {
			text += fmt.Sprintf("; %d required, %d left", a.Required, a.Left)
		}
		p.Field("approvals", text)
	}
	compose.WriteGaps(&p.Builder, v.gaps)
}

func readiness(ctx context.Context, s *engine.Call, in target) (engine.Answer, error) {
	f, err := client{s, in}.facts(ctx)
	if err != nil {
		return engine.Answer{}, err
	}
	var p compose.Text
	view := f.view()
	view.write(&p)
	return engine.Answer{Text: p.String(), Data: view}, nil
}
