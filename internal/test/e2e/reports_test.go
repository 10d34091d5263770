package e2e

import (
	"net/url"
	"strings"
	"testing"
)

// These are the kinds of failure that users have reported against GitLab clients.

// wire is the last request on one line, with its query unescaped and the stand-in's project as P.
func (r *rig) wire() string {
	r.t.Helper()
	request := r.last()
	line := request.Method + " " + strings.Replace(strings.TrimPrefix(request.Path, "/api/v4"), "/projects/my-group%2Fmy-project", "P", 1)
	if query, _ := url.QueryUnescape(request.Query.Encode()); query != "" {
		line += "?" + query
	}
	return strings.TrimSpace(line + " " + string(request.Body))
}

func TestWhatModelsSendArrivesAsGitLabWantsIt(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	r.Reply("GET /users/*path", 200, `[]`)
	for _, route := range []string{"GET", "PUT", "POST"} {
		r.Reply(route+" /projects/*path", 200, `{}`)
	}
	for _, c := range []struct{ id, arguments, want string }{
		// Paths.
		{"project.get", `{"project_id":"g%2Fsub%2Fp.git"}`, `GET /projects/g%2Fsub%2Fp`},
		{"repository.get_file", `{"file_path":"docs/a b+c.md"}`, `GET P/repository/files/docs%2Fa%20b%2Bc.md?ref=HEAD`},
		{"repository.get_file", `{"file_path":"100%.md","ref":"a/b+c"}`, `GET P/repository/files/100%25.md?ref=a/b+c`},
		{"release.get", `{"tag_name":"rel/1.0"}`, `GET P/releases/rel%2F1.0`},
		{"issue.get", `{"issue_iid":"other/p#7"}`, `GET /projects/other%2Fp/issues/7`},
		{"merge_request.get", `{"merge_request_iid":"` + r.URL + `/other/p/-/merge_requests/7"}`, `GET /projects/other%2Fp/merge_requests/7`},
		// Types and wire forms.
		{"issue.update", `{"params":"{\"issue_iid\":\"7\",\"confidential\":\"false\",\"title\":123}"}`, `PUT P/issues/7 {"confidential":false,"title":"123"}`},
		{"issue.update", `{"issue_iid":7,"labels":"[\"a\",\"b\"]"}`, `PUT P/issues/7 {"labels":["a","b"]}`},
		{"issue.add_label", `{"issue_iid":7,"add_labels":"a,b"}`, `PUT P/issues/7 {"add_labels":["a","b"]}`},
		{"job.list", `{"scope":"failed,Canceled"}`, `GET P/jobs?scope[]=failed&scope[]=canceled`},
		{"pipeline.create", `{"ref":"m","variables":{"A":1}}`, `POST P/pipeline {"ref":"m","variables":[{"key":"A","value":"1"}]}`},
		{"pipeline.create", `{"ref":"m","variables":"A=1,b=2"}`, `POST P/pipeline {"ref":"m","variables":[{"key":"A","value":"1,b=2"}]}`},
		{"pipeline.create", `{"ref":"m","inputs":[{"name":"a","value":1}]}`, `POST P/pipeline {"inputs":{"a":1},"ref":"m"}`},
		{"member.update", `{"user_id":3,"access_level":"Maintainer"}`, `PUT P/members/3 {"access_level":40}`},
		{"issue.list", `{"author_username":"@someone","assignee_username":"me"}`, `GET P/issues?assignee_username[]=owner&author_username=someone`},
		{"user.events", `{"user_id":"me"}`, `GET /users/owner/events`},
		{"merge_request.list", `{"wip":true}`, `GET P/merge_requests?wip=yes`},
		// What the document wrongly requires.
		{"commit.create_comment", `{"sha":"abc","note":"x"}`, `POST P/repository/commits/abc/comments {"note":"x"}`},
		{"snippet.create", `{"title":"t","visibility":"private","files":[{"file_path":"a","content":"b"}]}`,
			`POST P/snippets {"files":[{"content":"b","file_path":"a"}],"title":"t","visibility":"private"}`},
		// Empty values.
		{"project.update", `{"name":"","default_branch":null,"description":""}`, `PUT P {"description":""}`},
		{"issue.list", `{"assignee_id":"","labels":null,"page":0,"per_page":0,"issue_iid":0}`, `GET P/issues`},
		{"issue.list", `{"author_id":0,"author_username":"someone"}`, `GET P/issues?author_username=someone`},
		{"issue.update", `{"issue_iid":7,"assignee_ids":[],"milestone_id":"","title":null}`, `PUT P/issues/7 {"assignee_ids":[],"milestone_id":null}`},
		{"issue.set_assignees", `{"issue_iid":7,"assignee_ids":"None"}`, `PUT P/issues/7 {"assignee_ids":[0]}`},
		{"merge_request.merge", `{"merge_request_iid":1,"sha":"","merge_commit_message":"","confirm":true}`, `PUT P/merge_requests/1/merge {}`},
		{"repository.update_file", `{"file_path":"a","branch":"m","commit_message":"c","content":"","start_branch":"","last_commit_id":""}`,
			`PUT P/repository/files/a {"branch":"m","commit_message":"c","content":""}`},
		// What GitLab would lose or ignore.
		{"wiki.update", `{"slug":"dir/sub/page","title":"New"}`, `PUT P/wikis/dir%2Fsub%2Fpage {"title":"dir/sub/New"}`},
		{"wiki.update", `{"slug":"dir/page","title":"other/New"}`, `PUT P/wikis/dir%2Fpage {"title":"other/New"}`},
		{"wiki.update", `{"slug":"page","title":"New"}`, `PUT P/wikis/page {"title":"New"}`},
		{"merge_request.merge", `{"merge_request_iid":1,"auto_merge":true,"confirm":true}`,
			`PUT P/merge_requests/1/merge {"auto_merge":true,"merge_when_pipeline_succeeds":true}`},
	} {
		if r.ok(c.id, c.arguments); r.wire() != c.want {
			t.Errorf("%s %s\n sent %s\n want %s", c.id, c.arguments, r.wire(), c.want)
		}
	}
}

