package mergerequest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/workflow/compose"
)

// verdict is what a review concludes.
type verdict string

const (
	comments        verdict = "comment"
	approves        verdict = "approve"
	requestsChanges verdict = "request_changes"
)

// withheld says that the verdict was not given.
func (v verdict) withheld() string {
	return map[verdict]string{approves: "Not approved.", requestsChanges: "Changes were not requested."}[v]
}

// The states of a reviewer that a review leads to.
const (
	reviewed         = "reviewed"
	approved         = "approved"
	changesRequested = "requested_changes"
)

type reviewer struct {
	User  user   `json:"user"`
	State string `json:"state"`
}

// reviewers reads the state of each review. A merge request's own reviewers have the state of their account instead.
func (c client) reviewers(ctx context.Context) ([]reviewer, error) {
	return listAll[reviewer](ctx, c, "merge_request.reviewers")
}

// stateOf returns "" for somebody who is no reviewer.
func stateOf(reviewers []reviewer, who user) string {
	if i := slices.IndexFunc(reviewers, func(r reviewer) bool { return who.ID != 0 && r.User.ID == who.ID }); i >= 0 {
		return reviewers[i].State
	}
	return ""
}

func (c client) me(ctx context.Context) (me user, err error) {
	err = c.Do(ctx, "user.current", nil, &me)
	if err == nil && me.ID == 0 {
		err = gitlab.MalformedReply("not a user", false)
	}
	return me, err
}

// checkVerdict refuses a verdict that GitLab would refuse or ignore. known says that the user's state was read.
func (r *review) checkVerdict(known bool) error {
	switch {
	case r.verdict != comments && !r.mr.open():
		return fmt.Errorf("the merge request is %s, so it takes only comments: leave out verdict and approve", render.Cell(r.mr.State))
	case r.verdict == requestsChanges && known && r.State == "":
		return errors.New("GitLab records a request for changes only from a reviewer, and you are none: add yourself to " +
			"the others with merge_request.set_reviewers, or leave out verdict")
	}
	return nil
}

// wantedState returns the state to send with the drafts, or "" for none. "reviewed" would erase a request for changes.
func (r *review) wantedState() string {
	switch {
	case r.verdict == requestsChanges:
		return changesRequested
	case r.State == "" || r.State == changesRequested || r.State == approved || !r.mr.open():
		return ""
	}
	return reviewed
}

// publishAll publishes every draft of the user, and sets their state.
func (r *review) publishAll(ctx context.Context) error {
	params := engine.Params{}
	if state := r.wantedState(); state != "" {
		params["reviewer_state"] = state
	}
	err := r.do(ctx, "merge_request.publish_draft_notes", params, nil)
	r.stateSent = err == nil || mayHaveWritten(err)
	return err
}

// conclude gives the verdict, and says what came of it.
func (r *review) conclude(ctx context.Context) (string, error) {
	wanted := r.wantedState()
	switch {
	case r.verdict == approves:
		return r.approve(ctx)
	case wanted == "" && r.State == changesRequested:
		return "Your request for changes still stands: verdict approve ends it.", nil
	case wanted == "":
		return "", nil
	}
	err := r.setState(ctx, wanted)
	switch {
	case err == nil && wanted == reviewed:
		return "Your review is marked as done.", nil
	case err == nil:
		return "Changes are requested.", nil
	case wanted == reviewed && len(r.Entries) > 0:
		r.Notice("Your review could not be marked as done: %s", compose.Line(err.Error(), 400))
		return "", nil
	case r.State == "":
		return "The verdict may or may not be recorded.", err
	}
	return r.verdict.withheld(), err
}

// setState leaves the reviewer in a state and reads it back, because GitLab answers 204 when it ignores one.
func (r *review) setState(ctx context.Context, wanted string) (err error) {
	if r.State == wanted && !slices.ContainsFunc(r.Entries, func(e *entry) bool { return e.draftID != 0 }) {
		return nil
	}
	if !r.stateSent {
		drafts, readErr := r.drafts(ctx)
		switch {
		case readErr == nil && len(drafts) == 0:
			err = r.publishAll(ctx)
		case wanted == changesRequested:
			err = r.do(ctx, "merge_request.request_changes", nil, nil)
		case readErr != nil:
			return readErr
		default:
			return errors.New("GitLab does that only together with publishing all your drafts: merge_request.publish_draft_notes " +
				"with reviewer_state does both")
		}
	}
	if err != nil && !mayHaveWritten(err) {
		return err
	}
	reviewers, err := r.reviewers(ctx)
	r.State = stateOf(reviewers, r.me)
	switch {
	case err != nil:
		return fmt.Errorf("your state as a reviewer could not be read back: %w", err)
	case r.State == wanted:
		return nil
	case wanted == changesRequested && r.stateSent: // an older GitLab ignores reviewer_state
		if r.do(ctx, "merge_request.request_changes", nil, nil) == nil {
			return r.confirmState(ctx, wanted)
		}
	}
	return r.stateError()
}

func (r *review) confirmState(ctx context.Context, wanted string) error {
	reviewers, err := r.reviewers(ctx)
	r.State = stateOf(reviewers, r.me)
	if err == nil && r.State != wanted {
		return r.stateError()
	}
	return err
}

func (r *review) stateError() error {
	return fmt.Errorf("GitLab left your state as %q: it takes a reviewer's verdict only from a Developer or above, "+
		"and older versions take none", r.State)
}

type approval struct {
	User user      `json:"user"`
	At   time.Time `json:"approved_at"`
}

type approvals struct {
	Required   int        `json:"approvals_required"`
	Left       int        `json:"approvals_left"`
	ApprovedBy []approval `json:"approved_by"`
}

func (a approvals) users() []user {
	return compose.Map(a.ApprovedBy, func(given approval) user { return given.User })
}

// approve pins the approval to the reviewed commit, and says what came of it. GitLab's own check of the sha misses a push
// of the last seconds, so the branch is read again if publishing took time.
func (r *review) approve(ctx context.Context) (string, error) {
	if len(r.with(published)) > 0 {
		if tip, _ := r.sourceTip(ctx, r.mr); tip != "" && tip != r.SHA {
			return approves.withheld(), movedError(tip, r.SHA)
		}
	}
	text, err := "Approved.", r.do(ctx, "merge_request.approve", engine.Params{"sha": r.SHA}, &approvals{})
	// GitLab refuses a second approval as it refuses an intruder, and a lost reply may hide a success.
	var now approvals
	if (compose.Failed(err, gitlab.Unauthorized) || mayHaveWritten(err)) &&
		r.do(ctx, "merge_request.approvals", nil, &now) == nil &&
		slices.ContainsFunc(now.users(), func(u user) bool { return u.ID == r.me.ID }) {
		text, err = "Approved: your approval is on record.", nil
	}
	switch {
	case mayHaveWritten(err):
		return "The approval may or may not be recorded.", err
	case compose.Failed(err, gitlab.Conflict):
		return approves.withheld(), fmt.Errorf("%w\nCommits were pushed meanwhile: read merge_request.diff again", err)
	case err != nil:
		return approves.withheld(), fmt.Errorf("approving failed: %w", err)
	}
	r.Approved = true
	if r.State != "" {
		r.State = approved
	}
	return text, nil
}
