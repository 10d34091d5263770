package resolve_test

import (
	"encoding/json"
	"strings"
	"testing"

	"gitlab-mcp/internal/test/replay"
)

// replies are a GitLab on which names are easily taken for one another.
var replies = map[string]string{
	"GET /projects/*/labels": `[{"id":10,"name":"bug","is_project_label":true},{"id":11,"name":"10","is_project_label":true},
		{"id":12,"name":"10 days","is_project_label":true},{"id":13,"name":"shared","is_project_label":false},
		{"id":14,"name":"both","is_project_label":false},{"id":15,"name":"both","is_project_label":true}]`,
	"GET /projects/*/milestones":   `[{"id":70,"iid":3,"title":"1.0","project_id":1},{"id":71,"iid":9,"title":"Q1","group_id":5}]`,
	"GET /groups/*/milestones":     `[{"id":71,"iid":9,"title":"Q1","group_id":5}]`,
	"GET /projects/*/environments": `[{"id":8,"name":"review/a"}]`,
	"GET /projects/*/merge_requests": `[{"iid":2,"state":"merged","source_branch":"fix/a","project_id":1,"source_project_id":1},
		{"iid":3,"state":"opened","source_branch":"fix/a","project_id":1,"source_project_id":1},
		{"iid":4,"state":"opened","source_branch":"fix/a","project_id":1,"source_project_id":2},
		{"iid":5,"state":"opened","source_branch":"theirs","project_id":1,"source_project_id":2},
		{"iid":6,"state":"closed","source_branch":"123","project_id":1,"source_project_id":1}]`,
	"GET /projects/*/repository/commits/abcdef12": `{"id":"` + wholeSHA + `"}`,
	"GET /projects/*/repository/branches":         `[{"name":"release/1.2"}]`,
	"GET /projects/*/members":                     `[{"id":41,"username":"jane.doe","access_level":40}]`,
	"GET /projects/*/wikis/*":                     `{"slug":"guides/Install","format":"markdown"}`,
	"GET /users":                                  `[{"id":41,"username":"jane.doe"},{"id":42,"username":"bob"}]`,
	"GET /projects/g%2Fapp":                       `{"id":1,"path_with_namespace":"g/app"}`,
	"GET /projects/g%2Fgone":                      `{"id":2,"path_with_namespace":"g/gone-deletion_scheduled-2"}`,
	"GET /projects":                               `[{"id":3,"path_with_namespace":"g/app-deletion_scheduled-3"},{"id":4,"path_with_namespace":"h/app-deletion_scheduled-4"}]`,
	"GET /groups": `[{"id":6,"full_path":"g/team-deletion_scheduled-6"},{"id":7,"full_path":"g/twice-deletion_scheduled-7"},
		{"id":8,"full_path":"g/twice-deletion_scheduled-8"}]`,
	"GET /namespaces/g": `{"id":5,"full_path":"g"}`,
}

const wholeSHA = "abcdef1234567890abcdef1234567890abcdef12"

// example is a call, and either the end of the request that it would send or part of its refusal.
type example struct{ action, params, sends, refusal string }

// run previews a write, so that no stage after sending plays a part, and makes a read.
func (e example) run(t *testing.T, settings ...string) {
	t.Helper()
	call := replay.Call{Action: e.action}
	if err := json.Unmarshal([]byte("{"+strings.ReplaceAll(e.params, "$P", `"project_id":1`)+`,"preview":true}`), &call.Params); err != nil {
		t.Fatal(err)
	}
	s := replay.Start(t, call, append(settings, "GITLAB_TIER=premium")...)
	for request, body := range replies {
		s.Reply(request, 200, body)
	}
	got := s.Run(call)
	if text := strings.Join(strings.Fields(got.Text), " ") + " "; got.OK != (e.refusal == "") ||
		!strings.Contains(text, e.refusal) || !strings.Contains(text, e.sends+" ") {
		t.Errorf("%s %s: want %q, got:\n%s", e.action, e.params, e.sends+e.refusal, got.Text)
	}
}

