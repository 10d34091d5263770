package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/test/gitlabtest"
)

func TestAnUploadsLinkIsAWebURL(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	acceptEverything(r.Server)
	file := "/uploads/" + strings.Repeat("a", 32) + "/shot.txt"
	for link, owner := range map[string]string{
		file:                        "/projects/my-group%2Fmy-project",
		"/-/project/77" + file:      "/projects/77",
		"/other/app" + file:         "/projects/other%2Fapp",
		r.URL + "/other/app" + file: "/projects/other%2Fapp",
	} {
		for _, id := range []string{"project.download_upload", "project.read_upload"} {
			r.ok(id, fmt.Sprintf(`{"web_url":%q}`, link))
			if got := r.last().Path; got != "/api/v4"+owner+file {
				t.Errorf("%s of %s asked for %s", id, link, got)
			}
		}
	}
	r.ok("project.download_upload", `{"web_url":"/-/group/9`+file+`"}`)
	r.expect("a group's upload", r.last().Path, []string{"/groups/9" + file})
	r.fails("project.download_upload", `{"web_url":"//elsewhere.example`+file+`"}`, "web_url is not")
}

func TestInstanceWideListsStateTheirScope(t *testing.T) {
	r := newRig(t)
	r.ok("issue.list", `{"project_id":"*"}`, `Not limited to a project or group; scope is "all".`)
	r.ok("merge_request.list", `{"project_id":"*","scope":"assigned_to_me"}`, `scope is "assigned_to_me"`)
	for id, arguments := range map[string]string{"issue.list": project + "}", "user.inbox": "{}", "project.list": "{}"} {
		lacks(t, r.ok(id, arguments), "Not limited")
	}
}

func TestMembersAreAddedByName(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /users", 200, `[{"id":41,"username":"reviewer"}]`)
	r.Reply("GET /user", 200, `{"id":42,"username":"maintainer"}`)
	r.Reply("POST /projects/:id/members", 201, `{}`)
	for given, sent := range map[string]string{
		`"user_id":"@reviewer"`:       `"user_id":41`,
		`"user_id":"reviewer, 7,me"`:  `"user_id":"41,7,42"`,
		`"user_id":["reviewer",7]`:    `"user_id":"41,7"`,
		`"username":"@reviewer, @me"`: `"username":"reviewer,maintainer"`,
	} {
		r.ok("member.add", project+`,"access_level":30,`+given+"}")
		r.expect(given, string(r.last().Body), []string{sent})
	}
	r.refused("member.add", project+`,"access_level":30,"user_id":"7,nobody"}`, `no user is named "nobody"`)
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

func TestSuggestedCallsStayOnTheirInstance(t *testing.T) {
	partner, file := gitlabtest.New(t), filepath.Join(t.TempDir(), "config.yaml")
	settings := fmt.Sprintf("instances: {partner: {url: %q, token: %q}}", partner.URL, partner.Token)
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	p := partner.Project.AddPipeline("main", "failed")
	newRig(t, "GITLAB_MCP_CONFIG="+file).ok("pipeline.wait",
		fmt.Sprintf(`{"web_url":"%s/my-group/my-project/-/pipelines/%d"}`, partner.URL, p.ID),
		`pipeline.diagnose {"instance":"partner"`)
}

func TestADocumentThatNeedsAnOwnerIsNotOfferedEverywhere(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	lacks(t, r.ok("work_item.list", `{"preview":true}`, "from GITLAB_PROJECT"), "everywhere")
	r.fails("work_item.list", `{"project_id":"*"}`, "cannot run everywhere")
}

func TestWorkflowsWordTheProjectAsTheGlossaryDoes(t *testing.T) {
	whole := newRig(t).engine.Catalog()
	want := whole.Find("branch.list").Param(catalog.ProjectID).Help
	for action := range whole.Actions() {
		if param := action.Param(catalog.ProjectID); action.Workflow && param != nil && param.Required && param.Help != want {
			t.Errorf("%s: %q, want %q", action.ID, param.Help, want)
		}
	}
}

func TestAWorkflowLooksItsProjectUpOnce(t *testing.T) {
	r := newRig(t, "GITLAB_ALLOWED_PROJECTS=my-group/*")
	r.ok("pipeline.diagnose", fmt.Sprintf(`{"project_id":%d,"merge_request_iid":1}`, r.Project.ID))
	lookups := 0
	for _, request := range r.Requests() {
		if request.Path == fmt.Sprint("/api/v4/projects/", r.Project.ID) {
			lookups++
		}
	}
	if lookups != 1 {
		t.Errorf("the project was looked up %d times", lookups)
	}
}
