package mergerequest

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

// How long a call waits for GitLab's background jobs. A push took up to nine seconds to reach its merge request.
var (
	pushPatience  = 12 * time.Second
	checkPatience = 3 * time.Second
)

// waiter pauses twice as long each time, up to a second, until its time is used.
type waiter struct{ left, pause time.Duration }

// wait reports false, at once, when it is time to give up.
func (w *waiter) wait(ctx context.Context) bool {
	if w.left <= 0 {
		return false
	}
	w.pause = min(max(2*w.pause, 100*time.Millisecond), time.Second, w.left)
	w.left -= w.pause
	select {
	case <-ctx.Done():
		return false
	case <-time.After(w.pause):
		return true
	}
}

func (c client) get(ctx context.Context, params engine.Params) (*mergeRequest, error) {
	mr := &mergeRequest{}
	err := c.do(ctx, "merge_request.get", params, mr)
	if err == nil && mr.State == "" { // it would read as closed
		err = gitlab.MalformedReply("not a merge request", false)
	}
	return mr, err
}

// current reads the merge request once it has caught up with its branch.
func (c client) current(ctx context.Context, params engine.Params) (*mergeRequest, error) {
	mr, err := c.get(ctx, params)
	if err != nil {
		return nil, err
	}
	return c.catchUp(ctx, mr, params)
}

// catchUp reads a merge request again until it has the diff of its branch's tip, because for some seconds after a push
// GitLab shows the old head. If that takes too long, the reading that it returns still lags.
func (c client) catchUp(ctx context.Context, mr *mergeRequest, params engine.Params) (_ *mergeRequest, err error) {
	for w := (waiter{left: pushPatience}); mr.open(); mr.waited = true {
		mr.tip, mr.sourceGone = c.sourceTip(ctx, mr)
		if preparing := !mr.hasDiff() && mr.settling(); !mr.lags() && !preparing || !w.wait(ctx) {
			break
		}
		mr, err = c.get(ctx, params)
		if err != nil {
			return nil, err
		}
	}
	return mr, ctx.Err()
}

// poll reads a merge request again until done holds, it is no longer open, or GitLab has had its time.
func (c client) poll(ctx context.Context, mr *mergeRequest, params engine.Params, done func(*mergeRequest) bool) *mergeRequest {
	for w := (waiter{left: checkPatience}); mr.open() && !done(mr) && w.wait(ctx); {
		next, err := c.get(ctx, params)
		if err != nil {
			break
		}
		next.sourceGone, next.waited = mr.sourceGone, mr.waited || next.head() != mr.head()
		if next.head() == mr.head() {
			next.tip = mr.tip
		}
		mr = next
	}
	return mr
}

// sourceTip reads the source branch. A fork may be hidden from the caller, so its 404 proves nothing.
func (c client) sourceTip(ctx context.Context, mr *mergeRequest) (tip string, gone bool) {
	if mr.SourceProjectID != mr.TargetProjectID {
		tip, _ = c.branchTip(ctx, strconv.FormatInt(mr.SourceProjectID, 10), mr.SourceBranch)
		return tip, false
	}
	return c.branchTip(ctx, c.Project, mr.SourceBranch)
}

// branchTip returns "" for a branch that cannot be read.
func (c client) branchTip(ctx context.Context, project, name string) (tip string, gone bool) {
	var branch struct {
		Name   string `json:"name"`
		Commit struct {
			ID string `json:"id"`
		} `json:"commit"`
	}
	if err := c.Do(ctx, "branch.get", engine.Params{catalog.ProjectID: project, "branch": name}, &branch); err != nil || branch.Name != name {
		return "", compose.Failed(err, gitlab.NotFound) && strings.Contains(err.Error(), "Branch Not Found")
	}
	return branch.Commit.ID, false
}

func (mr *mergeRequest) head() string { return cmp.Or(mr.DiffRefs.HeadSHA, mr.SHA) }

// isAt reports whether a sha, which may be short or empty, fits the head.
func (mr *mergeRequest) isAt(sha string) bool {
	return strings.HasPrefix(mr.head(), strings.ToLower(sha))
}

// lags reports whether a push has not yet reached the merge request. Without the tip, the only sign is the status.
func (mr *mergeRequest) lags() bool {
	if mr.tip == "" {
		return mr.open() && mr.DetailedStatus == "conflict" && !mr.HasConflicts && mr.MergeStatus == "can_be_merged"
	}
	return mr.head() != "" && mr.tip != mr.head()
}

func (mr *mergeRequest) ofTip() string {
	if mr.tip == "" {
		return ""
	}
	return " of " + render.Cell(mr.tip)
}

func lagError(mr *mergeRequest) error {
	return fmt.Errorf("GitLab has not yet caught up with the push%s, and still shows the earlier head %s: try again in a few seconds",
		mr.ofTip(), render.Cell(mr.head()))
}

func movedError(head, reviewed string) error {
	return fmt.Errorf("the merge request's head is now %s, not %s. Commits were pushed since, or that sha is wrong: "+
		"read merge_request.diff again", render.Cell(head), render.Cell(reviewed))
}
