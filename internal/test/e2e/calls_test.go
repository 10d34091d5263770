package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/instance"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestEnvelopes(t *testing.T) {
	r := newRig(t)
	meta := func(domain, envelope string) error {
		r.ClearRequests()
		_, err := r.engine.Call(context.Background(), nil, engine.Request{Domain: domain, Arguments: json.RawMessage(envelope)})
		return err
	}
	for _, envelope := range []string{
		`{"action":"get","params":"{\"project_id\":\"my-group%2Fmy-project\",\"issue_iid\":\"#1\"}"}`,
		`{"action":"issue.get","project_id":"my-group/my-project","issue_iid":1}`,
		`{"action":"GET","issue_iid":1,"params":{"project_id":"my-group/my-project","merge_request_iid":null}}`,
	} {
		if err := meta("issue", envelope); err != nil || r.last().Path != "/api/v4/projects/my-group%2Fmy-project/issues/1" {
			t.Errorf("%s: %v", envelope, err)
		}
	}
	for envelope, want := range map[string]string{
		`{"action":"craete"}`: "issue.create(",
		`{"action":"create","params":{"project_id":1,"titel":"t"}}`: `did you mean "title"`,
		`{"action":"project.delete","project_id":1,"confirm":true}`: "call gitlab_project",
		`{"params":{}}`: "action is required",
	} {
		if err := meta("issue", envelope); err == nil || !strings.Contains(err.Error(), want) || len(r.Requests()) > 0 {
			t.Errorf("%s: %v", envelope, err)
		}
	}
}

func TestTextComesBackByteForByte(t *testing.T) {
	r := newRig(t)
	text := "Vec<T> & \"a\\n\"\r\n\ttabs | ```\n/usr/bin/env 😀  "
	r.ok("issue.create", project+`,"title":"123","description":`+marshal(text)+`}`)
	var sent struct{ Description string }
	if err := json.Unmarshal(r.Writes()[0].Body, &sent); err != nil || sent.Description != text {
		t.Errorf("sent %q, %v", sent.Description, err)
	}
	stored := strings.TrimRight(strings.ReplaceAll(text, "\r", ""), " ") // GitLab tidies a description, but not a file
	r.ok("issue.get", project+`,"issue_iid":4}`, stored)
	r.ok("repository.create_file", project+`,"branch":"main","commit_message":"m","file_path":"docs/a b+100%.md","content":`+marshal(text)+`}`)
	r.ok("repository.raw_file", project+`,"file_path":"docs/a b+100%.md"}`, text)
	r.ok("repository.get_file", project+`,"file_path":"docs/a b+100%.md"}`, text)
}

func TestWhereACallRuns(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	for _, c := range []struct{ id, arguments, path string }{
		{"branch.list", `{}`, "/projects/my-group%2Fmy-project/repository/branches"},
		{"branch.list", `{"project_id":"my-group/platform/library"}`, "/projects/my-group%2Fplatform%2Flibrary/repository/branches"},
		{"issue.list", `{"project_id":"*"}`, "/issues"},
		{"issue.list", `{"group_id":"my-group"}`, "/groups/my-group/issues"},
		{"merge_request.get", `{"web_url":"` + r.URL + `/my-group/my-project/-/merge_requests/2/diffs"}`, "/projects/my-group%2Fmy-project/merge_requests/2"},
		{"repository.raw_file", `{"web_url":"` + r.URL + `/my-group/my-project/-/blob/feature/discounts/cart/discount.go"}`,
			"/projects/my-group%2Fmy-project/repository/files/cart%2Fdiscount.go/raw"},
	} {
		if r.ok(c.id, c.arguments); r.last().Path != "/api/v4"+c.path {
			t.Errorf("%s %s went to %s", c.id, c.arguments, r.last())
		}
	}
	r.ok("tag.list", `{}`, "my-group/my-project, from GITLAB_PROJECT")
	r.refused("issue.create", `{"project_id":"*","title":"t"}`, "cannot run everywhere")
	r.refused("issue.close", `{"web_url":"https://elsewhere.invalid/my-group/my-project/-/issues/1"}`, "web_url")
	r.refused("issue.close", project+`,"web_url":"`+r.URL+`/other/project/-/issues/1"}`, "give one of them")
	r.refused("label.create", project+`,"group_id":1,"name":"n","color":"red"}`, "cannot be used together")
}

