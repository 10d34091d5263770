package e2e

import (
	"fmt"
	"testing"
)

func TestInstanceWideListsStateTheirScope(t *testing.T) {
	r := newRig(t)
	r.ok("issue.list", `{"project_id":"*"}`, `Not limited to a project or group; scope is "all".`)
	r.ok("merge_request.list", `{"project_id":"*","scope":"assigned_to_me"}`, `scope is "assigned_to_me"`)
	for id, arguments := range map[string]string{"issue.list": project + "}", "user.inbox": "{}", "project.list": "{}"} {
		lacks(t, r.ok(id, arguments), "Not limited")
	}
}

func TestADocumentThatNeedsAnOwnerIsNotOfferedEverywhere(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	lacks(t, r.ok("work_item.list", `{"preview":true}`, "from GITLAB_PROJECT"), "everywhere")
	r.fails("work_item.list", `{"project_id":"*"}`, "cannot run everywhere")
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
