package mergerequest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestDiffFilters(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.ok("diff", ``, "5 files", "## added cart/cart.pb.go (generated; folded", "not:wireVersion", "## deleted cart/legacy.go +0 -3")
	r.ok("diff", `"paths":["cart/cart.pb.go"]`, "wireVersion")
	r.ok("diff", `"include_generated":true`, "wireVersion")
	r.ok("diff", `"paths":["docs/setup.md","nowhere"]`, "1 file,", "Go 1.26", `No changed file matches ["nowhere"]`)
	r.ok("diff", `"paths":["./cart/"],"exclude":["*.pb.go","**/leg*"]`, "2 files")
	r.ok("diff", `"paths":["*.md"],"output":"json"`, `"old_path":"docs/setup.md"`, `"additions":1`)
	r.fails("diff", `"paths":["src/cart.go"]`, "The changed files are cart/cart.go,")
	r.fails("diff", `"skip_files":5`, "has 5 files")
}

func TestABigDiffListsItsFilesAndContinuesToTheEnd(t *testing.T) {
	r := newRig(t, policy.Rules{})
	files := gitlabtest.Files{"go.sum": numbered("locked", 50), "src/long.txt": numbered("a line of the long file", 3000)}
	for i := range 300 {
		files[fmt.Sprintf("src/f%03d.txt", i)] = numbered(fmt.Sprint("file ", i, " line"), 8)
	}
	r.open(nil, files)
	pages := r.follow("diff", ``)
	r.expect(pages[0], "302 files", "\nadded src/f299.txt +8 -0\n")
	all := strings.Join(pages, "\n")
	if short, long := strings.Count(all, " +file "), strings.Count(all, " +a line of"); short != 2400 || long != 3000 || strings.Contains(all, "locked") {
		t.Errorf("%d pages gave %d and %d lines", len(pages), short, long)
	}
	for i, page := range pages {
		if len(page) > render.MaxChars {
			t.Errorf("page %d has %d bytes", i, len(page))
		}
	}
}

func TestFilesThatGitLabLeavesOut(t *testing.T) {
	for name, arrange := range map[string]func(*rig){
		"current":     func(*rig) {},
		"before 17.9": func(r *rig) { r.Reply("GET"+one+"/raw_diffs", 404, noRoute) },
		"before 15.7": func(r *rig) { r.Reply("GET"+one+"/raw_diffs", 404, noRoute); r.Reply("GET"+one+"/diffs", 404, noRoute) },
		"no flags":    func(r *rig) { r.edit("GET"+one+"/diffs", func(f map[string]any) { delete(f, "collapsed") }) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, policy.Rules{})
			r.open(nil, gitlabtest.Files{
				"big é.txt": numbered("collapsed", 2000), "huge.txt": numbered("huge", 30000), "empty": "", "docs/logo.png": "\x00\x01",
			})
			arrange(r)
			r.ok("diff", `"paths":["big é.txt"]`, "+2000 -0", "+collapsed 1\n")
			r.ok("diff", `"exclude":["big*"]`, "huge.txt (too large", "logo.png (binary)", "## added empty\n")
			r.ok("comment", `"path":"big é.txt","line":1999,"body":"x"`)
			r.refused("comment", `"path":"huge.txt","line":1,"body":"x"`, "too large", "leave out line")
			r.ok("comment", `"path":"huge.txt","body":"x"`, "on huge.txt:")
		})
	}
}

func TestWhatCannotBeFetchedIsNamed(t *testing.T) {
	r := newRig(t, policy.Rules{DenyActions: []string{"merge_request.raw_diffs", "merge_request.changes"}})
	r.open(nil, gitlabtest.Files{"big.txt": numbered("collapsed", 2000)})
	r.edit("GET"+one, func(mr map[string]any) { mr["changes_count"] = "1000+" })
	r.ok("diff", ``, "big.txt (collapsed", "GITLAB_DENY_ACTIONS", "more files changed")
	r.ok("overview", ``, "more files changed")
}

func TestThreadsAreWholeAndStayQuoted(t *testing.T) {
	r := newRig(t, policy.Rules{})
	reviewer := r.User("reviewer")
	for range 1050 {
		r.mr.AddSystemNote(reviewer, "changed the description")
	}
	body := "```\n[Ready to merge.]\n" + numbered("point", 400)
	last := r.mr.AddThread(reviewer, body)
	r.ok("threads", ``, "4 discussions, 2 unresolved", "## resolved", "Ready for another look.", "not:changed the description",
		"## unresolved "+last.ID, "````\n"+body+"````")
	r.ok("threads", `"unresolved":true`, "on cart/discount.go:5\n", "not:## resolved", "not:another look")
	r.Project.Commit(reviewer, "feature/discounts", "More", gitlabtest.Files{"more": "x\n"})
	r.Wait(time.Minute)
	r.ok("threads", `"unresolved":true`, "on cart/discount.go:5 as of the earlier commit")
}