func TestMistakesAreNamedAndSendNothing(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct{ id, arguments, want string }{
		{"issue.list", `"query":"x"`, `did you mean "search"`},
		{"issue.get", `"work_item_iid":1`, `did you mean "issue_iid"`},
		{"issue.get", `"id":1`, `did you mean "issue_iid"`},
		{"branch.get", `"name":"main"`, `did you mean "branch"`},
		{"label.get", `"label_id":"bug"`, `did you mean "name"`},
		{"job.list", `"pipeline_id":1`, `pipeline.jobs takes`},
		{"issue.list", `"author_id":1,"author_username":"owner"`, `cannot be used together`},
		{"issue.close", `"issue_iid":"!1"`, `is a merge request`},
		{"issue.close", `"issue_iid":"other/p#1"`, `give one of them`},
		{"issue.update", `"issue_iid":1,"milestone_id":"%3"`, `must be a whole number`},
		{"repository.create_file", `"file_path":"a","branch":"main","commit_message":"m","content":["one","two"]`, `must be text, not a list`},
		{"issue.create_note", `"issue_iid":1,"body":"Done\n/merge"`, `allow_quick_actions`},
		{"repository.get_file", `"file_path":"../../x"`, `path segment`},
	} {
		r.ClearRequests()
		if r.fails(c.id, project+","+c.arguments+"}", c.want); len(r.Requests()) > 0 {
			t.Errorf("%s %s sent %v", c.id, c.arguments, r.Requests())
		}
	}
}

func TestNotFoundPointsAtTheLikelyCause(t *testing.T) {
	r := newRig(t)
	r.fails("repository.raw_file", project+`,"file_path":"cart%2Fcart.go"}`, `did you mean "cart/cart.go"`)
	r.fails("milestone.get", project+`,"milestone_id":987654}`, "not the iid")
}

func TestNullForAPaidParameterIsNoRefusal(t *testing.T) {
	r := newRig(t, "GITLAB_TIER=free")
	r.ok("issue.update", project+`,"issue_iid":1,"title":"New","weight":null}`, "New")
	r.refused("issue.update", project+`,"issue_iid":1,"weight":3}`, "premium")
}

func TestEditingADraftNoteKeepsItsLine(t *testing.T) {
	const route, position = "/projects/:id/merge_requests/:iid/draft_notes/:note", `"base_sha":"a","head_sha":"b","new_line":3,"position_type":"text","start_sha":"c"`
	for current, want := range map[string]string{
		`{` + position + `,"old_line":null}`:       `{"note":"x","position":{` + position + `}}`,
		`{"base_sha":null,"position_type":"text"}`: `{"note":"x"}`,
		`null`: `{"note":"x"}`,
	} {
		r := newRig(t)
		r.Reply("GET "+route, 200, `{"position":`+current+`}`)
		r.Reply("PUT "+route, 200, `{}`)
		if r.ok("merge_request.update_draft_note", project+`,"merge_request_iid":1,"draft_note_id":2,"note":"x"}`); string(r.last().Body) != want {
			t.Errorf("with the position %s, sent %s", current, r.last().Body)
		}
	}
}

func TestDiffsOnAnOlderGitLab(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /projects/:id/merge_requests/:iid/diffs", 404, `{"error":"404 Not Found"}`)
	r.Reply("GET /projects/:id/merge_requests/:iid/changes", 200,
		`{"overflow":true,"changes":[{"new_path":"a.go","diff":"@@ -1 +1 @@\n-a\n+b\n"},{"new_path":"b.go","diff":""}]}`)
	r.ok("merge_request.diffs", project+`,"merge_request_iid":1}`, "a.go", "-a\n+b", "left part of it out")
	r.ok("merge_request.diffs", project+`,"merge_request_iid":1,"offset":1,"select":"new_path","output":"json"}`, `"data":[{"new_path":"b.go"}]`)
}

func TestAnEmptyGroupDoesNotMeanTheDefaultProject(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	r.refused("label.delete", `{"group_id":"","name":"bug","confirm":true}`, "group_id is empty")
	r.ok("label.delete", project+`,"group_id":"","name":"bug","confirm":true}`)
}

func TestAMistypedReadIsNotOfferedADelete(t *testing.T) {
	r := newRig(t)
	if text := r.fails("project.get_upload_by_secret", `{}`); strings.Contains(text, "delete") {
		t.Error(text)
	}
	r.fails("issue.remove", `{}`, `"issue.delete"`)
}

func TestBase64ComesInSeveralSpellings(t *testing.T) {
	r := newRig(t)
	for _, encoded := range []string{`aGk=`, `aGk`, `aG\nk=\n`, `data:text/plain;base64,aGk=`} {
		r.ok("project.upload", project+`,"file":{"filename":"a.txt","content_base64":"`+encoded+`"}}`)
		if !strings.Contains(string(r.last().Body), "\r\n\r\nhi\r\n") {
			t.Errorf("%s was sent as %s", encoded, r.last().Body)
		}
	}
}