func TestUsernamesAndDrafts(t *testing.T) {
	r := newRig(t)
	r.ok("merge_request.update", project+`,"merge_request_iid":"!2","reviewer_ids":"@reviewer, me","draft":true}`, "Draft: ", "@reviewer", "@owner")
	if text := r.ok("merge_request.update", project+`,"merge_request_iid":2,"draft":"false"}`); strings.Contains(text, "Draft: ") {
		t.Errorf("still a draft:\n%s", text)
	}
	r.refused("issue.set_assignees", project+`,"issue_iid":1,"assignee_ids":["nobody"]}`, `no user is named "nobody"`)
	r.ok("issue.set_assignees", project+`,"issue_iid":1,"assignee_ids":[]}`)
	if body := string(r.last().Body); body != `{"assignee_ids":[]}` {
		t.Errorf("clearing sent %s", body)
	}
}

func TestOddReplies(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{202, `{"message":"202 Accepted"}`, "may still be working"},
		{204, ``, "Done (204)"},
		{304, ``, "already so"},
		{201, `{"id":9007199254740993,"namespace":[null,7],"name":{"a":null}}`, "9007199254740993"},
		{200, `true`, "GitLab confirmed it"},
		{200, `{"runners_token":"cut sho`, "Do not repeat"},
	} {
		r.Reply("POST /projects/:id/star", c.status, c.body)
		r.ok("project.star", project+`}`, c.want)
	}
	r.Handle("GET /projects/:id", gitlabtest.Canned(200, `<html><form action="/users/sign_in">`, "Content-Type", "text/html"))
	r.fails("project.get", project+`}`, "sign-in")
}

func TestALostWriteIsNotResent(t *testing.T) {
	r := newRig(t)
	r.Reply("POST /projects/:id/issues/:iid/notes", http.StatusBadGateway, `{}`)
	r.fails("issue.create_note", project+`,"issue_iid":1,"body":"b"}`, "unknown", `Check with issue.notes {"issue_iid":1,`)
	if writes := r.Writes(); len(writes) != 1 {
		t.Errorf("sent %v", writes)
	}
}

func TestTiers(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=free")
	r.refused("issue.create", project+`,"title":"t","weight":3}`, "weight", "premium")
	r.refused("epic.list", `{"group_id":1}`, "premium")
	r.refused("wiki.list", `{"group_id":1}`, "premium")
	r.refused("orbit.status", `{}`, "GitLab.com")
}

func TestConfirmationIsForOneCall(t *testing.T) {
	r := newRig(t)
	r.refused("issue.delete", project+`,"issue_iid":2}`, "confirm: true")
	r.refused("issue.delete", project+`,"issue_iid":2,"confirm":"false"}`, "confirm: true")
	r.refused("merge_request.merge", project+`,"merge_request_iid":2}`, "confirm: true")
	r.refused("commit.create", project+`,"branch":"main","commit_message":"m","force":"true","actions":[{"action":"create","file_path":"a","content":""}]}`, "confirm: true")

	r.caller.CanConfirm = true
	var needed *engine.ConfirmationNeeded
	if _, err := r.call("issue.delete", project+`,"issue_iid":2}`); !errors.As(err, &needed) || !strings.Contains(needed.Prompt, "issue_iid: 2") {
		t.Fatalf("got %v", err)
	}
	r.caller.Confirmed = needed.Digest
	r.refused("issue.delete", project+`,"issue_iid":3}`, "confirmation is needed")
	r.ok("issue.delete", project+`,"issue_iid":2}`, "Done")
}

func TestPreviewsSendNothing(t *testing.T) {
	for setting, option := range map[string]string{"GITLAB_SAFE_MODE=true": "", "GITLAB_SAFE_MODE=false": `,"preview":true`} {
		r := newRig(t, setting)
		text := r.ok("ci.create_variable", project+`,"key":"K","value":"hunter2"`+option+`}`, "nothing was sent", "POST "+r.URL, redact.Mask)
		r.ok("project.delete", project+option+`}`, "DELETE ")
		if strings.Contains(text, "hunter2") || len(r.Requests()) > 0 {
			t.Errorf("%s: sent %v and showed %s", setting, r.Requests(), text)
		}
	}
}

