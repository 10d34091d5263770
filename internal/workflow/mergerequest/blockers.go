package mergerequest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
	"gitlab-mcp/internal/workflow/compose"
	"gitlab-mcp/internal/workflow/pipeline"
)

// blocker is one reason why a merge request cannot merge. Its code is a detailed_merge_status where there is one.
type blocker struct {
	Code   string `json:"code"`
	Reason string `json:"reason"`
}

// status returns detailed_merge_status, or its nearest equivalent on a GitLab before 15.6.
func (mr *mergeRequest) status() string {
	switch {
	case mr.DetailedStatus != "":
		return mr.DetailedStatus
	case mr.MergeStatus == "can_be_merged":
		return "mergeable"
	case mr.MergeStatus == "cannot_be_merged" && mr.HasConflicts:
		return "conflict"
	case mr.MergeStatus == "cannot_be_merged":
		return "broken_status"
	}
	return "unchecked"
}

// settling reports whether the status is one that GitLab replaces by itself. A check that is still running gives its own
// name, so "conflict" without has_conflicts is one.
func (mr *mergeRequest) settling() bool {
	return passing(mr.status()) || mr.status() == "conflict" && !mr.HasConflicts
}

func passing(status string) bool {
	return slices.Contains([]string{"unchecked", "checking", "preparing", "approvals_syncing"}, status)
}

func active(p *pipeline.Summary) bool {
	return p != nil && slices.Contains(
		[]string{"created", "waiting_for_resource", "waiting_for_callback", "preparing", "pending", "running", "scheduled"}, p.Status)
}

