package e2e

import (
	"strings"
	"testing"
)

const sprints = `{"project":{"iterations":{"nodes":[
	{"id":"gid://gitlab/Iteration/31","title":"Sprint 1","state":"closed"},
	{"id":"gid://gitlab/Iteration/32","title":null,"state":"current"},
	{"id":"gid://gitlab/Iteration/33","title":"Later","state":"upcoming"},
	{"id":"gid://gitlab/Iteration/34","title":"Later","state":"upcoming"}]}}}`

// newPlanningRig answers the lookups of the planning and triage actions.
func newPlanningRig(t *testing.T, settings ...string) *graphQLRig {
	t.Helper()
	r := newGraphQLRig(t, settings...)
	r.Reply("GET /user", 200, `{"id":6,"username":"maintainer","is_admin":true}`)
	r.Reply("GET /projects/77", 200, `{"id":77,"path_with_namespace":"my-group/my-project"}`)
	named := func(model string) string {
		return `{"nodes":[{"id":"gid://gitlab/` + model + `/1","name":"bug","title":"bug"}]}`
	}
	r.on("project(fullPath:$value)", `{"project":{"id":"gid://gitlab/Project/77"}}`)
	r.on("user(username:$value)", `{"user":{"id":"maintainer"}}`)
	r.on("issue(iid:$value)", `{"project":{"issue":{"id":"gid://gitlab/Issue/500"}}}`)
	r.on("mergeRequest(iid:$value)", `{"project":{"mergeRequest":{"id":"gid://gitlab/MergeRequest/600",
		"mergeTrainCar":{"id":"gid://gitlab/MergeTrains::Car/7"}}}}`)
	r.on("job(id:$value)", `{"project":{"job":{"id":"gid://gitlab/Ci::Build/8"}}}`)
	r.on("labels(searchTerm", `{"project":{"labels":`+named("ProjectLabel")+`}}`)
	r.on("iterations(", sprints)
	r.on("iterations(includeAncestors:false", strings.Replace(sprints, "project", "group", 1))
	r.on("iterationCadences(first", `{"group":{"iterationCadences":`+named("Iterations::Cadence")+`}}`)
	r.on("customFields(first", `{"namespace":{"customFields":`+named("Issuables::CustomField")+`}}`)
	r.on("lifecycles(", `{"namespace":{"lifecycles":`+named("WorkItems::Statuses::Custom::Lifecycle")+`}}`)
	r.on("statuses(first", `{"namespace":{"rootNamespace":{"statuses":`+named("WorkItems::Statuses::Custom::Status")+`}}}`)
	frameworks := `{"complianceFrameworks":` + named("ComplianceManagement::Framework") + `}`
	r.on("complianceFrameworks(first", `{"group":`+frameworks+`,"namespace":{"rootNamespace":`+frameworks+`}}`)
	r.on("customFieldValues(customFieldIds", `{"workItem":{"widgets":[{},{"customFieldValues":[{"customField":{"selectOptions":[
		{"id":"gid://gitlab/Issuables::CustomFieldSelectOption/4","value":"bug"}]}}]}]}}`)
	return r
}

func TestAnIterationGoesByTitleIDOrState(t *testing.T) {
	r := newPlanningRig(t)
	r.on("issueSetIteration", `{"issueSetIteration":{"errors":[],"issue":{"iid":"1","title":"An issue"}}}`)
	const call, sent = project + `,"issue_iid":1`, `{"project_id":"my-group/my-project","issue_iid":"1","iteration":`
	for given, id := range map[string]string{`"sprint 1"`: "31", `"current"`: "32", `33`: "33"} {
		r.ok("issue.set_iteration", call+`,"iteration":`+given+`}`, "An issue")
		r.sent(sent + `"gid://gitlab/Iteration/` + id + `"}`)
	}
	r.unchanged("issue.set_iteration", call+`}`, "iteration")
	r.unchanged("issue.set_iteration", call+`,"iteration":"Later"}`, "fits several", `"33" ("Later upcoming"), "34"`)
	r.unchanged("issue.set_iteration", call+`,"iteration":"Sprint 9"}`, "not found", "Sprint 1")
	r.on("workItemUpdate", `{"workItemUpdate":{"errors":[],"workItem":`+task+`}}`)
	r.ok("work_item.update", workItem+`,"iteration":"","status":"In progress"}`)
	r.sent(`{"work_item_iid":"gid://gitlab/WorkItem/900","iterationWidget":{"iterationId":null},"statusWidget":{"name":"In progress"}}`)
}

