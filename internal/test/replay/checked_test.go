package replay_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/replay"
)

// scriptedWrite is a made-up call, and all that GitLab answers to it.
type scriptedWrite struct {
	action, params string
	// replies are "request => status body". The last one that matches answers.
	replies []string
	fails   bool
	// sent is part of the last write's body, or empty if none may be sent.
	sent string
	says []string
}

func (c scriptedWrite) run(t *testing.T) {
	t.Helper()
	call := replay.Call{Action: c.action}
	if err := json.Unmarshal([]byte(c.params), &call.Params); err != nil {
		t.Fatal(err)
	}
	s := replay.Start(t, call, "GITLAB_TIER=ultimate", "GITLAB_PROJECT=7")
	for _, reply := range append([]string{`GET /metadata => 200 {"version":"19.3.0","enterprise":true}`}, c.replies...) {
		request, answer, _ := strings.Cut(reply, " => ")
		status, _ := strconv.Atoi(answer[:3])
		s.Reply(request, status, answer[3:])
	}
	got := s.Run(call)
	writes := slices.DeleteFunc(slices.Clone(got.Requests), replay.Request.Reads)
	if got.OK == c.fails || (c.sent == "") != (len(writes) == 0) || len(writes) > 0 && !strings.Contains(writes[len(writes)-1].String(), c.sent) {
		t.Errorf("%s %s: ok is %t after %v\n%s", c.action, c.params, got.OK, writes, got.Text)
	}
	for _, text := range c.says {
		if !strings.Contains(got.Text, text) {
			t.Errorf("%s %s: %q is not in:\n%s", c.action, c.params, text, got.Text)
		}
	}
}

func TestAnUpdateKeepsWhatGitLabWouldReset(t *testing.T) {
	const page, draft = `GET /projects/7/wikis/* => 200 {"slug":"a/Set-up","title":"Set up","format":"org"}`,
		`GET /projects/7/merge_requests/1 => 200 {"draft":true,"title":"Draft: Old"}`
	for _, c := range []scriptedWrite{
		{action: "wiki.update", params: `{"slug":"a/Set-up","content":"x"}`, replies: []string{page, `PUT /projects/7/wikis/* => 200 {}`},
			sent: `{"content":"x","format":"org","title":"a/Set-up"}`},
		{action: "wiki.update", params: `{"slug":"a/Set-up","title":"Taken"}`, replies: []string{page, `PUT /projects/7/wikis/* => 200 null`},
			sent: `{"format":"org","title":"a/Taken"}`, fails: true, says: []string{"GitLab saved nothing"}},
		{action: "wiki.update", params: `{"slug":"a/b","content":"x"}`, replies: []string{`GET /projects/7/wikis/* => 403 {}`},
			fails: true, says: []string{"was not sent", "resets format"}},
		{action: "release.update_link", params: `{"tag_name":"v1","link_id":2,"name":"n"}`, sent: `"link_type":"package"`,
			replies: []string{`* /projects/7/releases/v1/assets/links/2 => 200 {"link_type":"package"}`}},
		{action: "environment.update_cluster", params: `{"cluster_id":2,"name":"n"}`, sent: `"namespace_per_environment":false`,
			replies: []string{`* /projects/7/clusters/2 => 200 {"namespace_per_environment":false}`}},
		{action: "environment.update_protection", params: `{"name":"live","approval_rules":[{"id":5,"group_id":9}]}`,
			replies: []string{`* /projects/7/protected_environments/live => 200 {"required_approval_count":2,"approval_rules":[{"id":5,"required_approvals":3}]}`},
			sent:    `{"approval_rules":[{"group_id":9,"id":5,"required_approvals":3}],"required_approval_count":2}`},
		{action: "user.update_status", params: `{"message":"Back"}`, sent: `{"availability":"busy","emoji":"coffee","message":"Back"}`,
			replies: []string{`GET /user => 200 {"id":1,"username":"ann"}`, `PATCH /user/status => 200 {}`,
				`GET /users/*/status => 200 {"emoji":"coffee","message":"Out","availability":"busy"}`}},
		{action: "group.update", params: `{"group_id":3,"default_branch_protection_defaults":{"allow_force_push":true}}`,
			replies: []string{`PUT /groups/3 => 200 {}`,
				`GET /groups/3 => 200 {"default_branch_protection_defaults":{"allow_force_push":false,"allowed_to_push":[{"access_level":40}]}}`},
			sent: `{"allow_force_push":true,"allowed_to_push":[{"access_level":40}]}`},
		{action: "merge_request.update", params: `{"merge_request_iid":1,"title":"New"}`, sent: `{"title":"Draft: New"}`,
			replies: []string{draft, `PUT /projects/7/merge_requests/1 => 200 {}`}, says: []string{"still a draft"}},
		{action: "merge_request.update", params: `{"merge_request_iid":1,"title":"New","draft":false}`, sent: `{"title":"New"}`,
			replies: []string{`PUT /projects/7/merge_requests/1 => 200 {}`}},
		{action: "integration.set_slack", params: `{"webhook":"https://example.test/x"}`, sent: `"use_inherited_settings":false`,
			replies: []string{`PUT /projects/7/integrations/slack => 200 {}`}},
	} {
		c.run(t)
	}
}

