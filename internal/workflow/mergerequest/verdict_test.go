package mergerequest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/test/gitlabtest"
)

func onLine(body string) string {
	return fmt.Sprintf(`"comments":[{"path":"cart/cart.go","line":13,"body":%q}]`, body)
}

func TestAVerdictLeavesTheReviewerInItsState(t *testing.T) {
	r := newRig(t, policy.Rules{})
	for _, step := range []struct{ params, says, state string }{
		{onLine("a"), "marked as done", "reviewed"},
		{onLine("b") + `,"verdict":"request_changes"`, "Changes are requested", "requested_changes"},
		{onLine("c"), "still stands", "requested_changes"},
		{onLine("d") + `,"verdict":"approve"`, "Approved.", "approved"},
		{onLine("e"), "published", "approved"},
		{`"verdict":"request_changes"`, "Changes are requested", "requested_changes"},
	} {
		r.ok("submit_review", step.params, step.says)
		r.ok("overview", ``, "reviewers: owner ("+step.state+")")
	}
	r.once("a", "b", "c", "d", "e")
	r.refused("submit_review", `"approve":true,"verdict":"request_changes"`, "give only verdict")
	r.mr = r.Ready
	r.refused("submit_review", `"summary":"x","verdict":"request_changes"`, "only from a reviewer")
}

func TestAVerdictKeepsOtherDrafts(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.mr.AddDraft(r.Me, "private")
	r.ok("submit_review", onLine("a"), "could not be marked as done")
	r.Handle("POST /api/graphql", func(w http.ResponseWriter, request *http.Request) {
		r.edit("GET"+one+"/reviewers", func(reviewer map[string]any) { reviewer["state"] = changesRequested })
		gitlabtest.Canned(200, `{"data":{"mergeRequestRequestChanges":{"errors":[],"mergeRequest":{"iid":"1"}}}}`)(w, request)
	})
	r.ok("submit_review", `"verdict":"request_changes"`, "Changes are requested")
	if sent := r.Writes(); len(r.mr.Drafts(r.Me)) != 1 || !strings.Contains(string(sent[len(sent)-1].Body), `"merge_request_iid":"1"`) {
		t.Errorf("the drafts are %q after %s", r.mr.Drafts(r.Me), sent[len(sent)-1].Body)
	}
}

func TestAnIgnoredVerdictIsNoSuccess(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.Reply("POST"+one+"/draft_notes/bulk_publish", 204, "")
	r.fails("submit_review", `"summary":"x","verdict":"request_changes"`, `left your state as "unreviewed"`, "Changes were not requested")
}

func TestADeniedVerdictIsRefusedFirst(t *testing.T) {
	r := newRig(t, policy.Rules{DenyActions: []string{"merge_request.approve", "merge_request.unapprove"}})
	r.refused("submit_review", onLine("a")+`,"verdict":"approve"`, "merge_request.approve")
	r.refused("submit_review", onLine("a")+`,"verdict":"request_changes"`, "GITLAB_DENY_ACTIONS")
	r.refused("comment", `"body":"/request_changes"`, "request_changes")
}