func TestDerivedWritesSendWhatGitLabTakes(t *testing.T) {
	r := newPlanningRig(t)
	const path, group = `{"project_id":"my-group/my-project"`, `{"group_id":"my-group"`
	for _, c := range []struct{ id, arguments, mutation, payload, sent, shown string }{
		{"issue.create_timelog", project + `,"issue_iid":1,"time_spent":"2h","spent_at":"2026-03-02T10:00:00Z"}`,
			"timelogCreate", `"timelog":{"id":"gid://gitlab/Timelog/9","time_spent":7200}`,
			`{"issue_iid":"gid://gitlab/Issue/500","time_spent":"2h","spent_at":"2026-03-02T10:00:00Z","summary":""}`, "id: 9"},
		{"issue.delete_timelog", `{"timelog_id":9,"confirm":true}`, "timelogDelete", `"timelog":{"summary":"Oops"}`,
			`{"timelog_id":"gid://gitlab/Timelog/9"}`, "Oops"},
		{"merge_request.rerequest_review", project + `,"merge_request_iid":1,"reviewer_id":"me"}`, "mergeRequestReviewerRereview",
			`"mergeRequest":{"reviewers":{"nodes":[{"reviewer":"maintainer","mergeRequestInteraction":{"review_state":"UNREVIEWED"}}]}}`,
			path + `,"merge_request_iid":"1","reviewer_id":"gid://gitlab/User/6"}`, "UNREVIEWED"},
		{"issue.move_on_board", project + `,"issue_iid":1,"board_id":3,"from_list_id":7,"to_list_id":8}`, "issueMoveList",
			`"issue":{"labels":{"nodes":[{"label":"Doing"}]}}`,
			path + `,"issue_iid":"1","board_id":"gid://gitlab/Board/3","from_list_id":7,"to_list_id":8}`, "Doing"},
		{"runner.clear_cache", `{"project_id":77}`, "runnerCacheClear", `"errors":[]`, `{"project_id":"gid://gitlab/Project/77"}`, "Done"},
		{"job.unschedule", project + `,"job_id":8}`, "jobUnschedule", `"job":{"status":"MANUAL"}`,
			`{"job_id":"gid://gitlab/Ci::Build/8"}`, "MANUAL"},
		{"project.assign_alert", project + `,"alert_iid":2,"assignee_usernames":[]}`, "alertSetAssignees", `"alert":{"title":"Disk"}`,
			path + `,"alert_iid":"2","assignee_usernames":[]}`, "Disk"},
		{"project.set_compliance_frameworks", `{"project_id":77,"frameworks":["BUG"]}`, "projectUpdateComplianceFrameworks", `"project":{"full_path":"a/b"}`,
			`{"project_id":"gid://gitlab/Project/77","frameworks":["gid://gitlab/ComplianceManagement::Framework/1"]}`, "a/b"},
		{"work_item.bulk_update", project + `,"work_item_iids":[4],"add_labels":"bug"}`, "workItemBulkUpdate", `"updated_work_item_count":0`,
			path + `,"work_item_iids":["gid://gitlab/WorkItem/900"],"labelsWidget":{"addLabelIds":["gid://gitlab/ProjectLabel/1"]}}`, "count: 0"},
		{"work_item.set_custom_field", workItem + `,"field":"bug","options":["bug"]}`, "workItemUpdate",
			`"workItem":{"widgets":[{},{"custom_fields":[{"customField":{"name":"Kind"},"options":{"nodes":[{"value":"bug"}]}}]}]}`,
			`{"work_item_iid":"gid://gitlab/WorkItem/900","customFieldsWidget":{"customFieldId":"gid://gitlab/Issuables::CustomField/1",
			"selectedOptionIds":["gid://gitlab/Issuables::CustomFieldSelectOption/4"]}}`, "Kind"},
		{"work_item.update_custom_field", group + `,"field":"bug","select_options":[{"id":4,"value":"Old"},{"value":"New"}],"confirm":true}`,
			"customFieldUpdate", `"customField":{"name":"Kind"}`, `{"field":"gid://gitlab/Issuables::CustomField/1",
			"select_options":[{"id":"gid://gitlab/Issuables::CustomFieldSelectOption/4","value":"Old"},{"value":"New"}]}`, "Kind"},
		{"vulnerability.dismiss_many", `{"vulnerability_ids":"41,42","dismissal_reason":"false_positive"}`, "vulnerabilitiesDismiss",
			`"vulnerabilities":[{"id":"gid://gitlab/Vulnerability/41","state":"DISMISSED"}]`,
			`{"vulnerability_ids":["gid://gitlab/Vulnerability/41","gid://gitlab/Vulnerability/42"],"dismissal_reason":"FALSE_POSITIVE"}`, "DISMISSED"},
	} {
		r.on(c.mutation, `{"`+c.mutation+`":{`+c.payload+`}}`)
		text := r.ok(c.id, c.arguments, c.shown)
		if t.Log(text); strings.Contains(text, "gid://") {
			t.Errorf("%s shows a global id", c.id)
		}
		r.sent(c.sent)
	}
	r.on("user(username:$value)", `{"user":null}`)
	r.unchanged("project.assign_alert", project+`,"alert_iid":2,"assignee_usernames":["nobdy"]}`, "nobdy", "not found")
}

