package mergerequest

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/test/gitlabtest"
)

const threeComments = `"summary":"summary","approve":true,"comments":[{"path":"cart/cart.go","line":13,"body":"first"},` +
	`{"path":"cart/legacy.go","line":1,"side":"old","body":"second"},{"path":"docs/install.md","body":"third"}]`

const forbidden = `{"message":"403 Forbidden"}`

// The stand-in works out its own diff and line codes, and refuses or drops whatever is not in it.
func TestEveryLineAndRangeOfARandomEditIsAccepted(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 9))
	for range 4 {
		r := newRig(t, policy.Rules{})
		before, after := numbered("line", 40), ""
		for line := range strings.Lines(before) {
			after += []string{"", "new " + line + line, "changed " + line, line}[min(random.IntN(25), 3)]
		}
		r.open(gitlabtest.Files{"a.txt": before}, gitlabtest.Files{"a.txt": gitlabtest.Deleted, "b.txt": after})
		var comments []string
		for _, side := range []struct{ name, text string }{{"old", before}, {"new", after}} {
			length := strings.Count(side.text, "\n")
			for line := 1; line <= length; line++ {
				comments = append(comments, fmt.Sprintf(`{"path":"%c.txt","side":%q,"line":%d,"end_line":%d,"body":"%d"}`,
					'a'+random.IntN(2), side.name, line, min(line+random.IntN(4), length), len(comments)))
			}
			r.refused("comment", fmt.Sprintf(`"path":"b.txt","side":%q,"line":%d,"body":"x"`, side.name, length+1),
				fmt.Sprintf("it has %d lines", length))
		}
		r.ok("submit_review", `"comments":[`+strings.Join(comments, ",")+`]`)
		if got := len(r.mr.Discussions()); got != len(comments) {
			t.Errorf("%d of %d comments arrived", got, len(comments))
		}
	}
}

func TestABadPlaceIsExplained(t *testing.T) {
	r := newRig(t, policy.Rules{})
	for params, want := range map[string]string{
		`"path":"cart/cart.go","line":99`:                 "it has 28 lines there, of which the diff shows 9-16, 22-28",
		`"path":"cart/cart.go","line":13,"end_line":29`:   "no line 29",
		`"path":"cart/cart.go","line":13,"end_line":12`:   "before line 13",
		`"path":"cart/cart.go","line":-1`:                 "count from 1",
		`"path":"cart/cart.go","end_line":3`:              "needs line",
		`"path":"cart/discount.go","line":7`:              "it has lines 1-6",
		`"path":"cart/discount.go","line":1,"side":"old"`: "give side: new",
		`"path":"cart/legacy.go","line":1`:                "give side: old",
		`"path":"README.md","line":1`:                     "The changed files are cart/cart.go",
		`"line":1`:                                        "needs path",
		`"sha":"0000000"`:                                 "head is now",
	} {
		r.refused("comment", `"body":"x",`+params, want, "Nothing was posted")
	}
	r.refused("submit_review", `"comments":[{"path":"cart/cart.go","line":13,"body":"fine"},{"path":"x","body":"b"},`+
		`{"path":"cart/cart.go","line":99,"body":"c"}]`, "comment 2:", "comment 3:", "not:comment 1:")
	r.refused("submit_review", `"comments":[{"body":"fine"},{"path":"cart/cart.go","line":13,"body":"ok\n/close"}]`, "allow_quick_actions")
	r.refused("submit_review", `"comments":[{"body":"fine"}],"summary":"/merge"`, "allow_quick_actions")
	r.refused("submit_review", ``, "empty")
	r.mr = r.Project.MergeRequest(3)
	r.refused("submit_review", `"summary":"x","approve":true`, "merged")
}

func TestAPushWhileReadingStopsTheReview(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.HandleTimes("GET"+one, 1, func(w http.ResponseWriter, request *http.Request) {
		r.Builtin(w, request)
		r.Project.Commit(r.Me, "feature/discounts", "More", gitlabtest.Files{"more": "x\n"})
	})
	r.refused("submit_review", threeComments, "head is now")
}

func TestAPushWhileWritingIsNotApproved(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.Handle("POST"+one+"/notes", func(w http.ResponseWriter, request *http.Request) {
		r.Builtin(w, request)
		r.Project.Commit(r.Me, "feature/discounts", "More", gitlabtest.Files{"more": "x\n"})
	})
	r.fails("submit_review", threeComments, "Published: 4 of 4", "Commits were pushed", "Not approved.")
	if len(r.mr.ApprovedBy) > 0 {
		t.Error("an unread commit was approved")
	}
}

