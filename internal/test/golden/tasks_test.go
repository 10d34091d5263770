package golden_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

type fields = map[string]any

func toolCall(id string, params fields) *mcp.CallToolParams {
	domain, action, _ := strings.Cut(id, ".")
	return &mcp.CallToolParams{Name: "gitlab_" + domain, Arguments: fields{"action": action, "params": params}}
}

// task is a record of calls to the meta-tools.
type task struct {
	*record
	session *mcptest.Session
}

// start replaces the server by one with these settings.
func (k *task) start(settings ...string) {
	if len(settings) > 0 {
		k.printf("##### %s\n\n", strings.Join(settings, " "))
	}
	k.session = mcptest.StartBinary(k.t, mcptest.Options{Env: k.Env(append([]string{"GITLAB_TIER=ultimate"}, settings...)...)})
}

// call writes a call, its requests and its result, and returns the text.
func (k *task) call(id string, params fields) (text string) {
	k.t.Helper()
	result, err := k.session.CallTool(k.t.Context(), toolCall(id, params))
	k.printf("=== %s %s\n", id, encode(params))
	k.requests()
	if err != nil {
		k.printf("--- protocol error\n%v\n\n", err)
		return ""
	}
	k.printf("--- %s\n", map[bool]string{false: "ok", true: "error"}[result.IsError])
	for _, block := range result.Content {
		if content, ok := block.(*mcp.TextContent); ok {
			text += content.Text
			k.printf("%s\n", content.Text)
		} else {
			k.printf("%s\n", encode(block))
		}
	}
	k.printf("\n")
	return text
}

// do is call in the stand-in's project.
func (k *task) do(id string, given fields) string {
	k.t.Helper()
	params := fields{"project_id": gitlabtest.ProjectPath}
	maps.Copy(params, given)
	return k.call(id, params)
}

func TestTasks(t *testing.T) {
	for name, steps := range map[string]func(*task){
		"review": review, "address-feedback": addressFeedback, "open-merge-request": openMergeRequest, "merge": merge,
		"red-pipeline": redPipeline, "read-issue": readIssue, "triage": triage, "inbox": inbox, "find-code": findCode,
		"remote-change": remoteChange, "run-ci": runCI, "release-notes": releaseNotes,
		"previews": previews, "refusals": refusals, "output": output,
	} {
		t.Run(name, func(t *testing.T) {
			k := &task{record: newRecord(t)}
			k.start()
			steps(k)
			k.check("tasks/" + name)
		})
	}
}

func review(k *task) {
	k.do("merge_request.overview", fields{"merge_request_iid": 1})
	k.do("merge_request.diff", fields{"merge_request_iid": 1})
	k.do("merge_request.submit_review", fields{
		"merge_request_iid": 1, "sha": k.Project.Head("feature/discounts").ID, "approve": true, "summary": "Good, with questions.",
		"comments": []fields{
			{"path": "cart/cart.go", "line": 13, "body": "added"},
			{"path": "cart/cart.go", "line": 23, "side": "old", "body": "removed"},
			{"path": "cart/cart.go", "line": 18, "body": "between the hunks"},
			{"path": "docs/setup.md", "line": 5, "body": "renamed"},
			{"path": "cart/discount.go", "line": 4, "end_line": 6, "body": "range"},
		},
	})
	k.do("merge_request.threads", fields{"merge_request_iid": 1})
}

func addressFeedback(k *task) {
	k.do("merge_request.list", fields{"source_branch": "feature/discounts"})
	open := k.do("merge_request.threads", fields{"merge_request_iid": 1, "unresolved": true, "output": "json"})
	k.do("merge_request.reply", fields{
		"merge_request_iid": 1, "discussion_id": gjson.Get(open, "data.0.discussion_id").Str, "body": "Fixed.", "resolve": true,
	})
	k.do("merge_request.threads", fields{"merge_request_iid": 1, "unresolved": true})
}

func openMergeRequest(k *task) {
	k.Project.Commit(k.Me, "docs/faq", "Add a FAQ", gitlabtest.Files{"docs/faq.md": "# FAQ\n"})
	for range 2 {
		k.do("merge_request.create", fields{
			"source_branch": "docs/faq", "target_branch": "main", "title": "Add a FAQ", "draft": true,
			"reviewer_ids": []string{"reviewer"}, "assignee_ids": []string{"me"},
		})
	}
	k.do("merge_request.comment", fields{"merge_request_iid": 4, "path": "docs/faq.md", "line": 1, "body": "Start here."})
	k.do("merge_request.overview", fields{"merge_request_iid": 4})
}