func TestAWriteThatNeedsNoReadMakesNone(t *testing.T) {
	for _, c := range []scriptedWrite{
		{action: "wiki.update", params: `{"slug":"a","title":"b","format":"org"}`},
		{action: "release.update_link", params: `{"tag_name":"v1","link_id":2,"name":"n","link_type":"other"}`},
		{action: "group.update", params: `{"group_id":3,"description":"d"}`},
		{action: "merge_request.update", params: `{"merge_request_iid":1,"title":"Draft: T","labels":"a"}`},
		{action: "issue.create_note", params: `{"issue_iid":1,"body":"b","internal":false}`},
		{action: "project.update_hook", params: `{"hook_id":1,"name":"n"}`},
	} {
		c.sent = "{"
		for depth := range 7 { // any GET fails the test
			c.replies = append(c.replies, "P* "+strings.Repeat("/*", depth+1)+" => 200 {}")
		}
		c.run(t)
	}
}

func TestAnInternalNoteIsNeverPostedOpenly(t *testing.T) {
	const me, post, note = `GET /user => 200 {"id":4}`, `POST /projects/7/*/1/notes => 201 {"id":9,"internal":true}`, `{"issue_iid":1,"body":"b","internal":true}`
	role := func(answer string) []string { return []string{me, post, "GET /projects/7/members/all/4 => " + answer} }
	refused := []string{"was not sent", "Planner"}
	for _, c := range []scriptedWrite{
		{params: note, replies: role(`200 {"access_level":10}`), fails: true, says: refused},
		{params: `{"issue_iid":1,"body":"b","confidential":true}`, replies: role(`200 {"access_level":10}`), fails: true, says: refused},
		{params: note, replies: role(`404 {"message":"404 Not found"}`), fails: true, says: refused},
		{params: note, replies: role(`400 {"message":"odd"}`), fails: true, says: []string{"must come first"}},
		{params: note, replies: role(`200 {"access_level":15}`), sent: `"internal":true`},
		{params: note, replies: []string{post, `GET /user => 200 {"id":4,"is_admin":true}`}, sent: `"internal":true`},
		{params: note, replies: append(role(`403 {}`), `POST /projects/7/issues/1/notes => 201 {"id":9,"internal":false}`),
			sent: `"internal":true`, says: []string{"posted openly"}},
		{action: "issue.create_discussion", params: `{"issue_iid":1,"body":"b","extra":{"internal":true}}`, fails: true, says: []string{"ignores internal"}},
	} {
		c.action = cmp.Or(c.action, "issue.create_note")
		c.run(t)
	}
}

