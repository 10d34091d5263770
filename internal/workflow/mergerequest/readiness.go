package mergerequest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/pipeline"
)

type readinessView struct {
	Mergeable bool      `json:"mergeable"`
	Status    string    `json:"detailed_merge_status,omitempty"`
	Blockers  []blocker `json:"blockers"`
	// Warnings speak against merging, although GitLab does not enforce them.
	Warnings         []blocker          `json:"warnings,omitempty"`
	BothSides        []string           `json:"changed_on_both_sides,omitempty"`
	MayMerge         *bool              `json:"user_can_merge,omitempty"`
	SHA              string             `json:"sha"`
	AutoMerge        bool               `json:"auto_merge,omitempty"`
	MergeError       string             `json:"merge_error,omitempty"`
	Pipeline         *pipeline.Summary  `json:"pipeline"`
	EarlierPipeline  *pipeline.Summary  `json:"earlier_pipeline,omitempty"`
	FailedDownstream []pipeline.Summary `json:"failed_downstream_pipelines,omitempty"`
	Approvals        *approvalsView     `json:"approvals"`
	ReviewerStates   map[string]string  `json:"reviewer_states,omitempty"`
	Unavailable      map[string]string  `json:"unavailable,omitempty"`

	headline string
	open     bool
	gaps     []string
}

type approvalsView struct {
	By       []string `json:"approved_by"`
	Outdated []string `json:"before_last_push,omitempty"`
	Required int      `json:"required"`
	Left     int      `json:"left"`
}

func (f *facts) view() readinessView {
	mr, blockers := f.mr, f.blockers()
	view := readinessView{
		Mergeable: len(blockers) == 0, Status: mr.DetailedStatus, Blockers: blockers, BothSides: f.bothSides,
		MayMerge: mr.User.CanMerge, SHA: mr.SHA, Pipeline: f.pipeline, EarlierPipeline: f.earlier, FailedDownstream: f.downstream,
		ReviewerStates: map[string]string{}, Unavailable: f.gaps.ByPart(), gaps: f.gaps.List(), open: mr.open(),
	}
	if mr.open() {
		view.AutoMerge, view.MergeError, view.Warnings = mr.AutoMerge, mr.MergeError, f.warnings(blockers)
	}
	if a := f.approvals; a != nil {
		view.Approvals = &approvalsView{usernames(a.users()), usernames(f.outdated), a.Required, a.Left}
	}
	for _, r := range f.reviewers {
		view.ReviewerStates[r.User.Username] = r.State
	}
	view.headline = f.headline(view)
	return view
}

// headline is true without the lines below it.
func (f *facts) headline(v readinessView) string {
	all := func(holds func(code string) bool) bool {
		return !slices.ContainsFunc(v.Blockers, func(b blocker) bool { return !holds(b.Code) })
	}
	manual := f.pipeline != nil && f.pipeline.Status == "manual" // GitLab counts that as running, but it never ends by itself
	ends := func(code string) bool {
		return passing(code) || code == "ci_still_running" && !manual || code == "rebase_in_progress" ||
			code == "security_policy_violations" && active(f.pipeline)
	}
	switch {
	case f.mr.State == "merged":
		return "Nothing to merge:"
	case f.mr.State == "locked":
		return "A merge is under way:"
	case !v.Mergeable && all(passing):
		return "Not known yet whether it can merge:"
	case !v.Mergeable && all(ends):
		return "Cannot merge yet, because a check is still running:"
	case !v.Mergeable:
		return "Cannot merge:"
	case len(v.Warnings) > 0:
		return "GitLab would allow the merge, but mind this:"
	case v.Status == "":
		return "Nothing visible blocks the merge, but this GitLab is too old to report every check."
	case v.Unavailable[reviewersPart]+v.Unavailable[downstreamPart]+v.Unavailable[bothSidesPart] != "":
		return "GitLab would allow the merge, but not all that could speak against it was read."
	}
	return "Ready to merge."
}

