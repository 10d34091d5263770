package gitlabtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// MergeRequest is a merge request between two branches of one project.
type MergeRequest struct {
	Issuable
	SourceBranch string
	TargetBranch string
	Reviewers    []*User
	ApprovedBy   []*User

	// ApprovalsRequired counts from Premium up.
	ApprovalsRequired int
	// MergeStatus, if set, replaces the computed detailed_merge_status.
	MergeStatus string
	// PreparingPolls is how many more reads show no diff_refs, as just after creation.
	PreparingPolls int

	versions     []*version
	drafts       []*draftNote
	squash       bool
	removeSource bool
	autoMergeBy  *User
	mergedBy     *User
	mergedAt     *time.Time
	mergeCommit  *Commit
	mergeError   string
	rebasing     bool
	staleReads   int
	checking     bool
	reviewStates map[*User]string
	approvedAt   map[*User]time.Time
}

// AddMergeRequest opens a merge request from a branch into the default branch.
func (p *Project) AddMergeRequest(author *User, sourceBranch, title string) *MergeRequest {
	defer p.server.lock()()
	mr := p.newMergeRequest(author, sourceBranch, p.DefaultBranch, title)
	p.mergeRequests = append(p.mergeRequests, mr)
	return mr
}

// MergeRequest returns the merge request with this iid, or nil.
func (p *Project) MergeRequest(iid int) *MergeRequest {
	defer p.server.lock()()
	return find(p.mergeRequests, func(mr *MergeRequest) bool { return mr.IID == iid })
}

func (p *Project) newMergeRequest(author *User, source, target, title string) *MergeRequest {
	twin := find(p.mergeRequests, func(mr *MergeRequest) bool {
		return mr.State == opened && mr.SourceBranch == source && mr.TargetBranch == target
	})
	switch {
	case p.branches[source] == nil:
		halt(badRequest(fields{"source_branch": []string{"does not exist"}}))
	case p.branches[target] == nil:
		halt(badRequest(fields{"target_branch": []string{"does not exist"}}))
	case source == target:
		halt(message(http.StatusUnprocessableEntity, []string{"You can't use same project/branch for source and target"}))
	case twin != nil:
		halt(message(http.StatusConflict, []string{"Another open merge request already exists for this source branch: " + twin.References.Short}))
	}
	mr := &MergeRequest{Issuable: p.newIssuable(mergeRequests, author, title), SourceBranch: source, TargetBranch: target}
	mr.mr, mr.reviewStates = mr, map[*User]string{}
	mr.addVersion()
	return mr
}

// readyTitle is the title without its draft prefix.
func (mr *MergeRequest) readyTitle() string {
	for _, prefix := range []string{"draft:", "[draft]", "(draft)"} {
		if strings.HasPrefix(strings.ToLower(mr.Title), prefix) {
			return strings.TrimSpace(mr.Title[len(prefix):])
		}
	}
	return mr.Title
}

func (mr *MergeRequest) isDraft() bool { return mr.readyTitle() != mr.Title }

// mergeRequestSummary is what lists show: no pipeline and no diff_refs.
type mergeRequestSummary struct {
	*Issuable
	SourceBranch    string     `json:"source_branch"`
	TargetBranch    string     `json:"target_branch"`
	SourceProjectID int        `json:"source_project_id"`
	TargetProjectID int        `json:"target_project_id"`
	Reviewers       []*User    `json:"reviewers"`
	WorkInProgress  bool       `json:"work_in_progress"`
	Draft           bool       `json:"draft"`
	SHA             string     `json:"sha"`
	MergeStatus     string     `json:"detailed_merge_status"`
	GitStatus       string     `json:"merge_status"`
	HasConflicts    bool       `json:"has_conflicts"`
	ThreadsResolved bool       `json:"blocking_discussions_resolved"`
	Squash          bool       `json:"squash"`
	RemoveSource    bool       `json:"force_remove_source_branch"`
	AutoMerge       bool       `json:"merge_when_pipeline_succeeds"`
	MergeUser       *User      `json:"merge_user"`
	MergedBy        *User      `json:"merged_by"`
	MergedAt        *time.Time `json:"merged_at"`
	MergeCommitSHA  *string    `json:"merge_commit_sha"`
}