func merge(k *task) {
	k.Update(func() { k.Project.MergeMethod = "ff" })
	k.do("merge_request.merge", fields{"merge_request_iid": 1, "confirm": true})
	k.do("merge_request.merge", fields{"merge_request_iid": 2, "confirm": true})
	k.do("merge_request.rebase", fields{"merge_request_iid": 2, "confirm": true})
	k.do("merge_request.readiness", fields{"merge_request_iid": 2})
	pipeline := k.Project.AddPipeline("fix/readme", "running")
	k.do("merge_request.readiness", fields{"merge_request_iid": 2})
	k.Update(func() { pipeline.Status = "success" })
	k.do("merge_request.readiness", fields{"merge_request_iid": 2})
	k.do("merge_request.merge", fields{"merge_request_iid": 2, "confirm": true, "sha": strings.Repeat("0", 40)})
	k.do("merge_request.merge", fields{"merge_request_iid": 2, "confirm": true, "sha": k.Project.Head("fix/readme").ID})
}

func redPipeline(k *task) {
	k.call("pipeline.diagnose", fields{"web_url": k.Review.WebURL})
	k.do("job.trace", fields{"job_id": k.RedPipeline.Job("unit-tests").ID})
}

func readIssue(k *task) {
	k.call("issue.overview", fields{"web_url": k.Bug.WebURL})
	_, link, _ := strings.Cut(strings.TrimSuffix(k.Bug.Description, ")"), "](")
	k.call("project.download_upload", fields{"web_url": k.Project.WebURL + link})
	k.do("project.read_upload", fields{"link": link})
}

func triage(k *task) {
	k.do("issue.list", fields{"search": "rounding"})
	k.do("label.list", nil)
	k.do("milestone.list", nil)
	k.do("issue.create", fields{
		"title": "Rounding is off", "description": "`Total()` gives \"1.005\\n\" for List<Item>.",
		"labels": "bug,documentation", "milestone_id": 7,
	})
	k.do("issue.add_label", fields{"issue_iid": 4, "labels": "api"})
	k.do("issue.remove_label", fields{"issue_iid": 4, "labels": "documentation"})
	k.do("issue.set_assignees", fields{"issue_iid": 4, "assignee_ids": []string{"@developer"}})
	k.do("issue.overview", fields{"issue_iid": 4})
	k.do("issue.update", fields{"issue_iid": 4, "milestone_id": nil})
}

func inbox(k *task) {
	other := k.AddProject("my-group/other").AddIssue(k.User("developer"), "In another project", "")
	k.Update(func() { other.Assignees = []*gitlabtest.User{k.Me} })
	k.call("user.inbox", fields{})
	k.call("user.inbox", fields{"limit": 1})
	k.call("user.inbox", fields{"limit": 1, "output": "json"})
	k.call("todo.list", fields{})
}

func findCode(k *task) {
	const library = "my-group/platform/library"
	k.call("project.list", fields{"search": "library"})
	k.call("search.code", fields{"project_id": library, "search": "RoundCents"})
	k.call("repository.tree", fields{"project_id": library, "recursive": true})
	k.call("repository.read_file", fields{"project_id": library, "file_path": "money/round.go", "start_line": 4, "end_line": 5})
}

func remoteChange(k *task) {
	read := k.do("repository.read_file", fields{"file_path": "README.md", "output": "json"})
	k.do("repository.edit_files", fields{
		"branch": "fix/words", "start_branch": "main", "commit_message": "Fix the words",
		"edits": []fields{
			{"file_path": "README.md", "old_text": "shoping", "new_text": "shopping", "last_commit_id": gjson.Get(read, "data.last_commit_id").Str},
			{"file_path": "cart/cart.go", "old_text": "\treturn total", "new_text": "\tprint(\"total\\n\")\n\treturn total"},
		},
	})
	k.do("merge_request.create", fields{"source_branch": "fix/words", "target_branch": "main", "title": "Fix the words"})
}

func runCI(k *task) {
	k.do("ci.lint", fields{"content": "build:\n  stage: build\n"})
	id := gjson.Get(k.do("pipeline.create", fields{"ref": "main", "variables": fields{"MODE": "fast"}, "output": "json"}), "data.id").Int()
	pipeline := k.Project.Pipeline(int(id))
	pipeline.Script("running", "failed")
	build := pipeline.Job("build")
	build.Script("failed")
	k.do("pipeline.wait", fields{"pipeline_id": id, "interval_seconds": 1})
	k.do("job.wait", fields{"job_id": build.ID})
	k.do("job.retry", fields{"job_id": build.ID})
	pipeline.Job("build").Script("success")
	k.do("job.wait", fields{"job_id": pipeline.Job("build").ID})
	k.do("job.wait", fields{"job_id": pipeline.Job("deploy").ID})
	k.do("job.play", fields{"job_id": pipeline.Job("deploy").ID})
}

func releaseNotes(k *task) {
	k.do("tag.list", nil)
	k.do("repository.compare", fields{"from": "v1.0.0", "to": "main"})
	k.do("merge_request.list", fields{"state": "merged", "target_branch": "main"})
	k.do("release.create", fields{"tag_name": "cart/v1.1.0", "ref": "main", "description": "## Added\n\n- Add a usage guide (!3)\n"})
	k.do("release.get", fields{"tag_name": "cart/v1.1.0"})
	k.do("branch.merged", nil)
}