func TestTheRightObject(t *testing.T) {
	t.Parallel()
	for _, e := range []example{
		{"project.delete_custom_attribute", `"project_id":"a.b/c","key":"cost.center"`, "/projects/a%2Eb%2Fc/custom_attributes/cost%2Ecenter.json", ""},
		{"project.delete_custom_attribute", `$P,"key":"cost"`, "/custom_attributes/cost", ""},
		{"user.events", `"user_id":"jane.doe"`, "/users/jane%2Edoe/events", ""},
		{"branch.get", `"project_id":"a.b/c","branch":"v1.2"`, "/projects/a.b%2Fc/repository/branches/v1.2", ""},

		{"label.delete", `$P,"name":"10"`, "/labels/11", ""},
		{"label.get", `$P,"name":"10 days"`, "/labels/12", ""},
		{"label.delete", `$P,"name":"12"`, "/labels/12", ""},
		{"label.delete", `$P,"name":"both"`, "/labels/15", ""},
		{"label.delete", `$P,"name":"10 weeks"`, "", "no label is named"},
		{"label.delete", `$P,"name":"shared"`, "", "belongs to a parent group"},
		{"label.update", `$P,"name":"13","color":"red","priority":1`, "", "belongs to a parent group"},
		{"label.update", `$P,"name":"shared","priority":1`, `/labels/shared {"priority":1}`, ""},

		{"milestone.delete", `$P,"milestone_id":"1.0"`, "/milestones/70", ""},
		{"milestone.delete", `$P,"milestone_id":"Q1"`, "", "give group_id 5"},
		{"milestone.get", `"web_url":"` + replay.URL + `/g/app/-/milestones/3"`, "/milestones/70", ""},
		{"milestone.get", `"web_url":"` + replay.URL + `/groups/g/-/milestones/9"`, "/groups/g/milestones/71", ""},
		{"environment.get", `$P,"environment_id":"review/a"`, "/environments/8", ""},
		{"environment.get", `$P,"environment_id":"review"`, "", "environment.list shows"},

		{"merge_request.get", `$P,"merge_request_iid":"fix/a"`, "/merge_requests/3", ""},
		{"merge_request.get", `$P,"source_branch":"123"`, "/merge_requests/6", ""},
		{"merge_request.get", `$P,"merge_request_iid":"theirs"`, "/merge_requests/5", ""},
		{"merge_request.subscribe", `$P,"merge_request_iid":"theirs"`, "", "of a fork"},
		{"merge_request.get", `$P,"merge_request_iid":"none-such"`, "", "neither a number nor"},
		{"pipeline.list", `$P,"sha":"abcdef12"`, "?sha=" + wholeSHA, ""},

		{"user.block", `"user_id":"jane.doe"`, "/users/41/block", ""},
		{"project.share", `$P,"group_id":5,"group_access":"reporter"`, `{"group_access":20,"group_id":5}`, ""},
		{"ci.update_token_scope", `"project_id":"g/app","enabled":true`, `/projects/1/job_token_scope {"enabled":true}`, ""},
		{"member.copy", `"project_id":"g/app","target_project_id":"g/gone"`, "/projects/1/import_project_members/2", ""},
		{"group.namespace_exists", `"namespace_id":"g/team"`, "/namespaces/team/exists?parent_id=5", ""},

		{"member.invite", `$P,"access_level":10,"user_id":"jane.doe,bob"`, `{"access_level":10,"user_id":["42"]}`, ""},
		{"member.invite", `$P,"access_level":10,"user_id":"jane.doe"`, "", "left unchanged: jane.doe (access_level 40)"},

		{"project.restore", `"project_id":"g/gone"`, "/projects/2/restore", ""},
		{"project.restore", `"project_id":"g/app"`, "/projects/3/restore", ""},
		{"group.restore", `"group_id":"g/team"`, "/groups/6/restore", ""},
		{"group.restore", `"group_id":"g/twice"`, "", "one of the ids 7, 8"},

		{"issue.list", `"web_url":"` + replay.URL + `/g/app/-/issues?state=closed&label_name[]=a"`, "/issues?labels%5B%5D=a&state=closed", ""},
		{"issue.list", `"web_url":"` + replay.URL + `/g/app/-/issues?sort=popularity"`, `did not use these parts of web_url: "sort".]`, ""},
		{"commit.list", `"web_url":"` + replay.URL + `/g/app/-/commits/release/1.2/a.go"`, "?path=a.go&ref_name=release%2F1.2", ""},
		{"snippet.get", `$P,"web_url":"` + replay.URL + `/-/snippets/3"`, "", "personal snippet"},
		{"user.get", `"web_url":"` + replay.URL + `/jane.doe"`, "/users/41", ""},
	} {
		e.run(t)
	}
	example{"project.restore", `"project_id":"g/gone"`, "/projects/2/restore", ""}.run(t, "GITLAB_ALLOWED_PROJECTS=g/gone")
	example{"project.restore", `"project_id":"g/gone"`, "", "is outside"}.run(t, "GITLAB_ALLOWED_PROJECTS=g/other")
}