// blockers starts with the one reason that GitLab names, and adds the others that the facts show.
func (f *facts) blockers() []blocker {
	mr, status := f.mr, f.mr.status()
	if !mr.open() {
		return []blocker{{"not_open", f.reason("not_open")}}
	}
	var codes []string
	add := func(code string, applies bool) {
		if applies && !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	switch {
	case mr.lags(): // all else that GitLab says is about the earlier commit
		return []blocker{{"checking", fmt.Sprintf("GitLab has not yet caught up with the push%s: ask again in a few seconds.", mr.ofTip())}}
	case status == "conflict" && !mr.HasConflicts:
		status = "checking"
	}
	add(status, status != "mergeable")
	add("commits_status", f.empty || mr.sourceGone || f.targetGone)
	add("conflict", mr.HasConflicts && !slices.Contains(codes, "commits_status"))
	// GitLab's own "mergeable" is final for the rest. The older merge_status looks at conflicts only.
	if mr.DetailedStatus != "mergeable" {
		add("draft_status", mr.Draft || mr.WorkInProgress)
		add("need_rebase", mr.Behind > 0 && (f.project.MergeMethod == "ff" || f.project.MergeMethod == "rebase_merge"))
		add("discussions_not_resolved", mr.ThreadsResolved != nil && !*mr.ThreadsResolved ||
			f.project.ThreadsMustBeResolved && countUnresolved(f.discussions) > 0)
		add("not_approved", f.approvals != nil && f.approvals.Left > 0)
		if head := f.pipeline; f.project.PipelineMustSucceed && !strings.HasPrefix(status, "ci_") {
			passed := head != nil && (head.Status == "success" || head.Status == "skipped" && f.project.SkippedPasses)
			add("ci_still_running", active(head))
			add("ci_must_pass", !passed && !active(head))
		}
	}
	add("rebase_in_progress", mr.Rebasing)
	return compose.Map(codes, func(code string) blocker { return blocker{code, f.reason(code)} })
}

// reason says what a status means for this merge request, and what clears it.
func (f *facts) reason(code string) string {
	target := render.Cell(f.mr.TargetBranch)
	switch code {
	case "not_open":
		switch f.mr.State {
		case "merged":
			return "It is already merged."
		case "locked":
			return "It is locked while GitLab merges it."
		}
		return "It is closed: reopen it with merge_request.reopen."
	case "unchecked", "checking":
		return "GitLab is still checking whether it can merge: ask again in a few seconds."
	case "preparing":
		return "GitLab is still preparing its diff: ask again in a few seconds."
	case "approvals_syncing":
		return "GitLab is still updating its approvals after a push: ask again in a few seconds."
	case "rebase_in_progress":
		return "A rebase is under way: ask again in a few seconds."
	case "draft_status":
		return "It is a draft: mark it ready with merge_request.update and draft: false."
	case "commits_status":
		switch {
		case f.targetGone:
			return fmt.Sprintf("Its target branch %s does not exist: change target_branch with merge_request.update.", target)
		case f.mr.sourceGone:
			return fmt.Sprintf("Its source branch %s does not exist: push it again.", render.Cell(f.mr.SourceBranch))
		}
		return "Its source branch is missing or has no new commits: push to it."
	case "conflict":
		return fmt.Sprintf("It has conflicts with %s: resolve them in a clone and push.%s", target, f.bothSidesText())
	case "broken_status":
		return fmt.Sprintf("Git cannot merge it into %s: look for conflicts, a missing branch or no commits.", target)
	case "need_rebase":
		switch {
		case f.mr.HasConflicts:
			return fmt.Sprintf("It must be rebased onto %s in a clone, because merge_request.rebase stops at conflicts.", target)
		case f.mr.status() != code:
			return fmt.Sprintf("It is behind %s, and may need merge_request.rebase, unless the project rebases when merging.", target)
		}
		return fmt.Sprintf("It must be rebased onto %s: use merge_request.rebase.", target)
	case "discussions_not_resolved":
		open := "unresolved threads"
		if n := countUnresolved(f.discussions); n > 0 {
			open = textutil.Count(n, "unresolved thread")
		}
		return fmt.Sprintf("It has %s: see merge_request.threads, and resolve with merge_request.reply.", open)
	case "not_approved":
		return f.approvalReason()
	case "ci_must_pass", "ci_still_running":
		return f.pipelineReason(code)
	case "requested_changes":
		if who := f.requestingChanges(); who != "" {
			return fmt.Sprintf("Changes were requested by %s, who must approve or withdraw the request.", who)
		}
		return "A reviewer requested changes, and must approve or withdraw the request: merge_request.reviewers shows who."
	case "merge_request_blocked", "blocked_status":
		return "It depends on another merge request, which must merge first: see merge_request.blocked_by."
	case "merge_time":
		return "It is scheduled not to merge before a set time: wait, or change merge_after with merge_request.update."
	case "jira_association_missing":
		return "Its title or description must name a Jira issue: add the key with merge_request.update."
	case "title_regex":
		return "Its title does not match the pattern that the project requires: change it with merge_request.update."
	case "status_checks_must_pass", "external_status_checks":
		return "External status checks have not all passed: see status_check.results."
	case "security_policy_pipeline_check":
		return "A security policy requires every pipeline of the latest commit to succeed: see merge_request.pipelines."
	case "security_policy_violations", "policies_denied":
		if active(f.pipeline) {
			return fmt.Sprintf("Its security policies are not evaluated yet, because pipeline %d is still running: use pipeline.wait.", f.pipeline.ID)
		}
		return "It violates a security policy: fix the findings, or get the approvals that the policy asks for."
	case "locked_paths":
		return "It changes paths that another user has locked: they must unlock them."
	case "locked_lfs_files":
		return "It changes LFS files that another user has locked: they must unlock them."
	}
	return fmt.Sprintf("GitLab reports the status %s: the merge request's page says more.", render.Cell(code))
}

func (f *facts) approvalReason() string {
	needed := "more approvals"
	if f.approvals != nil && f.approvals.Left > 0 {
		needed = textutil.Count(f.approvals.Left, "more approval")
	}
	var rules []string
	for _, rule := range f.rules {
		if !rule.Approved && rule.Required > 0 {
			const most = 5
			who := strings.Join(usernames(rule.Eligible[:min(len(rule.Eligible), most)]), ", ")
			if len(rule.Eligible) > most {
				who += " and others"
			}
			rules = append(rules, render.Cell(fmt.Sprintf("%s (%s)", rule.Name, cmp.Or(who, "any member"))))
		}
	}
	if len(rules) > 0 {
		needed += ", under the rules " + strings.Join(rules, "; ")
	}
	return fmt.Sprintf("It needs %s.", needed)
}

func (f *facts) pipelineReason(code string) string {
	later := ", or merge with auto_merge: true"
	if f.mr.AutoMerge {
		later = ""
	}
	switch head := f.pipeline; {
	case head == nil && code == "ci_still_running":
		return fmt.Sprintf("The pipeline of its latest commit is still being made: wait%s.", later)
	case head == nil:
		return "A pipeline must succeed, and the latest commit has none: start one with merge_request.create_pipeline."
	case head.Status == "manual":
		return fmt.Sprintf("Pipeline %d must succeed, and waits for a manual job: start it with job.play.", head.ID)
	case active(head):
		return fmt.Sprintf("Pipeline %d is still running: use pipeline.wait%s.", head.ID, later)
	case code == "ci_still_running":
		return fmt.Sprintf("GitLab waits for a newer pipeline than %d: see merge_request.pipelines.", head.ID)
	case head.Status == "failed":
		return fmt.Sprintf("Pipeline %d must succeed, but it failed: pipeline.diagnose shows why.", head.ID)
	case head.Status == "success":
		return fmt.Sprintf("A pipeline must succeed for the latest commit, and GitLab does not count pipeline %d: "+
			"start one with merge_request.create_pipeline.", head.ID)
	default:
		return fmt.Sprintf("Pipeline %d must succeed, but it is %s: start another with merge_request.create_pipeline.",
			head.ID, render.Cell(head.Status))
	}
}
