package gitlabtest_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/test/gitlabtest"
)

// ask sends a request as a user, and compares what a gjson path picks from the reply.
func ask(t *testing.T, s *gitlabtest.Server, user, request, body, path, want string) {
	t.Helper()
	got := send(t, s, s.User(user).Token, request, body)
	equal(t, fmt.Sprint(request, " ", body, " (", got.status, ")"), gjson.Get(got.body, path).Raw, want)
}

// TestHabits has a row for each request: the user, the request, its body, a gjson path and the value there.
func TestHabits(t *testing.T) {
	const issue, mr, wikis = project + "/issues/1", project + "/merge_requests/1", project + "/wikis"
	for name, rows := range map[string][][5]string{
		"a wiki update without title and format resets both": {
			{"owner", "POST " + wikis, `{"title":"a/Page","content":"x","format":"org"}`, "format", `"org"`},
			{"owner", "POST " + wikis, `{"title":"a/Page/Child","content":"x"}`, "slug", `"a/Page/Child"`},
			{"owner", "PUT " + wikis + "/a%2FPage", `{"title":"Bare","format":"org"}`, "[slug,format]", `["a/Bare","org"]`},
			{"owner", "PUT " + wikis + "/a%2FBare", `{"title":"a/bare"}`, "@this", "null"},
			{"owner", "PUT " + wikis + "/a%2FBare", `{"content":"y"}`, "[slug,format]", `["Bare","markdown"]`},
			{"owner", "GET " + wikis + "/Bare%2FChild", "", "title", `"Child"`},
		},
		"a project deletes its group's label": {
			{"owner", "POST /groups/my-group/labels", `{"name":"team","color":"red"}`, "color", `"#FF0000"`},
			{"owner", "GET " + project + "/labels?search=team&include_ancestor_groups=false", "", "#.is_project_label", "[false]"},
			{"owner", "DELETE /projects/my-group%2Fplatform%2Flibrary/labels/team", "", "message", `"404 Label Not Found"`},
			{"owner", "DELETE " + project + "/labels/team", "", "@this", ""},
			{"owner", "GET /groups/my-group/labels", "", "#", "0"},
		},
		"adding several members demotes": {
			{"owner", "POST " + project + "/members", `{"username":"maintainer,nobody","access_level":10}`, "status", `"success"`},
			{"owner", "GET " + project + "/members/2", "", "access_level", "10"},
			{"guest", "POST " + project + "/members", `{"username":"maintainer,guest","access_level":30}`, "status", `"error"`},
		},
		"values are dropped": {
			{"owner", "PUT " + issue, `{"due_date":"2030-01-05"}`, "due_date", `"2030-01-05"`},
			{"owner", "PUT " + issue, `{"due_date":"2030-02-30","milestone":"","assignee_ids":[99]}`, "[due_date,milestone.id,assignee.id]", "[null,7,1]"},
			{"guest", "POST " + project + "/issues", `{"title":" T ","labels":"bug","issue_type":"incident"}`, "[title,labels,issue_type]", `["T",[],"issue"]`},
		},
		"internal notes": {
			{"guest", "POST " + issue + "/notes", `{"body":"Open","internal":true}`, "internal", "false"},
			{"owner", "POST " + issue + "/notes", `{"body":"Hidden","internal":true}`, "internal", "true"},
			{"guest", "GET " + issue + "/notes?per_page=1", "", "#", "0"},
			{"guest", "POST " + issue + "/notes", `{"body":"Done\n/close"}`, "[body,commands_changes]", `["Done",{}]`},
		},
		"reviewers' states": {
			{"owner", "POST " + mr + "/draft_notes", `{"note":"Text"}`, "note", `"Text"`},
			{"owner", "GET " + mr + "/reviewers", "", "0.state", `"review_started"`},
			{"owner", "POST " + mr + "/approve", "", "approved", "true"},
			{"owner", "POST " + mr + "/draft_notes/bulk_publish", `{"reviewer_state":"reviewed"}`, "@this", ""},
			{"owner", "GET " + mr + "/reviewers", "", "0.state", `"approved"`},
			{"owner", "POST " + mr + "/draft_notes/bulk_publish", `{"reviewer_state":"requested_changes"}`, "@this", ""},
			{"owner", "GET " + mr + "/reviewers", "", "0.state", `"requested_changes"`},
			{"owner", "GET " + mr + "/approvals", "", "approved", "false"},
		},
		"a dot cuts a key": {
			{"owner", "GET " + project + "/variables/DEPLOY_KEY%2Eold", "", "key", `"DEPLOY_KEY"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := gitlabtest.New(t)
			for _, row := range rows {
				ask(t, s, row[0], row[1], row[2], row[3], row[4])
			}
		})
	}
}

func TestALabelsNameIsTriedAsAnID(t *testing.T) {
	s := gitlabtest.New(t)
	id := gjson.Get(send(t, s, s.Token, "GET "+project+"/labels/bug", "").body, "id").Raw
	send(t, s, s.Token, "POST "+project+"/labels", `{"name":"`+id+` days","color":"red"}`).expect(t, 201, "days")
	ask(t, s, "owner", "GET "+project+"/labels/"+id+"%20days", "", "name", `"bug"`)
}

func TestMergeRequestLagsBehindAPush(t *testing.T) {
	const mr = project + "/merge_requests/2"
	s := gitlabtest.New(t)
	s.SetHabits(gitlabtest.Habits{PushLag: 2})
	old := s.Project.Head("fix/readme").ID
	head := s.Project.Commit(s.Me, "fix/readme", "More", gitlabtest.Files{"a": "a"}).ID
	send(t, s, s.Token, "PUT "+mr+"/merge", `{"sha":"`+head+`"}`).expect(t, 409, old)
	send(t, s, s.Token, "PUT "+mr+"/merge", `{"sha":"`+old+`"}`).expect(t, 405, "")
	send(t, s, s.Token, "POST "+mr+"/approve", `{"sha":"`+old+`"}`).expect(t, 201, "")
	for _, want := range []string{old + " conflict", old + " conflict", head + " checking", head + " ci_must_pass"} {
		ask(t, s, "owner", "GET "+mr, "", "[sha,detailed_merge_status]", `["`+strings.Replace(want, " ", `","`, 1)+`"]`)
	}
	head = s.Project.Commit(s.Me, "fix/readme", "More", gitlabtest.Files{"a": "b"}).ID
	s.Wait(time.Second)
	ask(t, s, "owner", "GET "+mr, "", "sha", `"`+head+`"`)
}

func TestBranchListsAreCached(t *testing.T) {
	const list = "GET " + project + "/repository/branches?search=new"
	s := gitlabtest.New(t)
	s.SetHabits(gitlabtest.Habits{CachedBranches: true})
	ask(t, s, "owner", list, "", "#", "0")
	s.Project.AddBranch("new", "main")
	ask(t, s, "owner", list+"&undeclared=1", "", "#", "0")
	ask(t, s, "owner", list+"&regex=.%7Cother", "", "#", "1")
	s.Wait(30 * time.Second)
	ask(t, s, "owner", list, "", "#", "1")
}

func TestRightsFromAGroupArriveLate(t *testing.T) {
	s := gitlabtest.New(t)
	s.SetHabits(gitlabtest.Habits{LateRights: true})
	send(t, s, s.Token, "POST /projects", fmt.Sprintf(`{"path":"new","namespace_id":%d}`, s.Group("my-group").ID)).expect(t, 201, "")
	ask(t, s, "developer", "GET /projects/my-group%2Fnew", "", "message", `"404 Project Not Found"`)
	s.Wait(time.Second)
	ask(t, s, "developer", "GET /projects/my-group%2Fnew", "", "path", `"new"`)
}