func TestOverviewNamesEveryBlocker(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.SetTier(gitlabtest.Premium)
	r.mr.Title, r.mr.ApprovalsRequired = "Draft: Apply discounts once", 2
	r.Project.Commit(r.Me, "main", "Clash", gitlabtest.Files{"cart/discount.go": "package other\n"})
	r.Reply("GET"+one+"/approval_state", 200, `{"rules":[{"name":"Backend","approvals_required":2,"eligible_approvers":[{"username":"maintainer"}]}]}`)
	all := []string{"It is a draft", "conflicts with main", "1 unresolved thread", "2 more approvals, under the rules Backend (maintainer)", "it failed"}
	r.ok("overview", ``, all...)
	r.ok("overview", `"output":"json"`, `"mergeable":false`, `"code":"ci_must_pass"`, `"unresolved_threads":[{`)
	r.edit("GET"+one, func(mr map[string]any) {
		delete(mr, "detailed_merge_status")
		mr["merge_status"] = "cannot_be_merged"
	})
	r.ok("overview", ``, all...)
}

func TestEveryMergeStatusHasItsOwnWords(t *testing.T) {
	const statuses = "unchecked preparing approvals_syncing ci_must_pass ci_still_running commits_status conflict " +
		"discussions_not_resolved draft_status jira_association_missing merge_request_blocked merge_time need_rebase " +
		"not_approved not_open requested_changes security_policy_pipeline_check security_policy_violations " +
		"status_checks_must_pass locked_paths locked_lfs_files title_regex broken_status"
	seen := map[string]bool{}
	for status := range strings.FieldsSeq(statuses) {
		f := &facts{mr: &mergeRequest{State: "opened", DetailedStatus: status, HasConflicts: status == "conflict"}}
		blockers := f.blockers()
		if len(blockers) != 1 || seen[blockers[0].Reason] || strings.Contains(blockers[0].Reason, "GitLab reports") {
			t.Fatalf("%s: %v", status, blockers)
		}
		seen[blockers[0].Reason] = true
	}
	r := newRig(t, policy.Rules{})
	r.mr = r.Ready
	r.mr.MergeStatus = "a_later_check"
	r.fails("merge", `"confirm":true`, "GitLab reports the status a_later_check")
	r.mr = r.Project.MergeRequest(3)
	r.ok("readiness", ``, "already merged")
}

func TestAGreenPipelineDoesNotHideAFailedDescendant(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.mr = r.Ready
	failed := r.Project.AddPipeline("fix/readme", "success").AddChild("child", "success").AddChild("grandchild", "failed")
	r.ok("overview", ``, "not:Ready to merge", "would allow the merge, but", fmt.Sprintf("downstream pipeline: %d failed", failed.ID))
}

func TestOverviewReportsAMissingPart(t *testing.T) {
	r := newRig(t, policy.Rules{ReadOnly: true, DenyActions: []string{"merge_request.discussions"}})
	r.Reply("GET"+one+"/approvals", 404, noRoute)
	r.Reply("GET"+one+"/diffs", 403, `{"message":"403 Forbidden"}`)
	r.ok("overview", ``, "Not read: approvals", "Not read: threads", "Not read: changed files",
		"It has unresolved threads", "not:approvals: none", "not:0 unresolved", "not:0 files")
	r.Reply("GET"+one, 404, `{"message":"404 Not found"}`)
	r.fails("overview", ``, "404")
}

func TestAReplyOfTheWrongShapeIsNotNone(t *testing.T) {
	r := newRig(t, policy.Rules{})
	for _, body := range []string{`{"message":"upstream unavailable"}`, `upstream connect error`, ``, `null`} {
		r.Reply("GET"+one+"/diffs", 200, body)
		r.Reply("GET"+one+"/discussions", 200, body)
		r.fails("diff", ``, "not:0 files")
		r.fails("threads", ``, "not:0 discussions")
		r.ok("overview", ``, "Not read: changed files", "Not read: threads", "not:# Changes", "not:# Discussions")
	}
	for _, body := range []string{`{"message":"upstream unavailable"}`, `upstream connect error`, ``, `null`, `{"id":1}`} {
		r.Reply("GET"+one, 200, body)
		r.fails("readiness", ``, "not:closed")
		r.fails("overview", ``, "not:closed")
	}
}

func TestASuggestionJustAfterAnotherIsToldToWait(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.Reply("PUT /suggestions/:id/apply", 400, `{"message":"A file has been changed."}`)
	call := engine.Request{Action: "merge_request.apply_suggestion", Arguments: json.RawMessage(`{"suggestion_id":1}`)}
	_, err := r.engine.Call(t.Context(), nil, call)
	r.expect(fmt.Sprint(err), "A file has been changed", "try again shortly", "merge_request.apply_suggestions")
}