func TestDerivedReadsAreReadable(t *testing.T) {
	r := newGraphQLRig(t)
	const entry = `{"id":"gid://gitlab/Timelog/9","time_spent":7200,"user":{"username":"dev"},"issue":{"reference":"g/p#1"},"merge_request":null}`
	for _, c := range []struct {
		id, arguments, data string
		wanted              []string
	}{
		{"issue.timelogs", `{"group_id":"my-group"`, `{"project":null,"group":{"timelogs":{"count":1,"nodes":[` + entry + `]}}}`, []string{"7200", "@dev", "g/p#1"}},
		{"issue.timelog_total", project, `{"project":{"timelogs":{"total_seconds":"9000","entries":2}},"group":null}`, []string{"9000"}},
		{"repository.code_owners", project + `,"paths":"a.go"`, `{"project":{"repository":{"blobs":{"nodes":[
			{"path":"a.go","code_owners":[{"username":"dev"}]},{"path":"b.go","code_owners":[]}]}}}}`, []string{"a.go", "@dev"}},
		{"merge_request.security_findings", project + `,"merge_request_iid":1,"report_type":"sast"`,
			`{"project":{"mergeRequest":{"findingReportsComparer":{"status":"PARSED","report":{"fixed":[],"added":[
			{"uuid":"u-1","severity":"HIGH","state":"DETECTED","title":"SQL injection","location":{"file":"db.go","line":"12"}},
			{"uuid":"u-2","severity":"LOW","state":"DETECTED","title":"Weak hash","location":{"file":"sum.go","line":"3"}}]}}}}}`,
			[]string{"u-1", "HIGH", "SQL injection", "db.go", "12", "sum.go"}},
		{"merge_request.code_quality", project + `,"merge_request_iid":1`, `{"project":{"mergeRequest":{"codequalityReportsComparer":
			{"status":"PARSED","report":{"summary":{"total":1,"errored":1,"resolved":0},"new_errors":[
			{"severity":"MAJOR","file_path":"a.go","line":3,"description":"Too long."}]}}}}}`, []string{"a.go", "Too long."}},
		{"pipeline.analytics", project, `{"project":{"pipelineAnalytics":{"days":["01 May","02 May"],"total_by_day":[4,0],
			"successful_by_day":[3,0]}}}`, []string{"02 May", "4, 0"}},
		{"work_item.custom_fields", project, `{"namespace":{"customFields":{"nodes":[{"name":"Priority","select_options":[
			{"id":"gid://gitlab/Issuables::CustomFieldSelectOption/4711","value":"High"}],"work_item_types":[{"name":"Issue"}]}]}}}`,
			[]string{"Priority", "4711", "High"}},
		{"work_item.lifecycles", `{"group_id":"my-group"`, `{"namespace":{"lifecycles":{"nodes":[{"name":"Default","statuses":[
			{"name":"To do","category":"TO_DO","color":"#fff"}]}]}}}`, []string{"To do"}},
		{"work_item.get", workItem, `{"namespace":{"workItem":{"iid":"4","widgets":[{"status":{"name":"In review"}},{"custom_fields":[
			{"customField":{"name":"Priority"},"options":[{"value":"High"}]},{"customField":{"name":"Cost"},"number":3}]}]}}}`,
			[]string{"In review", "Priority", "High", "Cost"}},
		{"compliance.security_policies", project, `{"project":{"securityPolicies":{"nodes":[{"name":"Scan","yaml":"name: Scan\nenabled: true"}]}}}`,
			[]string{"Scan"}},
		{"todo.snoozed", `{"per_page":5`, `{"currentUser":{"todos":{"nodes":[{"id":"gid://gitlab/Todo/102","snoozed_until":"2027-03-02T09:00:00Z",
			"body":"Look","target_url":"https://example.test/1","project":{"project":"g/p"}}]}}}`, []string{"102", "2027-03-02", "g/p"}},
	} {
		r.on("query", c.data)
		t.Log(r.ok(c.id, c.arguments+`}`, c.wanted...))
	}
}

