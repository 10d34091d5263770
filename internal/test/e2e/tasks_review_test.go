package e2e

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

// reviewClient is a real MCP client on the default surface, in front of its own stand-in.
type reviewClient struct {
	*gitlabtest.Server
	t       *testing.T
	session *mcptest.Session
}

func newReviewClient(t *testing.T) reviewClient {
	gitlab := gitlabtest.New(t)
	return reviewClient{gitlab, t, mcptest.Start(t, mcptest.Options{Env: environment(gitlab, "GITLAB_TIER=free")})}
}

// call runs a merge request action on the seeded project, and checks its outcome and its text.
func (c reviewClient) call(succeeds bool, action, params string, wanted ...string) string {
	c.t.Helper()
	result := c.session.Call("gitlab_merge_request", `{"action":"`+action+`","params":`+project+`,`+params+`}}`)
	if result.IsError == succeeds {
		c.t.Fatalf("%s %s: %s", action, params, result.Text)
	}
	for _, want := range wanted {
		if !strings.Contains(result.Text, want) {
			c.t.Errorf("%s: %q is not in:\n%s", action, want, result.Text)
		}
	}
	return result.Text
}

func TestTaskReviewAMergeRequest(t *testing.T) {
	c := newReviewClient(t)
	c.call(true, "overview", `"merge_request_iid":1`, "Apply discounts once", "Moves discounts out of the loop.",
		"What if percent is above 100?", "renamed docs/install.md from docs/setup.md +1 -1", "approvals: none", "it failed")
	diff := c.call(true, "diff", `"merge_request_iid":1`, "   13 +\tPercentOff int", "23    -\t\ttotal += legacyPrice(item)", "folded")
	head := regexp.MustCompile(`[0-9a-f]{40}`).FindString(diff)

	c.call(true, "submit_review", `"merge_request_iid":1,"sha":"`+head+`","approve":true,"summary":"Good, with questions.","comments":[
		{"path":"cart/cart.go","line":13,"body":"added"},
		{"path":"cart/cart.go","line":23,"side":"old","body":"removed"},
		{"path":"cart/cart.go","line":24,"body":"unchanged"},
		{"path":"cart/cart.go","line":18,"body":"between the hunks"},
		{"path":"docs/setup.md","line":5,"body":"renamed"},
		{"path":"cart/discount.go","line":4,"end_line":6,"body":"range"}]`, "Approved.")

	c.call(true, "threads", `"merge_request_iid":1`, "on cart/cart.go:13\n", "on cart/cart.go:23 (old side)\n", "on cart/cart.go:24\n",
		"on cart/cart.go:18\n", "on docs/install.md:5\n", "on cart/discount.go:4-6\n", "Good, with questions.")
	if n := len(c.Review.Discussions()); n != 3+7 || !slices.Contains(c.Review.ApprovedBy, c.Me) || len(c.Review.Drafts(c.Me)) > 0 {
		t.Errorf("%d discussions, approved by %v, drafts %q", n, c.Review.ApprovedBy, c.Review.Drafts(c.Me))
	}
	if approval := c.RequestsTo("POST /projects/:id/merge_requests/:iid/approve"); !strings.Contains(string(approval[0].Body), head) {
		t.Errorf("the approval is not pinned to %s: %s", head, approval[0].Body)
	}
}

func TestTaskAddressFeedback(t *testing.T) {
	c := newReviewClient(t)
	reviewer := c.User("reviewer")
	for range 120 {
		c.Review.AddThread(reviewer, "Settled long ago.").Resolve(reviewer)
	}
	late := c.Review.AddThread(reviewer, "Past the first page.")

	c.call(true, "list", `"source_branch":"feature/discounts"`, "Apply discounts once")
	var open struct {
		Data []struct {
			ID string `json:"discussion_id"`
		}
	}
	if err := json.Unmarshal([]byte(c.call(true, "threads", `"merge_request_iid":1,"unresolved":true,"output":"json"`)), &open); err != nil || len(open.Data) != 2 {
		t.Fatalf("got %+v, %v", open, err)
	}
	for _, thread := range open.Data {
		c.call(true, "reply", `"merge_request_iid":1,"discussion_id":"`+thread.ID+`","body":"Fixed.","resolve":true`, "resolved")
	}
	c.call(true, "threads", `"merge_request_iid":1,"unresolved":true`, "0 unresolved")
	if !late.Resolved() || len(late.Notes) != 2 || late.Notes[1].Body != "Fixed." {
		t.Errorf("the reply is not in its thread: %s", marshal(late))
	}
}

func TestTaskOpenAMergeRequest(t *testing.T) {
	c := newReviewClient(t)
	c.Project.Commit(c.Me, "docs/faq", "Add a FAQ", gitlabtest.Files{"docs/faq.md": "# FAQ\n"})
	const create = `"source_branch":"docs/faq","target_branch":"main","title":"Add a FAQ","draft":true,` +
		`"reviewer_ids":["reviewer"],"assignee_ids":["me"]`
	c.call(true, "create", create, "Draft: Add a FAQ")
	c.call(false, "create", create, "!4")

	c.Project.MergeRequest(4).PreparingPolls = 2
	c.call(true, "comment", `"merge_request_iid":4,"path":"docs/faq.md","line":1,"body":"Start here."`, "docs/faq.md:1")
	c.call(true, "overview", `"merge_request_iid":4`, "reviewers: reviewer", "assignees: owner", "It is a draft", "added docs/faq.md +1 -0")
}

func TestTaskMergeWhenReady(t *testing.T) {
	c := newReviewClient(t)
	c.SetHabits(gitlabtest.Habits{PushLag: 2})
	c.Project.MergeMethod = "ff"
	c.call(false, "merge", `"merge_request_iid":1,"confirm":true`, "405", "1 unresolved thread", "may need merge_request.rebase", "it failed")
	c.call(false, "merge", `"merge_request_iid":2,"confirm":true`, "merge_request.rebase")

	c.call(true, "rebase", `"merge_request_iid":2,"confirm":true`)
	c.call(true, "readiness", `"merge_request_iid":2`, "pipeline: none", "by reviewer (before the last push)")
	pipeline := c.Project.AddPipeline("fix/readme", "running")
	c.call(true, "readiness", `"merge_request_iid":2`, "auto_merge: true")
	c.Update(func() { pipeline.Status = "success" })
	ready := c.call(true, "readiness", `"merge_request_iid":2`, "Ready to merge.", "approvals: by reviewer")

	c.call(false, "merge", `"merge_request_iid":2,"confirm":true,"sha":"`+strings.Repeat("0", 40)+`"`, "Commits were pushed")
	c.call(true, "merge", `"merge_request_iid":2,"confirm":true,"sha":"`+regexp.MustCompile(`[0-9a-f]{40}`).FindString(ready)+`"`)
	if c.Ready.State != "merged" {
		t.Errorf("the merge request is %s", c.Ready.State)
	}
}