func TestARefusalInsideASuccessFails(t *testing.T) {
	const failed = ` => 202 {"commands_changes":{},"summary":["Could not apply merge command."]}`
	for _, c := range []scriptedWrite{
		{action: "merge_request.cancel_auto_merge", params: `{"merge_request_iid":1,"confirm":true}`, sent: "POST", fails: true,
			replies: []string{`POST /projects/7/merge_requests/1/* => 201 {"status":"error","message":"No"}`}, says: []string{`GitLab refused: "No"`}},
		{action: "merge_request.comment", params: `{"merge_request_iid":1,"body":"/merge","allow_quick_actions":true,"confirm":true}`,
			replies: []string{"POST /projects/7/merge_requests/1/notes" + failed}, sent: "/merge", fails: true, says: []string{"Could not apply merge"}},
		// A step's notice reaches the workflow's result.
		{action: "merge_request.comment", params: `{"merge_request_iid":1,"body":"Hi\n/close","allow_quick_actions":true}`, sent: "/close",
			replies: []string{`POST /projects/7/merge_requests/1/notes => 201 {"id":3,"body":"Hi","commands_changes":{}}`},
			says:    []string{`[merge_request.create_note: GitLab took the text, but does not confirm the quick actions ["/close"]`}},
		{action: "issue.update_note", params: `{"issue_iid":1,"note_id":2,"body":"/close\n","allow_quick_actions":true}`, fails: true,
			says: []string{"amounts to issue.delete_note", "confirm: true"}},
		{action: "issue.update_note", params: `{"issue_iid":1,"note_id":2,"body":"/close","allow_quick_actions":true,"confirm":true}`, sent: "/close",
			replies: []string{`PUT /projects/7/issues/1/notes/2 => 202 {"summary":["Closed this issue."]}`}, says: []string{"deleted the note"}},
	} {
		c.run(t)
	}
}

func TestSeveralMembersAreAddedOneByOne(t *testing.T) {
	call := replay.Call{Action: "member.add", Params: map[string]any{"group_id": 3, "access_level": 10, "username": "ann,bob,cy"}}
	s := replay.Start(t, call, "GITLAB_TIER=free")
	s.Reply("GET /metadata", 200, `{}`)
	s.Reply("POST /groups/3/members", 409, `{"message":"Member already exists"}`)
	if got := s.Run(call); got.OK || strings.Count(got.Text, "already exists") != 3 {
		t.Errorf("nobody was added: %+v", got)
	}
	s.Script(replay.Reply{Request: "POST /groups/3/members", Containing: `"bob"`, Status: 201, Body: []byte(`{"username":"bob"}`)})
	got := s.Run(call)
	if !got.OK || !strings.HasPrefix(got.Text, `[username="ann" failed`) || !strings.Contains(got.Text, `[username="cy" failed`) {
		t.Errorf("one was added: %+v", got)
	}
	if got := s.Run(call.With("preview", true)); len(got.Requests) > 0 || !strings.Contains(got.Text, `each of username="ann", username="bob"`) {
		t.Errorf("preview: %+v", got)
	}
}

