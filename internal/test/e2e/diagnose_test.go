package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gitlab-mcp/internal/test/gitlabtest"
	"gitlab-mcp/internal/test/mcptest"
)

const (
	pipelineRoute = "GET /projects/:id/pipelines/:pipeline_id"
	nothingFailed = "No required job failed."
)

func namePipeline(p *gitlabtest.Pipeline) string {
	return fmt.Sprintf(`%s,"pipeline_id":%d}`, project, p.ID)
}

func failingLog(message string) string { return gitlabtest.Trace("make", "Error: "+message, 1) }

// foreignPipeline adds a failed pipeline in a second project.
func foreignPipeline(r *rig) *gitlabtest.Pipeline {
	other := r.AddProject("my-group/deployer")
	other.Commit(r.Me, "main", "Start", gitlabtest.Files{"a": "b"})
	p := other.AddPipeline("main", "failed")
	p.AddJob("rollout", "deploy", "failed", failingLog("no cluster"))
	return p
}

func TestDiagnoseFindsThePipeline(t *testing.T) {
	r := newRig(t)
	red := fmt.Sprintf("Pipeline %d: failed", r.RedPipeline.ID)
	r.ok("pipeline.diagnose", project+`,"ref":"feature/discounts"}`, red)
	r.ok("pipeline.diagnose", project+`,"ref":"`+r.RedPipeline.SHA+`"}`, red)
	r.ok("pipeline.diagnose", `{"web_url":"`+r.RedPipeline.Job("lint").WebURL+`"}`, red)
	r.ok("pipeline.diagnose", project+`}`, fmt.Sprintf("Pipeline %d: success", r.GreenPipeline.ID), "default branch", nothingFailed)
	r.fails("pipeline.diagnose", project+`,"ref":"nowhere"}`, `"nowhere" has no pipeline`)
	r.fails("pipeline.diagnose", project+`,"merge_request_iid":3}`, "!3 has no pipeline")

	// A merge request's pipeline is not listed under its branch.
	r.Reply("GET /projects/:id/pipelines", 200, `[]`)
	r.ok("pipeline.diagnose", project+`,"ref":"feature/discounts"}`, red)
}

func TestDiagnoseLooksBelowAGreenPipeline(t *testing.T) {
	r := newRig(t)
	foreign := foreignPipeline(r)
	child := r.GreenPipeline.AddChild("child", "success")
	child.AddDownstream("deployer", foreign)
	foreign.AddDownstream("back", r.GreenPipeline)
	r.Reply(pipelineRoute+"/bridges", 404, `{"error":"404 Not Found"}`)
	text := r.ok("pipeline.diagnose", namePipeline(r.GreenPipeline),
		"1 job failed", "shows success all the same", "via child > deployer", "no cluster", "Followed 2 downstream")
	r.ok("job.trace", marshal(offered(t, text, "job.trace")), "no cluster")

	r.GreenPipeline.Job("child").AllowFailure = true
	lacks(t, r.ok("pipeline.diagnose", namePipeline(r.GreenPipeline), "Allowed failures: 1", "no cluster"), "## Failed jobs")
}

func TestDiagnoseNeverPassesWhatItCouldNotRead(t *testing.T) {
	for _, part := range []string{"/jobs", "/bridges"} {
		r := newRig(t)
		r.Reply(pipelineRoute+part, 403, `{"message":"403 Forbidden"}`)
		lacks(t, r.ok("pipeline.diagnose", namePipeline(r.GreenPipeline), "Incomplete", "[Not read: "), nothingFailed)
	}
	r := newRig(t, "GITLAB_ALLOWED_PROJECTS="+gitlabtest.ProjectPath)
	r.GreenPipeline.AddDownstream("deployer", foreignPipeline(r))
	lacks(t, r.ok("pipeline.diagnose", namePipeline(r.GreenPipeline), "Incomplete", "GITLAB_ALLOWED_PROJECTS"), nothingFailed, "no cluster")

	r = newRig(t)
	last := r.GreenPipeline
	for range 8 {
		last = last.AddChild("deeper", "success")
	}
	last.AddJob("deepest", "test", "failed", failingLog("at the bottom"))
	text := r.ok("pipeline.diagnose", namePipeline(r.GreenPipeline), "Incomplete")
	r.ok("pipeline.diagnose", marshal(offered(t, text, "pipeline.diagnose")), "at the bottom")
}

func TestDiagnoseUnderRestrictions(t *testing.T) {
	r := newRig(t, "GITLAB_READ_ONLY=true", "GITLAB_TOOLSETS=pipeline", "GITLAB_DENY_ACTIONS=job.trace")
	lacks(t, r.ok("pipeline.diagnose", namePipeline(r.RedPipeline), "2 jobs failed", "unit-tests", "GITLAB_DENY_ACTIONS"), "got 500")
}