func TestTheRightValue(t *testing.T) {
	t.Parallel()
	for _, e := range []example{
		{"issue.update", `$P,"issue_iid":1,"due_date":"2027-02-30"`, "", "due_date: \"2027-02-30\" is not a date"},
		{"milestone.update", `$P,"milestone_id":1,"start_date":"soon"`, "", "is not a date"},
		{"issue.list", `$P,"due_date":"overdue"`, "?due_date=overdue", ""},
		{"issue.update", `$P,"issue_iid":1,"milestone":""`, `{"milestone_id":0}`, ""},
		{"issue.update", `$P,"issue_iid":1,"milestone":null,"milestone_id":7`, `{"milestone_id":7}`, ""},
		{"project.update", `$P,"avatar":null`, `{"avatar":""}`, ""},
		{"package.update_image_rule", `$P,"protection_rule_id":1,"minimum_access_level_for_push":""`, `{"minimum_access_level_for_push":""}`, ""},
		{"release.update", `$P,"tag_name":"v1","milestone_ids":"20,21"`, `{"milestone_ids":[20,21]}`, ""},
		{"branch.create", `$P,"branch":["a","b"],"ref":"main"`, "", "not a list"},
		{"project.get", `"project_id":["g/a","g/b"]`, "", "not a list"},
		{"access.create_application", `"name":"A","redirect_uri":"u","scopes":["read_api","openid"]`, `"scopes":"read_api openid"}`, ""},
		{"commit.create", `$P,"branch":"b","commit_message":"m","actions":[{"action":"move","file_path":"b","previous_path":"a","content":""}]`,
			`[{"action":"move","file_path":"b","previous_path":"a"}],"branch":"b","commit_message":"m"}`, ""},
		{"commit.create", `$P,"branch":"b","commit_message":"m","actions":[{"action":"create","file_path":"b","content":""}]`,
			`[{"action":"create","content":"","file_path":"b"}],"branch":"b","commit_message":"m"}`, ""},
		{"wiki.update", `$P,"slug":"guides/install","content":"c"`, `"title":"guides/Install"}`, ""},
		{"repository.download_archive", `$P,"format":"tar.gz"`, "/repository/archive.tar.gz", ""},
		{"release.download_asset", `$P,"tag_name":"v1","direct_asset_path":"/docs/a.md"`, "/downloads/docs/a.md", ""},
		{"package.download_generic", `$P,"package_name":"p","package_version":"1","file_name":"linux%2Fa.txt"`, "/p/1/linux/a.txt", ""},
		{"environment.create_freeze", `$P,"freeze_start":"a","freeze_end":"b"`, `{"cron_timezone":"UTC","freeze_end":"b","freeze_start":"a"}`, ""},
	} {
		e.run(t, "GITLAB_REVEAL_SECRETS=true")
	}
}