func TestSideEffectsAreTold(t *testing.T) {
	for _, c := range []scriptedWrite{
		{action: "project.delete", params: `{"project_id":7,"preview":true}`, says: []string{"renamed and marked for deletion"}},
		{action: "project.delete", params: `{"project_id":7,"confirm":true}`, sent: "DELETE", says: []string{`"a/b-deletion_scheduled-7"`, "project_id 7"},
			replies: []string{`DELETE /projects/7 => 202 {}`,
				`GET /projects/7 => 200 {"id":7,"path_with_namespace":"a/b-deletion_scheduled-7","marked_for_deletion_on":"2030-01-01"}`}},
		{action: "group.delete", params: `{"group_id":"a","confirm":true}`, sent: "DELETE", says: []string{`"a-deletion_scheduled-3"`, "group_id 3"},
			replies: []string{`DELETE /groups/a => 202 {}`, `GET /groups/a => 200 {"id":3}`,
				`GET /groups/3 => 200 {"id":3,"full_path":"a-deletion_scheduled-3","marked_for_deletion_on":"2030-01-01"}`}},
		{action: "group.transfer", params: `{"group_id":3,"target_group_id":4,"confirm":true}`, sent: "POST", says: []string{`"b/a"`, `from "public" to "private"`},
			replies: []string{`GET /groups/3 => 200 {"visibility":"public"}`, `POST /groups/3/transfer => 201 {"id":3,"full_path":"b/a","visibility":"private"}`}},
		{action: "project.update_hook", params: `{"hook_id":1,"url":"https://example.test","preview":true}`, says: []string{"erases the secret token"}},
		{action: "project.update_hook", params: `{"hook_id":1,"url":"https://example.test"}`, sent: "url", says: []string{"erased the secret token", `["X-A"]`},
			replies: []string{`GET /projects/7/hooks/1 => 200 {"token_present":true,"custom_headers":[{"key":"X-A"}]}`,
				`PUT /projects/7/hooks/1 => 200 {"token_present":false,"custom_headers":[]}`}},
		{action: "merge_request.update", params: `{"merge_request_iid":1,"target_branch":"nxet"}`, sent: "nxet", says: []string{"cancels auto-merge", `no branch "nxet"`},
			replies: []string{`GET /projects/7/merge_requests/1 => 200 {"target_branch":"main","merge_when_pipeline_succeeds":true}`,
				`GET /projects/7/repository/branches/nxet => 404 {"message":"404 Branch Not Found"}`, `PUT /projects/7/merge_requests/1 => 200 {}`}},
	} {
		c.run(t)
	}
}

func TestAnInvitationNamesTheRolesThatItChanged(t *testing.T) {
	call := replay.Load(t).Line(t, 2363) // it demoted a member
	members := func(level string) replay.Exchange {
		return replay.Exchange{Method: "GET", Path: "/api/v4/groups/people.acme-ad35d/members?per_page=100", Status: 200,
			Reply: replay.Body{Text: `[{"username":"ann","access_level":50},{"username":"bob","access_level":` + level + `}]`}}
	}
	call.Exchanges = append(slices.Clone(call.Exchanges), members("40"), members("20"))
	if got := replay.Start(t, call).Run(call); !got.OK || !strings.Contains(got.Text, `They had [["bob",40]]`) {
		t.Errorf("got %+v", got)
	}
}

func TestDeletingAnEmojiDoesNotAskForTheErrorsThatGitLabCannotGive(t *testing.T) {
	call := replay.Load(t).Line(t, 2505)
	s := replay.Start(t, call)
	s.Borrow()
	s.Script(replay.Reply{Request: "POST /api/graphql", Containing: "{customEmoji{name}}}", Status: 200,
		Body: []byte(`{"data":{"destroyCustomEmoji":{"customEmoji":{"name":"party"}}}}`)})
	if got := s.Run(call); !got.OK || !strings.Contains(got.Text, "name: party") {
		t.Errorf("got %+v", got)
	}
}

func TestRecordedSideEffectsAreTold(t *testing.T) {
	for line, want := range map[int]string{
		55: "will never show", 58: "defines no flag", 91: "sample event", 147: "fails the whole import", 158: "is temporary",
		178: "earlier export", 184: `made the group "restored"`, 1709: "job.retry", 1814: "from before the jobs were canceled",
		2152: "dry run", 2621: "cannot be used", 2828: "was not blocked", 2836: "in the background", 3152: "the id 130",
		4020: "keep theirs active", 5556: "Applied and committed", 5864: "discarded 1 draft",
	} {
		call := replay.Load(t).Line(t, line)
		if got := start(t, call, readScript(t, call.Area)).Run(call); !strings.Contains(got.Text, want) {
			t.Errorf("%s: %q is not in:\n%s", call, want, got.Text)
		}
	}
}