func TestOtherDraftsStayUnpublished(t *testing.T) {
	for _, meanwhile := range []bool{false, true} {
		r := newRig(t, policy.Rules{})
		if meanwhile {
			r.HandleTimes("POST"+one+"/draft_notes", 1, func(w http.ResponseWriter, request *http.Request) {
				r.mr.AddDraft(r.Me, "private")
				r.Builtin(w, request)
			})
		} else {
			r.mr.AddDraft(r.Me, "private")
		}
		r.ok("submit_review", threeComments)
		r.once("first", "second", "third", "summary")
		if drafts := r.mr.Drafts(r.Me); !slices.Equal(drafts, []string{"private"}) {
			t.Errorf("the drafts are %q", drafts)
		}
	}
}

func TestAReviewThatFailsHalfWayCanBeRepeated(t *testing.T) {
	refuse := gitlabtest.Canned(403, forbidden)
	for name, c := range map[string]struct {
		route   string
		passing int
		failure http.HandlerFunc
		direct  bool
		want    []string
	}{
		"second draft": {route: "POST" + one + "/draft_notes", passing: 1, failure: refuse,
			want: []string{"Published: 0 of 4", "cart/cart.go:13: saved as a draft", "(old side): not posted", "Not approved."}},
		"publishing": {route: "POST" + one + "/draft_notes/bulk_publish", failure: gitlabtest.Canned(502, ""),
			want: []string{"Published: 0 of 4", "docs/install.md: saved as a draft"}},
		"verifying": {route: "GET" + one + "/discussions", passing: 1, failure: refuse,
			want: []string{"could not be checked", "cart/cart.go:13: may or may not"}},
		"second thread": {route: "POST" + one + "/discussions", passing: 1, failure: gitlabtest.Canned(502, ""), direct: true,
			want: []string{"Published: 1 of 4", "cart/cart.go:13: published", "(old side): may or may not", "install.md: not posted"}},
		"summary":  {route: "POST" + one + "/notes", failure: refuse, want: []string{"Published: 3 of 4", "summary on the merge request: not posted"}},
		"approval": {route: "POST" + one + "/approve", failure: refuse, want: []string{"Published: 4 of 4", "approving failed"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, policy.Rules{})
			if c.direct {
				r.Reply("GET"+one+"/draft_notes", 404, noRoute)
			}
			r.HandleTimes(c.route, 1, c.failure)
			r.HandleTimes(c.route, c.passing, r.Builtin)
			r.fails("submit_review", threeComments, c.want...)
			if len(r.mr.ApprovedBy) > 0 {
				t.Error("an incomplete review was approved")
			}
			r.ok("submit_review", threeComments, "Approved.")
			r.ok("submit_review", threeComments, "not posted again", "your approval is on record")
			r.once("first", "second", "third", "summary")
			if drafts := r.mr.Drafts(r.Me); len(drafts) > 0 {
				t.Errorf("drafts are left: %q", drafts)
			}
		})
	}
}

func TestALostReplyIsCheckedAndNotResent(t *testing.T) {
	for _, route := range []string{"/draft_notes", "/draft_notes/bulk_publish", "/notes", "/approve"} {
		r := newRig(t, policy.Rules{})
		r.Handle("POST"+one+route, r.loseReply)
		r.ok("submit_review", threeComments, "Approved")
		r.once("first", "second", "third", "summary")
	}
	r := newRig(t, policy.Rules{})
	r.Handle("POST"+one+"/discussions", r.loseReply)
	r.fails("comment", `"path":"cart/cart.go","line":13,"body":"alone"`, "Check with", "not:Nothing was posted")
	r.once("alone")
}

func TestADroppedDraftIsNoSuccess(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.HandleTimes("POST"+one+"/draft_notes", 1, gitlabtest.Canned(201, `{"id":9999,"position":{"new_path":"cart/cart.go"}}`))
	r.fails("submit_review", threeComments, "Published: 2 of 4", "cart/cart.go:13: not published", "Not approved.")
}

func TestTheSameWordsAfterAPushAreANewReview(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.ok("submit_review", `"summary":"Looks good."`)
	r.Project.Commit(r.Me, "feature/discounts", "More", gitlabtest.Files{"more": "x\n"})
	r.ok("submit_review", `"summary":"Looks good."`, ": published")
}

