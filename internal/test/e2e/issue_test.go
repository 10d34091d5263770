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

func TestIssueOverviewShowsRelatives(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /projects/:id/issues/:issue_iid", 200, `{"iid":1,"state":"closed","issue_type":"incident","severity":"HIGH","moved_to_id":7,
		"iteration":{"title":null,"start_date":"2026-01-05","due_date":"2026-01-18"}}`)
	r.Reply("POST /api/graphql", 200, `{"data":{"project":{"workItems":{"nodes":[{"moved_to":"http://g/b/-/work_items/1",
		"duplicate_of":"http://g/a/-/work_items/4","widgets":[{"parent":{"reference":"a#9","title":"Big","state":"OPEN"},
		"children":{"nodes":[{"reference":"a#5","title":"Small","state":"OPEN"}]},"all_children":{"count":3}}]}]}}}}`)
	once(r, "issue.overview", project+`,"issue_iid":1}`, "severity: high", "iteration: 2026-01-05 to 2026-01-18", "parent: a#9 Big",
		"moved to: http://g/b/-/work_items/1", "duplicate of: http://g/a/-/work_items/4", "| a#5 | open | Small |", "2 more tasks")
	r.Reply("POST /api/graphql", 403, `{"message":"403 Forbidden"}`)
	r.ok("issue.overview", project+`,"issue_iid":1}`, "moved to: an issue that could not be read", "[Not read: its tasks and parent")
}

func TestCloseAnIssueWithAComment(t *testing.T) {
	r := newRig(t)
	closing := project + `,"issue_iid":1,"comment":"Fixed by the rewrite."`
	r.refused("issue.close", project+`,"issue_iid":1,"comment":"/assign @me"}`, "allow_quick_actions")
	r.ok("issue.close", closing+`,"preview":true}`, `First issue.create_note, for {"comment":"Fixed by the rewrite."}`)
	lacks(t, r.ok("issue.overview", project+`,"issue_iid":1}`, "state: opened"), "Fixed by the rewrite.")
	r.ok("issue.close", closing+`}`, "The comment was posted.")
	r.ok("issue.overview", project+`,"issue_iid":1}`, "state: closed", "Fixed by the rewrite.")
	r.Reply("PUT /projects/:id/issues/:issue_iid", 403, `{"message":"403 Forbidden"}`)
	r.fails("issue.close", closing+`}`, "The comment was posted: leave it out")

	r = newRig(t, "GITLAB_DENY_ACTIONS=issue.create_note")
	r.refused("issue.close", closing+`}`, "GITLAB_DENY_ACTIONS")
	r.ok("issue.close", project+`,"issue_iid":1}`, "closed")
}
