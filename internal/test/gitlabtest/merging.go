package gitlabtest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"
)

const (
	mergeable      = "mergeable"
	ciStillRunning = "ci_still_running"
	ciMustPass     = "ci_must_pass"
)

// Merge merges whatever else blocks it, unless the branches conflict.
func (mr *MergeRequest) Merge(by *User) {
	defer mr.project.server.lock()()
	mr.merge(by, "")
}

func (mr *MergeRequest) pipelines() []*Pipeline {
	return filter(reversed(mr.project.pipelines), func(p *Pipeline) bool { return p.Ref == mr.SourceBranch && p.Source != childSource })
}

func (mr *MergeRequest) headPipeline() *Pipeline {
	return find(mr.pipelines(), func(p *Pipeline) bool { return p.SHA == mr.latest().HeadSHA })
}

func (mr *MergeRequest) mergedFiles() (files Files, clean bool) {
	head := mr.latest().head
	return mergeFiles(mergeBase(head, mr.target()), mr.target(), head)
}

func (mr *MergeRequest) hasConflicts() bool {
	_, clean := mr.mergedFiles()
	return mr.State == opened && mr.target() != nil && !clean
}

func (mr *MergeRequest) blockedByThreads() bool {
	return mr.project.ThreadsMustBeResolved && slices.ContainsFunc(mr.notes(), func(n *Note) bool { return n.Resolvable && !*n.Resolved })
}

func (mr *MergeRequest) approvalsLeft() int {
	if mr.project.server.tier < Premium {
		return 0
	}
	return max(mr.ApprovalsRequired-len(mr.ApprovedBy), 0)
}

// mergeStatus names only the first thing in the way, as GitLab does.
func (mr *MergeRequest) mergeStatus() string {
	p, pipeline := mr.project, mr.headPipeline()
	switch {
	case mr.State != opened:
		return "not_open"
	case mr.MergeStatus != "":
		return mr.MergeStatus
	case mr.PreparingPolls > 0:
		return "preparing"
	case mr.staleReads > 0:
		return "conflict"
	case mr.checking:
		return "checking"
	case mr.isDraft():
		return "draft_status"
	case p.branches[mr.SourceBranch] == nil || mr.target() == nil || len(mr.latest().commits()) == 0:
		return "commits_status"
	case mr.hasConflicts():
		return "conflict"
	case mr.blockedByThreads():
		return "discussions_not_resolved"
	case mr.approvalsLeft() > 0:
		return "not_approved"
	case p.MergeMethod != "merge" && !mr.latest().head.contains(mr.target()):
		return "need_rebase"
	case (p.PipelineMustSucceed || mr.autoMergeBy != nil) && pipeline != nil && pipeline.active():
		return ciStillRunning
	case p.PipelineMustSucceed && (pipeline == nil || pipeline.Status != succeeded):
		return ciMustPass
	}
	return mergeable
}

func (mr *MergeRequest) merge(by *User, text string) {
	files, clean := mr.mergedFiles()
	if !clean {
		halt(message(http.StatusUnprocessableEntity, "Branch cannot be merged"))
	}
	p, head := mr.project, mr.latest().head
	if mr.squash {
		head = p.newCommit(mr.Author, mr.Title, head.files, mergeBase(head, mr.target()))
	}
	if p.MergeMethod != "ff" || !head.contains(mr.target()) {
		text = cmp.Or(text, fmt.Sprintf("Merge branch '%s' into '%s'\n\n%s\n\nSee merge request %s", mr.SourceBranch, mr.TargetBranch, mr.Title, mr.References.Full))
		head = p.newCommit(by, text, files, mr.target(), head)
		mr.mergeCommit = head
	}
	now := p.server.now()
	mr.State, mr.mergedBy, mr.mergedAt, mr.UpdatedAt, mr.autoMergeBy = merged, by, &now, now, nil
	p.push(mr.TargetBranch, head)
	if mr.removeSource {
		delete(p.branches, mr.SourceBranch)
	}
	for _, issue := range filter(p.issues, mr.closes) {
		issue.setState(closed)
	}
}

func (mr *MergeRequest) rebase() {
	mr.rebasing, mr.mergeError = false, ""
	head := mr.target()
	if mr.latest().head.contains(head) {
		return
	}
	for _, commit := range reversed(mr.latest().head.since(head)) {
		files, clean := mergeFiles(commit.parent(), head, commit)
		if !clean {
			mr.mergeError = "Rebase failed: Rebase locally, resolve all conflicts, then push the branch."
			return
		}
		head = mr.project.newCommit(mr.Author, commit.Message, files, head)
	}
	mr.project.push(mr.SourceBranch, head)
}

