package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

// desk is a real MCP client that calls the meta-tools, by default in one project.
type desk struct {
	*mcptest.Session
	t       *testing.T
	project string
}

type fields = map[string]any

func newDesk(t *testing.T) (*desk, *gitlabtest.Server) {
	t.Helper()
	t.Parallel()
	gitlab := gitlabtest.New(t)
	return &desk{mcptest.Start(t, mcptest.Options{Env: environment(gitlab)}), t, gitlabtest.ProjectPath}, gitlab
}

// elsewhere returns the same client, in another project or in none.
func (d *desk) elsewhere(project string) *desk { return &desk{d.Session, d.t, project} }

func (d *desk) request(id string, given fields) *mcp.CallToolParams {
	params := fields{}
	if d.project != "" {
		params["project_id"] = d.project
	}
	maps.Copy(params, given)
	domain, action, _ := strings.Cut(id, ".")
	return &mcp.CallToolParams{Name: "gitlab_" + domain, Arguments: fields{"action": action, "params": params}}
}

// do makes a call that must succeed and show each of the wanted texts.
func (d *desk) do(id string, params fields, wanted ...string) string {
	d.t.Helper()
	request := d.request(id, params)
	text := d.MustCall(request.Name, request.Arguments)
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			d.t.Errorf("%s: %q is not in:\n%s", id, want, text)
		}
	}
	return text
}

func (d *desk) data(id string, params fields) gjson.Result {
	d.t.Helper()
	params["output"] = "json"
	return gjson.Get(d.do(id, params), "data")
}

// picture makes a call that must show the stand-in's picture as an image block.
func (d *desk) picture(id string, params fields) {
	d.t.Helper()
	result, err := d.CallTool(d.t.Context(), d.request(id, params))
	if err != nil {
		d.t.Fatal(err)
	}
	for _, block := range result.Content {
		if image, ok := block.(*mcp.ImageContent); ok && image.MIMEType == "image/png" && bytes.Equal(image.Data, gitlabtest.PNG()) {
			return
		}
	}
	d.t.Errorf("%s %v shows no picture: %s", id, params, marshal(result))
}

// offered returns the parameters of a call that a result suggests.
func offered(t *testing.T, text, id string) (params fields) {
	t.Helper()
	_, rest, _ := strings.Cut(text, id+" {")
	if err := json.NewDecoder(strings.NewReader("{" + rest)).Decode(&params); err != nil {
		t.Fatalf("no call of %s in:\n%s", id, text)
	}
	return params
}

func lacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%s", part, text)
		}
	}
}

func TestTaskExplainARedPipeline(t *testing.T) {
	d, gitlab := newDesk(t)
	text := d.elsewhere("").do("pipeline.diagnose", fields{"web_url": gitlab.Review.WebURL},
		"2 jobs failed", "--- FAIL: TestTotalWithDiscount", "via integration", "expected status 200, got 500", "Failed tests (1)")
	required, allowed, _ := strings.Cut(text, "## Allowed to fail")
	if !strings.Contains(allowed, "comment should be a sentence") {
		t.Errorf("the allowed failure is not apart:\n%s", text)
	}
	lacks(t, required, "lint", "\x1b", "Pulling image", "Not read")
	d.elsewhere("").do("job.trace", offered(t, text, "job.trace"), "Running with gitlab-runner")
}

func TestTaskReadAnIssueBeforeCoding(t *testing.T) {
	d, gitlab := newDesk(t)
	for i := range 120 {
		gitlab.Bug.AddComment(gitlab.Me, fmt.Sprintf("Comment %d of Vec<T>.", i))
	}
	pasted := d.elsewhere("")
	text := pasted.do("issue.overview", fields{"web_url": gitlab.Bug.WebURL},
		"takes 19% off", "Yes, with any cart.", "Comment 119 of Vec<T>.", "| relates_to | my-group/my-project#2 |",
		"| closes it | my-group/my-project!1 |", "milestone: v1.1", "1 system note")
	download := offered(t, text, "project.download_upload")
	link := fmt.Sprintf("/uploads/%s/%s", download["secret"], download["filename"])
	byID := fmt.Sprintf("/-/project/%d%s", gitlab.Project.ID, link)
	pasted.picture("project.download_upload", download)
	pasted.picture("project.download_upload", fields{"web_url": gitlab.Project.WebURL + link})
	pasted.picture("project.download_upload", fields{"web_url": gitlab.URL + byID})
	pasted.picture("project.read_upload", fields{"link": byID})
	d.picture("project.read_upload", fields{"link": link})
	d.picture("project.read_upload", fields{"link": "![screenshot](" + link + "){width=50%}"})
}

func TestTaskCreateAndTriageAnIssue(t *testing.T) {
	d, gitlab := newDesk(t)
	lacks(t, d.do("issue.list", fields{"search": "rounding"}), "Discount")
	d.do("label.list", nil, "bug", "api")
	milestone := d.data("milestone.list", fields{}).Get("0.id").Int()
	const description = "`Total()` gives \"1.005\\n\" for List<Item>."
	iid := d.data("issue.create", fields{
		"title": "Rounding is off", "description": description, "labels": "bug,documentation", "milestone_id": milestone,
	}).Get("iid").Int()
	d.do("issue.add_label", fields{"issue_iid": iid, "labels": "api"})
	d.do("issue.remove_label", fields{"issue_iid": iid, "labels": "documentation"})
	d.do("issue.set_assignees", fields{"issue_iid": iid, "assignee_ids": []string{"@developer"}})
	d.do("issue.overview", fields{"issue_iid": iid}, "labels: api, bug\n", "assignees: developer", "milestone: v1.1")
	d.do("issue.update", fields{"issue_iid": iid, "milestone_id": nil})
	if issue := gitlab.Project.Issue(int(iid)); issue.Milestone != nil || issue.Description != description {
		t.Errorf("after triage: %s", marshal(issue))
	}
}

