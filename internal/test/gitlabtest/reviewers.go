package gitlabtest

import (
	"cmp"
	"slices"
)

// The states of a reviewer, after "unreviewed".
const (
	reviewStarted    = "review_started"
	reviewed         = "reviewed"
	requestedChanges = "requested_changes"
	approved         = "approved"
	unapproved       = "unapproved"
)

func (mr *MergeRequest) reviewState(u *User) string {
	if slices.Contains(mr.ApprovedBy, u) {
		return approved
	}
	return cmp.Or(mr.reviewStates[u], "unreviewed")
}

// setReviewState does nothing, silently, for a Reporter or someone who is no reviewer.
// Only a request for changes takes an approval away.
func setReviewState(c *call, mr *MergeRequest, state string) {
	if c.role() < Developer || !slices.Contains(mr.Reviewers, c.user) {
		return
	}
	if state == requestedChanges {
		mr.ApprovedBy = without(mr.ApprovedBy, c.user)
	}
	mr.reviewStates[c.user] = state
}

func listReviewers(c *call) reply {
	mr := c.mergeRequest()
	return page(c, convert(mr.Reviewers, func(u *User) fields {
		return fields{"user": u, "state": mr.reviewState(u), "created_at": mr.CreatedAt}
	}))
}