func TestLossesBesideAWriteAreTold(t *testing.T) {
	const page = `GET /projects/7/wikis/a => 200 {"slug":"a","format":"markdown","front_matter":{"title":"T","owner":"docs"}}`
	for _, c := range []scriptedWrite{
		{action: "wiki.update", params: `{"slug":"a","content":"x"}`, sent: "PUT", says: []string{"front matter was erased", `"owner":"docs"`},
			replies: []string{page, `PUT /projects/7/wikis/a => 200 {"slug":"a","front_matter":{}}`}},
		{action: "wiki.update", params: `{"slug":"a","front_matter":{"title":"U"}}`, sent: "PUT", says: []string{"other keys were erased"},
			replies: []string{page, `PUT /projects/7/wikis/a => 200 {"slug":"a","front_matter":{"title":"U"}}`}},
		{action: "admin.move_all_projects", params: `{"source_storage_name":"a","preview":true}`, says: []string{"read-only while it moves"}},
		{action: "member.remove", params: `{"user_id":4}`, fails: true, says: []string{"confirm: true", "loses their direct role"}},
		{action: "tag.delete", params: `{"tag_name":"v1","preview":true}`, says: []string{"release on this tag"}},
		{action: "branch.delete", params: `{"branch":"b","confirm":true}`, sent: "DELETE", says: []string{"closes the open merge requests"},
			replies: []string{`DELETE /projects/7/repository/branches/b => 204`}},
		{action: "milestone.promote", params: `{"milestone_id":5,"confirm":true}`, sent: "POST", says: []string{"milestone_id is 6, with group_id 3"},
			replies: []string{`GET /projects/7 => 200 {"namespace":{"id":3}}`, `GET /projects/7/milestones/5 => 200 {"title":"v1"}`,
				`POST /projects/7/milestones/5/promote => 200 200`, `GET /groups/3/milestones?title=v1 => 200 [{"id":6,"group_id":3}]`}},
	} {
		c.run(t)
	}
}

func TestALabelThatAWriteCreatedIsNamed(t *testing.T) {
	const notice = `had no label ["featrue"],`
	for known, isNew := range map[string]bool{
		`200 [{"name":"R&D"},{"name":"feature"}]`:                          true,
		`200 [{"name":"R&D"},{"name":"featrue"}]`:                          false,
		`404 {"message":"404 Not Found"}`:                                  false,
		`200 [` + strings.Repeat(`{"name":"R&D"},`, 299) + `{"name":"z"}]`: false,
	} {
		call := replay.Call{Action: "issue.add_label", Params: map[string]any{"project_id": 7, "issue_iid": 1, "labels": "featrue"}}
		s := replay.Start(t, call, "GITLAB_TIER=free")
		status, _ := strconv.Atoi(known[:3])
		s.Reply("GET /projects/7/labels", status, known[3:])
		s.Reply("PUT /projects/7/issues/1", 200, `{"iid":1,"labels":["R\u0026D","featrue"]}`)
		if got := s.Run(call); !got.OK || strings.Contains(got.Text, notice) != isNew || !isNew && strings.Contains(got.Text, "no label") {
			t.Errorf("with %.50s: %s", known, got.Text)
		}
		s.Reply("POST /projects/7/issues", 201, `{"iid":2,"labels":["featrue"]}`)
		call = replay.Call{Action: "issue.create", Params: map[string]any{"project_id": 7, "title": "T", "labels": "featrue"}}
		if got := s.Run(call); !got.OK || strings.Contains(got.Text, notice) != isNew {
			t.Errorf("creating with %.50s: %s", known, got.Text)
		}
	}
}