type mergeRequestDetail struct {
	mergeRequestSummary
	DiffRefs     *diffRefs  `json:"diff_refs"`
	ChangesCount *string    `json:"changes_count"`
	HeadPipeline *Pipeline  `json:"head_pipeline"`
	Subscribed   bool       `json:"subscribed"`
	MergeError   *string    `json:"merge_error"`
	User         fields     `json:"user"`
	Rebasing     *bool      `json:"rebase_in_progress,omitempty"`
	Behind       *int       `json:"diverged_commits_count,omitempty"`
	Changes      []fileDiff `json:"changes,omitzero"`
	Overflow     *bool      `json:"overflow,omitempty"`
}

// MarshalJSON gives the merge request as lists show it.
func (mr *MergeRequest) MarshalJSON() ([]byte, error) { return json.Marshal(mr.summary()) }

func (mr *MergeRequest) summary() mergeRequestSummary {
	summary := mergeRequestSummary{
		Issuable: &mr.Issuable, SourceBranch: mr.SourceBranch, TargetBranch: mr.TargetBranch,
		SourceProjectID: mr.ProjectID, TargetProjectID: mr.ProjectID, Reviewers: orEmpty(mr.Reviewers),
		Draft: mr.isDraft(), WorkInProgress: mr.isDraft(), SHA: mr.latest().HeadSHA, MergeStatus: mr.mergeStatus(), HasConflicts: mr.hasConflicts(),
		ThreadsResolved: !mr.blockedByThreads(), Squash: mr.squash, RemoveSource: mr.removeSource,
		AutoMerge: mr.autoMergeBy != nil, MergeUser: cmp.Or(mr.mergedBy, mr.autoMergeBy), MergedBy: mr.mergedBy, MergedAt: mr.mergedAt,
	}
	summary.GitStatus = "can_be_merged"
	if summary.HasConflicts {
		summary.GitStatus = "cannot_be_merged"
	}
	if mr.mergeCommit != nil {
		summary.MergeCommitSHA = &mr.mergeCommit.ID
	}
	return summary
}

func (c *call) viewMergeRequest(mr *MergeRequest) mergeRequestDetail {
	view := mergeRequestDetail{
		mergeRequestSummary: mr.summary(), HeadPipeline: mr.headPipeline(), MergeError: nullable(mr.mergeError),
		Subscribed: slices.Contains(mr.subscribers, c.user), User: fields{"can_merge": mayPush(c, mr.TargetBranch)},
	}
	if v := mr.latest(); mr.PreparingPolls == 0 {
		view.DiffRefs, view.ChangesCount = new(v.refs()), new(strconv.Itoa(len(v.diffs)))
	}
	if c.flag("include_rebase_in_progress") {
		view.Rebasing = new(mr.rebasing)
	}
	if c.flag("include_diverged_commits_count") {
		view.Behind = new(len(mr.target().since(mr.latest().head)))
	}
	return view
}

func (c *call) mergeRequest() *MergeRequest {
	iid := c.pathInt("merge_request_iid")
	return need("", c.project.mergeRequests, func(mr *MergeRequest) bool { return mr.IID == iid })
}

func (c *call) shownMergeRequest() mergeRequestDetail { return c.viewMergeRequest(c.mergeRequest()) }

func visibleMergeRequests(c *call) []*MergeRequest {
	var all []*MergeRequest
	for _, p := range visibleProjects(c) {
		all = append(all, p.mergeRequests...)
	}
	return all
}

const oneMergeRequest = " /projects/:id/merge_requests/:merge_request_iid"

