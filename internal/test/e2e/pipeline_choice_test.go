package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/gitlabtest"
)

func TestOnlyABranchsOwnCIIsItsPipeline(t *testing.T) {
	r := newRig(t)
	red := r.Project.AddPipeline("main", "failed")
	red.AddJob("unit", "test", "failed", failingLog("broken"))
	r.Reply("GET /projects/:id/pipelines", 200, fmt.Sprintf(`[
		{"id":9002,"ref":"main","source":"security_orchestration_policy"},
		{"id":9001,"ref":"refs/merge-requests/77/head","source":"merge_request_event"},
		{"id":%d,"ref":"main","source":"push","sha":%q}]`, red.ID, red.SHA))
	for _, arguments := range []string{`}`, `,"ref":"main"}`} {
		lacks(t, once(r, "pipeline.diagnose", project+arguments, fmt.Sprintf("Pipeline %d: failed", red.ID)), "earlier commit")
	}
	r.Reply("GET /projects/:id/pipelines", 200, `[{"id":9001,"ref":"refs/merge-requests/77/head"}]`)
	r.fails("pipeline.diagnose", project+`,"ref":"main"}`, "no pipeline of its own", "pipeline 9001")
}

func TestAShortSHAAndATriggerJobLeadSomewhere(t *testing.T) {
	r := newRig(t)
	red := fmt.Sprintf("Pipeline %d: failed", r.RedPipeline.ID)
	for _, name := range []string{"sha", "ref"} {
		r.ok("pipeline.diagnose", fmt.Sprintf(`%s,%q:%q}`, project, name, r.RedPipeline.SHA[:8]), red)
	}
	child := r.RedPipeline.AddChild("deploy", "failed")
	r.Reply("GET /projects/:id/jobs/:job_id", 404, `{"message":"404 Not found"}`)
	trigger := fmt.Sprintf(`%s,"job_id":%d}`, project, r.RedPipeline.Job("deploy").ID)
	r.ok("pipeline.diagnose", trigger, red)
	r.ok("job.wait", trigger, "Trigger job", "deploy finished: failed", "pipeline.diagnose")
	r.fails("job.get", trigger, "job.get_trigger")
	r.ok("job.get_trigger", trigger, fmt.Sprint(child.ID))
}

func TestAPipelineOfAnEarlierCommitSaysSo(t *testing.T) {
	r := newRig(t)
	head := r.Project.Commit(r.Me, "feature/discounts", "More", gitlabtest.Files{"more": "x"})
	old := fmt.Sprintf(`{"id":%d,"sha":%q,"ref":"feature/discounts"}`, r.RedPipeline.ID, r.RedPipeline.SHA)
	r.Reply("GET /projects/:id/merge_requests/:merge_request_iid", 200, // it has not seen the push yet
		fmt.Sprintf(`{"state":"opened","source_branch":"feature/discounts","sha":%q,"head_pipeline":%s}`, r.RedPipeline.SHA, old))
	for _, named := range []string{`,"ref":"feature/discounts"`, `,"merge_request_iid":1`} {
		r.ok("pipeline.diagnose", project+named+`}`, "failed for an earlier commit (the head, "+head.ID[:8])
		r.fails("pipeline.wait", project+named+`,"timeout_seconds":0}`, head.ID[:8], "earlier commit")
	}

	fresh := r.Project.AddPipeline("feature/discounts", "success")
	r.Reply("GET /projects/:id/merge_requests/:merge_request_iid/pipelines", 200, `[]`)
	r.HandleTimes("GET /projects/:id/pipelines", 1, gitlabtest.Canned(http.StatusOK, "["+old+"]"))
	r.ok("pipeline.wait", project+`,"ref":"feature/discounts","interval_seconds":1}`, fmt.Sprintf("Pipeline %d finished: success.", fresh.ID))
	r.fails("pipeline.wait", project+`}`, "give pipeline_id, merge_request_iid or ref")
}

func TestAMergedResultsPipelineIsJudgedByItsParents(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /projects/:id/merge_requests/:merge_request_iid", 200,
		fmt.Sprintf(`{"state":"closed","sha":"head","head_pipeline":{"id":%d,"sha":"merge","ref":"refs/merge-requests/1/merge"}}`, r.GreenPipeline.ID))
	for parents, stale := range map[string]bool{`"target","head"`: false, `"target","older"`: true, `"squashed"`: false} {
		r.Reply("GET /projects/:id/repository/commits/:sha", 200, `{"id":"merge","parent_ids":[`+parents+`]}`)
		for _, id := range []string{"pipeline.diagnose", "merge_request.readiness", "merge_request.get"} {
			if text := once(r, id, project+`,"merge_request_iid":1}`); strings.Contains(text, "earlier commit") != stale {
				t.Errorf("%s with the parents %s: %s", id, parents, text)
			}
		}
	}
}

func TestAMergeRequestSaysThatItsHeadPipelineIsEarlier(t *testing.T) {
	r := newRig(t)
	named := project + `,"merge_request_iid":1}`
	lacks(t, once(r, "merge_request.get", named, "head_pipeline"), "earlier commit")
	const pushed = `{"iid":1,"title":"New","sha":"bbbbbbbbbb","head_pipeline":{"id":5,"status":"success","sha":"aaaaaaaaaa","ref":"topic"}}`
	r.Reply("PUT /projects/:id/merge_requests/:merge_request_iid", 200, pushed)
	r.ok("merge_request.update", project+`,"merge_request_iid":1,"title":"New"}`, "head_pipeline 5 is of an earlier commit")
	r.Reply("GET /projects/:id/merge_requests/:merge_request_iid", 200, pushed)
	once(r, "merge_request.get", named, "head_pipeline 5 is of an earlier commit: the head, bbbbbbbb,")
	for action, route := range map[string]string{
		"subscribe": "POST %s/subscribe", "unsubscribe": "POST %s/unsubscribe", "merge": "PUT %s/merge",
		"cancel_auto_merge": "POST %s/cancel_merge_when_pipeline_succeeds",
	} {
		r.Reply(fmt.Sprintf(route, "/projects/:id/merge_requests/:merge_request_iid"), 200, pushed)
		r.ok("merge_request."+action, project+`,"merge_request_iid":1,"confirm":true}`, "head_pipeline 5 is of an earlier commit")
	}
}

func TestWaitDoesNotTakeTheStatusFromBeforeARestart(t *testing.T) {
	r := newRig(t)
	look := func(p *gitlabtest.Pipeline) string {
		return fmt.Sprintf(`%s,"pipeline_id":%d,"timeout_seconds":0}`, project, p.ID)
	}
	r.GreenPipeline.AddJob("played", "deploy", "pending", "")
	lacks(t, r.ok("pipeline.wait", look(r.GreenPipeline), "its job played has started since"), "finished")
	r.RedPipeline.AddChild("child", "failed").Status = "running"
	lacks(t, r.ok("pipeline.wait", look(r.RedPipeline), "its job child has started since"), "finished")
}
