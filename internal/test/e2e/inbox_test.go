package e2e

import (
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func TestIssueOverviewReportsAMissingPart(t *testing.T) {
	r := newRig(t, "GITLAB_DENY_ACTIONS=issue.discussions")
	r.Reply("GET /projects/:id/issues/:issue_iid/links", 404, `{"error":"404 Not Found"}`)
	text := r.ok("issue.overview", project+`,"issue_iid":1}`, "19% off", "[Not read: the linked issues", "[Not read: the discussion", "closes it")
	lacks(t, text, "No comments", "any cart")
	r.fails("issue.overview", project+`,"issue_iid":99}`, "404")
}

func TestReadUploadNeedsOneLinkOnThisGitLab(t *testing.T) {
	r := newRig(t)
	link := r.Project.AddUpload("notes.txt", []byte("Steps\n"))
	r.ok("project.read_upload", project+`,"link":"`+link+`"}`, "Steps")
	r.fails("project.read_upload", `{"link":"`+link+`"}`, "give project_id")
	r.fails("project.read_upload", project+`,"link":"notes.txt"}`, "0 uploads")
}

func TestInboxUnderRestrictions(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/platform/library", "GITLAB_DENY_ACTIONS=todo.*")
	r.ok("user.inbox", `{}`, "in all projects", "Apply discounts once", "## To-dos\n[Not read: ")

	r = newRig(t, "GITLAB_ALLOWED_PROJECTS="+gitlabtest.ProjectPath)
	r.AddProject("my-group/other").AddIssue(r.Me, "Outside", "").Assignees = []*gitlabtest.User{r.Me}
	r.fails("user.inbox", `{}`, "only_project")
	r.fails("user.inbox", `{"only_project":"my-group/other"}`, "GITLAB_ALLOWED_PROJECTS")
	lacks(t, r.ok("user.inbox", `{"only_project":"my-group/my-project"}`, "Discount is applied twice"), "Outside")
}