// warnings returns what speaks against merging and is not among the blockers.
func (f *facts) warnings(blockers []blocker) (all []blocker) {
	blocked := func(prefix string) bool {
		return slices.ContainsFunc(blockers, func(b blocker) bool { return strings.HasPrefix(b.Code, prefix) })
	}
	add := func(code, format string, args ...any) { all = append(all, blocker{code, fmt.Sprintf(format, args...)}) }
	if who := f.requestingChanges(); who != "" && !blocked("requested_changes") {
		add("requested_changes", "Changes were requested by %s: see merge_request.threads.", who)
	}
	switch head := f.pipeline; {
	case blocked("ci_") || f.mr.lags():
	case f.earlier != nil:
		add("no_pipeline", "The latest commit has no pipeline.")
	case head == nil || head.Status == "success":
	case head.Status == "failed":
		add("pipeline_failed", "Pipeline %d failed: pipeline.diagnose shows why.", head.ID)
	case active(head):
		add("pipeline_running", "Pipeline %d is still running: use pipeline.wait.", head.ID)
	default:
		add("pipeline_not_passed", "Pipeline %d has not passed: it is %s.", head.ID, render.Cell(head.Status))
	}
	if len(f.downstream) > 0 && f.pipeline.Status != "failed" {
		add("downstream_failed", "A downstream pipeline failed: pipeline.diagnose shows why.")
	}
	if len(f.bothSides) > 0 && !blocked("conflict") {
		add("target_moved", "The target has moved, and GitLab may not have looked for conflicts since.%s", f.bothSidesText())
	}
	if f.mr.MergeError != "" && len(blockers) == 0 {
		add("merge_error", "The last merge or rebase failed.")
	}
	return all
}

func (f *facts) requestingChanges() string {
	var names []string
	for _, r := range f.reviewers {
		if r.State == changesRequested {
			names = append(names, r.User.Username)
		}
	}
	return render.Cell(strings.Join(names, ", "))
}

func (f *facts) bothSidesText() string {
	const most = 20
	if len(f.bothSides) == 0 {
		return ""
	}
	text := " Changed on both sides: " + render.Cell(strings.Join(f.bothSides[:min(len(f.bothSides), most)], ", "))
	if len(f.bothSides) > most {
		text += fmt.Sprintf(" and %d more", len(f.bothSides)-most)
	}
	return text + "."
}

func (v readinessView) write(p *compose.Text) {
	p.Linef("%s", v.headline)
	for _, b := range v.Blockers {
		p.Linef("- %s (%s)", b.Reason, render.Cell(b.Code))
	}
	if len(v.Blockers) > 0 && len(v.Warnings) > 0 {
		p.Linef("Also, though it does not block the merge:")
	}
	for _, w := range v.Warnings {
		p.Linef("- %s", w.Reason)
	}
	if v.open && v.MayMerge != nil && !*v.MayMerge {
		p.Linef("You may not merge into the target branch: ask somebody who may, usually a maintainer.")
	}
	if v.AutoMerge {
		p.Linef("Auto-merge is set.")
	}
	p.Field("last merge error", v.MergeError)
	p.Field("sha", v.SHA)
	switch {
	case v.Pipeline != nil:
		p.Linef("pipeline: %d %s", v.Pipeline.ID, render.Cell(v.Pipeline.Status))
	case v.EarlierPipeline != nil:
		p.Linef("pipeline: none for the latest commit; %d (%s) is of an earlier commit", v.EarlierPipeline.ID, render.Cell(v.EarlierPipeline.Status))
	default:
		p.Linef("pipeline: none")
	}
	for _, child := range v.FailedDownstream {
		p.Linef("downstream pipeline: %d failed (project %d)", child.ID, child.ProjectID)
	}
	if v.Approvals != nil {
		p.Field("approvals", v.Approvals.String())
	}
	compose.WriteGaps(&p.Builder, v.gaps)
}

func (a *approvalsView) String() string {
	text := "none"
	if len(a.By) > 0 {
		text = "by " + strings.Join(compose.Map(a.By, func(name string) string {
			if slices.Contains(a.Outdated, name) {
				return name + " (before the last push)"
			}
			return name
		}), ", ")
	}
	if a.Required > 0 {
		text += fmt.Sprintf("; %d required, %d left", a.Required, a.Left)
	}
	return text
}

func readiness(ctx context.Context, s *engine.Call, in target) (engine.Answer, error) {
	f, err := client{s, in}.facts(ctx, false)
	if err != nil {
		return engine.Answer{}, err
	}
	var p compose.Text
	view := f.view()
	view.write(&p)
	return engine.Answer{Text: p.String(), Data: view}, nil
}
