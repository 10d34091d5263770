package e2e

import (
	"context"
	"crypto/rand"
	"os"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

// liveEnvironment names the real GitLab that the user chose, or else a stand-in.
func liveEnvironment(t *testing.T) map[string]string {
	t.Helper()
	address, token := os.Getenv("GITLAB_TEST_URL"), os.Getenv("GITLAB_TEST_TOKEN")
	if (address == "") != (token == "") {
		t.Fatal("set both GITLAB_TEST_URL and GITLAB_TEST_TOKEN, or neither")
	}
	if address == "" {
		gitlab := gitlabtest.New(t)
		address, token = gitlab.URL, gitlab.Token
	}
	t.Logf("against %s", address)
	return map[string]string{"GITLAB_URL": address, "GITLAB_TOKEN": token, "GITLAB_CA_CERT": os.Getenv("GITLAB_CA_CERT")}
}

// scratchProject creates a private project, and deletes it when the test ends.
func scratchProject(t *testing.T) *desk {
	t.Helper()
	d := &desk{Session: mcptest.Start(t, mcptest.Options{Env: liveEnvironment(t)}), t: t}
	name := "gitlab-mcp-test-" + strings.ToLower(rand.Text()[:10])
	created := d.data("project.create", fields{"name": name, "visibility": "private", "auto_devops_enabled": false})
	if d.project = created.Get("id").Raw; d.project == "" || created.Get("path").Str != name {
		t.Fatalf("project %s may exist, but the reply does not describe it: %s", name, created.Raw)
	}
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), time.Minute)
		defer cancel()
		if result, err := d.CallTool(ctx, d.request("project.delete", fields{"confirm": true})); err != nil || result.IsError {
			t.Errorf("delete project %s yourself: %v %s", name, err, marshal(result))
		}
	})
	return d
}

// until repeats a read while a real GitLab's background jobs catch up.
func (d *desk) until(id string, params fields, wanted string) {
	d.t.Helper()
	for range 60 {
		if strings.Contains(d.do(id, params), wanted) {
			return
		}
		time.Sleep(time.Second)
	}
	d.t.Fatalf("%s never showed %q:\n%s", id, wanted, d.do(id, params))
}

// TestLiveScenario arranges everything through the product, so that it runs on any GitLab.
func TestLiveScenario(t *testing.T) {
	d := scratchProject(t)
	d.do("commit.create", fields{"branch": "main", "commit_message": "Add the files", "actions": []fields{
		{"action": "create", "file_path": "docs/a b#1.md", "content": "# Größe\n\nOne.\nTwo.\nThree.\n"},
		{"action": "create", "file_path": "main.go", "content": "package main\n\nconst greeting = \"hello\\n\"\n"},
	}})
	d.do("repository.read_file", fields{"file_path": "docs/a b#1.md", "ref": "main", "end_line": 1}, "```\n# Größe\n```")

	screenshot := d.data("project.upload", fields{"file": fields{"filename": "shot.png", "content_base64": gitlabtest.PNG()}})
	issue := d.data("issue.create", fields{
		"title": "Greet the world", "description": "See " + screenshot.Get("markdown").Str, "labels": "bug", "assignee_ids": "me",
	}).Get("iid").Int()
	d.do("issue.create_note", fields{"issue_iid": issue, "body": "It needs a Promise<string>."})
	overview := d.do("issue.overview", fields{"issue_iid": issue}, "labels: bug", "Promise<string>")
	lacks(t, overview, "Not read")
	d.picture("project.download_upload", offered(t, overview, "project.download_upload"))

	d.do("branch.create", fields{"branch": "fix/greeting", "ref": "main"})
	d.do("repository.edit_files", fields{"branch": "fix/greeting", "commit_message": "Greet the world", "edits": []fields{
		{"file_path": "main.go", "old_text": "hello", "new_text": "hello, world"},
		{"file_path": "docs/a b#1.md", "old_text": "Two.\n", "new_text": ""},
	}})
	d.do("repository.read_file", fields{"file_path": "main.go", "ref": "fix/greeting"}, `"hello, world\n"`)

	iid := d.data("merge_request.create", fields{
		"source_branch": "fix/greeting", "target_branch": "main", "title": "Greet the world", "description": "Closes #1",
	}).Get("iid").Int()
	d.until("merge_request.get", fields{"merge_request_iid": iid, "select": "*"}, "head_sha")
	d.do("merge_request.comment", fields{"merge_request_iid": iid, "path": "main.go", "line": 3, "body": "Why a constant?"})
	d.do("merge_request.threads", fields{"merge_request_iid": iid}, "main.go", "Why a constant?")
	d.until("issue.overview", fields{"issue_iid": issue}, "| closes it |")
	lacks(t, d.elsewhere("").do("user.inbox", fields{"only_project": d.project}, "#1 | Greet the world", "!1 | Greet the world"), "Not read")

	d.until("merge_request.get", fields{"merge_request_iid": iid, "select": "detailed_merge_status"}, "mergeable")
	head := d.data("branch.get", fields{"branch": "fix/greeting"}).Get("commit.id").Str
	d.do("merge_request.merge", fields{"merge_request_iid": iid, "sha": head, "should_remove_source_branch": false, "confirm": true})
	d.until("branch.merged", nil, "fix/greeting")
	d.do("release.create", fields{"tag_name": "app/v1.0.0", "ref": "main", "description": "Greets the world."})
	d.do("release.get", fields{"tag_name": "app/v1.0.0"}, "Greets the world.")
}