func TestTaskSeeWhatNeedsMe(t *testing.T) {
	d, gitlab := newDesk(t)
	other := gitlab.AddProject("my-group/other").AddIssue(gitlab.User("developer"), "In another project", "")
	other.Assignees = []*gitlabtest.User{gitlab.Me}
	d = d.elsewhere("")
	box := d.data("user.inbox", fields{})
	for path, want := range map[string]string{
		"reviews.items.#.references.full":         `["my-group/my-project!1"]`,
		"own_merge_requests.items.#.iid":          `[2]`,
		"assigned_merge_requests.items":           `[]`,
		"assigned_issues.items.#.references.full": `["my-group/other#1","my-group/my-project#1"]`,
		"todos.items.#.action_name":               `["review_requested","assigned"]`,
	} {
		if got := box.Get(path).Raw; got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
	lacks(t, d.do("user.inbox", nil, "Apply discounts once"), "More exist")
	short := d.do("user.inbox", fields{"limit": 1}, "More exist")
	lacks(t, d.do("issue.list", offered(t, short, "issue.list"), "Discount is applied twice"), "In another project")
	lacks(t, d.do("todo.list", offered(t, short, "todo.list"), "assigned"), "review_requested")
}

func TestTaskFindAndReadCodeElsewhere(t *testing.T) {
	d, _ := newDesk(t)
	library := d.elsewhere(d.elsewhere("").data("project.list", fields{"search": "library"}).Get("0.path_with_namespace").Str)
	path := library.data("search.code", fields{"search": "RoundCents"}).Get("0.path").Str
	library.do("repository.tree", fields{"recursive": true}, path)
	library.do("repository.read_file", fields{"file_path": path, "start_line": 4, "end_line": 5},
		"lines 4-5 of 6", "```\nfunc RoundCents(amount float64) int {\n\treturn int(amount*100 + 0.5)\n```")
	d.picture("repository.read_file", fields{"file_path": "docs/logo.png"})
}

func TestTaskMakeASmallRemoteChange(t *testing.T) {
	d, gitlab := newDesk(t)
	want, head := gitlab.Project.Files("main"), gitlab.Project.Head("main")
	read := d.data("repository.read_file", fields{"file_path": "README.md"})
	d.do("repository.edit_files", fields{
		"branch": "fix/words", "start_branch": "main", "commit_message": "Fix the words",
		"edits": []fields{
			{"file_path": "README.md", "old_text": "shoping", "new_text": "shopping", "last_commit_id": read.Get("last_commit_id").Str},
			{"file_path": "cart/cart.go", "old_text": "\treturn total", "new_text": "\tprint(\"total\\n\")\n\treturn total"},
		},
	}, "Committed", "README.md: 1 replacement")
	want["README.md"] = "# My project\n\nA shopping cart.\n"
	want["cart/cart.go"] = strings.Replace(want["cart/cart.go"], "\treturn total", "\tprint(\"total\\n\")\n\treturn total", 1)
	if got := gitlab.Project.Files("fix/words"); !maps.Equal(got, want) || gitlab.Project.Head("fix/words").ParentIDs[0] != head.ID {
		t.Errorf("the branch is not one commit with both edits: %q", got)
	}
	d.do("merge_request.create", fields{"source_branch": "fix/words", "target_branch": "main", "title": "Fix the words"}, "merge_requests/4")
}

func TestTaskLintRunRetryAndWatchCI(t *testing.T) {
	d, gitlab := newDesk(t)
	if d.data("ci.lint", fields{"content": "build:\n  stage: build\n"}).Get("valid").Raw != "false" {
		t.Error("a job without a script passed the lint")
	}
	id := d.data("pipeline.create", fields{"ref": "main", "variables": fields{"MODE": "fast"}}).Get("id").Int()
	pipeline := gitlab.Project.Pipeline(int(id))
	pipeline.Script("running", "failed")
	build := pipeline.Job("build")
	build.Script("failed")
	d.do("pipeline.wait", fields{"pipeline_id": id, "interval_seconds": 1}, "finished: failed", "pipeline.diagnose")
	d.do("job.wait", fields{"job_id": build.ID}, "build finished: failed", "job.trace")
	retry := d.data("job.retry", fields{"job_id": build.ID}).Get("id").Int()
	pipeline.Job("build").Script("success")
	d.do("job.wait", fields{"job_id": retry}, "finished: success")
	waiting := d.do("job.wait", fields{"job_id": pipeline.Job("deploy").ID}, "blocked: manual")
	d.do("job.play", offered(t, waiting, "job.play"), "pending")
	if runs := gitlab.RequestsTo("POST /projects/:id/pipeline"); len(runs) != 1 {
		t.Errorf("%d pipelines were started", len(runs))
	}
}

func TestTaskWriteReleaseNotes(t *testing.T) {
	d, _ := newDesk(t)
	last := d.data("tag.list", fields{}).Get("0.name").Str
	d.do("repository.compare", fields{"from": last, "to": "main"}, "Describe how to use the cart")
	lacks(t, d.do("merge_request.list", fields{"state": "merged", "target_branch": "main"}, "Add a usage guide"), "Apply discounts")
	const notes = "## Added\n\n- Add a usage guide (!3)\n"
	d.do("release.create", fields{"tag_name": "cart/v1.1.0", "ref": "main", "description": notes})
	d.do("release.get", fields{"tag_name": "cart/v1.1.0"}, notes)
	lacks(t, d.do("branch.merged", nil, "docs/usage"), "| main", "feature/discounts")
}