func TestAPendingResultIsAskedForAgain(t *testing.T) {
	r, answer := newGraphQLRig(t), "null"
	r.onEach("ciPipelineCreationInputs", func(map[string]any) string {
		body := `{"data":{"project":{"ciPipelineCreationInputs":` + answer + `}}}`
		answer = `[{"name":"stage","type":"STRING","required":true}]`
		return body
	})
	r.ok("pipeline.inputs", project+`,"ref":"main"}`, "stage")
	r.take()
	r.on("ciPipelineCreationInputs", `{"project":null}`)
	r.fails("pipeline.inputs", project+`,"ref":"main"}`, "project not found")
	if asked := r.take(); len(asked) != 1 {
		t.Errorf("a missing project was asked for %d times", len(asked))
	}
}

func TestWhatAnOlderGitLabLacksFailsOnlyTheCallsThatUseIt(t *testing.T) {
	r := newGraphQLRig(t)
	r.on("workItemUpdate", `{"workItemUpdate":{"errors":[],"workItem":`+task+`}}`)
	r.onWhole("WorkItemWidgetProgress{", `{"errors":[{"message":"No such type WorkItemWidgetProgress",
		"path":["mutation","workItemUpdate","workItem","widgets","... on WorkItemWidgetProgress"],"extensions":{"code":"undefinedType"}}]}`)
	r.onWhole("statusWidget", `{"errors":[
		{"message":"InputObject 'WorkItemUpdateInput' doesn't accept argument 'statusWidget'",
		 "path":["mutation","workItemUpdate","input","statusWidget"],"extensions":{"code":"argumentNotAccepted"}},
		{"message":"No such type WorkItemWidgetStatus",
		 "path":["mutation","workItemUpdate","workItem","widgets","... on WorkItemWidgetStatus"],"extensions":{"code":"undefinedType"}}]}`)
	r.ok("work_item.update", workItem+`,"title":"Write docs","weight":3}`, "Write docs", "lacks them: progress, status")
	last := r.sent(`{"work_item_iid":"gid://gitlab/WorkItem/900","title":"Write docs","weightWidget":{"weight":3}}`)
	if strings.Contains(last.Query, "WorkItemWidgetStatus") || !strings.Contains(last.Query, "WorkItemWidgetWeight{") {
		t.Errorf("sent %s", last.Query)
	}
	r.fails("work_item.update", workItem+`,"title":"Write docs","status":"Done"}`, "statusWidget", "version or edition")

	r.take()
	r.onWhole("terraformStates", `{"errors":[{"message":"Field 'terraformStates' doesn't exist on type 'Project'",
		"path":["query","project","terraformStates"],"extensions":{"code":"undefinedField"}}]}`)
	r.fails("environment.terraform_states", project+`}`, "terraformStates", "version or edition")
	if asked := r.take(); len(asked) != 1 {
		t.Errorf("a query without its result was sent: %v", asked)
	}
}

func TestDerivedWritesKeepToThePolicy(t *testing.T) {
	r := newPlanningRig(t, "GITLAB_ALLOWED_PROJECTS=my-group/my-project")
	r.on("runnerCacheClear", `{"runnerCacheClear":{"errors":[]}}`)
	r.ok("runner.clear_cache", project+`}`)
	r.unchanged("runner.clear_cache", `{"project_id":"other/app"}`, "outside")
	r.unchanged("compliance.link_policy_project", project+`,"policy_project_id":"other/app","confirm":true}`, "outside")
	r.unchanged("issue.delete_timelog", `{"timelog_id":9,"confirm":true}`, "GITLAB_ALLOWED_PROJECTS")
	r.fails("user.timelogs", `{"username":"maintainer"}`, "GITLAB_ALLOWED_PROJECTS")

	r = newPlanningRig(t, "GITLAB_DENY_ACTIONS=issue.close,issue.add_time_spent")
	r.unchanged("work_item.bulk_update", project+`,"work_item_iids":[4],"state_event":"close"}`, "issue.close")
	r.unchanged("issue.create_timelog", project+`,"issue_iid":1,"time_spent":"1h"}`, "issue.add_time_spent")
	r.unchanged("issue.delete_cadence", `{"group_id":"my-group","cadence":"bug"}`, "confirm: true")
}
