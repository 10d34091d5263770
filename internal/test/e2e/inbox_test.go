package e2e

import (
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func TestInboxUnderRestrictions(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/platform/library", "GITLAB_DENY_ACTIONS=todo.*")
	r.ok("user.inbox", `{}`, "in all projects", "Apply discounts once", "## To-dos\n[Not read: ")

	r = newRig(t, "GITLAB_ALLOWED_PROJECTS="+gitlabtest.ProjectPath)
	r.AddProject("my-group/other").AddIssue(r.Me, "Outside", "").Assignees = []*gitlabtest.User{r.Me}
	r.fails("user.inbox", `{}`, "only_project")
	r.fails("user.inbox", `{"only_project":"my-group/other"}`, "GITLAB_ALLOWED_PROJECTS")
	lacks(t, r.ok("user.inbox", `{"only_project":"my-group/my-project"}`, "Discount is applied twice"), "Outside")
}

func TestInboxWithoutTheUser(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /user", 403, `{"message":"403 Forbidden"}`)
	r.ok("user.inbox", `{}`, "## Merge requests to review\n[Not read: your username is unknown", "Discount is applied twice")
}