func TestReply(t *testing.T) {
	r := newRig(t, policy.Rules{})
	open, resolved, lone := r.mr.Discussions()[0], r.mr.Discussions()[1], r.mr.Discussions()[2]
	fixed := `"discussion_id":"` + open.ID + `","body":"Fixed.","resolve":true`
	r.HandleTimes("PUT"+one+"/discussions/:thread", 1, gitlabtest.Canned(403, forbidden))
	r.fails("reply", fixed, "Replied: discussion "+open.ID, "Resolving the thread failed")
	r.ok("reply", fixed, "not posted again", "is resolved")
	r.once("Fixed.")
	r.ok("reply", `"discussion_id":"`+resolved.ID+`","body":"Thanks.","resolve":false`, "is resolved")
	if !open.Resolved() || !resolved.Resolved() {
		t.Error("a thread is open")
	}
	r.refused("reply", `"discussion_id":"`+lone.ID+`","resolve":true`, "plain comment")
	r.refused("reply", `"discussion_id":"`+lone.ID+`"`, "give body")
	r.refused("reply", `"discussion_id":"123","body":"x"`, "merge_request.threads")
}

func TestRestrictions(t *testing.T) {
	writes := func(r *rig) map[string]string {
		return map[string]string{
			"comment":       `"path":"cart/cart.go","line":13,"body":"x"`,
			"submit_review": threeComments,
			"reply":         `"discussion_id":"` + r.mr.Discussions()[0].ID + `","body":"x","resolve":true`,
		}
	}
	for setting, rules := range map[string]policy.Rules{
		"GITLAB_READ_ONLY":        {ReadOnly: true},
		"GITLAB_ALLOWED_PROJECTS": {AllowedProjects: []string{"other/*"}},
		"GITLAB_DENY_ACTIONS":     {DenyActions: []string{"merge_request.create_note"}},
	} {
		r := newRig(t, rules)
		for name, params := range writes(r) {
			r.refused(name, params, setting)
		}
	}

	r := newRig(t, policy.Rules{AllowedProjects: []string{"other/*"}})
	for _, name := range []string{"overview", "readiness", "diff", "threads"} {
		r.refused(name, ``, "GITLAB_ALLOWED_PROJECTS")
	}

	r = newRig(t, policy.Rules{AllowedProjects: []string{gitlabtest.ProjectPath}, Toolsets: []string{"merge_request"}})
	r.ok("overview", ``, "not:Not read")
	for name, params := range writes(r) {
		r.ok(name, params)
	}

	r = newRig(t, policy.Rules{DenyActions: []string{"merge_request.approve", "merge_request.resolve_discussion"}})
	r.refused("submit_review", threeComments, "merge_request.approve")
	r.refused("reply", writes(r)["reply"], "merge_request.resolve_discussion")
	r.ok("submit_review", `"summary":"x","approve":false`)

	for more, rules := range map[string]policy.Rules{``: {SafeMode: true}, `,"preview":true`: {}} {
		r = newRig(t, rules)
		for name, params := range writes(r) {
			r.ok(name, params+more, "Preview: nothing was sent", "POST http", "not:incomplete")
		}
		r.ok("submit_review", `"approve":true`+more, "/approve")
		if sent := r.Writes(); len(sent) > 0 {
			t.Errorf("a preview sent %v", sent)
		}
	}
}

func TestAReviewWithoutTheReadsThatGuardIt(t *testing.T) {
	r := newRig(t, policy.Rules{DenyActions: []string{"user.current"}})
	r.ok("submit_review", threeComments, "could not be checked", "Approved.")
	r.once("first", "second", "third", "summary")

	r = newRig(t, policy.Rules{})
	r.Handle("GET"+one+"/discussions", gitlabtest.Canned(429, "", "Retry-After", "3600"))
	r.refused("submit_review", threeComments, "Nothing was posted")
}

func TestACommentThatAPushMovedIsStillFound(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.edit("GET"+one+"/discussions", func(thread map[string]any) {
		if at, placed := thread["notes"].([]any)[0].(map[string]any)["position"].(map[string]any); placed {
			at["head_sha"], at["new_line"] = "moved", 77
		}
	})
	r.ok("submit_review", threeComments, "cart/cart.go:13: published")
}

func TestAnOldGitLabThatDoesNotPlaceDrafts(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.Reply("POST"+one+"/draft_notes", 201, `{"id":7,"position":{"new_path":null,"position_type":"text"}}`)
	r.ok("submit_review", threeComments, "The draft 7 is left over")
	r.ok("threads", ``, "on cart/cart.go:13\n", "on cart/legacy.go:1 (old side)")
}