func mergingRoutes() []route {
	return []route{
		on("PUT"+oneMergeRequest+"/merge", SignedIn, acceptMergeRequest),
		on("POST"+oneMergeRequest+"/cancel_merge_when_pipeline_succeeds", SignedIn, func(c *call) reply {
			mr := c.mergeRequest()
			if !mayPush(c, mr.TargetBranch) {
				return unauthorized()
			}
			mr.autoMergeBy = nil
			return created(fields{"status": "success"})
		}),
		on("PUT"+oneMergeRequest+"/rebase", Developer, func(c *call) reply {
			mr := c.mergeRequest()
			if mr.rebasing || mr.State != opened {
				return message(http.StatusConflict, "Failed to enqueue the rebase operation, possibly due to a long-lived transaction. Try again later.")
			}
			mr.rebasing = true
			return reply{http.StatusAccepted, fields{"rebase_in_progress": true}}
		}),
		on("GET"+oneMergeRequest+"/merge_ref", Anyone, func(c *call) reply {
			mr := c.mergeRequest()
			if mr.State != opened || mr.staleReads > 0 || mr.hasConflicts() {
				return badRequest("Merge request is not mergeable")
			}
			mr.checking = false
			return success(fields{"commit_id": digest("merge ref", mr.latest().HeadSHA)})
		}),
		on("GET"+oneMergeRequest+"/approvals", SignedIn, func(c *call) reply { return success(viewApprovals(c, c.mergeRequest())) }),
		on("POST"+oneMergeRequest+"/approve", Guest, func(c *call) reply {
			mr := c.mergeRequest()
			checkHead(c, mr)
			if !mayApprove(c, mr) {
				return unauthorized()
			}
			mr.approve(c.user)
			return created(viewApprovals(c, mr))
		}),
		on("POST"+oneMergeRequest+"/unapprove", SignedIn, func(c *call) reply {
			mr := c.mergeRequest()
			if !toggle(&mr.ApprovedBy, c.user, false) {
				return notFoundCapital()
			}
			setReviewState(c, mr, unapproved)
			return created(viewApprovals(c, mr))
		}),
	}
}

func checkHead(c *call, mr *MergeRequest) {
	if head := mr.latest().HeadSHA; !c.allows("sha", head) {
		halt(message(http.StatusConflict, "SHA does not match HEAD of source branch: "+head))
	}
}

func acceptMergeRequest(c *call) reply {
	mr := c.mergeRequest()
	if c.project.group.MergeNeedsSHA && c.text("sha") == "" {
		return badRequest("SHA must be provided when merging")
	}
	if !mayPush(c, mr.TargetBranch) {
		return unauthorized()
	}
	if mr.staleReads > 0 {
		checkHead(c, mr) // the sha just pushed gets 409, the old one 405
	}
	status, pipeline := mr.mergeStatus(), mr.headPipeline()
	auto := c.flag("auto_merge") || c.flag("merge_when_pipeline_succeeds")
	// Auto-merge waits for a pipeline that is running or required. It merges at once without one, and refuses a failed one.
	wait := auto && (status == ciStillRunning || status == ciMustPass || status == mergeable && pipeline != nil && pipeline.active())
	if !wait && (status != mergeable || auto && pipeline != nil && pipeline.Status == failed) {
		return message(http.StatusMethodNotAllowed, "405 Method Not Allowed")
	}
	checkHead(c, mr)
	c.setFlag("squash", &mr.squash)
	c.setFlag("should_remove_source_branch", &mr.removeSource)
	if wait {
		mr.autoMergeBy = c.user
	} else {
		mr.merge(c.user, c.text("merge_commit_message"))
	}
	return success(c.viewMergeRequest(mr))
}

func (mr *MergeRequest) approve(by *User) {
	if mr.approvedAt == nil {
		mr.approvedAt = map[*User]time.Time{}
	}
	mr.ApprovedBy, mr.approvedAt[by] = append(mr.ApprovedBy, by), mr.project.server.now()
}

func mayApprove(c *call, mr *MergeRequest) bool {
	return c.role() >= Developer && mr.State == opened && !slices.Contains(mr.ApprovedBy, c.user)
}

// viewApprovals differs by edition: on EE "approved" is also true when nobody has to approve.
func viewApprovals(c *call, mr *MergeRequest) fields {
	view := fields{
		"approved": len(mr.ApprovedBy) > 0, "approved_by": convert(mr.ApprovedBy, func(u *User) fields { return fields{"user": u, "approved_at": cmp.Or(mr.approvedAt[u], mr.CreatedAt)} }),
		"user_has_approved": slices.Contains(mr.ApprovedBy, c.user), "user_can_approve": mayApprove(c, mr),
	}
	if c.server.tier > Free {
		view["approved"], view["approvals_left"], view["approvals_required"] = mr.approvalsLeft() == 0, mr.approvalsLeft(), 0
	}
	if c.server.tier >= Premium {
		view["approvals_required"] = mr.ApprovalsRequired
	}
	return view
}
