package e2e

import (
	"testing"
)

func TestIssueOverviewReportsAMissingPart(t *testing.T) {
	r := newRig(t, "GITLAB_DENY_ACTIONS=issue.discussions")
	r.Reply("GET /projects/:id/issues/:issue_iid/links", 404, `{"error":"404 Not Found"}`)
	text := r.ok("issue.overview", project+`,"issue_iid":1}`, "19% off", "[Not read: the linked issues", "[Not read: the discussion", "closes it")
	lacks(t, text, "No comments", "any cart")
	r.fails("issue.overview", project+`,"issue_iid":99}`, "404")
}
