package mergerequest

import (
	"context"
	"errors"
	"strings"
	"sync"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/diffs"
	"gitlab-mcp/internal/workflow/pipeline"
)

// facts is what bears on whether a merge request can merge. Only mr is sure to be there.
type facts struct {
	mr      *mergeRequest
	settled bool // GitLab was still checking it at first
	// changes reads the files, once.
	changes func() (changes, error)

	pipeline, earlier *pipeline.Summary  // at most one is set: the head's, or an earlier commit's
	downstream        []pipeline.Summary // the failed ones

	bothSides         []string // the files that the target has changed too
	empty, targetGone bool

	approvals   *approvals
	outdated    []user // who approved before the last push
	rules       []approvalRule
	reviewers   []reviewer
	discussions []discussion
	project     struct {
		MergeMethod           string `json:"merge_method"`
		PipelineMustSucceed   bool   `json:"only_allow_merge_if_pipeline_succeeds"`
		SkippedPasses         bool   `json:"allow_merge_on_skipped_pipeline"`
		ThreadsMustBeResolved bool   `json:"only_allow_merge_if_all_discussions_are_resolved"`
	}

	gaps compose.Gaps
}

// The parts without which "ready" cannot be said, because GitLab's own verdict does not cover them.
const (
	reviewersPart  = "reviewers' states"
	downstreamPart = "downstream pipelines"
	bothSidesPart  = "files changed on both sides"
)

type approvalRule struct {
	Name     string `json:"name"`
	Required int    `json:"approvals_required"`
	Approved bool   `json:"approved"`
	Eligible []user `json:"eligible_approvers"`
}

// facts reads them all. withFiles starts reading the changed files at once.
func (c client) facts(ctx context.Context, withFiles bool) (*facts, error) {
	f := &facts{}
	earlyFiles := sync.OnceValues(func() (changes, error) { return c.changes(ctx, nil) })
	var notes []discussion
	var err error
	var rechecked bool
	readPeople := func() {
		compose.Together(
			func() { c.readApprovals(ctx, f) },
			func() {
				all, err := listAll[discussion](ctx, c, "merge_request.discussions")
				f.gaps.Read("threads", err)
				notes, f.discussions = all, written(all)
			},
		)
	}
	compose.Together(
		func() { rechecked, err = c.readChecked(ctx, f) },
		readPeople,
		func() {
			f.gaps.Read("merge settings", c.Do(ctx, "project.get", engine.Params{catalog.ProjectID: c.Project}, &f.project))
		},
		func() {
			if withFiles {
				_, _ = earlyFiles() // f.changes gives the outcome
			}
		},
	)
	if err != nil {
		return nil, err
	}
	if f.mr.waited { // a push can reset approvals and resolve threads
		readPeople()
	}
	f.changes = sync.OnceValues(func() (changes, error) {
		if f.mr.waited {
			return c.changesOf(ctx, f.mr, changes{}, nil)
		}
		found, err := earlyFiles()
		return c.changesOf(ctx, f.mr, found, err)
	})
	compose.Together(
		func() { c.readPipelines(ctx, f) },
		func() { c.readConflicts(ctx, f, rechecked) },
		func() { c.readOutdated(ctx, f, notes) },
		func() {
			if len(f.mr.Reviewers) > 0 {
				all, err := c.reviewers(ctx)
				f.gaps.Read(reviewersPart, err)
				f.reviewers = all
			}
		},
	)
	return f, nil
}

