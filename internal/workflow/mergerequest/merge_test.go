package mergerequest

import (
	"fmt"
	"testing"
	"time"

	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/test/gitlabtest"
)

// readyRig has a merge request that can merge, in a project that requires nothing.
func readyRig(t *testing.T, rules policy.Rules) *rig {
	r := newRig(t, rules)
	r.mr, r.Project.PipelineMustSucceed = r.Ready, false
	r.Group("my-group").MergeNeedsSHA = true
	return r
}

func mergeAt(sha string) string { return `"confirm":true,"sha":"` + sha + `"` }

func TestAMergeNamesTheHeadAndNeverSuppliesIt(t *testing.T) {
	r := readyRig(t, policy.Rules{})
	r.fails("merge", `"confirm":true`, "needs sha", r.head())
	r.fails("merge", mergeAt(r.head()[:4]), "too short")
	r.fails("merge", mergeAt(r.Project.Head("main").ID[:8]), "head is now "+r.head())
	r.ok("merge", mergeAt(r.head()[:8]), "state: merged")

	r = readyRig(t, policy.Rules{})
	r.ok("merge", mergeAt(r.head()), "state: merged")
	if reads := r.RequestsTo("GET" + one); len(reads) > 0 {
		t.Errorf("a plain merge sent %v", reads)
	}
}

func TestAMergeJustAfterAPush(t *testing.T) {
	r := readyRig(t, policy.Rules{})
	old := r.head()
	r.push(gitlabtest.Files{"a": "a\n"})
	r.fails("merge", mergeAt(old), "head is now", "not:conflict")
	r.ok("merge", mergeAt(r.push(gitlabtest.Files{"b": "b\n"})), "state: merged")
}

func TestAMergeThatMeetsGitLabsCheck(t *testing.T) {
	refusal := gitlabtest.Canned(422, `{"message":"Branch cannot be merged"}`)
	r := readyRig(t, policy.Rules{})
	r.HandleTimes("PUT"+one+"/merge", 1, refusal)
	r.fails("merge", mergeAt(r.head()), "try once more", "not:Ready")

	r.HandleTimes("PUT"+one+"/merge", 1, refusal)
	r.ok("merge", mergeAt(r.push(gitlabtest.Files{"a": "a\n"})), "state: merged")

	// Without sha, a second try would merge a head that the caller has not seen.
	r = readyRig(t, policy.Rules{})
	r.Group("my-group").MergeNeedsSHA = false
	r.push(gitlabtest.Files{"a": "a\n"})
	r.fails("merge", `"confirm":true`, "try once more")
	if sent := r.RequestsTo("PUT" + one + "/merge"); len(sent) != 1 {
		t.Errorf("sent %v", sent)
	}
}

func TestAutoMergeSaysWhatItDid(t *testing.T) {
	r := readyRig(t, policy.Rules{})
	failed := r.Project.AddPipeline(r.mr.SourceBranch, "failed")
	r.fails("merge", mergeAt(r.head())+`,"auto_merge":true`, "a pipeline that can still pass", fmt.Sprint(failed.ID), "not:Ready")
	auto := mergeAt(r.push(gitlabtest.Files{"a": "a\n"})) + `,"auto_merge":true`
	r.ok("merge", auto+`,"preview":true`, "merges at once")
	r.ok("merge", auto, "no pipeline", "state: merged")

	r = readyRig(t, policy.Rules{})
	r.Project.AddPipeline(r.mr.SourceBranch, "running")
	r.ok("merge", mergeAt(r.head())+`,"auto_merge":true`, "state: opened", "not:no pipeline")
	r.ok("readiness", ``, "Cannot merge yet", "Auto-merge is set", "not:auto_merge: true")
}

