package live_test

import (
	"testing"

	"gitlab-mcp/internal/test/live"
)

func TestRequestChangesAndThenApprove(t *testing.T) {
	w := live.New(t)
	reviewer := w.Member(live.Developer)
	greet(w)
	iid := w.MergeRequest("fix/greeting", fields{"reviewer_ids": []int64{reviewer.UserID}})
	review := func(body, verdict, state string) {
		t.Helper()
		reviewer.Do("merge_request.submit_review", fields{
			"merge_request_iid": iid, "verdict": verdict, "comments": []fields{{"path": "main.go", "line": 3, "body": body}},
		})
		w.Expect("$P/merge_requests/1/reviewers", "0.state", state)
		w.Expect("$P/merge_requests/1/notes", `#(body=="`+body+`")#|#`, 1)
	}
	review("one", "comment", "reviewed")
	review("two", "request_changes", "requested_changes")
	review("two", "request_changes", "requested_changes")
	review("three", "comment", "requested_changes")
	w.Lacks(w.Do("merge_request.overview", fields{"merge_request_iid": iid}, "Changes were requested by"), "Ready to merge")
	review("four", "approve", "approved")
}

func TestASuggestionSpansItsRange(t *testing.T) {
	w := live.New(t)
	greet(w)
	iid := w.MergeRequest("fix/greeting", nil)
	w.Do("merge_request.comment", fields{
		"merge_request_iid": iid, "path": "main.go", "line": 1, "end_line": 3, "body": "```suggestion\npackage main\n```",
	}, "main.go:1-3")
	w.Expect("$P/merge_requests/1/notes", `#(body%"*suggestion:-2+0*").position.new_line`, 3)
}

func TestADiscardedDraftIsNoSuccess(t *testing.T) {
	w := live.New(t)
	greet(w)
	iid := w.MergeRequest("fix/greeting", nil)
	position := fields{"position_type": "text", "old_path": "main.go", "new_path": "main.go", "new_line": 900}
	for name, sha := range w.API("GET $P/merge_requests/1", nil).Get("diff_refs").Map() {
		position[name] = sha.Str
	}
	draft := w.API("POST $P/merge_requests/1/draft_notes", fields{"note": "Misplaced.", "position": position})
	w.Fails("merge_request.publish_draft_note", fields{"merge_request_iid": iid, "draft_note_id": draft.Get("id").Int()},
		"discarded 1 draft", "Misplaced.")
}

func TestCallsJustAfterAPush(t *testing.T) {
	w := live.New(t)
	reviewer := w.Member(live.Developer)
	old := greet(w)
	iid := w.MergeRequest("fix/greeting", nil)
	w.Commit("fix/greeting", files{"a.txt": "a\n"})
	reviewer.Fails("merge_request.submit_review", fields{"merge_request_iid": iid, "sha": old, "verdict": "approve"})
	w.Expect("$P/merge_requests/1/approvals", "approved_by.#", 0)

	head := w.Commit("fix/greeting", files{"b.txt": "b\n"})
	w.Do("merge_request.comment", fields{"merge_request_iid": iid, "sha": head, "path": "b.txt", "line": 1, "body": "New."})
	head = w.Commit("fix/greeting", files{"c.txt": "c\n"})
	w.Lacks(w.Do("merge_request.readiness", fields{"merge_request_iid": iid}, head), "conflicts")
}

func TestMergeInANewGroup(t *testing.T) {
	w := live.New(t)
	head := greet(w)
	iid := w.MergeRequest("fix/greeting", nil)
	params := fields{"merge_request_iid": iid, "confirm": true}
	if refusal := w.Call("merge_request.merge", params); !refusal.IsError {
		t.Skip("this GitLab does not require sha in a new group")
	}
	w.Fails("merge_request.merge", params, "needs sha", head)
	params["sha"], params["auto_merge"] = head[:8], true
	w.Do("merge_request.merge", params, "no pipeline")
	w.Expect("$P/merge_requests/1", "state", "merged")
}

func TestAConflictNamesItsFiles(t *testing.T) {
	w := live.New(t)
	greet(w)
	iid := w.MergeRequest("fix/greeting", nil)
	w.Commit("main", files{"main.go": "package main\n\nconst greeting = \"hi\"\n", "other.txt": "x\n"})
	w.Lacks(w.Do("merge_request.readiness", fields{"merge_request_iid": iid}, "Changed on both sides: main.go."), "Ready to merge")
}

func TestWhatChangedSinceAReviewAndARelease(t *testing.T) {
	w := live.New(t)
	greet(w)
	w.API("POST $P/releases", fields{"tag_name": "v1", "ref": "main"})
	iid := w.MergeRequest("fix/greeting", nil)
	w.Do("merge_request.submit_review", fields{"merge_request_iid": iid, "summary": "Seen."})
	w.Commit("fix/greeting", files{"new.txt": "new\n"})
	w.Settle(iid)
	w.Commit("main", files{"theirs.txt": "x\n"})
	before := w.API("GET $P/merge_requests/1", nil).Get("diff_refs.base_sha").Str
	w.API("PUT $P/merge_requests/1/rebase", fields{})
	w.Await(func() string {
		if w.API("GET $P/merge_requests/1", nil).Get("diff_refs.base_sha").Str == before {
			return "it is not rebased"
		}
		return ""
	})
	w.Lacks(w.Do("merge_request.diff", fields{"merge_request_iid": iid, "since": "last_review"}, "new.txt"), "main.go", "theirs.txt")

	w.Settle(iid)
	head := w.API("GET $P/merge_requests/1", nil).Get("sha").Str
	w.Do("merge_request.merge", fields{"merge_request_iid": iid, "sha": head, "confirm": true})
	compared := fields{"from": "release:latest", "to": "main", "paths": []string{"*.go"}}
	w.Lacks(w.Until("repository.compare", compared, "is v1", "!1 Merge fix/greeting", "## modified main.go"), "new.txt")
}