// readChecked reads the merge request once GitLab has checked it, and reports whether that check is known to be fresh.
// A stored verdict outlives a push to the target for a while, and a Reporter's read never starts the check. Asking for
// the merge ref runs it at once.
func (c client) readChecked(ctx context.Context, f *facts) (fresh bool, err error) {
	params := engine.Params{"include_diverged_commits_count": true, "include_rebase_in_progress": true}
	mr, err := c.current(ctx, params)
	if err != nil {
		return false, err
	}
	f.mr, f.settled = mr, mr.settling()
	if !mr.open() || mr.lags() {
		return true, nil
	}
	fresh, conflicts := mr.Behind == 0, false
	if !mr.HasConflicts && (!fresh || mr.status() == "unchecked") {
		err := c.do(ctx, "merge_request.merge_ref", nil, nil)
		conflicts = compose.Failed(err, gitlab.Invalid) && strings.Contains(err.Error(), "not mergeable")
		fresh = fresh || conflicts || err == nil
	}
	f.mr = c.poll(ctx, mr, params, func(now *mergeRequest) bool { return !now.settling() && (!conflicts || now != mr) })
	f.mr.HasConflicts = f.mr.HasConflicts || conflicts && f.mr.head() == mr.head()
	return fresh, nil
}

// readConflicts finds the files changed on both sides, if there is a conflict or an unchecked chance of one.
func (c client) readConflicts(ctx context.Context, f *facts, fresh bool) {
	mr := f.mr
	if !mr.open() || mr.lags() || mr.sourceGone {
		return
	}
	if mr.status() == "commits_status" {
		_, f.targetGone = c.branchTip(ctx, c.Project, mr.TargetBranch)
		return
	}
	if !mr.HasConflicts && (fresh || mr.status() != "mergeable") {
		return
	}
	var theirs diffs.Comparison
	err := c.Do(ctx, "repository.compare", engine.Params{catalog.ProjectID: c.Project, "from": mr.head(), "to": mr.TargetBranch}, &theirs)
	if compose.Failed(err, gitlab.NotFound) {
		_, f.targetGone = c.branchTip(ctx, c.Project, mr.TargetBranch)
	}
	ours, oursErr := f.changes()
	if f.targetGone {
		return
	}
	f.gaps.Check(bothSidesPart, theirs.Cut || ours.Overflow, errors.Join(err, oursErr))
	f.empty = oursErr == nil && len(ours.Files) == 0 && mr.status() != "conflict"
	changed := map[string]bool{}
	for _, file := range diffs.Present(theirs.Files) {
		changed[file.OldPath], changed[file.NewPath] = true, true
	}
	for _, file := range ours.Files {
		if changed[file.OldPath] || changed[file.NewPath] {
			f.bothSides = append(f.bothSides, file.NewPath)
		}
	}
}

// readPipelines tells the head's pipeline from an earlier one, and finds the failed pipelines below it, under which it
// can be green all the same.
func (c client) readPipelines(ctx context.Context, f *facts) {
	const maxFollowed = 20
	head := f.mr.HeadPipeline
	if head == nil {
		return
	}
	if f.mr.lags() || c.pipelineIsEarlier(ctx, f.mr) {
		f.earlier = &head.Summary
		return
	}
	f.pipeline = &head.Summary
	var gaps compose.Gaps
	f.downstream = pipeline.FailedBelow(ctx, c.Call, head.Summary, c.Project, f.mr.TargetProjectID, maxFollowed, &gaps)
	if missing := gaps.List(); len(missing) > 0 {
		f.gaps.Add(downstreamPart, "%s", missing[0])
	}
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

// readOutdated finds the approvals that were given to an earlier head. An older GitLab dates one only in its note.
func (c client) readOutdated(ctx context.Context, f *facts, notes []discussion) {
	if f.approvals == nil || len(f.approvals.ApprovedBy) == 0 || !f.mr.open() {
		return
	}
	versions, err := c.versions(ctx)
	if !f.gaps.Read("time of the last push", err) || len(versions) == 0 {
		return
	}
	for _, given := range f.approvals.ApprovedBy {
		if given.At.IsZero() {
			given.At = lastNote(notes, given.User, func(n note) bool { return n.System && n.Body == approvalNote })
		}
		if !given.At.IsZero() && versionAt(versions, given.At).Head != versions[0].Head {
			f.outdated = append(f.outdated, given.User)
		}
	}
}