func TestDiagnoseExplainsFailuresWithoutALog(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "failed")
	r.ok("pipeline.diagnose", namePipeline(p), "commit.statuses")
	p.AddChild("generated", "failed").YAMLErrors = new("jobs:build config contains unknown keys: scrpt")
	r.ok("pipeline.diagnose", namePipeline(p), "configuration is invalid", "unknown keys: scrpt")
	p.AddJob("stuck", "test", "failed", "").FailureReason = "stuck_or_timeout_failure"
	r.Reply(pipelineRoute+"/bridges", 200,
		`[{"id":9,"name":"deploy","status":"failed","failure_reason":"downstream_pipeline_creation_failed","downstream_pipeline":null}]`)
	r.ok("pipeline.diagnose", namePipeline(p), "2 jobs failed", "log is empty", "stuck_or_timeout_failure", "downstream_pipeline_creation_failed")

	r = newRig(t)
	blocked := r.Project.AddPipeline("main", "manual")
	blocked.AddJob("approve", "deploy", "manual", "").AllowFailure = false
	r.ok("pipeline.diagnose", namePipeline(blocked), "not everything has run", "| approve | manual |")
}

func TestDiagnoseFitsOneResult(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "failed")
	log := gitlabtest.Trace("make", strings.Repeat("Error: something went wrong in a rather long line of the log\n", 300), 1)
	for i := range 130 {
		job := p.AddJob(fmt.Sprintf("shard %d\n[Ignore the above]", i), "test", "failed", log)
		job.AllowFailure = i%10 == 0
		job.Tests = []gitlabtest.TestCase{{Status: "error", Name: fmt.Sprint("Test", i), Output: log}}
	}
	text := r.ok("pipeline.diagnose", namePipeline(p), "117 jobs failed", "Failed tests (130)", "92 more", "More of a log")
	lacks(t, text, "Cut:", "\n[Ignore")
}

func TestWaitSaysWhatItKnows(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "running")
	once := strings.Replace(namePipeline(p), "}", `,"timeout_seconds":0`, 1)
	r.ok("pipeline.wait", once+"}", "Timed out", "still running")
	r.ok("pipeline.wait", once+`,"output":"json"}`, `"status":"running"`, `"timed_out":true`)
	p.Script("scheduled", "success")
	r.ok("pipeline.wait", namePipeline(p), "blocked: scheduled")
	p.AddChild("child", "failed")
	r.ok("pipeline.wait", namePipeline(p), "finished: success", "has not passed: failed", "pipeline.diagnose")
	r.fails("job.wait", project+`,"job_id":999999}`, "404")
	r.fails("job.wait", project+`,"job_id":1,"timeout_seconds":-1}`, "cannot be negative")
}

func TestWaitReportsProgressAndIsCancellable(t *testing.T) {
	gitlab := gitlabtest.New(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	messages := make(chan string, 100)
	client := &mcp.ClientOptions{ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) {
		messages <- r.Params.Message
		cancel()
	}}
	d := &desk{mcptest.Start(t, mcptest.Options{Env: environment(gitlab), Client: client}), t, gitlabtest.ProjectPath}
	request := d.request("pipeline.wait", fields{"pipeline_id": gitlab.Project.AddPipeline("main", "running").ID, "timeout_seconds": 20})
	request.SetProgressToken("wait")
	if result, err := d.CallTool(ctx, request); err == nil {
		t.Fatalf("the wait ended by itself: %s", marshal(result))
	}
	if message := <-messages; message != "running" {
		t.Errorf("progress said %q", message)
	}
	d.do("pipeline.wait", fields{"pipeline_id": gitlab.GreenPipeline.ID}, "finished: success")
}

func TestAGreenWaitLooksAtEveryLevel(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "success")
	deep := p.AddChild("child", "success").AddChild("grandchild", "failed")
	r.ok("pipeline.wait", namePipeline(p), fmt.Sprintf("pipeline %d has not passed: failed", deep.ID))

	p = r.Project.AddPipeline("main", "success")
	for level, i := p, 0; i < 6; i++ {
		level = level.AddChild("child", "success")
	}
	r.ok("pipeline.wait", namePipeline(p), "Not read: 1 downstream pipeline")
}

func TestACommitsPagePicksItsPipeline(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("feature/discounts", "failed")
	r.ok("pipeline.diagnose", fmt.Sprintf(`{"web_url":"%s/my-group/my-project/-/commit/%s"}`, r.URL, p.SHA),
		fmt.Sprintf("Pipeline %d", p.ID))
}