func TestRestrictionsReachTheRequest(t *testing.T) {
	r := newRig(t, "GITLAB_DENY_ACTIONS=issue.close,merge_request.merge", "GITLAB_ALLOWED_PROJECTS=my-group/my-project")
	r.refused("issue.update", project+`,"issue_iid":1,"state_event":"CLOSE"}`, "GITLAB_DENY_ACTIONS")
	r.refused("issue.update", project+`,"issue_iid":1,"extra":{"state_event":"close"}}`, "extra")
	r.refused("merge_request.create_note", project+`,"merge_request_iid":2,"body":"Done\n/merge"}`, "/merge")
	r.refused("merge_request.create_note", project+`,"merge_request_iid":2,"body":"/merge","allow_quick_actions":true,"confirm":true}`, "GITLAB_DENY_ACTIONS")
	r.refused("issue.clone", project+`,"issue_iid":1,"to_project_id":"my-group/platform/library","confirm":true}`, "GITLAB_ALLOWED_PROJECTS")
	r.refused("issue.list", `{"project_id":"*"}`, "GITLAB_ALLOWED_PROJECTS")
	r.ok("issue.update", `{"project_id":`+marshal(r.Project.ID)+`,"issue_iid":1,"title":"New","assignee_ids":"me"}`, "New")

	newRig(t, "GITLAB_PERMISSION_MODE=modify").refused("branch.delete", project+`,"branch":"docs/usage","confirm":true}`, "refused")
}

func TestSecretsStayMasked(t *testing.T) {
	r := newRig(t)
	r.Project.AddVariable("DEPLOY", "hunter2")
	for _, options := range []string{``, `,"select":"value"`, `,"select":"*","output":"json"`} {
		if text := r.ok("ci.variables", project+options+`}`); strings.Contains(text, "hunter2") {
			t.Errorf("%s showed the value: %s", options, text)
		}
	}
	r.refused("ci.update_variable", project+`,"key":"DEPLOY","value":"`+redact.Mask+`"}`, "mask")
	r.Reply("POST /projects/:id/variables", 400, `{"message":"hunter2hunter2 is invalid"}`)
	if text := r.fails("ci.create_variable", project+`,"key":"K","value":"hunter2hunter2"}`); strings.Contains(text, "hunter2") {
		t.Errorf("the error showed the value: %s", text)
	}
}

func TestRevealedSecrets(t *testing.T) {
	const mint = project + `,"name":"n","scopes":"api","expires_at":"2030-01-01"}`
	newRig(t).refused("access.create_token", mint, "GITLAB_REVEAL_SECRETS")

	r := newRig(t, "GITLAB_REVEAL_SECRETS=true")
	r.Project.AddVariable("DEPLOY", "hunter2")
	r.ok("ci.variables", project+`}`, "hunter2")
	r.Reply("POST /projects/:id/access_tokens", 201, `{"id":1,"name":"n","token":"shown-once"}`)
	r.ok("access.create_token", mint, "shown-once")
}

func TestLocalFiles(t *testing.T) {
	dir := t.TempDir()
	r, path := newRig(t, "GITLAB_FILE_DIRS="+dir), filepath.Join(dir, "readme.md")
	download := project + `,"file_path":"README.md","save_to":` + marshal(path) + `}`
	r.ok("repository.raw_file", download, "saved_to")
	if saved, _ := os.ReadFile(path); string(saved) != r.Project.Files("main")["README.md"] {
		t.Errorf("saved %q", saved)
	}
	r.fails("repository.raw_file", download, "exists")
	r.ok("project.upload", project+`,"file":`+marshal(path)+`}`, "/uploads/")
	r.refused("project.upload", project+`,"file":`+marshal(filepath.Join(t.TempDir(), "x"))+`}`, "GITLAB_FILE_DIRS")

	r.caller = engine.Caller{Principal: instance.Principal{Remote: true, Token: r.Token}}
	r.refused("project.upload", project+`,"file":`+marshal(path)+`}`, "out of reach")
}

func TestAWorkflowFetchesNothingTwice(t *testing.T) {
	r := newRig(t)
	request, remark := project+`,"merge_request_iid":1`, `"path":"cart/discount.go","line":4,"body":"Why?"`
	for _, id := range []string{"merge_request.overview", "merge_request.readiness", "merge_request.diff", "merge_request.threads", "pipeline.diagnose"} {
		once(r, id, request+`}`)
	}
	once(r, "merge_request.comment", request+","+remark+`}`, "cart/discount.go:4")
	once(r, "pipeline.diagnose", project+`,"ref":"feature/discounts"}`)
	once(r, "pipeline.diagnose", project+`}`)
	once(r, "issue.overview", project+`,"issue_iid":1}`)
	once(r, "branch.merged", project+`}`)
	once(r, "user.inbox", `{"only_project":"my-group/my-project"}`)
}
