package live_test

import (
	"testing"

	"gitlab-mcp/internal/test/live"
)

type (
	fields = live.Fields
	files  = map[string]string
)

// greet makes the branch fix/greeting, which changes line 3 of main.go, and returns its head.
func greet(w *live.World) string {
	w.Commit("main", files{"main.go": "package main\n\nconst greeting = \"hello\"\n"})
	return w.Commit("fix/greeting", files{"main.go": "package main\n\nconst greeting = \"hello, world\"\n"})
}

func TestReviewAMergeRequest(t *testing.T) {
	w := live.New(t)
	reviewer := w.Member(live.Developer)
	head := greet(w)
	iid := w.MergeRequest("fix/greeting", fields{"reviewer_ids": []int64{reviewer.UserID}})

	reviewer.Do("merge_request.overview", fields{"merge_request_iid": iid}, "main.go", reviewer.Username)
	reviewer.Do("merge_request.diff", fields{"merge_request_iid": iid}, `"hello, world"`)
	reviewer.Do("merge_request.submit_review", fields{
		"merge_request_iid": iid, "sha": head, "approve": true, "summary": "Good, with questions.",
		"comments": []fields{
			{"path": "main.go", "line": 3, "body": "added"},
			{"path": "main.go", "line": 3, "side": "old", "body": "removed"},
			{"path": "main.go", "line": 1, "body": "unchanged"},
		},
	})
	for body, lines := range map[string]string{"added": "[null,3]", "removed": "[3,null]", "unchanged": "[1,1]"} {
		w.Expect("$P/merge_requests/1/notes", `#(body=="`+body+`").position.[old_line,new_line]`, lines)
	}
	w.Expect("$P/merge_requests/1/notes", `#(body=="Good, with questions.")#|#`, 1)
	w.Expect("$P/merge_requests/1/approvals", "approved_by.0.user.id", reviewer.UserID)
	w.Expect("$P/merge_requests/1/reviewers", "0.state", "approved")
	reviewer.Expect("$P/merge_requests/1/draft_notes", "#", 0)
}

func TestAddressFeedback(t *testing.T) {
	w := live.New(t)
	greet(w)
	iid := w.MergeRequest("fix/greeting", nil)
	w.Do("merge_request.comment", fields{"merge_request_iid": iid, "path": "main.go", "line": 3, "body": "Why a constant?"})

	w.Do("merge_request.list", fields{"source_branch": "fix/greeting"}, "Merge fix/greeting")
	unresolved := fields{"merge_request_iid": iid, "unresolved": true}
	w.Do("merge_request.threads", unresolved, "main.go", "Why a constant?")
	thread := w.Data("merge_request.threads", unresolved).Get("0.discussion_id").Str
	w.Do("merge_request.reply", fields{"merge_request_iid": iid, "discussion_id": thread, "body": "It never changes.", "resolve": true})
	w.Expect("$P/merge_requests/1/discussions/"+thread, "notes.1.[body,resolved]", `["It never changes.",true]`)
	w.Lacks(w.Do("merge_request.threads", unresolved), "Why a constant?")
}

func TestOpenAMergeRequest(t *testing.T) {
	w := live.New(t)
	greet(w)
	params := fields{"source_branch": "fix/greeting", "target_branch": "main", "title": "Greet", "draft": true, "assignee_ids": "me"}
	w.Do("merge_request.create", params, "Draft: Greet")
	w.Expect("$P/merge_requests/1", "[draft,assignees.0.username]", `[true,"`+w.Username+`"]`)
	w.Fails("merge_request.create", params, "!1")
	w.Expect("$P/merge_requests", "#", 1)
}

func TestMergeWhenReady(t *testing.T) {
	w := live.New(t)
	old := greet(w)
	w.API("POST $P/issues", fields{"title": "Greet the world"})
	iid := w.MergeRequest("fix/greeting", fields{"title": "Draft: Greet", "description": "Closes #1"})
	w.Fails("merge_request.merge", fields{"merge_request_iid": iid, "sha": old, "confirm": true}, "draft")

	w.API("PUT $P/merge_requests/1", fields{"title": "Greet"})
	head := w.Commit("fix/greeting", files{"CHANGES.md": "Greets.\n"})
	w.Expect("$P/merge_requests/1", "[sha,detailed_merge_status]", `["`+head+`","mergeable"]`)
	w.Until("merge_request.readiness", fields{"merge_request_iid": iid}, "Ready to merge")
	w.Fails("merge_request.merge", fields{"merge_request_iid": iid, "sha": old, "confirm": true})
	w.Expect("$P/merge_requests/1", "state", "opened")

	w.Do("merge_request.merge", fields{"merge_request_iid": iid, "sha": head, "should_remove_source_branch": false, "confirm": true})
	w.Expect("$P/merge_requests/1", "state", "merged")
	w.Expect("$P/issues/1", "state", "closed")
	w.Until("branch.merged", nil, "fix/greeting")
}