func mergeRequestRoutes() []route {
	return []route{
		on("GET /merge_requests", SignedIn, listMergeRequests),
		on("GET /groups/:id/merge_requests", Anyone, listMergeRequests),
		on("GET /projects/:id/merge_requests", Anyone, listMergeRequests),
		on("POST /projects/:id/merge_requests", Developer, createMergeRequest),
		on("GET"+oneMergeRequest, Anyone, getMergeRequest),
		on("PUT"+oneMergeRequest, Developer, updateMergeRequest),
		on("DELETE"+oneMergeRequest, Owner, func(c *call) reply {
			c.project.mergeRequests = without(c.project.mergeRequests, c.mergeRequest())
			return noContent()
		}),
		on("POST"+oneMergeRequest+"/subscribe", Guest, subscription((*call).shownMergeRequest, true)).withDots(":id", ":merge_request_iid"),
		on("POST"+oneMergeRequest+"/unsubscribe", SignedIn, subscription((*call).shownMergeRequest, false)).withDots(":id", ":merge_request_iid"),
		on("GET"+oneMergeRequest+"/reviewers", Anyone, listReviewers),
		on("GET"+oneMergeRequest+"/pipelines", Anyone, func(c *call) reply { return page(c, c.mergeRequest().pipelines()) }),
		on("GET"+oneMergeRequest+"/closes_issues", Anyone, func(c *call) reply {
			return page(c, filter(c.project.issues, c.mergeRequest().closes))
		}),
	}
}

func listMergeRequests(c *call) reply {
	c.oneOf("state", opened, closed, merged, "locked", "all")
	scope, wip := listScope(c, "reviews_for_me"), c.oneOf("wip", "yes", "no")
	return page(c, filter(selectIssuables(c, visibleMergeRequests(c), scope), func(mr *MergeRequest) bool {
		return c.allows("source_branch", mr.SourceBranch) && c.allows("target_branch", mr.TargetBranch) &&
			c.allowsPeople("reviewer", mr.Reviewers...) && (scope != "reviews_for_me" || slices.Contains(mr.Reviewers, c.user)) &&
			(wip == "" || c.flag("wip") == mr.isDraft()) && (!c.has("draft") || c.flag("draft") == mr.isDraft())
	}))
}

// getMergeRequest is a poll: background work ends once it has been seen under way.
func getMergeRequest(c *call) reply {
	mr := c.mergeRequest()
	if p := mr.headPipeline(); mr.autoMergeBy != nil && p != nil && p.Status == succeeded && mr.mergeStatus() == mergeable {
		mr.merge(mr.autoMergeBy, "")
	}
	view := c.viewMergeRequest(mr)
	mr.advance()
	if mr.rebasing {
		mr.rebase()
	}
	return success(view)
}

func createMergeRequest(c *call) reply {
	c.require("title", "source_branch", "target_branch")
	mr := c.project.newMergeRequest(c.user, c.text("source_branch"), c.text("target_branch"), c.text("title"))
	mr.edit(c)
	mr.PreparingPolls = c.server.habits.PushLag
	c.project.mergeRequests = append(c.project.mergeRequests, mr)
	view := c.viewMergeRequest(mr)
	view.DiffRefs, view.ChangesCount, view.MergeStatus = nil, nil, "preparing"
	return created(view)
}

func updateMergeRequest(c *call) reply {
	c.requireAny("assignee_id", "assignee_ids", "reviewer_ids", "description", "labels", "add_labels", "remove_labels",
		"milestone_id", "remove_source_branch", "allow_collaboration", "squash", "target_branch", "title", "state_event", "discussion_locked", "milestone")
	mr := c.mergeRequest()
	if target := c.text("target_branch"); target != "" && target != mr.TargetBranch {
		mr.TargetBranch, mr.autoMergeBy = target, nil // even one that does not exist
		mr.addVersion()
	}
	mr.edit(c)
	return success(c.viewMergeRequest(mr))
}

func (mr *MergeRequest) edit(c *call) {
	if c.has("reviewer_ids") {
		mr.Reviewers = mr.people(c.numbers("reviewer_ids"), mr.Reviewers)
	}
	c.setFlag("squash", &mr.squash)
	c.setFlag("remove_source_branch", &mr.removeSource)
	mr.Issuable.edit(c)
}

// names reports whether the description has the issue's reference after a prefix.
func (mr *MergeRequest) names(prefix string, issue *Issue) bool {
	words := strings.FieldsFunc(mr.Description, func(r rune) bool { return strings.ContainsRune(" \n.,()", r) })
	return containsFold(" "+strings.Join(words, " ")+" ", fmt.Sprintf("%s #%d ", prefix, issue.IID))
}

func (mr *MergeRequest) closes(issue *Issue) bool {
	return mr.names("closes", issue) || mr.names("fixes", issue) || mr.names("resolves", issue)
}