func TestAReviewIsNeverPostedTwice(t *testing.T) {
	for _, route := range []string{"GET" + one + "/discussions", "GET /user"} {
		for _, body := range []string{`[{"id":`, `<html><body>Busy</body></html>`, `{}`, ``} {
			r := newRig(t, policy.Rules{})
			r.Reply(route, 200, body)
			r.refused("submit_review", threeComments, "Nothing was posted")
		}
	}

	r := newRig(t, policy.Rules{})
	var calls sync.WaitGroup
	for range 3 {
		calls.Go(func() {
			if _, err := r.call("submit_review", threeComments); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
	r.once("first", "second", "third", "summary")

	r = newRig(t, policy.Rules{})
	r.Handle("POST"+one+"/draft_notes", func(w http.ResponseWriter, request *http.Request) {
		r.Builtin(httptest.NewRecorder(), request)
		w.WriteHeader(http.StatusCreated)
	})
	r.ok("submit_review", threeComments, "not:left over")
	r.once("first", "second", "third", "summary")

	r.Reply("POST"+one+"/notes", 200, "OK")
	r.fails("submit_review", `"summary":"never stored"`, "may or may not")
}

func TestASuggestionSpansItsRange(t *testing.T) {
	const lines = `"path":"cart/discount.go","line":4,"end_line":6,"body":%q`
	r := newRig(t, policy.Rules{})
	for given, sent := range map[string]string{
		"Try:\n```suggestion\nx\n```":           "Try:\n```suggestion:-2+0\nx\n```",
		"~~~~ suggestion \n```suggestion\n~~~~": "~~~~ suggestion:-2+0 \n```suggestion\n~~~~",
		"````md\n```suggestion\n```\n````":      "````md\n```suggestion\n```\n````",
		"```suggestion:-1+0\ny\n```":            "```suggestion:-1+0\ny\n```",
	} {
		r.ok("submit_review", `"comments":[{`+fmt.Sprintf(lines, given)+`}]`)
		r.ok("submit_review", `"comments":[{`+fmt.Sprintf(lines, given)+`}]`, "not posted again")
		r.once(sent)
	}
	const block = `"body":"` + "```suggestion\\nz\\n```" + `"`
	r.ok("comment", `"path":"cart/legacy.go","line":1,"side":"old",`+block, "as plain code")
	r.open(nil, gitlabtest.Files{"long.txt": numbered("line", 200)})
	r.refused("comment", `"path":"long.txt","line":1,"end_line":102,`+block, "at most 101 lines")
}

func TestAFileWithoutHunksTakesNoLine(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.open(gitlabtest.Files{"a.txt": "same\n"}, gitlabtest.Files{"a.txt": gitlabtest.Deleted, "b.txt": "same\n"})
	r.refused("submit_review", `"comments":[{"path":"b.txt","line":1,"body":"x"}]`, "no changed lines")
}

func TestARangeMovesWithItsLine(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.ok("comment", `"path":"cart/cart.go","line":9,"end_line":11,"body":"x"`)
	if sent := r.Writes(); strings.Contains(string(sent[0].Body), `"type":"old"`) {
		t.Errorf("an unchanged line is sent as a removed one: %s", sent[0].Body)
	}
	r.edit("GET"+one+"/discussions", func(thread map[string]any) {
		if at, placed := thread["notes"].([]any)[0].(map[string]any)["position"].(map[string]any); placed {
			at["new_line"] = 51
		}
	})
	r.ok("threads", ``, "on cart/cart.go:49-51")
}

func TestACallJustAfterAPushWaits(t *testing.T) {
	pushes := 0
	push := func(r *rig) (old, head string) {
		pushes++
		return r.head(), r.push(gitlabtest.Files{"more": numbered("more", pushes)})
	}
	r := newRig(t, policy.Rules{})
	_, head := push(r)
	r.ok("diff", ``, "at "+head, "added more")
	_, head = push(r)
	r.ok("comment", `"path":"more","line":2,"body":"x","sha":"`+head+`"`, "Commented on more:2")
	push(r)
	r.ok("comment", `"path":"more","line":3,"body":"x"`, "went to the new head")
	for action, params := range map[string]string{"submit_review": `"approve":true,`, "approve": ``} {
		old, _ := push(r)
		r.fails(action, params+`"sha":"`+old+`"`, "head is now")
	}

	impatient(t)
	r.SetHabits(gitlabtest.Habits{PushLag: 1000})
	old, head := push(r)
	r.refused("approve", ``, "not yet caught up", head)
	r.refused("submit_review", `"approve":true,"sha":"`+old+`"`, "not yet caught up")
	r.ok("diff", ``, "not the latest diff")
	r.ok("readiness", ``, "Not known yet", "not:conflicts")
	if len(r.mr.ApprovedBy) > 0 {
		t.Error("an old head was approved")
	}
	r.Wait(time.Minute)
	r.ok("approve", `"sha":"`+head[:8]+`"`)
}

func TestFilesThatArriveLateAreReadAgain(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.HandleTimes("GET"+one+"/diffs", 1, gitlabtest.Canned(200, `[]`))
	r.ok("comment", `"path":"cart/cart.go","line":13,"body":"x"`)
	r.Reply("GET"+one+"/diffs", 200, `[]`)
	r.fails("diff", ``, "counts 5 changed files")
}