func TestReadyIsNeverSaidOverTrouble(t *testing.T) {
	impatient(t)
	set := func(r *rig, fields map[string]any) {
		r.edit("GET"+one, func(mr map[string]any) {
			for name, value := range fields {
				mr[name] = value
			}
		})
	}
	clash := func(r *rig) {
		r.Project.Commit(r.Me, "main", "Clash", gitlabtest.Files{"README.md": "other\n", "only.txt": "x\n"})
	}
	staleVerdict := func(r *rig) {
		clash(r)
		set(r, map[string]any{"detailed_merge_status": "mergeable", "has_conflicts": false})
	}
	for name, c := range map[string]struct {
		rules   policy.Rules
		arrange func(*rig)
		want    []string
	}{
		"red pipeline": {arrange: func(r *rig) { r.Project.AddPipeline("fix/readme", "failed") }, want: []string{"would allow", "failed: pipeline.diagnose"}},
		"request for changes": {arrange: func(r *rig) {
			r.edit("GET"+one+"/reviewers", func(reviewer map[string]any) { reviewer["state"] = changesRequested })
		}, want: []string{"Changes were requested by reviewer"}},
		"unread reviewers": {arrange: func(r *rig) { r.Reply("GET"+one+"/reviewers", 200, `null`) }, want: []string{"Not read: reviewers"}},
		"earlier pipeline": {arrange: func(r *rig) {
			set(r, map[string]any{"head_pipeline": map[string]any{"id": 5, "status": "success", "sha": "aaaa"}})
		}, want: []string{"5 (success) is of an earlier commit", "not:pipeline: 5"}},
		"earlier merge result": {arrange: func(r *rig) {
			set(r, map[string]any{"head_pipeline": map[string]any{"id": 5, "status": "success", "sha": "aaaa", "ref": "refs/merge-requests/2/merge"}})
			r.Reply("GET /projects/:id/repository/commits/:sha", 200, `{"parent_ids":["bbbb","cccc"]}`)
		}, want: []string{"is of an earlier commit"}},
		"conflict":                {arrange: clash, want: []string{"Cannot merge:", "Changed on both sides: README.md. "}},
		"target just moved":       {arrange: staleVerdict, want: []string{"Cannot merge:", "conflicts with main"}},
		"target moved, read-only": {policy.Rules{ReadOnly: true}, staleVerdict, []string{"may not have looked for conflicts", "README.md"}},
		"target moved, safe mode": {policy.Rules{SafeMode: true}, staleVerdict, []string{"may not have looked for conflicts"}},
		"target moved, unread": {policy.Rules{ReadOnly: true}, func(r *rig) {
			staleVerdict(r)
			r.Reply("GET /projects/:id/repository/compare", 403, `{"message":"403 Forbidden"}`)
		}, []string{"not all that could speak against it", "Not read: files changed on both sides"}},
		"manual job": {arrange: func(r *rig) {
			r.mr.MergeStatus = "ci_still_running"
			r.Project.AddPipeline("fix/readme", "manual")
		}, want: []string{"Cannot merge:", "job.play", "not:is still running"}},
		"being merged": {arrange: func(r *rig) { set(r, map[string]any{"state": "locked"}) }, want: []string{"A merge is under way", "not:Cannot"}},
		"fast-forward": {arrange: func(r *rig) {
			clash(r)
			set(r, map[string]any{"detailed_merge_status": "need_rebase"})
		}, want: []string{"conflicts with main", "stops at conflicts"}},
		"rebase":         {arrange: func(r *rig) { set(r, map[string]any{"rebase_in_progress": true}) }, want: []string{"A rebase is under way"}},
		"missing target": {arrange: func(r *rig) { r.mr.TargetBranch = "nowhere" }, want: []string{"target branch nowhere does not exist"}},
		"running check":  {arrange: func(r *rig) { r.mr.MergeStatus = "conflict" }, want: []string{"Not known yet", "not:conflicts"}},
		"running scan": {arrange: func(r *rig) {
			r.mr.MergeStatus = "security_policy_violations"
			r.Project.AddPipeline("fix/readme", "running")
		}, want: []string{"not evaluated yet", "not:violates"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := readyRig(t, c.rules)
			r.ok("readiness", ``, "Ready to merge.")
			c.arrange(r)
			r.ClearRequests()
			r.ok("readiness", ``, append(c.want, "not:Ready")...)
			if sent := r.RequestsTo("GET" + one + "/merge_ref"); len(sent) > 0 && (c.rules.ReadOnly || c.rules.SafeMode) {
				t.Errorf("sent %v", sent)
			}
		})
	}
}

func TestAnApprovalBeforeTheLastPushIsMarked(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.ok("approve", ``)
	r.ok("overview", ``, "approvals: by owner\n")
	r.push(gitlabtest.Files{"a": "a\n"})
	r.Wait(time.Minute)
	r.ok("overview", ``, "approvals: by owner (before the last push)")
	r.ok("unapprove", ``)
	r.ok("approve", ``)
	r.ok("overview", ``, "approvals: by owner\n")
}

func TestAMergedRequestAsksForNothing(t *testing.T) {
	r := newRig(t, policy.Rules{})
	r.mr = r.Project.MergeRequest(3)
	r.edit("GET"+one, func(mr map[string]any) { mr["user"] = map[string]any{"can_merge": false} })
	r.ok("overview", ``, "already merged", "not:ask somebody")
}