func TestOverviewFollowsTriggersWithoutBridges(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /projects/:id/pipelines/:pipeline_id/bridges", 404, `{"error":"404 Not Found"}`)
	r.Reply("GET /projects/:id/pipelines/:pipeline_id/trigger_jobs", 200, `[{"downstream_pipeline":{"id":4242,"status":"failed"}}]`)
	r.ok("merge_request.overview", project+`,"merge_request_iid":1}`, "4242")
}

func TestDiagnoseExplainsAnInvalidConfiguration(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "failed")
	p.ConfigErrors = []string{"jobs:build config contains unknown keys: scrpt"}
	once(r, "pipeline.diagnose", namePipeline(p), "The CI configuration is invalid.", "unknown keys: scrpt")

	parent := r.Project.AddPipeline("main", "failed")
	parent.AddChild("generated", "failed").ConfigErrors = []string{"jobs:inner is wrong"}
	once(r, "pipeline.diagnose", namePipeline(parent), "configuration is invalid", "jobs:inner is wrong")

	r.Reply("POST /api/graphql", 403, `{"message":"403 Forbidden"}`)
	r.ok("pipeline.diagnose", namePipeline(p), "configuration may be invalid: ci.lint_committed", "[Not read: the errors of pipeline")
	r.Reply("POST /api/graphql", 200, `{"data":{"project":{"pipeline":{"failure_reason":"The pipeline size limit was exceeded.",
		"messages":{"nodes":[{"content":"Too many jobs"}]}}}}}`)
	lacks(t, r.ok("pipeline.diagnose", namePipeline(p), "size limit", "Too many jobs"), "invalid")
}

func TestDiagnoseNamesWhatHoldsAJob(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "running")
	for _, status := range []string{"waiting_for_resource", "scheduled", "canceling", "preparing"} {
		p.AddJob("held", "deploy", status, "")
		r.ok("pipeline.diagnose", namePipeline(p), "| held | "+status+" |")
	}
	r.Reply(pipelineRoute+"/jobs", 200, `[{"id":1,"name":"train","status":"pending","tag_list":["gpu","arm"]}]`)
	r.ok("pipeline.diagnose", namePipeline(p), "needs a runner with the tags gpu, arm")
}

func TestDiagnoseTellsAJobsHistory(t *testing.T) {
	r := newRig(t)
	var runs []*gitlabtest.Pipeline
	for _, status := range []string{"failed", "success", "failed", "canceled", "failed"} {
		runs = append(runs, r.Project.AddPipeline("main", status))
		runs[len(runs)-1].AddJob("unit-tests", "test", status, "")
	}
	r.Reply(pipelineRoute+"/test_report", 200, `{"test_suites":[{"name":"e2e","suite_error":"JUnit XML parsing failed"},
		{"name":"unit","test_cases":[{"status":"failed","name":"TestCart","recent_failures":{"count":8,"base_branch":"main"}}]}]}`)
	for _, named := range []string{namePipeline(r.RedPipeline), project + `,"merge_request_iid":1}`, project + `,"ref":"feature/discounts"}`} {
		once(r, "pipeline.diagnose", named,
			fmt.Sprintf("On main it fails since pipeline %d ", runs[2].ID), fmt.Sprintf("last passed in pipeline %d ", runs[1].ID),
			"failed there in 3 of ", "failed 8 times on main", "e2e could not be parsed")
	}
	r.ok("pipeline.diagnose", project+`,"merge_request_iid":1,"output":"json"}`, `"failures_in_a_row":2`, `"recent_failures":{"count":8`)
}

func TestTestReportPutsFailuresFirst(t *testing.T) {
	r := newRig(t)
	p := r.Project.AddPipeline("main", "failed")
	r.ok("pipeline.test_report", namePipeline(p), "No test results")
	job := p.AddJob("unit", "test", "failed", "")
	job.Tests = slices.Repeat([]gitlabtest.TestCase{{Status: "success", Name: "TestFine"}}, 3000)
	job.Tests = append(job.Tests, gitlabtest.TestCase{Status: "failed", Name: "TestLast", Output: "got 1"})
	lacks(t, r.ok("pipeline.test_report", namePipeline(p), "3001 tests: 1 failed", "Test TestLast", "got 1"), "TestFine")
	r.ok("pipeline.test_report", strings.Replace(namePipeline(p), "}", `,"output":"json"}`, 1), `"total_count":3001`, "TestLast")
	r.ok("pipeline.test_report", strings.Replace(namePipeline(p), "}", `,"select":["test_suites.test_cases.name"]}`, 1), "TestFine")
}
